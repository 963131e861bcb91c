"""The games that the browser keeps. Each has a key of its own, so none replaces another."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal

from attrs import asdict, evolve, frozen
from cattrs import BaseValidationError, Converter

from ..._api.saves import from_dict, to_dict
from ..._engine.calls import why_not
from ..._engine.state import State
from ..._formats.parsing import parse
from ..._formats.strict import Invalid
from ..._games import game_for
from ..._text.errors import Error
from ..._text.phrases import N_
from ..links import link
from ..visit import Visit
from .course import By, Course, moves_from

BOT_NAMES = {"default": N_("Bot"), "search": N_("Stronger bot"), "random": N_("Random bot")}
PACES = {
    "slow": (N_("Slow"), 2.5),
    "steady": (N_("Steady"), 1.0),
    "turns": (N_("A turn at a time"), 0.6),
}
"""Each with the seconds that the bots wait."""
_FOLDER, _CONVERTER = "play/", Converter()
_latest: dict[str, Course] = {}
"""The last game that was read or written, by its text. It saves replaying the game at each tap."""


class Unreadable(Exception):
    """The text is damaged, or is from a later release."""


@frozen(kw_only=True)
class _Kept:
    format: Literal[1]
    start: dict[str, Any]
    now: dict[str, Any]
    """Two saves. With this one a game outlives a fix to a rule that its moves relied on."""
    seed: str
    """As text, because JavaScript would round it."""
    moves: list[tuple[By, list[str]]]
    made: int
    """The moves after so many were taken back."""
    bots: dict[str, str]
    request: str
    withheld: list[str]
    paused: bool
    pace: str
    example: str


@lru_cache(maxsize=2)
def _saved(start: State) -> dict[str, Any]:
    return to_dict(start, embed_rules=start.rules != game_for(start.rules).standard)


def text_of_game(course: Course) -> str:
    kept = _Kept(
        format=1,
        start=_saved(course.start),
        now=to_dict(course.state, embed_rules=False),
        seed=str(course.seed),
        moves=[(move.by, [*move.notations]) for move in course.moves + course.undone],
        made=len(course.moves),
        bots=dict(course.bots),
        request=course.request,
        withheld=[*course.withheld],
        paused=course.is_paused,
        pace=course.pace,
        example=course.example,
    )
    text = json.dumps(asdict(kept, recurse=False), separators=(",", ":"))
    _latest.clear()
    _latest[text] = course
    return text


def _opened(text: str | bytes) -> tuple[_Kept, State, Course]:
    """What was kept, the position at its start, and the game as if it began where it stands."""
    try:
        kept = _CONVERTER.structure(parse(text), _Kept)
        start = from_dict(kept.start, State)
        now, seed = from_dict(kept.now, State, rules=start.rules), int(kept.seed)
        request = "" if not kept.request or why_not(now, kept.request) else kept.request
    except (Invalid, BaseValidationError, Error, ValueError):
        raise Unreadable from None
    seats = [player.id for player in now.players]
    course = Course(
        start=now,
        seed=seed,
        bots={who: bot for who, bot in kept.bots.items() if who in seats and bot in BOT_NAMES},
        request=request,
        withheld=tuple(kept.withheld),
        is_paused=kept.paused,
        pace=kept.pace if kept.pace in PACES else "steady",
        example=kept.example,
    )
    return kept, start, course


@lru_cache(maxsize=64)
def glimpse(text: str) -> Course:
    """A kept game without its past. Raises `Unreadable`."""
    return _opened(text)[2]


def game_in(text: str) -> Course:
    """A kept game, with its past if that still leads to it. Raises `Unreadable`."""
    if text in _latest:
        return _latest[text]
    kept, start, course = _opened(text)
    with suppress(Error):
        moves = moves_from(start, (line for line in kept.moves if line[1]))
        whole = evolve(course, start=start, moves=moves[: kept.made], undone=moves[kept.made :])
        course = whole if whole.state == course.state else course
    _latest.clear()
    _latest[text] = course
    return course


def shelf(visit: Visit) -> Mapping[str, str]:
    """The text of each kept game by its name, the newest first."""
    keys = sorted((key for key in visit.stored if key.startswith(_FOLDER)), reverse=True)
    return {key.removeprefix(_FOLDER): visit.stored[key] for key in keys}


def keep(visit: Visit, course: Course, name: str = "") -> None:
    """Without a `name`, it is kept as a new game, and the page's address leads to it."""
    if not name:
        number = time.time_ns() // 10**6
        while (name := f"{number:x}") in shelf(visit):
            number += 1
        visit.set_link(link(saved=name))
    visit.store(_FOLDER + name, text_of_game(course))


def forget(visit: Visit, name: str) -> None:
    visit.store(_FOLDER + name, None)
