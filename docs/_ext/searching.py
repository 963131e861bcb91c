"""The site's search: the library's index of clauses, and Sphinx's own for the other pages."""

import json
import re
import unicodedata
from typing import Any

from markup import Page
from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish
from sphinx.search.es import SearchSpanish

import bttf_rules as bttf
from bttf_rules._games import GAMES
from bttf_rules._presenting.markup import homes, prose, tag
from bttf_rules._presenting.words import TITLES
from bttf_rules._text import lexicon, ranking
from bttf_rules._text.catalogue import LANGUAGES
from bttf_rules._text.search import LONGEST_QUERY

_SPLIT_QUERY = r"""
function splitQuery(query) {
  return query.normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}_]+/gu) ?? [];
}
"""


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


class English(SearchEnglish):
    js_splitter_code = _SPLIT_QUERY

    def split(self, input: str) -> list[str]:
        return super().split(_folded(input))


class Spanish(SearchSpanish):
    js_splitter_code = _SPLIT_QUERY
    stopwords = frozenset(map(_folded, SearchSpanish.stopwords))

    def split(self, input: str) -> list[str]:
        return super().split(_folded(input))


def _result(page: Page, clause: bttf.Clause) -> str:
    game = next(game for game in GAMES if clause.id.startswith(ranking.prefixes()[game]))
    where = tag("p", page.mark(clause.basis), f" {TITLES[game]} · {clause.section}", class_="basis")
    return tag("li", page.clause(clause.id), tag("p", prose(clause.text)), where)


def clause_index(lang: str) -> str:
    """A script that holds the `Index` of `_static/search.js`."""
    index, page = ranking.index(lang), Page("search", lang)
    clauses = bttf.clauses(lang=lang)
    numbers = {clause.id: number for number, clause in enumerate(clauses)}
    endings = index.lexicon.endings
    data = {
        "filler": lexicon.FILLER,
        "whole": lexicon.WHOLE,
        "pairShare": lexicon.PAIR_SHARE,
        "longestPhrase": lexicon.LONGEST_PHRASE,
        "longestQuery": LONGEST_QUERY,
        "shortestSlip": ranking.SHORTEST_SLIP,
        "weakest": ranking.WEAKEST,
        "mostUnknown": ranking.MOST_UNKNOWN,
        "endings": [(old.pattern, re.sub(r"\\(?=\d)", "$", new)) for old, new in endings],
        "fixed": [*index.lexicon.fixed.items()],
        "meanings": [(key, [*terms.items()]) for key, terms in index.lexicon.meanings.items()],
        "words": index.words,
        "stems": sorted(index.stems),
        "postings": [(term, [*held], [*held.values()]) for term, held in index.postings.items()],
        "owners": [numbers[id_] for id_ in index.owners],
        "ids": [*numbers],
        "results": [_result(page, clause) for clause in clauses],
    }
    text = json.dumps(data, separators=(",", ":"))
    return f"document.currentScript.index = {text};\n"


def _write_index(app: Sphinx) -> None:
    app.outdir.mkdir(parents=True, exist_ok=True)
    (app.outdir / "clause-index.js").write_text(clause_index(app.config.language), "utf-8")


def _leave_out_clauses(app: Sphinx, docname: str, source: list[str]) -> None:
    """Sphinx would list their pages a second time."""
    if docname in homes().values():
        source[0] = f"---\nnosearch: true\n---\n{source[0]}"


def game_of(page: str) -> str | None:
    """The game that a search from this page keeps to."""
    return next((game for game in GAMES if page.startswith(f"reference/{game}/")), None)


def _add_context(app: Sphinx, name: str, template: str, context: dict[str, Any], _: object) -> None:
    page = Page(name, app.config.language)
    if name == "search":
        app.add_js_file("search.js", loading_method="defer")
        app.add_css_file("search.css")
    context["lookup"] = {
        "game": game_of(name) or "",
        "games": [(game, TITLES[game], ranking.prefixes()[game]) for game in GAMES],
        "languages": " ".join(LANGUAGES),
        "prompt": page.say("Look up a rule"),
        "search": page.say("Search"),
        "scope": page.say("Where to search"),
        "both": page.say("Both games"),
        "more": page.say("More results"),
        "pages": page.say("Other pages"),
        "hint": page.say("Ask as you would at the table, such as “who goes first?”"),
        "nothing": page.say("No rule matches. Try other words."),
        "elsewhere": page.say("No rule of this game matches, but one of the other game does."),
        "unloaded": page.say("The search could not be loaded. Reload the page to try again."),
        "scripts": page.say("Searching needs JavaScript, which is turned off in this browser."),
    }


def setup(app: Sphinx) -> None:
    app.add_search_language(English)
    app.add_search_language(Spanish)
    app.connect("builder-inited", _write_index)
    app.connect("source-read", _leave_out_clauses)
    app.connect("html-page-context", _add_context)
