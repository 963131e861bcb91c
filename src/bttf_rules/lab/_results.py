"""What `simulate` and `compare` find."""

from collections.abc import Mapping
from math import sqrt

from attrs import frozen

from .._engine.ruleset import Ruleset

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@frozen
class StandIns:
    """How much of a ruleset is made up, and so how far its figures hold for the published game."""

    count: int
    """The cards, tiles and other tables with at least one stand-in value."""
    total: int

    def __str__(self) -> str:
        return f"{self.count} of {self.total} components hold stand-in values"


def stand_ins_of(rules: Ruleset) -> StandIns:
    tables = [entry for path, entry in rules._tables() if path[0] != "rule"]
    return StandIns(sum(entry.has_stand_ins for entry in tables), len(tables))


@frozen(kw_only=True)
class Simulation:
    """Many games of one ruleset, played by one bot."""

    game: str
    players: int
    line_up: tuple[str, ...] | None = None
    """Who played, in order. `None` if the games rotated through every line-up."""
    difficulty: str | None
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

    @property
    def win_rate(self) -> float:
        """The share of all the games that were won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        n, rate = self.games, self.win_rate
        centre = (rate + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
        half = _Z * sqrt(rate * (1 - rate) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
        return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))

    def __str__(self) -> str:
        low, high = self.interval
        cut_off = f", {self.cut_off} cut off" if self.cut_off else ""
        return (
            f"The {self.bot} bot won {self.win_rate:.1%} of {counted(self.games, 'game')} with "
            f"{_seated(self)} (95% interval {low:.1%} to {high:.1%}{cut_off}); "
            f"{_basis(self)}."
        )


def _seated(run: Simulation) -> str:
    return ", ".join(run.line_up) if run.line_up else counted(run.players, "player")


def _basis(run: Simulation) -> str:
    return f"{'' if run.line_up else 'line-ups rotate, and '}{run.stand_ins}"


@frozen(kw_only=True)
class Comparison:
    """Two rulesets, played on the same seeds."""

    rules: Simulation
    base: Simulation
    gained: int
    """Pairs won under the rules but not under the base."""
    lost: int
    """Pairs won under the base but not under the rules."""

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
        """Agresti and Min's 95% interval for the difference between paired proportions."""
        n, gained, lost = self.rules.games + 2, self.gained + 0.5, self.lost + 0.5
        centre, half = (gained - lost) / n, _Z * sqrt(gained + lost - (gained - lost) ** 2 / n) / n
        low, high = min(centre - half, self.difference), max(centre + half, self.difference)
        return max(-1.0, low), min(1.0, high)

    def __str__(self) -> str:
        low, high = (100 * end for end in self.interval)
        players, pairs = _seated(self.rules), counted(self.rules.games, "pair")
        return (
            f"With {players} the {self.bot} bot's win rate goes from "
            f"{self.base.win_rate:.1%} to {self.rules.win_rate:.1%}: {100 * self.difference:+.1f} "
            f"points (95% interval {low:+.1f} to {high:+.1f}, {pairs}); "
            f"{_basis(self.rules)}."
        )
