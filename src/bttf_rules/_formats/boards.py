"""When a file brings another board, what was bundled for the old one follows by position."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from .schema import Schema
from .strict import Entry

T = TypeVar("T")
Rows = dict[int | None, list[str]]
"""A board's locations in order: by year, or under `None` if it is a single ring."""


def rows_of(schema: Schema, document: Entry) -> Rows:
    """The rows that can be read. The others are reported when the ruleset is built."""
    name, key = schema.rows
    table = document[name]
    if key in table:
        found: dict[int | None, object] = {None: table[key]}
    else:
        years = sorted((int(y), row) for y, row in table.items() if y.isdecimal() and len(y) < 5)
        found = {year: row.get(key) for year, row in years}
    return {
        year: list(row)
        for year, row in found.items()
        if row and isinstance(row, list) and all(isinstance(place, str) for place in row)
    }


def places_in(rows: Rows) -> set[str]:
    return {place for row in rows.values() for place in row}


def _by_position(old: Sequence[T], new: Sequence[T]) -> dict[T, T]:
    return {one: one if one in new else new[n % len(new)] for n, one in enumerate(old)}


class Relocation:
    """Where each year and location of one board lies on another."""

    def __init__(self, old: Rows, new: Rows, keys: Iterable[str]) -> None:
        self._keys = set(keys)
        self._years = _by_position(list(old), list(new))
        self._rows = {year: _by_position(old[year], new[self._years[year]]) for year in old}
        kept = places_in(new)
        self.vanished = {
            a: b for row in self._rows.values() for a, b in row.items() if a not in kept
        }

    def moved(self, key: str, value: object, year: object = None) -> object:
        """The value under `key`, on the new board. `year` is the row that it speaks of."""
        if isinstance(value, dict):
            return {k: self.moved(k, part, value.get("year")) for k, part in value.items()}
        if isinstance(value, list):
            return [self.moved(key, part, year) for part in value]
        if isinstance(value, int) and key in ("year", "deck"):
            return self._years.get(value, value)
        if isinstance(value, str) and key in self._keys:
            row = self._rows.get(year, {}) if isinstance(year, int) else {}
            return row.get(value) or self.vanished.get(value, value)
        return value
