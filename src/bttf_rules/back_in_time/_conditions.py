"""What the `if` of a card, power or house rule can test (:clause:`bit.rule.condition`)."""

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from .._core import abilities
from .._core.abilities import Range
from .._core.strict import Between, Id
from .._core.text import N_
from ._vocabulary import Challenge

if TYPE_CHECKING:
    from ._state import Table


class LoveZone(StrEnum):
    HEART_ZONE = "heart-zone"
    NOT_IN_LOVE = "not-in-love"
    DOUBLE_PHOTO_ZONE = "double-photo-zone"


class TrackZone(StrEnum):
    READY_ZONE = "ready-zone"


class Posture(StrEnum):
    DOWN = "down"
    STANDING = "standing"


_TESTS: dict[object, str] = {
    "love": N_("the Love Meter is {value}"),
    "photo": N_("the number of photo sections face up is {value}"),
    "delorean": N_("the DeLorean's spot is {value}"),
    "parts": N_("the number of parts gained is {value}"),
    "turn": N_("the turn number is {value}"),
    "players": N_("the number of players is {value}"),
    "tiles": N_("the number of your Power Tiles is {value}"),
    "biff-within": N_("Biff is no more than {value} away"),
    "character": N_("you are {value}"),
    "at": N_("you are at {value}"),
    "challenge": N_("the attempt is {value}"),
    "dice": N_("the number of dice is {value}"),
    "biff-dice": N_("the number of Biff dice is {value}"),
    ("love", LoveZone.HEART_ZONE): N_("the Love Meter is in the Heart Zone"),
    ("love", LoveZone.NOT_IN_LOVE): N_("the Love Meter is below the Heart Zone"),
    ("love", LoveZone.DOUBLE_PHOTO_ZONE): N_("the Love Meter is in the Double Photo Zone"),
    ("delorean", TrackZone.READY_ZONE): N_("the DeLorean is in the Ready Zone"),
    ("biff", Posture.DOWN): N_("Biff is down"),
    ("biff", Posture.STANDING): N_("Biff is standing"),
    ("together", True): N_("George and Lorraine are together"),
    ("together", False): N_("George and Lorraine are apart"),
    ("trouble", True): N_("Trouble is on the board"),
    ("trouble", False): N_("no Trouble is on the board"),
}


@frozen(kw_only=True)
class Condition(abilities.Condition):
    tests = _TESTS

    love: LoveZone | Range | None = None
    photo: Range | None = None
    delorean: TrackZone | Range | None = None
    parts: Range | None = None
    turn: Range | None = None
    players: Range | None = None
    tiles: Range | None = None
    biff: Posture | None = None
    biff_within: Annotated[int, Between(0, 100)] | None = None
    together: bool | None = None
    trouble: bool | None = None
    character: Id | None = None
    at: Id | None = None
    challenge: Challenge | None = None
    dice: Range | None = None
    biff_dice: Range | None = None

    def holds(self, table: "Table") -> bool:
        return all(self._results(table))

    def _results(self, table: "Table") -> Iterator[bool]:
        player, attempt = table.player, table.attempt
        if self.biff_within is not None:
            yield table.rules.distance(player.location, table.biff) <= self.biff_within
        if isinstance(self.love, LoveZone):
            yield self._in_zone(table)
        if isinstance(self.delorean, TrackZone):
            yield table.delorean_ready
        for wanted, actual in (
            (self.biff, Posture.DOWN if table.biff_down else Posture.STANDING),
            (self.together, table.george == table.lorraine),
            (self.trouble, table.trouble is not None),
            (self.character, player.character),
            (self.at, player.location),
            (self.challenge, attempt.challenge if attempt else None),
        ):
            yield wanted is None or wanted == actual
        for bounds, number in (
            (self.love, table.love),
            (self.photo, table.photo),
            (self.delorean, table.delorean),
            (self.parts, len(table.parts)),
            (self.turn, table.turn),
            (self.players, len(table.players)),
            (self.tiles, len(player.tiles)),
            (self.dice, len(attempt.dice) if attempt else 0),
            (self.biff_dice, attempt.biffs if attempt else 0),
        ):
            yield not isinstance(bounds, Range) or number in bounds

    def _in_zone(self, table: "Table") -> bool:
        if self.love is LoveZone.DOUBLE_PHOTO_ZONE:
            return table.love <= table.settings.double_photo_zone
        return table.in_love == (self.love is LoveZone.HEART_ZONE)
