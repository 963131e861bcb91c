"""The Turn Tracker, the Love Meter, the photo and the DeLorean Track."""

from itertools import groupby

from ..._drawing.boxes import Box, column, flow, framed, row
from ..._drawing.glyphs import glyph
from ..._drawing.lettering import text, titled
from ..._drawing.palette import BLUE, CARD, FADED, GREEN, INK, PINK, RED, SOFT, TEAL, YELLOW, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import GAP, inside, labelled, panel, space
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
_SPOT = 44


def tracks(state: State, voice: Voice, width: int) -> list[Box]:
    love, photo = _love(state, voice, width - _PHOTO - GAP), _photo(state, voice)
    return [row([love, photo], GAP), _delorean(state, voice, width), _tracker(state, voice, width)]


def _key(entries: list[tuple[str, str, Phrase]], voice: Voice, width: int) -> Box:
    return flow((labelled(s, voice(words), width, c, 12) for s, c, words in entries), width, 16)


def _love(state: State, voice: Voice, width: int) -> Box:
    settings, room, spaces = state.settings, inside(width), []
    for n in range(settings.love_min, settings.love_max + 1):
        marks, fill = [], CARD
        if n >= settings.heart_zone:
            marks, fill = [glyph("love", PINK, 13)], tint(PINK)
        elif n <= settings.double_photo_zone:
            marks, fill = [glyph("paradox", SOFT, 13)], FADED
        spaces.append(space(n, marks, 28, 38, here=n == state.love, fill=fill))
    key = [
        ("paradox", SOFT, say("photo sections lost per love check: {n}", n=settings.double_fade)),
        ("", SOFT, say("unmarked spaces: {n}", n=settings.fade)),
        ("love", PINK, say("Heart Zone: none")),
    ]
    title = voice(say("Love Meter: {n}", n=state.love))
    return panel(title, [flow(spaces, room, 2), _key(key, voice, room)], width)


def _photo(state: State, voice: Voice) -> Box:
    total, room = state.settings.photo_sections, inside(_PHOTO)
    shown = framed(glyph("person", CARD, 20).centered(24, 60), pad=0, fill=YELLOW, radius=3)
    gone = framed(Box(24, 60), pad=0, stroke=SOFT, radius=3, dashed=True)
    sections = flow([shown] * state.photo + [gone] * (total - state.photo), room)
    title = voice(say("McFly Photo: {n} of {total}", n=state.photo, total=total))
    return panel(title, [sections], _PHOTO)


def _delorean(state: State, voice: Voice, width: int) -> Box:
    track, room, stretches = state.rules.track, inside(width), []
    ready = len(track.spots) - state.settings.ready_zone
    for place, spots in groupby(enumerate(track.spots), key=lambda spot: spot[1]):
        spaces = []
        for n, _ in spots:
            here = n == state.delorean
            signs = [(n == track.driveway, "wrench", TEAL), (n >= ready, "done", GREEN)]
            marks = [glyph(symbol, color, 12) for shown, symbol, color in signs if shown]
            face = row([glyph("car", INK, 18)] * here + marks, 0, center=True)
            fill = tint(GREEN) if n >= ready else CARD
            spaces.append(space(n, [face], _SPOT, 41, here=here, fill=fill))
        stretch = flow(spaces, room, 2)
        stretches.append(column([stretch, text(voice(place), max(stretch.width, 80), 11)], 3))
    key = [
        ("wrench", TEAL, say("the car waits here for its parts")),
        ("done", GREEN, say("Ready Zone")),
    ]
    title = voice(say("DeLorean Track: spot {n}", n=state.delorean))
    return panel(title, [flow(stretches, room, 12), _key(key, voice, room)], width)


def _tracker(state: State, voice: Voice, width: int) -> Box:
    schedule, room = state.rules.schedule(len(state.players)), inside(width)
    height, spaces = 24 + 16 * max(1, max(map(len, schedule), default=0)), []
    each = max(34, min(44, (room + 2) // (len(schedule) + 1) - 2))
    for turn, icons in enumerate(schedule, 1):
        past = turn < state.turn
        marks = [_icon(icon, voice, past) for icon in icons]
        fill = FADED if past else CARD
        spaces.append(space(turn, marks, each, height, here=turn == state.turn, fill=fill))
    bolt = [glyph("lightning", YELLOW, 18)]
    spaces.append(space("10:04", bolt, each, height, here=state.turn > len(schedule)))
    key = [
        ("trouble", RED, say("Trouble, with its level")),
        ("arrow", BLUE, say("Movement Card")),
        ("love", PINK, say("love check")),
        ("lightning", YELLOW, say("lightning strikes")),
    ]
    return panel(voice(say("Turn Tracker")), [flow(spaces, room, 2), _key(key, voice, room)], width)


def _icon(icon: Icon, voice: Voice, past: bool) -> Box:
    symbol, color, suffix, name = _ICONS[icon]
    color = SOFT if past else color
    mark = row([glyph(symbol, color), text(suffix, 20, 11, color, bold=True)], 1)
    return titled(mark, voice(say(name)))
