"""What the `if` of a card, power or house rule can test (:clause:`bit.rule.condition`)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

from attrs import field, frozen

from .._engine import conditions
from .._engine.conditions import Range
from .._engine.fields import KEY, ONE_OR_MANY, Between, Id
from .._engine.frozen_map import FrozenMap
from .._engine.terms import Term
from .._text.phrases import N_
from ._vocabulary import TOWNSFOLK, Challenge, Face, Kind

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
    "biff-within": N_("Biff is at most {value} spaces away"),
    ("biff-within", 0): N_("Biff is in your location"),
    ("biff-within", 1): N_("Biff is at most 1 space away"),
    "character": N_("you are {value}"),
    "at": N_("you are at {value}"),
    "challenge": N_("the attempt is {value}"),
    "target": N_("the attempt is for {value}"),
    "showing": N_("the number of dice that show {key} is {value}"),
    "worth": N_("the roll's worth in {key}, with Wilds, is {value}"),
    "located": N_("the location of {key} is that of {value}"),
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


_NUMBERS: dict[str, Callable[["Table"], int]] = {
    "love": lambda table: table.love,
    "photo": lambda table: table.photo,
    "delorean": lambda table: table.delorean,
    "to-ready": lambda table: max(0, _first_ready_spot(table) - table.delorean),
    "steps": lambda table: table.steps_left,
    "parts": lambda table: len(table.parts),
    "turn": lambda table: table.turn,
    "turns-left": lambda table: table.turns_left,
    "players": lambda table: len(table.players),
    "helpers": lambda table: [p.location for p in table.players].count(table.player.location) - 1,
    "tiles": lambda table: len(table.player.tiles),
    "ready-tiles": lambda table: sum(held.ready for held in table.player.tiles),
    "items": lambda table: len(table.player.items),
    "knockdown-tokens": lambda table: table.knockdown_tokens,
    "dice": lambda table: len(_faces(table)),
    "biff-dice": lambda table: _faces(table).count(Face.BIFF),
}
_FACTS: dict[str, Callable[["Table"], object]] = {
    "biff": lambda table: Posture.DOWN if table.biff_down else Posture.STANDING,
    "together": lambda table: table.george == table.lorraine,
    "trouble": lambda table: table.trouble is not None,
    "character": lambda table: table.player.character,
    "at": lambda table: table.player.location,
    "challenge": lambda table: table.attempt and table.attempt.challenge,
    "target": lambda table: table.attempt and table.attempt.target,
}


def _first_ready_spot(table: "Table") -> int:
    return len(table.rules.track.spots) - table.rules.settings.ready_zone


def _faces(table: "Table") -> list[Face | None]:
    return [die.face for die in table.attempt.dice] if table.attempt else []


def _worth(table: "Table", kind: Kind) -> int:
    return table.attempt.symbols(kind) + table.attempt.wilds if table.attempt else 0


def _place(table: "Table", name: str) -> str | None:
    """Where someone or something is. A character who is not in the game is nowhere."""
    if name in TOWNSFOLK:
        return str(getattr(table, name))
    if name in table.rules.characters:
        return next((one.location for one in table.players if one.character == name), None)
    return {"you": table.player.location, "delorean": table.delorean_location}.get(name, name)


@frozen(kw_only=True)
class Condition(conditions.Condition):
    """Tests that must all hold. Its fields are the keys of an `if`, and `None` tests nothing.

    `photo` counts the sections face up, `delorean` is the car's spot, `parts` counts those gained,
    and `biff_within` is the most steps between you and Biff. `together` is about George and
    Lorraine. `located` says where some are: at a location, or with another. `tiles`, `items`,
    `helpers`, `character` and `at` are the active player's. `challenge`, `target`, `dice`,
    `biff_dice`, `showing` (by face) and `worth` (by symbol) are about the attempt in progress.
    """

    tests, numbers = _TESTS, _NUMBERS
    _personal = frozenset(
        ("helpers", "tiles", "ready-tiles", "items", "biff-within", "character", "at")
    )
    _about_dice = frozenset(("biff-dice", "showing", "worth"))

    love: LoveZone | Range | None = None
    photo: Range | None = None
    delorean: TrackZone | Range | None = None
    to_ready: Range | None = None
    parts: Range | None = None
    turn: Range | None = None
    turns_left: Range | None = None
    players: Range | None = None
    steps: Range | None = None
    helpers: Range | None = None
    tiles: Range | None = None
    ready_tiles: Range | None = None
    items: Range | None = None
    biff: Posture | None = None
    knockdown_tokens: Range | None = None
    biff_within: Annotated[int, Between(0, 100)] | None = None
    together: bool | None = None
    located: FrozenMap[Id, Id] | None = None
    trouble: bool | None = None
    character: Id | None = None
    at: Id | None = None
    challenge: Challenge | None = None
    target: Id | None = None
    dice: Range | None = None
    biff_dice: Range | None = None
    showing: FrozenMap[Face, Range] | None = None
    worth: FrozenMap[Kind, Range] | None = None
    any: Annotated[tuple["Condition", ...], ONE_OR_MANY, Between(1, 20)] | None = None
    all: Annotated[tuple["Condition", ...], ONE_OR_MANY, Between(1, 20)] | None = None
    not_: "Condition | None" = field(default=None, metadata={KEY: "not"})

    def _is(self, table: "Table", test: str, wanted: Any) -> bool:
        match test:
            case "biff-within":
                return bool(table.rules.distance(table.player.location, table.biff) <= wanted)
            case "love" if wanted is LoveZone.DOUBLE_PHOTO_ZONE:
                return table.love <= table.rules.settings.double_photo_zone
            case "love":
                return table.in_love == (wanted is LoveZone.HEART_ZONE)
            case "delorean":
                return table.delorean_ready
            case "showing":
                return all(_faces(table).count(face) in n for face, n in wanted.items())
            case "worth":
                return all(_worth(table, kind) in n for kind, n in wanted.items())
            case "located":
                places = [(_place(table, who), _place(table, at)) for who, at in wanted.items()]
                return all(here is not None and here == there for here, there in places)
        return bool(_FACTS[test](table) == wanted)
