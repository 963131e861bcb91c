"""The board: a ring road through the outer locations, and Town Square inside it."""

from itertools import accumulate
from math import ceil
from typing import NamedTuple

from ..._drawing.boxes import Box, column, flow, framed
from ..._drawing.lettering import text
from ..._drawing.palette import BLUE, CARD, GOLD, GREEN, INK, PINK, RED, SOFT, TEAL, YELLOW, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, labelled
from ..._text.phrases import count, say
from .. import State
from .._vocabulary import BIFF, GEORGE, LORRAINE, TOWN_SQUARE
from ..components import OpportunityCard, Part, TroubleCard
from .players import piece

_ROAD = f'fill="none" stroke="{SOFT}" stroke-width="16" stroke-linejoin="round"'
_PATH = f'stroke="{YELLOW}" stroke-width="10"'
_LANE = f'fill="none" stroke="{CARD}" stroke-dasharray="4 3"'
_Point = tuple[int, int]


class _Sizes(NamedTuple):
    """Of a location, of what lies between locations, and of their lettering."""

    width: int
    height: int
    pad: int
    street: int
    verge: int
    name: int
    words: int


_WIDE = _Sizes(width=176, height=112, pad=8, street=32, verge=12, name=14, words=12)
_NARROW = _Sizes(width=96, height=40, pad=4, street=13, verge=3, name=12, words=11)


def board(state: State, voice: Voice) -> Box:
    places = len(state.rules.ring)
    return _town(state, voice, _WIDE, 4 if places <= 14 else 5 if places <= 20 else 6, first=0)


def narrow_board(state: State, voice: Voice) -> Box:
    """Starting at the top middle makes every road of the printed square a straight one."""
    return _town(state, voice, _NARROW, 3, first=1)


def _town(state: State, voice: Voice, sizes: _Sizes, columns: int, first: int) -> Box:
    ring, (each, least, pad, street, verge, *_) = state.rules.ring, sizes
    rows = max(3, ceil(len(ring) / 2) + 2 - columns)
    edge = _edge(columns, rows)
    plots = {p: edge[(first + n * len(edge) // len(ring)) % len(edge)] for n, p in enumerate(ring)}
    faces = {place: _face(state, voice, place, sizes) for place in (*ring, TOWN_SQUARE)}

    heights = [least] * rows
    for place, (_, y) in plots.items():
        heights[y] = max(heights[y], faces[place].height + 2 * pad)
    tall = max(least - 20, faces[TOWN_SQUARE].height + 2 * pad)
    heights[1] += max(0, tall - sum(heights[1:-1]))
    xs = [verge + n * (each + street) for n in range(columns)]
    ys = list(accumulate((height + street for height in heights[:-1]), initial=verge))
    width, height = xs[-1] + each + verge, ys[-1] + heights[-1] + verge
    if columns == 3:  # There is no room for roads to fan out, so the square reaches them all.
        tall = ys[-1] - street - ys[1]
    square_x, square_y = (width - each) // 2, (ys[1] + ys[-1] - street - tall) // 2

    def spot(x: int, y: int, *, inner: bool = False) -> _Point:
        """A plot's middle, or else the edge or corner that faces the square."""
        across = inner * ((x == 0) - (x == columns - 1)) * (each // 2 - 8)
        down = inner * ((y == 0) - (y == rows - 1)) * (heights[y] // 2 - 8)
        return xs[x] + each // 2 + across, ys[y] + heights[y] // 2 + down

    (left, top), (right, bottom) = spot(0, 0), spot(columns - 1, rows - 1)
    loop = f'd="M{left} {top}H{right}V{bottom}H{left}z"'
    parts = [f"<path {loop} {_ROAD}/><path {loop} {_LANE}/>"]
    for place in state.rules.neighbors(TOWN_SQUARE):
        x, y = spot(*plots[place], inner=True)
        near = _within(x, square_x, each), _within(y, square_y, tall)
        parts.append(f'<path d="M{near[0]} {near[1]}L{x} {y}" {_PATH}/>')
    for place, (x, y) in plots.items():
        parts.append(framed(faces[place], each, heights[y], pad=pad, stroke=SOFT).at(xs[x], ys[y]))
    square = framed(faces[TOWN_SQUARE], each, tall, pad=pad, fill=tint(GOLD, 0.16), stroke=YELLOW)
    parts.append(square.at(square_x, square_y))
    lawn = tint(GREEN, 0.16)
    return framed(Box(width, height, "".join(parts)), pad=0, fill=lawn, stroke=lawn)


def _within(n: int, start: int, length: int) -> int:
    """The nearest to `n` that is well inside a stretch."""
    return max(start + 8, min(n, start + length - 8))


def _edge(columns: int, rows: int) -> list[_Point]:
    """The outer plots of a grid, clockwise."""
    return [
        *((x, 0) for x in range(columns - 1)),
        *((columns - 1, y) for y in range(rows - 1)),
        *((x, rows - 1) for x in range(columns - 1, 0, -1)),
        *((0, y) for y in range(rows - 1, 0, -1)),
    ]


def _face(state: State, voice: Voice, place: str, sizes: _Sizes) -> Box:
    room = sizes.width - 2 * sizes.pad
    name = text(voice(place), room, sizes.name, bold=True)
    pieces = flow(_pieces(state, voice, place, room, sizes.words), room, sizes.pad // 2)
    markers = column(_markers(state, voice, place, room, sizes.words), 2)
    return column([name, pieces, markers], sizes.pad // 2 + 1)


def _pieces(state: State, voice: Voice, place: str, room: int, size: int) -> list[Box]:
    seats = [seat for seat, player in enumerate(state.players) if player.location == place]
    pieces = [piece(state, voice, seat, room, size) for seat in seats]
    for who, where, color in ((GEORGE, state.george, BLUE), (LORRAINE, state.lorraine, PINK)):
        if where == place:
            pieces.append(chip("love", voice(who), room, color, size, solid=False))
    if state.biff == place:
        words: object = say("Biff, down") if state.biff_down else BIFF
        if state.knockdown_tokens:
            tokens = count(state.knockdown_tokens, "{n} token", "{n} tokens")
            words = say("{who}, {tokens}", who=words, tokens=tokens)
        pieces.append(chip("biff", voice(words), room, INK, size, solid=not state.biff_down))
    if state.delorean_location == place:
        pieces.append(chip("car", voice(say("DeLorean")), room, SOFT, size))
    return pieces


def _markers(state: State, voice: Voice, place: str, room: int, size: int) -> list[Box]:
    """The cards and parts that are attempted here."""
    rules = state.rules
    lying: list[tuple[str, str, TroubleCard | OpportunityCard | Part]] = [
        *(("trouble", RED, rules.troubles[card]) for card in state.troubles),
        *(("flag", GREEN, rules.opportunities[card]) for card in state.opportunities),
        *(("wrench", TEAL, part) for part in rules.parts.values() if part.id not in state.parts),
    ]
    return [
        labelled(symbol, voice(thing.label()), room, color, size)
        for symbol, color, thing in lying
        if thing.location == place
    ]
