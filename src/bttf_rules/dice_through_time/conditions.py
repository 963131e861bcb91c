"""What the `if` of a Special Event or house rule can test (:clause:`dtt.rule.condition`)."""

from typing import TYPE_CHECKING

from attrs import frozen

from .._engine import abilities
from .._engine.abilities import Range
from .._engine.fields import Id
from .._text.phrases import N_

if TYPE_CHECKING:
    from ._state import Table

__all__ = ["Condition", "Range"]

_TESTS: dict[object, str] = {
    "outatime": N_("the OUTATIME marker's space is {value}"),
    "round": N_("the round number is {value}"),
    "players": N_("the number of players is {value}"),
    "covered": N_("the number of covered locations is {value}"),
    "paradoxes": N_("the number of Paradox tokens on the board is {value}"),
    "einstein": N_("the number of face-up Einstein tokens is {value}"),
    "returned": N_("the number of Items returned is {value}"),
    "items": N_("the number of your Items is {value}"),
    "dice": N_("the number of your unspent dice is {value}"),
    "year": N_("your year is {value}"),
    "color": N_("you are {value}"),
    "at": N_("you are at {value}"),
    ("biff-here", True): N_("Biff is at your location"),
    ("biff-here", False): N_("Biff is not at your location"),
}


@frozen(kw_only=True)
class Condition(abilities.Condition):
    """Tests that must all hold. Its fields are the keys of an `if`, and `None` tests nothing.

    `covered` counts the locations with an Event, `paradoxes` the tokens on the board, `einstein`
    the tokens face up, and `returned` the Items returned. `items`, `dice` (unspent), `year`,
    `color`, `at` and `biff_here` are about the active player.
    """

    tests = _TESTS

    outatime: Range | None = None
    round: Range | None = None
    players: Range | None = None
    covered: Range | None = None
    paradoxes: Range | None = None
    einstein: Range | None = None
    returned: Range | None = None
    items: Range | None = None
    dice: Range | None = None
    year: Range | None = None
    color: Id | None = None
    at: Id | None = None
    biff_here: bool | None = None

    def holds(self, table: "Table") -> bool:
        player = table.player
        words = (
            (self.color, player.color),
            (self.at, table.rules.location(player.space)),
            (self.biff_here, player.space in table.biffs),
        )
        numbers = (
            (self.outatime, table.outatime),
            (self.round, table.round),
            (self.players, len(table.players)),
            (self.covered, len(table.covered)),
            (self.paradoxes, len(table.paradoxes)),
            (self.einstein, len(table.einstein)),
            (self.returned, len(table.returned)),
            (self.items, len(player.items)),
            (self.dice, len(player.dice)),
            (self.year, player.space.year),
        )
        return all(wanted in (None, actual) for wanted, actual in words) and all(
            bounds is None or number in bounds for bounds, number in numbers
        )
