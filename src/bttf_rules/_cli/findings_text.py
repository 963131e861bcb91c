"""What `verify` found, for the terminal."""

from .._presenting import words
from .._presenting.findings import Findings
from .._terminal.printing import show, show_table
from .._text.search import clause
from ..lab import Measurement, RuleResult, Tone, Verdict

_COLORS = {
    Tone.FINE: "green",
    Tone.EASIER: "cyan",
    Tone.MUCH_EASIER: "yellow",
    Tone.HARDER: "yellow",
    Tone.MUCH_HARDER: "red",
    Tone.UNKNOWN: "yellow",
    Tone.BAD: "red",
}


def show_findings(found: Findings, every_clause: bool) -> None:
    report, headline = found.report, found.headline
    show((headline.sentence, f"bold {_COLORS[headline.tone]}"))
    show(f"That is for {words.TITLES[report.game]}, with {', '.join(found.files)}.")
    for rule in report.rules.values():
        _show_rule(found, rule)
    for failure in report.failures:
        show()
        show((f"{words.kind_of_break(failure)}: ", "bold red"), words.plain(failure.message))
        show(f"House rules in play: {', '.join(failure.rules) or 'none'}", indent=2)
        show("To reproduce it in Python, where “rules” is these files loaded:", indent=2)
        for line in failure.reproduction.splitlines():
            show(line, indent=4, wrap=False)
    if found.odds:
        _show_odds(found, found.odds)
    if found.questions:
        _heading("What to look up in your own box")
        show(words.ASKING)
        for number, unknown in enumerate(found.questions, 1):
            show(f"{number}. {unknown.question}", indent=2)
            show(words.weight(unknown), (f" In a rules file: {unknown.key}", "dim"), indent=5)
    _show_checks(found, every_clause)


def _heading(text: str) -> None:
    show()
    show((text, "bold"))


def _show_rule(found: Findings, rule: RuleResult) -> None:
    show()
    name, is_sound = found.name(rule.id), rule.verdict is Verdict.SOUND
    verdict = ("" if is_sound else f": {words.spaced(rule.verdict)}", "bold yellow")
    show((name, "bold"), f" ({rule.id})" * (name != rule.id), verdict)
    if text := found.text(rule.id):
        show(f"Written as: {text}", indent=2)
    show(f"Read as: {rule.reading}", indent=2)
    if usage := found.usage(rule.id):
        show(f"Used in {usage}.", indent=2)
    moves = words.counted(rule.steps, "test move")
    show(f"Made a difference in {rule.took_effect:,} of {moves}.", indent=2)
    for key in rule.changed:
        flag = " (side effect: the rule does not list this change)" * (key in rule.side_effects)
        title = words.plain(clause(key).title)
        show(f"Changes a printed rule: {title}", (f" [{key}]", "dim"), (flag, "yellow"), indent=2)


def _show_odds(found: Findings, odds: Measurement) -> None:
    _heading("The odds of winning")
    show(found.overall(), f" {odds.across_boxes}" * bool(odds.across_boxes))
    if lines := list(found.lines()):
        show()
        if odds.comparisons:
            show_table(("Players", "Without", "With", "Change in points", "Range", ""), lines)
        else:
            rows = ((line.players, line.rate, line.interval) for line in lines)
            show_table(("Players", "Won", "Range"), rows)
        show()
        show(words.ranges(len(lines)))
    for line in (*found.caveats(), f"{odds.basis} People may do better or worse."):
        show(line)
    if found.headline.tone in (Tone.HARDER, Tone.MUCH_HARDER, Tone.EASIER, Tone.MUCH_EASIER):
        command = f"bttf-rules tune {found.report.game}"
        show((f"To see how to bring the odds back, give the same files to “{command}”.", "dim"))


def _show_checks(found: Findings, every_clause: bool) -> None:
    report = found.report
    _heading(f"{words.TITLES[report.game]}: {words.spaced(report.verdict)}")
    for line in (words.MEANINGS[report.verdict], *report.reasons):
        show(line)
    if not report.rules:
        show("The files hold no house rules, so only their components were checked.")
    if games := found.games_in_words():
        show(games, (" --records keeps them, to replay." * (not found.records), "dim"))
    for path in found.records:
        show(path, indent=2, wrap=False)
    counts = ", ".join(f"{n} {words.status(key)}" for key, n in found.clause_counts().items())
    show(
        f"Of the {len(report.clauses)} printed rules, {counts}.",
        ("" if every_clause else " --clauses lists them.", "dim"),
    )
    if every_clause:
        rows = [
            (key, words.status(one.status), f"{one.count:,}", ", ".join(one.rules))
            for key, one in report.clauses.items()
        ]
        show()
        show_table(("Printed rule", "Result", "Checks", "Changed by"), rows, left=True)
