"""The one list of games. Each is imported when it is first needed."""

from functools import cache

from ._game import AnyGame

GAMES = ("back-in-time", "dice-through-time")


@cache
def game_named(name: str) -> AnyGame:
    """The game with this name in files."""
    if name == "back-in-time":
        from .back_in_time import _game as game
    else:
        from .dice_through_time import _game as game  # type: ignore[no-redef]
    return game.GAME


def game_of(x: object) -> AnyGame:
    """The game that a class, or an action, card, event or outcome, comes from."""
    return owner_of(x) or game_named(GAMES[0])


def owner_of(x: object) -> AnyGame | None:
    # Only its clause can tell, if its class is one that all games share.
    kinds = x.__mro__ if isinstance(x, type) else type(x).__mro__
    for game in map(game_named, GAMES):
        if any(kind.__module__.startswith(game.module) for kind in kinds) or str(
            getattr(x, "clause", "")
        ).startswith(game.schema.prefix):
            return game
    return None
