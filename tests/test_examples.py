"""The worked examples of `spec/`, and the runner that checks them."""

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules._audit.examples import Example, worked_examples

EXAMPLES = worked_examples()
each_example = pytest.mark.parametrize(
    "example",
    [pytest.param(e, id=e.id, marks=pytest.mark.illustrates(*e.clauses)) for e in EXAMPLES],
)

SAMPLE = Example(
    id="back-in-time/sample",
    game="back-in-time",
    title="One step",
    text="Marty walks from Town Square to the Clock Tower.",
    kind="trap",
    clauses=["bit.move.step"],
    setup={"players": ["marty", "doc"]},
    rules={},
    position={"love": 3, "locations": {"marty": "town-square"}},
    steps=[
        {"refused": "roll", "clause": "bit.challenge.declare"},
        "move marty-love",
        "walk clock-tower",
    ],
    expect={"love": 3, "locations": {"marty": "clock-tower"}},
)


@each_example
def test_the_engine_agrees_with_the_example(example):
    assert isinstance(example.run(), bttf.State)


@each_example
def test_the_example_cites_clauses_that_exist_in_its_game(example):
    prefix = {"back-in-time": "bit.", "dice-through-time": "dtt."}[example.game]
    assert example.clauses
    assert set(example.clauses) <= {clause.id for clause in bttf.clauses(prefix)}


@each_example
def test_the_example_asserts_something(example):
    checks = [step for step in example.steps if not isinstance(step, str)]
    assert example.expect or checks
    assert all(check.get("refused") or check.get("expect") for check in checks)


def test_both_games_have_examples():
    assert {example.game for example in EXAMPLES} == {"back-in-time", "dice-through-time"}


def test_no_two_examples_share_an_id():
    assert len({example.id for example in EXAMPLES}) == len(EXAMPLES)


def test_the_runner_returns_the_last_position_of_a_true_example():
    assert SAMPLE.run().player.location == "clock-tower"


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"expect": {"love": 4}}, "love should be 4, but is 3"),
        ({"expect": {"locations": {"marty": "lous-cafe"}}}, "locations.marty should be"),
        ({"expect": {"parts": ["hook"]}}, "parts should be"),
        ({"expect": {"misspelt": False}}, "misspelt should be"),
        ({"steps": [{"expect": {"love": 4}}]}, "step 1: love"),
        ({"steps": [{"refused": "end-turn", "clause": "bit.end.over"}]}, "should be refused"),
        ({"steps": [{"refused": "roll", "clause": "bit.end.over"}]}, "should be refused"),
    ],
)
def test_the_runner_fails_a_false_example(changes, complaint):
    with pytest.raises(AssertionError, match=complaint):
        attrs.evolve(SAMPLE, **changes).run()


def test_the_runner_fails_an_example_with_an_illegal_step():
    with pytest.raises(bttf.IllegalAction):
        attrs.evolve(SAMPLE, steps=["roll"]).run()
