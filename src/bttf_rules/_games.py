"""The one list of games. Each is imported when it is first needed."""

import sys
from collections.abc import Callable
from functools import cache

from ._engine.ruleset import Ruleset
from ._engine.state import State
from ._game import AnyGame, Game

_LOADERS: dict[str, Callable[[], AnyGame]] = {}


def _listed(load: Callable[[], AnyGame]) -> None:
    """A loader is named as its game's package is, and files spell that name with hyphens."""
    _LOADERS[load.__name__.replace("_", "-")] = load


@_listed
def back_in_time() -> AnyGame:
    from .back_in_time._game import GAME

    return GAME


@_listed
def dice_through_time() -> AnyGame:
    from .dice_through_time._game import GAME

    return GAME


GAMES = tuple(_LOADERS)


@cache
def game_named(name: str) -> AnyGame:
    """The game with this name in files."""
    return _LOADERS[name]()


def game_for(rules: Ruleset) -> Game[State, Ruleset]:
    return game_named(rules.game)


def game_of(x: object) -> AnyGame:
    """The game that a class, or an action, card, event or outcome, comes from."""
    return owner_of(x) or game_named(GAMES[0])


def owner_of(x: object) -> AnyGame | None:
    packages = {f"{__package__}.{load.__name__}": name for name, load in _LOADERS.items()}
    kinds = x.__mro__ if isinstance(x, type) else type(x).__mro__
    for package, name in packages.items():
        if any(kind.__module__.startswith(package) for kind in kinds):
            return game_named(name)
    # Only its clause can tell, if all games share its class. Those already imported go first.
    if isinstance(clause := getattr(x, "clause", None), str):
        for package in sorted(packages, key=lambda package: package not in sys.modules):
            if clause.startswith((game := game_named(packages[package])).schema.prefix):
                return game
    return None
