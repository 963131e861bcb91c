"""Who sits where, in each of many games."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_for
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
        return self.line_up or game_for(rules).cast(rules)

    def setup(self, rules: Ruleset, number: int) -> dict[str, object]:
        """The arguments of `new_game` for one game, besides the rules and the seed."""
        players = self.line_up or nth_line_up(self.cast(rules), self.count, number)
        level = {} if self.difficulty is None else {"difficulty": self.difficulty}
        return {"players": list(players), **level}

    def new_game(self, rules: Ruleset, number: int, seed: int | None) -> State:
        return game_for(rules).new_game(**self.setup(rules, number), rules=rules, seed=seed)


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
    game = game_for(rules)
    if difficulty is not None and not game.difficulties:
        raise ArgumentError(f"{game.title} has no difficulty")
    level = {} if difficulty is None else {"difficulty": difficulty}
    setup = game.setup_of(game.new_game(players, **level, rules=rules, seed=None))
    ids = tuple(setup["players"])
    line_up = ids if isinstance(players, Iterable) else None
    return Seating(len(ids), line_up, setup.get("difficulty"))
