"""A file's entries and values, spelled as a ruleset spells them, so that they can be compared."""

from collections.abc import Mapping
from typing import Any, get_args

import attrs

from .._engine.components import Source
from .._engine.fields import file_keys, to_data
from .._text.phrases import fault, slug
from .displacing import values_of
from .schema import Schema
from .strict import Collector, Entry, Invalid, expect_table

LARGEST_PILE = 1000
_LARGEST_TABLE = 10 * LARGEST_PILE  # No table fills as many piles.


def kind_of(schema: Schema, name: str) -> tuple[type, bool]:
    """The class of a table's entries, and whether the table is itself the only one."""
    kind = file_keys(schema.ruleset)[name].type
    return (kind, True) if kind and attrs.has(kind) else (get_args(kind)[1], False)


def tidied(schema: Schema, kind: object, value: object) -> Any:
    """A value in its one spelling. A mistaken one is left for building the ruleset to report."""
    try:
        return to_data(schema.read(value, kind))
    except Invalid:
        return value


def tidied_entry(schema: Schema, kind: type, entry: Entry) -> Entry:
    tidy: Entry = tidied(schema, kind, entry)
    if isinstance(tidy.get("clause"), str):
        tidy["clause"] = tidy["clause"].lower()
    if isinstance(tidy.get("changes"), list):
        tidy["changes"] = [c.lower() if isinstance(c, str) else c for c in tidy["changes"]]
    return tidy


def by_id(given: object, parts: Collector) -> dict[str, Entry]:
    """A table's entries, sorted so that their order in the file changes nothing."""
    entries: dict[str, Entry] = {}
    if (size := len(expect_table(given))) > _LARGEST_TABLE:
        raise Invalid(
            fault("has {size} entries; for a pile the most is {most}", size=size, most=LARGEST_PILE)
        )
    for raw, value in expect_table(given).items():
        key = raw if raw.startswith("-") else slug(raw) or raw
        if key in entries:
            parts.add(key, fault("given twice"))
        if (entry := parts.read(key, expect_table, value)) is not None:
            entries[key] = entry
    return dict(sorted(entries.items()))


def is_untouched(entry: Entry, tidy: Entry, bundled: Entry | None) -> bool:
    """Whether an entry repeats the bundled one, and claims no source of its own."""
    return bundled is not None and values_of(entry) == entry and tidy == values_of(bundled)


def mark(table: Entry, marks: Mapping[str, str]) -> None:
    """Record new sources for some keys of a table of values."""
    usual = table.pop("source", Source.OWNER)
    every = dict.fromkeys(values_of(table), usual) | table.pop("sources", {}) | dict(marks)
    if usual not in every.values():
        usual = next(iter(marks.values()), usual)
    table.update(source=usual, sources={k: v for k, v in every.items() if v != usual})
