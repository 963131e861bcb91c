"""The panels that any game's picture has: cards, scores, piles, house rules and notes."""

from .._engine.scoreboard import scoreboard
from .._engine.state import State
from .._text.phrases import Phrase, count, say
from .boxes import Box, column, flow, framed, row
from .lettering import text
from .palette import PURPLE, SOFT
from .voice import Voice
from .widgets import GAP, PAD, card, inside, note, panel, share, strip


def shelf(voice: Voice, title: Phrase, cards: list[Box], width: int) -> Box:
    """A panel of cards, or one line that says there are none."""
    if cards:
        return panel(voice(title), cards, width)
    return strip(voice(title), [note(voice(say("None")), inside(width))], width)


def scores(state: State, voice: Voice, width: int) -> Box:
    lines = [text(voice(line), inside(width), bold=True) for line in scoreboard(state)]
    return framed(flow(lines, inside(width), 24), width, pad=PAD) if lines else Box(0, 0)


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
    return panel(voice(say("Left to draw")), [column(lines, 0)], width)


def house_rules(state: State, voice: Voice, width: int, abreast: int) -> Box:
    if not state.rules.house_rules:
        return Box(0, 0)
    each = share(inside(width), abreast)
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


def small_print(state: State, voice: Voice, width: int) -> Box:
    words = say("Unofficial.")
    if any(table.has_stand_ins for _, table in state.rules._tables()):
        words = say("Unofficial. Some components are stand-ins, not those of the published game.")
    return text(voice(words), width, 11, SOFT)
