"""Back in Time on the command line."""

from collections.abc import Collection, Iterable
from itertools import takewhile

from ..._engine.actions import Action
from ..._engine.calls import apply
from ..._engine.events import Event
from ..._engine.pending import AwaitedDie
from ..._terminal.game_part import NUMBERS, AwaitedRoll, Settable, Terminal, read_id
from ..._terminal.printing import show
from ..._terminal.text import percent
from ..._terminal.voice import Mistake, Voice
from ..._text.phrases import N_, Name, Phrase, say, slug
from .._actions import AddDice, Attempt, Modify
from .._arranging import arrange
from .._odds import odds
from .._state import State
from .._tasks import RollDie
from .._vocabulary import Face
from ..events import Flipped, TurnStarted
from . import forms, position


def _narrate(voice: Voice, state: State, events: Iterable[Event]) -> None:
    for event in events:
        # Refreshing every tile at the end of each turn goes without saying.
        if not (isinstance(event, Flipped) and event.ready and not event.cause):
            show((voice.describe(event), "bold" * isinstance(event, TurnStarted)), indent=2)


def _show_odds(voice: Voice, state: State, action: Action[State] | str) -> None:
    state = apply(state, action) if action else state
    if state.attempt is None:
        raise Mistake(say("Start an attempt first, or type odds and the number of one."))
    found = odds(state)
    template = N_("With the best rerolls: {chance} to succeed, and {n} Biff symbols on average.")
    chance, biffs = Name(percent(found.success)), Name(f"{float(found.biffs):.2f}")
    voice.tell(say(template, chance=chance, n=biffs))
    if found.reroll:
        voice.tell(say("Best to roll again: {dice}", dice=found.reroll))


def _goal(action: Action[State]) -> Phrase | None:
    if not isinstance(action, Attempt):
        return None
    return say("Attempt {what}", what=action.target or action.challenge)


def _spent_by(action: Action[State]) -> str:
    if isinstance(action, AddDice):
        return action.tile
    return action.source if isinstance(action, Modify) else str(action)


def _without(state: State, withheld: Collection[str]) -> State:
    held = [one for player in state.players for one in player.tiles + player.items]
    return arrange(state, exhausted=[one.id for one in held if not one.ready or one.id in withheld])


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
    narrate=_narrate,
    show_odds=_show_odds,
    groups={
        "walk": N_("Take a step"),
        "move": N_("Move with a tile"),
        "add-dice": N_("Add dice"),
        "reroll": N_("Reroll"),
        "modify": N_("Modify the roll"),
        "discard": N_("Discard a tile"),
    },
    goal=_goal,
    set_example="set love 7",
    settable={"trouble": Settable(_id_or_none), "counters": NUMBERS},
    is_help_open=lambda state: state.attempt is not None,
    spent_by=_spent_by,
    without=_without,
    roll=_roll,
    card_tables=("item", "movement", "opportunity", "trouble", "tile"),
    undrawn=("item", "tile"),
    spare=forms.spare_items,
    ask_card=forms.ask_card,
    answers=forms.answers,
)
