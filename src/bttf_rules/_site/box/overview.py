"""The first screen: how much is left, the numbers that matter most, the parts, and the file."""

from collections.abc import Iterator

from markupsafe import Markup

from ..._presenting.markup import tag
from ..._text.errors import RulesError
from ..controls import button, file_field, notice, row
from . import numbers
from .contents import Contents
from .keeping import EARLIER_BOXES
from .page import TEXT, Page


def show(page: Page, told: Markup | None = None) -> None:
    say, box, reader = page.say, page.box, page.reader
    parts = [(part, box.listed(part)) for part in box.parts.values()]
    things = [thing for _, some in parts for thing in some]
    asked = numbers.questions(page)
    left = sum(one.is_left for one in things) + sum(one.is_left for one in asked)
    own = box.entered
    counts = say("Entered: {own}. Left to check: {left}.", own=own, left=left)
    links = (
        page.to(reader.heading(part) + Markup(" ") + reader.left(n), part.table)
        for part, n in ((part, sum(one.is_left for one in some)) for part, some in parts)
    )
    page.show(
        "",
        say("Your box of {game}", game=page.game.title),
        told or "",
        tag("label", counts, tag("progress", value=own, max=own + left or 1), id="box-count"),
        _unfinished(page),
        numbers.section(page),
        tag("h3", say("Then the board, the tracks and the cards")),
        tag("p", say("Enter as many as you like, in any order. The rest stay stand-ins.")),
        tag("ul", *(tag("li", link) for link in links), class_="parts"),
        tag("h3", say("Your file")),
        *file_section(page),
    )
    if told:
        page.visit.focus("#box-told")


def _unfinished(page: Page) -> Markup:
    asked = {unknown.key for unknown in page.game.boxes().UNKNOWNS}
    things = (page.box.find(at) for at in page.shelf.drafts if at not in asked)
    links = [
        page.to(f"{page.reader.heading(t.part)} \u203a {page.reader.title(t)}", t.address)
        for t in things
        if t
    ]
    if page.shelf.unfinished_text is not None:
        links.append(page.to(page.say("The file's text"), TEXT))
    if not links:
        return Markup()
    words = tag("p", page.say("Begun, and not in your box yet:"))
    return notice(words, tag("ul", *(tag("li", link) for link in links)), tone="warning")


def file_section(page: Page, is_sound: bool = True) -> Iterator[Markup]:
    say, shelf, visit = page.say, page.shelf, page.visit
    if is_sound:
        yield tag(
            "p",
            say(
                "Your box is kept in this browser only. Download it to have a copy, to take it to "
                "another device, or to use it with the command line."
            ),
        )
    clear = say("Clear the box") if is_sound else say("Set it aside")
    yield row(
        button(say("Download"), "download", "primary", disabled=not shelf.text),
        file_field(say("Open a file"), "upload"),
        button(clear, "clear", "danger", disabled=not shelf.text, data_once=True),
    )
    if shelf.earlier:
        yield tag("details", tag("summary", say("Earlier boxes")), *_earlier(page), id="earlier")
    if is_sound:
        ways = (
            page.to(say("See or edit the file's text"), TEXT),
            tag("a", say("Play with this box"), href=visit.url("tools/play", page.link())),
            tag("a", say("Try a house rule on it"), href=visit.url("tools/try", page.link())),
        )
        yield tag("ul", *(tag("li", way) for way in ways), class_="ways")


def _earlier(page: Page) -> Iterator[Markup]:
    say = page.say
    words = say("The last {n} that were replaced or cleared, the latest first.", n=EARLIER_BOXES)
    yield tag("p", words, class_="hint")
    for n, (stamp, text) in enumerate(page.shelf.earlier.items(), 1):
        try:
            name = say("Box {n}. Entered: {own}.", n=n, own=Contents(page.game, text).entered)
        except RulesError:
            name = say("Box {n}. It has mistakes.", n=n)
        about = {"aria_describedby": f"earlier-{stamp}"}
        yield tag("p", name, id=f"earlier-{stamp}") + row(
            button(say("Bring it back"), f"restore {stamp}", "", data_once=True, **about),
            button(say("Download"), f"download {stamp}", "", **about),
        )
