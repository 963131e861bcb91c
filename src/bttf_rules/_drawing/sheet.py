"""What surrounds any board: the heading and the players' mats, in a wide or a narrow picture."""

from collections.abc import Callable, Iterable

from .._engine.state import S, State
from .._text.phrases import Name, Phrase, say
from .boxes import Box, column, flow, framed, row
from .lettering import FONT, escaped, text
from .palette import CARD, GOLD, GREEN, INK, LINE, NIGHT, PAGE, RED
from .panels import house_rules, scores, small_print
from .voice import Voice
from .widgets import GAP, PAD, chip, inside, share

NARROW = 320
"""The room in a narrow picture. With its margins it fits a 360 px phone at full size."""
_MARGIN, _NARROW_MARGIN, _NARROW_GAP = 14, 4, 4
Mat = Callable[[S, Voice, int, int], tuple[list[Box], Box]]
"""Draws a seat's mat within a width: its heading, which starts with the piece, and its contents."""


def sheet(
    state: S, voice: Voice, game: Phrase, clock: Phrase, sides: Iterable[list[Box]], mat: Mat[S]
) -> str:
    """The finished picture, with each of `sides` as a column above the players' mats."""
    top = row([column(side, GAP) for side in sides], GAP)
    width = top.width
    left = [text(voice(game), 250, 22, CARD, bold=True), text(voice(clock), 250, 14, GOLD)]
    status = text(_status(state, voice), width - 300, 17, CARD, bold=True)
    heading = row([column(left, 1)._replace(width=260), status], center=True)
    parts = [
        _banner(state, heading, width, 12),
        top,
        scores(state, voice, width),
        column(_mats(state, voice, mat, width, abreast=2), GAP),
        house_rules(state, voice, width, abreast=3),
        small_print(state, voice, width),
    ]
    return _picture(state, voice, game, clock, column(parts, GAP), _MARGIN)


def narrow_sheet(
    state: S,
    voice: Voice,
    game: Phrase,
    clock: Phrase,
    above: list[Box],
    mat: Mat[S],
    below: list[Box],
) -> str:
    """The finished picture in one column, with parts `above` and `below` the players' mats."""
    room = inside(NARROW)
    top = [text(voice(game), room, 15, CARD, bold=True), text(voice(clock), room, 12, GOLD)]
    status = text(_status(state, voice), room, 13, CARD, bold=True)
    parts = [
        _banner(state, column([flow(top, room, 10, center=True), status], 2), NARROW, PAD),
        *above,
        scores(state, voice, NARROW),
        *_mats(state, voice, mat, NARROW, abreast=1),
        *below,
        house_rules(state, voice, NARROW, abreast=1),
        small_print(state, voice, NARROW),
    ]
    return _picture(state, voice, game, clock, column(parts, _NARROW_GAP), _NARROW_MARGIN)


def _picture(
    state: State, voice: Voice, game: Phrase, clock: Phrase, whole: Box, margin: int
) -> str:
    page = framed(whole, pad=margin, fill=PAGE, stroke=PAGE, radius=min(12, 2 * margin))
    status = Name(_status(state, voice))
    title = voice(say("{game}. {clock}. {status}", game=game, clock=clock, status=status))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" lang="{voice.lang}" '
        f'width="{page.width}" height="{page.height}" viewBox="0 0 {page.width} {page.height}" '
        f'font-family="{FONT}" direction="ltr" style="max-width:100%;height:auto">'
        f"<title>{escaped(title)}</title>{page.markup}</svg>"
    )


def _status(state: State, voice: Voice) -> str:
    if state.outcome:
        return voice.sentence(state.outcome.clause)
    turn = voice.sentence(say("{seat} to play", seat=state.active))
    return f"{turn} {voice.sentence(state.pending)}" if state.pending else turn


def _banner(state: State, heading: Box, width: int, pad: int) -> Box:
    fill = NIGHT if state.outcome is None else GREEN if state.outcome.won else RED
    return framed(heading, width, pad=pad, fill=fill, stroke=fill)


def _mats(state: S, voice: Voice, mat: Mat[S], width: int, abreast: int) -> list[Box]:
    """Rows of each player's piece and belongings, with the active player's mat marked."""
    each, playing = share(width, abreast), None if state.outcome else state.active
    faces = []
    for seat in range(len(state.players)):
        (piece, *facts), belongings = mat(state, voice, seat, inside(each))
        mark = [chip("arrow", voice(say("to play")), each, INK, solid=False)] * (seat == playing)
        heading = flow([piece, *mark, *facts], inside(each), 6, center=True)
        faces.append(column([heading, belongings], 4))
    rows = []
    for first in range(0, len(faces), abreast):
        pair = faces[first : first + abreast]
        height = max(face.height for face in pair) + 2 * PAD
        laid = (_mat(face, each, height, seat == playing) for seat, face in enumerate(pair, first))
        rows.append(row(laid, GAP))
    return rows


def _mat(face: Box, width: int, height: int, is_playing: bool) -> Box:
    stroke, weight = (INK, 2) if is_playing else (LINE, 1)
    return framed(face, width, height, pad=PAD, stroke=stroke, weight=weight)
