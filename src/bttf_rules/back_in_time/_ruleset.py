"""A whole box of Back in Time, with its house rules and the geometry of its board."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from attrs import field, frozen

from .._engine import ruleset
from .._engine.abilities import BEFORE
from .._engine.components import Component, Source
from .._engine.fields import KEY, Id
from .._engine.frozen_map import FrozenMap
from .._engine.pending import AwaitedDie
from .._text.errors import look_up
from .._text.phrases import say
from ._pieces import Site
from ._vocabulary import (
    DEEDS,
    MOMENTS,
    MOVEMENT,
    NOTICES,
    OPPORTUNITY,
    TILES,
    TOWN_SQUARE,
    TROUBLE,
    UPCOMING,
    WORDS,
    Challenge,
    Icon,
    Kind,
    Modifier,
)
from .components import (
    Board,
    Character,
    DieDesign,
    HouseRule,
    ItemCard,
    MovementCard,
    OpportunityCard,
    Part,
    Settings,
    Tile,
    Totals,
    Track,
    Tracker,
    TroubleCard,
)
from .conditions import Condition
from .decisions import Answers

if TYPE_CHECKING:
    from ._state import State

MOST_DICE = 16
"""In one attempt, under the highest `dice-per-color`."""

Card = Character | ItemCard | MovementCard | OpportunityCard | TroubleCard
Piece = Board | Card | HouseRule | Part | Settings | Tile | Totals | Track | Tracker
"""What `load_rules` can tell is this game's."""


