"""Saving to text and to files, and loading again."""

import os
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, overload

from .._engine.ruleset import Ruleset
from .._formats import parsing
from .._formats.files import read_bytes
from .._formats.loading import problems_in
from .._formats.strict import Invalid, few_hints
from .._formats.writing import write_atomically
from .._games import owner_of
from .._text.errors import ArgumentError, Problem, SaveError
from .._text.phrases import quoted
from . import documents
from .values import MOST_MISTAKES

T = TypeVar("T")
Path = str | os.PathLike[str]


def dumps(x: object, *, embed_rules: bool = True) -> str:
    """A state, `Record`, ruleset, action or event as canonical JSON.

    A state's seed is saved too: pass `with_seed(state, None)` for a copy that players may see.
    Without `embed_rules` the text holds only the ruleset's digest, and is much shorter.
    """
    text = documents.canonical(documents.write(x, embed_rules=embed_rules))
    try:
        parsing.check_limits(text + "\n")  # What could not be loaded must not pass for saved.
    except Invalid as error:
        raise _refusal("", error) from None
    return text


@overload
def loads(text: str | bytes, kind: None = None, *, rules: Ruleset | None = None) -> Any: ...
@overload
def loads(text: str | bytes, kind: type[T], *, rules: Ruleset | None = None) -> T: ...
def loads(text: str | bytes, kind: type | None = None, *, rules: Ruleset | None = None) -> Any:
    """What `dumps` was given. Raises `SaveError` if the text is damaged, or is not of `kind`.

    A text without its ruleset needs that as `rules`, unless it was the standard one. A game
    keeps the rules that it was played under, even if the standard ones have changed since.
    """
    if not isinstance(text, str | bytes):
        raise ArgumentError(f"expected text or bytes, not {quoted(text)}")
    return _read("", text, kind, rules)


def save(x: object, path: Path, *, embed_rules: bool = True) -> None:
    """Write `dumps(x)` to a file. An older file is replaced whole or not at all."""
    name, text = _checked(path), dumps(x, embed_rules=embed_rules) + "\n"
    try:
        write_atomically(name, text)
    except (OSError, ValueError) as error:
        reason = f"cannot be written: {getattr(error, 'strerror', None) or error}"
        raise SaveError([Problem(name, "", reason)]) from error


@overload
def load(path: Path, kind: None = None, *, rules: Ruleset | None = None) -> Any: ...
@overload
def load(path: Path, kind: type[T], *, rules: Ruleset | None = None) -> T: ...
def load(path: Path, kind: type | None = None, *, rules: Ruleset | None = None) -> Any:
    """`loads` for a file."""
    name = _checked(path)
    try:
        data = read_bytes(name, parsing.LARGEST)
    except Invalid as error:
        raise _refusal(name, error) from None
    return _read(name, data, kind, rules)


def _refusal(name: str, error: Invalid) -> SaveError:
    shown = error.problems[:MOST_MISTAKES]
    if len(error.problems) > MOST_MISTAKES:
        shown.append(((), f"there are more mistakes than these {MOST_MISTAKES}"))
    return SaveError(problems_in(name, Invalid(shown)))


def _checked(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise ArgumentError(f"expected a path, not {quoted(path)}")
    return os.fsdecode(path)


@few_hints()
def _read(name: str, text: str | bytes, kind: type | None, rules: Ruleset | None) -> Any:
    cls = object if kind is None else get_origin(kind) or kind
    if not isinstance(cls, type) or cls is UnionType:
        raise ArgumentError(f"kind must be one class, such as bit.State, not {quoted(kind)}")
    if not isinstance(rules, Ruleset | None):
        raise ArgumentError(f"rules must be a ruleset, not {quoted(rules)}")
    try:
        saved = documents.read(parsing.parse(text), rules)
        game = _game_asked_for(kind)
        if not isinstance(saved.value, cls) or game not in (None, saved.game):
            wanted = f"{game} {cls.__name__}" if game else cls.__name__
            raise Invalid(f"holds a {saved.game} {saved.kind}, not the {wanted} that was asked for")
    except Invalid as error:
        raise _refusal(name, error) from None
    return saved.value


def _game_asked_for(kind: type | None) -> str | None:
    """The game of a class such as `bit.State` or `Record[bit.State]`, if it has one."""
    owners = filter(None, map(owner_of, (get_origin(kind) or kind, *get_args(kind))))
    return next((game.name for game in owners), None)
