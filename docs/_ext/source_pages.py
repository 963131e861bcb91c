"""Links from clauses to the code and tests, and the highlighted files that they lead to."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from markup import Page
from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from bttf_rules._presenting.markup import listed, tag

_ROOT = Path(__file__).parents[2]
_KINDS = ("citations", "laws", "property_tests")


@cache
def _places(kind: str) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = getattr(import_module("tests.laws.index"), kind)()
    return found


def _page_of(path: Path) -> str:
    return f"source/{path.resolve().relative_to(_ROOT.resolve()).as_posix()}"


def links(page: Page, kind: str, clause: str) -> Markup:
    """One link for each function that names the clause. Only the English site holds the files."""
    site = "" if page.lang == "en" else "../en/"
    first = {(p.path, p.name): p for p in reversed(_places(kind).get(clause, []))}
    return listed(
        page.link(tag("code", _label(kind, p)), site + _page_of(p.path), f"L-{p.line}")
        for p in reversed(first.values())
    )


def _label(kind: str, place: Any) -> str:
    if kind == "property_tests":
        return str(place.name)
    return f"{place.path.stem}.{place.name}" if place.name else str(place.path.name)


def highlighted() -> Iterator[tuple[str, Markup]]:
    """Each linked file's page, and its code with an anchor on every line."""
    paths = {p.path for kind in _KINDS for found in _places(kind).values() for p in found}
    lexer = PythonLexer(stripnl=False)
    formatter = HtmlFormatter(linespans="L", linenos="inline")
    for path in sorted(paths):
        yield _page_of(path), Markup(highlight(path.read_text("utf-8"), lexer, formatter))
