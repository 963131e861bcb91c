"""What a card, power or house rule can `do`. "You" are the active player.

`Effect` is the union of them all. An effect's fields are its keys in a rules file.
"""

from typing import Annotated, get_args

from attrs import field, frozen, resolve_types

from .._engine import combining, counting, endings, tasks, upcoming
from .._engine.fields import KEY, ONE_OR_MANY, Between
from .._engine.tasks import Way
from ._rules.biff import BiffSymbols, KnockDown, StandUp
from ._rules.bonuses import AddDie, AddSymbol, Convert
from ._rules.cards import NewTrouble, RemoveCard
from ._rules.delorean import Delorean, GainPart
from ._rules.dice import RerollBiffs
from ._rules.gathering import RemoteAttempt
from ._rules.love import Love, LoveChecks, Photo
from ._rules.movers import Place, Pull, Push, Rotate, Steps
from ._rules.rewards import Exhaust, GainItem, Refresh, Tiles, Trade
from ._rules.tracker import MovementCards
from ._vocabulary import CardKind, Mover, Townsperson
from .conditions import Condition

__all__ = [
    "AddDie",
    "AddSymbol",
    "All",
    "BiffSymbols",
    "Cancel",
    "Cap",
    "CardKind",
    "Change",
    "Convert",
    "Count",
    "Delorean",
    "EachPlayer",
    "Effect",
    "Either",
    "Exhaust",
    "ForEach",
    "GainItem",
    "GainPart",
    "If",
    "KnockDown",
    "Lose",
    "Love",
    "LoveChecks",
    "Manual",
    "May",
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
    "Steps",
    "Tiles",
    "Townsperson",
    "Trade",
    "Try",
    "Way",
    "Win",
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


@frozen
class If(combining.If):
    """Do `then` if the condition holds, and `otherwise` if not."""

    clause = "bit.effect.if"
    when: Condition = field(metadata={KEY: "if"})
    then: "_Some" = ()
    otherwise: "_Some" = ()


@frozen
class Try(combining.Try):
    """Do these effects if all of them are possible, and `otherwise` if not."""

    clause = "bit.effect.try"
    first: "_Several" = field(metadata={KEY: "try"})
    otherwise: "_Some" = ()


@frozen
class May(combining.May):
    """You choose whether to do these effects. You are asked only if all of them are possible."""

    clause = "bit.effect.may"
    may: "_Several"


@frozen
class All(combining.All):
    """These effects as one, for an `either`."""

    clause = "bit.effect.all"
    all: "_Several"


@frozen
class ForEach(combining.ForEach):
    """Repeat `do` by one of the game's numbers, by a counter, or by the "amount" that was seen."""

    clause = "bit.effect.for-each"
    do: "_Several"


@frozen
class EachPlayer(combining.EachPlayer):
    """Each of these players for whom the `if` holds carries out `do`, as "you"."""

    clause = "bit.rule.each"
    do: "_Several"
    when: Condition | None = field(default=None, metadata={KEY: "if"})


@frozen
class Count(counting.Count):
    """Change a counter `by` so much, or set it `to` a number. It never goes below 0."""

    clause = "bit.rule.counter"


@frozen
class Cancel(upcoming.Cancel):
    """With `before`: it does not happen. Only `true` is allowed."""

    clause = "bit.effect.amend"


@frozen
class Change(upcoming.Change):
    """With `before`: its amount is so much more, or less if negative."""

    clause = "bit.effect.amend"


@frozen
class Cap(upcoming.Cap):
    """With `before`: its amount is at most this, each time or in all `per` period."""

    clause = "bit.effect.amend"


@frozen
class Win(endings.Win):
    """The players win at once. Only `true` is allowed."""

    clause, _governing = "bit.effect.end", "bit.end.win"


@frozen
class Lose(endings.Lose):
    """The players lose at once. Only `true` is allowed."""

    clause, _governing = "bit.effect.end", "bit.end.lose"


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
    | AddSymbol
    | AddDie
    | Steps
    | Convert
    | If
    | Try
    | May
    | All
    | ForEach
    | EachPlayer
    | Count
    | Cancel
    | Change
    | Cap
    | Win
    | Lose
)
_Some = Annotated[tuple[Effect, ...], ONE_OR_MANY, Between(0, 20)]
_Several = Annotated[tuple[Effect, ...], ONE_OR_MANY, Between(1, 20)]

EFFECTS: tuple[type[tasks.Effect], ...] = tuple(map(resolve_types, get_args(Effect)))
