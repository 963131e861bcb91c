"""The standard rules of every release, which stored files still refer to.

A game's `released/N-MARK.json` is its Nth standard ruleset, as `dumps` wrote it.
"""

import json
from collections.abc import Iterator
from functools import cache

from .._engine.components import Source
from .schema import Schema
from .strict import Entry

_MARK_LENGTH = 12
_ABSENT = object()


def mark_of(digest: str) -> str:
    """The short form by which files name a standard ruleset."""
    return digest[:_MARK_LENGTH]


@cache
def standards(schema: Schema) -> dict[str, Entry]:
    """Each one by its mark, oldest first. They are shared, so they are not to be changed."""
    paths = sorted(
        schema.folder.glob("released/*.json"), key=lambda path: int(path.stem.split("-")[0])
    )
    return {path.stem.split("-")[1]: json.loads(path.read_bytes())["rules"] for path in paths}


def was_stand_in(schema: Schema, table: str, card: str) -> bool:
    """Whether any release shipped a made-up card with this id."""
    cards = (box.get(table, {}).get(card, {}) for box in standards(schema).values())
    return any(entry.get("source") == Source.STAND_IN for entry in cards)


def earlier_forms(schema: Schema, standard: Entry, rules: Entry) -> Iterator[object]:
    """What the changes that make `rules` out of `standard` would make of each released one."""
    return (_rebased(rules, standard, earlier) for earlier in standards(schema).values())


def _rebased(value: object, standard: object, earlier: object) -> object:
    if value == standard:
        return earlier
    if not (isinstance(value, dict) and isinstance(standard, dict) and isinstance(earlier, dict)):
        return value
    if "source" in standard and "source" not in value:
        return value  # An owner's entry takes nothing from the bundled one.
    merged = {
        key: _rebased(*(part.get(key, _ABSENT) for part in (value, standard, earlier)))
        for key in (*value, *earlier)
    }
    return {key: part for key, part in merged.items() if part is not _ABSENT}
