"""A cattrs converter that coerces nothing, drops nothing and reports every mistake.

By default cattrs reads "false" as true, 3.9 as 3 and "doc" as three letters. So single values
have hooks of their own here, and the hooks that cattrs generates are given only the right shape.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, TypeVar, Union, get_args, get_origin

import attrs
from cattrs import ClassValidationError, Converter, ForbiddenExtraKeysError, IterableValidationError
from cattrs.cols import list_structure_factory
from cattrs.gen import make_dict_structure_fn_from_attrs, override

from .._engine.fields import ONE_OR_MANY, Between, Id, Keys, file_keys, writing_converter
from .._engine.frozen_map import FrozenMap
from .._text.errors import NotationError, message_of
from .._text.phrases import N_, fault, quoted, say, slug, strung
from .cures import MEANT, cure
from .strict import (
    LIST,
    NUMBER,
    TEXT,
    Collector,
    Entry,
    Invalid,
    Mistake,
    expect,
    expect_table,
    expected,
    hint,
    not_known,
    unknown_key,
)

T = TypeVar("T")
Hook = Callable[[object, object], object]

_INTEGER = r"-?[0-9]{1,9}"
_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_FLAG = say("true or false")
_LONGEST_TEXT = 1000
_LARGEST_NUMBER = 10**9
_BATCH = 1000
"""A list is given up after so many mistakes, since cattrs keeps a traceback for each."""


def _text(value: object, _: object) -> str:
    text = unicodedata.normalize("NFC", " ".join(expect(value, str, TEXT).split()))
    if not text.isprintable() and re.search(_CONTROL, text):
        raise Invalid(fault("{text} holds a control character", text=quoted(text)))
    if len(text) > _LONGEST_TEXT:
        raise Invalid(fault("the text is longer than {most} characters", most=_LONGEST_TEXT))
    return text


def _number(value: object, _: object) -> int:
    if abs(number := expect(value, int, NUMBER)) > _LARGEST_NUMBER:
        raise Invalid(fault("{number} is too large", number=quoted(number)))
    return number


def _id(value: object, kind: object) -> str:
    if not (word := slug(_text(value, kind))):
        raise Invalid(
            fault("{value} is no id: an id needs a letter or a digit", value=quoted(value))
        )
    return word


def _member(value: object, kind: type[StrEnum]) -> StrEnum:
    if not isinstance(value, str):
        raise Invalid(strung(expected(TEXT, value), hint(value, [*kind])))
    try:
        return kind(_id(value, kind))
    except ValueError:
        raise Invalid(not_known(value, [*kind])) from None


def _annotated(kind: object, converter: Converter) -> Hook:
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
            template = N_("expected {least} to {most}, not {value}")
            if not isinstance(result, int):
                template = N_("expected {least} to {most} entries, not {value}")
            least, most = bounds.least, bounds.most
            raise Invalid(fault(template, least=least, most=most, value=quoted(size)))
        return result

    return structure


def _tuple(kind: type, converter: Converter) -> Hook:
    generated = list_structure_factory(kind, converter)

    def structure(value: object, _: object) -> object:
        if not isinstance(value, list | tuple):
            raise Invalid(expected(LIST, value))
        result: list[object] = []
        with Collector() as parts:
            for start in range(0, len(value), _BATCH):
                try:
                    result += generated(value[start : start + _BATCH], kind)
                except IterableValidationError as group:
                    for error, note in group.group_exceptions()[0]:
                        parts.problems += _mistakes(error, start + int(note.index))
                if len(parts.problems) >= _BATCH:
                    break
        return tuple(result)

    return structure


def _map(kind: object, converter: Converter) -> Hook:
    """cattrs' own hook would keep just one of two keys that are the same id."""
    key_kind, inner = get_args(kind)
    key_hook, hook = converter.get_structure_hook(key_kind), converter.get_structure_hook(inner)
    numbered = int in (key_kind, *get_args(key_kind))
    carries_id = attrs.has(inner) and "id" in attrs.fields_dict(inner)

    def structure(value: object, _: object) -> object:
        result: Entry = {}
        with Collector() as parts:
            for raw, part in expect_table(value).items():
                number = numbered and re.fullmatch(_INTEGER, raw)
                key = parts.read(raw, key_hook, int(raw) if number else raw, key_kind)
                entry = parts.read(raw, hook, part, inner)
                if key in result:
                    parts.add(raw, fault("given twice"))
                elif key is not None:
                    result[key] = attrs.evolve(entry, id=key) if carries_id and entry else entry
        # Sorted, so that the order of a file's tables never changes a game.
        return FrozenMap(sorted(result.items()))

    return structure


