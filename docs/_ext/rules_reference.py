"""The Sphinx extension that generates the rules reference and the manual's tables."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import api_hooks
import guide_pages as guide
import searching
from api_pages import api, api_pages
from clause_pages import section_pages
from commands import commands
from component_pages import components
from docutils import nodes
from jinja2 import Environment, FileSystemLoader
from markup import Page
from odds_pages import odds
from source_pages import highlighted
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole
from sphinx.util.typing import ExtensionMetadata
from theme_words import in_language
from tool_pages import tool_links, tool_pages

import bttf_rules as bttf
from bttf_rules._games import GAMES
from bttf_rules._presenting.markup import homes
from bttf_rules._presenting.words import TITLES

_AIDS = (guide.summary, guide.misreadings, guide.rulings, guide.glossary, odds, components)
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "_templates"), autoescape=True
)


class ClauseRole(SphinxRole):
    """:clause:`bit.love.check` links to that clause."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        text = nodes.literal(self.text, self.text)
        if self.text not in homes():
            logger = logging.getLogger(__name__)
            logger.warning("there is no clause %r", self.text, location=self.get_location())
            return [text], []
        url = Page(self.env.docname, "en").url(f"{homes()[self.text]}.html#{self.text}")
        title = bttf.clause(self.text).title
        return [nodes.reference("", "", text, refuri=url, internal=True, reftitle=title)], []


def _pages(lang: str) -> Iterator[Page]:
    yield from (guide.overview(lang), guide.coverage(lang), *tool_pages(lang))
    for game in GAMES:
        aids = [aid(game, lang) for aid in _AIDS]
        yield from (guide.game_index(game, lang, aids), *aids, *section_pages(game, lang))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def _configure(app: Sphinx, config: Config) -> None:
    if config.language != "en":
        config.include_patterns = ["index.md", "reference/**", "tools/**"]


def _generate(app: Sphinx) -> None:
    lang = app.config.language
    for folder in ("api", "reference", "tools"):
        shutil.rmtree(app.srcdir / folder, ignore_errors=True)
    for page in _pages(lang):
        _write(app.srcdir / f"{page.name}.md", str(page))
        for path, picture in page.files.items():
            _write(app.outdir / path, picture)
    lost = Page("clause", lang).say("There is no such clause. Go to the rules reference.")
    redirect = _TEMPLATES.get_template("redirect.html")
    _write(app.outdir / "clause.html", redirect.render(lang=lang, homes=homes(), lost=lost))
    if lang == "en":
        for part in (commands, api):
            _write(app.srcdir / "_generated" / f"{part.__name__}.md", part())
        _write(app.srcdir / "_generated/tools.html", tool_links(Page("index", lang)))
        for path, text in api_pages():
            _write(app.srcdir / path, text)
        listing = _TEMPLATES.get_template("listing.html")
        for name, code in highlighted():
            root, path = "../" * name.count("/"), name.removeprefix("source/")
            _write(app.outdir / f"{name}.html", listing.render(root=root, path=path, code=code))


def _translate_home(app: Sphinx, docname: str, source: list[str]) -> None:
    if docname == "index" and app.config.language != "en":
        source[0] = str(guide.translated_home(app.config.language))


def _anchor_by_label(app: Sphinx, doctree: nodes.document) -> None:
    """Anchor the reference's headings by their labels, which no translation changes."""
    if app.env.docname.startswith("reference/"):
        for section in doctree.findall(nodes.section):
            if len(section["names"]) > 1:
                label = section["names"][-1]
                section["ids"] = [label, *(id_ for id_ in section["ids"][1:] if id_ != label)]


def _add_context(app: Sphinx, name: str, template: str, context: dict[str, Any], _: object) -> None:
    page = Page(name, app.config.language)
    is_shared = name.startswith(("reference/", "tools/")) or name in ("index", "search")
    other, label = ("es", "Español") if page.lang == "en" else ("en", "English")
    url = page.url(f"../{other}/{name if is_shared else 'index'}.html")
    notices = [guide.UNOFFICIAL] if page.lang == "en" else [guide.UNOFFICIAL, guide.MODEL_WRITTEN]
    game = searching.game_of(name)
    context["in_language"] = partial(in_language, page)
    context["switch"] = {"lang": other, "label": label, "url": url}
    context["notice"] = " ".join(map(page.translated, notices))
    context["game"] = page.link(TITLES[game], f"reference/{game}/index") if game else ""


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_role("clause", ClauseRole())
    searching.setup(app)
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _generate)
    app.connect("source-read", _translate_home)
    # Before the table of contents is collected, so that it uses the same anchors.
    app.connect("doctree-read", _anchor_by_label, priority=400)
    api_hooks.connect(app)
    app.connect("html-page-context", _add_context)
    return {"parallel_read_safe": True}
