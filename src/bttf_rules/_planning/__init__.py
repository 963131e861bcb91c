"""What the bots of all games share. Like them, it uses public names only."""

from collections.abc import Generator

from .._engine.actions import Action
from .._engine.state import S
from .aims import aims
from .circles import goes_round
from .effect_lists import effects_in
from .foresight import Foresight, spaced

Play = Generator[Action[S], S, None]
"""Yields the actions of a plan, and is sent the seedless state that follows each."""

__all__ = ["Foresight", "Play", "aims", "effects_in", "goes_round", "spaced"]
