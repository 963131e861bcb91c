"""Costs, and the dice of an open attempt."""

from collections.abc import Iterable

from ..._drawing.boxes import Box, column, flow
from ..._drawing.lettering import text
from ..._drawing.palette import SOFT, named
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, die, highlighted, inside, note
from ..._text.phrases import count, say
from .. import Die, Face, Kind, OpenAttempt, State
from .._rules import scoring
from .._rules.scoring import COUNTED

_DIE_ROOM = 74


def color(state: State, kind: str) -> str:
    return named(state.rules.dice[Kind(kind)].color)


def cost(state: State, voice: Voice, kinds: Iterable[Kind], width: int) -> Box:
    return flow((chip(k, voice(k), width, color(state, k), solid=False) for k in kinds), width)


def attempt(state: State, voice: Voice, width: int) -> Box:
    if (now := state.attempt) is None:
        return Box(0, 0)
    room = inside(width)
    if now.target is None:
        title = say("Attempt: {challenge}", challenge=now.challenge)
        goal = note(voice(say("Each {kind} or Wild counts.", kind=COUNTED[now.challenge])), room)
    else:
        title = say("Attempt: {card}", card=now.target)
        goal = cost(state, voice, scoring.cost(state, now.challenge, now.target), room)
    dice = flow((_die(state, voice, index, one) for index, one in enumerate(now.dice)), room)
    parts = [text(voice(title), room, 14, bold=True), goal, dice, *_tally(now, voice, room)]
    return highlighted(column(parts, 7), width)


def _die(state: State, voice: Voice, index: int, one: Die) -> Box:
    shown = {None: [], Face.SINGLE: [one.kind], Face.DOUBLE: [one.kind] * 2}
    symbols = shown.get(one.face, [one.face])
    face = die(map(str, symbols), color(state, one.kind), 44, solid=one.face is not Face.BIFF)
    lines: list[object] = [one.kind, one.face or say("not rolled")]
    if one.converted:
        lines.append(say("as Wild"))
    if one.extra_wilds:
        lines.append(count(one.extra_wilds, "+{n} Wild", "+{n} Wilds"))
    words = [text(voice(line), _DIE_ROOM, 11) for line in lines]
    box = column([text(f"#{index}", size=11, fill=SOFT, bold=True), face, *words], 1, center=True)
    return box.centered(_DIE_ROOM, box.height)


def _tally(now: OpenAttempt, voice: Voice, width: int) -> list[Box]:
    if not now.rolled or any(one.face is None for one in now.dice):
        return []
    counts = [*((k, now.symbols(k)) for k in Kind), (Face.WILD, now.wilds), (Face.BIFF, now.biffs)]
    shown = tuple(say("{n} {symbol}", n=n, symbol=symbol) for symbol, n in counts if n)
    lines = [say("showing {symbols}", symbols=shown)]
    if now.wild_kinds:
        lines.append(say("all {symbol} to Wild", symbol=now.wild_kinds))
    if now.rerolled_all:
        lines.append(say("Reroll All has been used"))
    return [text(" ".join(map(voice.sentence, lines)), width, 12, bold=True)]
