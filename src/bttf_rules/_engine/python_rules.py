"""House rules that are written as Python functions."""

import inspect
import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, TypeVarTuple, overload

from attrs import frozen

from .._text.errors import ArgumentError, HouseRuleError, no_such
from .._text.phrases import Name, quoted, say, slug
from .abilities import BEFORE, HouseRule
from .decisions import Answers, AnyDecision, Decision
from .events import Event, GameEnded
from .pickling import Reduced, own_modules, pickled, without_its_cache
from .python_calls import Function, answer_of, name_of, told
from .ruleset import Ruleset
from .tasks import Effect, Seen

if TYPE_CHECKING:
    from .state import Table

S = TypeVar("S")
A = TypeVar("A")
E = TypeVar("E", bound=Effect)
V = TypeVar("V", bound=Event)
F = TypeVar("F")
Ts = TypeVarTuple("Ts")
Functions = tuple[Function, ...]
Reaction = Callable[["Table", object], tuple[Effect, ...]]
Named = dict[str, Function]
"""Functions by name, so that one which is defined again takes the place of the old one."""
Decorator = Callable[[F], F]


@frozen(eq=False)
class Code:
    """A Python rule's functions, as they were when it was loaded.

    :clause:`bit.rule.python`, :clause:`dtt.rule.python`
    """

    rule: str
    answers: type[Answers]
    """Its game's, which holds that game's decisions."""
    _deciding: Mapping[str, Functions]
    _at: Mapping[str, Functions]
    _after: Mapping[type[Event], Functions]

    # These three give the functions out under guard, so that no caller can skip the checks.

    @cached_property
    def decisions(self) -> Mapping[str, Callable[..., Any]]:
        return {name: partial(self._answer, name) for name in self._deciding}

    @cached_property
    def moments(self) -> Mapping[str, Reaction]:
        pairs = self._at.items()
        return {at: partial(self._effects, some, at.startswith(BEFORE)) for at, some in pairs}

    @cached_property
    def events(self) -> Sequence[tuple[type[Event], Reaction]]:
        return [(kind, partial(self._effects, some, False)) for kind, some in self._after.items()]

    def decide(
        self, decision: Decision[Any, A, *Ts], table: "Table", subject: tuple[*Ts], so_far: A
    ) -> A:
        answer: A = self._answer(decision.name, table, *subject, so_far)
        return answer

    def at(self, moment: str, table: "Table", seen: Seen) -> tuple[Effect, ...]:
        return self.moments[moment](table, seen)

    def after(self, event: Event, table: "Table") -> tuple[Effect, ...]:
        due = [react for kind, react in self.events if isinstance(event, kind)]
        return tuple([effect for react in due for effect in react(table, event)])

    def _answer(self, name: str, table: "Table", *arguments: Any) -> Any:
        decision, subject, so_far = self.answers.decisions[name], arguments[:-1], arguments[-1]

        def checked(answer: object) -> object:
            return decision._checked(answer, table, *subject, so_far)

        asked = (name, subject)
        for one in self._deciding[name]:
            so_far = answer_of(self.rule, one, checked, table, *subject, so_far, question=asked)
        return so_far

    def _effects(
        self, functions: Functions, is_before: bool, table: "Table", what: object
    ) -> tuple[Effect, ...]:
        def checked(effects: object) -> tuple[Effect, ...]:
            return type(table.rules)._vetted(table.rules, effects, is_before)

        lists = [answer_of(self.rule, one, checked, table, what) for one in functions]
        return tuple([effect for effects in lists for effect in effects])

    def words(self) -> Iterator[object]:
        for name in self.decisions:
            question = say(self.answers.decisions[name]._question)
            yield say("Python decides {question}", question=question)
        for moment in self.moments:
            yield say("{moment}, Python says what happens", moment=moment)
        if self.events:
            names = tuple(Name(kind.__name__) for kind in self._after)
            yield say("after {events}, Python says what happens", events=names)

    def __deepcopy__(self, memo: object) -> "Code":
        return self

    def __reduce__(self) -> Reduced:
        """`pickle` alone cannot hold a lambda, or a function of a notebook."""
        for modules in (own_modules(), {}):  # What cannot be copied may still be imported.
            try:
                return pickle.loads, (pickled(self, modules, self._reduced),)
            except Exception as error:  # Pickling runs the objects' own code.
                reason = f"it cannot be pickled, or sent to a worker ({told(error)})"
        cure = "its functions may use only plain values and other functions"
        raise HouseRuleError(self.rule, f"{reason}; {cure}")

    def _reduced(self, part: object) -> Reduced | None:
        """A function may name its own ruleset, or a decision, which must stay the game's own."""
        if isinstance(part, Code):
            return object.__new__, (Code,), part.__getstate__()
        if isinstance(part, Decision) and self.answers.decisions.get(part.name) is part:
            return _decision, (self.answers, part.name)
        return without_its_cache(part)


