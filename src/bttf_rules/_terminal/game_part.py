"""All that the command line leaves to a game."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple

from attrs import frozen

from .._engine.actions import Action
from .._engine.pending import AwaitedDie
from .._engine.state import S
from .._text.phrases import Phrase, slug
from .effects import Entry
from .forms import Form
from .names import component_named
from .voice import Voice


class AwaitedRoll(NamedTuple):
    """The dice that are rolled together on a real table."""

    question: Phrase
    dice: int
    faces: Iterable[str]
    initials: str = ""
    """The one-letter answers that need no spaces between them."""


def read_id(voice: Voice, typed: str) -> object:
    return component_named(voice, typed) or slug(typed)


def read_number(typed: str) -> int | str:
    """Anything else is left for `arrange` to accept or to explain."""
    return int(typed) if re.fullmatch(r"-?[0-9]{1,9}", typed) else typed.lower()


class Settable(NamedTuple):
    """How `set` reads one key of a position."""

    read: Callable[[Voice, str], object] = read_id
    separator: str | None = r"\s*,\s*"
    """The pattern between a list's entries, or `None` if the whole list is one value."""


NUMBERS = Settable(lambda voice, typed: read_number(typed), r"[,\s]+")


@frozen(kw_only=True)
class Terminal(Generic[S]):
    examples: Mapping[str, tuple[str, ...]]
    """For the help of each command, some sample arguments."""
    show_position: Callable[[Voice, S], None]
    show_moment: Callable[[Voice, S], None]
    """Shows what the next decision turns on."""
    show_odds: Callable[[Voice, S, Action[S] | str], None]

    set_example: str
    settable: Mapping[str, Settable]

    roll: Callable[[S, AwaitedDie], AwaitedRoll]
    token_piles: Mapping[str, Phrase] = {}
    """The piles that hold no cards, each with the question of what was drawn."""
    card_tables: tuple[str, ...]
    """The tables of a rules file for which there are forms."""
    undrawn: tuple[str, ...] = ()
    """Those of them that are in no pile. Their names take the place of a pile's."""
    spare: Callable[[S], list[str]] = lambda state: []
    """The undrawn things that an entered one may replace."""
    ask_card: Callable[[Form, S, str, bool], tuple[str, str, Entry]]
    """For a pile, and whether the card is new: its table, its id if that is settled, its entry."""
    answers: Callable[[str, Entry], dict[str, str] | None]
    """What to type for this entry of this table, or `None` if the form cannot say all of it."""
