"""What a card, power or house rule can `do`. "You" are the active player."""

from enum import StrEnum
from typing import Annotated

from attrs import frozen

from .._engine.fields import Between, Id
from .._engine.tasks import Effect, must_be_true
from .._text.phrases import N_, Phrase, count, say
from ._vocabulary import Challenge

Amount = Annotated[int, Between(-100, 100)]
Times = Annotated[int, Between(1, 20)]


class Townsperson(StrEnum):
    GEORGE = "george"
    LORRAINE = "lorraine"
    BIFF = "biff"


class Mover(StrEnum):
    GEORGE = "george"
    LORRAINE = "lorraine"
    BIFF = "biff"
    YOU = "you"
    PARTNER = "partner"


class CardKind(StrEnum):
    TROUBLE = "trouble"
    OPPORTUNITY = "opportunity"


def _spaces(n: int) -> Phrase:
    return count(n, "{n} space", "{n} spaces")


def _tiles(n: int) -> Phrase:
    return count(n, "{n} Power Tile", "{n} Power Tiles")


@frozen
class Love(Effect):
    love: Amount

    def phrase(self) -> Phrase:
        if self.love < 0:
            return say("lower the Love Meter by {n}", n=-self.love)
        return say("raise the Love Meter by {n}", n=self.love)


@frozen
class Photo(Effect):
    photo: Amount

    def phrase(self) -> Phrase:
        sections = count(abs(self.photo), "{n} photo section", "{n} photo sections")
        if self.photo < 0:
            return say("turn {sections} face down", sections=sections)
        return say("turn {sections} face up", sections=sections)


@frozen
class LoveChecks(Effect):
    love_check: Times

    def phrase(self) -> Phrase:
        return count(self.love_check, "check the Love Meter", "check the Love Meter {n} times")


@frozen
class BiffSymbols(Effect):
    biff: Times

    def phrase(self) -> Phrase:
        return count(self.biff, "resolve {n} Biff symbol", "resolve {n} Biff symbols")


@frozen
class KnockDown(Effect):
    knock_down: Annotated[int, Between(0, 20)]
    """How many Knockdown Tokens to add."""

    def phrase(self) -> Phrase:
        if not self.knock_down:
            return say("knock Biff down")
        tokens = count(self.knock_down, "{n} Knockdown Token", "{n} Knockdown Tokens")
        return say("knock Biff down and add {tokens}", tokens=tokens)


@frozen
class StandUp(Effect):
    sentence = N_("stand Biff up")
    stand_up: bool

    def problems(self) -> list[str]:
        return must_be_true(self.stand_up)


@frozen
class Delorean(Effect):
    delorean: Amount

    def phrase(self) -> Phrase:
        spots = count(abs(self.delorean), "{n} spot", "{n} spots")
        if self.delorean < 0:
            return say("move the DeLorean back {spots}", spots=spots)
        return say("move the DeLorean forward {spots}", spots=spots)


@frozen
class GainPart(Effect):
    part: Id
    """A part's id, or "any"."""

    def phrase(self) -> Phrase:
        return self._say(N_("gain any one part") if self.part == "any" else N_("gain {part}"))


@frozen
class Rotate(Effect):
    move: Townsperson
    clockwise: Annotated[int, Between(0, 100)] = 0
    counter_clockwise: Annotated[int, Between(0, 100)] = 0

    def problems(self) -> list[str]:
        is_one_way = bool(self.clockwise) != bool(self.counter_clockwise)
        return [] if is_one_way else ["give either `clockwise` or `counter-clockwise`"]

    def phrase(self) -> Phrase:
        if self.clockwise:
            return self._say("move {move} {spaces} clockwise", spaces=_spaces(self.clockwise))
        spaces = _spaces(self.counter_clockwise)
        return self._say("move {move} {spaces} counter-clockwise", spaces=spaces)


@frozen
class Place(Effect):
    sentence = N_("move {place} to {at}")
    place: Mover
    at: Id
    """A location, a mover, "delorean" or "anywhere"."""


@frozen
class Pull(Effect):
    pull: Mover
    up_to: Times

    def problems(self) -> list[str]:
        return ["you cannot pull yourself; use `push`"] if self.pull is Mover.YOU else []

    def phrase(self) -> Phrase:
        return self._say("move {pull} up to {spaces} toward you", spaces=_spaces(self.up_to))


@frozen
class Push(Effect):
    push: Mover
    up_to: Times

    def phrase(self) -> Phrase:
        return self._say("move {push} up to {spaces} in any direction", spaces=_spaces(self.up_to))


@frozen
class Tiles(Effect):
    tiles: Times
    give: Annotated[int, Between(0, 1)] = 0

    def problems(self) -> list[str]:
        return ["`give = 1` goes with `tiles = 2`"] if self.give and self.tiles != 2 else []

    def phrase(self) -> Phrase:
        template = N_("draw {tiles} and give one away") if self.give else N_("draw {tiles}")
        return say(template, tiles=_tiles(self.tiles))


@frozen
class GainItem(Effect):
    sentence = N_("gain {item}")
    item: Id


@frozen
class Exhaust(Effect):
    exhaust: Times

    def phrase(self) -> Phrase:
        return say("exhaust {tiles}", tiles=_tiles(self.exhaust))


@frozen
class Refresh(Effect):
    refresh: Times

    def phrase(self) -> Phrase:
        return say("refresh {tiles}", tiles=_tiles(self.refresh))


@frozen
class MovementCards(Effect):
    movement: Times

    def phrase(self) -> Phrase:
        return count(self.movement, "draw {n} Movement Card", "draw {n} Movement Cards")


@frozen
class NewTrouble(Effect):
    sentence = N_("draw a level {trouble} Trouble Card")
    trouble: Annotated[int, Between(1, 3)]


@frozen
class RemoveCard(Effect):
    remove: CardKind

    def phrase(self) -> Phrase:
        if self.remove is CardKind.TROUBLE:
            return say("discard the Trouble Card")
        return say("replace an Opportunity Card")


@frozen
class RemoteAttempt(Effect):
    sentence = N_("attempt {attempt} from wherever you are")
    attempt: Challenge


@frozen
class RerollBiffs(Effect):
    sentence = N_("reroll any of the Biff dice")
    reroll_biffs: bool

    def problems(self) -> list[str]:
        return must_be_true(self.reroll_biffs)

    def label(self, option: str) -> object:
        return dice_by_number([int(index) for index in option.split(",")])


def dice_by_number(indexes: list[int]) -> Phrase:
    """Dice as their indexes, the way notation counts them."""
    return say(N_("die {n}") if len(indexes) == 1 else N_("dice {n}"), n=tuple(indexes))


EFFECTS = (
    *(Love, Photo, LoveChecks, BiffSymbols, KnockDown, StandUp, Delorean, GainPart),
    *(Rotate, Place, Pull, Push, Tiles, GainItem, Exhaust, Refresh),
    *(MovementCards, NewTrouble, RemoveCard, RemoteAttempt, RerollBiffs),
)
