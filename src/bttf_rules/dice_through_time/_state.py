"""What lies on the table in Dice Through Time."""

from typing import ClassVar

import attrs
from attrs import define, field, frozen

from .._engine import state
from .._engine.fields import KEY, Id
from .._engine.speed import Setter, player_setter
from ._pieces import PlacedEvent, Player, RippledDie
from ._purse import UNCOUNTED, Purse
from ._ruleset import Ruleset
from ._vocabulary import Difficulty, Face, Space
from .components import Settings

__all__ = ["Draft", "PlacedEvent", "Player", "RippledDie", "State", "Table"]


@define(eq=False, repr=False, on_setattr=attrs.setters.NO_OP)
class Table(state.Table):
    rules: Ruleset
    players: tuple[Player, ...]
    difficulty: Difficulty
    round: int
    """The number of this round, from 1."""
    first_player: int
    outatime: int
    """The OUTATIME marker's space, from 0."""
    biffs: tuple[Space, ...]
    """One for each year, earliest first."""
    paradoxes: tuple[Space, ...]
    event_cards: tuple[PlacedEvent, ...]
    specials: tuple[Id, ...]
    """The lasting Special Events that are in force, or are waiting out their `delay`."""
    expiries: tuple[int, ...]
    """The last round of each of `specials`."""
    set_aside: tuple[Id, ...]
    """Events used up while a batch is being revealed. They join the discards after it."""
    ripples: tuple[RippledDie, ...]
    einstein: tuple[Face, ...]
    """The face-up Einstein tokens, sorted."""
    einstein_spent: tuple[Face, ...]
    returned: tuple[Id, ...]
    _purse: Purse = field(eq=False, metadata={KEY: None})
    """What the active player can pay with. It is counted afresh before each action."""

    @property
    def player(self) -> Player:
        """The active player."""
        return self.players[self.active]

    @property
    def settings(self) -> Settings:
        """The ruleset's settings, as the cards and rules in force adjust them here and now."""
        force = self._in_force
        settings: Settings = force.settings_in(self) if force.conditional else force.settings
        return settings

    def _settings_for(self, seat: int) -> Settings:
        """The settings with this seat as "you"."""
        force = self._in_force
        settings: Settings = (
            force.settings_in(self._as(seat)) if force.conditional else force.settings
        )
        return settings

    @property
    def covered(self) -> tuple[Space, ...]:
        """The spaces with at least one Event, sorted."""
        return tuple(sorted({card.space for card in self.event_cards}))

    @property
    def items_to_return(self) -> int:
        """How many more Items must be returned to win."""
        dealt = self.rules.settings.items_per_year[self.difficulty] * len(self.rules.years)
        return dealt - len(self.returned)

    def events_at(self, space: Space) -> tuple[str, ...]:
        """The stack of Events on a space."""
        self.rules._check_space(space)
        return tuple([card.id for card in self.event_cards if card.space == space])

    def _cards_in_force(self) -> tuple[str, ...]:
        """A card with a `delay` lies there for that long before it comes into force.

        :clause:`dtt.special.delay`
        """
        if not self.rules._has_delays:
            return self.specials
        cards, ends = self.rules.specials, zip(self.specials, self.expiries, strict=False)
        return tuple([card for card, last in ends if last - self.round < cards[card].rounds])

    @property
    def _clock(self) -> int:
        return self.round

    def _is_related(self, relation: str, seat: int) -> bool:
        mine, theirs = self.player.space, self.players[seat].space
        return {
            "any": True,
            "same-location": mine == theirs,
            "same-column": mine.column == theirs.column,
            "same-year": mine.year == theirs.year,
            "later-year": mine.year < theirs.year,
            "earlier-year": mine.year > theirs.year,
        }[relation]

    def _located(self, key: str, value: object) -> object:
        if key == "column" and isinstance(value, int) and 0 <= value < self.rules.columns:
            return Space(self.player.space.year, value)
        return value


@frozen(repr=False)
class State(Table, state.State):
    """A position of Dice Through Time: an immutable value, and enough to resume from."""

    def __repr__(self) -> str:
        now = f"round {self.round}, {self.player.color} to play"
        if self.outcome:
            now = "won" if self.outcome.won else "lost"
        score = f"outatime {self.outatime}, {self.items_to_return} Items to return"
        return f"<Dice Through Time: {now}, {score}>"


class Draft(Table, state.Draft):
    __slots__ = ()

    set_space: ClassVar[Setter[Space]] = player_setter(Player, "space")
    set_dice: ClassVar[Setter[tuple[Face, ...]]] = player_setter(Player, "dice")
    """The dice must be sorted."""
    set_items: ClassVar[Setter[tuple[str, ...]]] = player_setter(Player, "items")

    def update_abilities(self) -> None:
        super().update_abilities()
        self._purse = UNCOUNTED
