"""What a Special Event or house rule can `do`. "You" are the active player."""

from enum import StrEnum
from typing import Annotated

from attrs import frozen

from .._engine.fields import Between, Id
from .._engine.tasks import Effect, must_be_true
from .._text.phrases import N_, Phrase, count, say
from ._vocabulary import Face, Space

Amount = Annotated[int, Between(-100, 100)]
Times = Annotated[int, Between(1, 20)]


class Mover(StrEnum):
    BIFF = "biff"
    YOU = "you"
    PARTNER = "partner"


class Where(StrEnum):
    ANYWHERE = "anywhere"
    COVERED = "covered"
    HERE = "here"


def space_of(option: str) -> Space:
    """The space that an option such as "1955:2" names."""
    year, column = option.split(":")
    return Space(int(year), int(column))


@frozen
class Outatime(Effect):
    outatime: Amount

    def phrase(self) -> Phrase:
        spaces = count(abs(self.outatime), "{n} space", "{n} spaces")
        if self.outatime < 0:
            return say("move the OUTATIME marker back {spaces}", spaces=spaces)
        return say("advance the OUTATIME marker {spaces}", spaces=spaces)


@frozen
class MoreEvents(Effect):
    events: Times

    def phrase(self) -> Phrase:
        return count(self.events, "draw {n} more Event", "draw {n} more Events")


@frozen
class DiscardEvents(Effect):
    discard_event: Times

    def phrase(self) -> Phrase:
        events = count(self.discard_event, "{n} Event", "{n} Events")
        return say("discard {events} from the board", events=events)


@frozen
class Paradoxes(Effect):
    paradox: Amount
    where: Where = Where.ANYWHERE

    def phrase(self) -> Phrase:
        tokens = count(abs(self.paradox), "{n} Paradox token", "{n} Paradox tokens")
        if self.paradox < 0:
            return self._say("remove {tokens} from {where}", tokens=tokens)
        return self._say("add {tokens} to {where}", tokens=tokens)

    def label(self, option: str) -> object:
        return space_of(option)


@frozen
class Einstein(Effect):
    einstein: Amount

    def phrase(self) -> Phrase:
        tokens = count(abs(self.einstein), "{n} Einstein token", "{n} Einstein tokens")
        return say(N_("lose {tokens}") if self.einstein < 0 else N_("draw {tokens}"), tokens=tokens)


@frozen
class DrawItems(Effect):
    item: Times

    def phrase(self) -> Phrase:
        return count(self.item, "draw {n} Item from your year", "draw {n} Items from your year")


@frozen
class ShiftBiffs(Effect):
    shift_biff: Amount
    """Columns to the right, or to the left if negative."""
    year: int | None = None
    """Whose Biff; every year's if `None`."""

    def phrase(self) -> Phrase:
        who = self._say("{year}'s Biff") if self.year else say("every Biff")
        spaces = count(abs(self.shift_biff), "{n} space", "{n} spaces")
        if self.shift_biff < 0:
            return say("move {who} {spaces} to the left", who=who, spaces=spaces)
        return say("move {who} {spaces} to the right", who=who, spaces=spaces)


@frozen
class Place(Effect):
    place: Mover
    year: int | None = None
    """By default the DeLorean's own year, or for Biff the active player's."""
    at: Id | None = None
    """A location or "anywhere". By default that same DeLorean's column."""

    def problems(self) -> list[str]:
        stays = self.place is not Mover.BIFF and self.year is None and self.at is None
        return ["give a `year`, an `at` or both"] if stays else []

    def phrase(self) -> Phrase:
        at = self.at or say("your column")
        if self.year is None:
            return self._say("move {place} to {at}", at=at)
        return self._say("move {place} to {at} in {year}", at=at)


@frozen
class Spend(Effect):
    spend: Times

    def phrase(self) -> Phrase:
        return count(self.spend, "spend {n} of your dice", "spend {n} of your dice")


@frozen
class TurnDie(Effect):
    sentence = N_("turn one of your dice to {turn_die}")
    turn_die: Face


@frozen
class FreeReroll(Effect):
    sentence = N_("reroll any of your dice")
    reroll: bool

    def problems(self) -> list[str]:
        return must_be_true(self.reroll)


@frozen
class Recall(Effect):
    sentence = N_("send every rippled die back to its owner's mat")
    recall: bool

    def problems(self) -> list[str]:
        return must_be_true(self.recall)


EFFECTS = (
    *(Outatime, MoreEvents, DiscardEvents, Paradoxes, Einstein, DrawItems),
    *(ShiftBiffs, Place, Spend, TurnDie, FreeReroll, Recall),
)