def _word_or_other(kind: object, converter: Converter) -> Hook:
    """An optional word from an enum, as the alternative to something else."""
    words, other, _ = get_args(kind)

    def structure(value: object, _: object) -> object:
        return converter.structure(value, words if isinstance(value, str) else other | None)

    return structure


def table_reader(
    cls: type[T], converter: Converter, keys: Keys | None = None
) -> Callable[[object, object], T]:
    """Reads an attrs class, or just some `keys`. A class may vet itself by defining `problems`.

    One that names a key as `_short` may be given as just that key's value.
    """
    if attrs.has(cls):
        attrs.resolve_types(cls)
    keys = keys or file_keys(cls)
    key_of = {field.name: key for key, field in keys.items()}
    renames: Entry = {name: override(rename=key) for name, key in key_of.items()}
    generated = make_dict_structure_fn_from_attrs([*keys.values()], cls, converter, **renames)

    def explained(group: ClassValidationError, table: Entry) -> Iterator[Mistake]:
        in_fields, others = group.group_exceptions()
        failed = {key_of[note.name]: error for error, note in in_fields}
        for key in table:
            if key not in keys:
                advice = getattr(cls, "_advice", fault(""))
                yield (key,), strung(unknown_key(MEANT.get(key, key), keys), advice)
            elif key in failed:
                for path, text in _mistakes(failed[key], key):
                    is_own = all(isinstance(step, int) for step in path[1:])
                    yield path, strung(text, cure(key, table[key], text)) if is_own else text
        yield from (((key,), fault("is missing")) for key in failed if key not in table)
        for error in others:
            if not isinstance(error, ForbiddenExtraKeysError):
                yield from _mistakes(error)

    def structure(value: object, _: object) -> T:
        if (short := getattr(cls, "_short", None)) and not isinstance(value, Mapping):
            try:
                return structure({short: value}, cls)
            except Invalid as error:
                cure = fault("; or write a table with any of: {names}", names=", ".join(keys))
                raise Invalid([((), strung(text, cure)) for _, text in error.problems]) from None
        table = expect_table(value)
        try:
            result = generated(table, cls)
            problems = [((), message) for message in getattr(result, "problems", tuple)()]
        except ClassValidationError as group:
            raise Invalid(explained(group, table)) from None
        if problems:
            raise Invalid(problems)
        return result

    return structure


def _mistakes(error: Exception, *path: str | int) -> list[Mistake]:
    """cattrs gathers every exception, but only these two are mistakes in the document."""
    if not isinstance(error, Invalid | NotationError):
        raise error
    found = error.problems if isinstance(error, Invalid) else message_of(error)
    return Invalid(found, *path).problems


def draft_reader(cls: type[T], converter: Converter, keys: Keys) -> Callable[[object, object], T]:
    """Reads some fields of a class without its constructor. The rest get a default or `None`."""
    fields = attrs.fields(cls) if attrs.has(cls) else ()
    blank = {f.name: None if f.default is attrs.NOTHING else f.default for f in fields}
    read = table_reader(dict, converter, keys)

    def structure(value: object, kind: object) -> T:
        made, found = object.__new__(cls), read(value, kind)
        held = {field.name: found.get(field.alias, field.default) for field in keys.values()}
        for name, part in (blank | held).items():
            object.__setattr__(made, name, part)
        return made

    return structure


def members(kind: object) -> tuple[object, ...]:
    """The alternatives of a union, or else the type itself."""
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def is_any_of(kind: object, *bases: type) -> bool:
    """Whether a type, or each alternative of a union, is a subclass of one of these."""
    classes = (get_origin(member) or member for member in members(kind))
    return all(isinstance(cls, type) and issubclass(cls, bases) for cls in classes)


def make_converter() -> Converter:
    converter = writing_converter()
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(int, _number)
    converter.register_structure_hook(bool, lambda v, _: expect(v, bool, _FLAG))
    converter.register_structure_hook(StrEnum, _member)
    generic: dict[object, Callable[[type, Converter], Hook]]
    generic = {tuple: _tuple, FrozenMap: _map, Annotated: _annotated}
    register = converter.register_structure_hook_factory
    register(attrs.has, lambda cls: table_reader(cls, converter))
    register(lambda t: get_origin(t) in generic, lambda t: generic[get_origin(t)](t, converter))
    register(lambda t: members(t)[2:] == (NoneType,), lambda t: _word_or_other(t, converter))
    return converter
