"""A generated page: Markdown headings, which Sphinx indexes, around escaped HTML."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from functools import cache

from markupsafe import Markup, escape

import bttf_rules as bttf
from bttf_rules._games import GAMES
from bttf_rules._text.clauses import sections
from bttf_rules._text.phrases import N_, Name, render, say

BASES = {
    bttf.Basis.PRINTED: ("■", N_("Printed")),
    bttf.Basis.INFERRED: ("◆", N_("Inferred")),
    bttf.Basis.RULING: ("▲", N_("Our ruling")),
    bttf.Basis.DEPARTURE: ("≠", N_("Our departure")),
}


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
    """An element. Whatever is not already markup is escaped."""
    given = "".join(f' {k.rstrip("_")}="{escape(v)}"' for k, v in attributes.items())
    inside = "" if name == "img" else f"{listed(children, '')}</{name}>"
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


def markdown_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (head, ["---"] * len(head), *rows)
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in row)} |" for row in lines)


def badge(shape: str, word: str, kind: str) -> Markup:
    """The mark of a clause's basis or a component's source."""
    sign = tag("span", shape, **{"aria-hidden": "true"})
    return tag("span", sign, " ", word, class_=f"mark {kind}")


class Page:
    def __init__(self, name: str, lang: str) -> None:
        self.name, self.lang = name, lang
        self.blocks: list[str] = []
        self.files: dict[str, str] = {}
        """Pictures that the page shows, by their paths in the site."""

    def say(self, template: str, /, **values: object) -> str:
        return render(say(template, **values), self.lang)

    def translated(self, text: str) -> str:
        return render(Name(text), self.lang)

    def heading(self, level: int, text: str, label: str = "") -> None:
        plain = re.sub(r"([\\`*_\[\]<>{}&#])", r"\\\1", text)
        self.blocks.append((f"({label})=\n" if label else "") + f"{'#' * level} {plain}")

    def add(self, *parts: Markup, searched: bool = True) -> None:
        raw = f"```{{raw}} html\n{' '.join(parts)}\n```"
        self.blocks.append(raw if searched else f"````{{container}} no-search\n{raw}\n````")

    def paragraph(self, text: str) -> None:
        self.add(tag("p", prose(text)))

    def contents(self, names: Iterable[str], option: str = ":maxdepth: 1") -> None:
        self.blocks.append("\n".join(["```{toctree}", option, "", *names, "```"]))

    def url(self, path: str) -> str:
        """The way from this page to a path in its site."""
        return "../" * self.name.count("/") + posixpath.normpath(path)

    def link(self, text: object, page: str, anchor: str = "") -> Markup:
        return tag("a", text, href=self.url(f"{page}.html") + (f"#{anchor}" if anchor else ""))

    def clause(self, id_: str) -> Markup:
        return self.link(bttf.clause(id_, self.lang).title, homes()[id_], id_)

    def see(self, ids: Iterable[str]) -> Markup:
        return tag("p", listed(map(self.clause, ids), " · "), class_="see")

    def mark(self, basis: bttf.Basis) -> Markup:
        shape, word = BASES[basis]
        return badge(shape, self.translated(word), basis)

    def __str__(self) -> str:
        return "\n\n".join(self.blocks) + "\n"
