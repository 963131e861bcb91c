"""What `verify` found, as one web page that needs no network and no scripts."""

from importlib.metadata import version

from markupsafe import Markup

from .._presenting import words
from .._presenting.findings import Findings
from .._text.search import clause
from ..lab import Comparison, Measurement, Tone
from ..lab._charts import NAMESPACE, ticks
from .findings import worst_first
from .pages import template

_SIGNS = {
    Tone.FINE: "✓",
    Tone.EASIER: "▲",
    Tone.MUCH_EASIER: "▲",
    Tone.HARDER: "▼",
    Tone.MUCH_HARDER: "▼",
    Tone.UNKNOWN: "?",
    Tone.BAD: "✕",
}


def report_page(found: list[Findings]) -> str:
    helpers = {"changes": _changes, "ticks_for": _ticks, "by_turn": _by_turn, "signs": _SIGNS}
    return template("report.html", words=words, clause=clause, **helpers).render(
        games=worst_first(found), version=version("bttf-rules")
    )


def is_report(page: bytes) -> bool:
    return page.startswith(b"<!doctype html>") and b"<footer>Made by bttf-rules " in page


def _changes(odds: Measurement) -> list[tuple[str, Comparison | Measurement]]:
    """The lines of the chart. A line-up is too long for a label, so the table names it."""
    shown = [pair for pair in odds.comparisons if not pair.withheld]
    rows = [(words.seats(pair.rules.players), pair) for pair in shown]
    return [*rows, *[("Overall", odds)] * (len(odds.comparisons) > 1)]


def _ticks(changes: list[tuple[str, Comparison | Measurement]]) -> range:
    ends = [0, *(100 * end for _, one in changes for end in one.interval)]
    return ticks(min(ends), max(ends))


def _by_turn(odds: Measurement) -> list[Markup]:
    """These charts hold numbers and the games' own labels, and nothing that a user wrote."""
    return [Markup(chart.replace(NAMESPACE, "")) for chart in odds.charts().values()]
