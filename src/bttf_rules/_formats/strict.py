"""Refusing what is wrong in a document: every mistake at once, each with its place."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Self, TypeVar, TypeVarTuple

from .._engine.fields import Path
from .._text.phrases import quoted, slug, suggest

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
Entry = dict[str, Any]
"""A table of a file, which may hold anything until the converter has read it."""

_HINTING = 500_000
_hinting_left: ContextVar[int | None] = ContextVar("hinting_left", default=None)


class Invalid(Exception):
    """Mistakes in a document, each with its path from the value being read."""

    def __init__(self, problems: str | Iterable[tuple[Path, str]], *path: str | int) -> None:
        found = [((), problems)] if isinstance(problems, str) else problems
        self.problems: list[tuple[Path, str]] = [((*path, *at), text) for at, text in found]


def read_at(key: str | int, read: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """`read(*arguments)`, raising its mistakes under `key`."""
    try:
        return read(*arguments)
    except Invalid as error:
        raise Invalid(error.problems, key) from None


class Collector:
    """Reads the parts of a value, and raises all their mistakes as its `with` block ends."""

    def __enter__(self) -> Self:
        self.problems: list[tuple[Path, str]] = []
        return self

    def __exit__(self, _: object, error: object, traceback: object) -> None:
        if self.problems and isinstance(error, Invalid | None):
            raise Invalid(self.problems + (error.problems if error else [])) from None

    def add(self, key: str | int, message: str) -> None:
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


def hint(word: object, known: Collection[object], *, listing: bool = True) -> str:
    """The "did you mean" for a word, while the ration lasts."""
    if (left := _hinting_left.get()) is not None:
        if left <= 0:
            return ""
        _hinting_left.set(left - len(known) * (10 + len(quoted(word)) ** 2 // 20))
    found = suggest(
        slug(word) or word if isinstance(word, str) and "." not in word else word, known
    )
    return found if listing or found.endswith("?") else ""


def expect(value: object, kind: type[T], noun: str) -> T:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise Invalid(f"expected {noun}, not {quoted(value)}")
    return value


def not_known(word: object, known: Collection[object]) -> str:
    return f"{quoted(word)} is not known here{hint(word, known)}"


def expect_table(value: object) -> Entry:
    return expect(dict(value) if isinstance(value, Mapping) else value, dict, "a table")
