"""The picture of Back in Time."""

from ..._drawing.boxes import row
from ..._drawing.sheet import piles, sheet
from ..._drawing.voice import Voice
from ..._drawing.widgets import GAP, remarks
from ..._text.phrases import say
from .. import State
from .._terms import decided_costs
from . import cards, dice, players, tracks
from .board import board

_SIDE = 340


def draw(state: State, voice: Voice) -> str:
    town = board(state, voice)
    half = (town.width - GAP) // 2
    face_down = piles(state, voice, half)
    stock = row([cards.parts(state, voice, half, face_down.height), face_down], GAP)
    left = [town, *tracks.tracks(state, voice, town.width), stock]
    right = [dice.attempt(state, voice, _SIDE), *cards.cards(state, voice, _SIDE)]
    right.append(
        remarks(voice(say("Changed costs")), map(voice.sentence, decided_costs(state)), _SIDE)
    )
    turns = len(state.rules.schedule(len(state.players)))
    clock = say("Turn {n} of {turns}", n=min(state.turn, turns), turns=turns)
    return sheet(state, voice, say("Back in Time"), clock, (left, right), players.mat)
