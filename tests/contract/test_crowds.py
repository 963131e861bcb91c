"""The widest choices of each game, which random play is unlikely to come upon."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.contract.games import bit_crowd, dtt_crowd

LASTING = [card.id for card in dtt.STANDARD.specials.values() if card.is_lasting]


def of_kind(kind, state):
    return [action for action in bttf.legal_actions(state) if isinstance(action, kind)]


@pytest.mark.parametrize("face", ["single", "double", "wild"])
def test_a_roll_of_every_die_with_every_modifier_at_hand_offers_at_most_500_actions(face):
    state = bit_crowd(bit.new_game(4, seed=None))
    while gathering := of_kind(bit.Attempt | bit.AddDice, state):
        state = bttf.apply(state, gathering[0])
    state = bttf.apply(state, bit.Roll())
    while state.pending:
        state = bttf.apply(state, bit.Rolled(face))
    assert len(state.attempt.dice) == 8
    assert len(of_kind(bit.Reroll, state)) == 255 < len(bttf.legal_actions(state)) <= 500


@pytest.mark.parametrize("specials", [[], *([card] for card in LASTING)], ids=str)
def test_a_full_board_offers_at_most_500_actions_or_ways_to_pay(specials):
    state = dtt.arrange(dtt_crowd(dtt.new_game(4, seed=None)), specials=specials)
    assert 200 < len(bttf.legal_actions(state)) <= 500
    for action in {type(action): action for action in bttf.legal_actions(state)}.values():
        assert 0 < len(bttf.legal_actions(bttf.apply(state, action))) <= 500
