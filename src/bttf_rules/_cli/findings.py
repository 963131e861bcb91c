"""What `verify` has found about one game."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from attrs import Factory, asdict, define

from .._engine.ruleset import Ruleset
from .._presenting import words
from ..lab import (
    Headline,
    Measurement,
    Report,
    Simulation,
    Status,
    Tone,
    Unknown,
    Verdict,
    headline,
)
from ..lab._manual import manual_cards, manual_rules
from .results_data import comparison_data, measurement_data, simulation_data

_ASKED = 5


class Line(NamedTuple):
    """A row of the table of odds, in words. What is withheld or does not exist is blank."""

    players: str
    without: str = ""
    rate: str = ""
    change: str = ""
    interval: str = ""
    """Of the change, or else of the rate."""
    direction: str = ""


@define
class Findings:
    rules: Ruleset
    files: list[str]
    report: Report
    odds: Measurement | None = None
    records: list[str] = Factory(list)
    """The files that keep the report's games."""

    @property
    def headline(self) -> Headline:
        return headline(self.report, self.odds)

    @property
    def questions(self) -> tuple[Unknown, ...]:
        return self.odds.unknowns[:_ASKED] if self.odds else ()

    def name(self, rule: str) -> str:
        return self.rules.house_rules[rule].name

    def text(self, rule: str) -> str:
        """The rule in its author's words, on one line."""
        return " ".join(self.rules.house_rules[rule].text.split())

    def usage(self, rule: str) -> str | None:
        """How often the rule came up in the bot's games, if it is one that happens at times."""
        if not self.odds or rule not in self.odds.uses:
            return None
        return words.usage(self.odds.uses[rule], self.odds.games)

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
        return f"Whole games were {', and '.join(told)}." if told else ""

    def why_no_odds(self) -> str | None:
        if self.report.verdict in (Verdict.BROKEN, Verdict.UNPLAYABLE):
            return f"the odds of a game that is {self.report.verdict} would mean nothing"
        return "no bot can carry out a rule by hand" if manual_rules(self.rules) else None

    def overall(self) -> str:
        """The figure behind the headline."""
        odds = self.odds
        assert odds is not None
        if odds.withheld:
            return f"The figure is withheld: {odds.withheld}."
        *most, last = sorted({run.players for run in odds.runs})
        counts = f"{', '.join(map(str, most))} and " * bool(most) + words.seats(last)
        if odds.base_win_rate is None:
            found, between = f"is {words.rate(odds.win_rate)}", words.rate_interval(odds)
        else:
            rates = f"{words.rate(odds.base_win_rate)} to {words.rate(odds.win_rate)}"
            found = f"goes from {rates}, a change of {words.change(odds)} points"
            between = words.change_interval(odds)
        return f"Over games of {counts}, the win rate {found} (allowing for luck, {between})."

    def lines(self) -> Iterator[Line]:
        if not self.odds or self.odds.withheld:
            return
        yield from map(_line_of, self.odds.simulations)
        for pair in self.odds.comparisons:
            line = Line(words.row_name(pair.rules), words.rate(pair.base), direction="withheld")
            yield (
                line
                if pair.withheld
                else line._replace(
                    rate=words.rate(pair.rules),
                    change=words.change(pair),
                    interval=words.change_interval(pair),
                    direction=words.direction(pair.interval),
                )
            )

    def caveats(self) -> Iterator[str]:
        odds = self.odds
        assert odds is not None
        yield from odds.notes
        for run in odds.simulations if self.report.rules else ():
            players = words.seats(run.line_up or run.players)
            yield f"With {players} there is no game without the house rules."
        runs = [*odds.simulations, *(run for p in odds.comparisons for run in (p.rules, p.base))]
        if (cut_off := sum(run.cut_off for run in runs)) and not odds.withheld:
            yield f"{words.counted(cut_off, 'game')} never ended; none counts as a win."
        if manual := manual_cards(self.rules):
            yield f"The bot skipped what is done by hand on {', '.join(manual)}."

    def data(self) -> dict[str, object]:
        report, odds = self.report, self.odds
        return {
            "headline": self.headline.sentence,
            "tone": self.headline.tone,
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
            "odds": odds and measurement_data(odds),
            "comparisons": [*map(comparison_data, odds.comparisons if odds else ())],
            "simulations": [*map(simulation_data, odds.simulations if odds else ())],
        }


def _line_of(run: Simulation) -> Line:
    return Line(words.row_name(run), rate=words.rate(run), interval=words.rate_interval(run))


def worst_first(found: list[Findings]) -> list[Findings]:
    """A game that is fine must not hide one that is not."""
    verdicts = (Verdict.BROKEN, Verdict.UNPLAYABLE, Verdict.NOT_TESTED, Verdict.SOUND)

    def rank(one: Findings) -> tuple[int, bool]:
        return verdicts.index(one.report.verdict), one.headline.tone is Tone.FINE

    return sorted(found, key=rank)
