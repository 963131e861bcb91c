"""The questions that can be settled at the table, which are named like "back-in-time/biff"."""

from typing import Any

from .._games import GAMES, game_named
from .._settling.rulings import Question


def question_named(name: str) -> Question[Any] | None:
    game, _, own_name = name.partition("/")
    return game_named(game).questions().get(own_name) if game in GAMES else None
