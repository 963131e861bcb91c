"""House rules that are written as Python functions."""

import inspect
import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, TypeVarTuple, overload

from attrs import frozen

from .._text.errors import ArgumentError, HouseRuleError, no_such
from .._text.phrases import Name, quoted, say, slug
from .abilities import BEFORE, HouseRule
from .decisions import AnyDecision, Decision, Unfit
from .events import Event, GameEnded
from .tasks import Effect, Seen

if TYPE_CHECKING:
    from .ruleset import Ruleset
    from .state import Table

S = TypeVar("S")
A = TypeVar("A")
E = TypeVar("E", bound=Effect)
V = TypeVar("V", bound=Event)
F = TypeVar("F")
Ts = TypeVarTuple("Ts")
Function = Callable[..., object]
Decorator = Callable[[F], F]


@frozen(eq=False)
class Code:
    """A Python rule's functions, as they were when it was loaded.

    :clause:`bit.rule.python`, :clause:`dtt.rule.python`
    """

    rule: str
    decisions: Mapping[str, Function]
    questions: tuple[str, ...]
    """What those decisions settle, in words."""
    moments: Mapping[str, Function]
    events: tuple[tuple[type[Event], Function], ...]

    def decide(
        self, decision: Decision[Any, A, *Ts], table: "Table", subject: tuple[*Ts], printed: A
    ) -> A:
        def checked(answer: object) -> A:
            return decision._checked(answer, table, *subject, printed)

        return self._call(self.decisions[decision.name], checked, table, *subject, printed)

    def at(self, moment: str, table: "Table", seen: Seen) -> tuple[Effect, ...]:
        return self._effects(self.moments[moment], table, seen, moment.startswith(BEFORE))

    def after(self, event: Event, table: "Table") -> tuple[Effect, ...]:
        functions = [function for kind, function in self.events if isinstance(event, kind)]
        return tuple([e for one in functions for e in self._effects(one, table, event, False)])

    def _effects(
        self, function: Function, table: "Table", what: object, is_before: bool
    ) -> tuple[Effect, ...]:
        def checked(effects: object) -> tuple[Effect, ...]:
            return type(table.rules)._vetted(table.rules, effects, is_before)

        return self._call(function, checked, table, what)

    def _call(
        self, function: Function, checked: Callable[[object], A], table: "Table", *more: object
    ) -> A:
        """It is called twice, since a game can be replayed only if its rules are pure."""
        name, answers = getattr(function, "__name__", "its function"), []
        for _ in range(2):
            try:
                answer = function(table._machine.unseeded(table), *more)
            except HouseRuleError:
                raise
            except Exception as error:
                raise HouseRuleError(self.rule, f"{name} raised {quoted(error)}") from error
            try:
                answers.append(checked(answer))
            except Unfit as error:
                reason = f"{name} returned {quoted(answer)}: {error}"
                raise HouseRuleError(self.rule, reason) from None
        if answers[0] != answers[1]:
            both = " and then ".join(map(quoted, answers))
            cure = "it may depend only on its arguments"
            raise HouseRuleError(self.rule, f"{name} is not pure: it returned {both}; {cure}")
        return answers[0]

    def words(self) -> Iterator[object]:
        for question in self.questions:
            yield say("Python decides {question}", question=say(question))
        for moment in self.moments:
            yield say("{moment}, Python says what happens", moment=moment)
        if self.events:
            names = tuple(dict.fromkeys(Name(kind.__name__) for kind, _ in self.events))
            yield say("after {events}, Python says what happens", events=names)

    def __reduce__(self) -> tuple[object, ...]:
        import cloudpickle  # `pickle` cannot hold a lambda, or a function of a notebook.

        parts = (self.rule, self.decisions, self.questions, self.moments, self.events)
        return _unpickled, (cloudpickle.dumps(parts),)


def _unpickled(data: bytes) -> Code:
    return Code(*pickle.loads(data))


