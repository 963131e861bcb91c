"""A page for each section of the spec, with its clauses and worked examples."""

from collections.abc import Iterator, Sequence
from functools import cache

from markup import Page
from markupsafe import Markup
from settle_frames import add_question
from source_pages import links

import bttf_rules as bttf
from bttf_rules import svg
from bttf_rules._audit.examples import Example, worked_examples
from bttf_rules._presenting.markup import homes, listed, prose, tag, terms
from bttf_rules._text.clauses import sections
from bttf_rules._text.phrases import N_

_KINDS = {
    "example": N_("Rulebook example"),
    "faq": N_("Rulebook FAQ"),
    "trap": N_("Easy to get wrong"),
    "ruling": N_("Example of our ruling"),
}
examples = cache(worked_examples)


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
        (page.say("Option"), clause.option),
    )
    return terms((term, prose(text)) for term, text in pairs if text)


def example_link(page: Page, example: Example, text: str = "") -> Markup:
    """An example is shown once, under the first of its clauses."""
    text = text or page.translated(example.title)
    return page.link(text, homes()[example.clauses[0]], _anchor(example))


def _anchor(example: Example) -> str:
    return f"example-{example.id.partition('/')[2]}"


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
    shown = [_example(page, example) for example in own if example.clauses[0] == clause.id]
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
    )
    summary = tag("summary", page.say("Code and tests"), " ", tag("code", clause.id))
    return tag("details", summary, terms(rows), class_="proof")


def _example(page: Page, example: Example) -> Markup:
    kind = tag("b", page.translated(_KINDS[example.kind]), ": ")
    start = example.start()
    steps, end = _played(page, example, start)
    before, after = (svg.board(state, lang=page.lang) for state in (start, end))
    boards = [_figure(page, example, "before", before, page.say("Before"))]
    if after != before:
        boards.append(_figure(page, example, "after", after, page.say("After")))
    own_values = page.say("This example sets some cards or numbers of its own.")
    return tag(
        "details",
        tag("summary", kind, page.translated(example.title)),
        tag("p", prose(page.translated(example.text))),
        tag("ol", *steps),
        tag("div", *boards, class_="boards"),
        tag("p", own_values, class_="see") if example.rules else "",
        page.see(example.clauses),
        id=_anchor(example),
        class_="example",
    )


def _played(page: Page, example: Example, state: bttf.State) -> tuple[list[Markup], bttf.State]:
    """Each step in the engine's own words, and the position that they lead to."""
    lines = []
    for step in example.steps:
        if isinstance(step, str):
            action = bttf.parse_action(state, step)
            said = bttf.describe(action, state, page.lang)
            state, events = bttf.step(state, action)
            results = " ".join(bttf.describe(event, state, page.lang) for event in events)
            lines.append(tag("li", said, " ", tag("span", results, class_="result")))
        elif "refused" in step:
            action = bttf.parse_action(state, step["refused"])
            tried, why = (
                bttf.describe(x, state, page.lang) for x in (action, bttf.why_not(state, action))
            )
            verdict = tag("b", "✗ ", page.say("Not allowed"), ": ")
            reason = tag("span", why, " ", page.clause(step["clause"]), class_="result")
            lines.append(tag("li", verdict, tried, " ", reason))
    return lines, state


def _figure(page: Page, example: Example, moment: str, picture: str, caption: str) -> Markup:
    path = f"boards/{example.id}-{moment}.svg"
    page.files[path] = picture
    alt = f"{caption}: {page.translated(example.title)}"
    image = tag("img", src=page.url(path), alt=alt, loading="lazy")
    return tag("figure", tag("figcaption", caption), tag("a", image, href=page.url(path)))
