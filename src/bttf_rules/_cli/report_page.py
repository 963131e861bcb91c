"""What `verify` found, as one web page that needs no network and no scripts."""

from importlib.metadata import version
from math import ceil, floor

from .._text.search import clause
from . import words
from .findings import Findings, Row, overall, worst_first
from .pages import template

_MOST_TICKS = 6


def report_page(found: list[Findings]) -> str:
    return template("report.html", words=words, clause=clause, ticks_for=_ticks).render(
        # A sound game at the top must not hide a broken one below.
        games=worst_first(found),
        names=[one.name(rule) for one in found for rule in one.report.rules],
        verdict=overall(found),
        version=version("bttf-rules"),
    )


def is_report(page: bytes) -> bool:
    return page.startswith(b"<!doctype html>") and b"<footer>Made by bttf-rules " in page


def _ticks(rows: list[Row]) -> range:
    """Round percentages that just span the intervals, which would be specks on a full scale."""
    runs = [row.run for row in rows] + [row.pair.base for row in rows if row.pair]
    ends = [100 * end for run in runs for end in run.interval]
    axes = (
        range(floor(min(ends) / step) * step, ceil(max(ends) / step) * step + 1, step)
        for step in (1, 2, 5, 10, 20)
    )
    return next(axis for axis in axes if len(axis) <= _MOST_TICKS)
