"""The OUTATIME tracker."""

from ..._drawing.boxes import Box, flow
from ..._drawing.glyphs import glyph
from ..._drawing.palette import RED, tint
from ..._drawing.voice import Voice
from ..._drawing.widgets import inside, panel, space
from ..._text.phrases import say
from .. import State


def outatime(state: State, voice: Voice, width: int) -> Box:
    end, room = state.settings.game_over, inside(width)
    each = max(32, (room + 2) // (end + 1) - 2)
    spaces = [
        space(n, [], each, 36, here=n == state.outatime, fill=tint(RED, 0.25 * n / end))
        for n in range(end)
    ]
    spaces.append(space(end, [glyph("trouble", RED, 13)], each, 36, here=state.outatime >= end))
    title = voice(say("OUTATIME: {n}, with Game Over at {end}", n=state.outatime, end=end))
    supply = state.settings.paradox_tokens
    paradoxes = say("{n} of {supply} Paradox tokens placed", n=len(state.paradoxes), supply=supply)
    return panel(f"{title} · {voice(paradoxes)}", [flow(spaces, room, 2)], width)
