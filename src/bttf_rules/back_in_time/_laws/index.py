"""The whole book: importing a module writes its laws."""

from . import (  # noqa: F401
    BOOK,
    abilities,
    awaited,
    biff,
    cards,
    conditions,
    delorean,
    end,
    game,
    gathering,
    love,
    modifiers,
    movers,
    moving,
    phases,
    powers,
    requirements,
    results,
    rewards,
    rolling,
    setup,
    tile_limit,
    turn,
)

__all__ = ["BOOK"]
