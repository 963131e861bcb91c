"""What `verify` has found about one game, and the lab's results as JSON."""

from collections import Counter
from typing import NamedTuple

from attrs import Factory, asdict, define

from .._engine.ruleset import Ruleset
from ..lab import Comparison, Report, Simulation, StandIns, Status, Verdict
from ..lab._manual import manual_cards, manual_rules
from ..lab._results import stand_ins_of
from . import words


class Row(NamedTuple):
    """The odds at one player count. `pair` is `None` if there is nothing to compare with."""

    run: Simulation
    pair: Comparison | None = None


@define
class Findings:
    rules: Ruleset
    files: list[str]
    report: Report
    rows: list[Row] = Factory(list)
    records: list[str] = Factory(list)
    """The files that keep the report's games."""

    @property
    def stand_ins(self) -> StandIns:
        return stand_ins_of(self.rules)

    def name(self, rule: str) -> str:
        return self.rules.house_rules[rule].name

    def text(self, rule: str) -> str:
        """The rule in its author's words, on one line."""
        return " ".join(self.rules.house_rules[rule].text.split())

    def clause_counts(self) -> dict[Status, int]:
        counts = Counter(clause.status for clause in self.report.clauses.values())
        return {status: counts[status] for status in Status}

    def games_in_words(self) -> str:
        """The games from setup that the verdict rests on."""
        ends = {
            "won": [str(one.players) for one in self.report.evidence if one.won],
            "lost": [str(one.players) for one in self.report.evidence if one.lost],
        }
        told = [f"{end} with {', '.join(counts)} players" for end, counts in ends.items() if counts]
        return f"Games from setup were {', and '.join(told)}." if told else ""

    def why_no_odds(self) -> str | None:
        if self.report.verdict in (Verdict.BROKEN, Verdict.UNPLAYABLE):
            return f"the odds of a game that is {self.report.verdict} would mean nothing"
        return "no bot can carry out a rule by hand" if manual_rules(self.rules) else None

    def how_played(self) -> str:
        run = self.rows[0].run
        level = f", at {run.difficulty} difficulty" if run.difficulty else ""
        paired = any(row.pair for row in self.rows)
        return (
            f"The {run.bot} bot played {words.counted(run.games, 'game')} at each player count"
            f"{level}{', with and without the house rules on the same luck' * paired}"
            f" (seed {run.seed}).{words.rotation(row.run for row in self.rows)}"
        )

    def caveats(self) -> list[str]:
        notes = []
        for run, pair in self.rows:
            players = words.seats(run.line_up or run.players)
            if pair is None and self.report.rules:
                notes.append(f"With {players} there is no game without the house rules.")
            if cut_off := run.cut_off + (pair.base.cut_off if pair else 0):
                games = words.counted(cut_off, "game")
                notes.append(f"With {players}, {games} had to be cut off; none counts as a win.")
        if manual := manual_cards(self.rules):
            notes.append(f"The bot skipped what is done by hand on {', '.join(manual)}.")
        return notes

    def data(self) -> dict[str, object]:
        report = self.report
        return {
            "game": report.game,
            "files": self.files,
            "seed": report.seed,
            "verdict": report.verdict,
            "meaning": words.MEANINGS[report.verdict],
            "reasons": report.reasons,
            "evidence": [
                {"players": one.players, "won": bool(one.won), "lost": bool(one.lost)}
                for one in report.evidence
            ],
            "records": self.records,
            "rules": [
                asdict(rule) | {"name": self.name(key), "text": self.text(key)}
                for key, rule in report.rules.items()
            ],
            "clauses": {key: asdict(clause) for key, clause in report.clauses.items()},
            "failures": [asdict(failure) for failure in report.failures],
            "comparisons": [_comparison_data(row.pair) for row in self.rows if row.pair],
            "simulations": [simulation_data(row.run) for row in self.rows if not row.pair],
        }


def worst_first(found: list[Findings]) -> list[Findings]:
    order = (Verdict.BROKEN, Verdict.UNPLAYABLE, Verdict.NOT_TESTED, Verdict.SOUND)
    return sorted(found, key=lambda one: order.index(one.report.verdict))


def overall(found: list[Findings]) -> Verdict:
    return worst_first(found)[0].report.verdict


def simulation_data(run: Simulation) -> dict[str, object]:
    return asdict(run) | {
        "losses": dict(run.losses),
        "win_rate": run.win_rate,
        "interval": run.interval,
    }


def _comparison_data(pair: Comparison) -> dict[str, object]:
    return {
        "players": pair.rules.players,
        "difference": pair.difference,
        "interval": pair.interval,
        "gained": pair.gained,
        "lost": pair.lost,
        "rules": simulation_data(pair.rules),
        "base": simulation_data(pair.base),
    }
