"""What `verify` has found about one game."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from attrs import Factory, define

from .._engine.ruleset import Ruleset
from .._text.phrases import N_, Name, joined, say, worded
from ..lab import (
    Headline,
    Measurement,
    Report,
    Simulation,
    Status,
    Unknown,
    Verdict,
    _figures,
    headline,
)
from ..lab._manual import manual_cards, manual_rules
from . import words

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
            N_("won with {n} players"): [one.players for one in self.report.evidence if one.won],
            N_("lost with {n} players"): [one.players for one in self.report.evidence if one.lost],
        }
        told = [say(end, n=", ".join(map(str, counts))) for end, counts in ends.items() if counts]
        if not told:
            return ""
        return worded(say("Whole games were {ends}.", ends=joined(N_("{a}, and {b}"), told)))

    def why_no_odds(self) -> str | None:
        if self.report.verdict in (Verdict.BROKEN, Verdict.UNPLAYABLE):
            return f"the odds of a game that is {self.report.verdict} would mean nothing"
        return "no bot can carry out a rule by hand" if manual_rules(self.rules) else None

    def overall(self) -> str:
        """The figure behind the headline."""
        odds = self.odds
        assert odds is not None
        if odds.withheld:
            return worded(say("The figure is withheld: {why}.", why=odds.withheld))
        counts = _figures.players(sorted({run.players for run in odds.runs}), N_("{a} and {b}"))
        after = words.rate(odds.win_rate)
        if odds.base_win_rate is None:
            found, between = say("is {rate}", rate=after), words.rate_interval(odds)
        else:
            template = N_("goes from {before} to {after}, a change of {n} points")
            before = words.rate(odds.base_win_rate)
            found = say(template, before=before, after=after, n=words.change(odds))
            between = words.change_interval(odds)
        template = N_("Over games of {who}, the win rate {found} (allowing for luck, {between}).")
        return worded(say(template, who=counts, found=found, between=between))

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
            yield worded(say("With {who} there is no game without the house rules.", who=players))
        runs = [*odds.simulations, *(run for p in odds.comparisons for run in (p.rules, p.base))]
        if (cut_off := sum(run.cut_off for run in runs)) and not odds.withheld:
            unended = _figures.games(cut_off)
            yield worded(say("{games} never ended; none counts as a win.", games=unended))
        if manual := manual_cards(self.rules):
            names = tuple(Name(self.rules._components[key].name) for key in manual)
            cards = _figures.in_english_as(", ".join(manual), names)
            yield worded(say("The bot skipped what is done by hand on {cards}.", cards=cards))


def _line_of(run: Simulation) -> Line:
    return Line(words.row_name(run), rate=words.rate(run), interval=words.rate_interval(run))
