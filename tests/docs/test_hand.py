"""`examples/hand.py` reads cards as data. `test_typing.py` runs mypy on it."""

import re
from fractions import Fraction
from pathlib import Path

import attrs

from bttf_rules import back_in_time as bit
from examples import hand

STATE = bit.new_game(["marty", "doc"], seed=1)
CARD = STATE.rules.opportunities[STATE.opportunities[0]]


def test_it_shows_the_hand_and_each_cost_and_reward(capsys):
    hand.show(STATE)
    shown = capsys.readouterr().out
    assert "  Love die, move 3\n" in shown
    assert "Cost: Courage and Love.\n  Reward: Draw 1 Power Tile and raise the Love" in shown
    assert shown.count("Expected love") == 3


def test_expected_love_is_the_best_reward_times_the_chance_of_success():
    """One Love die: four of its six sides give Love or a Wild, and two lock it on Biff."""
    choice = bit.effects.Either((bit.effects.Photo(1), bit.effects.Love(2)))
    card = attrs.evolve(CARD, cost=(bit.Kind.LOVE,), reward=(bit.effects.Love(1), choice))
    state = bit.arrange(STATE, tiles={"marty": ["marty-love"]})
    assert hand.expected_love(state, card) == 3 * Fraction(4, 6)
    assert hand.expected_love(bit.arrange(state, exhausted=["marty-love"]), card) == 0


def test_it_has_no_private_name_no_any_and_no_parsing():
    source = Path(hand.__file__).read_text("utf-8")
    assert re.findall(r"[. ]_[a-z]\w*|\bAny\b|\.split|\.partition|type: ignore", source) == []
