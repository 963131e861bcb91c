"""The whole book: importing a module writes its laws."""

from . import (  # noqa: F401
    BOOK,
    abilities,
    awaited,
    card_effects,
    clearing,
    encounters,
    end,
    events,
    game,
    items,
    lightning_and_doc,
    moving,
    outatime,
    paying,
    phases,
    rippling,
    rounds,
    setup,
)

__all__ = ["BOOK"]
