"""The picture of Dice Through Time."""

from ..._drawing.boxes import Box
from ..._drawing.panels import piles
from ..._drawing.sheet import NARROW, narrow_sheet, sheet
from ..._drawing.voice import Voice
from ..._drawing.widgets import remarks
from ..._text.phrases import say
from .. import State
from .._terms import decided_costs
from . import cards, dice, players
from .board import board, outatime
from .narrow_board import narrow_board

_SIDE = 270


def draw(state: State, voice: Voice, narrow: bool) -> str:
    game = say("Dice Through Time")
    clock = say("Round {n}, {level}", n=state.round, level=say(state.difficulty._wording))
    if narrow:
        above = [
            dice.payment(state, voice, NARROW),
            outatime(state, voice, NARROW, least=20),
            *narrow_board(state, voice, NARROW),
        ]
        below = [dice.key(voice, NARROW), *_supplies(state, voice, NARROW)]
        return narrow_sheet(state, voice, game, clock, above, players.narrow_mat, below)
    years = board(state, voice)
    left = [outatime(state, voice, years.width, least=32), years]
    right = [dice.payment(state, voice, _SIDE), *_supplies(state, voice, _SIDE)]
    right.append(dice.key(voice, _SIDE))
    return sheet(state, voice, game, clock, (left, right), players.mat)


def _supplies(state: State, voice: Voice, width: int) -> list[Box]:
    return [
        remarks(voice(say("Changed costs")), map(voice.sentence, decided_costs(state)), width),
        *cards.cards(state, voice, width),
        dice.einstein(state, voice, width),
        piles(state, voice, width),
    ]
