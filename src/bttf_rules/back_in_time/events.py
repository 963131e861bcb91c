"""What `step` can report in Back in Time. Every event also has `clause` and `cause`."""

from attrs import frozen

from .._engine.events import (
    AbilityUsed,
    AmountChanged,
    Counted,
    Event,
    GameEnded,
    Given,
    LookedAt,
    NothingDrawn,
    Reshuffled,
    Triggered,
)
from .._text.phrases import N_, Phrase, count
from ._vocabulary import Challenge, Face, Kind, Symbol

__all__ = [
    "AbilityUsed",
    "AmountChanged",
    "AttemptDeclared",
    "AttemptResolved",
    "BiffChanged",
    "CardDiscarded",
    "CardDrawn",
    "Counted",
    "DeloreanMoved",
    "DiceAdded",
    "DieRolled",
    "Flipped",
    "Gained",
    "GameEnded",
    "Given",
    "LookedAt",
    "LoveChanged",
    "LoveChecked",
    "Moved",
    "NothingDrawn",
    "PhotoChanged",
    "Reshuffled",
    "SymbolAdded",
    "SymbolsConverted",
    "Triggered",
    "TurnStarted",
]


@frozen
class TurnStarted(Event):
    sentence = N_("turn {turn}: {seat} plays")
    turn: int
    seat: int


@frozen
class CardDrawn(Event):
    """A Movement, Opportunity or Trouble Card was revealed."""

    sentence = N_("{card} is drawn from {pile}")
    card: str
    pile: str


@frozen
class CardDiscarded(Event):
    """A card left the board, or a tile left its owner."""

    sentence = N_("{card} is discarded")
    card: str


@frozen
class Moved(Event):
    """A character, George, Lorraine or Biff changed location."""

    sentence = N_("{who} goes to {to}")
    who: str
    start: str
    to: str


@frozen
class BiffChanged(Event):
    """Biff fell, stood up, or gained or lost Knockdown Tokens."""

    down: bool
    tokens: int

    def phrase(self) -> Phrase:
        if not self.down:
            return self._say("Biff stands up")
        return count(self.tokens, "Biff is down with {n} token", "Biff is down with {n} tokens")


@frozen
class LoveChanged(Event):
    sentence = N_("the Love Meter goes from {before} to {after}")
    before: int
    after: int


@frozen
class LoveChecked(Event):
    sentence = N_("the Love Meter is checked at {love}")
    love: int


@frozen
class PhotoChanged(Event):
    sentence = N_("the photo goes from {before} sections to {after}")
    before: int
    after: int


@frozen
class DeloreanMoved(Event):
    sentence = N_("the DeLorean goes from spot {before} to spot {after}")
    before: int
    after: int


@frozen
class Flipped(Event):
    """A tile or Item was exhausted or refreshed."""

    seat: int
    card: str
    ready: bool

    def phrase(self) -> Phrase:
        return self._say(
            N_("{seat} refreshes {card}") if self.ready else N_("{seat} exhausts {card}")
        )


@frozen
class Gained(Event):
    """A player gained a tile or an Item, or won a part for the team."""

    sentence = N_("{seat} gains {card}")
    seat: int
    card: str


@frozen
class AttemptDeclared(Event):
    seat: int
    challenge: Challenge
    target: str | None

    def phrase(self) -> Phrase:
        return self._say("{seat} attempts {what}", what=self.target or self.challenge)


@frozen
class DiceAdded(Event):
    sentence = N_("{seat} adds {dice} to the roll")
    seat: int
    dice: tuple[Kind, ...]


@frozen
class DieRolled(Event):
    sentence = N_("the {kind} die shows {face}")
    index: int
    kind: Kind
    face: Face


@frozen
class SymbolAdded(Event):
    sentence = N_("the roll gains one {symbol} symbol")
    symbol: Symbol


@frozen
class SymbolsConverted(Event):
    sentence = N_("every {symbol} now counts as {into}")
    symbol: Symbol
    into: Symbol


@frozen
class AttemptResolved(Event):
    challenge: Challenge
    success: bool

    def phrase(self) -> Phrase:
        return self._say(N_("the attempt succeeds") if self.success else N_("the attempt fails"))
