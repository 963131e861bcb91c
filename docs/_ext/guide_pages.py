"""The pages that lead into the clauses: contents, summary, glossary, rulings and coverage."""

import tomllib
from collections.abc import Collection, Sequence
from typing import Any

from clause_pages import notes
from example_blocks import example_link, examples, player_link, starred
from markup import Page
from markupsafe import Markup
from searching import game_of
from settle_frames import add_question
from source_pages import links
from tool_pages import TOOLS, tool_links

import bttf_rules as bttf
from bttf_rules._games import GAMES, game_named
from bttf_rules._presenting.markup import homes, listed, prose, table, tag
from bttf_rules._presenting.words import TITLES
from bttf_rules._text.clauses import headings, sections, spec_folder
from bttf_rules._text.phrases import N_, count, render, slug

UNOFFICIAL = N_(
    "This project is unofficial, and has no tie to the games' publishers or the films' owners. "
    "Most cards are stand-ins of our own."
)
MODEL_WRITTEN = N_("This translation is model-written. Where it differs, the English text governs.")
_MEANINGS = {
    bttf.Basis.PRINTED: N_("The rulebook says so. The wording is ours."),
    bttf.Basis.INFERRED: N_("The rulebook does not say so, but it follows from what it does say."),
    bttf.Basis.RULING: N_("The rulebook is silent or unclear, so we chose. Your table may differ."),
    bttf.Basis.DEPARTURE: N_(
        "The rulebook's words say otherwise. The clause tells you why we differ."
    ),
}


def _guide(game: str, part: str) -> list[dict[str, Any]]:
    return list(
        tomllib.loads((spec_folder() / game / "guide.toml").read_text("utf-8")).get(part, [])
    )


def _clauses(game: str, lang: str) -> list[bttf.Clause]:
    return [c for c in bttf.clauses(lang=lang) if f"/{game}/" in homes()[c.id]]


def _legend(page: Page) -> Markup:
    rows = ((page.mark(basis), page.translated(text)) for basis, text in _MEANINGS.items())
    return table((page.say("Mark"), page.say("Meaning")), rows)


def _games(page: Page) -> Markup:
    def card(game: str) -> Markup:
        ways = {
            "summary": page.say("Turn summary"),
            "index": page.say("All the rules"),
            "misreadings": page.say("Common misreadings"),
            "glossary": page.say("Glossary"),
        }
        items = (tag("li", page.link(v, f"reference/{game}/{k}")) for k, v in ways.items())
        return tag("div", tag("b", TITLES[game]), tag("ul", *items))

    return tag("div", *map(card, GAMES), class_="games")


def _search(page: Page) -> Markup:
    prompt = page.say("Look up a rule")
    box = Markup('<input type="search" name="q" placeholder="{0}" aria-label="{0}">').format(prompt)
    if game := game_of(page.name):
        box += tag("input", type="hidden", name="game", value=game)
    button = tag("button", page.say("Search"))
    return tag("form", box, button, action=page.url("search.html"), class_="lookup")


def translated_home(lang: str) -> Page:
    """The front page of a site that holds the reference alone."""
    page = Page("index", lang)
    page.heading(1, "bttf-rules")
    page.paragraph(page.say("The rules of two Back to the Future board games, clause by clause."))
    page.paragraph(f"{page.translated(UNOFFICIAL)} {page.translated(MODEL_WRITTEN)}")
    page.add(_search(page), _games(page), tool_links(page), searched=False)
    manual = page.say("The programmer's manual (in English)")
    page.add(tag("p", page.link(manual, "../en/index")))
    page.contents([*(f"tools/{tool}" for tool in TOOLS), *_top_pages("reference/")], ":hidden:")
    return page


def _top_pages(folder: str) -> list[str]:
    return [folder + name for name in ("index", *(f"{game}/index" for game in GAMES), "coverage")]


def overview(lang: str) -> Page:
    page = Page("reference/index", lang)
    page.heading(1, page.say("Rules reference"))
    page.paragraph(page.say("The rules of two Back to the Future board games, clause by clause."))
    page.add(_search(page), _games(page), searched=False)
    page.heading(2, page.say("How far to trust a clause"), "marks")
    page.add(_legend(page))
    page.paragraph(
        page.say(
            "Under each clause are the code that enforces it, the laws that restate it as a "
            "check, and the tests that run those laws. The engine plays and draws every example."
        )
    )
    page.heading(2, page.say("Linking to a clause"), "linking")
    page.paragraph(
        page.say(
            "Every refusal and event names a clause by an id that never changes. This address "
            "leads to the clause, whichever page holds it:"
        )
    )
    page.add(
        tag("p", page.link(tag("code", "clause.html#bit.love.check"), "clause", "bit.love.check"))
    )
    return page


def game_index(game: str, lang: str, aids: Sequence[Page]) -> Page:
    page = Page(f"reference/{game}/index", lang)
    page.heading(1, TITLES[game])
    page.add(_search(page), searched=False)
    first, *others = (f"/{aid.name}" for aid in aids)
    page.contents([first, *(section.name for section in sections(game)), *others])
    page.add(_legend(page), searched=False)
    if headings(game, lang).are_ours:
        ours = page.say("The rulebook is in English. The translations of its headings are ours.")
        page.add(tag("p", ours, class_="see"), searched=False)
    return page


