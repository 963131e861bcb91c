"""What lies on the table in either game.

A game's `Table` holds its fields. Its `State` is that table frozen, and is all that users
see. Its `Draft` is the same table while the rules work on it, between one thaw and one freeze.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar, TypeVarTuple

import attrs
from attrs import define, field, frozen

from .._text.errors import SetupError, no_such
from .._text.phrases import fault, quoted
from .chance import MASK
from .conditions import number
from .events import Event, GameEnded
from .fields import KEY, Id
from .frozen_map import FrozenMap
from .in_force import ActiveAbilities
from .pending import Pending
from .periods import Counter, Period
from .ruleset import Ruleset
from .speed import builder
from .tasks import ActAs, Seen, Task

if TYPE_CHECKING:
    from .machine import Machine


@frozen
class Outcome:
    """How a game ended."""

    won: bool
    clause: str


@frozen(repr=False)
class Pile:
    """A face-down pile and its face-up discards. The pile is a bag: it has no order."""

    id: Id
    size: int
    """How many more can be drawn before the discards are needed."""
    discards: tuple[Id, ...]
    _bag: tuple[Id, ...]
    """What a draw may turn up, sorted. More than `size` when some went back unseen."""
    _drawn: int

    def __repr__(self) -> str:
        return f"Pile({self.id!r}, size={self.size}, discards={self.discards!r})"


new_pile = builder(Pile)


@frozen
class Cause:
    """A card or house rule whose effects are being carried out."""

    id: Id
    partner: int | None = None
    seen: Seen | None = None


@frozen
class Use:
    """One use that counts against an ability's limit."""

    ability: Id
    per: Period
    seat: int | None = None


@frozen
class Tally:
    """A counter that is not at its start."""

    name: Id
    count: int
    per: Period
    seat: int | None = None


_NOTHING_SEEN, _UNDECLARED = Seen(0), Counter()


class Printer(Protocol):
    def text(self, text: str, /) -> None: ...


class Player(Protocol):
    @property
    def id(self) -> str:
        """The player's character or colour."""


class _Listed:
    """Room for a state's legal actions, once listed. It is no field, so it is never copied."""

    __slots__ = ("_legal",)


