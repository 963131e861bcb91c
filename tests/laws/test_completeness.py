"""The spec, the engine, the laws and the tests all name the same clauses."""

import ast
import re
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules._core.game import game_named
from bttf_rules._laws.audit import book_of
from tests.laws.claims import GAMES
from tests.laws.index import ROOT, citations, property_tests

CLAUSES = {clause.id: clause for clause in bttf.clauses()}
COMPUTABLE = {id_ for id_, clause in CLAUSES.items() if not clause.nothing_to_compute}
LAWS = sorted((ROOT / "src/bttf_rules/_laws").rglob("*.py"))

# What the engine works out for itself. A law that used these would agree with it by definition.
COMPUTED = {
    *("in_love", "turns_left", "delorean_ready", "delorean_location", "items_to_return"),
    *("events_at", "_force", "_partner", "_is_related", "_abilities"),
    *("around", "schedule", "decks", "pools", "wilds", "is_passive", "is_lasting", "is_immediate"),
    *("holds", "terms", "ring_distance", "neighbors", "home"),
}


def test_every_computable_clause_has_a_law_with_cases():
    cases = {id_: names for game in GAMES.values() for id_, names in book_of(game).cases().items()}
    assert {id_ for id_ in COMPUTABLE if not cases.get(id_)} == set()
    assert set(cases) <= set(CLAUSES)


def test_every_computable_clause_is_claimed_by_a_property_test():
    assert COMPUTABLE - set(property_tests()) == set()


def test_the_engine_cites_every_clause():
    assert set(CLAUSES) - set(citations()) == set()


def test_no_file_names_an_unknown_clause():
    subjects = {id_.rpartition(".")[0] for id_ in CLAUSES}
    folders = ("src", "spec", "docs", "examples", "tests/laws")
    files = [path for name in folders for path in (ROOT / name).rglob("*")] + [ROOT / "README.md"]
    unknown = {
        (path.name, id_)
        for path in files
        if path.suffix in (".py", ".md", ".toml") and "_build" not in path.parts
        for id_ in re.findall(r"""["`\[(]((?:bit|dtt)\.[a-z-]+\.[a-z-]+)["`\])]""", read(path))
        if id_ not in CLAUSES and (id_.rpartition(".")[0] in subjects or ".events." not in id_)
    }
    assert unknown == set()


@pytest.mark.parametrize("game", GAMES.values())
def test_every_task_and_action_is_watched_by_a_law(game):
    machine, book = game_named(game).machine, book_of(game)
    unwatched = [
        task.__name__
        for task, handler in machine.handlers.items()
        if not any(issubclass(task, law.on) for law in book.changes) and not handler.closed_by
    ]
    unjudged = [
        action.__name__
        for action in machine.untimely
        if not any(issubclass(action, law.on) for law in book.restrictions)
    ]
    assert unwatched + unjudged == []


def test_the_laws_use_nothing_that_the_engine_works_out():
    used = {
        (path.name, node.attr)
        for path in LAWS
        if path.name != "audit.py"
        for node in ast.walk(ast.parse(read(path)))
        if isinstance(node, ast.Attribute)
        and node.attr in COMPUTED
        and not (isinstance(node.value, ast.Name) and node.value.id in {p.stem for p in LAWS})
    }
    assert used == set()


def read(path: Path):
    return path.read_text("utf-8")
