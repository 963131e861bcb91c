"""The table of Dice Through Time."""

from ..._core.text import say
from ...dice_through_time import Difficulty, State
from ..boxes import column, row
from ..sheet import mat_width, mats, piles, sheet
from ..voice import Voice
from ..widgets import GAP, inside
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
