"""What to ask an owner about their box of Dice Through Time."""

from ..._drawing.palette import COLORS
from ..._formats.asking import LOCATIONS, NAME, Ask, Part, Style, ability, every, settings
from ..._formats.strict import Entry
from ..._text.phrases import N_
from .._ruleset import Ruleset
from .._vocabulary import ANY_FACE, Difficulty, Face
from ..components import Settings


def _years(rules: Ruleset, _: Entry) -> list[int]:
    return list(rules.years)


def _in_its_year(rules: Ruleset, card: Entry) -> tuple[str, ...]:
    rows = (row.locations for year, row in rules.years.items() if year == card.get("year"))
    return next(rows, ())


def _in_its_row(_: Ruleset, year: Entry) -> list[str]:
    return list(year["locations"])


_YEAR = (
    (Ask("locations", Style.NAMES, hint=N_("Type over a name that is wrong.")),),
    (Ask("biff", Style.PICK, _in_its_row),),
    (Ask("start", Style.PICK, _in_its_row), Ask("color", Style.PICK, every(COLORS))),
)
_EVENT = (
    NAME,
    Ask("year", Style.PICK, _years),
    Ask("location", Style.PICK, _in_its_year),
    Ask("icons", Style.SYMBOLS, every(Face)),
    Ask("biff"),
)
_SPECIAL = (
    NAME,
    *ability("do", "on", "offer", "ban", "adjust"),
    Ask("cost", Style.SYMBOLS, every((*Face, ANY_FACE)), applies=lambda card: "offer" in card),
    Ask("rounds", is_rare=True),
    Ask("delay", is_rare=True),
)
_ITEM = (
    NAME,
    Ask("deck", Style.PICK, _years),
    Ask("year", Style.PICK, _years),
    Ask("location", Style.PICK, _in_its_year),
)

PARTS: tuple[Part, ...] = (
    Part("year", _YEAR, N_("Enter these before the cards, which name their locations.")),
    LOCATIONS,
    Part("event", (_EVENT,), adding=N_("Add a card"), pile=("year", "{value}", "")),
    Part("special", (_SPECIAL,), adding=N_("Add a card")),
    Part("item", (_ITEM,), adding=N_("Add an Item"), pile=("deck", N_("The {value} deck"), "")),
    Part("einstein", ((Ask("tokens", Style.TALLY, every(Face)),),)),
    Part("die", ((Ask("faces", Style.SYMBOLS, every(Face)),),)),
    settings(
        Settings,
        Ask("events-per-round", Style.TALLY, lambda rules, _: rules.player_counts),
        Ask("items-per-year", Style.TALLY, every(Difficulty)),
    ),
)
