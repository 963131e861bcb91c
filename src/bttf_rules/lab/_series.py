"""Running series of games: in jobs that keep to one box, and with no base game played twice."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from .._engine.arranging import flag, whole
from .._engine.ruleset import Ruleset
from .._text.errors import ArgumentError
from .._text.phrases import quoted
from ._arguments import check_progress
from ._bots import BOTS, Bot, named
from ._line_ups import Seating
from ._manual import manual_rules
from ._parallel import DaskClient, Progress, Workers, nth_seed
from ._playing import Fixture, Job, Played, play_all
from ._results import Simulation
from ._statistics import Pairs
from ._tally import Tally

_SMALL_JOB, _LARGE_JOB, _MANY = 10, 25, 400
"""Seeds in a job. Sending its rulesets costs about a game, which adds up over many."""
_STAGGERS = 3
_REMEMBERED = 10_000
_remembered: dict[tuple[object, ...], Played] = {}


class Side:
    """One ruleset's games in a series."""

    def __init__(self, boxes: Sequence[Ruleset], seating: Seating, *, is_base: bool = False):
        if manual := manual_rules(boxes[0]):
            raise ArgumentError(
                f"no bot can carry out the `manual` effect of {quoted(manual[0])}, "
                "so these rules have no win rate"
            )
        self.boxes, self.seating, self.is_base = boxes, seating, is_base
        self.tally = Tally(boxes[0])


class Series:
    """Numbered games under one ruleset, or under two on the same seeds, taking boxes in turn."""

    def __init__(self, seed: int, *sides: Side) -> None:
        self.seed, self.sides, count = seed, sides, len(sides[0].boxes)
        self.by_box = [Pairs(0, 0, 0)] * count
        self.wins_by_box = [0] * count
        """Of both sides together."""
        # Each player count begins at another box, so that a part of a lap favors none.
        self._first_box = sides[0].seating.count * count // _STAGGERS

    def numbers(self, games: range, box: int) -> range:
        count = len(self.by_box)
        return games[(box - self._first_box - games.start) % count :: count]

    def fixtures(self, number: int, box: int) -> list[Fixture]:
        """A box gets the next line-up with each lap, so that it is not tied to a few."""
        line_up, seed = box + number // len(self.by_box), nth_seed(self.seed, number)
        return [Fixture(side.boxes[box], side.seating, line_up, seed) for side in self.sides]

    def add(self, box: int, games: Sequence[Played]) -> None:
        ours, theirs = games[0].won, games[-1].won
        count, gained, lost = self.by_box[box]
        self.by_box[box] = Pairs(count + 1, gained + (ours > theirs), lost + (ours < theirs))
        self.wins_by_box[box] += sum(game.won for game in games)


class _Entry(NamedTuple):
    series: Series
    number: int
    box: int
    fixtures: list[Fixture]
    known: list[Played | None]


class Runner:
    """What all the games of one call share. Use it in a `with` block."""

    def __init__(
        self,
        bot: Bot | str,
        seed: int,
        executor: Executor | DaskClient | None,
        progress: Progress | None,
        rows: bool = False,
    ) -> None:
        (self.bot_name, self._bot), self.seed = named(bot), whole("seed", seed)
        check_progress(progress)
        self._workers, self._progress, self._rows = Workers(executor), progress, flag("rows", rows)
        self.done = self._told = 0

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._workers.__exit__(kind, error, traceback)
        if error is None and self._progress and self._told != self.done:
            self._progress(self.done, self.done)

    def play(self, series: Sequence[Series], games: range, expected: int) -> None:
        """Add these games to each series. `expected` is the call's seeds in all, for progress."""
        waiting: deque[list[_Entry]] = deque()

        def jobs() -> Iterator[Job]:
            for entries in self._batches(series, games):
                waiting.append(entries)
                each = (pair for e in entries for pair in zip(e.fixtures, e.known, strict=True))
                unplayed = [fixture for fixture, known in each if known is None]
                yield Job(self._bot, unplayed, is_box=len(series[0].by_box) > 1)

        for played in self._workers.results(play_all, jobs()):
            self._record(waiting.popleft(), iter(played))
            if self._progress:
                self._told = max(expected, self.done)
                self._progress(self.done, self._told)

    def _batches(self, series: Sequence[Series], games: range) -> Iterator[list[_Entry]]:
        """A worker's caches are for one ruleset, so a job keeps to one box."""
        size = _LARGE_JOB if len(series) * games.stop >= _MANY else _SMALL_JOB
        for box in range(len(series[0].by_box)):
            entries = (self._entry(s, n, box) for s in series for n in s.numbers(games, box))
            while batch := list(islice(entries, size)):
                yield batch

    def _entry(self, series: Series, number: int, box: int) -> _Entry:
        fixtures = series.fixtures(number, box)
        keys = map(self._key, series.sides, fixtures)
        return _Entry(series, number, box, fixtures, [_remembered.get(key) for key in keys])

    def _key(self, side: Side, fixture: Fixture) -> tuple[object, ...]:
        """Empty for a game that is not kept. A user's code may play otherwise the next time."""
        if not side.is_base or fixture.rules._codes or BOTS.get(self.bot_name) is not self._bot:
            return ()
        return (self.bot_name, fixture.rules.digest, *fixture[1:])

    def _record(self, entries: Iterable[_Entry], played: Iterator[Played]) -> None:
        for series, number, box, fixtures, known in entries:
            games = [game or next(played) for game in known]
            series.add(box, games)
            for side, fixture, game in zip(series.sides, fixtures, games, strict=True):
                side.tally.add(game)
                if self._rows:
                    side.tally.keep(number, box if len(side.boxes) > 1 else None, fixture, game)
                if key := self._key(side, fixture):
                    if len(_remembered) >= _REMEMBERED:
                        _remembered.clear()
                    _remembered[key] = game
            self.done += 1

    def summary(self, side: Side, confidence: float, stopped: bool) -> Simulation:
        run = side.tally.summary(side.seating, self.bot_name, self.seed)
        return evolve(run, confidence=confidence, stopped=stopped)
