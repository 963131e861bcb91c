"""Pictures of a game."""

from . import back_in_time as bit
from . import dice_through_time as dtt
from ._core.errors import ArgumentError
from ._core.state import State
from ._core.text import quoted
from ._drawing import back_in_time, dice_through_time
from ._drawing.voice import Voice
from ._lookup import checked_language

__all__ = ["board"]


def board(state: State, *, lang: str = "en") -> str:
    """An SVG picture of all that lies open on the table. It never depends on the seed.

    It has no ids, style sheets or scripts, so any number of them can sit inline in one page.
    """
    lang = checked_language(lang)
    if isinstance(state, bit.State):
        return back_in_time.draw(state, Voice(state, lang))
    if isinstance(state, dtt.State):
        return dice_through_time.draw(state, Voice(state, lang))
    raise ArgumentError(f"expected a game's state, not {quoted(state)}")
