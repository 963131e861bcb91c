"""Playing many games with a bot."""

from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor
from typing import Any, NamedTuple

from .._api import apply, legal_actions, with_seed
from .._core.chance import MASK, mix
from .._core.errors import ArgumentError, RunawayError
from .._core.frozen_map import FrozenMap
from .._core.game import package_of
from .._core.ruleset import Ruleset
from .._core.state import State
from .._core.text import quoted
from ._bots import Bot, named
from ._parallel import Progress, results, warmed
from ._results import Comparison, Simulation, StandIns

MOST_ACTIONS = 5000
"""A game still going after so many actions is cut off. A usual one takes a few hundred."""
_BATCH = 10
_CUT_OFF = "cut off"

Tally = Counter[tuple[int, str]]
"""Counts by the index of a ruleset and a word. Being whole numbers, they add up in any order."""


class _Batch(NamedTuple):
    rulesets: tuple[Ruleset, ...]
    setup: Mapping[str, Any]
    bot: Bot
    seed: int
    games: range


def simulate(
    rules: Ruleset,
    players: int = 2,
    games: int = 1000,
    seed: int = 0,
    *,
    bot: Bot | str = "default",
    difficulty: str | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `games` games and count how they end.

    `bot` is "random", "default", "search" or your own. The games run on all cores, or on
    `executor`; the result depends on neither. `progress(done, total)` is called as they finish.
    """
    return _run((rules,), players, games, seed, bot, difficulty, executor, progress)[0][0]


def compare(
    rules: Ruleset,
    base: Ruleset,
    players: int = 2,
    games: int = 2000,
    seed: int = 0,
    *,
    bot: Bot | str = "default",
    difficulty: str | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play `games` pairs of games, one under `rules` and one under `base`, on the same seed.

    The two games of a pair see the same luck wherever they can, which makes the difference
    far less noisy than that of two `simulate` runs. The other arguments are `simulate`'s.
    """
    (ours, theirs), tally = _run(
        (rules, base), players, games, seed, bot, difficulty, executor, progress
    )
    return Comparison(rules=ours, base=theirs, gained=tally[0, "alone"], lost=tally[1, "alone"])


def _run(
    rulesets: tuple[Ruleset, ...],
    players: int,
    games: int,
    seed: int,
    bot: Bot | str,
    difficulty: str | None,
    executor: Executor | None,
    progress: Progress | None,
) -> tuple[list[Simulation], Tally]:
    name, play = named(bot)
    setup = _setup(rulesets, players, difficulty)
    if whole("games", games) < 1:
        raise ArgumentError(f"games must be at least 1, not {games}")
    whole("seed", seed)
    batches = (
        _Batch(rulesets, setup, play, seed, range(first, min(first + _BATCH, games)))
        for first in range(0, games, _BATCH)
    )
    tally: Tally = Counter()
    for counted in results(_play_batch, batches, executor):
        tally += counted
        if progress:
            progress(tally[0, "games"], games)
    common = {"players": players, "difficulty": setup.get("difficulty"), "bot": name, "seed": seed}
    return [_summary(rules, n, tally, common) for n, rules in enumerate(rulesets)], tally


def whole(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise ArgumentError(f"{name} must be a whole number, not {quoted(value)}")
    return value


def _setup(rulesets: tuple[Ruleset, ...], players: int, difficulty: str | None) -> dict[str, Any]:
    """The arguments of `new_game`, tried here so that a mistake shows before any work starts."""
    setup: dict[str, Any] = {"players": whole("players", players)}
    for rules in rulesets:
        if not isinstance(rules, Ruleset):
            raise ArgumentError(f"expected a ruleset, as from load_rules, not {quoted(rules)}")
        if rules.game != rulesets[0].game:
            raise ArgumentError("the two rulesets are for different games")
        if rules.game == "dice-through-time":
            setup["difficulty"] = "standard" if difficulty is None else difficulty
        elif difficulty is not None:
            raise ArgumentError("Back in Time has no difficulty")
        state = package_of(rules.game).new_game(**setup, rules=rules, seed=None)
    return setup | ({"difficulty": str(state.difficulty)} if "difficulty" in setup else {})


def _summary(rules: Ruleset, index: int, tally: Tally, common: dict[str, Any]) -> Simulation:
    games = tally[index, "games"]
    causes = {word: n for (which, word), n in tally.items() if which == index and "." in word}
    return Simulation(
        game=rules.game,
        games=games,
        wins=tally[index, "won"],
        losses=FrozenMap(sorted(causes.items())),
        cut_off=tally[index, _CUT_OFF],
        mean_length=tally[index, "length"] / games,
        mean_actions=tally[index, "actions"] / games,
        stand_ins=StandIns._of(rules),
        **common,
    )


def _play_batch(batch: _Batch) -> Tally:
    tally: Tally = Counter()
    for number in batch.games:
        seed = mix((mix(batch.seed & MASK) + number) & MASK)
        winners = []
        for index, rules in enumerate(batch.rulesets):
            ending, length, actions = _play_game(warmed(rules), batch.setup, batch.bot, seed)
            tally.update({(index, "games"): 1, (index, ending): 1})
            tally.update({(index, "length"): length, (index, "actions"): actions})
            winners += [index] * (ending == "won")
        if len(winners) == 1:
            tally[winners[0], "alone"] += 1
    return tally


def _play_game(
    rules: Ruleset, setup: Mapping[str, Any], bot: Bot, seed: int
) -> tuple[str, int, int]:
    """How a game ends ("won", cut off, or the clause of its loss), its length and its actions."""
    length = actions = 0
    try:
        state: State = package_of(rules.game).new_game(**setup, rules=rules, seed=seed)
        while state.outcome is None and actions < MOST_ACTIONS and legal_actions(state):
            length, actions = state._clock, actions + 1
            state = apply(state, bot(with_seed(state, None)))
    except RunawayError:
        return _CUT_OFF, length, actions
    if state.outcome is None:
        return _CUT_OFF, length, actions
    return "won" if state.outcome.won else state.outcome.clause, length, actions
