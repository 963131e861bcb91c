"""The four kinds of law, and the book that holds one game's.

Every law names its cases, and says which of them it has just seen. A law that says nothing
did not apply.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from .._engine.actions import Action
from .._engine.state import S
from .step import Cases, Step

Keywords = dict[str, Any]
"""The arguments of `new_game` or `arrange`, or the keys of a table in a rules file."""
Names = tuple[str, ...]
Kinds = type | tuple[type, ...]
F = TypeVar("F", bound=Callable[..., object])
Decorator = Callable[[F], F]
Probe = Callable[[S], Iterable[Action[S]]]
Restriction = Callable[[S, Any], str | None]
"""Its action is of a class that it names in `on`."""


class Law(NamedTuple):
    clause: str
    check: Callable[..., Any]
    cases: Names
    on: Kinds = ()
    refusing: Names = ()
    """Those of a restriction's cases in which it forbids the action."""


class Book(Generic[S]):
    """One game's laws. A clause may have several."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.setups: list[Law] = []
        self.invariants: list[Law] = []
        self.changes: list[Law] = []
        self.restrictions: list[Law] = []
        self.probes: list[tuple[Kinds, Probe[S]]] = []

    def setup(self, clause: str, *cases: str) -> Decorator[Callable[[S, Keywords], Cases]]:
        """`law(state, arguments)` sees a seedless game fresh from `new_game(**arguments)`."""
        return _adding(self.setups, clause, cases)

    def invariant(self, clause: str, *cases: str) -> Decorator[Callable[[S], Cases]]:
        """`law(state)` sees every state that a user could hold."""
        return _adding(self.invariants, clause, cases)

    def change(self, clause: str, *cases: str, on: Kinds) -> Decorator[Callable[[Step[S]], Cases]]:
        """`law(step)` sees each `Step` whose task or action is one of `on`.

        It states what changes and what follows. Whatever no law states must stay as it was.
        """
        return _adding(self.changes, clause, cases, on)

    def restriction(
        self, clause: str, *, on: Kinds, refuses: Iterable[str] = (), allows: Iterable[str] = ()
    ) -> Decorator[Restriction[S]]:
        """`law(state, action)` returns a case or `None`, for legal and illegal actions alike.

        An action must be refused exactly when some law returns one of its `refuses`, and the
        refusal must cite the clause of such a law. One of `allows` counts as seen only when
        the action is accepted.
        """
        cases = (*(refusing := tuple(refuses)), *allows)
        return _adding(self.restrictions, clause, cases, on, refusing)

    def probe(self, on: Kinds) -> Callable[[Probe[S]], None]:
        """`probe(state)` gives actions to try: all that might be legal, and some near misses."""
        return lambda probe: self.probes.append((on, probe))

    def cases(self) -> dict[str, list[str]]:
        """The cases of each clause that has a law."""
        found: dict[str, list[str]] = {}
        for law in (*self.setups, *self.invariants, *self.changes, *self.restrictions):
            known = found.setdefault(law.clause, [])
            known += [case for case in law.cases if case not in known]
        return found


def _adding(
    laws: list[Law], clause: str, cases: Names, on: Kinds = (), refusing: Names = ()
) -> Decorator[F]:
    def add(check: F) -> F:
        laws.append(Law(clause, check, cases, on, refusing))
        return check

    return add
