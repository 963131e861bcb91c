"""The work that a state still has to do, as data. These are the tasks both games share."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import inf
from typing import Annotated, ClassVar, Never

from attrs import frozen

from .._text.phrases import N_, Described, Name, Phrase, Worded, fault, joined, say
from .fields import Between, Id, Path, file_keys
from .speed import builder
from .terms import Term

Amount = Annotated[int, Between(-100, 100)]
Times = Annotated[int, Between(1, 20)]
References = Mapping[str, tuple[Collection[object], Phrase]]
"""By an effect's field, the values that a ruleset allows, and the complaint about any other."""


class Task:
    """One small step of the rules. A state holds a stack of them."""

    __slots__ = ()


Tasks = tuple[Task, ...]


class Effect(Task, Described):
    """Something that a card or house rule does. Its fields are its keys in a rules file.

    "You" are the active player. Each game's `Effect` is the union of its own effects.
    """

    # A subclass takes its own game's ruleset, table or draft where these methods say `Never`.

    __slots__ = ()
    clause: ClassVar[str]
    """The id of the clause that defines the effect."""
    _governing: ClassVar[str | None] = None
    """The printed clause that a house rule changes by offering the effect."""
    _personal: ClassVar[bool] = False
    """Whether it matters who "you" are, whatever its fields say."""

    @classmethod
    def _key(cls) -> str:
        """The key that tells the effect from the others: that of its first field."""
        return next(iter(file_keys(cls)))

    def problems(self) -> list[Worded]:
        is_off = getattr(self, file_keys(type(self))[self._key()].name) is False
        return (
            [fault("this effect is written with `true`; leave it out to do nothing")]
            if is_off
            else []
        )

    def _references(self, rules: Never) -> References:
        return {}

    def _inner(self) -> Mapping[str, tuple["Effect", ...]]:
        """The effects inside it, by key."""
        return {}

    def _sees(self) -> bool:
        """Whether it reads what set its trigger off."""
        return False

    def _is_personal(self) -> bool:
        values = [getattr(self, field.name) for field in file_keys(type(self)).values()]
        inner = (one for some in self._inner().values() for one in some)
        return self._personal or "you" in values or any(one._is_personal() for one in inner)

    def _is_possible(self, table: Never) -> bool:
        """Whether the effect can be carried out in full now."""
        return True

    def _run(self, draft: Never) -> Tasks:
        """Carry the effect out, and return the tasks that follow."""
        raise NotImplementedError


class Question(Effect):
    """An effect that has the active player pick an option. With none, it does nothing."""

    __slots__ = ()
    _about: ClassVar[str]

    def _options(self, table: Never) -> "Collection[Option] | dict[str, Effect]":
        raise NotImplementedError

    def _take(self, draft: Never, option: Never) -> Tasks:
        raise NotImplementedError

    def _is_possible(self, table: Never) -> bool:
        return bool(self._options(table))


@frozen
class Exchange(Described):
    """One way to trade with the partner. `str` gives its notation, such as `swap:a:b`."""

    given: str | None
    """The id of what the active player gives, if anything."""
    taken: str | None
    """The id of what they take, if anything."""

    def __str__(self) -> str:
        if self.given and self.taken:
            return f"swap:{self.given}:{self.taken}"
        return f"give:{self.given}" if self.given else f"take:{self.taken}"

    def _passes(self, active: int, partner: int) -> list[tuple[str, int, int]]:
        """Each thing that changes hands, with its giver and its receiver."""
        both = ((self.given, active, partner), (self.taken, partner, active))
        return [(thing, giver, receiver) for thing, giver, receiver in both if thing]

    def phrase(self) -> Phrase:
        if self.given and self.taken:
            return say("swap {card} for {item}", card=self.given, item=self.taken)
        template = N_("give {card}") if self.given else N_("take {card}")
        return say(template, card=self.given or self.taken)


Option = str | tuple[int, ...] | tuple[str, ...] | Exchange | Effect
"""What a player may be asked to pick."""


def in_order(effects: tuple[Effect, ...]) -> object:
    """The words for effects that happen one after another."""
    if len(effects) < 2:
        return effects[0] if effects else say("nothing happens")
    # An effect that holds others is bracketed, or it would be unclear where it ends.
    parts = [say("({words})", words=one) if one._inner() else one for one in effects]
    return joined(N_("{a}, then {b}"), parts)


