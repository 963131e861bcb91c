"""The questions that a rulebook settles, and that a card or house rule may settle otherwise."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, TypeVarTuple

from attrs import frozen

from .._text.errors import ArgumentError
from .._text.phrases import Worded, fault, quoted, slug, suggest
from .fields import file_keys

if TYPE_CHECKING:
    from .state import Table

S = TypeVar("S")
A = TypeVar("A")
T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Decision(Generic[S, A, *Ts]):
    """Something that the rulebook decides. Call it with a state for the answer under its rules.

    Some decisions also take what they are about, such as a die. A Python rule's function gets
    the same arguments, then the answer so far, and returns the answer.
    """

    name: str
    """Its key under `decide` in a rules file."""
    clause: str
    """The clause that gives the printed answer."""

    def __init__(
        self,
        name: str,
        clauses: tuple[str, ...],
        question: str,
        *,
        printed: Callable[[Any, *Ts], A],
        named: Callable[[Any, Any, *Ts, A], A],
        checked: Callable[[Any, Any, *Ts, A], A],
        words: Callable[[Any], Iterable[object]],
    ) -> None:
        """`named` turns a file's value into an answer, and `words` into phrases. `checked` takes
        what Python returned, and raises `Unfit` for an illegal answer. Both are given that, the
        table, the subject and the answer so far.
        """
        self.name, self.clause, self._clauses = name, clauses[0], clauses
        self._question, self._printed = question, printed
        self._named, self._checked, self._words = named, checked, words

    def printed(self, state: "S | Table", *subject: *Ts) -> A:
        """The rulebook's answer."""
        return self._printed(self._table(state), *subject)

    def __call__(self, state: "S | Table", *subject: *Ts) -> A:
        table = self._table(state)
        return self._overruled(table, subject, self._printed(table, *subject))

    def _is_fixed(self, table: "Table") -> bool:
        """Whether the rules in force give one named answer everywhere, and nobody notes it."""
        for ability in table._in_force.deciders.get(self.name, ()):
            if ability.when or ability._code:
                return False
        return _noted.get() is None

    def _table(self, state: object) -> "Table":
        answers = getattr(getattr(state, "rules", None), "_answers", None)
        if answers is None or answers.decisions.get(self.name) is not self:
            raise ArgumentError(f"expected a state of the game of {self!r}, not {quoted(state)}")
        return state  # type: ignore[return-value]

    def _overruled(self, table: "Table", subject: tuple[*Ts], answer: A) -> A:
        """Each rule in force may change the answer, in turn.

        :clause:`bit.rule.decision`, :clause:`dtt.rule.decision`
        """
        for ability in table._in_force.deciders.get(self.name, ()):
            so_far = answer
            if (code := ability._code) and self.name in code.decisions:
                answer = code.decide(self, table, subject, answer)
            elif ability.decide and (ability.when is None or ability.when.holds(table)):
                answer = self._named(ability.decide._given()[self.name], table, *subject, answer)
            if answer != so_far and (noted := _noted.get()) is not None:
                noted.add((ability.id, self))
        return answer

    def __repr__(self) -> str:
        return f"<decision {self.name} [{self.clause}]>"


AnyDecision = Decision[Any, Any, *tuple[Any, ...]]
_noted: ContextVar[set[tuple[str, AnyDecision]] | None] = ContextVar("noted", default=None)


@contextmanager
def overrulings() -> Iterator[set[tuple[str, AnyDecision]]]:
    """Collects each card or rule that changes an answer meanwhile, with the decision."""
    token = _noted.set(noted := set[tuple[str, AnyDecision]]())
    try:
        yield noted
    finally:
        _noted.reset(token)


@frozen(kw_only=True)
class Answers:
    """The `decide` of an ability: named answers, by decision. Each game has its own."""

    decisions: ClassVar[Mapping[str, AnyDecision]]
    _between_steps: ClassVar[tuple[str, ...]] = ("outcome", "draw")
    """Those that no rule of the game asks, but the review of each step."""
    _pricing: ClassVar[Mapping[str, Iterable[str]]] = {}
    """Those that bear on whether an action can be paid for, with the actions that they can name."""

    def _given(self) -> dict[str, Any]:
        return self._values

    @cached_property
    def _values(self) -> dict[str, Any]:
        values = {key: getattr(self, field.name) for key, field in file_keys(type(self)).items()}
        return {key: value for key, value in values.items() if value is not None}

    def _words(self) -> Iterator[object]:
        for key, value in self._given().items():
            yield from self.decisions[key]._words(value)

    def problems(self) -> list[Worded]:
        given = self._given()
        empty = [key for key, value in given.items() if isinstance(value, Mapping) and not value]
        return (
            [fault("`{key}` is empty", key=key) for key in empty]
            if given
            else [fault("nothing is decided")]
        )


class Unfit(Exception):
    """A Python rule's answer is not one that the rules can use."""


def one_of(answer: object, known: Iterable[T]) -> T:
    known = list(known)
    wanted = slug(answer) if isinstance(answer, str) else answer
    if isinstance(wanted, bool) or wanted not in known:
        raise Unfit(f"{quoted(answer)} is not possible here{suggest(wanted, known)}")
    return known[known.index(wanted)]


def some_of(answer: object, known: Iterable[T], most: int = 100) -> tuple[T, ...]:
    if not isinstance(answer, list | tuple | set | frozenset):
        raise Unfit("expected a tuple, even of one entry or none")
    if len(answer) > most:
        raise Unfit(f"expected a tuple of at most {most} entries")
    known = list(known)
    found = [one_of(one, known) for one in answer]
    return tuple(sorted(found, key=known.index) if isinstance(answer, set | frozenset) else found)


def yes_or_no(answer: object) -> bool:
    if not isinstance(answer, bool):
        raise Unfit("expected True or False")
    return answer
