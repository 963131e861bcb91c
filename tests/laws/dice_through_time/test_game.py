"""Setup, the pieces, the piles and the end of Dice Through Time."""

import pytest

from bttf_rules import dice_through_time as dtt
from tests.laws.scenes import scenes

OPENING = {"dice-through-time": {"rule": {"late": {"on": "game-start", "do": {"outatime": 1}}}}}
DRAWING = {
    "dice-through-time": {
        "rule": {"gifts": {"on": "round-start", "do": [{"item": 1}, {"einstein": 1}]}}
    }
}


def a_new_round(luck, rules, position):
    return {"phase": "events"}


def one_item_from_winning(luck, rules, position):
    """Every deck is dealt whole, so that any Items may be the ones in play."""
    last, *others = luck.take(list(rules.items), len(rules.items))
    return {
        "phase": "turn",
        "items": {color: [last] * (color == position["active"]) for color in position["items"]},
        "returned": others,
        "spaces": position["spaces"] | {position["active"]: tuple(rules.home(last))},
        "event_cards": [],
    }


@pytest.mark.clause("dtt.setup.table", "dtt.setup.biff", "dtt.setup.items", "dtt.setup.players")
def test_setting_up(prove):
    prove(scenes(dtt, rules_file=OPENING, steps=0), scenes(dtt, variants=True, steps=0))


@pytest.mark.clause("dtt.game.players", "dtt.game.board", "dtt.game.pieces")
def test_pieces_stay_on_the_board_and_are_never_added(prove):
    prove(scenes(dtt, steps=15), scenes(dtt, variants=True, steps=15))


@pytest.mark.clause("dtt.game.piles", "dtt.roll.faces")
def test_cards_and_dice_come_up_fairly(prove):
    prove(
        scenes(dtt, rules_file=DRAWING, tweak=a_new_round, steps=12),
        scenes(dtt, variants=True, steps=8),
    )


@pytest.mark.clause("dtt.end.over")
def test_nothing_follows_the_end(prove):
    whole = {"items-per-year": dict.fromkeys(map(str, dtt.Difficulty), 5)}
    rules_file = {"dice-through-time": {"rule": {"whole": {"set": whole}}}}
    prove(
        scenes(dtt, rules_file=rules_file, tweak=one_item_from_winning, steps=2),
        scenes(dtt, variants=True, steps=6),
    )
