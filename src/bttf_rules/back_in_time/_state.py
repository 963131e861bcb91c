"""What lies on the table in Back in Time."""

from typing import ClassVar

import attrs
from attrs import define, field, frozen

from .._engine import state
from .._engine.fields import Id
from .._engine.speed import Setter, player_setter
from ._pieces import Die, Discarding, Held, OpenAttempt, Player, Waiver, new_attempt
from ._ruleset import Ruleset
from .components import Settings

__all__ = [
    "Die",
    "Discarding",
    "Draft",
    "Held",
    "OpenAttempt",
    "Player",
    "State",
    "Table",
    "Waiver",
]


@define(eq=False, repr=False, on_setattr=attrs.setters.NO_OP)
class Table(state.Table):
    rules: Ruleset
    players: tuple[Player, ...]
    turn: int
    """The number of this turn, from 1."""
    george: Id
    lorraine: Id
    biff: Id
    biff_down: bool
    knockdown_tokens: int
    love: int
    """The Love Meter. In the standard game it runs from -4 to 15, and 13 to 15 are the hearts."""
    photo: int
    """How many sections of the McFly Photo are face up."""
    delorean: int
    """The car's spot on its track, from 0."""
    parts: tuple[Id, ...]
    """The DeLorean Parts gained."""
    opportunities: tuple[Id, ...]
    trouble: Id | None
    """The Trouble Card on the board, or the newest of several."""
    attempt: OpenAttempt | None
    steps_left: int
    """What is left of the active player's current move."""
    older_trouble: tuple[Id, ...] = field(default=(), kw_only=True)
    """The other Trouble Cards on the board, oldest first, if `trouble-limit` allows any."""

    @property
    def troubles(self) -> tuple[str, ...]:
        """Every Trouble Card on the board, oldest first."""
        return (*self.older_trouble, self.trouble) if self.trouble else ()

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

    @property
    def turns_left(self) -> int:
        """How many turns come after this one."""
        return max(0, len(self.rules.schedule(len(self.players))) - self.turn)

    @property
    def in_love(self) -> bool:
        """Whether the Love Meter is in the Heart Zone."""
        return self.love >= self.rules.settings.heart_zone

    @property
    def delorean_location(self) -> str:
        return self.rules.track.spots[self.delorean]

    @property
    def delorean_ready(self) -> bool:
        """Whether the car is in the Ready Zone."""
        return self.delorean >= len(self.rules.track.spots) - self.rules.settings.ready_zone

    def _cards_in_force(self) -> tuple[str, ...]:
        cards = (*self.older_trouble, self.trouble) if self.trouble else ()
        for item in self.player.items:
            if item.id in self.rules._passive_items:
                cards += (item.id,)
        return cards

    @property
    def _clock(self) -> int:
        return self.turn

    def _is_related(self, relation: str, seat: int) -> bool:
        if relation == "any":
            return True
        steps = self.rules.distance(self.player.location, self.players[seat].location)
        return steps == (1 if relation == "adjacent" else 0)


@frozen(repr=False)
class State(Table, state.State):
    """A position of Back in Time: an immutable value, and enough to resume from."""

    def __repr__(self) -> str:
        now = f"turn {self.turn}, {self.player.character} to play"
        if self.outcome:
            now = "won" if self.outcome.won else "lost"
        return f"<Back in Time: {now}, love {self.love}, photo {self.photo}, spot {self.delorean}>"


class Draft(Table, state.Draft):
    __slots__ = ()

    set_location: ClassVar[Setter[str]] = player_setter(Player, "location")
    set_tiles: ClassVar[Setter[tuple[Held, ...]]] = player_setter(Player, "tiles")
    set_power_used: ClassVar[Setter[bool]] = player_setter(Player, "power_used")
    _set_items: ClassVar[Setter[tuple[Held, ...]]] = player_setter(Player, "items")

    def set_items(self, seat: int, items: tuple[Held, ...]) -> None:
        self._set_items(seat, items)
        self.update_abilities()

    def change_dice(self, dice: tuple[Die, ...], *, rolled: bool = True) -> None:
        old = self.attempt
        assert old is not None
        self.attempt = new_attempt(
            old.challenge,
            old.target,
            dice,
            rolled,
            old.wild_kinds,
            old.rerolled_all,
            old.conversions,
            old.bonus,
            old._worths,
        )

    def abandon(self) -> None:
        super().abandon()
        self.attempt, self.steps_left = None, 0
