"""What the shared laws are told about a game, and how its book takes them in."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from attrs import frozen

from .._engine.abilities import Ability
from .._engine.actions import Action, EndTurn
from .._engine.components import Sourced
from .._engine.state import S, State
from .._engine.tasks import Effect, Either, Manual
from .book import Book, Law

SHARED = Book[State]("")
"""The laws of the clauses that every game has, each named by how its id ends."""


class GameFacts(NamedTuple, Generic[S]):
    """One game's own reading of what the shared laws speak of."""

    actions: tuple[type, ...]
    """Every kind of action. A shared law on `Action` is on just these."""
    faces: Callable[[S], Sequence[str]]
    """The sides of the die that a state awaits."""
    settings: Callable[[S], Sourced]
    """The numbers that the engine says are in force."""
    lasting: type
    """The kind of card whose bans and limits have a clause of their own."""
    cards: Callable[[S], Iterable[Ability]]
    """Every card that has an ability, in force or not."""
    cards_in_force: Callable[[S], Iterable[Ability]]
    is_true: Callable[[S, str, object], bool]
    """Whether one test of a condition, by its name, finds what it wants."""
    used: Callable[[S, Action[S] | None], Ability | None]
    """The ability that an action would use, if any."""
    tags: Callable[[S, Action[S]], list[str]]
    """The words by which a ban or a limit may name an action in a state."""
    is_related: Callable[[S, str, int], bool]
    """Whether a seat stands to the active one as a `with` demands."""
    has_work: Callable[[S, Effect, int | None], bool]
    """Whether one of the game's own effects, with this partner, has something to work on."""
    endings: dict[type, str]
    """The tasks that end a period of limits."""
    payments: Callable[[Action[S] | None], list[str]] = lambda action: []
    """The ways of paying that an action uses, each as often as it counts against a limit."""

    def is_possible(self, state: S, effect: Effect, partner: int | None) -> bool:
        if isinstance(effect, Either):
            return any(self.is_possible(state, one, partner) for one in effect.either)
        return isinstance(effect, Manual) or self.has_work(state, effect, partner)

    def candidates(self, state: S, ability: Ability) -> list[int | None]:
        """The seats that an ability's `with` admits, or just `None` if it has no `with`."""
        if ability.partner is None:
            return [None]
        others = (seat for seat in range(len(state.players)) if seat != state.active)
        return [seat for seat in others if self.is_related(state, ability.partner.player, seat)]

    def partners(self, state: S, ability: Ability) -> list[int | None]:
        """Those of the candidates with whom each of its effects is possible."""
        return [
            seat
            for seat in self.candidates(state, ability)
            if all(self.is_possible(state, effect, seat) for effect in ability.do)
        ]


_FACTS: dict[type[State], GameFacts[Any]] = {}


def facts_of(state: S) -> GameFacts[S]:
    return _FACTS[type(state)]


@frozen
class Sing(Action[S]):
    """An action that no game has."""

    notation = "sing"


@frozen
class OtherEndTurn(EndTurn[S]):
    """Another game's action that is written just like one of this game's."""


def register(book: Book[S], state: type[S], facts: GameFacts[S]) -> None:
    """Tell the shared laws about a game, and adopt those whose clauses every game names alike."""
    _FACTS[state] = facts
    book.probe((Sing, OtherEndTurn))(lambda _: [Sing(), OtherEndTurn()])
    adopt(book, facts, *(book.prefix + clause for clause in SHARED.cases() if "." in clause))


def adopt(book: Book[S], facts: GameFacts[S], *clauses: str) -> None:
    """Copy the shared laws of these clauses into one game's book."""

    def copies(laws: list[Law]) -> list[Law]:
        return [
            law._replace(clause=clause, on=facts.actions if law.on is Action else law.on)
            for law in laws
            for clause in clauses
            if clause.endswith(f".{law.clause}")
        ]

    book.invariants += copies(SHARED.invariants)
    book.changes += copies(SHARED.changes)
    book.restrictions += copies(SHARED.restrictions)
