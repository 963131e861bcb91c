"""What lies on the table in Back in Time."""

from typing import ClassVar

import attrs
from attrs import define, frozen

from .._engine import state
from .._engine.fields import Id
from .._engine.pending import Pending
from .._engine.speed import Setter, builder, player_setter
from .._text.errors import no_such
from .._text.phrases import N_, Phrase, count
from ._ruleset import Ruleset
from ._vocabulary import Challenge, Face, Kind
from .components import Settings


@frozen
class Held:
    """A Power Tile or Item in a player's hands."""

    id: Id
    ready: bool


@frozen
class Player:
    character: Id
    location: Id
    tiles: tuple[Held, ...]
    items: tuple[Held, ...]
    power_used: bool

    @property
    def id(self) -> str:
        return self.character


@frozen
class Die:
    kind: Kind
    face: Face | None = None
    """`None` until it lands."""
    converted: bool = False
    """Whether a modifier turned its symbols into Wilds."""
    extra_wilds: int = 0
    """How often one of its Wilds was doubled."""


_BIFF, _KINDS = Face.BIFF, tuple(Kind)
_SYMBOLS: dict[Face | None, int] = {Face.SINGLE: 1, Face.DOUBLE: 2}


@frozen
class OpenAttempt:
    """A challenge from its declaration until its Biff symbols are resolved."""

    challenge: Challenge
    target: Id | None
    """The part or card, if the challenge has one."""
    dice: tuple[Die, ...]
    rolled: bool = False
    wild_kinds: tuple[Kind, ...] = ()
    """The symbols that count as Wilds for the rest of the attempt."""
    rerolled_all: bool = False

    @property
    def biffs(self) -> int:
        """How many dice show Biff."""
        return [die.face for die in self.dice].count(_BIFF)

    @property
    def wilds(self) -> int:
        """How many Wilds the roll is worth, after modifiers."""
        return sum(map(self._wilds_on, self.dice))

    def symbols(self, kind: Kind) -> int:
        """How many symbols of one kind the roll shows, after modifiers and without Wilds."""
        if kind not in _KINDS:
            raise no_such("kind of die", kind, _KINDS)
        return sum([self._symbols_on(die) for die in self.dice if die.kind == kind])

    def _symbols_on(self, die: Die) -> int:
        return 0 if die.converted or die.kind in self.wild_kinds else _SYMBOLS.get(die.face, 0)

    def _wilds_on(self, die: Die) -> int:
        converted = _SYMBOLS.get(die.face, 0) - self._symbols_on(die)
        return (die.face == "wild") + converted + die.extra_wilds


new_attempt = builder(OpenAttempt)


@frozen
class Discarding(Pending):
    """The active player is over the tile limit. Answer with `Discard`."""

    excess: int

    def phrase(self) -> Phrase:
        return count(self.excess, "discard {n} Power Tile", "discard {n} Power Tiles")


@frozen
class Waiver(Pending):
    """The active player attempts one challenge from wherever they are. Answer with `Attempt`."""

    sentence = N_("attempt {challenge} from wherever you are")
    challenge: Challenge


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
    attempt: OpenAttempt | None
    steps_left: int
    """What is left of the active player's current move."""

    @property
    def player(self) -> Player:
        """The active player."""
        return self.players[self.active]

    @property
    def settings(self) -> Settings:
        """The ruleset's settings, as the cards in force adjust them."""
        settings: Settings = self._in_force.settings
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
        cards: tuple[str, ...] = (self.trouble,) if self.trouble else ()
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
            old.challenge, old.target, dice, rolled, old.wild_kinds, old.rerolled_all
        )

    def abandon(self) -> None:
        super().abandon()
        self.attempt, self.steps_left = None, 0
