"""Costs, and the dice of an open attempt."""

from ..._drawing.boxes import Box, column, flow, row
from ..._drawing.lettering import text
from ..._drawing.palette import SOFT, named
from ..._drawing.voice import Voice
from ..._drawing.widgets import chip, die, highlighted, inside, labelled, note, strip
from ..._engine.prices import ANY
from ..._text.phrases import count, say
from .. import Challenge, Die, Face, Kind, OpenAttempt, State
from .._rules import scoring
from .._rules.scoring import COUNTED
from .._terms import decided_cost, roll_changes, symbol_words

_DIE_ROOM = 73


def color(state: State, kind: str) -> str:
    return named(state.rules.dice[Kind(kind)].color)


def cost(state: State, voice: Voice, challenge: Challenge, target: str | None, width: int) -> Box:
    """The symbols that a challenge needs here and now."""
    chips = [
        chip("", voice(symbol_words(symbol)), width, SOFT, solid=False)
        if symbol == ANY
        else chip(symbol, voice(symbol), width, color(state, symbol), solid=False)
        for symbol in scoring.cost(state, challenge, target)
    ]
    return flow(chips, width) if chips else note(voice(say("No symbols needed")), width)


def key(state: State, voice: Voice, width: int) -> Box:
    kinds = [labelled(kind, voice(kind), inside(width), color(state, kind), 11) for kind in Kind]
    return strip("", kinds, width, 10)


def attempt(state: State, voice: Voice, width: int) -> Box:
    if (now := state.attempt) is None:
        return Box(0, 0)
    room = inside(width)
    if now.target is None:
        title = say("Attempt: {challenge}", challenge=now.challenge)
        goal = _counting(state, voice, now.challenge, room)
    else:
        title = say("Attempt: {card}", card=now.target)
        goal = cost(state, voice, now.challenge, now.target, room)
    dice = flow((_die(state, voice, index, one) for index, one in enumerate(now.dice)), room)
    changes = [text(voice.sentence(line), room, 12) for line in roll_changes(state, now)]
    parts = [
        flow([text(voice(title), room, 14, bold=True), goal], room, 10, center=True),
        dice,
        *changes,
        *_tally(now, voice, room),
    ]
    return highlighted(column(parts), width)


def _counting(state: State, voice: Voice, challenge: Challenge, width: int) -> Box:
    kind = COUNTED[challenge]
    if decided_cost(state, challenge, None):
        more = note(voice(say("Each further {kind} counts too.", kind=kind)), width)
        return column([cost(state, voice, challenge, None, width), more])
    if kind in scoring.wild(state):
        return note(voice(say("Each {kind} or Wild counts.", kind=kind)), width)
    return note(voice(say("Each {kind} counts.", kind=kind)), width)


def _die(state: State, voice: Voice, index: int, one: Die) -> Box:
    shown = {None: [], Face.SINGLE: [one.kind], Face.DOUBLE: [one.kind] * 2}
    symbols = shown.get(one.face, [one.face])
    face = die(map(str, symbols), color(state, one.kind), 34, solid=one.face is not Face.BIFF)
    lines: list[object] = [one.kind, one.face or say("not rolled")]
    if one.converted:
        lines.append(say("as Wild"))
    if one.extra_wilds:
        lines.append(count(one.extra_wilds, "+{n} Wild", "+{n} Wilds"))
    words = [text(voice(line), _DIE_ROOM, 11) for line in lines]
    number = text(f"#{index + 1}", size=11, fill=SOFT, bold=True)
    box = column([row([number, face, Box(number.width, 0)], 2), *words], 1, center=True)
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
