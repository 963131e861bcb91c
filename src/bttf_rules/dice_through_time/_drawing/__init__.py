"""The picture of Dice Through Time."""

from ..._drawing.sheet import piles, sheet
from ..._drawing.voice import Voice
from ..._drawing.widgets import remarks
from ..._text.phrases import say
from .. import State
from .._terms import decided_costs
from . import cards, dice, players
from .board import board, outatime

_SIDE = 270


def draw(state: State, voice: Voice) -> str:
    years = board(state, voice)
    left = [outatime(state, voice, years.width), years]
    right = [
        dice.payment(state, voice, _SIDE),
        remarks(voice(say("Changed costs")), map(voice.sentence, decided_costs(state)), _SIDE),
        *cards.cards(state, voice, _SIDE),
        dice.einstein(state, voice, _SIDE),
        piles(state, voice, _SIDE),
        dice.key(voice, _SIDE),
    ]
    clock = say("Round {n}, {level}", n=state.round, level=say(state.difficulty._wording))
    return sheet(state, voice, say("Dice Through Time"), clock, (left, right), players.mat)
