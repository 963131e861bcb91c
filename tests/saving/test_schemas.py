"""The published JSON Schemas describe what the library reads and writes."""

import json
import tomllib

import pytest
from jsonschema import Draft202012Validator

import bttf_rules as bttf
from bttf_rules._games import GAMES, game_named
from tests.saving import schemas
from tests.saving.damage import FIXTURES

ROOT = schemas.FOLDER.parents[1]
SAVE, RULES = (
    Draft202012Validator(json.loads((schemas.FOLDER / f"{name}.schema.json").read_bytes()))
    for name in ("save", "rules")
)


def complaints(validator, document):
    return [error.message for error in validator.iter_errors(document)]


def test_the_schemas_are_up_to_date():
    stale = [path.name for path, text in schemas.texts() if path.read_text("utf-8") != text]
    assert stale == [], "run: python -m tests.saving.schemas"


def test_the_schemas_are_valid():
    meta = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    assert complaints(meta, SAVE.schema) + complaints(meta, RULES.schema) == []


def test_no_name_word_or_default_of_format_1_has_changed():
    promised = (FIXTURES / "promised.txt").read_text("utf-8").splitlines()
    now = set(schemas.promises())
    assert [line for line in promised if line not in now] == []


def test_every_fixture_is_accepted():
    texts = [line for p in FIXTURES.glob("*/*.json*") for line in p.read_bytes().splitlines()]
    assert len(texts) > 100
    assert [found for text in texts for found in complaints(SAVE, json.loads(text))] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_standard_rules_are_accepted_as_a_save(game):
    assert complaints(SAVE, json.loads(bttf.dumps(game_named(game).standard))) == []


@pytest.mark.parametrize("files", ["src/bttf_rules/*/data/*.toml", "examples/*/*.toml"])
def test_the_bundled_rules_files_are_accepted(files):
    documents = [tomllib.loads(path.read_text("utf-8")) for path in ROOT.glob(files)]
    assert documents
    assert [found for document in documents for found in complaints(RULES, document)] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"format":1', '"format":2'),
        ('"kind":"state"', '"kind":"record"'),
        ('"game":"back-in-time"', '"game":"dice-through-time"'),
        ('"digest"', '"hash"'),
        ('"seed":null', '"seed":1985'),
        ('"love":', '"luv":'),
        ('"ready":true', '"ready":"true"'),
        ('"task":"action-phase"', '"task":"lunch"'),
        ('"task":"action-phase"', '"task":"roll-die"'),
    ],
)
def test_a_wrong_save_is_rejected(old, new):
    text = (FIXTURES / "back-in-time/action-phase.json").read_text("utf-8")
    assert not SAVE.is_valid(json.loads(text.replace(old, new)))


@pytest.mark.parametrize(
    "rule",
    [
        {"bann": "fight-biff"},
        {"ban": "dancing"},
        {"on": "lunch", "do": [{"love": 1}]},
        {"on": "turn-end", "do": [{"love": 101}]},
        {"on": "turn-end", "do": [{"love": 1, "photo": 1}]},
        {"on": "turn-end", "do": [{"outatime": 1}]},
        {"action": "reroll", "limit": {"times": 1}},
        {"set": {"tile-limit": "ten"}},
        {"before": "turn-end", "do": [{"cancel": True}]},
        {"on": "turn-end", "each": "dog", "do": [{"love": 1}]},
        {"must": "dancing"},
        {"ban": "move", "if": {"any": [{"not": {"luv": 1}}]}},
        {"ban": "move", "if": {"not": {}}},
        {"on": "turn-end", "do": [{"may": [{"if": {"love": 1}, "then": [{"love": 101}]}]}]},
        {"decide": {"draw": {"tile-stack": 11}}},
        {"decide": {"cost": {"attempt": 1}}},
        {"decide": {"outcome": "draw"}},
        {"counter": {"tries": "week"}},
    ],
    ids=str,
)
def test_a_wrong_rule_is_rejected_as_by_the_loader(rule):
    document = {"format": 1, "back-in-time": {"rule": {"mine": rule}}}
    assert not RULES.is_valid(document)
    with pytest.raises(bttf.RulesError):
        bttf.load_rules(document)


@pytest.mark.parametrize(
    ("short", "long"),
    [
        (
            {"decide": {"draw": {"tile-stack": 2}}},
            {"decide": {"draw": {"tile-stack": {"cards": 2}}}},
        ),
        (
            {"decide": {"cost": {"attempt": "love"}}},
            {"decide": {"cost": {"attempt": {"needs": ["love"]}}}},
        ),
        ({"counter": {"tries": "turn"}}, {"counter": {"tries": {"per": "turn"}}}),
        (
            {"on": "turn-end", "do": {"may": {"love": 1}}},
            {"on": "turn-end", "do": [{"may": [{"love": 1}]}]},
        ),
    ],
    ids=str,
)
def test_a_short_form_is_accepted_as_by_the_loader(short, long):
    both = [{"format": 1, "back-in-time": {"rule": {"mine": rule}}} for rule in (short, long)]
    assert [complaints(RULES, document) for document in both] == [[], []]
    assert bttf.load_rules(both[0]) == bttf.load_rules(both[1])
