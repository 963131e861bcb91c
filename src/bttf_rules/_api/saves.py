"""Saving to text and to files, and loading again."""

import json
import os
from collections.abc import Iterable, Mapping
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, overload

from cattrs import BaseConverter

from .._engine.abilities import HouseRule
from .._engine.actions import Action
from .._engine.components import Component
from .._engine.events import Event
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._formats import parsing
from .._formats.converter import is_any_of, members
from .._formats.files import read_bytes
from .._formats.loading import problems_in
from .._formats.strict import Invalid, few_hints
from .._formats.writing import write_atomically
from .._games import owner_of
from .._text.errors import ArgumentError, Problem, SaveError
from .._text.phrases import N_, Label, fault, joined, quoted, strung
from . import documents
from .python_versions import OtherPythonRules
from .record import Record
from .values import MOST_MISTAKES

T = TypeVar("T")
Path = str | os.PathLike[str]
Document = Mapping[str, object]
Saved = str | bytes | Document


def dumps(x: object, *, embed_rules: bool = True) -> str:
    """A state, `Record`, ruleset, component, action or event as canonical JSON.

    A state's seed is saved too: pass `with_seed(state, None)` for a copy that players may see.
    Without `embed_rules` the text holds only the ruleset's digest, and is much shorter.

    :raises SaveError: if it would be too large to load again.
    :raises ArgumentError: if `x` is nothing that can be saved.
    """
    text = documents.canonical(documents.write(x, embed_rules=embed_rules))
    try:
        parsing.check_limits(text + "\n")  # What could not be loaded must not pass for saved.
    except Invalid as error:
        raise _refusal("", error) from None
    return text


@overload
def loads(text: Saved, kind: None = None, *, rules: Ruleset | None = None) -> Any: ...
@overload
def loads(text: Saved, kind: type[T], *, rules: Ruleset | None = None) -> T: ...
def loads(text: Saved, kind: type | None = None, *, rules: Ruleset | None = None) -> object:
    """What `dumps` was given.

    A text without its ruleset needs that as `rules`, unless it was the standard one. So does
    any text whose ruleset has a `Rule`, since no code is saved. A game keeps the rules that it
    was played under, even if the standard ones have changed since.

    :raises SaveError: if it is damaged, or is not of `kind`.
    :raises ArgumentError: for an argument that it cannot use.
    """
    if not isinstance(text, str | bytes | Mapping):
        raise ArgumentError(f"expected text or bytes, or a mapping, not {quoted(text)}")
    return _read("", text, kind, rules)


def to_dict(x: object, *, embed_rules: bool = True) -> dict[str, Any]:
    """The document that `dumps` writes, as plain dicts and lists. `from_dict` reads it back.

    :raises SaveError: if it would be too large to load again.
    :raises ArgumentError: if `x` is nothing that can be saved.
    """
    return dict(json.loads(dumps(x, embed_rules=embed_rules)))


@overload
def from_dict(document: Document, kind: None = None, *, rules: Ruleset | None = None) -> Any: ...
@overload
def from_dict(document: Document, kind: type[T], *, rules: Ruleset | None = None) -> T: ...
def from_dict(
    document: Document, kind: type | None = None, *, rules: Ruleset | None = None
) -> object:
    """What `to_dict` was given, with the checks and limits of `loads`.

    :raises SaveError: if it is damaged, or is not of `kind`.
    :raises ArgumentError: for an argument that it cannot use.
    """
    return _read("", document, kind, rules)


def configure_converter(converter: BaseConverter) -> None:
    """Teach a cattrs converter states, records, rulesets, actions and events.

    They take the form that `to_dict` gives, seed included, and are checked as by `from_dict`.
    The converter treats every other type as it did before.
    """

    def is_ours(kind: object) -> bool:
        saved = (State, Record, Ruleset, Component, Action, Event)
        return kind is not NoneType and is_any_of(kind, *saved, NoneType)

    def structure(document: object, kind: object) -> object:
        kinds = members(kind)
        return None if document is None and NoneType in kinds else _as_one_of(kinds, "", document)

    converter.register_unstructure_hook_func(is_ours, lambda x: None if x is None else to_dict(x))
    converter.register_structure_hook_func(is_ours, structure)


