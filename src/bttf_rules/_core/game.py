"""One game, as the generic calls see it."""

import tomllib
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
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
    open_phase: str
    """What `arrange` calls the phase in which a player is free to act."""


def game_named(name: str) -> Game:
    """The game with this name in files. Each is imported only when it is first needed."""
    game: Game = import_module(f"bttf_rules.{name.replace('-', '_')}._game").GAME
    return game


def game_of(x: object) -> str:
    """The name of the game that an action, card, event or outcome comes from."""
    # Only its clause can tell, if its class is one that both games share.
    clause = getattr(x, "clause", None) or ""
    is_dtt = clause.startswith("dtt.") or any(
        kind.__module__.startswith("bttf_rules.dice_through_time") for kind in type(x).__mro__
    )
    return "dice-through-time" if is_dtt else "back-in-time"


def package_of(name: str) -> ModuleType:
    """The public package of the game with this name in files."""
    return import_module(f"bttf_rules.{name.replace('-', '_')}")


def bundled(schema: Schema, folder: Path) -> Any:
    """The ruleset that the TOML files in a game's data folder add up to.

    The checks between its tables are left to the tests, since every import would pay for them.
    """
    document: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        document |= tomllib.loads(path.read_text("utf-8"))[schema.ruleset.game]
    rules = schema.converter.structure(document, schema.ruleset)
    object.__setattr__(rules, "settings", rules.base_settings)  # Nobody has seen it yet.
    return rules
