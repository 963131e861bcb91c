"""What the `if` of a card, power or house rule can test (:clause:`bit.rule.condition`)."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from .._engine import abilities
from .._engine.abilities import Range
from .._engine.fields import Between, Id
from .._engine.terms import Term
from .._text.phrases import N_
from ._vocabulary import Challenge

if TYPE_CHECKING:
    from ._state import Table

__all__ = ["Condition", "LoveZone", "Posture", "Range", "TrackZone"]


class LoveZone(Term):
    HEART_ZONE = "heart-zone", N_("the Heart Zone")
    NOT_IN_LOVE = "not-in-love", N_("below the Heart Zone")
    DOUBLE_PHOTO_ZONE = "double-photo-zone", N_("the Double Photo Zone")


class TrackZone(Term):
    READY_ZONE = "ready-zone", N_("the Ready Zone")


class Posture(Term):
    DOWN = "down", N_("Biff is down")
    STANDING = "standing", N_("Biff is standing")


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


_FACTS: dict[str, Callable[["Table"], object]] = {
    "love": lambda table: table.love,
    "photo": lambda table: table.photo,
    "delorean": lambda table: table.delorean,
    "parts": lambda table: len(table.parts),
    "turn": lambda table: table.turn,
    "players": lambda table: len(table.players),
    "tiles": lambda table: len(table.player.tiles),
    "biff": lambda table: Posture.DOWN if table.biff_down else Posture.STANDING,
    "together": lambda table: table.george == table.lorraine,
    "trouble": lambda table: table.trouble is not None,
    "character": lambda table: table.player.character,
    "at": lambda table: table.player.location,
    "challenge": lambda table: table.attempt and table.attempt.challenge,
    "dice": lambda table: len(table.attempt.dice) if table.attempt else 0,
    "biff-dice": lambda table: table.attempt.biffs if table.attempt else 0,
}


@frozen(kw_only=True)
class Condition(abilities.Condition):
    """Tests that must all hold. Its fields are the keys of an `if`, and `None` tests nothing.

    `photo` counts the sections face up, `delorean` is the car's spot, `parts` counts those gained,
    and `biff_within` is the most steps between you and Biff. `together` is about George and
    Lorraine. `tiles`, `character` and `at` are the active player's. `challenge`, `dice` and
    `biff_dice` are about the attempt in progress.
    """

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
        for test, wanted in self._wanted:
            if isinstance(wanted, int) and test == "biff-within":
                holds = table.rules.distance(table.player.location, table.biff) <= wanted
            elif isinstance(wanted, Range):
                holds = _FACTS[test](table) in wanted
            elif test == "love":
                holds = self._in_zone(table)
            else:
                holds = (
                    table.delorean_ready if test == "delorean" else _FACTS[test](table) == wanted
                )
            if not holds:
                return False
        return True

    @cached_property
    def _wanted(self) -> list[tuple[str, object]]:
        return self._given()

    def _in_zone(self, table: "Table") -> bool:
        if self.love is LoveZone.DOUBLE_PHOTO_ZONE:
            return table.love <= table.settings.double_photo_zone
        return table.in_love == (self.love is LoveZone.HEART_ZONE)
