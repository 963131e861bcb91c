"""One part of the box as a list, in which each thing can be changed, confirmed or taken back."""

from itertools import groupby

from markupsafe import Markup

from ..._engine.components import Source
from ..._formats.asking import Part
from ..._presenting.markup import tag
from ..._text.errors import RulesError
from ..._text.phrases import slug
from ..controls import button, row, text_field
from .changes import Change
from .contents import NEW, Thing
from .fields import Fields
from .mistakes import in_forms, paragraphs
from .page import Page

_SHORT = 13
"""A longer list can be searched."""


def act(page: Page, part: Part) -> None:
    visit, reader = page.visit, page.reader
    thing = page.box.things.get(visit.argument)
    if thing is None or visit.verb not in ("confirm", "take-back"):
        return show(page, part)
    change, title = Change(page.box), reader.title(thing)
    if visit.verb == "confirm":
        change.enter(thing, Fields(reader, thing).first())
        words = page.say("Confirmed: {what}", what=title)
    else:
        change.take_back(thing)
        words = page.say("Taken back: {what}", what=title)
    try:
        page.commit(change)
    except RulesError as error:
        problems = in_forms(reader, error.problems)
        why = page.say("Nothing was changed, since other things in your box depend on this one.")
        told = page.told(tag("p", why), paragraphs(reader, problems), tone="bad")
    else:
        told = page.done(words)
    show(page, part, told, thing.address)


def show(page: Page, part: Part, told: Markup | None = None, at: str = "") -> None:
    """What is `told` stands by the thing that it is about, which then has the focus."""
    say, reader, things = page.say, page.reader, page.box.listed(part)
    sought = page.visit.field("box-find") if page.visit.verb != "open" else ""
    summaries = {thing.address: reader.summary(thing) for thing in things}
    found = [
        thing
        for thing in things
        if thing.address == at or _has_words(summaries[thing.address].striptags(), sought)
    ]
    if part.adding:
        found.sort(key=lambda thing: (reader.pile(thing), slug(reader.title(thing))))
    piles = []
    for pile, some in groupby(found, reader.pile):
        rows = (_row(page, one, summaries[one.address], one.address == at and told) for one in some)
        piles += [tag("h3", pile) if pile else "", tag("ul", *rows, class_="things")]
    advice = page.visit.translated(part.advice)
    if part.adding and part.table in page.game.schema.decks:
        advice += " " + say("If one of yours is not here, add it, and a stand-in makes room.")
    if not part.sheets[0]:
        advice = say("These came in your file. Every tool plays with them.")
    adding = page.visit.translated(part.adding)
    is_long = len(things) > _SHORT
    page.show(
        part.table,
        reader.heading(part),
        told if told and at not in summaries else "",
        tag("p", reader.left(sum(thing.is_left for thing in things)), " ", advice),
        adding and row(page.to(adding, f"{part.table}.{NEW}", class_="button primary")),
        text_field(say("Find"), "box-find", sought, type="search") if is_long else "",
        *(piles or [tag("p", say("Nothing here has those words."))]),
    )
    if told or at:
        own = f'[id="thing-{at}"] a' if at in summaries else "#box-heading"
        page.visit.focus("#box-told" if told else own)


def _has_words(text: str, sought: str) -> bool:
    return all(word in slug(text) for word in slug(sought).split("-"))


def _row(page: Page, thing: Thing, summary: Markup, told: object) -> Markup:
    say, at = page.say, thing.address
    about = {"aria_describedby": f"about-{at}"}
    is_begun = at in page.shelf.drafts
    buttons = []
    if thing.sheet:
        words = say("Go on with it") if is_begun else say("Change it")
        buttons.append(page.to(words, at, class_="button", **about))
    if thing.sheet and thing.sources - {Source.RULEBOOK, Source.OWNER}:
        words = say("This one is right")
        buttons.append(button(words, f"confirm {at}", "", data_once=True, **about))
    if thing.is_own:
        buttons.append(button(say("Take it back"), f"take-back {at}", "", data_once=True, **about))
    return tag(
        "li",
        tag("div", summary, id=f"about-{at}"),
        tag("div", page.reader.marks(thing), class_="marks"),
        row(*buttons),
        told,
        id=f"thing-{at}",
        class_="card",
    )
