"""A page for each section of the spec, with its clauses and worked examples."""

from collections.abc import Iterator, Sequence

import tomlkit
from example_blocks import example_block, example_link, examples
from markup import Page
from markupsafe import Markup
from settle_frames import add_question
from source_pages import links

import bttf_rules as bttf
from bttf_rules._games import game_named
from bttf_rules._presenting.labels import key_label
from bttf_rules._presenting.markup import homes, listed, prose, tag, terms
from bttf_rules._site.links import packed
from bttf_rules._text.clauses import sections


def section_pages(game: str, lang: str) -> Iterator[Page]:
    for section in sections(game):
        page = Page(f"reference/{game}/{section.name}", lang)
        page.heading(1, page.translated(section.title))
        if section.introduction:
            page.paragraph(page.translated(section.introduction))
        for clause in section.clauses:
            _clause(page, bttf.clause(clause.id, lang))
        yield page


def notes(page: Page, clause: bttf.Clause) -> Markup:
    """Why a clause reads as it does, and how else it might."""
    has_other = bttf.clause(clause.id).other_reading != "None."
    pairs = (
        (page.say("Reason"), clause.reason),
        (page.say("Other reading"), clause.other_reading if has_other else None),
    )
    option = (page.say("Option"), clause.option and _option(page, clause))
    return terms([*((term, prose(text)) for term, text in pairs if text), option])


def _option(page: Page, clause: bttf.Clause) -> Markup:
    """The option under its label, with a link that tries it switched. Its key is English."""
    assert clause.option
    game = game_named(homes()[clause.id].split("/")[1])
    _, key, rest = clause.option.split("`", 2)
    label = page.say("“{do}”", do=key_label(game.name, "settings", key, page.lang))
    switched = not getattr(game.standard.settings, key.replace("-", "_"))
    rule = {"name": clause.title, "set": {key: switched}}
    file = tomlkit.dumps({"format": 1, game.name: {"rule": {key: rule}}})
    link = page.link(page.say("Try it"), "tools/try", f"game={game.name}&rule={packed(file)}")
    return listed(
        (label, prose(f", `{key}`,") if page.lang == "en" else "", prose(rest), " ", link), ""
    )


def _clause(page: Page, clause: bttf.Clause) -> None:
    page.heading(2, clause.title, clause.id)
    page.add(tag("p", prose(clause.text), class_="rule"))
    where = page.say("In the rulebook: {headings}", headings="; ".join(clause.rulebook))
    basis = tag("p", page.mark(clause.basis), " ", where if clause.rulebook else "", class_="basis")
    see_also = _references(page, page.say("See also"), clause.see_also, "see-also")
    page.add(see_also, basis, searched=False)
    if clause.reason or clause.option:
        page.add(notes(page, clause))
    add_question(page, clause.id)
    own = [example for example in examples() if clause.id in example.clauses]
    shown = [example_block(page, example) for example in own if example.clauses[0] == clause.id]
    if others := [example_link(page, e) for e in own if e.clauses[0] != clause.id]:
        shown.append(tag("p", page.say("More examples"), ": ", listed(others, " · "), class_="see"))
    cited_by = _references(page, page.say("Cited by"), clause.cited_by, "see cited-by")
    page.add(*shown, cited_by, _proof(page, clause), searched=False)


def _references(page: Page, label: str, ids: Sequence[str], kind: str) -> Markup:
    found = listed(map(page.clause, ids), " · ")
    return tag("p", label, ": ", found, class_=kind) if ids else Markup()


def _proof(page: Page, clause: bttf.Clause) -> Markup:
    rows = (
        (page.say("Enforced by"), links(page, "citations", clause.id)),
        (page.say("Laws"), links(page, "laws", clause.id)),
        (page.say("Tests"), links(page, "property_tests", clause.id)),
        (page.say("Nothing to compute"), clause.nothing_to_compute),
        (page.say("Option"), clause.option and tag("code", clause.option.split("`")[1])),
    )
    summary = tag("summary", page.say("Code and tests"), " ", tag("code", clause.id))
    return tag("details", summary, terms(rows), class_="proof")
