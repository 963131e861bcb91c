"""How house rules move the odds, over all player counts and over plausible boxes."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from zlib import crc32

from attrs import evolve

from .._engine.arranging import whole
from .._engine.ruleset import Ruleset
from .._engine.state import S
from .._text.errors import ArgumentError
from .._text.phrases import N_, quoted, say, worded
from . import _boxes
from ._across_boxes import agreement, ranked
from ._arguments import RulesetOf, checked_count, checked_games, checked_rules
from ._bots import Bot
from ._line_ups import Players, Seating, checked_seating
from ._measurement import Measurement
from ._misplay import judged, lean, seldom_taken, why_withheld
from ._parallel import DaskClient, Progress, nth_seed
from ._results import seated
from ._series import Runner, Series, Side
from ._simulate import comparison
from ._statistics import (
    CONFIDENCE,
    Interval,
    change_interval,
    for_each_of,
    pooled,
    rate_interval,
    rounds,
)
from ._verify import with_only

BOXES = 36
MOST_BOXES = 1000


def measure(
    rules: RulesetOf[S],
    players: int | Iterable[Players] | None = None,
    games: int | None = None,
    seed: int = 0,
    *,
    boxes: int = BOXES,
    bot: Bot[S] | str = "default",
    difficulty: str | None = None,
    rows: bool = False,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
    interim: Callable[[Measurement], None] | None = None,
    interim_every: int | None = None,
) -> Measurement:
    """Compare `rules` with the same less their house rules, at every player count.

    The pairs of games are spread over `lab.boxes(rules, boxes)`; with 0, the box is played as it
    is. Play stops once the overall change is known to within 3 points either way, unless `games`
    gives the pairs for each player count. `players` may list counts and line-ups. `interim` is
    given the result so far each time that more games are called for, and with
    `interim_every` also after so many more pairs at each player count, which changes no result.
    The rest is as for `compare`.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    checked, games = checked_rules(rules), checked_games(games)
    if not 0 <= (boxes := whole("boxes", boxes)) <= MOST_BOXES:
        raise ArgumentError(f"boxes must be from 0 to {MOST_BOXES}, not {quoted(boxes)}")
    if interim is not None and not callable(interim):
        raise ArgumentError(f"interim must be a function of a result, not {quoted(interim)}")
    if interim_every is not None:
        interim_every = checked_count("interim_every", interim_every)
    asked = (checked_seating(checked, one, difficulty) for one in _each(checked, players))
    seatings = list(dict.fromkeys(asked))
    with Runner(bot, seed, executor, progress, rows) as runner:
        study = _Study(checked, seatings, boxes, runner, stops=games is None)
        for some, expected in rounds(games, study.interval, len(study.counted)):
            step = interim_every or len(some)
            for start in some[::step]:
                if interim and start:
                    interim(study.result())
                part = range(start, min(start + step, some.stop))
                runner.play(study.series, part, expected * len(seatings))
    return study.result()


def _each(rules: Ruleset, players: int | Iterable[Players] | None) -> Sequence[Players]:
    if players is None:
        return sorted(rules.player_counts)
    if isinstance(players, str) or not isinstance(players, Iterable):
        return [players]
    given = list(players)
    names = [one for one in given if isinstance(one, str)]
    return [names] if len(names) == len(given) else given


def _drawn(rules: Ruleset, count: int) -> Sequence[Ruleset]:
    """They do not follow the seed, so that runs with other seeds estimate the same figure."""
    drawn = _boxes.boxes(rules, count) if count else ()
    return drawn if any(box != rules for box in drawn) else ()


class _Study:
    def __init__(
        self, rules: Ruleset, seatings: list[Seating], boxes: int, runner: Runner, *, stops: bool
    ) -> None:
        self._rules, self._runner, self._stops = rules, runner, stops
        self._base = with_only(rules, ()) if rules.house_rules else None
        self._drawn = _drawn(rules, boxes)
        ours = self._drawn or [rules]
        bases = (with_only(box, ()) for box in ours) if self._base else ()
        theirs = [base for base in bases if base]
        self.series = []
        for seating in seatings:
            sides = [Side(ours, seating)]
            if len(theirs) == len(ours) and seating.count in theirs[0].player_counts:
                sides.append(Side(theirs, seating, is_base=True))
            # Rows that shared their luck would not average it out.
            row = crc32(repr((seating.count, seating.line_up)).encode())
            self.series.append(Series(nth_seed(~runner.seed, row), *sides))
        self._paired = [one for one in self.series if len(one.sides) > 1]
        self.counted = self._paired or self.series
        """The rows that make up the overall figure."""

    def interval(self) -> Interval:
        if self._paired:
            strata = [pairs for one in self._paired for pairs in one.by_box]
            return change_interval(strata, CONFIDENCE, self._stops)
        tallies = [one.sides[0].tally for one in self.series]
        wins, games = sum(one.wins for one in tallies), sum(one.games for one in tallies)
        return rate_interval(wins, games, CONFIDENCE, self._stops)

    def result(self) -> Measurement:
        rules, base, runner = self._rules, self._base, self._runner
        how, interval = (for_each_of(len(self.series)), self._stops), self.interval()
        pairs = [judged(comparison(runner, one, *how), rules, base) for one in self._paired if base]
        alone = [runner.summary(one.sides[0], *how) for one in self.series if len(one.sides) == 1]
        runs = [*alone, *(run for pair in pairs for run in (pair.rules, pair.base))]
        withheld = why_withheld(rules, base, runs, interval if pairs else None)
        by_box = [pooled(box) for box in zip(*(one.by_box for one in self.counted), strict=True)]
        found = Measurement(
            comparisons=tuple(evolve(one, withheld=withheld or one.withheld) for one in pairs),
            simulations=tuple(alone),
            interval=interval,
            boxes=sum(box.games > 0 for box in by_box) if self._drawn else 0,
            withheld=withheld,
        )
        note = N_("The figure with {who} is withheld: {why}.")
        notes = seldom_taken(rules, found.uses, found.games) + tuple(
            worded(say(note, who=seated(one.rules), why=one.withheld))
            for one in pairs
            if one.withheld and not withheld
        )
        if withheld or found.boxes < 2:
            return evolve(found, notes=notes)
        sides, wins = (
            len(self.counted[0].sides),
            zip(*(s.wins_by_box for s in self.counted), strict=True),
        )
        rates = [
            sum(won) / max(1, sides * box.games) for won, box in zip(wins, by_box, strict=True)
        ]
        is_one_way = bool(base and lean(rules, base))
        return evolve(
            found,
            notes=notes,
            agreement=agreement(by_box, interval, is_one_way) if pairs else None,
            unknowns=ranked([_boxes.dials(box) for box in self._drawn], by_box, rates),
        )
