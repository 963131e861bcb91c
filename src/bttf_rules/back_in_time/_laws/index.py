"""The whole book: importing a module writes its laws."""

from . import (  # noqa: F401
    BOOK,
    abilities,
    awaited,
    biff,
    bonuses,
    cards,
    chasing,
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
    rolls,
    setup,
    tile_limit,
    turn,
)

__all__ = ["BOOK"]
