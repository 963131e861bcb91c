"""Playing many games with a bot."""

from collections import Counter
from concurrent.futures import Executor
from typing import NamedTuple

from attrs import Factory, define

from .._engine.arranging import whole
from .._engine.calls import apply, legal_actions, with_seed
from .._engine.frozen_map import FrozenMap
from .._engine.ruleset import Ruleset
from .._engine.state import S
from .._text.errors import ArgumentError, RunawayError
from .._text.phrases import quoted
from ._arguments import RulesetOf, check_progress, checked_count, checked_rules
from ._bots import Bot, named
from ._line_ups import Players, Seating, checked_seating
from ._manual import manual_rules
from ._parallel import DaskClient, Progress, in_batches, nth_seed, results, warmed
from ._results import Comparison, Simulation, stand_ins_of

_MOST_ACTIONS = 5000
"""A game still going after so many actions is cut off. A usual one takes a few hundred."""
_BATCH = 10


class _Batch(NamedTuple):
    rulesets: tuple[Ruleset, ...]
    seating: Seating
    bot: Bot
    seed: int
    games: range


class _Result(NamedTuple):
    won: bool
    loss: str | None
    """The clause that lost it. A game that is neither won nor lost was cut off."""
    length: int
    actions: int


@define
class _Tally:
    """The games of one ruleset so far."""

    games: int = 0
    wins: int = 0
    sole_wins: int = 0
    """The wins on seeds that no other ruleset won on."""
    losses: Counter[str] = Factory(Counter)
    length: int = 0
    actions: int = 0

    def add(self, game: _Result, winners: int) -> None:
        self.games += 1
        self.wins += game.won
        self.sole_wins += game.won and winners == 1
        if game.loss:
            self.losses[game.loss] += 1
        self.length += game.length
        self.actions += game.actions


def simulate(
    rules: RulesetOf[S],
    players: Players = 2,
    games: int = 1000,
    seed: int = 0,
    *,
    bot: Bot[S] | str = "default",
    difficulty: str | None = None,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `games` games and count how they end.

    `players` is a line-up such as `["jennifer", "einstein"]`, or a count, which rotates through
    every line-up. `bot` is "random", "default", "search" or your own. The games run on all
    cores, or on `executor`; the result depends on neither. `progress(done, total)` is called as
    they finish.
    """
    [(simulation, _)] = _run((rules,), players, games, seed, bot, difficulty, executor, progress)
    return simulation


def compare(
    rules: RulesetOf[S],
    base: RulesetOf[S],
    players: Players = 2,
    games: int = 2000,
    seed: int = 0,
    *,
    bot: Bot[S] | str = "default",
    difficulty: str | None = None,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play `games` pairs of games, one under `rules` and one under `base`, on the same seed.

    The two games of a pair see the same luck wherever they can, which makes the difference
    far less noisy than that of two `simulate` runs. The other arguments are `simulate`'s.
    """
    (ours, gained), (theirs, lost) = _run(
        (rules, base), players, games, seed, bot, difficulty, executor, progress
    )
    return Comparison(rules=ours, base=theirs, gained=gained, lost=lost)


def _run(
    given: tuple[object, ...],
    players: Players,
    games: int,
    seed: int,
    bot: Bot[S] | str,
    difficulty: str | None,
    executor: Executor | DaskClient | None,
    progress: Progress | None,
) -> list[tuple[Simulation, int]]:
    """Each ruleset's results, and on how many seeds it alone won."""
    (name, play), rulesets = named(bot), tuple(map(checked_rules, given))
    for rules in rulesets:
        if rules.game != rulesets[0].game:
            raise ArgumentError("the two rulesets are for different games")
        if manual := manual_rules(rules):
            raise ArgumentError(
                f"no bot can carry out the `manual` effect of {quoted(manual[0])}, "
                "so these rules have no win rate"
            )
        seating = checked_seating(rules, players, difficulty)
    games, seed = checked_count("games", games), whole("seed", seed)
    check_progress(progress)
    batches = (_Batch(rulesets, seating, play, seed, some) for some in in_batches(games, _BATCH))
    tallies = [_Tally() for _ in rulesets]
    for played in results(_play_batch, batches, executor):
        for on_one_seed in played:
            for tally, game in zip(tallies, on_one_seed, strict=True):
                tally.add(game, winners=sum(rival.won for rival in on_one_seed))
        if progress:
            progress(tallies[0].games, games)
    return [
        (_summary(rules, tally, seating, name, seed), tally.sole_wins)
        for rules, tally in zip(rulesets, tallies, strict=True)
    ]


def _summary(rules: Ruleset, tally: _Tally, seating: Seating, bot: str, seed: int) -> Simulation:
    return Simulation(
        game=rules.game,
        players=seating.count,
        line_up=seating.line_up,
        difficulty=seating.difficulty,
        bot=bot,
        seed=seed,
        games=tally.games,
        wins=tally.wins,
        losses=FrozenMap(sorted(tally.losses.items())),
        cut_off=tally.games - tally.wins - tally.losses.total(),
        mean_length=tally.length / tally.games,
        mean_actions=tally.actions / tally.games,
        stand_ins=stand_ins_of(rules),
    )


def _play_batch(batch: _Batch) -> list[list[_Result]]:
    """For each seed, its game under each ruleset."""
    rulesets = [warmed(rules) for rules in batch.rulesets]
    return [[_play(rules, batch, number) for rules in rulesets] for number in batch.games]


def _play(rules: Ruleset, batch: _Batch, number: int) -> _Result:
    length = actions = 0
    try:
        state = batch.seating.new_game(rules, number, nth_seed(batch.seed, number))
        while actions < _MOST_ACTIONS and legal_actions(state):
            length, actions = state._clock, actions + 1
            state = apply(state, batch.bot(with_seed(state, None)))
        outcome = state.outcome
    except RunawayError:
        outcome = None
    if outcome is None:
        return _Result(False, None, length, actions)
    return _Result(outcome.won, None if outcome.won else outcome.clause, length, actions)
