"""The spec, the engine, the laws and the tests all name the same clauses."""

import ast
import re
import sys

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules._engine.tasks import Effect
from bttf_rules._games import game_named
from tests.laws.claims import GAMES
from tests.laws.index import ROOT, citations, law_files, property_tests

CLAUSES = {clause.id: clause for clause in bttf.clauses()}
COMPUTABLE = {id_ for id_, clause in CLAUSES.items() if not clause.nothing_to_compute}
MODULES = ("events", "decisions")
LAWS = law_files()


def test_every_computable_clause_has_a_law_with_cases():
    cases = {
        id_: names
        for game in GAMES.values()
        for id_, names in game_named(game).laws().cases().items()
    }
    assert {id_ for id_ in COMPUTABLE if not cases.get(id_)} == set()
    assert set(cases) <= set(CLAUSES)


def test_every_computable_clause_is_claimed_by_a_property_test():
    assert COMPUTABLE - set(property_tests()) == set()


def test_the_engine_cites_every_clause():
    assert set(CLAUSES) - set(citations()) == set()


def test_no_file_names_an_unknown_clause():
    subjects = {id_.rpartition(".")[0] for id_ in CLAUSES}
    folders = (
        "src",
        "spec",
        "docs",
        "examples",
        "tests/laws",
        *(f"tests/{game}/laws" for game in ("back_in_time", "dice_through_time")),
    )
    files = [path for name in folders for path in (ROOT / name).rglob("*")] + [ROOT / "README.md"]
    unknown = {
        (path.name, id_)
        for path in files
        if path.suffix in (".py", ".md", ".toml") and "_build" not in path.parts
        for id_ in re.findall(
            r"""["`\[(]((?:bit|dtt)\.[a-z-]+\.[a-z-]+)["`\])]""", path.read_text("utf-8")
        )
        if id_ not in CLAUSES
        and (id_.rpartition(".")[0] in subjects or id_.split(".")[1] not in MODULES)
    }
    assert unknown == set()


def unnamed(kinds, laws):
    """The kinds that no law names. A law on a whole base class does not count.

    One on a shared effect does count for each game's class of the same name.
    """
    named = {kind for law in laws for kind in (law.on if type(law.on) is tuple else [law.on])}
    shared = {kind for kind in named if issubclass(kind, Effect) and kind is not Effect}
    named |= {kind for kind in kinds if shared.intersection(kind.__bases__)}
    return [kind.__name__ for kind in kinds if kind not in named]


@pytest.mark.parametrize("game", GAMES.values())
def test_every_task_and_action_is_watched_by_a_law(game):
    machine, book = game_named(game).machine, game_named(game).laws()
    tasks = [task for task, handler in machine.handlers.items() if not handler.closed_by]
    assert unnamed(tasks, book.changes) == []
    assert unnamed(machine.actions, book.restrictions) == []


def computed_names():
    """The methods and properties of the games' values, but for names that are also fields."""
    packages = ("bttf_rules._engine.", *(f"{game_named(game).module}." for game in GAMES.values()))
    modules = [module for name, module in list(sys.modules.items()) if name.startswith(packages)]
    kinds = {x for m in modules for x in vars(m).values() if isinstance(x, type) and attrs.has(x)}
    fields = {field.name for kind in kinds for field in attrs.fields(kind)}
    return {name for kind in kinds for name in dir(kind) if not name.startswith("__")} - fields


def test_the_laws_use_nothing_that_the_engine_works_out():
    """A law that did would agree with the engine by definition."""
    caches, plumbing = {"_in_force", "_purse", "decks"}, {"game", "pile", "_machine"}
    computed = (computed_names() | caches) - plumbing
    assert {"in_love", "is_lasting", "wilds"} <= computed
    assert {"_run", "_options", "_take", "_is_possible", "_references", "holds"} <= computed
    used = {
        (path.name, node.attr)
        for path in LAWS
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in computed
    }
    assert used == set()
