"""The board on a phone: the same grid with small tokens, and a list that names its cards."""

from ..._drawing.boxes import Box, column, flow, framed, row
from ..._drawing.glyphs import glyph
from ..._drawing.lettering import clipped, longest_word, text, titled
from ..._drawing.palette import CARD, INK, PURPLE, RED, SOFT, named, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, inside, legend
from ..._text.phrases import say
from .. import Space, State
from .board import awaited, errand, ripple
from .dice import token

_PAD, _SIZE, _TOKEN = 2, 11, 16
_NARROWEST, _TALLEST_NAME = 48, 56


def narrow_board(state: State, voice: Voice, width: int) -> list[Box]:
    """A location's name that its cell cannot hold is cut short there, and given in the list."""
    names = {at: voice(state.rules.location(at)) for at in state.rules.spaces}
    widths = _widths(names, state.rules.columns, width)
    rooms = {at: widths[at.column] - 2 * _PAD for at in names}
    long = {at: name for at, name in names.items() if not _fits(name, rooms[at])}
    cells = {
        at: (clipped if at in long else text)(name, rooms[at], _SIZE) for at, name in names.items()
    }
    rows = [_year(state, voice, year, widths, cells) for year in state.rules.years]
    return [column([_numbers(voice, widths), *rows], 2), _list(state, voice, width, long)]


def _fits(name: str, room: int) -> bool:
    return longest_word(name, _SIZE) <= room and text(name, room, _SIZE).height <= _TALLEST_NAME


def _widths(names: dict[Space, str], columns: int, width: int) -> list[int]:
    """Widths of the columns that break as few words as they can, the shortest served first."""
    widths = [min(_NARROWEST, width // columns)] * columns
    needs = [(longest_word(name, _SIZE) + 2 * _PAD, at.column) for at, name in names.items()]
    for need, n in sorted(needs):
        if 0 < need - widths[n] <= width - sum(widths):
            widths[n] = need
    while sum(widths) < width:
        widths[widths.index(min(widths))] += 1
    return widths


def _numbers(voice: Voice, widths: list[int]) -> Box:
    labels = [text(voice(say("column {n}", n=n + 1)), size=_SIZE) for n in range(len(widths))]
    if any(label.width > each for label, each in zip(labels, widths, strict=True)):
        labels = [text(str(n + 1), size=_SIZE) for n in range(len(widths))]
    return row((n.centered(each, n.height) for n, each in zip(labels, widths, strict=True)), 0)


def _year(state: State, voice: Voice, year: int, widths: list[int], names: dict[Space, Box]) -> Box:
    color, faces = named(state.rules.years[year].color), []
    for n, each in enumerate(widths):
        at, room = Space(year, n), each - 2 * _PAD
        faces.append(column([names[at], flow(_tokens(state, voice, at, room), room, 2)], 2))
    height = max(face.height for face in faces) + 2 * _PAD + 1
    fill, line = tint(color, 0.09), tint(color, 0.5)
    cells = [
        framed(face, each, height, pad=_PAD, fill=fill, stroke=line, radius=0)
        for face, each in zip(faces, widths, strict=True)
    ]
    label = text(str(year), sum(widths), 12, CARD, bold=True).centered(sum(widths), 15)
    return column([framed(label, pad=0, fill=color, stroke=color, radius=2), row(cells, 0)], 0)


def _tokens(state: State, voice: Voice, at: Space, room: int) -> list[Box]:
    tokens = [
        _piece("car", voice(seat, "seat"), room, named(player.color))
        for seat, player in enumerate(state.players)
        if player.space == at
    ]
    if at in state.biffs:
        tokens.append(_piece("biff", voice("biff"), room, INK))
    paradox = titled(glyph("paradox", RED, _TOKEN), voice(say("Paradox")))
    tokens += [paradox] * state.paradoxes.count(at)
    tokens += [_icons(state, voice, card, room) for card in state.events_at(at)]
    for one in state.ripples:
        if one.space == at:
            tokens.append(token(one.face, voice, named(state.players[one.owner].color), _TOKEN))
    return tokens + [glyph("item", PURPLE, _TOKEN)] * len(awaited(state, at))


def _piece(symbol: str, name: str, room: int, color: str) -> Box:
    """With as much of its symbol and its name as fits. A player's mat also says where they are."""
    mark, words = glyph(symbol, CARD, _SIZE), text(name, size=_SIZE, fill=CARD)
    faces = (row([mark, words], 2, center=True), words, mark)
    face = next(face for face in faces if face.width + 4 <= room)
    face = face.centered(face.width + 4, _TOKEN)
    return titled(framed(face, pad=0, fill=color, stroke=color, radius=5), name)


def _icons(state: State, voice: Voice, card: str, room: int) -> Box:
    """An Event, as the icons that clear it."""
    event = state.rules.events[card]
    icons = flow((glyph(icon, INK, 12) for icon in event.icons), room - 4, 1)
    return titled(framed(icons, pad=2, stroke=SOFT, radius=3), voice(event.label()))


def _list(state: State, voice: Voice, width: int, names: dict[Space, str]) -> Box:
    """What the grid has no room to say, under each space's year and column."""
    room, lines = inside(width), []
    for at in state.rules.spaces:
        color = named(state.rules.years[at.year].color)
        tag = chip("", f"{at.year} · {at.column + 1}", room // 2, color, _SIZE, solid=False)
        rest = room - tag.width - 5
        things = [
            text(names.get(at, ""), rest, _SIZE, bold=True),
            *(_event(state, voice, card, rest) for card in state.events_at(at)),
            *(ripple(state, voice, one, rest) for one in state.ripples if one.space == at),
            *(errand(item, voice, rest, _SIZE) for item in awaited(state, at)),
        ]
        if (said := flow(things, rest, 8, center=True)).height:
            lines.append(row([tag, said.centered(said.width, max(said.height, tag.height))]))
    key = [
        *[("", voice(say("year · column")), SOFT)] * bool(lines),
        ("car", voice(say("DeLorean")), SOFT),
        ("biff", voice("biff"), INK),
        ("paradox", voice(say("Paradox")), RED),
    ]
    return framed(column([legend(key, room, _SIZE), *lines], 3), width)


def _event(state: State, voice: Voice, card: str, width: int) -> Box:
    icons = _icons(state, voice, card, width // 2)
    name = text(voice(state.rules.events[card].label()), width - icons.width - 3, _SIZE)
    return row([icons, name], 3, center=True)
