"""A player's piece, dice and Items."""

from ..._drawing.boxes import Box, column, flow
from ..._drawing.lettering import text
from ..._drawing.palette import PURPLE, SOFT, named
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, die, labelled, note
from ..._text.phrases import say
from .. import State
from .dice import token


def piece(state: State, voice: Voice, seat: int, width: int) -> Box:
    return chip("car", voice(seat, "seat"), width, named(state.players[seat].color))


def mat(state: State, voice: Voice, seat: int, width: int) -> tuple[list[Box], Box]:
    player = state.players[seat]
    dice = [
        column([die([face], named(player.color), 36), text(voice(face), 80, 11)], 2, center=True)
        for face in player.dice
    ]
    rolled = flow((one.centered(80, one.height) for one in dice), width)
    return _mat(state, voice, seat, width, rolled)


def narrow_mat(state: State, voice: Voice, seat: int, width: int) -> tuple[list[Box], Box]:
    """The key names the faces."""
    player = state.players[seat]
    rolled = flow((token(face, voice, named(player.color), 24) for face in player.dice), width)
    return _mat(state, voice, seat, width, rolled)


def _mat(state: State, voice: Voice, seat: int, width: int, dice: Box) -> tuple[list[Box], Box]:
    """The heading and the contents of a player's mat."""
    player = state.players[seat]
    heading = [piece(state, voice, seat, width)]
    heading.append(note(voice(say("at {space}", space=player.space)), width))
    if seat == state.first_player:
        heading.append(chip("flag", voice(say("First Player")), width, SOFT, solid=False))
    if not player.dice:
        dice = note(voice(say("No dice to spend")), width)
    items = [labelled("item", voice(state.rules.items[i]), width, PURPLE, 12) for i in player.items]
    return heading, column([dice, column(items, 2)], 4)
