"""The Turn Tracker, the Love Meter, the photo and the DeLorean Track."""

from itertools import groupby

from ..._drawing.boxes import Box, column, flow, framed, row
from ..._drawing.glyphs import glyph
from ..._drawing.lettering import text, titled
from ..._drawing.palette import BLUE, CARD, FADED, GREEN, INK, PINK, RED, SOFT, TEAL, YELLOW, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import GAP, inside, legend, panel, space, strip
from ..._text.phrases import N_, Phrase, say
from .. import Icon, State

_ICONS = {
    Icon.TROUBLE_1: ("trouble", RED, "1", N_("level 1 Trouble")),
    Icon.TROUBLE_2: ("trouble", RED, "2", N_("level 2 Trouble")),
    Icon.TROUBLE_3: ("trouble", RED, "3", N_("level 3 Trouble")),
    Icon.MOVEMENT: ("arrow", BLUE, "", N_("a Movement Card")),
    Icon.MOVEMENT_TWICE: ("arrow", BLUE, "\u00d72", N_("two Movement Cards")),
    Icon.LOVE_CHECK: ("love", PINK, "", N_("a love check")),
    Icon.LOVE_CHECK_TWICE: ("love", PINK, "\u00d72", N_("two love checks")),
}
_PHOTO = 186


def tracks(state: State, voice: Voice, width: int) -> list[Box]:
    title, sections = _photo(state, voice, inside(_PHOTO), 24, 60)
    love = _love(state, voice, width - _PHOTO - GAP, each=28, gap=2, size=12)
    turns = len(state.rules.schedule(len(state.players))) + 1
    return [
        row([love, panel(title, [sections], _PHOTO, love.height)], GAP),
        _delorean(state, voice, width),
        _tracker(state, voice, width, max(34, min(44, (inside(width) + 2) // turns - 2)), size=12),
    ]


def narrow_tracks(state: State, voice: Voice, width: int) -> list[Box]:
    title, sections = _photo(state, voice, inside(width), 16, 20)
    return [
        _love(state, voice, width, each=14, gap=0, size=11),
        strip(title, [sections], width),
        _narrow_delorean(state, voice, width),
        _tracker(state, voice, width, each=25, size=11),
    ]


def _key(entries: list[tuple[str, str, Phrase]], voice: Voice, width: int, size: int) -> Box:
    return legend(((symbol, voice(words), color) for symbol, color, words in entries), width, size)


def _love(state: State, voice: Voice, width: int, each: int, gap: int, size: int) -> Box:
    settings, room, spaces = state.settings, inside(width), []
    for n in range(settings.love_min, settings.love_max + 1):
        marks, fill = [], CARD
        if n >= settings.heart_zone:
            marks, fill = [glyph("love", PINK, size)], tint(PINK)
        elif n <= settings.double_photo_zone:
            marks, fill = [glyph("paradox", SOFT, size)], FADED
        spaces.append(space(n, marks, each, size + 23, here=n == state.love, fill=fill))
    key = [
        ("paradox", SOFT, say("photo sections lost per love check: {n}", n=settings.double_fade)),
        ("", SOFT, say("unmarked spaces: {n}", n=settings.fade)),
        ("love", PINK, say("Heart Zone: none")),
    ]
    title = voice(say("Love Meter: {n}", n=state.love))
    return panel(title, [flow(spaces, room, gap), _key(key, voice, room, size)], width)


def _photo(state: State, voice: Voice, room: int, width: int, height: int) -> tuple[str, Box]:
    """The title, and the sections at this size."""
    total, person = state.settings.photo_sections, glyph("person", CARD, width - 4)
    shown = framed(person.centered(width, height), pad=0, fill=YELLOW, radius=3)
    gone = framed(Box(width, height), pad=0, stroke=SOFT, radius=3, dashed=True)
    sections = flow([shown] * state.photo + [gone] * (total - state.photo), room)
    return voice(say("McFly Photo: {n} of {total}", n=state.photo, total=total)), sections


def _delorean(state: State, voice: Voice, width: int) -> Box:
    room, stretches = inside(width), []
    for place, spots in _stretches(state):
        spaces = flow((_spot(state, n, 44, 12) for n in spots), room, 2)
        stretches.append(column([spaces, text(voice(place), max(spaces.width, 80), 11)], 3))
    return _track(state, voice, [flow(stretches, room, 12)], width, 12)


def _narrow_delorean(state: State, voice: Voice, width: int) -> Box:
    """The locations are listed by their spots' numbers, as no name fits under so small a spot."""
    room, spaces, names = inside(width), [], []
    for place, spots in _stretches(state):
        spaces.append(flow((_spot(state, n, 16, 11) for n in spots), room, 0))
        ends = dict.fromkeys(map(str, (spots[0], spots[-1])))
        numbers = text("\u2013".join(ends), size=11, bold=True)
        names.append(row([numbers, text(voice(place), room - numbers.width - 3, 11)], 3))
    return _track(state, voice, [flow(spaces, room, 3), flow(names, room, 8)], width, 11)


def _stretches(state: State) -> list[tuple[str, list[int]]]:
    """Each location along the DeLorean Track, with its spots."""
    spots = state.rules.track.spots
    return [(place, list(run)) for place, run in groupby(range(len(spots)), spots.__getitem__)]


def _spot(state: State, n: int, width: int, size: int) -> Box:
    track, here = state.rules.track, n == state.delorean
    is_ready = n >= len(track.spots) - state.settings.ready_zone
    signs = [(n == track.driveway, "wrench", TEAL), (is_ready, "done", GREEN)]
    marks = [glyph(symbol, color, size) for shown, symbol, color in signs if shown]
    face = row([glyph("car", INK, size + 4)] * here + marks, 0, center=True)
    return space(n, [face], width, size + 26, here=here, fill=tint(GREEN) if is_ready else CARD)


def _track(state: State, voice: Voice, parts: list[Box], width: int, size: int) -> Box:
    key = [
        ("wrench", TEAL, say("the car waits here for its parts")),
        ("done", GREEN, say("Ready Zone")),
    ]
    title = voice(say("DeLorean Track: spot {n}", n=state.delorean))
    return panel(title, [*parts, _key(key, voice, inside(width), size)], width)


def _tracker(state: State, voice: Voice, width: int, each: int, size: int) -> Box:
    schedule, room = state.rules.schedule(len(state.players)), inside(width)
    height, spaces = 20 + (size + 4) * max(1, max(map(len, schedule), default=0)), []
    for turn, icons in enumerate(schedule, 1):
        past = turn < state.turn
        marks = [_icon(icon, voice, past, size) for icon in icons]
        fill = FADED if past else CARD
        spaces.append(space(turn, marks, each, height, here=turn == state.turn, fill=fill))
    bolt = [glyph("lightning", YELLOW, size + 3)]
    spaces.append(space("10:04", bolt, max(each, 34), height, here=state.turn > len(schedule)))
    key = [
        ("trouble", RED, say("Trouble, with its level")),
        ("arrow", BLUE, say("Movement Card")),
        ("love", PINK, say("love check")),
        ("lightning", YELLOW, say("lightning strikes")),
    ]
    parts = [flow(spaces, room, 2), _key(key, voice, room, size)]
    return panel(voice(say("Turn Tracker")), parts, width)


def _icon(icon: Icon, voice: Voice, past: bool, size: int) -> Box:
    symbol, color, suffix, name = _ICONS[icon]
    color = SOFT if past else color
    mark = row([glyph(symbol, color, size), text(suffix, 20, 11, color, bold=True)], 0, center=True)
    return titled(mark, voice(say(name)))
