"""Playing many games with a bot, under one ruleset or under two."""

from concurrent.futures import Executor

from .._engine.state import S
from .._text.errors import ArgumentError
from ._arguments import RulesetOf, checked_games, checked_rules
from ._bots import Bot
from ._line_ups import Players, checked_seating
from ._misplay import judged
from ._parallel import DaskClient, Progress
from ._results import Comparison, Simulation
from ._series import Runner, Series, Side
from ._statistics import CONFIDENCE, change_interval, pooled, rate_interval, rounds


def simulate(
    rules: RulesetOf[S],
    players: Players | None = None,
    games: int | None = None,
    seed: int = 0,
    *,
    bot: Bot[S] | str = "default",
    difficulty: str | None = None,
    start: S | None = None,
    rows: bool = False,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `games` games, or else until the win rate is known to within 3 points either way.

    `players` is a line-up such as `["jennifer", "einstein"]`, or a count, which rotates through
    every line-up; two by default. `bot` is "random", "default", "search" or your own. With
    `start`, each game goes on from that position with luck of its own. `rows` keeps a row for
    each game. The games run on all cores, or on `executor`; the result depends on neither.
    `progress(done, total)` is called as they finish.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    checked = checked_rules(rules)
    side = Side([checked], checked_seating(checked, players, difficulty, start))
    with Runner(bot, seed, executor, progress, rows) as runner:
        return simulated(runner, Series(runner.seed, side), checked_games(games))


def simulated(runner: Runner, series: Series, games: int | None) -> Simulation:
    [side], before = series.sides, runner.done
    tally = side.tally
    for some, expected in rounds(
        games, lambda: rate_interval(tally.wins, tally.games, CONFIDENCE, True)
    ):
        runner.play([series], some, before + expected)
    return runner.summary(side, CONFIDENCE, games is None)


def compare(
    rules: RulesetOf[S],
    base: RulesetOf[S],
    players: Players | None = None,
    games: int | None = None,
    seed: int = 0,
    *,
    bot: Bot[S] | str = "default",
    difficulty: str | None = None,
    start: S | None = None,
    rows: bool = False,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play pairs of games, one under `rules` and one under `base`, on the same seed.

    The two games of a pair see the same luck wherever they can, which makes the difference
    far less noisy than that of two `simulate` runs. Without `games`, play stops once it is known
    to within 3 points either way. The other arguments are `simulate`'s.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    ours, theirs = checked_rules(rules), checked_rules(base)
    if ours.game != theirs.game:
        raise ArgumentError("the two rulesets are for different games")
    sides = (
        Side([ours], checked_seating(ours, players, difficulty, start)),
        Side([theirs], checked_seating(theirs, players, difficulty, start), is_base=True),
    )
    games = checked_games(games)
    with Runner(bot, seed, executor, progress, rows) as runner:
        series = Series(runner.seed, *sides)
        for some, expected in rounds(
            games, lambda: change_interval(series.by_box, CONFIDENCE, True)
        ):
            runner.play([series], some, expected)
    return judged(comparison(runner, series, CONFIDENCE, games is None), ours, theirs)


def comparison(runner: Runner, series: Series, confidence: float, stopped: bool) -> Comparison:
    ours, theirs = (runner.summary(side, confidence, stopped) for side in series.sides)
    _, gained, lost = pooled(series.by_box)
    return Comparison(rules=ours, base=theirs, gained=gained, lost=lost)
