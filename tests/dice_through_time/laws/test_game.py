import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import at_a_new_round, file, variants
from tests.laws.scenes import scenes

DRAWING = file(rule={"gifts": {"on": "round-start", "do": [{"item": 1}, {"einstein": 1}]}})
ROW = list(dtt.STANDARD.years[1985].locations)
SHIFTED = file(year={"1985": {"locations": ROW[1:] + ROW[:1]}})


def at_a_clock_tower(luck, rules, position):
    """With Flux Capacitors, and a teammate's die in that column of the first year."""
    you, year = position["active"], luck.pick(rules.years)
    here = rules.space(year, "clock-tower")
    teammate = next(color for color in position["dice"] if color != you)
    return {
        "phase": "turn",
        "spaces": position["spaces"] | {you: tuple(here)},
        "dice": {you: ["flux"] * 2, teammate: []},
        "ripples": [(teammate, "flux", (min(rules.years), here.column))],
    }


@pytest.mark.clause("dtt.game.players", "dtt.game.board", "dtt.game.pieces")
def test_pieces_stay_on_the_board_and_are_never_added(prove):
    prove(
        scenes(
            dtt, rules_file=SHIFTED, tweak=at_a_clock_tower, prefer={"time-travel": 200}, steps=3
        ),
        scenes(dtt, steps=15),
        variants(steps=15),
    )


@pytest.mark.clause("dtt.game.piles", "dtt.roll.faces")
def test_cards_and_dice_come_up_fairly(prove):
    prove(
        scenes(dtt, rules_file=DRAWING, tweak=at_a_new_round, steps=12),
        variants(steps=8),
    )
