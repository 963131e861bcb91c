"""A generated page: Markdown headings, which Sphinx indexes, around escaped HTML."""

import posixpath
import re
from collections.abc import Iterable, Sequence

from markupsafe import Markup

import bttf_rules as bttf
from bttf_rules._presenting.markup import BASES, badge, homes, listed, prose, tag
from bttf_rules._text.phrases import Name, render, say


def markdown_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (head, ["---"] * len(head), *rows)
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in row)} |" for row in lines)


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
