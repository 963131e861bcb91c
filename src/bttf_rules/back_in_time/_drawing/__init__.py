"""The picture of Back in Time."""

from ..._drawing.boxes import Box, row
from ..._drawing.panels import piles
from ..._drawing.sheet import NARROW, narrow_sheet, sheet
from ..._drawing.voice import Voice
from ..._drawing.widgets import GAP, remarks
from ..._text.phrases import say
from .. import State
from .._terms import decided_costs
from . import board, cards, dice, players, tracks

_SIDE = 340


def draw(state: State, voice: Voice, narrow: bool) -> str:
    game, turns = say("Back in Time"), len(state.rules.schedule(len(state.players)))
    clock = say("Turn {n} of {turns}", n=min(state.turn, turns), turns=turns)
    if narrow:
        above = [
            dice.attempt(state, voice, NARROW),
            board.narrow_board(state, voice),
            *tracks.narrow_tracks(state, voice, NARROW),
            *_cards(state, voice, NARROW),
            cards.parts(state, voice, NARROW, 0),
        ]
        below = [dice.key(state, voice, NARROW), piles(state, voice, NARROW)]
        return narrow_sheet(state, voice, game, clock, above, players.narrow_mat, below)
    town = board.board(state, voice)
    half = (town.width - GAP) // 2
    face_down = piles(state, voice, half)
    stock = row([cards.parts(state, voice, half, face_down.height), face_down], GAP)
    left = [town, *tracks.tracks(state, voice, town.width), stock]
    right = [dice.attempt(state, voice, _SIDE), *_cards(state, voice, _SIDE)]
    return sheet(state, voice, game, clock, (left, right), players.mat)


def _cards(state: State, voice: Voice, width: int) -> list[Box]:
    costs = map(voice.sentence, decided_costs(state))
    return [*cards.cards(state, voice, width), remarks(voice(say("Changed costs")), costs, width)]
