"""A ruleset's actions as a fixed list, and its states as fixed-length lists of numbers."""

from types import ModuleType

from . import back_in_time, dice_through_time


def encoding_of(game: str) -> ModuleType:
    """The module with a game's `actions` and `numbers`."""
    return {"back-in-time": back_in_time, "dice-through-time": dice_through_time}[game]