class Rule(Generic[S, E]):
    """A house rule in Python. Give it functions with its decorators, then pass it to `load_rules`.

    A function gets a frozen, seedless state, and may depend only on its arguments. A save holds
    the rule's id and `version` and no code, so raise `version` whenever the rule plays otherwise.
    """

    _ruleset: ClassVar[type["Ruleset"]]
    _entry: ClassVar[type[HouseRule]]
    _events: ClassVar[tuple[type[Event], ...]]

    def __init__(
        self, id: str, *, version: int, name: str = "", text: str = "", changes: Iterable[str] = ()
    ) -> None:
        if not isinstance(id, str) or not slug(id):
            raise ArgumentError(f"a rule's id is a word, not {quoted(id)}")
        if type(version) is not int or version < 0:
            raise ArgumentError(f"a rule's version is a whole number from 0, not {quoted(version)}")
        self.id, self.version = slug(id), version
        self._words: dict[str, Any] = {"name": name, "text": text}
        self._words["changes"] = (changes,) if isinstance(changes, str) else tuple(changes)
        self._decisions: dict[AnyDecision, Function] = {}
        self._moments: dict[str, Function] = {}
        self._listeners: dict[type[Event], Function] = {}

    def decides(self, decision: Decision[S, A, *Ts]) -> Decorator[Callable[[S, *Ts, A], A]]:
        """Answer one of the game's `decisions`, in place of any earlier function for it."""
        known = self._ruleset._answers.decisions
        if not isinstance(decision, Decision) or known.get(decision.name) is not decision:
            names = ", ".join(name.replace("-", "_") for name in known)
            wanted = f"one of the game's `decisions` ({names})"
            raise ArgumentError(f"{self!r} decides {wanted}, not {quoted(decision)}")
        arguments = len(inspect.signature(decision._printed).parameters) + 1
        return self._keeping(self._decisions, decision, arguments)

    @overload
    def on(self, what: type[V]) -> Decorator[Callable[[S, V], Sequence[E] | None]]: ...
    @overload
    def on(self, what: str) -> Decorator[Callable[[S, Seen], Sequence[E] | None]]: ...
    def on(self, what: type[Event] | str) -> Decorator[Any]:
        """Return effects after each event of this class, or at a moment that `on` can name."""
        if isinstance(what, str):
            return self._keeping(self._moments, self._moment(what, ""), 2)
        if what is GameEnded:
            raise ArgumentError("nothing happens once a game is over; decide its `outcome` instead")
        if what is not Event and what not in self._events:
            wanted = "one of the game's `events`, or the name of a moment"
            raise ArgumentError(f"{self!r} can be `on` {wanted}, not {quoted(what)}")
        return self._keeping(self._listeners, what, 2)

    def before(self, what: str) -> Decorator[Callable[[S, Seen], Sequence[E] | None]]:
        """Return effects, such as `Cancel`, when something that `before` can name is coming."""
        return self._keeping(self._moments, self._moment(what, BEFORE), 2)

    def _moment(self, name: str, prefix: str) -> str:
        every = self._ruleset._moments
        known = [
            one.removeprefix(BEFORE) for one in every if one.startswith(BEFORE) == bool(prefix)
        ]
        if not isinstance(name, str) or slug(name) not in known:
            raise no_such("moment", name, known)
        return prefix + slug(name)

    def _keeping(self, table: dict[Any, Function], key: object, arguments: int) -> Decorator[Any]:
        def keep(function: Function) -> Function:
            try:
                inspect.signature(function).bind(*range(arguments))
            except (TypeError, ValueError):
                wanted = f"a function of {arguments} arguments for {quoted(key)}"
                raise ArgumentError(f"{self!r} needs {wanted}, not {quoted(function)}") from None
            table[key] = function
            return function

        return keep

    def _house_rule(self) -> HouseRule:
        """The rule as it stands now. Functions that are added later leave this one alone."""
        if not (self._decisions or self._moments or self._listeners):
            raise ArgumentError(f"{self!r} does nothing: give it a function with `decides` or `on`")
        code = Code(
            self.id,
            {decision.name: function for decision, function in self._decisions.items()},
            tuple(decision._question for decision in self._decisions),
            dict(self._moments),
            tuple(self._listeners.items()),
        )
        return self._entry(id=self.id, python_version=self.version, functions=code, **self._words)

    def __repr__(self) -> str:
        return f"Rule({self.id!r}, version={self.version})"
