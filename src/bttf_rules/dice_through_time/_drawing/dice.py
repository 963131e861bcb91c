"""Die faces: on tokens, in an open payment, and in the key."""

from ..._drawing.boxes import Box, flow
from ..._drawing.lettering import text, titled
from ..._drawing.palette import INK, TEAL
from ..._drawing.voice import Voice
from ..._drawing.widgets import die, highlighted, inside, legend, note, panel, strip
from ..._text.phrases import say
from .. import Face, Payment, State
from .._vocabulary import ANY_FACE


def token(face: str, voice: Voice, color: str, size: int = 22, *, solid: bool = True) -> Box:
    return titled(die([face], color, size, solid=solid), voice(face))


def payment(state: State, voice: Voice, width: int) -> Box:
    if not isinstance(state.pending, Payment):
        return Box(0, 0)
    icons = [
        die([], INK, 30, solid=False) if icon == ANY_FACE else token(icon, voice, INK, 30)
        for icon in state.pending.icons
    ]
    room = inside(width)
    title = text(voice(say("Still to pay")), room, bold=True)
    return highlighted(flow([title, flow(icons, room)], room, 8, center=True), width)


def einstein(state: State, voice: Voice, width: int) -> Box:
    room = inside(width)
    tokens = flow((token(face, voice, TEAL, 24) for face in state.einstein), room)
    parts = [tokens if state.einstein else note(voice(say("None")), room)]
    if state.einstein_spent:
        parts.append(note(voice(say("Spent: {faces}", faces=state.einstein_spent)), room))
    return strip(voice(say("Einstein tokens")), parts, width)


def key(voice: Voice, width: int) -> Box:
    faces = legend(((face, voice(face), INK) for face in Face), inside(width))
    return panel(voice(say("Die faces")), [faces], width)
