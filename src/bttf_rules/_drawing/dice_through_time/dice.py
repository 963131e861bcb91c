"""Die faces: on tokens, in an open payment, and in the key."""

from ..._core.text import say
from ...dice_through_time import Face, Payment, State
from ...dice_through_time._vocabulary import ANY_FACE
from ..boxes import Box, column, flow, row
from ..lettering import text, titled
from ..palette import INK, TEAL
from ..voice import Voice
from ..widgets import die, highlighted, inside, labelled, note, panel


def token(face: str, voice: Voice, color: str, size: int = 22, *, solid: bool = True) -> Box:
    return titled(die([face], color, size, solid=solid), voice(face))


def payment(state: State, voice: Voice, width: int) -> Box:
    if not isinstance(state.pending, Payment):
        return Box(0, 0)
    icons = [
        die([], INK, 30, solid=False) if icon == ANY_FACE else token(icon, voice, INK, 30)
        for icon in state.pending.icons
    ]
    title = text(voice(say("Still to pay")), inside(width), bold=True)
    return highlighted(column([title, flow(icons, inside(width))]), width)


def einstein(state: State, voice: Voice, width: int) -> Box:
    room = inside(width)
    tokens = flow((token(face, voice, TEAL, 30) for face in state.einstein), room)
    parts = [tokens if state.einstein else note(voice(say("None")), room)]
    if state.einstein_spent:
        parts.append(note(voice(say("Spent: {faces}", faces=state.einstein_spent)), room))
    return panel(voice(say("Einstein tokens")), parts, width)


def key(voice: Voice, width: int) -> Box:
    each = inside(width) // 2
    entries = [labelled(face, voice(face), each, INK, 12)._replace(width=each) for face in Face]
    lines = [row(entries[n : n + 2], 0) for n in range(0, len(entries), 2)]
    return panel(voice(say("Die faces")), lines, width)
