"""The `if` of an ability, and the numbers that rules can read."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from attrs import field, frozen

from .._text.phrases import N_, Described, Phrase, Worded, fault, joined, say
from .fields import KEY, ONE_OR_MANY, Between, Id, Path, file_keys
from .frozen_map import FrozenMap

if TYPE_CHECKING:
    from .state import Table

SEEING = frozenset(("amount", "cause", "face"))
"""The tests of what set a trigger off."""
_RESULTS = {True: N_("the game is won"), False: N_("the game is lost")}


@frozen
class Range(Described):
    """Bounds on a number, both included. A file may give one number for both."""

    at_least: int | None = None
    at_most: int | None = None

    def __contains__(self, value: object) -> bool:
        return (
            isinstance(value, int)
            and (self.at_least is None or value >= self.at_least)
            and (self.at_most is None or value <= self.at_most)
        )

    def problems(self) -> list[Worded]:
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            return [fault("`at-least` is above `at-most`, so this can never hold")]
        return [fault("give `at-least`, `at-most` or both")] if self == Range() else []

    def phrase(self) -> Phrase:
        if self.at_most is None:
            return self._say(N_("at least {at_least}"))
        if self.at_least is None:
            return self._say(N_("at most {at_most}"))
        exact = self.at_least == self.at_most
        return self._say(N_("exactly {at_most}") if exact else N_("from {at_least} to {at_most}"))


@frozen(kw_only=True)
class Condition(Described):
    """The `if` of an ability. Each game adds its own tests, and all those given must hold."""

    tests: ClassVar[Mapping[object, str]]
    """How to say each test that is no number, by its key, or by its key and its value."""
    numbers: ClassVar[Mapping[str, Callable[[Any], int]]]
    """The numbers of a position, which `for-each` and `score` can read too."""
    _personal: ClassVar[frozenset[str]]
    """The tests and numbers that are about "you"."""
    _about_dice: ClassVar[frozenset[str]]
    """Those that a die can change by landing."""
    _advice: ClassVar[Worded] = fault(
        " (the vocabulary lists each game's tests; a counter is `counter.NAME`)"
    )

    cause: Annotated[tuple[Id, ...], ONE_OR_MANY, Between(1, 20)] | None = None
    """One of these set the trigger off."""
    amount: Range | None = None
    """How much or how many the trigger saw."""
    face: Id | None = None
    """The face of the die or token that the trigger saw."""
    counter: FrozenMap[Id, Range] | None = None
    more: FrozenMap[Id, Id] | None = None
    """Each of these numbers or counters is more than the other one named."""
    won: bool | None = None
    """The game is over, and won or lost."""
    any: tuple["Condition", ...] | None = None
    all: tuple["Condition", ...] | None = None
    not_: "Condition | None" = field(default=None, metadata={KEY: "not"})

    def holds(self, table: "Table") -> bool:
        """:clause:`bit.rule.condition`, :clause:`dtt.rule.condition`"""
        for test, wanted in self._wanted:  # noqa: SIM110 (a generator would be slower)
            if not self._passes(table, test, wanted):
                return False
        return True

    def _passes(self, table: "Table", test: str, wanted: Any) -> bool:
        if type(wanted) is Range:
            return number(table, test) in wanted
        if test in _SHARED:
            return _SHARED[test](table, wanted)
        return self._is(table, test, wanted)

    def _is(self, table: Any, test: str, wanted: Any) -> bool:
        """Whether one of the game's own tests passes."""
        raise NotImplementedError

    @cached_property
    def _wanted(self) -> list[tuple[str, Any]]:
        values = [(key, getattr(self, f.name)) for key, f in file_keys(type(self)).items()]
        return [(key, value) for key, value in values if value is not None]

    def _within(self, path: Path = ()) -> Iterator[tuple[Path, "Condition"]]:
        """Itself and every condition inside it, with their paths."""
        yield path, self
        for key, parts in (("any", self.any), ("all", self.all)):
            for n, part in enumerate(parts or ()):
                yield from part._within((*path, key, n))
        if self.not_:
            yield from self.not_._within((*path, "not"))

    def _reads(self, tests: frozenset[str]) -> bool:
        named = (name for _, part in self._within() for name in part._names())
        return not tests.isdisjoint(named)

    def _names(self) -> list[str]:
        """The keys of its own tests, and the numbers that it compares."""
        more = self.more or FrozenMap[str, str]()
        return [*(test for test, _ in self._wanted), *more, *more.values()]

    def problems(self) -> list[Worded]:
        empty = [
            fault("`{key}` is empty", key=key)
            for key, wanted in self._wanted
            if wanted == FrozenMap()
        ]
        return empty if self._wanted else [fault("the condition tests nothing")]

    def phrase(self) -> Phrase:
        parts = [part for test, wanted in self._wanted for part in self._words(test, wanted)]
        return say("{tests}", tests=tuple(parts))

    def _words(self, test: str, wanted: Any) -> list[object]:
        if isinstance(wanted, Range):
            return [say("{number} is {value}", number=test, value=wanted)]
        match test:
            case "counter":
                return [say("{number} is {value}", number=k, value=v) for k, v in wanted.items()]
            case "more":
                return [
                    say("{number} is more than {other}", number=k, other=say("{number}", number=v))
                    for k, v in wanted.items()
                ]
            case "cause":
                sources = [say("{source}", source=source) for source in wanted]
                return [say("it comes from {sources}", sources=joined(N_("{a} or {b}"), sources))]
            case "face":
                return [say("the face is {face}", face=wanted)]
            case "won":
                return [say(_RESULTS[wanted])]
            case "any":
                options = joined(N_("{a} or {b}"), [part._bracketed() for part in wanted])
                return [say("({words})", words=options) if self._wanted[1:] else options]
            case "all":
                return [part._bracketed() for part in wanted]
            case "not":
                return [say("it is not so that {when}", when=wanted._bracketed())]
        if isinstance(wanted, Mapping):
            return [say(self.tests[test], key=key, value=value) for key, value in wanted.items()]
        return [say(self.tests.get((test, wanted)) or self.tests[test], value=wanted)]

    def _bracketed(self) -> object:
        words = [part for test, wanted in self._wanted for part in self._words(test, wanted)]
        return say("({words})", words=self) if words[1:] or self.any else self


_SHARED: dict[str, Callable[["Table", Any], bool]] = {
    "cause": lambda table, some: any(cause in table._seen.causes for cause in some),
    "face": lambda table, face: table._seen.face == face,
    "counter": lambda table, some: all(table._count(name) in n for name, n in some.items()),
    "more": lambda table, some: all(number(table, a) > number(table, b) for a, b in some.items()),
    "won": lambda table, won: table.outcome is not None and table.outcome.won == won,
    "any": lambda table, some: any(part.holds(table) for part in some),
    "all": lambda table, some: all(part.holds(table) for part in some),
    "not": lambda table, part: not part.holds(table),
}


def number(table: "Table", name: str) -> int:
    """One of the game's numbers, the amount that a trigger saw, or else a counter."""
    if read := table.rules._condition.numbers.get(name):
        return read(table)
    return table._seen.amount if name == "amount" else table._count(name)
