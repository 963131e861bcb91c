"""What a card, power or house rule can `do`. "You" are the active player.

`Effect` is the union of them all. An effect's fields are its keys in a rules file.
"""

from typing import Annotated, get_args

from attrs import frozen, resolve_types

from .._engine import tasks
from .._engine.fields import Between
from ._rules.biff import BiffSymbols, KnockDown, StandUp
from ._rules.cards import NewTrouble, RemoveCard
from ._rules.delorean import Delorean, GainPart
from ._rules.dice import RerollBiffs
from ._rules.gathering import RemoteAttempt
from ._rules.love import Love, LoveChecks, Photo
from ._rules.movers import Place, Pull, Push, Rotate
from ._rules.rewards import Exhaust, GainItem, Refresh, Tiles, Trade
from ._rules.tracker import MovementCards
from ._vocabulary import CardKind, Mover, Townsperson

__all__ = [
    "BiffSymbols",
    "CardKind",
    "Delorean",
    "Effect",
    "Either",
    "Exhaust",
    "GainItem",
    "GainPart",
    "KnockDown",
    "Love",
    "LoveChecks",
    "Manual",
    "MovementCards",
    "Mover",
    "NewTrouble",
    "Photo",
    "Place",
    "Pull",
    "Push",
    "Refresh",
    "RemoteAttempt",
    "RemoveCard",
    "RerollBiffs",
    "Rotate",
    "StandUp",
    "Tiles",
    "Townsperson",
    "Trade",
]


@frozen
class Either(tasks.Either):
    """You pick one of these effects."""

    clause = "bit.effect.either"
    either: Annotated[tuple["Effect", ...], Between(2, 10)]


@frozen
class Manual(tasks.Manual):
    """Anything else: the game shows the text, and you correct the position by hand."""

    clause = "bit.effect.manual"


Effect = (
    Love
    | Photo
    | LoveChecks
    | BiffSymbols
    | KnockDown
    | StandUp
    | Delorean
    | GainPart
    | Rotate
    | Place
    | Tiles
    | GainItem
    | MovementCards
    | NewTrouble
    | RemoveCard
    | Pull
    | Push
    | Refresh
    | Trade
    | Exhaust
    | RerollBiffs
    | RemoteAttempt
    | Either
    | Manual
)

EFFECTS: tuple[type[tasks.Effect], ...] = tuple(map(resolve_types, get_args(Effect)))
