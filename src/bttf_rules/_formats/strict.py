"""A cattrs converter that coerces nothing, drops nothing and reports every mistake.

By default cattrs reads "false" as true, 3.9 as 3 and "doc" as three letters. These hooks
replace its own, and say where each mistake lies.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import attrs
from cattrs import BaseConverter

from .._engine.fields import ONE_OR_MANY, Between, Id, Path, file_keys
from .._engine.frozen_map import FrozenMap
from .._text.phrases import quoted, slug, suggest

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

_INTEGER = r"-?[0-9]{1,9}"
_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_LONGEST_TEXT = 1000
_LARGEST_NUMBER = 10**9
_HINTING = 500_000
_hinting_left: ContextVar[int | None] = ContextVar("hinting_left", default=None)


class Invalid(Exception):
    """Mistakes in a document, each with its path from the value being read."""

    def __init__(self, problems: str | Iterable[tuple[Path, str]]) -> None:
        self.problems: list[tuple[Path, str]] = (
            [((), problems)] if isinstance(problems, str) else list(problems)
        )


class Collector:
    """Reads the parts of a value, and raises all their mistakes together at the end."""

    def __init__(self) -> None:
        self.problems: list[tuple[Path, str]] = []

    def add(self, key: str | int, message: str) -> None:
        self.problems.append(((key,), message))

    def read(self, key: str | int, hook: Hook, value: object, kind: object) -> Any:
        try:
            return hook(value, kind)
        except Invalid as error:
            self.problems += [((key, *path), message) for path, message in error.problems]

    def finish(self) -> None:
        if self.problems:
            raise Invalid(self.problems)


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


def expect_table(value: object) -> Mapping[str, Any]:
    return expect(value, Mapping, "a table")  # type: ignore[type-abstract]


def _text(value: object, _: object) -> str:
    text = unicodedata.normalize("NFC", " ".join(expect(value, str, "text in quotes").split()))
    if not text.isprintable() and re.search(_CONTROL, text):
        raise Invalid(f"{quoted(text)} holds a control character")
    if len(text) > _LONGEST_TEXT:
        raise Invalid(f"the text is longer than {_LONGEST_TEXT} characters")
    return text


def _number(value: object, _: object) -> int:
    if abs(number := expect(value, int, "a whole number")) > _LARGEST_NUMBER:
        raise Invalid(f"{quoted(number)} is too large")
    return number


def _id(value: object, kind: object) -> str:
    if not (word := slug(_text(value, kind))):
        raise Invalid(f"{quoted(value)} is no id: an id needs a letter or a digit")
    return word


def _member(value: object, kind: type[StrEnum]) -> StrEnum:
    try:
        return kind(_id(value, kind))
    except ValueError:
        raise Invalid(f"{quoted(value)} is not known here{hint(value, [*kind])}") from None


def _annotated(kind: Any, converter: BaseConverter) -> Hook:
    if kind == Id:
        return _id
    inner, *marks = get_args(kind)
    hook = converter.get_structure_hook(inner)
    bounds = next((mark for mark in marks if isinstance(mark, Between)), None)

    def structure(value: object, _: object) -> object:
        if ONE_OR_MANY in marks and not isinstance(value, list | tuple):
            value = [value]
        result = hook(value, inner)
        size = result if isinstance(result, int) else len(result)
        if bounds and not bounds.least <= size <= bounds.most:
            noun = "" if isinstance(result, int) else " entries"
            raise Invalid(f"expected {bounds.least} to {bounds.most}{noun}, not {quoted(size)}")
        return result

    return structure


def _tuple(kind: Any, converter: BaseConverter) -> Hook:
    inner = get_args(kind)[0]
    hook = converter.get_structure_hook(inner)

    def structure(value: object, _: object) -> object:
        if not isinstance(value, list | tuple):
            raise Invalid(f"expected a list, not {quoted(value)}")
        parts = Collector()
        result = tuple([parts.read(n, hook, part, inner) for n, part in enumerate(value)])
        parts.finish()
        return result

    return structure


def _map(kind: Any, converter: BaseConverter) -> Hook:
    key_kind, inner = get_args(kind)
    key_hook, hook = converter.get_structure_hook(key_kind), converter.get_structure_hook(inner)
    numbered = int in (key_kind, *get_args(key_kind))
    carries_id = attrs.has(inner) and "id" in attrs.fields_dict(inner)

    def structure(value: object, _: object) -> object:
        parts, result = Collector(), {}
        for raw, part in expect_table(value).items():
            number = numbered and isinstance(raw, str) and re.fullmatch(_INTEGER, raw)
            key = parts.read(raw, key_hook, int(raw) if number else raw, key_kind)
            if key is not None and key in result:
                parts.add(raw, "given twice")
            entry = result[key] = parts.read(raw, hook, part, inner)
            if carries_id and entry is not None:
                object.__setattr__(entry, "id", str(key))  # Still ours alone: nobody has seen it.
        parts.finish()
        # Sorted, so that the order of a file's tables never changes a game.
        return FrozenMap(sorted(result.items(), key=lambda pair: pair[0]))

    return structure


def _union(kind: Any, converter: BaseConverter) -> Hook:
    """An optional value, or a word from an enum as the alternative to something else."""
    members = [member for member in get_args(kind) if member is not NoneType]
    words = next((m for m in members if isinstance(m, type) and issubclass(m, StrEnum)), None)
    other = next((m for m in members if m is not words), words)
    is_optional = NoneType in get_args(kind)
    hook_for = cache(converter.get_structure_hook)

    def structure(value: object, _: object) -> object:
        if value is None and is_optional:
            return None
        member: Any = words if words and isinstance(value, str) else other
        return hook_for(member)(value, member)

    return structure


def table_hook(cls: type, converter: BaseConverter) -> Hook:
    """Reads an attrs class from a table. A class may vet itself by defining `problems`."""
    keys = file_keys(cls)
    required = [key for key, field in keys.items() if field.default is attrs.NOTHING]

    @cache
    def hook_for(key: str) -> Hook:
        """Found on first use, since a class may contain itself."""
        return converter.get_structure_hook(keys[key].type)

    def structure(value: object, _: object) -> object:
        table, parts = expect_table(value), Collector()
        arguments: dict[Any, Any] = {}
        for key, part in table.items():
            if field := keys.get(key):
                arguments[field.alias] = parts.read(key, hook_for(key), part, field.type)
            else:
                parts.add(key, f"unknown key{hint(key, keys)}")
        for key in required:
            if key not in table:
                parts.add(key, "is missing")
        parts.finish()
        result = cls(**arguments)
        if problems := [((), message) for message in getattr(result, "problems", tuple)()]:
            raise Invalid(problems)
        return result

    return structure


def _is_a(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


def make_converter() -> BaseConverter:
    converter = BaseConverter()
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(int, _number)
    converter.register_structure_hook(bool, lambda v, _: expect(v, bool, "true or false"))
    converter.register_structure_hook(StrEnum, _member)
    converter.register_structure_hook_factory(attrs.has, table_hook)
    converter.register_structure_hook_factory(_is_a(tuple), _tuple)
    converter.register_structure_hook_factory(_is_a(FrozenMap), _map)
    converter.register_structure_hook_factory(_is_a(Union, UnionType), _union)
    converter.register_structure_hook_factory(_is_a(Annotated), _annotated)
    return converter
