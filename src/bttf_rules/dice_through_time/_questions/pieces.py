"""A table on which any Events can be laid out, whatever cards the real box holds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from attrs import evolve

from ..._engine.frozen_map import FrozenMap
from .._arranging import arrange
from .._ruleset import Ruleset
from .._starting import new_game
from .._state import State
from .._vocabulary import Face, Space
from ..components import EventCard

Lying = tuple[Space, Face]
"""An Event with one icon, and where it lies."""


def ids(cards: Iterable[Lying]) -> list[str]:
    return [card_id for card_id, _ in _numbered(cards)]


def _numbered(cards: Iterable[Lying]) -> Iterator[tuple[str, Lying]]:
    for (space, face), copies in Counter(cards).items():
        for copy in range(copies):
            yield f"blank-{space.year}-{space.column}-{face}-{copy}", (space, face)


@lru_cache(maxsize=4)
def table_for(rules: Ruleset, cards: tuple[Lying, ...], tokens: int = 0) -> State:
    """A turn in a box that also has these cards, and at least so many tokens of each face."""
    events = dict(rules.events)
    for card_id, (space, face) in _numbered(cards):
        where = rules.location(space)
        events[card_id] = EventCard(id=card_id, year=space.year, location=where, icons=(face,))
    supply = {face: max(tokens, rules.einstein.tokens.get(face, 0)) for face in Face}
    rules = evolve(
        rules,
        events=FrozenMap(sorted(events.items())),
        einstein=evolve(rules.einstein, tokens=FrozenMap(supply)),
    )
    return arrange(new_game(max(rules.player_counts), seed=None, rules=rules), phase="turn")
