"""Escaped HTML for the site's pages and tools. It needs the `docs` extra."""

from collections.abc import Iterable, Sequence
from functools import cache

from markupsafe import Markup, escape

from .._games import GAMES
from .._text.clauses import Basis, sections
from .._text.phrases import N_

BASES = {
    Basis.PRINTED: ("■", N_("Printed")),
    Basis.INFERRED: ("◆", N_("Inferred")),
    Basis.RULING: ("▲", N_("Our ruling")),
    Basis.DEPARTURE: ("≠", N_("Our departure")),
}
_VOID = ("br", "hr", "img", "input", "source")


@cache
def homes() -> dict[str, str]:
    """The page of each clause."""
    return {
        clause.id: f"reference/{game}/{section.name}"
        for game in GAMES
        for section in sections(game)
        for clause in section.clauses
    }


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An element. Whatever is not already markup is escaped, and `None` or `False` is left out.

    `aria_label` is written `aria-label`, and `class_` is written `class`.
    """
    given = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    kept = (child for child in children if child is not None and child is not False)
    inside = "" if name in _VOID else f"{listed(kept, '')}</{name}>"
    return Markup(f"<{name}{given}>{inside}")


def listed(parts: Iterable[object], between: str = ", ") -> Markup:
    return escape(between).join(map(escape, parts))


def prose(text: str) -> Markup:
    """The spec's text, whose only markup is `code`."""
    parts = enumerate(text.split("`"))
    return Markup().join(tag("code", part) if n % 2 else part for n, part in parts)


def terms(pairs: Iterable[tuple[str, object]]) -> Markup:
    """A definition list of the pairs that have a definition."""
    return tag("dl", *(tag("dt", k) + tag("dd", v) for k, v in pairs if v), class_="terms")


def table(head: Sequence[object], rows: Iterable[Sequence[object]], kind: str = "") -> Markup:
    top = tag("thead", tag("tr", *(tag("th", cell, scope="col") for cell in head)))
    body = tag("tbody", *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))
    return tag("div", tag("table", top, body, class_=f"docutils {kind}"), class_="table-wrapper")


def badge(shape: str, word: str, kind: str) -> Markup:
    """The mark of a clause's basis or a component's source."""
    sign = tag("span", shape, aria_hidden="true")
    return tag("span", sign, " ", word, class_=f"mark {kind}")
