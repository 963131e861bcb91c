"""Dice Through Time, assembled."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from .._drawing.voice import Voice
from .._formats.labels import Labels
from .._game import Bots, Boxes, Game, Gauge
from .._hosting.host import Host
from .._laws.book import Book, Keywords
from . import _encoding, _fortune, _sampling, events
from ._arranging import arrange
from ._choices import choices
from ._governing import GOVERNED
from ._machine import MACHINE
from ._position import layout, mistakes
from ._rules.setup import set_up
from ._ruleset import Ruleset
from ._schema import SCHEMA
from ._starting import STANDARD, cast, new_game
from ._state import State
from ._vocabulary import Difficulty

if TYPE_CHECKING:
    from .._settling.rulings import Question
    from .._terminal.game_part import Terminal


def _setup_of(state: State) -> Keywords:
    return {
        "players": [player.id for player in state.players],
        "first_player": state.first_player,
        "difficulty": str(state.difficulty),
    }


def _labels() -> Labels:
    from . import _labels as part

    return part.LABELS


def _laws() -> Book[State]:
    from ._laws.index import BOOK

    return BOOK


def _bots() -> Bots[State]:
    from . import _bots as part

    return part


def _boxes() -> Boxes:
    from . import _boxes as part

    return part


def _drawing() -> Callable[[State, Voice, bool], str]:
    from . import _drawing as part

    return part.draw


def _host() -> Host[State]:
    from ._hosting import HOST

    return HOST


def _questions() -> dict[str, "Question[Ruleset]"]:
    from ._questions import QUESTIONS

    return QUESTIONS


def _terminal() -> "Terminal[State]":
    from ._terminal import TERMINAL

    return TERMINAL


GAME = Game(
    title="Dice Through Time",
    module=__name__.rpartition(".")[0],
    machine=MACHINE,
    schema=SCHEMA,
    standard=STANDARD,
    events=tuple(getattr(events, name) for name in events.__all__),
    cast=cast,
    difficulties=tuple(map(str, Difficulty)),
    new_game=new_game,
    setup_of=_setup_of,
    set_up=lambda s: set_up(s.rules, tuple(p.id for p in s.players), s.first_player, s.difficulty),
    arrange=arrange,
    layout=layout,
    check=mistakes,
    open_phase="turn",
    governed=GOVERNED,
    period="round",
    gauges=(Gauge("outatime", "OUTATIME"),),
    handicaps=("game-over", "events-per-round.{players}"),
    labels=_labels,
    laws=_laws,
    sampler=_sampling,
    fortune=_fortune,
    bots=_bots,
    encoding=_encoding,
    boxes=_boxes,
    drawing=_drawing,
    choices=choices,
    host=_host,
    questions=_questions,
    terminal=_terminal,
)
