"""An edit takes hold and lets go cleanly, and only a law's objection counts as catching it."""

import pytest

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.laws import claims
from tests.misreadings.editing import StaleEdit, edited, prepend, replace
from tests.misreadings.own_tests import first_violation

GAME = "dice-through-time"
LONG_STEPS = (
    replace("_walks", "column + 1", "column + 2"),
    prepend("_walk_refusal", "return None"),
)


def steps_from_the_middle():
    state = dtt.new_game(["blue", "pink"], seed=1)
    state = dtt.arrange(state, phase="turn", active="blue", spaces={"blue": (1955, 2)})
    return [action.column for action in bttf.legal_actions(state) if isinstance(action, dtt.Walk)]


def test_no_cached_listing_crosses_an_edit():
    assert steps_from_the_middle() == [1, 3]
    with edited(GAME, LONG_STEPS):
        assert steps_from_the_middle() == [1, 4]
    assert steps_from_the_middle() == [1, 3]


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (prepend("no_such_rule", "pass"), "0 functions called no_such_rule"),
        (prepend("_refusal", "pass"), "[2-9] functions called _refusal"),
        (replace("_drives", "column + 9", "0"), "0 functions called _drives hold"),
        (replace("advance", "worst", "1885"), "holds `worst` [2-9] times"),
        (prepend("advance", "no_such_name"), "nothing called no_such_name"),
        (prepend("advance", "_gate"), "[2-9] things called _gate"),
    ],
)
def test_an_edit_that_does_not_fit_is_refused_and_leaves_nothing_behind(edit, complaint):
    with pytest.raises(StaleEdit, match=complaint), edited(GAME, [*LONG_STEPS, edit]):
        pass
    assert steps_from_the_middle() == [1, 3]


def test_a_crash_is_no_catch():
    with edited(GAME, [prepend("advance", "1 / 0")]), pytest.raises(ZeroDivisionError):
        first_violation("dtt.outatime.advance")


def test_an_engine_that_contradicts_itself_is_no_catch():
    unlisted = replace("_walks", "column + 1", "column - 1")
    with edited(GAME, [unlisted]), pytest.raises(AssertionError, match="`why_not` differ"):
        first_violation("dtt.action.walk")


def test_a_case_that_is_never_reached_is_no_catch(monkeypatch):
    monkeypatch.setattr(claims, "MOST_ROUNDS", 1)
    monkeypatch.setattr(claims, "unreached", lambda audit, clauses: ["a case"])
    assert first_violation("dtt.setup.biff") is None
