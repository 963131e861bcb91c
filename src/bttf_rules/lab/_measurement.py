"""What `measure` finds, in numbers and in a player's words."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from attrs import frozen

from .._engine.frozen_map import FrozenMap
from .._text.phrases import N_, Name, count, joined, say, worded
from . import _figures
from ._across_boxes import Agreement, Unknown
from ._charts import ByTurn, charts, padded
from ._results import Comparison, Simulation, Usage, direction, seated
from ._rows import Cells, Rows
from ._statistics import margin

_VAGUE = 0.1
"""An interval that reaches further than this either way cannot show that little changes."""
_LITTLE, _MUCH = 0.05, 0.15
_AGREEMENT = {
    Agreement.HOLDS: N_("The direction holds across the boxes, so it should hold for yours."),
    Agreement.VARIES: N_("The direction depends on the box: some get easier, and others harder."),
    Agreement.UNCLEAR: N_(
        "No box clearly goes the other way, though these games cannot rule it out."
    ),
}
_BOT_NAMES = {"default": N_("The default bot"), "random": N_("The random bot")}


@frozen(kw_only=True, repr=False)
class Measurement(Rows):
    """The odds with house rules and without, over all player counts. `str` gives it in words."""

    comparisons: tuple[Comparison, ...]
    """One for each player count. Their intervals hold together 95% of the time."""
    simulations: tuple[Simulation, ...]
    """The player counts that have no game to compare with. They are not in a `difference`."""
    interval: tuple[float, float]
    """The 95% interval for `difference`, or for `win_rate` if nothing was compared."""
    boxes: int
    """How many plausible boxes the games were spread over, or 0 for the box as it is."""
    agreement: Agreement | None = None
    """Whether the direction holds across them. `None` without boxes or without a `difference`."""
    unknowns: tuple[Unknown, ...] = ()
    """What is worth looking up in a real box, the most telling first."""
    withheld: str | None = None
    """Why `str` and the reports give no figure. The numbers here then describe only the bot."""
    notes: tuple[str, ...] = ()

    @property
    def runs(self) -> tuple[Simulation, ...]:
        """The games under the house rules that the overall figures rest on."""
        return tuple(pair.rules for pair in self.comparisons) or self.simulations

    @property
    def games(self) -> int:
        """How many those are."""
        return sum(run.games for run in self.runs)

    @property
    def win_rate(self) -> float:
        return sum(run.wins for run in self.runs) / self.games

    @property
    def base_win_rate(self) -> float | None:
        """Without the house rules, if there is such a game."""
        wins = sum(pair.base.wins for pair in self.comparisons)
        return wins / self.games if self.comparisons else None

    @property
    def difference(self) -> float | None:
        net = sum(pair.gained - pair.lost for pair in self.comparisons)
        return net / self.games if self.comparisons else None

    @property
    def uses(self) -> Mapping[str, Usage]:
        """As for a `Simulation`, over all those games."""
        return total_uses(self.runs)

    @property
    def change(self) -> str | None:
        """The `difference` in words, from "much harder" to "much easier", if it is known."""
        if self.withheld or self.difference is None or self.base_win_rate is None:
            return None
        way, size = direction(self.interval), abs(self.difference)
        if self.interval[0] <= 0 <= self.interval[1]:
            return None if margin(self.interval) > _VAGUE else way
        is_halved = size >= min(self.win_rate, self.base_win_rate)
        if size < _LITTLE:
            return worded(say("a little {way}", way=way))
        return worded(say("much {way}", way=way)) if size >= _MUCH or is_halved else way

    @property
    def odds(self) -> str:
        """Such as "about 5 wins in 100 instead of 40"."""
        if self.withheld:
            return self.withheld
        wins = wins_in_100(self.win_rate)
        if self.base_win_rate is None:
            return wins
        if self.change is None:
            return worded(say("too few games were played"))
        before, after = round(100 * self.base_win_rate), round(100 * self.win_rate)
        if before == after:
            words = say("{wins} either way", wins=wins)
        elif self.interval[0] <= 0 <= self.interval[1]:
            words = say("{wins} against {n}, which may be luck", wins=wins, n=before)
        else:
            words = say("{wins} instead of {n}", wins=wins, n=before)
        for one in self.simulations:
            other = wins_in_100(one.win_rate)
            words = say("{odds}; with {who}, {wins}", odds=words, who=seated(one), wins=other)
        return worded(words)

    @property
    def basis(self) -> str:
        """What the figures rest on."""
        run, played = self.runs[0], _figures.games(self.games)
        if run.difficulty:
            level = Name(f"{run.difficulty} difficulty")
            played = say("{games} at {level}", games=played, level=level)
        if self.comparisons:
            template = N_("{games}, each with and without the house rules on the same luck")
            played = say(template, games=played)
        bot = say(_BOT_NAMES.get(run.bot, N_("The {name} bot")), name=run.bot)
        parts: list[object] = [
            say("{bot} played {games} (seed {seed}).", bot=bot, games=played, seed=run.seed)
        ]
        if any(not one.line_up for one in self.runs):
            parts.append(say("Every line-up of players had its share."))
        spread = N_(
            "Many cards are stand-ins, made up by this project, so the games were "
            "spread over {n} plausible boxes."
        )
        parts.append(say(spread, n=self.boxes) if self.boxes else run.stand_ins.caveat)
        return worded(say("{words}", words=joined("{a} {b}", parts)))

    @property
    def across_boxes(self) -> str | None:
        """The `agreement` in a sentence."""
        if self.agreement is Agreement.UNCLEAR and self.interval[0] <= 0 <= self.interval[1]:
            return worded(say("The boxes do not clearly pull in opposite directions."))
        return worded(say(_AGREEMENT[self.agreement])) if self.agreement else None

    def charts(self) -> dict[str, str]:
        """As for a `Comparison`, over all player counts."""
        base = mean_by_turn([pair.base for pair in self.comparisons]) if self.comparisons else None
        return charts(self.runs[0].game, mean_by_turn(self.runs), base)

    def _cells(self) -> Iterator[Cells]:
        for pair in self.comparisons:
            yield from pair._cells()
        for run in self.simulations:
            yield from ({"side": "rules"} | cells for cells in run._cells())

    def __repr__(self) -> str:
        return f"<Measurement: {self.change + ', ' if self.change else ''}{self.odds}>"

    def __str__(self) -> str:
        low, high = (100 * end for end in self.interval)
        if self.withheld:
            first = f"The figure is withheld: {self.withheld}."
        elif self.difference is None:
            first = f"{self.odds.capitalize()} (95% interval {low:.1f} to {high:.1f})."
        else:
            first = (
                f"{(self.change or 'unclear').capitalize()}: {self.odds} "
                f"({100 * self.difference:+.1f} points, 95% interval {low:+.1f} to {high:+.1f})."
            )
        return "\n".join(filter(None, [first, self.across_boxes, *self.notes, self.basis]))


def wins_in_100(rate: float) -> str:
    if rate < 0.005:
        return worded(say("fewer than 1 win in 100"))
    if rate > 0.995:
        return worded(say("more than 99 wins in 100"))
    wins = max(1, min(round(100 * rate), 99))
    return worded(count(wins, "about {n} win in 100", "about {n} wins in 100"))


def total_uses(runs: Sequence[Simulation]) -> Mapping[str, Usage]:
    each = {rule: [run.uses[rule] for run in runs] for rule in runs[0].uses}
    return FrozenMap(
        (rule, Usage(sum(one.times for one in some), sum(one.games for one in some)))
        for rule, some in each.items()
    )


def mean_by_turn(runs: Sequence[Simulation]) -> ByTurn:
    means = {}
    for key in runs[0].by_turn:
        lines = [run.by_turn[key] for run in runs]
        length = max(map(len, lines))
        means[key] = tuple(map(fmean, zip(*(padded(one, length) for one in lines), strict=True)))
    return means
