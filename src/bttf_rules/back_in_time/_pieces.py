"""The parts of a position of Back in Time: players, their hands, and an attempt's dice."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import field, frozen

from .._engine.fields import KEY, Id
from .._engine.pending import Pending
from .._engine.speed import builder
from .._text.errors import no_such
from .._text.phrases import N_, Described, Phrase, count, say
from ._vocabulary import Challenge, Face, Kind, Symbol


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


Symbols = tuple[Symbol, ...]
Worths = Mapping[tuple[Kind, Face | None], Symbols]

_KINDS, _WILD, _BIFF = tuple(Kind), Symbol.WILD, Symbol.BIFF
PRINTED_WORTH: Worths = {
    (kind, face): symbols
    for kind in Kind
    for face, symbols in {
        None: (),
        Face.SINGLE: (Symbol(kind),),
        Face.DOUBLE: (Symbol(kind),) * 2,
        Face.WILD: (_WILD,),
        Face.BIFF: (_BIFF,),
    }.items()
}


@frozen
class Conversion:
    """For the rest of an attempt, each `symbol` counts as `into`."""

    symbol: Symbol
    into: Symbol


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
    conversions: tuple[Conversion, ...] = ()
    """Those of modifiers and effects, in the order in which they were made."""
    bonus: Symbols = ()
    """The symbols that effects have added to the roll."""
    _worths: Worths = field(default=PRINTED_WORTH, eq=False, repr=False, metadata={KEY: None})
    """What each face is worth under the rules in force. It follows from the position."""

    def phrase(self) -> Phrase:
        return self._say("{what}: {dice}", what=self.target or self.challenge)

    @property
    def biffs(self) -> int:
        """How many Biff symbols the roll has."""
        return self._shown().count(_BIFF)

    @property
    def wilds(self) -> int:
        """How many Wilds the roll is worth, after modifiers."""
        return self._shown().count(_WILD)

    def symbols(self, kind: Kind) -> int:
        """How many symbols of one kind the roll shows, after modifiers and without Wilds."""
        if kind not in _KINDS:
            raise no_such("kind of die", kind, _KINDS)
        return self._shown().count(kind)

    def _shown(self) -> list[str]:
        """Every symbol of the roll."""
        shown: list[str] = [*self._modified(self.bonus, ())] if self.bonus else []
        for die in self.dice:
            shown += self.shown_on(die)
        return shown

    def shown_on(self, die: Die) -> Symbols:
        """The symbols that one of the dice counts as, after modifiers."""
        worth = self._worths[die.kind, die.face]
        if die.converted or die.extra_wilds or self.wild_kinds or self.conversions:
            worth += (_WILD,) * die.extra_wilds
            return self._modified(worth, (die.kind,) * die.converted)
        return worth

    def _modified(self, symbols: Symbols, wild_too: tuple[Kind, ...]) -> Symbols:
        """What is turned into Wilds stays Wild (:clause:`bit.modify.convert`)."""
        wild: tuple[str, ...] = self.wild_kinds + wild_too
        for one in self.conversions:
            if one.symbol not in wild:
                symbols = tuple([one.into if was is one.symbol else was for was in symbols])
        return tuple([_WILD if symbol in wild else symbol for symbol in symbols])

    def _symbols_on(self, die: Die) -> int:
        return list[str](self.shown_on(die)).count(die.kind)

    def _wilds_on(self, die: Die) -> int:
        return self.shown_on(die).count(_WILD)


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