@frozen(kw_only=True, eq=False, repr=False, slots=False)
class Ruleset(ruleset.Ruleset):
    """The components, settings and house rules of a game of Back in Time."""

    game = "back-in-time"
    words = WORDS
    _condition, _answers, _routine = Condition, Answers, frozenset(MOMENTS)
    _moments = (*MOMENTS, *NOTICES, *DEEDS, *(BEFORE + name for name in UPCOMING))
    if TYPE_CHECKING:
        _state_type: ClassVar[type[State]]

    base_settings: Settings = field(metadata={KEY: "settings"})
    settings: Settings = field(init=False)
    board: Board
    track: Track
    _locations: FrozenMap[Id, Component] = field(default=FrozenMap(), metadata={KEY: "location"})
    trackers: FrozenMap[Id, Tracker] = field(metadata={KEY: "tracker"})
    dice: FrozenMap[Kind, DieDesign] = field(metadata={KEY: "die"})
    parts: FrozenMap[Id, Part] = field(metadata={KEY: "part"})
    characters: FrozenMap[Id, Character] = field(metadata={KEY: "character"})
    tiles: FrozenMap[Id, Tile] = field(metadata={KEY: "tile"})
    items: FrozenMap[Id, ItemCard] = field(metadata={KEY: "item"})
    movements: FrozenMap[Id, MovementCard] = field(metadata={KEY: "movement"})
    opportunities: FrozenMap[Id, OpportunityCard] = field(metadata={KEY: "opportunity"})
    troubles: FrozenMap[Id, TroubleCard] = field(metadata={KEY: "trouble"})
    totals: Totals = Totals()
    house_rules: FrozenMap[Id, HouseRule] = field(default=FrozenMap(), metadata={KEY: "rule"})

    @cached_property
    def locations(self) -> FrozenMap[str, Component]:
        """Every location by its id. Town Square is among them, though no file need give it."""
        square = Component(id=TOWN_SQUARE, name=WORDS[TOWN_SQUARE], source=Source.RULEBOOK)
        return FrozenMap(sorted({TOWN_SQUARE: square, **self._locations}.items()))

    @property
    def ring(self) -> tuple[str, ...]:
        """The outer locations, clockwise. The centre is "town-square"."""
        return self.board.ring

    @property
    def player_counts(self) -> tuple[int, ...]:
        return tuple(self.settings.tracker_start)

    def schedule(self, players: int) -> tuple[tuple[Icon, ...], ...]:
        """The icons of each turn of a game, in order (:clause:`bit.setup.tracker`)."""
        return look_up("player count", players, self._schedules)

    def neighbors(self, location: str) -> tuple[str, ...]:
        """The locations adjacent to this one (:clause:`bit.game.board`)."""
        return look_up("location", location, self._neighbors)

    def distance(self, start: str, end: str) -> int:
        """The fewest steps between two locations for a player, who may cross Town Square."""
        return look_up("location", end, look_up("location", start, self._distances))

    def ring_distance(self, start: str, end: str) -> int:
        """The fewest steps between two ring locations, keeping to the ring."""
        return look_up("ring location", end, look_up("ring location", start, self._ring_distances))

    def around(self, location: str, clockwise: int) -> str:
        """The ring location so many steps clockwise; a negative number goes the other way."""
        ring = self.board.ring
        return ring[(look_up("ring location", location, self._ring_index) + clockwise) % len(ring)]

    def _decks(self) -> dict[str, list[str]]:
        troubles = self.troubles.values()
        return {
            MOVEMENT: list(self.movements),
            OPPORTUNITY: list(self.opportunities),
            **{pile: [c.id for c in troubles if c.level == n] for n, pile in TROUBLE.items()},
            TILES: [tile.id for tile in self.tiles.values() if tile.starter is None],
        }

    @cached_property
    def _schedules(self) -> dict[int, tuple[tuple[Icon, ...], ...]]:
        extra = ((),) * self.settings.extra_turns
        starts = self.settings.tracker_start.items()
        return {count: self._side(count).columns[start:] + extra for count, start in starts}

    def _side(self, players: int) -> Tracker:
        """The side for this many players. A count that a house rule adds uses the longest."""
        sides = self.trackers.values()
        return max(sides, key=lambda side: (players in side.players, len(side.columns)))

    @cached_property
    def _ring_index(self) -> dict[str, int]:
        return {location: index for index, location in enumerate(self.ring)}

    @cached_property
    def _ring_distances(self) -> dict[str, dict[str, int]]:
        places, size = self._ring_index.items(), len(self.ring)
        return {a: {b: min((i - j) % size, (j - i) % size) for b, j in places} for a, i in places}

    @cached_property
    def _neighbors(self) -> dict[str, tuple[str, ...]]:
        links = self.board.square_links
        found = {TOWN_SQUARE: tuple(location for location in self.ring if location in links)}
        for location in self.ring:
            beside = (self.around(location, 1), self.around(location, -1))
            found[location] = (*beside, TOWN_SQUARE) if location in links else beside
        return found

    @cached_property
    def _distances(self) -> dict[str, dict[str, int]]:
        links = self.board.square_links
        to_square = {a: 1 + min(self.ring_distance(a, b) for b in links) for a in self.ring}
        found = {TOWN_SQUARE: to_square | {TOWN_SQUARE: 0}}
        for a, by_ring in self._ring_distances.items():
            found[a] = {b: min(n, to_square[a] + to_square[b]) for b, n in by_ring.items()}
            found[a][TOWN_SQUARE] = to_square[a]
        return found

    @cached_property
    def _passive_items(self) -> frozenset[str]:
        return frozenset(item.id for item in self.items.values() if item.is_passive)

    @cached_property
    def _modifiers(self) -> dict[str, Modifier]:
        cards: list[Tile | ItemCard] = [*self.tiles.values(), *self.items.values()]
        return {card.id: card.modifier for card in cards if card.modifier}

    @cached_property
    def _part_ids(self) -> tuple[str, ...]:
        return tuple(self.parts)

    @cached_property
    def _sites(self) -> dict[str, Site]:
        """Where each part, Opportunity and Trouble Card is attempted."""
        cards: dict[Challenge, Iterable[Part | OpportunityCard | TroubleCard]] = {
            Challenge.PREPARE_DELOREAN: self.parts.values(),
            Challenge.OPPORTUNITY: self.opportunities.values(),
            Challenge.TROUBLE: self.troubles.values(),
        }
        return {c.id: Site(kind, c.id, c.location) for kind, some in cards.items() for c in some}

    @cached_property
    def _sites_at(self) -> dict[str, dict[str | None, Site]]:
        """The same, by location."""
        return {
            place: {card: site for card, site in self._sites.items() if site.location == place}
            for place in (*self.ring, TOWN_SQUARE)
        }

    @cached_property
    def _awaited_dice(self) -> dict[Kind, list[AwaitedDie]]:
        """Each kind of die, at each place in an attempt."""
        return {
            k: [AwaitedDie(k, n, die.faces) for n in range(MOST_DICE)]
            for k, die in self.dice.items()
        }

    def _name(self, key: str, value: object) -> object:
        if key in ("card", "cause") and isinstance(value, str) and value in self.characters:
            return say("{name}'s power", name=self.characters[value].label())
        return super()._name(key, value)
