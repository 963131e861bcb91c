"""What the players of Dice Through Time can do, and the dice and cards that can come up."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import field, frozen

from .._engine import actions
from .._engine.actions import Action, member, number, optional_number, optional_word, several, word
from .._text.errors import NotationError
from .._text.phrases import N_, Described, Phrase, fault, quoted
from ._vocabulary import Face, Space

if TYPE_CHECKING:
    from ._state import State  # noqa: F401 (it is named in quotes)

OWN, TOKEN = "own", "einstein"
_RESOURCE = re.compile(r"(?:(?P<origin>[^@:]+)(?:@(?P<year>[^:]+))?:)?(?P<face>[^@:]+)")


def _face(value: str) -> Face:
    return member(Face, value)


def _faces(values: Iterable[str] | str) -> tuple[Face, ...]:
    return tuple(sorted(map(_face, several(values))))


def _space(value: tuple[int, int] | str) -> Space:
    parts = several(value.replace(":", " ") if isinstance(value, str) else value)
    if len(parts) != len(Space._fields):
        raise NotationError(
            fault("a space is a year and a column, like 1955:2, not {value}", value=quoted(value))
        )
    return Space(*map(number, parts))


def _spaces(values: Iterable[tuple[int, int]] | str) -> tuple[Space, ...]:
    return tuple(sorted(map(_space, several(values))))


@frozen
class Resource(Described):
    """Something to pay with: your own die, an Einstein token or a rippled die.

    Their notations are like `flux`, `einstein:flux` and `blue@1955:flux`.
    """

    face: Face = field(converter=_face)
    origin: str = field(default=OWN, converter=word)
    """"own", "einstein", or the colour of a rippled die."""
    year: int | None = field(default=None, converter=optional_number)
    """Where a rippled die lies. Its column is the active player's."""

    def __attrs_post_init__(self) -> None:
        if (self.year is None) != (self.origin in (OWN, TOKEN)):
            raise NotationError(
                fault("write a resource like flux, einstein:flux or blue@1955:flux")
            )

    def __str__(self) -> str:
        where = self.origin if self.year is None else f"{self.origin}@{self.year}"
        return self.face if self.origin == OWN else f"{where}:{self.face}"

    def phrase(self) -> Phrase:
        if self.year is not None:
            return self._say("{origin}'s {face} rippled in {year}")
        return self._say(N_("one {face} die") if self.origin == OWN else N_("Einstein's {face}"))


def _resource(value: Resource | str) -> Resource:
    if isinstance(value, Resource):
        return value
    if not (match := isinstance(value, str) and _RESOURCE.fullmatch(value)):
        raise NotationError(fault("{value} is not a die or a token", value=quoted(value)))
    return Resource(match["face"], match["origin"] or OWN, match["year"])


def _resources(values: Iterable[Resource | str] | str) -> tuple[Resource, ...]:
    found = several(values.replace("+", ",") if isinstance(values, str) else values)
    return tuple(sorted(map(_resource, found), key=str))


@frozen
class Walk(Action["State"]):
    """Move one column left or right. Costs any one result.

    See :clause:`dtt.action.walk`.
    """

    notation = "walk {column}"
    sentence = N_("take a step to {column}")
    column: int = field(converter=number)


@frozen
class Drive(Action["State"]):
    """Move to any column of this year. Costs an Arrow.

    See :clause:`dtt.action.drive`.
    """

    notation = "drive {column}"
    sentence = N_("drive to {column}")
    column: int = field(converter=number)


@frozen
class TimeTravel(Action["State"]):
    """Move to this column of another year. Costs a Flux Capacitor.

    See :clause:`dtt.action.time-travel`.
    """

    notation = "time-travel {year}"
    sentence = N_("travel to {year}")
    year: int = field(converter=number)


@frozen
class MoveBiff(Action["State"]):
    """Send Biff from here to another column. Costs a Fist.

    See :clause:`dtt.biff.move`.
    """

    notation = "move-biff {column}"
    sentence = N_("send Biff to {column}")
    column: int = field(converter=number)


@frozen
class Reroll(Action["State"]):
    """Roll these of your unspent dice again. Costs a Lightning, which is not one of them.

    See :clause:`dtt.action.reroll`.
    """

    notation = "reroll {faces}"
    sentence = N_("reroll {faces}")
    faces: tuple[Face, ...] = field(converter=_faces)


@frozen
class RemoveParadoxes(Action["State"]):
    """Take Paradox tokens off these spaces. Costs a Doc Brown.

    See :clause:`dtt.paradox.remove`.
    """

    notation = "remove-paradoxes {spaces}"
    sentence = N_("remove the Paradox tokens at {spaces}")
    spaces: tuple[Space, ...] = field(converter=_spaces)


@frozen
class Clear(Action["State"]):
    """Complete every Event here. Costs all their icons.

    See :clause:`dtt.clear.location`. Under the option `one-by-one`, `event` names just one.
    """

    notation = "clear[ {event}]"
    event: str | None = field(default=None, converter=optional_word)

    def phrase(self) -> Phrase:
        return self._say(
            N_("complete {card}") if self.event else N_("clear this location"), card=self.event
        )


@frozen
class Pay(Action["State"]):
    """Settle the next icon of a `Payment` with one resource, or with a pair (Mr. Fusion).

    See :clause:`dtt.action.pay`.
    """

    notation = "pay {resources}"
    resources: tuple[Resource, ...] = field(converter=_resources)

    def phrase(self) -> Phrase:
        fused = len(self.resources) > 1
        return self._say(N_("fuse {resources}") if fused else N_("pay with {resources}"))


@frozen
class ReturnItem(Action["State"]):
    """Return an Item that belongs here (:clause:`dtt.item.return`)."""

    notation = "return-item {item}"
    sentence = N_("return {item}")
    item: str = field(converter=word)


@frozen
class Ripple(Action["State"]):
    """Leave an unspent die here for a later turn (:clause:`dtt.ripple.place`)."""

    notation = "ripple {face}"
    sentence = N_("ripple one {face} die")
    face: Face = field(converter=_face)


@frozen
class Reclaim(Action["State"]):
    """Before the roll, take one of your rippled dice back (:clause:`dtt.reclaim.own`)."""

    notation = "reclaim {face} from {space}"
    sentence = N_("take back the {face} die from {space}")
    face: Face = field(converter=_face)
    space: Space = field(converter=_space)


@frozen
class FinishReclaiming(Action["State"]):
    """Leave your other rippled dice where they are (:clause:`dtt.reclaim.window`)."""

    notation = "finish-reclaiming"
    sentence = N_("take back no more dice")


@frozen
class EndTurn(actions.EndTurn["State"]):
    """End your turn (:clause:`dtt.turn.end`)."""


@frozen
class UseRule(actions.UseRule["State"]):
    """Take an action that a house rule or Special Event offers (:clause:`dtt.rule.offer`)."""


@frozen
class Choose(actions.Choose["State"]):
    """Answer a `Choice` with one of its options (:clause:`dtt.special.choices`)."""


@frozen
class Rolled(actions.Rolled["State"]):
    """Say which face the awaited die shows (:clause:`dtt.roll.faces`)."""


@frozen
class Drawn(actions.Drawn["State"]):
    """Say which card or Einstein token was drawn (:clause:`dtt.game.piles`)."""


Costly = Walk | Drive | TimeTravel | MoveBiff | Reroll | RemoveParadoxes | Clear
"""The actions that open a payment."""
Payable = Costly | ReturnItem | UseRule
"""Those, and the actions that a card or house rule can put a price on."""
