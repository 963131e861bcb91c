"""What `simulate` and `compare` find."""

from collections.abc import Iterator, Mapping

from attrs import field, frozen

from .._engine.frozen_map import FrozenMap
from .._engine.ruleset import Ruleset
from .._text.phrases import N_, say, worded
from ._charts import charts
from ._figures import players
from ._rows import Cells, Row, Rows, cells
from ._statistics import CONFIDENCE, Interval, Pairs, change_interval, rate_interval


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@frozen
class StandIns:
    """How much of a ruleset is made up, and so how far its figures hold for the published game."""

    count: int
    """The cards, tiles and other tables with at least one stand-in value."""
    total: int

    @property
    def caveat(self) -> str:
        """The same for a player, as a sentence."""
        if not self.count:
            return worded(say("No card or other component holds a made-up value."))
        template = N_(
            "{n} of the {total} cards and other components hold stand-in values, "
            "made up by this project, so the figures may differ for the published game."
        )
        return worded(say(template, n=self.count, total=self.total))

    def __str__(self) -> str:
        return f"{self.count} of {self.total} components hold stand-in values"


def stand_ins_of(rules: Ruleset) -> StandIns:
    tables = [entry for path, entry in rules._tables() if path[0] != "rule"]
    return StandIns(sum(entry.has_stand_ins for entry in tables), len(tables))


@frozen
class Usage:
    """How often a house rule's trigger fired, or its option was taken."""

    times: int
    games: int
    """The games in which it happened at all."""


@frozen(kw_only=True)
class Simulation(Rows):
    """Many games of one ruleset, played by one bot."""

    game: str
    players: int
    line_up: tuple[str, ...] | None = None
    """Who played, in order. `None` if the games rotated through every line-up."""
    difficulty: str | None
    from_position: bool = False
    """Whether the games went on from `start`, and not from setup."""
    bot: str
    seed: int
    games: int
    wins: int
    losses: Mapping[str, int]
    """How many games were lost, by the clause that ended them."""
    cut_off: int
    """Games that were neither won nor lost: stuck, run away, or still going at the action limit."""
    mean_length: float
    """In rounds if the game has them, and otherwise in turns."""
    mean_actions: float
    stand_ins: StandIns
    confidence: float = CONFIDENCE
    """Of `interval`. It is higher in a row of a table, so that all the rows hold together."""
    stopped: bool = False
    """Whether play stopped once the answer was clear, and not at a given number of games."""
    uses: Mapping[str, Usage] = FrozenMap()
    """By house rule. One that is simply in force, such as a ban or a number, has no entry."""
    by_turn: Mapping[str, tuple[float, ...]] = field(default=FrozenMap(), repr=False)
    """The mean of "love" and "photo", or of "outatime", as each turn or round begins.

    A game that is over keeps its final value.
    """
    rows: tuple[Row, ...] = field(default=(), repr=False)
    """Each game, if `rows=True` asked for them."""

    @property
    def win_rate(self) -> float:
        """The share of all the games that were won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval for the win rate, a little wider if play `stopped` by itself."""
        return rate_interval(self.wins, self.games, self.confidence, self.stopped)

    def charts(self) -> dict[str, str]:
        """For each of `by_turn`, a chart as SVG."""
        return charts(self.game, self.by_turn)

    def _cells(self) -> Iterator[Cells]:
        return (cells(row, self.game, self.difficulty) for row in self.rows)

    def __str__(self) -> str:
        low, high = self.interval
        cut_off = f", {self.cut_off} cut off" if self.cut_off else ""
        return (
            f"The {self.bot} bot won {self.win_rate:.1%} of {counted(self.games, 'game')} with "
            f"{seated(self)} ({self.confidence:.0%} interval {low:.1%} to {high:.1%}{cut_off}); "
            f"{_basis(self)}."
        )


def seated(run: Simulation) -> str:
    return ", ".join(run.line_up) if run.line_up else worded(players([run.players]))


def _basis(run: Simulation) -> str:
    if run.from_position:
        return f"all go on from one position, and {run.stand_ins}"
    return f"{'' if run.line_up else 'line-ups rotate, and '}{run.stand_ins}"


def direction(change: Interval) -> str:
    """Which way rules move the odds, if the interval settles it."""
    if change[0] <= 0 <= change[1]:
        return worded(say("no clear change"))
    return worded(say("easier") if change[0] > 0 else say("harder"))


@frozen(kw_only=True)
class Comparison(Rows):
    """Two rulesets, played on the same seeds."""

    rules: Simulation
    base: Simulation
    gained: int
    """Pairs won under the rules but not under the base."""
    lost: int
    """Pairs won under the base but not under the rules."""
    withheld: str | None = None
    """Why `str` and the reports give no figure. The numbers here then describe only the bot."""
    notes: tuple[str, ...] = ()
    """What else to bear in mind, such as an option that the bot hardly ever took."""

    @property
    def bot(self) -> str:
        return self.rules.bot

    @property
    def stand_ins(self) -> StandIns:
        return self.rules.stand_ins

    @property
    def difference(self) -> float:
        """The win rate under the rules, minus that under the base."""
        return (self.gained - self.lost) / self.rules.games

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's interval for the difference, at the `confidence` of the two runs."""
        pairs = Pairs(self.rules.games, self.gained, self.lost)
        return change_interval([pairs], self.rules.confidence, self.rules.stopped)

    def charts(self) -> dict[str, str]:
        """As for a `Simulation`, with the base as a dashed line."""
        return charts(self.rules.game, self.rules.by_turn, self.base.by_turn)

    def _cells(self) -> Iterator[Cells]:
        for ours, theirs in zip(self.rules._cells(), self.base._cells(), strict=True):
            yield from ({"side": "rules"} | ours, {"side": "base"} | theirs)

    def __str__(self) -> str:
        low, high = (100 * end for end in self.interval)
        players, pairs = seated(self.rules), counted(self.rules.games, "pair")
        if self.withheld:
            found = f"the figure is withheld: {self.withheld} ({pairs}, the {self.bot} bot)"
        else:
            found = (
                f"the {self.bot} bot's win rate goes from {self.base.win_rate:.1%} to "
                f"{self.rules.win_rate:.1%}: {direction(self.interval)}, "
                f"{100 * self.difference:+.1f} points ({self.rules.confidence:.0%} interval "
                f"{low:+.1f} to {high:+.1f}, {pairs})"
            )
        return " ".join([f"With {players} {found}; {_basis(self.rules)}.", *self.notes])
