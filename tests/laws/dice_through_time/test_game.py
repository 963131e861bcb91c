import pytest

from bttf_rules import dice_through_time as dtt
from tests.laws.dice_through_time.staging import at_a_new_round, file, variants
from tests.laws.scenes import scenes

DRAWING = file(rule={"gifts": {"on": "round-start", "do": [{"item": 1}, {"einstein": 1}]}})


@pytest.mark.clause("dtt.game.players", "dtt.game.board", "dtt.game.pieces")
def test_pieces_stay_on_the_board_and_are_never_added(prove):
    prove(scenes(dtt, steps=15), variants(steps=15))


@pytest.mark.clause("dtt.game.piles", "dtt.roll.faces")
def test_cards_and_dice_come_up_fairly(prove):
    prove(
        scenes(dtt, rules_file=DRAWING, tweak=at_a_new_round, steps=12),
        variants(steps=8),
    )
