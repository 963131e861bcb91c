"""The four kinds of law, and the book that holds one game's.

Every law names its cases, and says which of them it has just seen. A law that says nothing
did not apply.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from .._engine.actions import Action

Arguments = Mapping[str, Any]
"""Those of `new_game`, but for the rules and the seed."""
Cases = Iterator[str]
F = TypeVar("F", bound=Callable[..., Any])
Kinds = type | tuple[type, ...]


class Law(NamedTuple):
    clause: str
    check: Callable[..., Any]
    cases: tuple[str, ...]
    on: Kinds = ()
    refusing: tuple[str, ...] = ()
    """Those of a restriction's cases in which it forbids the action."""


class Book:
    """One game's laws. A clause may have several."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.setups: list[Law] = []
        self.invariants: list[Law] = []
        self.changes: list[Law] = []
        self.restrictions: list[Law] = []
        self.probes: list[tuple[Kinds, Callable[[Any], Iterable[Action[Any]]]]] = []

    def setup(self, clause: str, *cases: str) -> Callable[[F], F]:
        """`law(state, arguments)` sees a seedless game fresh from `new_game(**arguments)`."""
        return _adding(self.setups, clause, cases)

    def invariant(self, clause: str, *cases: str) -> Callable[[F], F]:
        """`law(state)` sees every state that a user could hold."""
        return _adding(self.invariants, clause, cases)

    def change(self, clause: str, *cases: str, on: Kinds) -> Callable[[F], F]:
        """`law(step)` sees each `Step` whose task or action is one of `on`.

        It states what changes and what follows. Whatever no law states must stay as it was.
        """
        return _adding(self.changes, clause, cases, on)

    def restriction(
        self, clause: str, *, on: Kinds, refuses: Iterable[str] = (), allows: Iterable[str] = ()
    ) -> Callable[[F], F]:
        """`law(state, action)` returns a case or `None`, for legal and illegal actions alike.

        An action must be refused exactly when some law returns one of its `refuses`, and the
        refusal must cite the clause of such a law. One of `allows` counts as seen only when
        the action is accepted.
        """
        refusing = tuple(refuses)
        return _adding(self.restrictions, clause, (*refusing, *allows), on, refusing)

    def probe(self, on: Kinds) -> Callable[[F], F]:
        """`probe(state)` gives actions to try: all that might be legal, and some near misses."""

        def add(probe: F) -> F:
            self.probes.append((on, probe))
            return probe

        return add

    def laws(self) -> list[Law]:
        return [*self.setups, *self.invariants, *self.changes, *self.restrictions]

    def cases(self) -> dict[str, list[str]]:
        """The cases of each clause that has a law."""
        found: dict[str, list[str]] = {}
        for law in self.laws():
            known = found.setdefault(law.clause, [])
            known += [case for case in law.cases if case not in known]
        return found


def _adding(
    laws: list[Law],
    clause: str,
    cases: tuple[str, ...],
    on: Kinds = (),
    refusing: tuple[str, ...] = (),
) -> Callable[[F], F]:
    def add(check: F) -> F:
        laws.append(Law(clause, check, cases, on, refusing))
        return check

    return add
