"""What `step` can report in Dice Through Time. Every event also has `clause` and `cause`."""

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
from .._text.phrases import N_, Phrase
from ._actions import Resource
from ._vocabulary import Face, Space

__all__ = [
    "AbilityUsed",
    "AmountChanged",
    "BiffChanged",
    "BiffMoved",
    "CardDiscarded",
    "Cleared",
    "Counted",
    "DieGained",
    "DieReclaimed",
    "DieRippled",
    "DieRolled",
    "DieTurned",
    "EinsteinChanged",
    "EventPlaced",
    "GameEnded",
    "Given",
    "ItemDrawn",
    "ItemReturned",
    "LookedAt",
    "Moved",
    "NothingDrawn",
    "OutatimeChanged",
    "ParadoxChanged",
    "Reshuffled",
    "RoundStarted",
    "SpecialRevealed",
    "Spent",
    "Triggered",
    "TurnStarted",
]


@frozen
class RoundStarted(Event):
    sentence = N_("round {round}: {seat} is the First Player")
    round: int
    seat: int


@frozen
class TurnStarted(Event):
    sentence = N_("{seat} plays")
    seat: int


@frozen
class EventPlaced(Event):
    sentence = N_("{card} lands on {space}")
    card: str
    space: Space


@frozen
class SpecialRevealed(Event):
    sentence = N_("the Special Event {card} is revealed")
    card: str


@frozen
class CardDiscarded(Event):
    """A lasting Special Event ended, or one Event left the board by itself."""

    sentence = N_("{card} is discarded")
    card: str


@frozen
class DieRolled(Event):
    sentence = N_("{seat} rolls {face}")
    seat: int
    face: Face


@frozen
class DieTurned(Event):
    sentence = N_("{seat} turns a die from {before} to {after}")
    seat: int
    before: Face
    after: Face


@frozen
class Spent(Event):
    """One resource was spent, or a pair was fused."""

    seat: int
    resources: tuple[Resource, ...]

    def phrase(self) -> Phrase:
        fused = len(self.resources) > 1
        return self._say(
            N_("{seat} fuses {resources}") if fused else N_("{seat} spends {resources}")
        )


@frozen
class Moved(Event):
    """A DeLorean moved."""

    sentence = N_("{seat} goes to {to}")
    seat: int
    start: Space
    to: Space


@frozen
class BiffMoved(Event):
    sentence = N_("Biff goes to {to}")
    start: Space
    to: Space


@frozen
class BiffChanged(Event):
    """A Biff left the board, or came back to it."""

    space: Space
    present: bool

    def phrase(self) -> Phrase:
        return self._say(
            N_("Biff comes back at {space}") if self.present else N_("Biff leaves {space}")
        )


@frozen
class DieGained(Event):
    sentence = N_("{seat} gains one {face} die")
    seat: int
    face: Face


@frozen
class Cleared(Event):
    sentence = N_("{seat} completes {card} at {space}")
    seat: int
    space: Space
    cards: tuple[str, ...]

    def phrase(self) -> Phrase:
        return self._say(self.sentence, card=self.cards)


@frozen
class ItemDrawn(Event):
    sentence = N_("{seat} finds {item}")
    seat: int
    item: str


@frozen
class ItemReturned(Event):
    sentence = N_("{seat} returns {item}")
    seat: int
    item: str


@frozen
class EinsteinChanged(Event):
    """An Einstein token was turned up, or was lost to an effect."""

    face: Face
    gained: bool

    def phrase(self) -> Phrase:
        if self.gained:
            return self._say("Einstein fetches one {face} token")
        return self._say("Einstein's {face} token is lost")


@frozen
class DieRippled(Event):
    sentence = N_("{seat} leaves one {face} die at {space}")
    seat: int
    face: Face
    space: Space


@frozen
class DieReclaimed(Event):
    """A rippled die left the board without being spent."""

    sentence = N_("{seat} gets back the {face} die from {space}")
    seat: int
    face: Face
    space: Space


@frozen
class OutatimeChanged(Event):
    sentence = N_("the OUTATIME marker goes from {before} to {after}")
    before: int
    after: int


@frozen
class ParadoxChanged(Event):
    space: Space
    added: bool

    def phrase(self) -> Phrase:
        if self.added:
            return self._say("{space} gets a Paradox token")
        return self._say("{space} loses its Paradox token")
