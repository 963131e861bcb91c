"""The means to write a law once for a clause that both games have."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from .._engine.abilities import Ability
from .._engine.actions import Action
from .._engine.tasks import Effect, Either, Manual
from .book import Book, Law

SHARED = Book("")
"""Its clauses are named by how their ids end, and each of its laws takes a `Game` first."""


class Game(NamedTuple):
    """What the shared laws need to be told about one game."""

    actions: tuple[type, ...]
    """Every kind of action. A shared law on `Action` is on just these."""
    faces: Callable[[Any], Sequence[str]]
    """The sides of the die that a state awaits."""
    lasting: type
    """The kind of card whose bans and limits have a clause of their own."""
    abilities: Callable[[Any], Iterable[Ability]]
    """Every ability of a ruleset, in force or not."""
    used: Callable[[Any, Any], Ability | None]
    """The ability that an action would use, if any."""
    tags: Callable[[Any, Any], list[str]]
    """The words by which a ban or a limit may name an action in a state."""
    is_related: Callable[[Any, str, int], bool]
    """Whether a seat stands to the active one as a `with` demands."""
    has_work: Callable[[Any, Effect, int | None], bool]
    """Whether one of the game's own effects, with this partner, has something to work on."""
    endings: dict[type, str]
    """The tasks that end a period of limits."""
    payments: Callable[[Any], list[str]] = lambda action: []
    """The ways of paying that an action uses, each as often as it counts against a limit."""

    def is_possible(self, state: Any, effect: Effect, partner: int | None) -> bool:
        if isinstance(effect, Either):
            return any(self.is_possible(state, one, partner) for one in effect.either)
        return isinstance(effect, Manual) or self.has_work(state, effect, partner)

    def candidates(self, state: Any, ability: Ability) -> list[int | None]:
        """The seats that an ability's `with` admits, or just `None` if it has no `with`."""
        if ability.partner is None:
            return [None]
        others = (seat for seat in range(len(state.players)) if seat != state.active)
        return [seat for seat in others if self.is_related(state, ability.partner.player, seat)]

    def partners(self, state: Any, ability: Ability) -> list[int | None]:
        """Those of the candidates with whom each of its effects is possible."""
        return [
            seat
            for seat in self.candidates(state, ability)
            if all(self.is_possible(state, effect, seat) for effect in ability.do)
        ]


def adopt(book: Book, game: Game, *clauses: str) -> None:
    """Copy the shared laws of these clauses into one game's book."""

    def copies(laws: list[Law]) -> list[Law]:
        return [
            law._replace(
                clause=clause,
                check=partial(law.check, game),
                on=game.actions if law.on is Action else law.on,
            )
            for law in laws
            for clause in clauses
            if clause.endswith(f".{law.clause}")
        ]

    book.invariants += copies(SHARED.invariants)
    book.changes += copies(SHARED.changes)
    book.restrictions += copies(SHARED.restrictions)