def summary(game: str, lang: str) -> Page:
    page = Page(f"reference/{game}/summary", lang)
    page.heading(1, page.say("Turn summary"))
    steps = (
        tag("li", tag("b", page.translated(e["title"])), " ", _entry(page, e))
        for e in _guide(game, "summary")
    )
    page.add(tag("ul", *steps, class_="summary"))
    return page


def _entry(page: Page, entry: dict[str, Any]) -> Markup:
    return tag("p", prose(page.translated(entry["text"]))) + " " + page.see(entry["clauses"])


def glossary(game: str, lang: str) -> Page:
    page = Page(f"reference/{game}/glossary", lang)
    page.heading(1, page.say("Glossary"))
    for entry in sorted(_guide(game, "glossary"), key=lambda e: slug(page.translated(e["term"]))):
        page.heading(2, page.translated(entry["term"]), f"{game}-term-{slug(entry['term'])}")
        page.add(_entry(page, entry))
    return page


def rulings(game: str, lang: str) -> Page:
    page = Page(f"reference/{game}/rulings", lang)
    page.heading(1, page.say("Rulings and options"))
    page.paragraph(
        page.say(
            "Where the rulebook leaves a question open, this is our answer. Where we depart "
            "from its words, this is why."
        )
    )
    clauses = _clauses(game, lang)
    rest = [c for c in clauses if c.basis is bttf.Basis.RULING and not c.option]
    of_cards = [c for c in rest if c.id.split(".")[1] in ("effect", "rule")]
    departures = [c for c in clauses if c.basis is bttf.Basis.DEPARTURE]
    groups = {
        "departures": (page.say("Departures from the printed text"), departures),
        "options": (page.say("Rules that you can switch"), [c for c in clauses if c.option]),
        "play": (page.say("Other rulings"), [c for c in rest if c not in of_cards]),
    }
    for name, (title, group) in groups.items():
        page.heading(2, title, f"{game}-rulings-{name}")
        for clause in group:
            head = tag("p", tag("b", page.clause(clause.id)), " ", page.mark(clause.basis))
            text = tag("p", prose(clause.text))
            page.add(tag("div", head, text, notes(page, clause), class_="entry"), searched=False)
    page.heading(2, page.say("Rulings on card effects and house rules"), f"{game}-rulings-cards")
    page.add(tag("ul", *(tag("li", page.clause(c.id)) for c in of_cards)), searched=False)
    return page


def misreadings(game: str, lang: str) -> Page:
    page = Page(f"reference/{game}/misreadings", lang)
    page.heading(1, page.say("Common misreadings"))
    page.paragraph(page.say("Rules that are easy to get wrong at the table."))
    page.paragraph(page.say("A card with a ✱ is made up by us, wholly or in part."))
    traps = [example for example in examples() if example.game == game and example.kind == "trap"]
    order = list(homes())
    for trap in sorted(traps, key=lambda example: order.index(example.clauses[0])):
        page.heading(2, page.translated(trap.title), trap.id.replace("/", "-trap-"))
        page.add(tag("p", starred(page, trap, page.translated(trap.text))))
        ways = [
            example_link(page, trap, page.say("See it played")),
            player_link(page, trap),
            *map(page.clause, trap.clauses),
        ]
        page.add(tag("p", listed(ways, " · "), class_="see"), searched=False)
        add_question(page, trap.id)
    return page


def _cases(page: Page, cases: Collection[str]) -> object:
    """The cases are named in English, so another language only counts them."""
    if page.lang == "en":
        return tag("ul", *(tag("li", case) for case in cases))
    return render(count(len(cases), "{n} case", "{n} cases"), page.lang)


def coverage(lang: str) -> Page:
    page = Page("reference/coverage", lang)
    page.heading(1, page.say("Test coverage"))
    page.paragraph(
        page.say(
            "A law restates a clause as a check, and names its cases. A test that claims a "
            "clause fails unless it reaches every one of them."
        )
    )
    head = (page.say("Clause"), page.say("Cases"), page.say("Tests"))
    for game in GAMES:
        cases, clauses = game_named(game).laws().cases(), _clauses(game, lang)
        tests = {c.id: links(page, "property_tests", c.id) for c in clauses}
        page.heading(2, TITLES[game], f"{game}-coverage")
        page.paragraph(
            page.say(
                "Clauses: {clauses}. With a test: {tested}. Cases: {cases}.",
                clauses=len(clauses),
                tested=sum(map(bool, tests.values())),
                cases=sum(map(len, cases.values())),
            )
        )
        rows = (
            (
                page.clause(c.id) + tag("div", tag("code", c.id)),
                _cases(page, cases.get(c.id, ())),
                tests[c.id] or c.nothing_to_compute or page.say("No test"),
            )
            for c in clauses
        )
        page.add(table(head, rows, "coverage"), searched=False)
    return page
