"""How a game says what to ask an owner about their box. The site turns it into forms."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from .._engine.components import Sourced
from .._engine.fields import file_keys
from .._text.phrases import N_
from .strict import Entry


class Style(Enum):
    """How a value is entered."""

    USUAL = auto()
    """As its type suggests."""
    PICK = auto()
    TICKS = auto()
    SYMBOLS = auto()
    """Any number of each option."""
    TALLY = auto()
    """A number for each option."""
    POSITION = auto()
    """A number that files count from 0, and people from 1."""
    NAMES = auto()
    """Locations in order, typed by name, since we may not know them."""
    SPOTS = auto()
    """A long row with one option in each place."""
    SPACES = auto()
    """A long row with several options in each place."""


class Ask(NamedTuple):
    key: str
    style: Style = Style.USUAL
    options: Callable[[Any, Entry], Iterable[object]] = lambda rules, values: ()
    """From the rules, and the form's values so far."""
    label: str = ""
    """Only where the key's usual label would not do."""
    hint: str = ""
    unset: str = ""
    """What to call leaving a choice out. Without it, a `PICK` is needed."""
    applies: Callable[[Entry], bool] = lambda values: True
    is_rare: bool = False
    is_needed: bool = False
    """Whether the form needs it, though a file may leave it out."""


Sheet = tuple[Ask, ...]
"""Values that are entered together. Its first key names it."""


class Part(NamedTuple):
    """One table of a rules file."""

    table: str
    sheets: tuple[Sheet, ...]
    """A card has one. A table that changes key by key may have several."""
    advice: str = ""
    adding: str = ""
    """The words for adding an entry, if that makes sense."""
    pile: tuple[str, str, str] | None = None
    """The key by which its entries are listed, and the headings with and without a {value}."""
    blank: Mapping[str, object] = {}
    """The values that a new entry begins with."""


NAME = Ask("name", is_needed=True)
LOCATIONS = Part(
    "location",
    ((NAME,),),
    N_("Only the names. To add or move a location, change the board."),
)
_WHEN = {
    "on": Ask("on", label=N_("When it repeats"), unset=N_("It does not repeat")),
    "offer": Ask("offer", unset=N_("Nobody chooses: it works by itself")),
}


def every(options: Iterable[object]) -> Callable[[Any, Entry], Iterable[object]]:
    return lambda rules, values: options


def ability(*usual: str, applies: Callable[[Entry], bool] = lambda values: True) -> Sheet:
    """What a card does, with the keys that its kind seldom has folded away."""
    lasting = ("ban", "must", "action", "limit", "adjust", "decide", "counter", "score")
    keys = dict.fromkeys((*usual, "do", "offer", "on", "before", "if", "with", "each", *lasting))
    asks = (_WHEN.get(key, Ask(key)) for key in keys)
    return tuple(ask._replace(applies=applies, is_rare=ask.key not in usual) for ask in asks)


def settings(kind: type, *special: Ask) -> Part:
    """A sheet for each setting."""
    asks = {ask.key: ask for ask in special}
    keys = (key for key in file_keys(kind) if key not in file_keys(Sourced))
    return Part(
        "settings",
        tuple((asks.get(key, Ask(key)),) for key in keys),
        N_("Change these only if your edition differs. For anything else, try a house rule."),
    )
