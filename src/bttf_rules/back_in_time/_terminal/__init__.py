"""Back in Time on the command line."""

from itertools import takewhile

from ..._engine.actions import Action
from ..._engine.calls import apply, why_not
from ..._engine.pending import AwaitedDie
from ..._terminal.game_part import NUMBERS, AwaitedRoll, Settable, Terminal, read_id
from ..._terminal.voice import Mistake, Voice
from ..._text.phrases import N_, Name, say, slug
from .._actions import Reroll
from .._hosting.options import advice, odds_words
from .._odds import odds
from .._state import State
from .._tasks import RollDie
from .._vocabulary import Face
from . import forms, position


def _show_odds(voice: Voice, state: State, action: Action[State] | str) -> None:
    state = apply(state, action) if action else state
    if state.attempt is None:
        raise Mistake(say("Start an attempt first, or type odds and the number of one."))
    found = odds(state)
    voice.tell(odds_words(found))
    if best := advice(state):
        voice.tell(best)
    if found.reroll and not why_not(state, reroll := Reroll(found.reroll)):
        voice.tell(say("For that, type: {id}", id=Name(str(reroll))))


def _roll(state: State, awaited: AwaitedDie) -> AwaitedRoll:
    assert state.attempt is not None
    tasks = takewhile(lambda task: isinstance(task, RollDie), state._tasks)
    kinds = tuple(state.attempt.dice[one.index].kind for one in tasks if isinstance(one, RollDie))
    template = N_("Roll {kinds}, and type the faces in that order: 1, 2, w (Wild), b (Biff).")
    return AwaitedRoll(say(template, kinds=kinds), len(kinds), Face, initials="12sdwb")


def _id_or_none(voice: Voice, typed: str) -> object:
    return None if slug(typed) == "none" else read_id(voice, typed)


TERMINAL = Terminal[State](
    examples={
        "play": ("back-in-time --players marty,doc --bot doc", "back-in-time --bot all=search"),
        "rule": ("love check",),
        "simulate": ("back-in-time --players 2,3",),
        "tune": ("back-in-time house.toml",),
    },
    show_position=position.show_position,
    show_moment=position.show_moment,
    show_odds=_show_odds,
    set_example="set love 7",
    settable={"trouble": Settable(_id_or_none), "counters": NUMBERS},
    roll=_roll,
    card_tables=("item", "movement", "opportunity", "trouble", "tile"),
    undrawn=("item", "tile"),
    spare=forms.spare_items,
    ask_card=forms.ask_card,
    answers=forms.answers,
)
