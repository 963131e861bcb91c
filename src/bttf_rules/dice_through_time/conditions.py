"""What the `if` of a Special Event or house rule can test (:clause:`dtt.rule.condition`)."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

from attrs import field, frozen

from .._engine import conditions
from .._engine.conditions import Range
from .._engine.fields import KEY, ONE_OR_MANY, Between, Id
from .._engine.frozen_map import FrozenMap
from .._text.phrases import N_
from ._vocabulary import Difficulty, Face

if TYPE_CHECKING:
    from ._state import Table

__all__ = ["Condition", "Range"]

_TESTS: dict[object, str] = {
    "color": N_("you are {value}"),
    "at": N_("you are at {value}"),
    "showing": N_("the number of your dice that show {key} is {value}"),
    "difficulty": N_("the game is at {value}"),
    ("biff-here", True): N_("Biff is at your location"),
    ("biff-here", False): N_("Biff is not at your location"),
    ("paradox-here", True): N_("a Paradox token is at your location"),
    ("paradox-here", False): N_("no Paradox token is at your location"),
    ("home-year", True): N_("you are in the year where you started"),
    ("home-year", False): N_("you are not in the year where you started"),
    ("first-player", True): N_("you are the First Player"),
    ("first-player", False): N_("you are not the First Player"),
}
_NUMBERS: dict[str, Callable[["Table"], int]] = {
    "outatime": lambda table: table.outatime,
    "spaces-left": lambda table: max(0, table.rules.settings.game_over - 1 - table.outatime),
    "round": lambda table: table.round,
    "players": lambda table: len(table.players),
    "covered": lambda table: len(table.covered),
    "events": lambda table: len(table.event_cards),
    "events-here": lambda table: len(table.events_at(table.player.space)),
    "others-here": lambda table: [one.space for one in table.players].count(table.player.space) - 1,
    "paradoxes": lambda table: len(table.paradoxes),
    "einstein": lambda table: len(table.einstein),
    "returned": lambda table: len(table.returned),
    "to-return": lambda table: table.items_to_return,
    "items": lambda table: len(table.player.items),
    "dice": lambda table: len(table.player.dice),
    "alike": lambda table: max(map(table.player.dice.count, Face)),
    "ripples": lambda table: sum(die.owner == table.active for die in table.ripples),
    "year": lambda table: table.player.space.year,
}
_FACTS: dict[str, Callable[["Table"], object]] = {
    "color": lambda table: table.player.color,
    "at": lambda table: table.rules.location(table.player.space),
    "difficulty": lambda table: table.difficulty,
    "biff-here": lambda table: table.player.space in table.biffs,
    "paradox-here": lambda table: table.player.space in table.paradoxes,
    "home-year": lambda table: table.rules.years[table.player.space.year].color == table.player.id,
    "first-player": lambda table: table.active == table.first_player,
}


@frozen(kw_only=True)
class Condition(conditions.Condition):
    """Tests that must all hold. Its fields are the keys of an `if`, and `None` tests nothing.

    `covered` counts the locations with an Event, `paradoxes` the tokens on the board, `einstein`
    the tokens face up, and `returned` the Items returned. The fields from `items` on are about the
    active player: `dice` are the unspent ones, `showing` counts them by face, and `alike` is the
    most that show one face.
    """

    tests, numbers = _TESTS, _NUMBERS
    _personal = frozenset(
        (
            *("items", "dice", "showing", "alike", "ripples", "year", "home-year", "color"),
            *("first-player", "at", "events-here", "others-here", "biff-here", "paradox-here"),
        )
    )
    _about_dice = frozenset(("dice", "showing", "alike"))

    outatime: Range | None = None
    spaces_left: Range | None = None
    round: Range | None = None
    players: Range | None = None
    difficulty: Difficulty | None = None
    covered: Range | None = None
    events: Range | None = None
    paradoxes: Range | None = None
    einstein: Range | None = None
    returned: Range | None = None
    to_return: Range | None = None
    items: Range | None = None
    dice: Range | None = None
    showing: FrozenMap[Face, Range] | None = None
    alike: Range | None = None
    ripples: Range | None = None
    year: Range | None = None
    home_year: bool | None = None
    color: Id | None = None
    first_player: bool | None = None
    at: Id | None = None
    events_here: Range | None = None
    others_here: Range | None = None
    biff_here: bool | None = None
    paradox_here: bool | None = None
    any: Annotated[tuple["Condition", ...], ONE_OR_MANY, Between(1, 20)] | None = None
    all: Annotated[tuple["Condition", ...], ONE_OR_MANY, Between(1, 20)] | None = None
    not_: "Condition | None" = field(default=None, metadata={KEY: "not"})

    def _is(self, table: "Table", test: str, wanted: Any) -> bool:
        if test == "showing":
            return all(table.player.dice.count(face) in n for face, n in wanted.items())
        return bool(_FACTS[test](table) == wanted)
