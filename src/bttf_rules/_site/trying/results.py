"""What a check has found so far. Each stage says what it rests on, since it may be the last."""

from collections.abc import Iterator
from enum import StrEnum
from urllib.parse import quote

from markupsafe import Markup

from ..._presenting import words
from ..._presenting.findings import Findings
from ..._presenting.markup import tag
from ..._text.phrases import N_, render, say, sentence
from ...lab import Failure, RuleResult, Tone, Verdict, _figures
from ...lab._headline import how_it_breaks
from ...lab._results import stand_ins_of
from ...lab._verify import FIRST_SCENES
from ..controls import notice
from ..visit import Visit
from .odds import ENOUGH, odds_parts

_LAST_STEPS = 8
_LOOKS = {
    Tone.FINE: ("✓", "good"),
    Tone.EASIER: ("▲", "good"),
    Tone.MUCH_EASIER: ("▲", "warning"),
    Tone.HARDER: ("▼", "warning"),
    Tone.MUCH_HARDER: ("▼", "warning"),
    Tone.UNKNOWN: ("?", "plain"),
    Tone.BAD: ("✗", "bad"),
}
_CURES = {
    "dead-end": N_("Forbid less, or add a condition that leaves a way out."),
    "endless-turn": N_("A limit on how often it may be used usually stops that."),
    "runaway": N_("A limit on how often it may be used usually stops that."),
    "law": N_("That is a fault of this program, and not of your rule."),
}


class Stage(StrEnum):
    FIRST_LOOK = "first-look"
    VERDICT = "verdict"
    PLAYING = "playing"
    DONE = "done"


def show_results(visit: Visit, found: Findings, stage: Stage) -> None:
    results = _Results(visit, found, stage)
    visit.show(*results.parts(), region="results")
    if stage is not Stage.PLAYING:
        visit.announce(results.headline()[0])


class _Results:
    def __init__(self, visit: Visit, found: Findings, stage: Stage) -> None:
        self._visit, self._found, self._stage, self._say = visit, found, stage, visit.say

    def _said(self, words: object) -> str:
        return render(words, self._visit.lang)

    def _lines(self, *lines: object) -> list[Markup]:
        return [tag("p", self._said(line)) for line in lines if line]

    def _section(self, id_: str, title: str, *parts: object) -> Markup:
        return tag("details", tag("summary", title), *parts, id=id_)

    def headline(self) -> tuple[str, Tone]:
        found, odds = self._found, self._found.odds
        is_firm = self._stage is Stage.DONE or (odds and odds.games >= ENOUGH and odds.change)
        if found.report.verdict is Verdict.SOUND and not is_firm:
            return self._say("Playable: it can be won and lost."), Tone.FINE
        return self._said(found.headline.sentence), found.headline.tone

    def parts(self) -> Iterator[Markup]:
        found, report, (headline, tone) = self._found, self._found.report, self.headline()
        sign, look = _LOOKS[tone]
        opening = tag("p", tag("span", sign, aria_hidden="true"), " ", headline, class_="headline")
        marks = {"data_verdict": report.verdict, "data_stage": self._stage}
        box = notice(opening, *self._lines(self._footing(), *report.reasons[1:]), tone=look)
        yield tag("div", box, id="verdict", **marks)
        yield from map(self._failure, report.failures)
        if report.failures:
            address = f"data:text/plain;charset=utf-8,{quote(str(report))}"
            label = self._say("Download a report for programmers")
            yield tag("p", tag("a", label, href=address, download="report.txt"))
        if found.odds:
            yield from odds_parts(self._visit, found, found.odds, self._stage is Stage.DONE)
        if self._stage is not Stage.FIRST_LOOK and report.rules:
            rules = (part for rule in report.rules.values() for part in self._rule(rule))
            yield self._section("changes", self._say("What it changes in the rulebook"), *rules)
        yield self._section("basis", self._say("What this rests on"), *self._basis())

    def _footing(self) -> object:
        if self._stage is Stage.FIRST_LOOK:
            template = N_(
                "This is a first look, from {n} short stretches of play and a few whole games. "
                "The full check may find otherwise."
            )
            return say(template, n=FIRST_SCENES)
        if self._stage is Stage.PLAYING:
            return say("The verdict is final. The odds are only those of the games so far.")
        verdict = self._found.report.verdict
        return verdict is not Verdict.BROKEN and say(words.MEANINGS[verdict])

    def _failure(self, failure: Failure) -> Markup:
        lang, rules = self._visit.lang, self._found.rules
        in_play = [rules._abilities[key] for key in (*failure.rules, *failure._cards)]
        names = tuple(self._said(one.label()) + " ✱" * one.has_stand_ins for one in in_play)
        parts = self._lines(
            sentence(how_it_breaks(failure.kind), lang),
            failure.kind in _CURES and say(_CURES[failure.kind]),
            names and say("In play: {names}.", names=names),
        )
        if any(one.has_stand_ins for one in in_play):
            legend = self._say("Cards marked ✱ are made up, wholly or in part.")
            parts.append(tag("p", legend, class_="hint"))
        if failure.clause:
            parts.append(tag("p", self._visit.clause(failure.clause)))
        if story := failure._story[-_LAST_STEPS:]:
            steps = (tag("li", sentence(step, lang)) for step in story)
            parts += self._lines(say("The last steps of a game that shows it:"))
            parts.append(tag("ol", *steps))
        return tag("div", tag("h3", self._said(words.break_title(failure))), *parts, class_="card")

    def _rule(self, rule: RuleResult) -> Iterator[Markup]:
        if len(self._found.report.rules) > 1:
            yield tag("h3", self._said(self._found.rules.house_rules[rule.id].label()))
        figures = {"n": _figures.grouped(rule.took_effect), "all": _figures.grouped(rule.steps)}
        usage = self._found.usage(rule.id)
        yield from self._lines(
            say("It made a difference in {n} of {all} test moves.", **figures),
            usage and say("It came up in {games}.", games=usage),
        )
        aside = f" ({self._say('a side effect')})"
        changed = (
            tag("li", self._visit.clause(one), aside * (one in rule.side_effects))
            for one in rule.changed
        )
        yield tag("ul", *changed)

    def _basis(self) -> list[Markup]:
        found, counts = self._found, self._found.clause_counts()
        told = tuple(
            say("{n} {how}", n=n, how=say(words.status(key))) for key, n in counts.items() if n
        )
        return self._lines(
            say("Of the {n} rules of the game, {counts}.", n=sum(counts.values()), counts=told),
            found.games_in_words(),
            not found.report.rules
            and say("There is no house rule here, so only the cards were checked."),
            found.odds.basis if found.odds else stand_ins_of(found.rules).caveat,
            found.odds and say("People may do better or worse than the bot."),
        )
