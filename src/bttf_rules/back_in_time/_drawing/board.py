"""The board: a ring road through the outer locations, and Town Square inside it."""

from itertools import accumulate
from math import ceil

from ..._drawing.boxes import Box, column, flow, framed
from ..._drawing.lettering import text
from ..._drawing.palette import BLUE, CARD, GREEN, INK, PINK, RED, SOFT, TEAL, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, labelled
from ..._text.phrases import count, say
from .. import State
from .._vocabulary import BIFF, GEORGE, LORRAINE, TOWN_SQUARE
from ..components import OpportunityCard, Part, TroubleCard
from .players import piece

_WIDTH, _HEIGHT, _STREET, _VERGE = 176, 112, 32, 12
_ROOM = _WIDTH - 16
_ROAD = 'fill="none" stroke="#8b94a5" stroke-width="14" stroke-linejoin="round"'
_LANE = f'fill="none" stroke="{CARD}" stroke-dasharray="6 5"'


def board(state: State, voice: Voice) -> Box:
    ring = state.rules.ring
    columns = 4 if len(ring) <= 14 else 5 if len(ring) <= 20 else 6
    rows = max(3, ceil(len(ring) / 2) + 2 - columns)
    edge = _edge(columns, rows)
    plots = {place: edge[n * len(edge) // len(ring)] for n, place in enumerate(ring)}
    faces = {place: _face(state, voice, place) for place in (*ring, TOWN_SQUARE)}
    square = _location(faces[TOWN_SQUARE], _HEIGHT - 20, tint(GREEN, 0.04))

    heights = [_HEIGHT] * rows
    for place, (_, y) in plots.items():
        heights[y] = max(heights[y], faces[place].height + 16)
    heights[1] += max(0, square.height - sum(heights[1:-1]))
    xs = [_VERGE + n * (_WIDTH + _STREET) for n in range(columns)]
    ys = list(accumulate((height + _STREET for height in heights[:-1]), initial=_VERGE))
    width, height = xs[-1] + _WIDTH + _VERGE, ys[-1] + heights[-1] + _VERGE
    middle = width // 2, (ys[1] + ys[-1] - _STREET) // 2

    def spot(x: int, y: int, *, inner: bool = False) -> tuple[int, int]:
        """A plot's middle, or else the edge or corner that faces the square."""
        across = inner * ((x == 0) - (x == columns - 1)) * (_WIDTH // 2 - 8)
        down = inner * ((y == 0) - (y == rows - 1)) * (heights[y] // 2 - 8)
        return xs[x] + _WIDTH // 2 + across, ys[y] + heights[y] // 2 + down

    (left, top), (right, bottom) = spot(0, 0), spot(columns - 1, rows - 1)
    parts = [f'<path d="M{left} {top}H{right}V{bottom}H{left}z" {_ROAD}/>']
    for place in state.rules.neighbors(TOWN_SQUARE):
        x, y = spot(*plots[place], inner=True)
        parts.append(f'<path d="M{middle[0]} {middle[1]}L{x} {y}" {_ROAD}/>')
    parts.append(f'<path d="M{left} {top}H{right}V{bottom}H{left}z" {_LANE}/>')
    for place, (x, y) in plots.items():
        parts.append(_location(faces[place], heights[y], CARD).at(xs[x], ys[y]))
    parts.append(square.at(middle[0] - square.width // 2, middle[1] - square.height // 2))
    lawn = tint(GREEN, 0.16)
    return framed(Box(width, height, "".join(parts)), pad=0, fill=lawn, stroke=lawn)


def _edge(columns: int, rows: int) -> list[tuple[int, int]]:
    """The outer plots of a grid, clockwise."""
    return [
        *((x, 0) for x in range(columns - 1)),
        *((columns - 1, y) for y in range(rows - 1)),
        *((x, rows - 1) for x in range(columns - 1, 0, -1)),
        *((0, y) for y in range(rows - 1, 0, -1)),
    ]


def _location(face: Box, height: int, fill: str) -> Box:
    return framed(face, _WIDTH, height, fill=fill, stroke=SOFT)


def _face(state: State, voice: Voice, place: str) -> Box:
    name = text(voice(place), _ROOM, 14, bold=True)
    pieces = flow(_pieces(state, voice, place), _ROOM)
    return column([name, pieces, column(_markers(state, voice, place), 2)])


def _pieces(state: State, voice: Voice, place: str) -> list[Box]:
    seats = [seat for seat, player in enumerate(state.players) if player.location == place]
    pieces = [piece(state, voice, seat, _ROOM) for seat in seats]
    for who, where, color in ((GEORGE, state.george, BLUE), (LORRAINE, state.lorraine, PINK)):
        if where == place:
            pieces.append(chip("love", voice(who), _ROOM, color, solid=False))
    if state.biff == place:
        words: object = say("Biff, down") if state.biff_down else BIFF
        if state.knockdown_tokens:
            tokens = count(state.knockdown_tokens, "{n} token", "{n} tokens")
            words = say("{who}, {tokens}", who=words, tokens=tokens)
        pieces.append(chip("biff", voice(words), _ROOM, INK, solid=not state.biff_down))
    if state.delorean_location == place:
        pieces.append(chip("car", voice(say("DeLorean")), _ROOM, SOFT))
    return pieces


def _markers(state: State, voice: Voice, place: str) -> list[Box]:
    """The cards and parts that are attempted here."""
    rules = state.rules
    lying: list[tuple[str, str, TroubleCard | OpportunityCard | Part]] = [
        *(("trouble", RED, rules.troubles[card]) for card in state.troubles),
        *(("flag", GREEN, rules.opportunities[card]) for card in state.opportunities),
        *(("wrench", TEAL, part) for part in rules.parts.values() if part.id not in state.parts),
    ]
    return [
        labelled(symbol, voice(thing.label()), _ROOM, color, 12)
        for symbol, color, thing in lying
        if thing.location == place
    ]
