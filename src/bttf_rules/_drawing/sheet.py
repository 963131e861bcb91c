"""What surrounds any board: the heading, the players' mats, piles, house rules and notes."""

from collections.abc import Callable, Iterable

from .._engine.scoreboard import scoreboard
from .._engine.state import S, State
from .._text.phrases import Name, Phrase, count, say
from .boxes import Box, column, flow, framed, row
from .lettering import FONT, escaped, text
from .palette import CARD, GOLD, GREEN, INK, LINE, NIGHT, PAGE, PURPLE, RED, SOFT
from .voice import Voice
from .widgets import GAP, PAD, card, chip, inside, note, panel

_MARGIN = 14
Mat = Callable[[S, Voice, int, int], tuple[Box, Box]]
"""Draws the heading and the contents of a seat's mat, within a width."""


def sheet(
    state: S, voice: Voice, game: Phrase, clock: Phrase, sides: Iterable[list[Box]], mat: Mat[S]
) -> str:
    """The finished picture, with each of `sides` as a column above the players' mats."""
    top = row([column(side, GAP) for side in sides], GAP)
    width, status = top.width, _status(state, voice)
    table = column([top, _scoreboard(state, voice, width), _mats(state, voice, mat, width)], GAP)
    heading = _heading(state, voice(game), voice(clock), status, width)
    rules = _house_rules(state, voice, width)
    whole = column([heading, table, rules, _small_print(state, voice, width)], GAP)
    page = framed(whole, pad=_MARGIN, fill=PAGE, stroke=PAGE, radius=12)
    title = voice(say("{game}. {clock}. {status}", game=game, clock=clock, status=Name(status)))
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


def _heading(state: State, game: str, clock: str, status: str, width: int) -> Box:
    left = column([text(game, 250, 22, CARD, bold=True), text(clock, 250, 14, GOLD)], 1)
    right = text(status, width - 300, 17, CARD, bold=True)
    fill = NIGHT if state.outcome is None else GREEN if state.outcome.won else RED
    both = row([left._replace(width=260), right], center=True)
    return framed(both, width, pad=12, fill=fill, stroke=fill)


def _scoreboard(state: State, voice: Voice, width: int) -> Box:
    lines = [text(voice(line), inside(width), bold=True) for line in scoreboard(state)]
    return framed(flow(lines, inside(width), 24), width, pad=PAD) if lines else Box(0, 0)


def _mats(state: S, voice: Voice, mat: Mat[S], width: int) -> Box:
    """Each player's piece and belongings, two abreast, with the active player's mat marked."""
    each, playing = (width - GAP) // 2, None if state.outcome else state.active
    faces = []
    for seat in range(len(state.players)):
        piece, belongings = mat(state, voice, seat, inside(each))
        mark = [chip("arrow", voice(say("to play")), each, INK, solid=False)] * (seat == playing)
        faces.append(column([flow([piece, *mark], inside(each), 6, center=True), belongings], 7))
    rows = []
    for first in range(0, len(faces), 2):
        pair = faces[first : first + 2]
        height = max(face.height for face in pair) + 2 * PAD
        laid = (_mat(face, each, height, seat == playing) for seat, face in enumerate(pair, first))
        rows.append(row(laid, GAP))
    return column(rows, GAP)


def _mat(face: Box, width: int, height: int, is_playing: bool) -> Box:
    stroke, weight = (INK, 2) if is_playing else (LINE, 1)
    return framed(face, width, height, pad=PAD, stroke=stroke, weight=weight)


def piles(state: State, voice: Voice, width: int) -> Box:
    lines = []
    for pile in state.piles:
        name = say("{pile}", pile=pile.id)
        if pile.discards:
            discards = count(len(pile.discards), "{n} discard", "{n} discards")
            name = say("{pile} ({discards})", pile=pile.id, discards=discards)
        size = text(str(pile.size), 34, 12, bold=True)
        words = text(voice.heading(name), inside(width) - 34, 12)
        lines.append(row([Box(22, size.height, size.at(22 - size.width, 0)), words], 8))
    return panel(voice(say("Left to draw")), [column(lines, 2)], width)


def _house_rules(state: State, voice: Voice, width: int) -> Box:
    if not state.rules.house_rules:
        return Box(0, 0)
    each = (inside(width) - 2 * GAP) // 3
    cards = [
        card(
            voice(rule.label()),
            [text(voice.sentence(rule.reading()), inside(each), 12), note(rule.text, inside(each))],
            each,
            PURPLE,
        )
        for rule in state.rules.house_rules.values()
    ]
    return panel(voice(say("House rules")), [flow(cards, inside(width), GAP)], width)


def _small_print(state: State, voice: Voice, width: int) -> Box:
    words = say("Unofficial.")
    if any(table.has_stand_ins for _, table in state.rules._tables()):
        words = say("Unofficial. Some components are stand-ins, not those of the published game.")
    return text(voice(words), width, 11, SOFT)
