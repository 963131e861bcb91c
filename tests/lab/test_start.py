"""Playing on from a position."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from tests.shorthand import house

LATE = dtt.arrange(dtt.new_game(3, seed=1, difficulty="hard"), outatime=5)


def test_each_game_goes_on_from_the_position_with_luck_of_its_own():
    run = lab.simulate(dtt.STANDARD, games=8, bot="random", start=LATE, rows=True)
    assert (run.players, run.difficulty, run.by_turn["outatime"][0]) == (3, "hard", 5)
    assert len({row.actions for row in run.rows}) > 1
    assert "from one position" in str(run)
    reseeded = bttf.with_seed(LATE, 2)
    assert run == lab.simulate(dtt.STANDARD, 3, 8, bot="random", start=reseeded, rows=True)


def test_a_position_is_played_on_under_each_ruleset():
    rules = house(
        dtt, early={"on": "turn-end", "if": {"outatime": {"at-least": 5}}, "do": {"win": True}}
    )
    pair = lab.compare(rules, dtt.STANDARD, games=3, bot="random", start=LATE)
    assert (pair.rules.wins, pair.base.wins) == (3, 0)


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
        lab.simulate(rules, arguments[0], 1, difficulty=arguments[1], start=arguments[2])
