"""Format 1 is kept for ever. Add to the fixtures, but never change or remove one."""

import json

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules._api import documents, values
from bttf_rules._engine.handlers import Does
from bttf_rules._games import GAMES, game_named
from tests.saving.damage import FIXTURES, donors, rules_for

both = pytest.mark.parametrize("game", GAMES)


def legal(game):
    tables = [json.loads(path.read_bytes()) for path in FIXTURES.glob(f"{game}.legal*.json")]
    return {name: actions for table in tables for name, actions in table.items()}


def opened(game, name):
    """A fixture's text and value. Those without their ruleset share one beside them."""
    text = (FIXTURES / game / f"{name}.json").read_text("utf-8")
    return text, bttf.loads(text, rules=rules_for(game, text))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/*.json")), ids=lambda path: path.stem)
def test_a_fixture_loads_and_is_written_back_byte_for_byte(path):
    text, value = opened(path.parent.name, path.stem)
    assert bttf.dumps(value, embed_rules='"digest"' not in text) + "\n" == text
    if isinstance(value, bttf.State):
        assert [*map(str, bttf.legal_actions(value))] == legal(path.parent.name)[path.stem]


@both
def test_every_task_that_can_wait_and_both_endings_have_a_fixture(game):
    states = [opened(game, name)[1] for name in legal(game)]
    handlers = game_named(game).machine.handlers
    waiting = {task for task, handler in handlers.items() if not isinstance(handler, Does)}
    assert {type(state._tasks[0]) for state in states if not state.outcome} == waiting
    assert {state.outcome.won for state in states if state.outcome} == {True, False}


@both
def test_every_kind_of_action_and_event_has_a_fixture_that_is_written_back(game):
    kinds = {
        "actions": game_named(game).machine.actions,
        "events": values.event_types(game).values(),
    }
    for name, classes in kinds.items():
        paths = (FIXTURES / game).glob(f"{name}*.jsonl")
        lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
        loaded = [*map(bttf.loads, lines)]
        assert [*map(bttf.dumps, loaded)] == lines
        assert {*map(type, loaded)} == {*classes}


@both
def test_every_task_and_effect_is_among_those_that_saves_are_damaged_with(game):
    tasks = {type(values.codec(game)._read_task(task, None)) for task in donors(game)[1]}
    assert tasks == set(game_named(game).machine.handlers)


@both
def test_the_record_replays_to_its_end(game):
    record = opened(game, "record")[1]
    *_, (_, last, _) = bttf.replay(record)
    assert last == record.final
    assert last.outcome


def test_a_field_with_a_default_may_be_absent_so_that_later_ones_can_be_added(monkeypatch):
    text, state = opened("back-in-time", "action-phase")
    keys = values.state_keys("back-in-time")
    keys["steps-left"] = attrs.fields(bit.State).steps_left.evolve(default=state.steps_left)
    monkeypatch.setattr(values, "state_keys", lambda game: keys)
    monkeypatch.setattr(documents, "codec", values.Codec)
    older = text.strip().replace(f'"steps-left":{state.steps_left},', "")
    assert bttf.loads(older, rules=state.rules) == state
    assert bttf.dumps(state, embed_rules=False) == older != text.strip()
