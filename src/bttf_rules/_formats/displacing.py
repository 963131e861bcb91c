"""Which bundled card makes room for each new one, so that the box keeps its counts."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from .._engine.components import Source
from .._text.phrases import slug
from .schema import Schema
from .strict import Entry

Card = tuple[str, str]
"""A table's name and an id in it."""


def values_of(entry: Mapping[str, object], *without: str) -> Entry:
    """An entry without the record of where it comes from."""
    return {k: v for k, v in entry.items() if k not in ("source", "sources", *without)}


def is_owners(entry: Mapping[str, object]) -> bool:
    return entry.get("source", Source.OWNER) == Source.OWNER


def named(value: object, keys: Collection[str], key: str = "") -> Iterator[str]:
    """The ids that a value holds under these keys, at any depth."""
    if isinstance(value, dict):
        for inner, part in value.items():
            yield from named(part, keys, inner)
    elif isinstance(value, list):
        for part in value:
            yield from named(part, keys, key)
    elif isinstance(value, str) and key in keys:
        yield slug(value)


def renamed(value: object, keys: Collection[str], old: str, new: str, key: str = "") -> Any:
    if isinstance(value, dict):
        return {k: renamed(part, keys, old, new, k) for k, part in value.items()}
    if isinstance(value, list):
        return [renamed(part, keys, old, new, key) for part in value]
    return new if key in keys and value == old else value


class Room:
    """The bundled cards that new cards of one table may take the place of."""

    def __init__(self, schema: Schema, document: Entry, name: str, cards: list[Card]) -> None:
        """`cards` are those that may go, the first to go first."""
        self._document, self._name, self._cards = document, name, cards
        self._deck = schema.decks[name]
        self._sizes = self._pile_sizes()

    def twin(self, key: str, entry: Entry) -> Card | None:
        """The bundled card that this one plainly is: by its id, its name or its values."""
        name, values = entry.get("name"), values_of(entry, "name")
        names = (key, slug(name) if isinstance(name, str) else key)
        for card, old in self._left():
            if card[0] != self._name:
                is_twin = card[1] == key and old.get("source") == Source.STAND_IN
            elif "name" in old:
                is_twin = slug(old["name"]) in names
            else:
                is_twin = bool(values) and values_of(old) == values
            if is_twin:
                return card
        return None

    def stand_in(self, entry: Entry, needed: Collection[str]) -> Card | None:
        """A stand-in of the same pile if one is left, unless the owner's cards need it."""
        spare = [(card, old) for card, old in self._stand_ins() if card[1] not in needed]
        pile = self._pile(entry)
        found = [card for card, old in spare if card[0] == self._name and self._pile(old) == pile]
        found += [card for other in self._deck.otherwise for card, _ in spare if card[0] == other]
        return next(iter(found), None)

    def even_out(self) -> Iterator[tuple[str, str, object]]:
        """When a card has changed piles, send a stand-in the other way. Yields what changed."""
        key, sizes = self._deck.alike, self._pile_sizes()
        if key is None or self._deck.otherwise:
            return
        short, over = list((self._sizes - sizes).elements()), sizes - self._sizes
        for (_, card), old in self._stand_ins():
            if short and over[self._pile(old)] > 0:
                over[self._pile(old)] -= 1
                old[key] = pile = short.pop()
                yield card, key, pile

    def _pile(self, entry: Entry) -> object:
        value = entry.get(self._deck.alike or "")
        if isinstance(value, list):
            return tuple(sorted(n for n in value if isinstance(n, int)))
        return value if isinstance(value, int | str) else None

    def _pile_sizes(self) -> Counter[object]:
        return Counter(map(self._pile, self._document[self._name].values()))

    def _left(self) -> list[tuple[Card, Entry]]:
        self._cards = [(name, key) for name, key in self._cards if key in self._document[name]]
        return [((name, key), self._document[name][key]) for name, key in self._cards]

    def _stand_ins(self) -> list[tuple[Card, Entry]]:
        return [(card, old) for card, old in self._left() if old["source"] == Source.STAND_IN]
