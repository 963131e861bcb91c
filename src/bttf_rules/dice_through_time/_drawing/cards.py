"""The returned Items and the Special Events."""

from ..._drawing.boxes import Box, flow
from ..._drawing.lettering import text
from ..._drawing.palette import GREEN, PURPLE
from ..._drawing.panels import shelf
from ..._drawing.voice import Voice
from ..._drawing.widgets import card, inside, labelled, note, panel
from ..._text.phrases import say
from .. import State
from .._position import delays


def cards(state: State, voice: Voice, width: int) -> list[Box]:
    room = inside(width)
    returned = [labelled("done", voice(item, "item"), room, GREEN, 12) for item in state.returned]
    dealt = len(returned) + state.items_to_return
    score = say("Items returned: {n} of {dealt}", n=len(returned), dealt=dealt)
    lasting = zip(state.specials, state.expiries, strict=True)
    specials = [_special(state, voice, special, last, room) for special, last in lasting]
    if state.set_aside:
        specials.append(note(voice(say("Set aside: {card}", card=state.set_aside)), room))
    return [
        panel(voice(score), [flow(returned, room, 10)], width),
        shelf(voice, say("Special Events"), specials, width),
    ]


def _special(state: State, voice: Voice, id: str, last: int, width: int) -> Box:
    special = state.rules.specials[id]
    parts = [
        text(voice.sentence(special.reading()), inside(width), 12),
        note(voice(say("Until the end of round {n}", n=last)), inside(width)),
    ]
    if wait := delays(state)[id]:
        start = say("Not in force until round {n}", n=state.round + wait)
        parts.insert(1, text(voice(start), inside(width), 12, bold=True))
    return card(voice(special.label()), parts, width, PURPLE)
