"""The whole book: importing a module writes its laws."""

from . import (  # noqa: F401
    BOOK,
    abilities,
    awaited,
    biff_effects,
    card_effects,
    clearing,
    encounters,
    end,
    events,
    free_moves,
    game,
    items,
    lightning_and_doc,
    moving,
    other_prices,
    outatime,
    paying,
    phases,
    rippling,
    rounds,
    setup,
)

__all__ = ["BOOK"]