def grouped(effects: tuple[Effect, ...]) -> object:
    """The same, in brackets where it would be unclear how far they reach."""
    is_long = len(effects) > 1 or any(effect._inner() for effect in effects)
    return say("({words})", words=in_order(effects)) if is_long else in_order(effects)


@frozen
class Seen:
    """What set a trigger off."""

    amount: int = 1
    """How much or how many: the love lost, the Events cleared."""
    causes: tuple[Id, ...] = ()
    """The words for what brought it about, and the ids of the cards and rules at work."""
    face: Id | None = None
    """The face of the die or token concerned, if there is one."""


@frozen
class Play(Task):
    """Carry out `effects` in order, on behalf of the card or house rule `cause`."""

    cause: Id
    effects: tuple[Effect, ...]
    partner: int | None = None
    seen: Seen | None = None


@frozen
class Played(Task):
    """The innermost `Play` has no consequences left."""


@frozen
class Moment(Task):
    """Fire the triggers that are due at the moment called `name`."""

    name: Id
    seen: Seen | None = None
    """It is filled in only if some rule reads it."""
    asked: Annotated[int, Between(0, 10**6)] = 0
    """How many of the triggers that come `before` something have had their chance."""


@frozen
class ActAs(Task):
    """Make a seat the active one, for effects that each player carries out."""

    seat: int


@frozen
class PickPartner(Task, Described):
    """Choose the player that an ability is used `with`, then play it."""

    sentence = N_("which other player?")
    ability: Id
    seen: Seen | None = None


# Each game subclasses these three, with its own clauses and its own union of effects.


@frozen
class Either(Question):
    _about = "effect"
    either: tuple[Effect, ...]

    def phrase(self) -> Phrase:
        options = [grouped((one,)) for one in self.either]
        return say("either {options}", options=joined(N_("{a} or {b}"), options))

    def _inner(self) -> Mapping[str, tuple[Effect, ...]]:
        return {"either": self.either}

    def _options(self, table: Never) -> dict[str, Effect]:
        return {str(n): one for n, one in enumerate(self.either, 1) if one._is_possible(table)}

    def _take(self, draft: object, effect: Effect) -> Tasks:
        return (effect,)


@frozen
class Manual(Question):
    _about = "manual"
    manual: str

    def phrase(self) -> Phrase:
        return say("by hand: {text}", text=Name(self.manual))

    def _options(self, table: object) -> list[str]:
        return ["done"]

    def _take(self, draft: object, option: str) -> Tasks:
        return ()


class Way(Term):
    """The one way in which a trade may go."""

    GIVE = "give", N_("give that player one of your {things}")
    TAKE = "take", N_("take one of that player's {things}")
    SWAP = "swap", N_("swap {things} with them, one for one")


@frozen
class Trade(Question):
    _about, _personal = "trade", True
    trade: Id
    only: Way | None = None

    def phrase(self) -> Phrase:
        return say(
            self.only._wording if self.only else N_("trade {things} with them"), things=self.trade
        )

    def _exchanges(
        self, mine: Sequence[str], theirs: Sequence[str], room: tuple[float, float] = (inf, inf)
    ) -> list[Exchange]:
        """Every trade that leaves neither side with more than before and more than its `room`."""
        ways = {
            Way.GIVE: [Exchange(one, None) for one in mine if len(theirs) < room[1]],
            Way.TAKE: [Exchange(None, one) for one in theirs if len(mine) < room[0]],
            Way.SWAP: [Exchange(one, other) for one in mine for other in theirs],
        }
        return [one for way, some in ways.items() if self.only in (None, way) for one in some]


new_play = builder(Play)
PLAYED = Played()


def each_effect(path: Path, effects: Iterable[Effect]) -> Iterator[tuple[Path, Effect]]:
    """Every effect in a list with its path, those inside others too."""
    for n, effect in enumerate(effects):
        yield (*path, n), effect
        for key, inner in effect._inner().items():
            yield from each_effect((*path, n, key), inner)


def effects_of(entry: object) -> Iterator[Effect]:
    """Every effect that a component or house rule has."""
    for effects in (getattr(entry, "do", ()), getattr(entry, "reward", ())):
        yield from (effect for _, effect in each_effect((), effects))
