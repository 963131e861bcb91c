"""The table of Dice Through Time."""

from ..._drawing.boxes import column, row
from ..._drawing.sheet import mat_width, mats, piles, sheet
from ..._drawing.voice import Voice
from ..._drawing.widgets import GAP, inside
from ..._text.phrases import say
from .. import Difficulty, State
from . import cards, dice, players, tracks
from .board import board

_SIDE = 270
_LEVELS = {
    Difficulty.BEGINNER: say("beginner difficulty"),
    Difficulty.STANDARD: say("standard difficulty"),
    Difficulty.HARD: say("hard difficulty"),
    Difficulty.INSANE: say("insane difficulty"),
}


def draw(state: State, voice: Voice) -> str:
    years = board(state, voice)
    left = [tracks.outatime(state, voice, years.width), years]
    right = [
        dice.payment(state, voice, _SIDE),
        *cards.cards(state, voice, _SIDE),
        dice.einstein(state, voice, _SIDE),
        piles(state, voice, _SIDE),
        dice.key(voice, _SIDE),
    ]
    top = row([column(left, GAP), column(right, GAP)], GAP)
    room = inside(mat_width(top.width))
    seats = [players.mat(state, voice, seat, room) for seat in range(len(state.players))]
    clock = say("Round {n}, {level}", n=state.round, level=_LEVELS[state.difficulty])
    table = column([top, mats(state, voice, seats, top.width)], GAP)
    return sheet(state, voice, say("Dice Through Time"), clock, table)
