"""A game is a package: shared code reaches it through its `Game` record, by ordinary imports."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import bttf_rules
from bttf_rules._games import GAMES, game_named

ROOT = Path(bttf_rules.__file__).parent
RECORDS = [game_named(name) for name in GAMES]
PACKAGES = tuple(game.module for game in RECORDS)
NAMES = {name for game in RECORDS for name in (game.name, game.short_name, game.schema.prefix)}
IMPORTERS = {"import_module", "__import__", "resolve_name", "run_module", "run_path"}
RUNS_NAMED_FILES = "_cli/python_files.py"
"""Its one job is to run the file that a user names with `--python`."""


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("bttf_rules", exclude_type_checking_imports=True, cache_dir=None)


def places(is_fault, *, shared_only):
    return [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in sorted(ROOT.rglob("*.py"))
        if not (shared_only and f"bttf_rules.{path.relative_to(ROOT).parts[0]}" in PACKAGES)
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if is_fault(node)
    ]


def imports_by_name(node):
    return any(getattr(node, field, None) in IMPORTERS for field in ("id", "attr", "name"))


def singles_out_a_game(node):
    match node:
        case ast.Compare(left=left, comparators=others):
            parts = [left, *others]
        case ast.Dict(keys=keys):
            parts = filter(None, keys)
        case ast.MatchValue(value=value) | ast.Subscript(slice=value):
            parts = [value]
        case ast.Call(func=ast.Attribute(attr="startswith" | "get"), args=arguments):
            parts = arguments[:1]
        case _:
            parts = []
    constants = (one for part in parts for one in ast.walk(part) if isinstance(one, ast.Constant))
    return any(constant.value in NAMES for constant in constants)


def test_no_module_is_imported_by_a_name_in_a_string():
    found = places(imports_by_name, shared_only=False)
    assert [Path(place.partition(":")[0]) for place in found] == [Path(RUNS_NAMED_FILES)]


def test_modules_import_each_other_in_no_circle(graph):
    """`CycleError` lists the modules of a circle."""
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_at_most_four_shared_modules_import_a_game(graph):
    importers = {
        importer
        for module in graph.modules
        if module.startswith(PACKAGES)
        for importer in graph.find_modules_that_directly_import(module)
        if not importer.startswith(PACKAGES)
    }
    assert "bttf_rules._games" in importers
    assert len(importers) <= 4, sorted(importers)


def test_no_shared_module_singles_out_a_game_by_its_name():
    assert places(singles_out_a_game, shared_only=True) == []


@pytest.mark.parametrize(
    ("is_fault", "source"),
    [
        (imports_by_name, "from importlib import import_module as load"),
        (imports_by_name, "importlib.import_module(name)"),
        (singles_out_a_game, "rules.game == 'back-in-time'"),
        (singles_out_a_game, "name in ('bit', 'dtt')"),
        (singles_out_a_game, "{'dice-through-time': 'Rounds'}"),
        (singles_out_a_game, "clause.startswith('dtt.')"),
    ],
)
def test_the_checks_find_what_they_look_for(is_fault, source):
    assert any(map(is_fault, ast.walk(ast.parse(source))))
