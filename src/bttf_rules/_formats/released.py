"""The standard rules of every release, which stored files still refer to.

A game's `released/N-MARK.json` is its Nth standard ruleset, as `dumps` wrote it.
"""

import json
from collections.abc import Container, Iterator
from functools import cache
from itertools import combinations, product

from .._engine.components import Source
from .displacing import values_of
from .schema import Deck, Schema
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


def earlier_forms(schema: Schema, standard: Entry, rules: Entry) -> Iterator[Entry]:
    """What the changes that make `rules` out of `standard` would make of each released one."""
    for earlier in standards(schema).values():
        form = _rebased(rules, standard, earlier)
        assert isinstance(form, dict)
        yield form
        for name, deck in schema.decks.items():
            tables = (box.get(name, {}) for box in (form, standard, earlier))
            yield from (form | {name: table} for table in _displaced_otherwise(deck, *tables))


def _displaced_otherwise(
    deck: Deck, table: Entry, standard: Entry, earlier: Entry
) -> Iterator[Entry]:
    """A stand-in that has since proved partly real now goes last, but may have gone then."""
    spared = [
        id
        for id, card in earlier.items()
        if table.get(id) == card and "sources" in standard.get(id, ()) and "sources" not in card
    ]
    piles = [earlier[id].get(deck.alike) for id in spared]
    gone = [id for id, card in earlier.items() if id not in table and card.get(deck.alike) in piles]
    for count in range(1, len(spared) + 1):
        for out, back in product(combinations(spared, count), combinations(gone, count)):
            kept = {id: card for id, card in table.items() if id not in out}
            yield kept | {id: earlier[id] for id in back}


def _rebased(value: object, standard: object, earlier: object) -> object:
    if value == standard:
        return earlier
    if not (isinstance(value, dict) and isinstance(standard, dict) and isinstance(earlier, dict)):
        return value
    if "source" in standard:
        return _rebased_entry(value, standard, earlier)
    return _merged(value, standard, earlier, kept=())


def _rebased_entry(value: Entry, standard: Entry, earlier: Entry) -> Entry:
    """What the owner gave stays, even where it happens to equal today's standard."""
    marks = [entry.get("sources", {}) for entry in (value, standard, earlier)]
    usual = value.get("source", Source.OWNER)
    owned = [key for key in (*value, *earlier) if marks[0].get(key, usual) == Source.OWNER]
    entry = values_of(_merged(value, standard, earlier, kept=owned))
    sources = {key: mark for key, mark in _merged(*marks, kept=owned).items() if key in entry}
    source = value.get("source") and _rebased(usual, standard["source"], earlier["source"])
    return entry | {key: part for key, part in (("source", source), ("sources", sources)) if part}


def _merged(*forms: Entry, kept: Container[str]) -> Entry:
    value, _, earlier = forms
    merged = {
        key: value.get(key, _ABSENT)
        if key in kept
        else _rebased(*(form.get(key, _ABSENT) for form in forms))
        for key in (*value, *earlier)
    }
    return {key: part for key, part in merged.items() if part is not _ABSENT}
