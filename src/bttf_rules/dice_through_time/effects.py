"""What a Special Event or house rule can `do`. "You" are the active player.

`Effect` is the union of them all. An effect's fields are its keys in a rules file.
"""

from typing import Annotated, get_args

from attrs import field, frozen, resolve_types

from .._engine import combining, counting, endings, tasks, upcoming
from .._engine.fields import KEY, ONE_OR_MANY, Between
from .._engine.tasks import Way
from ._rules.biff import RemoveBiff, ShiftBiffs
from ._rules.dice import AddDie, FreeReroll, Spend, TurnDie
from ._rules.event_cards import DiscardEvents, MoreEvents
from ._rules.free_moves import Free, FreeAction
from ._rules.items import DrawItems, Einstein, Trade
from ._rules.moving import Place
from ._rules.outatime import Outatime
from ._rules.paradoxes import Paradoxes
from ._rules.rippling import Recall
from ._vocabulary import Lure, Mover, Where
from .conditions import Condition

__all__ = [
    "AddDie",
    "All",
    "Cancel",
    "Cap",
    "Change",
    "Count",
    "DiscardEvents",
    "DrawItems",
    "EachPlayer",
    "Effect",
    "Einstein",
    "Either",
    "ForEach",
    "Free",
    "FreeAction",
    "FreeReroll",
    "If",
    "Lose",
    "Lure",
    "Manual",
    "May",
    "MoreEvents",
    "Mover",
    "Outatime",
    "Paradoxes",
    "Place",
    "Recall",
    "RemoveBiff",
    "ShiftBiffs",
    "Spend",
    "Trade",
    "Try",
    "TurnDie",
    "Way",
    "Where",
    "Win",
]


@frozen
class Either(tasks.Either):
    """You pick one of these effects."""

    clause = "dtt.effect.either"
    either: Annotated[tuple["Effect", ...], Between(2, 10)]


@frozen
class Manual(tasks.Manual):
    """Anything else: the game shows the text, and you correct the position by hand."""

    clause = "dtt.effect.manual"


@frozen
class If(combining.If):
    """Do `then` if the condition holds, and `otherwise` if not."""

    clause = "dtt.effect.if"
    when: Condition = field(metadata={KEY: "if"})
    then: "_Some" = ()
    otherwise: "_Some" = ()


@frozen
class Try(combining.Try):
    """Do these effects if all of them are possible, and `otherwise` if not."""

    clause = "dtt.effect.try"
    first: "_Several" = field(metadata={KEY: "try"})
    otherwise: "_Some" = ()


@frozen
class May(combining.May):
    """You choose whether to do these effects. You are asked only if all of them are possible."""

    clause = "dtt.effect.may"
    may: "_Several"


@frozen
class All(combining.All):
    """These effects as one, for an `either`."""

    clause = "dtt.effect.all"
    all: "_Several"


@frozen
class ForEach(combining.ForEach):
    """Repeat `do` by one of the game's numbers, by a counter, or by the "amount" that was seen."""

    clause = "dtt.effect.for-each"
    do: "_Several"


@frozen
class EachPlayer(combining.EachPlayer):
    """Each of these players for whom the `if` holds carries out `do`, as "you"."""

    clause = "dtt.rule.each"
    do: "_Several"
    when: Condition | None = field(default=None, metadata={KEY: "if"})


@frozen
class Count(counting.Count):
    """Change a counter `by` so much, or set it `to` a number. It never goes below 0."""

    clause = "dtt.rule.counter"


@frozen
class Cancel(upcoming.Cancel):
    """With `before`: it does not happen. Only `true` is allowed."""

    clause = "dtt.effect.amend"


@frozen
class Change(upcoming.Change):
    """With `before`: its amount is so much more, or less if negative."""

    clause = "dtt.effect.amend"


@frozen
class Cap(upcoming.Cap):
    """With `before`: its amount is at most this, each time or in all `per` period."""

    clause = "dtt.effect.amend"


@frozen
class Win(endings.Win):
    """The players win at once. Only `true` is allowed."""

    clause, _governing = "dtt.effect.end", "dtt.end.win"


@frozen
class Lose(endings.Lose):
    """The players lose at once. Only `true` is allowed."""

    clause, _governing = "dtt.effect.end", "dtt.end.loss"


Effect = (
    Outatime
    | MoreEvents
    | Einstein
    | DrawItems
    | ShiftBiffs
    | Place
    | Recall
    | DiscardEvents
    | Paradoxes
    | Spend
    | TurnDie
    | FreeReroll
    | Trade
    | Either
    | Manual
    | Free
    | AddDie
    | RemoveBiff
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
