"""The parts of a position of Back in Time: players, their hands, and an attempt's dice."""

from typing import NamedTuple

from attrs import frozen

from .._engine.fields import Id
from .._engine.pending import Pending
from .._engine.speed import builder
from .._text.errors import no_such
from .._text.phrases import N_, Described, Phrase, count, say
from ._vocabulary import Challenge, Face, Kind


class Site(NamedTuple):
    """A challenge on the board."""

    challenge: Challenge
    target: str | None
    """Its part or card, if it has one."""
    location: str


@frozen
class Held(Described):
    """A Power Tile or Item in a player's hands."""

    id: Id
    ready: bool

    def phrase(self) -> Phrase:
        name = say("{card}", card=self.id)
        return name if self.ready else say("{name} (exhausted)", name=name)


@frozen
class Player(Described):
    sentence = N_("{character} is at {location}")
    character: Id
    location: Id
    tiles: tuple[Held, ...]
    items: tuple[Held, ...]
    power_used: bool

    @property
    def id(self) -> str:
        return self.character


@frozen
class Die(Described):
    kind: Kind
    face: Face | None = None
    """`None` until it lands."""
    converted: bool = False
    """Whether a modifier turned its symbols into Wilds."""
    extra_wilds: int = 0
    """How often one of its Wilds was doubled."""

    def phrase(self) -> Phrase:
        return self._say(N_("the {kind} die shows {face}") if self.face else N_("one {kind} die"))


_BIFF, _KINDS = Face.BIFF, tuple(Kind)
_SYMBOLS: dict[Face | None, int] = {Face.SINGLE: 1, Face.DOUBLE: 2}


@frozen
class OpenAttempt(Described):
    """A challenge from its declaration until its Biff symbols are resolved."""

    challenge: Challenge
    target: Id | None
    """The part or card, if the challenge has one."""
    dice: tuple[Die, ...]
    rolled: bool = False
    wild_kinds: tuple[Kind, ...] = ()
    """The symbols that count as Wilds for the rest of the attempt."""
    rerolled_all: bool = False

    def phrase(self) -> Phrase:
        return self._say("{what}: {dice}", what=self.target or self.challenge)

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
