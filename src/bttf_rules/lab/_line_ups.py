"""Who sits where, in each of many games."""

from collections.abc import Sequence

from attrs import frozen

from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_named
from .._text.errors import ArgumentError

Players = int | Sequence[str]
"""A count, or the characters or colors in playing order."""


@frozen
class Seating:
    """How a run of games is set up."""

    count: int
    line_up: tuple[str, ...] | None
    """`None` to rotate through every line-up."""
    difficulty: str | None

    def cast(self, rules: Ruleset) -> Sequence[str]:
        """Everyone who plays in some game."""
        cast: Sequence[str] = self.line_up or game_named(rules.game).cast(rules)
        return cast

    def setup(self, rules: Ruleset, number: int) -> dict[str, object]:
        """The arguments of `new_game` for one game, besides the rules and the seed."""
        players = self.line_up or nth_line_up(self.cast(rules), self.count, number)
        level = {} if self.difficulty is None else {"difficulty": self.difficulty}
        return {"players": list(players), **level}

    def new_game(self, rules: Ruleset, number: int, seed: int | None) -> State:
        setup = self.setup(rules, number)
        state: State = game_named(rules.game).new_game(**setup, rules=rules, seed=seed)
        return state


def nth_line_up(cast: Sequence[str], count: int, number: int) -> list[str]:
    """Each ordered line-up in turn. Every `len(cast)` games, everyone has had every seat."""
    number, shift = divmod(number, len(cast))
    places, free = [0], list(range(1, len(cast)))
    while len(places) < count:
        number, pick = divmod(number, len(free))
        places.append(free.pop(pick))
    return [cast[(place + shift) % len(cast)] for place in places]


def checked_seating(rules: Ruleset, players: Players, difficulty: str | None) -> Seating:
    """The seating that was asked for, once `new_game` has accepted it."""
    if difficulty is not None and rules.game == "back-in-time":
        raise ArgumentError("Back in Time has no difficulty")
    level = {} if difficulty is None else {"difficulty": difficulty}
    state = game_named(rules.game).new_game(players, **level, rules=rules, seed=None)
    ids = tuple(player.id for player in state.players)
    difficulty = str(state.difficulty) if hasattr(state, "difficulty") else None
    return Seating(len(ids), ids if hasattr(players, "__iter__") else None, difficulty)
