"""Asking what was rolled or drawn on a real table."""

import re
from itertools import takewhile
from typing import Any

from ... import back_in_time as bit
from ..._engine.actions import Action
from ..._text.phrases import N_, Name, Phrase, count, say
from ...dice_through_time._vocabulary import EINSTEIN
from .names import several_of
from .voice import Mistake, Voice

_SHORT_FORMS = {"1": " single ", "2": " double ", "x": " flux "}


def _in_air(state: Any) -> list[Any]:
    """The dice that are rolled together: an attempt's, or one player's."""
    first = state._tasks[0]
    if isinstance(state, bit.State):
        return list(takewhile(lambda task: type(task) is type(first), state._tasks))
    return list(takewhile(lambda task: task == first, state._tasks))


def roll_question(state: Any) -> Phrase:
    if isinstance(state, bit.State) and state.attempt:
        kinds = tuple(state.attempt.dice[task.index].kind for task in _in_air(state))
        template = N_("Roll {kinds}, and type the faces in that order: 1, 2, w (Wild), b (Biff).")
        return say(template, kinds=kinds)
    dice = count(len(_in_air(state)), "{n} die", "{n} dice")
    forms = say("a(rrow), d(oc), fi(st), fl(ux), l(ightning), w(rench)")
    return say("{seat} rolls {dice}: {forms}.", seat=state.pending.index, dice=dice, forms=forms)


def read_roll(voice: Voice, typed: str) -> list[Action[Any]]:
    """The dice of one line. All of it is checked before any die lands."""
    state, typed = voice.state, typed.lower()
    faces: list[str] = list(state.pending.faces)
    if isinstance(state, bit.State):
        faces = list(bit.Face)
        typed = " ".join(typed) if re.fullmatch(r"[12sdwb]+", typed) else typed
    typed = re.sub(r"\b[12x]\b", lambda short: _SHORT_FORMS[short[0]], typed)
    found, wanted = several_of(voice, typed, faces), len(_in_air(state))
    if not 0 < len(found) <= wanted:
        template = N_("That is {n} faces, but the roll has {dice}.")
        raise Mistake(say(template, n=len(found), dice=count(wanted, "{n} die", "{n} dice")))
    return [state._machine.rolled(face) for face in found]


def drawable(state: Any) -> list[str]:
    return list(dict.fromkeys(state.pile(state.pending.pile)._bag))


def draw_question(state: Any) -> Phrase:
    if state.pending.pile == EINSTEIN:
        return say("Which face is on the Einstein token?")
    template = N_("What is drawn from {pile}? Type its name, list, or new.")
    return say(template, pile=state.pending.pile)


def unknown_card(typed: str) -> Phrase:
    template = N_("No face-down card is called “{typed}”. Type new to enter it, or list.")
    return say(template, typed=Name(typed))