def _decision(answers: type[Answers], name: str) -> AnyDecision:
    return answers.decisions[name]


class Rule(Generic[S, E]):
    """A house rule in Python. Give it functions with its decorators, then pass it to `load_rules`.

    A function gets a frozen, seedless state, and may depend only on its arguments. A save holds
    the rule's id and `version` and no code, so raise `version` whenever the rule plays otherwise.
    """

    id: str
    version: int
    _ruleset: ClassVar[type[Ruleset]]
    _entry: ClassVar[type[HouseRule]]
    _events: ClassVar[tuple[type[Event], ...]]

    def __init__(
        self, id: str, *, version: int, name: str = "", text: str = "", changes: Iterable[str] = ()
    ) -> None:
        if not isinstance(id, str) or not slug(id):
            raise ArgumentError(f"a rule's id is a word, not {quoted(id)}")
        if type(version) is not int or version < 0:
            raise ArgumentError(f"a rule's version is a whole number from 0, not {quoted(version)}")
        if not isinstance(changes, Iterable):
            raise ArgumentError(f"`changes` lists the ids of clauses, not {quoted(changes)}")
        self.id, self.version = slug(id), version
        self._words: dict[str, Any] = {"name": name, "text": text}
        self._words["changes"] = (changes,) if isinstance(changes, str) else tuple(changes)
        self._decisions: dict[str, Named] = {}
        self._moments: dict[str, Named] = {}
        self._listeners: dict[type[Event], Named] = {}

    def decides(self, decision: Decision[S, A, *Ts]) -> Decorator[Callable[[S, *Ts, A], A]]:
        """Answer one of the game's `decisions`. The function gets the answer so far last."""
        known = self._ruleset._answers.decisions
        if not isinstance(decision, Decision) or known.get(decision.name) is not decision:
            names = ", ".join(name.replace("-", "_") for name in known)
            wanted = f"one of the game's `decisions` ({names})"
            raise ArgumentError(f"{self!r} decides {wanted}, not {quoted(decision)}")
        arguments = len(inspect.signature(decision._printed).parameters) + 1
        return self._keeping(self._decisions, decision.name, arguments)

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

    def _keeping(self, table: dict[Any, Named], key: object, arguments: int) -> Decorator[Any]:
        def keep(function: Function) -> Function:
            try:
                inspect.signature(function).bind(*range(arguments))
            except (TypeError, ValueError):
                wanted = f"a function of {arguments} arguments for {getattr(key, '__name__', key)}"
                given = getattr(function, "__name__", None) or quoted(function)
                raise ArgumentError(f"{self!r} needs {wanted}, but was given {given}") from None
            named, name = table.setdefault(key, {}), name_of(function)
            named[f"{name} {len(named)}" if "<lambda>" in name else name] = function
            return function

        return keep

    def _house_rule(self) -> HouseRule:
        """The rule as it stands now. Functions that are added later leave this one alone."""
        if not (self._decisions or self._moments or self._listeners):
            raise ArgumentError(f"{self!r} does nothing: give it a function with `decides` or `on`")
        code = Code(
            self.id,
            self._ruleset._answers,
            {name: tuple(some.values()) for name, some in self._decisions.items()},
            {name: tuple(some.values()) for name, some in self._moments.items()},
            {kind: tuple(some.values()) for kind, some in self._listeners.items()},
        )
        return self._entry(id=self.id, python_version=self.version, functions=code, **self._words)

    def __repr__(self) -> str:
        return f"Rule({self.id!r}, version={self.version})"
