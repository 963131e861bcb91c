"""Playing on from a position."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules.lab._line_ups import checked_seating
from tests.shorthand import house

LATE = dtt.arrange(dtt.new_game(3, seed=1, difficulty="hard"), outatime=5)


def test_a_position_settles_the_seating_and_keeps_no_seed():
    rules = house(dtt, big={"set": {"item-limit": 3}})
    seating = checked_seating(rules, None, None, LATE)
    assert (seating.count, seating.difficulty, seating.start._seed) == (3, "hard", None)
    state = seating.new_game(rules, 0, 7)
    assert (state.rules, state.outatime, state._seed) == (rules, 5, 7)


@pytest.mark.parametrize(
    ("rules", "arguments", "words"),
    [
        (dtt.STANDARD, (2, None, LATE), "leave out players"),
        (dtt.STANDARD, (3, "beginner", LATE), "leave out difficulty"),
        (dtt.STANDARD, (None, None, "save.json"), "must be a game's state"),
        (bit.STANDARD, (None, None, LATE), "a position of dice-through-time"),
        (house(dtt, short={"set": {"game-over": 3}}), (None, None, LATE), "these rules allow"),
    ],
)
def test_a_position_that_does_not_fit_is_refused(rules, arguments, words):
    with pytest.raises(bttf.ArgumentError, match=words):
        checked_seating(rules, *arguments)
