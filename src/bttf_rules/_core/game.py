"""One game, as the generic calls see it."""

from collections.abc import Callable, Iterable
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from .machine import Machine
from .ruleset import Ruleset
from .schema import Schema


class Game(NamedTuple):
    machine: Machine
    schema: Schema
    standard: Ruleset
    check: Callable[[Any], Iterable[str]]
    """Says what is impossible about a position, if anything."""
    layout: Callable[[Any], dict[str, Any]]
    """A position as plain data, under the names of `arrange`'s arguments."""


def game_named(name: str) -> Game:
    """The game with this name in files. Each is imported only when it is first needed."""
    game: Game = import_module(f"bttf_rules.{name.replace('-', '_')}._game").GAME
    return game


def package_of(name: str) -> ModuleType:
    """The public package of the game with this name in files."""
    return import_module(f"bttf_rules.{name.replace('-', '_')}")
