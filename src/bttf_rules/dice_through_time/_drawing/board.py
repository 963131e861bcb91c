"""The board: the OUTATIME tracker, a row of locations for each year, and what lies on them."""

from ..._drawing.boxes import Box, column, flow, framed, row
from ..._drawing.glyphs import glyph
from ..._drawing.lettering import text
from ..._drawing.palette import CARD, INK, PURPLE, RED, SOFT, named, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, inside, labelled, panel, space
from ..._text.phrases import say
from .. import RippledDie, Space, State
from .dice import token
from .players import piece

_LABEL, _NARROWEST, _HEIGHT, _ALL_COLUMNS, _GAP = 56, 166, 124, 850, 5


def board(state: State, voice: Voice) -> Box:
    columns = range(state.rules.columns)
    width = max(_NARROWEST, _ALL_COLUMNS // len(columns) - _GAP)
    numbers = [text(voice(say("column {n}", n=n + 1)), width, 11, SOFT) for n in columns]
    rows = [row([Box(_LABEL, 0), *(n.centered(width, n.height) for n in numbers)], _GAP)]
    for year, design in state.rules.years.items():
        color, spaces = named(design.color), [Space(year, n) for n in columns]
        faces = [_face(state, voice, at, width - 14) for at in spaces]
        height = max(_HEIGHT, *(face.height + 14 for face in faces))
        label = text(str(year), _LABEL, 18, CARD, bold=True).centered(_LABEL, height)
        cells = [
            framed(face, width, height, pad=7, fill=tint(color, 0.09), stroke=tint(color, 0.5))
            for face in faces
        ]
        rows.append(row([framed(label, pad=0, fill=color, stroke=color), *cells], _GAP))
    return column(rows, _GAP)


def _face(state: State, voice: Voice, at: Space, width: int) -> Box:
    seats = [seat for seat, player in enumerate(state.players) if player.space == at]
    pieces = [piece(state, voice, seat, width) for seat in seats]
    if at in state.biffs:
        pieces.append(chip("biff", voice("biff"), width, INK))
    paradox = chip("paradox", voice(say("Paradox")), width, RED, solid=False)
    pieces += [paradox] * state.paradoxes.count(at)
    return column(
        [
            text(voice(state.rules.location(at)), width, 13, bold=True),
            flow(pieces, width),
            *(_event(state, voice, card, width) for card in state.events_at(at)),
            *(ripple(state, voice, one, width) for one in state.ripples if one.space == at),
            *(errand(item, voice, width, 12) for item in awaited(state, at)),
        ],
        4,
    )


def awaited(state: State, at: Space) -> list[str]:
    """The Items in players' hands that belong here."""
    held = [item for player in state.players for item in player.items]
    return [item for item in held if state.rules.home(item) == at]


def errand(item: str, voice: Voice, width: int, size: int) -> Box:
    return labelled("item", voice(say("bring {item}", item=item)), width, PURPLE, size)


def _event(state: State, voice: Voice, card: str, width: int) -> Box:
    event = state.rules.events[card]
    icons = flow((token(icon, voice, INK, 20, solid=False) for icon in event.icons), width - 10, 3)
    face = column([text(voice(event.label()), width - 10, 12), icons], 3)
    return framed(face, width, pad=5, stroke=SOFT, radius=5)


def ripple(state: State, voice: Voice, one: RippledDie, width: int) -> Box:
    words = say("{owner}'s ripple", owner=one.owner)
    if one.fresh:
        words = say("{owner}'s ripple, new", owner=one.owner)
    face = token(one.face, voice, named(state.players[one.owner].color), 20)
    return row([face, text(voice(words), width - 25, 11)], center=True)


def outatime(state: State, voice: Voice, width: int, least: int) -> Box:
    end, room = state.settings.game_over, inside(width)
    each = max(least, (room + 2) // (end + 1) - 2)
    spaces = [
        space(n, [], each, 34, here=n == state.outatime, fill=tint(RED, 0.25 * n / end))
        for n in range(end)
    ]
    spaces.append(space(end, [glyph("trouble", RED, 12)], each, 34, here=state.outatime >= end))
    title = voice(say("OUTATIME: {n}, with Game Over at {end}", n=state.outatime, end=end))
    supply = state.settings.paradox_tokens
    paradoxes = say("{n} of {supply} Paradox tokens placed", n=len(state.paradoxes), supply=supply)
    placed = labelled("paradox", voice(paradoxes), room, RED, 12)
    return panel(title, [flow(spaces, room, 2), placed], width)
