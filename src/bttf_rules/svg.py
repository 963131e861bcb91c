"""Pictures of a game."""

from ._drawing.voice import Voice
from ._engine.calls import machine_of
from ._engine.state import State
from ._games import game_named
from ._text.search import checked_language

__all__ = ["board"]


def board(state: State, *, lang: str = "en", narrow: bool = False) -> str:
    """An SVG picture of all that lies open on the table. It never depends on the seed.

    It has no ids, style sheets or scripts, so any number of them can sit inline in one page.
    The picture is about 1,200 px wide. With `narrow` it is 328, for a phone, and shows the same
    in one column with no text under 11 px.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    lang = checked_language(lang)
    machine_of(state)
    return game_named(state.rules.game).drawing()(state, Voice(state, lang), narrow)
