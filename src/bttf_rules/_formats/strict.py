"""Refusing what is wrong in a document: every mistake at once, each with its place."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Self, TypeVar, TypeVarTuple

from .._engine.fields import Path
from .._text.phrases import N_, Phrase, Worded, fault, quoted, say, slug, suggest

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
Entry = dict[str, Any]
"""A table of a file, which may hold anything until the converter has read it."""

Mistake = tuple[Path, Worded]

TABLE, TEXT, LIST = say("a table"), say("text in quotes"), say("a list")
NUMBER, NUMBERS = (
    say("a whole number"),
    say("a whole number or a table of `at-least` and `at-most`"),
)
_EXPECTED = N_("expected {noun}, not {value}")
_HINTING = 500_000
_hinting_left: ContextVar[int | None] = ContextVar("hinting_left", default=None)


class Invalid(Exception):
    """Mistakes in a document, each with its path from the value being read."""

    def __init__(self, problems: Worded | Iterable[Mistake], *path: str | int) -> None:
        found = [((), problems)] if isinstance(problems, str) else problems
        self.problems: list[Mistake] = [((*path, *at), text) for at, text in found]


def read_at(key: str | int, read: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """`read(*arguments)`, raising its mistakes under `key`."""
    try:
        return read(*arguments)
    except Invalid as error:
        raise Invalid(error.problems, key) from None


class Collector:
    """Reads the parts of a value, and raises all their mistakes as its `with` block ends."""

    def __enter__(self) -> Self:
        self.problems: list[Mistake] = []
        return self

    def __exit__(self, _: object, error: object, traceback: object) -> None:
        if self.problems and isinstance(error, Invalid | None):
            raise Invalid(self.problems + (error.problems if error else [])) from None

    def add(self, key: str | int, message: Worded) -> None:
        self.problems.append(((key,), message))

    def read(self, key: str | int, read: Callable[[*Ts], T], *arguments: *Ts) -> T | None:
        try:
            return read_at(key, read, *arguments)
        except Invalid as error:
            self.problems += error.problems
            return None


@contextmanager
def few_hints() -> Iterator[None]:
    """Ration `hint`, which is slow, so that thousands of mistakes are still reported at once."""
    token = _hinting_left.set(_HINTING)
    try:
        yield
    finally:
        _hinting_left.reset(token)


def hint(word: object, known: Collection[object], *, listing: bool = True) -> Worded:
    """The "did you mean" for a word, while the ration lasts."""
    if (left := _hinting_left.get()) is not None:
        if left <= 0:
            return fault("")
        _hinting_left.set(left - len(known) * (10 + len(quoted(word)) ** 2 // 20))
    meant = slug(word) or word if isinstance(word, str) and "." not in word else word
    return suggest(meant, known, listing=listing)


def expected(noun: Phrase, value: object) -> Worded:
    return fault(_EXPECTED, noun=noun, value=quoted(value))


def wanted_by(message: Worded) -> object:
    """The noun of a message from `expected`, unless something was added to it."""
    return dict(message.phrase.values)["noun"] if message.phrase.template == _EXPECTED else None


def expect(value: object, kind: type[T], noun: Phrase) -> T:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise Invalid(expected(noun, value))
    return value


def not_known(word: object, known: Collection[object]) -> Worded:
    return fault("{word} is not known here{hint}", word=quoted(word), hint=hint(word, known))


def unknown_key(key: str, known: Collection[object]) -> Worded:
    return fault("unknown key{hint}", hint=hint(key, known))


def expect_table(value: object) -> Entry:
    return expect(dict(value) if isinstance(value, Mapping) else value, dict, TABLE)
