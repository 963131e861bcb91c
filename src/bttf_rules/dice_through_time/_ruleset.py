"""A whole box of Dice Through Time, with its house rules and the geometry of its board."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar

from attrs import field, frozen

from .._engine import ruleset
from .._engine.abilities import BEFORE
from .._engine.components import Component
from .._engine.encoding import highest
from .._engine.fields import KEY, Between, Id
from .._engine.frozen_map import FrozenMap
from .._engine.pending import AwaitedDie
from .._text.errors import ArgumentError, look_up, no_such
from .._text.phrases import quoted, say
from ._vocabulary import (
    DEEDS,
    EINSTEIN,
    EVENTS,
    MOMENTS,
    MOST_DICE,
    NOTICES,
    UPCOMING,
    WORDS,
    Face,
    Space,
    item_deck,
)
from .components import (
    DieDesign,
    EinsteinTokens,
    EventCard,
    HouseRule,
    ItemCard,
    Settings,
    SpecialCard,
    Totals,
    Year,
)
from .conditions import Condition
from .decisions import Answers

Card = EventCard | ItemCard | SpecialCard
Piece = Card | DieDesign | EinsteinTokens | HouseRule | Settings | Totals
"""What `load_rules` can tell is this game's."""
if TYPE_CHECKING:
    from ._state import State


@frozen(kw_only=True, eq=False, repr=False, slots=False)
class Ruleset(ruleset.Ruleset):
    """The components, settings and house rules of a game of Dice Through Time."""

    game = "dice-through-time"
    words = WORDS
    _condition, _answers, _routine = Condition, Answers, frozenset(MOMENTS)
    _moments = (*MOMENTS, *NOTICES, *DEEDS, *(BEFORE + name for name in UPCOMING))
    if TYPE_CHECKING:
        _state_type: ClassVar[type[State]]

    base_settings: Settings = field(metadata={KEY: "settings"})
    settings: Settings = field(init=False)
    die: DieDesign
    einstein: EinsteinTokens
    years: FrozenMap[Annotated[int, Between(1, 9999)], Year] = field(metadata={KEY: "year"})
    locations: FrozenMap[Id, Component] = field(default=FrozenMap(), metadata={KEY: "location"})
    events: FrozenMap[Id, EventCard] = field(metadata={KEY: "event"})
    specials: FrozenMap[Id, SpecialCard] = field(metadata={KEY: "special"})
    items: FrozenMap[Id, ItemCard] = field(metadata={KEY: "item"})
    totals: Totals = Totals()
    house_rules: FrozenMap[Id, HouseRule] = field(default=FrozenMap(), metadata={KEY: "rule"})

    @property
    def player_counts(self) -> tuple[int, ...]:
        return tuple(self.settings.events_per_round)

    @cached_property
    def columns(self) -> int:
        """How many locations each year has (:clause:`dtt.game.board`)."""
        return min(len(year.locations) for year in self.years.values())

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        """The whole board, year by year and from left to right."""
        return tuple(Space(year, column) for year in self.years for column in range(self.columns))

    def space(self, year: int, location: str) -> Space:
        """Where a location is in a year."""
        row = look_up("year", year, self.years).locations
        if location not in row:
            raise no_such("location", location, row)
        return Space(year, row.index(location))

    def location(self, space: Space) -> str:
        """The id of the location on a space."""
        self._check_space(space)
        year, column = space
        return self.years[year].locations[column]

    def home(self, card: str) -> Space:
        """Where a Location Event lands, or where an Item must be returned."""
        return look_up("Location Event or Item", card, self._homes)

    def _check_space(self, space: Space) -> None:
        if space not in self.spaces:
            last = tuple(self.spaces[-1])
            raise ArgumentError(f"{quoted(space)} is no space: give a year and a column, as {last}")

    @cached_property
    def _most_dice(self) -> int:
        """That one player can have under these rules."""
        return MOST_DICE if self._can("add-die") else highest(self, "dice", MOST_DICE)

    @cached_property
    def _has_delays(self) -> bool:
        return any(card.delay for card in self.specials.values())

    @cached_property
    def _homes(self) -> dict[str, Space]:
        cards: list[EventCard | ItemCard] = [*self.events.values(), *self.items.values()]
        return {card.id: self.space(card.year, card.location) for card in cards}

    @cached_property
    def _past_and_present(self) -> dict[Space, frozenset[Space]]:
        """For each space, itself and the same column in every earlier year."""
        return {
            now: frozenset(s for s in self.spaces if s.column == now.column and s.year <= now.year)
            for now in self.spaces
        }

    @cached_property
    def _awaited_dice(self) -> dict[str, list[AwaitedDie]]:
        """Each colour's die, at each seat."""
        colors = [row.color for row in self.years.values()]
        return {c: [AwaitedDie(c, n, self.die.faces) for n in range(len(colors))] for c in colors}

    @cached_property
    def _icons_at(self) -> dict[Space, dict[str, tuple[Face, ...]]]:
        """For each space, the icons of each Event that lands there."""
        found: dict[Space, dict[str, tuple[Face, ...]]] = {space: {} for space in self.spaces}
        for card in self.events.values():
            found[self.home(card.id)][card.id] = card.icons
        return found

    def _decks(self) -> dict[str, list[str]]:
        items = self.items.values()
        return {
            EVENTS: [*self.events, *self.specials],
            **{item_deck(year): [i.id for i in items if i.deck == year] for year in self.years},
            EINSTEIN: [str(face) for face, n in self.einstein.tokens.items() for _ in range(n)],
        }

    def _name(self, key: str, value: object) -> object:
        if isinstance(value, Space) and value in self.spaces:
            return say("{location} in {year}", location=self.location(value), year=value.year)
        if key == "column" and isinstance(value, int):
            return say("column {n}", n=value + 1)
        for year in self.years if key == "pile" else ():
            if value == item_deck(year):
                return say("the {year} Item deck", year=year)
        return super()._name(key, value)
