"""The work that a state still has to do, as data. These are the tasks both games share."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import Annotated

from attrs import frozen

from .._text.phrases import N_, Described, Name, Phrase, joined, say
from .fields import ONE_OR_MANY, Between, Id, Path
from .speed import builder


class Task:
    """One small step of the rules. A state holds a stack of them."""

    __slots__ = ()


Tasks = tuple[Task, ...]


class Effect(Task, Described):
    """A task that a card or house rule may ask for. Its first field is its key in a file."""

    __slots__ = ()

    def problems(self) -> list[str]:
        return []


Effects = Annotated[tuple[Effect, ...], ONE_OR_MANY, Between(0, 20)]


def must_be_true(value: bool) -> list[str]:
    return [] if value else ["this effect is written with `true`; leave it out to do nothing"]


def in_order(effects: tuple[Effect, ...]) -> object:
    """The words for effects that happen one after another."""
    return joined(N_("{a}, then {b}"), effects) if effects else say("nothing happens")


@frozen
class Play(Task):
    """Carry out `effects` in order, on behalf of the card or house rule `cause`."""

    cause: Id
    effects: tuple[Effect, ...]
    partner: int | None = None


@frozen
class Played(Task):
    """The innermost `Play` has no consequences left."""


@frozen
class Moment(Task):
    """Fire the triggers that are due at the moment called `name`."""

    name: Id


@frozen
class PickPartner(Task, Described):
    """Choose the player that an ability is used `with`, then play it."""

    sentence = N_("which other player?")
    ability: Id


@frozen
class Either(Effect):
    """The active player picks one of several effects."""

    either: Annotated[tuple[Effect, ...], Between(2, 10)]

    def phrase(self) -> Phrase:
        return say("either {options}", options=joined(N_("{a} or {b}"), self.either))

    def label(self, option: str) -> object:
        return self.either[int(option) - 1]


@frozen
class Manual(Effect):
    """Something the vocabulary cannot say. The game shows it and waits for the owner."""

    manual: str

    def phrase(self) -> Phrase:
        return say("by hand: {text}", text=Name(self.manual))


@frozen
class Trade(Effect):
    """Give one thing to the partner, take one, or swap one for one."""

    trade: Id

    def phrase(self) -> Phrase:
        return say("trade {things}", things=self.trade)

    def label(self, option: str) -> object:
        how, *things = option.split(":")
        if how == "swap":
            return say("swap {card} for {item}", card=things[0], item=things[1])
        return say(N_("give {card}") if how == "give" else N_("take {card}"), card=things[0])

    @staticmethod
    def options(mine: Sequence[str], theirs: Sequence[str], room: float = inf) -> list[str]:
        """Every trade that leaves neither side with more than before and more than `room`."""
        gives = [f"give:{one}" for one in mine if len(theirs) < room]
        takes = [f"take:{one}" for one in theirs if len(mine) < room]
        return gives + takes + [f"swap:{one}:{other}" for one in mine for other in theirs]

    @staticmethod
    def terms(option: str) -> tuple[list[str], list[str]]:
        """What the active player gives, and what they take."""
        how, *things = option.split(":")
        return ([] if how == "take" else things[:1]), ([] if how == "give" else things[-1:])


new_play = builder(Play)
PLAYED = Played()


def each_effect(path: Path, effects: Iterable[Effect]) -> Iterator[tuple[Path, Effect]]:
    """Every effect in a list with its path, those inside an `either` too."""
    for n, effect in enumerate(effects):
        yield (*path, n), effect
        if isinstance(effect, Either):
            yield from each_effect((*path, n, "either"), effect.either)


def effects_of(entry: object) -> Iterator[Effect]:
    """Every effect that a component or house rule has."""
    for effects in (getattr(entry, "do", ()), getattr(entry, "reward", ())):
        yield from (effect for _, effect in each_effect((), effects))
