"""What `verify` found, for the terminal."""

from .._terminal.printing import show, show_table
from .._text.search import clause
from ..lab import RuleResult, Verdict
from . import words
from .findings import Findings, Row

_STYLES = {
    Verdict.SOUND: "bold green",
    Verdict.BROKEN: "bold red",
    Verdict.UNPLAYABLE: "bold red",
    Verdict.NOT_TESTED: "bold yellow",
}


def show_verdict(found: Findings, every_clause: bool) -> None:
    report = found.report
    show((f"{words.TITLES[report.game]}: ", "bold"), _verdict(report.verdict))
    show(words.MEANINGS[report.verdict])
    for reason in report.reasons:
        show(reason)
    if not report.rules:
        show("The files hold no house rules, so only their components were checked.")
    for rule in report.rules.values():
        _show_rule(found, rule)
    for failure in report.failures:
        show()
        show((f"{words.kind_of_break(failure)}: ", "bold red"), failure.message)
        show(f"House rules in play: {', '.join(failure.rules) or 'none'}", indent=2)
        show("To reproduce it in Python, with these files loaded as `rules`:", indent=2)
        for line in failure.reproduction.splitlines():
            show(line, indent=4, wrap=False)
    show()
    if every_clause:
        rows = [
            (key, words.spaced(one.status), f"{one.count:,}", ", ".join(one.rules))
            for key, one in report.clauses.items()
        ]
        show_table(("Clause", "Status", "Checks", "Changed by"), rows, left=True)
        show()
    if games := found.games_in_words():
        show(games, (" --records keeps them for `replay`." * (not found.records), "dim"))
    for path in found.records:
        show(path, indent=2, wrap=False)
    counts = ", ".join(f"{n} {words.spaced(key)}" for key, n in found.clause_counts().items())
    show(f"Clauses: {counts}.", ("" if every_clause else " --clauses lists them.", "dim"))


def _verdict(verdict: Verdict) -> tuple[str, str]:
    return words.spaced(verdict), _STYLES[verdict]


def _show_rule(found: Findings, rule: RuleResult) -> None:
    show()
    name = found.name(rule.id)
    show((name, "bold"), f" ({rule.id})" * (name != rule.id), ": ", _verdict(rule.verdict))
    if text := found.text(rule.id):
        show(f"Written as: {text}", indent=2)
    show(f"Read as: {rule.reading}", indent=2)
    show(f"Took effect in {rule.took_effect:,} of {words.counted(rule.steps, 'step')}.", indent=2)
    for key in rule.changed:
        flag = " (side effect: not listed in `changes`)" * (key in rule.side_effects)
        show(f"Changes {key}: {clause(key).title}", (flag, "yellow"), indent=2)


def show_odds(found: Findings) -> None:
    show()
    show((f"{words.TITLES[found.report.game]}: win rates, with 95% intervals", "bold"))
    if any(row.pair for row in found.rows):
        headings = ("Players", "Without", "With house rules", "Change in points")
        show_table(headings, map(_cells, found.rows))
    else:
        show_table(("Players", "Win rate"), (_cells(row)[::2] for row in found.rows))
    show()
    for line in (found.how_played(), *found.caveats(), words.stand_ins(found.stand_ins)):
        show(line)


def _cells(row: Row) -> tuple[str, ...]:
    run, pair = row
    ours = f"{words.rate(run)} ({words.rate_interval(run)})"
    if pair is None:
        return words.row_name(run), "-", ours, "-"
    return (
        words.row_name(run),
        f"{words.rate(pair.base)} ({words.rate_interval(pair.base)})",
        ours,
        f"{words.change(pair)} ({words.change_interval(pair)})",
    )
