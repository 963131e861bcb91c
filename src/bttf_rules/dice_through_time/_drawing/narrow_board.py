"""The board on a phone: the same grid with small tokens, and a list that names its cards."""

from ..._drawing.boxes import Box, column, flow, framed, row
from ..._drawing.glyphs import glyph
from ..._drawing.lettering import longest_word, text, titled
from ..._drawing.palette import CARD, INK, PURPLE, RED, SOFT, named, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, inside, legend
from ..._text.phrases import say
from .. import Space, State
from .board import awaited, errand, ripple
from .dice import token

_PAD, _SIZE, _TOKEN = 2, 11, 16
_LEAST = _TOKEN + 2 * _PAD + 8
_TALLEST_NAME = 56


def narrow_board(state: State, voice: Voice, width: int) -> list[Box]:
    fitted = _fitted(state, voice, width)
    widths = fitted or _stretched([0] * state.rules.columns, width)
    rows = [_year(state, voice, year, widths, bool(fitted)) for year in state.rules.years]
    grid = column([_numbers(voice, widths), *rows], 2)
    return [grid, _list(state, voice, width, with_names=not fitted)]


def _fitted(state: State, voice: Voice, width: int) -> list[int] | None:
    """Widths of the columns in which each location's name can be read, if there are any."""
    names = {at: voice(state.rules.location(at)) for at in state.rules.spaces}
    needs = [_LEAST] * state.rules.columns
    for at, name in names.items():
        needs[at.column] = max(needs[at.column], longest_word(name, _SIZE) + 2 * _PAD)
    if sum(needs) > width:
        return None
    widths = _stretched(needs, width)
    laid = (text(name, widths[at.column] - 2 * _PAD, _SIZE) for at, name in names.items())
    return widths if all(name.height <= _TALLEST_NAME for name in laid) else None


def _stretched(needs: list[int], width: int) -> list[int]:
    """Widen the narrowest until they fill `width`."""
    widths = list(needs)
    for _ in range(width - sum(needs)):
        widths[widths.index(min(widths))] += 1
    return widths


def _numbers(voice: Voice, widths: list[int]) -> Box:
    labels = [text(voice(say("column {n}", n=n + 1)), size=_SIZE) for n in range(len(widths))]
    if any(label.width > each for label, each in zip(labels, widths, strict=True)):
        labels = [text(str(n + 1), size=_SIZE) for n in range(len(widths))]
    return row((n.centered(each, n.height) for n, each in zip(labels, widths, strict=True)), 0)


def _year(state: State, voice: Voice, year: int, widths: list[int], with_names: bool) -> Box:
    color, faces = named(state.rules.years[year].color), []
    for n, each in enumerate(widths):
        at, room = Space(year, n), each - 2 * _PAD
        name = text(voice(state.rules.location(at)) if with_names else "", room, _SIZE)
        faces.append(column([name, flow(_tokens(state, voice, at, room), room, 2)], 2))
    height = max(_TOKEN, *(face.height for face in faces)) + 2 * _PAD + 1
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


def _list(state: State, voice: Voice, width: int, *, with_names: bool) -> Box:
    """What the grid has no room to say, under each space's year and column."""
    room, lines = inside(width), []
    for at in state.rules.spaces:
        color = named(state.rules.years[at.year].color)
        tag = chip("", f"{at.year} · {at.column + 1}", room // 2, color, _SIZE, solid=False)
        rest = room - tag.width - 5
        name = voice(state.rules.location(at)) if with_names else ""
        things = [
            text(name, rest, _SIZE, bold=True),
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
