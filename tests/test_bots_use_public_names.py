"""The bundled bots know no more of the library than a user's bot could."""

import ast
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

import bttf_rules
from bttf_rules._games import GAMES, game_named
from tests.public_api import MODULES

ROOT = Path(bttf_rules.__file__).parent
PACKAGES = ("bttf_rules._planning", *(f"{game_named(name).module}._bots" for name in GAMES))
PUBLIC_MODULES = [import_module(f"bttf_rules{name}") for name in MODULES if name != ".rl"]
PUBLIC = {id(getattr(module, name)) for module in PUBLIC_MODULES for name in module.__all__}
PUBLIC |= set(map(id, PUBLIC_MODULES))
OF_NAMED_TUPLES = {"_replace", "_make", "_fields", "_asdict"}


def private_names(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            if module.startswith("bttf_rules") and not module.startswith(PACKAGES):
                found = {one.name: getattr(import_module(module), one.name) for one in node.names}
                # `S` is only a type variable.
                yield from (n for n, value in found.items() if id(value) not in PUBLIC and n != "S")
        elif isinstance(node, ast.Attribute) and node.attr.startswith("_"):
            is_own = ast.unparse(node.value) in ("self", "super()")
            if not (is_own or node.attr.startswith("__") or node.attr in OF_NAMED_TUPLES):
                yield node.attr


@pytest.mark.parametrize("package", PACKAGES)
def test_a_bot_names_nothing_private(package):
    paths = sorted(ROOT.parent.joinpath(*package.split(".")).glob("*.py"))
    found = [(path.name, *private_names(path.read_text("utf-8"), package)) for path in paths]
    assert paths
    assert [names for names in found if names[1:]] == []


@pytest.mark.parametrize("source", ["from .._engine.limits import allowance", "state._in_force"])
def test_the_check_finds_a_private_name(source):
    assert list(private_names(source, PACKAGES[0]))