def save(x: object, path: Path, *, embed_rules: bool = True) -> None:
    """Write `dumps(x)` to a file. An older file is replaced whole or not at all.

    :raises SaveError: if it is too large, or the file cannot be written.
    :raises ArgumentError: for an argument that it cannot use.
    """
    name, text = _checked(path), dumps(x, embed_rules=embed_rules) + "\n"
    try:
        write_atomically(name, text)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise SaveError(
            [Problem(name, "", fault("cannot be written: {reason}", reason=reason))]
        ) from error


@overload
def load(path: Path, kind: None = None, *, rules: Ruleset | None = None) -> Any: ...
@overload
def load(path: Path, kind: type[T], *, rules: Ruleset | None = None) -> T: ...
def load(path: Path, kind: type | None = None, *, rules: Ruleset | None = None) -> object:
    """`loads` for a file.

    :raises SaveError: if it cannot be read, is damaged, or is not of `kind`.
    :raises ArgumentError: for an argument that it cannot use.
    """
    name = _checked(path)
    return _read(name, content_of(name), kind, rules)


def content_of(name: str) -> bytes:
    try:
        return read_bytes(name, parsing.LARGEST)
    except Invalid as error:
        raise _refusal(name, error) from None


def with_python(name: str, text: bytes, kind: type[T], python: Iterable[HouseRule]) -> T:
    """`loads` for one who has a save's Python rules, but not the rest of its ruleset."""
    return cast(T, _as_one_of([kind], name, text, tuple(python)))


def _refusal(name: str, error: Invalid) -> SaveError:
    shown = error.problems[:MOST_MISTAKES]
    if len(error.problems) > MOST_MISTAKES:
        shown.append(((), fault("there are more mistakes than these {most}", most=MOST_MISTAKES)))
    return SaveError(problems_in(name, Invalid(shown)))


def _checked(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise ArgumentError(f"expected a path, not {quoted(path)}")
    return os.fsdecode(path)


def _read(name: str, text: Saved, kind: type | None, rules: Ruleset | None) -> object:
    cls = object if kind is None else get_origin(kind) or kind
    if not isinstance(cls, type) or cls is UnionType:
        raise ArgumentError(f"kind must be one class, such as bit.State, not {quoted(kind)}")
    if not isinstance(rules, Ruleset | None):
        raise ArgumentError(f"rules must be a ruleset, not {quoted(rules)}")
    return _as_one_of([kind or object], name, text, rules)


@few_hints()
def _as_one_of(
    kinds: Iterable[Any], name: str, text: object, rules: documents.Given = None
) -> object:
    try:
        game, noun, value = documents.read(parsing.parse(text), rules)
        wanted = []
        for kind in kinds:
            cls = get_origin(kind) or kind
            # `bit.State` and `Record[bit.State]` belong to a game; `bttf.State` does not.
            owner = next(filter(None, map(owner_of, (cls, *get_args(kind)))), None)
            if isinstance(value, cls) and (owner is None or owner.name == game):
                return value
            wanted.append(f"{owner.name} {cls.__name__}" if owner else cls.__name__)
        other = N_("holds a {game} {noun}, not the {wanted} that was asked for")
        either = joined(N_("{a} or {b}"), wanted)
        raise Invalid(fault(other, game=game, noun=Label(noun), wanted=either))
    except OtherPythonRules as error:
        cure = fault(
            "give `load_rules` each `Rule` that it was saved with, and pass that as `rules=`"
        )
        reasons = (strung(why, cure, between="; ") for why in error.reasons)
        raise SaveError(Problem(name, "", reason) for reason in reasons) from error
    except Invalid as error:
        raise _refusal(name, error) from None