@define(eq=False, repr=False, on_setattr=attrs.setters.NO_OP)
class Table(_Listed):
    if TYPE_CHECKING:  # Hidden from `get_type_hints`, which could not resolve it.
        _machine: ClassVar[Machine[Any, "Draft"]]

    rules: Ruleset
    players: tuple[Player, ...]
    """The players in clockwise order. A seat is an index into this."""
    active: int
    """The seat whose turn it is, or that is carrying out a rule for each player."""
    outcome: Outcome | None
    """`None` until the game ends."""
    pending: Pending | None = field(eq=False, metadata={KEY: None})
    """The die, card, payment or choice awaited, if any. It follows from the other fields."""
    piles: tuple[Pile, ...]
    _tasks: tuple[Task, ...]
    """What is still to do, next first."""
    _causes: tuple[Cause, ...]
    _uses: tuple[Use, ...]
    _rolls: tuple[int, ...]
    """How often each die was rolled this turn (or round), which keys its next roll."""
    _seed: int | None = field(repr=False)
    _in_force: ActiveAbilities[Any] = field(eq=False, metadata={KEY: None})
    """The house rules and cards in force. It follows from the other fields."""
    _log: list[Event] | None = field(default=None, init=False, eq=False)
    _tallies: tuple[Tally, ...] = field(default=(), kw_only=True)
    _amounts: tuple[int, ...] = field(default=(), kw_only=True)
    """The amount of each thing that is about to happen, the innermost last."""
    played: tuple[int, ...] = field(default=(), kw_only=True)
    """The seats that have had their turn this round, if a rule decides who plays next."""

    @property
    def counters(self) -> Mapping[str, int]:
        """Each counter of the rules. One that is kept for each player is the active player's."""
        names = {*self.rules._counters, *(t.name for t in self._tallies)} - self.rules._cap_tallies
        return FrozenMap((name, self._count(name)) for name in sorted(names))

    @property
    def score(self) -> int | None:
        """The score so far, or `None` if no rule in force keeps one.

        :clause:`bit.rule.score`, :clause:`dtt.rule.score`
        """
        scoring = [ability for ability in self._in_force.abilities if ability.score]
        due = [one.score for one in scoring if one.when is None or one.when.holds(self)]
        points = [each * self._total(name) for some in due for name, each in some.items()]
        return sum(points) if scoring else None

    @property
    def dice_rolled(self) -> int:
        """How many dice have landed this turn, or this round if the game has rounds."""
        return sum(self._rolls)

    def _total(self, name: str) -> int:
        seats = range(len(self.players)) if self.rules._is_each_players(name) else [self.active]
        return sum(number(self._as(seat), name) for seat in seats)

    def _counter(self, name: str) -> Counter:
        return self.rules._counters.get(name, _UNDECLARED)

    def _count(self, name: str) -> int:
        """:clause:`bit.rule.counter`, :clause:`dtt.rule.counter`"""
        for tally in self._tallies:
            if tally.name == name and tally.seat in (None, self.active):
                return tally.count
        return self._counter(name).start

    @property
    def _seen(self) -> Seen:
        """What set off the trigger that is being judged or played."""
        return (self._causes and self._causes[-1].seen) or _NOTHING_SEEN

    @property
    def _turn_seat(self) -> int:
        """Whose turn it is, even while another player carries out a rule."""
        seats = [task.seat for task in self._tasks if type(task) is ActAs]
        return seats[-1] if seats else self.active

    def _as(self, seat: int) -> "Table":
        """The position with this seat as "you"."""
        if seat == self.active:
            return self
        other = self._machine.thaw(self)
        other.make_active(seat)
        return other

    def pile(self, id: str) -> Pile:
        """The pile with this id."""
        for pile in self.piles:
            if pile.id == id:
                return pile
        raise no_such("pile", id, self.rules.decks)

    def _cards_in_force(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def _clock(self) -> int:
        """The number of the turn (or round) that keys the dice."""
        raise NotImplementedError

    @property
    def _partner(self) -> int | None:
        """The seat that the ability being played is used with."""
        return self._causes[-1].partner if self._causes else None

    def _seat_for(self, who: str) -> int:
        """The partner's seat if an effect names the partner, and otherwise the active one."""
        seat = self._partner if who == "partner" else self.active
        assert seat is not None  # A rules file cannot name a partner without a `with`.
        return seat

    def _is_related(self, relation: str, seat: int) -> bool:
        """Whether another player stands to the active one as a `with` demands."""
        raise NotImplementedError

    def _located(self, key: str, value: object) -> object:
        """What a value in a sentence means in this position, where that says more."""
        return value

    def _seat_of(self, player: str) -> int:
        return [other.id for other in self.players].index(player)


class State(Table):
    """A position of either game: an immutable value, and enough to resume from."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        """Hypothesis and IPython would otherwise print every field, the seed included."""
        printer.text(repr(self))

    def __rich_repr__(self) -> Iterator[tuple[str, object]]:
        """So would Rich."""
        names = (one.name for one in attrs.fields(type(self)) if not one.name.startswith("_"))
        return ((name, getattr(self, name)) for name in names if name != "rules")


S = TypeVar("S", bound=State)
Ts = TypeVarTuple("Ts")


class Draft(Table):
    """A private copy of a state that the rules may change."""

    __slots__ = ()

    def emit(self, kind: Callable[[*Ts], Event], *fields: *Ts) -> None:
        """Report an event. It is built only if somebody is listening."""
        if self._log is not None:
            event = kind(*fields)
            if self._causes:
                event = attrs.evolve(event, cause=self._causes[-1].id)
            self._log.append(event)

    def update_abilities(self) -> None:
        """Call this whenever a card comes into force or leaves it."""
        self._in_force = self.rules._in_force(self._cards_in_force())

    def make_active(self, seat: int) -> None:
        """Which cards are in force may depend on who plays."""
        self.active = seat
        self.update_abilities()

    def end(self, clause: str, *, won: bool) -> None:
        self.outcome = Outcome(won, clause)
        self.emit(GameEnded, clause, won)

    def abandon(self) -> None:
        """Drop whatever is half resolved."""
        self._tasks = self._causes = self._amounts = ()
        self.pending = None

    def put_pile(self, new: Pile) -> None:
        piles = [*self.piles]
        piles[self.rules._pile_order[new.id]] = new
        self.piles = tuple(piles)

    def discard(self, pile: str, *cards: str) -> None:
        old = self.pile(pile)
        self.put_pile(new_pile(pile, old.size, old.discards + cards, old._bag, old._drawn))

    def forget_uses(self, per: Period) -> None:
        if self._uses:
            self._uses = tuple(use for use in self._uses if use.per is not per)
        if self._tallies:
            self._tallies = tuple(tally for tally in self._tallies if tally.per is not per)

    def set_count(self, name: str, count: int, counter: Counter) -> None:
        seat = self.active if counter.per is Period.PLAYER else None
        tallies = [tally for tally in self._tallies if (tally.name, tally.seat) != (name, seat)]
        tallies += [Tally(name, count, counter.per, seat)] * (count != counter.start)
        self._tallies = tuple(sorted(tallies, key=lambda tally: (tally.name, tally.seat)))


def unplayed(rules: Ruleset, sizes: Mapping[str, int]) -> dict[str, Any]:
    """The shared fields before setup. Piles are whole unless `sizes` deals fewer."""
    piles = tuple(
        new_pile(pile, sizes.get(pile, len(deck)), (), deck, 0)
        for pile, deck in rules.decks.items()
    )
    nothing_yet = {"outcome": None, "pending": None, "causes": (), "uses": (), "rolls": ()}
    return {
        "rules": rules,
        "piles": piles,
        "seed": None,
        "in_force": rules._in_force(()),
        **nothing_yet,
    }


def checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise SetupError(fault("a seed is a whole number or None, not {seed}", seed=quoted(seed)))
    return int(seed.__index__()) & MASK


T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less one `item`."""
    rest = [*items]
    rest.remove(item)
    return tuple(rest)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)
