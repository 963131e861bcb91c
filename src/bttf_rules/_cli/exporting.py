"""A game's bundled box as a rules file with comments."""

import inspect
import re
import textwrap
from collections.abc import Iterable, Iterator
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, get_args, get_origin

import attrs

from .._engine.components import Component
from .._engine.conditions import Condition, Range
from .._engine.fields import Between, Id, file_keys
from .._engine.frozen_map import FrozenMap
from .._engine.periods import Counter, Period
from .._engine.ruleset import FORMAT
from .._engine.tasks import Effect
from .._formats.displacing import values_of
from .._formats.entries import kind_of
from .._formats.released import mark_of
from .._formats.schema import Schema
from .._games import game_named
from .._presenting import toml_text
from .._presenting.words import TITLES
from .export_notes import ABILITIES, CAUSES, LOCATIONS, OPENING

_WIDTH = 100
_PLAIN: dict[object, str] = {
    Id: "id",
    str: "text",
    int: "number",
    bool: "true|false",
    Range: "range",
}
_EXPLAINED_ONCE = (*(key for key in ABILITIES if key != "do"), "set")
_NOT_FOR_FILES = ("clause", "python-version")


def exported(game: str) -> str:
    return "\n".join(_lines(game)) + "\n"


def _lines(game: str) -> Iterator[str]:
    box = game_named(game)
    yield f"# {TITLES[game]}: the bundled components, to correct from your own box."
    every, own = "|".join(Period), "|".join(box.schema.periods)
    vocabulary = [text.replace(every, own) for text in _vocabulary(box.schema)]
    yield from _comment(["", *OPENING, "", *vocabulary])
    yield from ("", f"format = {FORMAT}", "", f"[{game}]", "only-changes = true")
    yield toml_text.pair("exported-from", mark_of(box.standard.digest))
    for name in file_keys(box.schema.ruleset):
        kind, is_single = kind_of(box.schema, name)
        yield from ("", f"# ---- {name} ".ljust(_WIDTH, "-"))
        yield from _comment([LOCATIONS if kind is Component else _note(kind), *_keys(kind)])
        table = box.standard._data.get(name, {})
        entries = {(name,): table} if is_single else {(name, id): table[id] for id in table}
        for path, entry in entries.items():
            yield from ("", toml_text.header(game, *path))
            if entry:
                yield f"# bundled as: {entry['source']}"
            for field, value in values_of(entry).items():
                mark = entry.get("sources", {}).get(field)
                note = f"  # bundled as: {mark}" if mark else ""
                yield toml_text.wrapped_pair(field, value) + note


def _note(kind: type) -> str:
    """A class's docstring on one line, without its links to clauses."""
    return " ".join(re.sub(r" \(:clause:.*?\)", "", inspect.getdoc(kind) or "").split())


def _comment(paragraphs: Iterable[str]) -> Iterator[str]:
    for text in paragraphs:
        hanging = "      " if text.startswith(" ") else ""
        lines = textwrap.wrap(text, _WIDTH - 2, subsequent_indent=hanging, break_on_hyphens=False)
        yield from (f"# {line}".rstrip() for line in lines or [""])


def _vocabulary(schema: Schema) -> Iterator[str]:
    yield "EFFECTS. `do` and `reward` list effects in order, each in its own braces:"
    for kind in schema.effects:
        yield f"  {{ {', '.join(_fields(kind))} }}: {_note(kind)}"
    words = {
        "on": schema.moments,
        "before": schema.upcoming,
        "offer": schema.times,
        "each": schema.each,
        "if": _fields(schema.condition),
        "with": schema.relations,
        "ban": schema.tags,
        "limit": schema.periods,
        "adjust": schema.adjustable,
        "counter": [_shape(Counter)],
        "score": [*schema.condition.numbers],
    }
    yield from ("", "ABILITIES. These keys say when a card or house rule works, and how:")
    for key, note in ABILITIES.items():
        yield f"  {key}: {note} {', '.join(words.get(key, ()))}"
    yield f"  {CAUSES} {', '.join(schema.causes)}"
    yield from ("", "DECISIONS. These are the keys under `decide`:")
    answers = schema.ruleset._answers
    for written, key in zip(_fields(answers), file_keys(answers), strict=True):
        yield f"  {written}: {answers.decisions[key]._question}."


def _fields(kind: type) -> list[str]:
    keys = file_keys(attrs.resolve_types(kind))
    return [f"{key} = {_shape(field.type)}" for key, field in keys.items()]


def _keys(kind: type) -> Iterator[str]:
    keys = values_of(file_keys(kind), *_NOT_FOR_FILES, *_EXPLAINED_ONCE)
    for key, field in keys.items():
        optional = "" if field.default is attrs.NOTHING else " (optional)"
        yield f"  {key}: {_shape(field.type)}{optional}"
    if "ban" in file_keys(kind):
        yield "  and the keys under ABILITIES, above"


def _shape(kind: object) -> str:
    """What a file may write for a value of this type."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if isinstance(kind, UnionType) and isinstance(parts[0], type) and issubclass(parts[0], Effect):
        return "effect"
    if isinstance(kind, type) and issubclass(kind, Effect | Condition):
        return "effect" if issubclass(kind, Effect) else "tests"
    if isinstance(kind, type) and attrs.has(kind):
        short = getattr(kind, "_short", None)
        table = f"{{ {', '.join(_fields(kind))} }}"
        return f"{table} (or just its `{short}`)" if short else table
    if origin is Annotated:
        bounds = next((mark for mark in parts if isinstance(mark, Between)), None)
        return f"{bounds.least}..{bounds.most}" if bounds and parts[0] is int else _shape(parts[0])
    if origin is tuple:
        return f"[{_shape(parts[0])}, ...]"
    if origin is FrozenMap:
        return f"{{ {_shape(parts[0])} = {_shape(parts[1])}, ... }}"
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return "|".join(kind)
    return "|".join(_shape(part) for part in parts if part is not NoneType)
