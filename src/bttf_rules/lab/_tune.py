"""Finding the value of a number that gives a target win rate, or that offsets house rules."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from functools import cache
from numbers import Real

from attrs import evolve

from .._engine.arranging import whole
from .._engine.frozen_map import FrozenMap
from .._engine.ruleset import Ruleset
from .._engine.state import S
from .._games import game_for
from .._text.errors import ArgumentError
from .._text.phrases import quoted
from ._arguments import RulesetOf, checked_games, checked_rules
from ._bots import Bot
from ._curve import FINE, Score, Search
from ._line_ups import Players, Seating, checked_seating
from ._numbers import Number, number_named
from ._parallel import DaskClient, Progress, nth_seed
from ._results import Simulation
from ._series import Runner, Series, Side
from ._simulate import simulated
from ._statistics import for_each_of
from ._tuning import Tuning, notes_on
from ._verify import with_only

_LAST_GAMES = 1000
"""About how many the chosen value needs, for a progress bar."""


def tune(
    rules: RulesetOf[S],
    number: str,
    target: float | None = None,
    players: Players | None = None,
    seed: int = 0,
    *,
    values: Iterable[int] | None = None,
    games: int | None = None,
    bot: Bot[S] | str = "default",
    difficulty: str | None = None,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """The value of `number` whose win rate comes nearest `target`, on the box as it is.

    `number` is a place in a rules file, such as "game-over", "events-per-round.3",
    "part.cable.cost" or "rule.ours.do[1].love", or enough of one, such as "ours.love". Without a
    `target`, it is the win rate without the house rules. The search goes out from the present
    value, or keeps to `values`. `games` fixes the games for each value. The rest is as for
    `simulate`.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    checked, games, share = checked_rules(rules), checked_games(games), _checked_target(target)
    found = number_named(checked, number)
    if players is None and found.name.rpartition(".")[2] in map(str, checked.player_counts):
        players = int(found.name.rpartition(".")[2])
    seating = checked_seating(checked, players, difficulty)
    listed = None if values is None else _checked_values(found, values)
    with Runner(bot, seed, executor, progress) as runner:
        aim = _base_run(runner, checked, seating, games) if share is None else share
        return _tuned(runner, found, seating, aim, listed, games)


def offset(
    rules: RulesetOf[S],
    players: Players | None = None,
    seed: int = 0,
    *,
    target: float | None = None,
    games: int | None = None,
    bot: Bot[S] | str = "default",
    difficulty: str | None = None,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> tuple[Tuning, ...]:
    """`tune` for each of a few numbers that a table would readily change, the nearest first.

    Each is an alternative way back to the win rate without the house rules, or to `target`.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    checked, games, share = checked_rules(rules), checked_games(games), _checked_target(target)
    seating = checked_seating(checked, players, difficulty)
    names = (name.format(players=seating.count) for name in game_for(checked).handicaps)
    numbers = [number_named(checked, name) for name in names]
    numbers = [one for one in numbers if one.path[0] != "rule"]  # That would only undo the rule.
    with Runner(bot, seed, executor, progress) as runner:
        aim = _base_run(runner, checked, seating, games) if share is None else share
        found = [_tuned(runner, number, seating, aim, None, games) for number in numbers]
    return tuple(sorted(found, key=lambda one: abs(one.win_rate - one.target)))


def _checked_target(target: object) -> float | None:
    if target is None:
        return None
    if isinstance(target, bool) or not isinstance(target, Real) or not 0 <= float(target) <= 1:
        raise ArgumentError(f"target is a win rate from 0 to 1, such as 0.5, not {quoted(target)}")
    return float(target)


def _checked_values(number: Number, values: object) -> list[int]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise ArgumentError(f"values must be whole numbers, not {quoted(values)}")
    listed = sorted({whole("a value", value) for value in values})
    if not listed:
        raise ArgumentError("values is empty, so there is nothing to try")
    for value in listed:
        number.at(value)
    return listed


def _base_run(runner: Runner, rules: Ruleset, seating: Seating, games: int | None) -> Simulation:
    base = with_only(rules, ()) if rules.house_rules else None
    if base is None or seating.count not in base.player_counts:
        raise ArgumentError("give a target: there is no game without house rules to go back to")
    return simulated(runner, Series(runner.seed, Side([base], seating, is_base=True)), games)


def _tuned(
    runner: Runner,
    number: Number,
    seating: Seating,
    aim: Simulation | float,
    values: Sequence[int] | None,
    games: int | None,
) -> Tuning:
    target, series = aim if isinstance(aim, float) else aim.win_rate, dict[int, Series]()

    @cache
    def rules_at(value: int) -> Ruleset | None:
        try:
            rules = number.at(value)
        except ArgumentError:
            return None
        return rules if seating.count in rules.player_counts else None

    def side_at(value: int) -> Side:
        rules = rules_at(value) or number.at(value)
        checked_seating(rules, seating.line_up or seating.count, seating.difficulty)
        # The search for each number, and `compare`, play the unchanged rules too.
        return Side([rules], seating, is_base=value == number.value)

    def play(some: Sequence[int], count: int) -> dict[int, Score]:
        series.update({one: Series(runner.seed, side_at(one)) for one in some if one not in series})
        tallies = {value: series[value].sides[0].tally for value in some}
        for first in sorted({tally.games for tally in tallies.values()}):
            due = [series[value] for value in some if tallies[value].games == first]
            later = (games or _LAST_GAMES) + (0 if games else 2 * (FINE - count))
            runner.play(due, range(first, count), runner.done + len(due) * (count - first) + later)
        return {value: Score(tally.wins, tally.games) for value, tally in tallies.items()}

    search = Search(play, lambda value: bool(rules_at(value)), number.value, target, games)
    value = search.among(values) if values else search.anywhere()
    chosen = side_at(value)
    result = simulated(runner, Series(nth_seed(~runner.seed, 0), chosen), games)
    confidence = for_each_of(len(series))
    curve = {one: runner.summary(series[one].sides[0], confidence, False) for one in sorted(series)}
    found = Tuning(
        number=number.name,
        value=value,
        current=number.value,
        target=target,
        rules=chosen.boxes[0],
        result=result,
        curve=FrozenMap(curve),
        base=None if isinstance(aim, float) else aim,
    )
    return evolve(found, notes=tuple(notes_on(found, search.scores)))
