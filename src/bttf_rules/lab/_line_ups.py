"""Who sits where, and from which position, in each of many games."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from .._api.values import codec
from .._engine.calls import with_seed
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._formats.files import tidy_keys
from .._formats.strict import Invalid
from .._games import game_for
from .._text.errors import ArgumentError
from .._text.phrases import quoted

Players = int | Sequence[str]
"""A count, or the characters or colors in playing order."""


@frozen
class Seating:
    """How a run of games is set up."""

    count: int
    line_up: tuple[str, ...] | None
    """`None` to rotate through every line-up."""
    difficulty: str | None
    start: State | None = None
    """A seedless position that every game goes on from, in place of setup."""

    def cast(self, rules: Ruleset) -> Sequence[str]:
        """Everyone who plays in some game."""
        return self.line_up or game_for(rules).cast(rules)

    def players(self, rules: Ruleset, number: int) -> tuple[str, ...]:
        return self.line_up or tuple(nth_line_up(self.cast(rules), self.count, number))

    def setup(self, rules: Ruleset, number: int) -> dict[str, object]:
        """The arguments of `new_game` for one game, besides the rules and the seed."""
        level = {} if self.difficulty is None else {"difficulty": self.difficulty}
        return {"players": list(self.players(rules, number)), **level}

    def new_game(self, rules: Ruleset, number: int, seed: int | None) -> State:
        if self.start is not None:
            return with_seed(self.start, seed)
        return game_for(rules).new_game(**self.setup(rules, number), rules=rules, seed=seed)


def nth_line_up(cast: Sequence[str], count: int, number: int) -> list[str]:
    """Each ordered line-up in turn. Every `len(cast)` games, everyone has had every seat."""
    number, shift = divmod(number, len(cast))
    places, free = [0], list(range(1, len(cast)))
    while len(places) < count:
        number, pick = divmod(number, len(free))
        places.append(free.pop(pick))
    return [cast[(place + shift) % len(cast)] for place in places]


def checked_seating(
    rules: Ruleset, players: Players | None, difficulty: str | None, start: object = None
) -> Seating:
    """The seating that was asked for, once `new_game` has accepted it.

    Without `players` it is that of `start`, or else two players.
    """
    game = game_for(rules)
    if difficulty is not None and not game.difficulties:
        raise ArgumentError(f"{game.title} has no difficulty")
    if start is not None:
        return _seating_of(_under(rules, start), players, difficulty)
    level = {} if difficulty is None else {"difficulty": difficulty}
    players = 2 if players is None else players
    setup = game.setup_of(game.new_game(players, **level, rules=rules, seed=None))
    ids = tuple(setup["players"])
    line_up = ids if isinstance(players, Iterable) else None
    return Seating(len(ids), line_up, setup.get("difficulty"))


def _under(rules: Ruleset, start: object) -> State:
    """The position without its seed, and under these rules if it could arise there."""
    if not isinstance(start, State):
        raise ArgumentError(f"start must be a game's state, not {quoted(start)}")
    if start.rules.game != rules.game:
        raise ArgumentError(f"start is a position of {start.rules.game}, not of {rules.game}")
    if start.outcome is not None:
        raise ArgumentError("start is a game that is over, so there is nothing left to play")
    seedless, saves = with_seed(start, None), codec(rules.game)
    if start.rules is rules:
        return seedless
    try:
        return saves.read_state(rules, tidy_keys(saves.write_state(seedless)))
    except Invalid as error:
        reason = error.problems[0][1].removeprefix("impossible position: ")
        raise ArgumentError(f"start is not a position that these rules allow: {reason}") from None


def _seating_of(start: State, players: Players | None, difficulty: str | None) -> Seating:
    """A position settles who plays and how hard it is, so arguments may only repeat that."""
    setup = game_for(start.rules).setup_of(start)
    ids, level = tuple(setup["players"]), setup.get("difficulty")
    asked = checked_seating(start.rules, ids if players is None else players, difficulty)
    if asked.count != len(ids) or asked.line_up not in (None, ids):
        raise ArgumentError(f"start is a game of {', '.join(ids)}; leave out players")
    if difficulty is not None and asked.difficulty != level:
        raise ArgumentError(f"start is a game at {level} difficulty; leave out difficulty")
    return Seating(len(ids), ids, level, start)
