"""The table of Dice Through Time."""

from ..._core.text import say
from ...dice_through_time import State
from ..boxes import column, row
from ..sheet import mat_width, mats, piles, sheet
from ..voice import Voice
from ..widgets import GAP, inside
from . import panels, years

_SIDE = 270


def draw(state: State, voice: Voice) -> str:
    board = years.years(state, voice)
    left = column([panels.outatime(state, voice, board.width), board], GAP)
    right = [*panels.supplies(state, voice, _SIDE), piles(state, voice, _SIDE)]
    top = row([left, column([*right, panels.key(voice, _SIDE)], GAP)], GAP)
    room = inside(mat_width(top.width))
    seats = [panels.mat(state, voice, seat, room) for seat in range(len(state.players))]
    clock = say("Round {n}, {level}", n=state.round, level=panels.LEVELS[state.difficulty])
    table = column([top, mats(state, voice, seats, top.width)], GAP)
    return sheet(state, voice, say("Dice Through Time"), clock, table)
