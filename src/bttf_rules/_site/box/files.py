"""Whole files: opening, typing, mending, joining and clearing them."""

from contextlib import suppress

from markupsafe import Markup

from ..._formats.files import plain
from ..._formats.strict import Invalid
from ..._games import GAMES, game_named
from ..._presenting.markup import listed, tag
from ..._text.errors import Problem, RulesError
from ..controls import button, notice, row, text_area
from ..documents import document_of
from ..links import link, packed
from ..rulesets import text_of
from . import overview
from .keeping import Shelf
from .mending import games_in, joined, problems_of, without_mistakes
from .mistakes import in_file
from .page import TEXT, Page

_MOST_MISTAKES = 20


def home(page: Page, told: Markup | None = None) -> None:
    """The first screen, which for a box that does not load is its text."""
    if problems_of(page.game, page.shelf.text):
        show_text(page, told)
    else:
        overview.show(Page(page.visit, page.game.name), told)


def download(page: Page) -> None:
    if text := page.shelf.earlier.get(page.visit.argument, page.shelf.text):
        page.visit.download(f"my-{page.game.name}-box.toml", text)


def clear(page: Page) -> None:
    page.shelf.replace("")
    home(page, page.done(page.say("The box was cleared. What it held is under “Earlier boxes”.")))


def restore(page: Page) -> None:
    if text := page.shelf.earlier.get(page.visit.argument):
        return _open(page, text, page.say("The earlier box is back."))
    home(page)


def upload(page: Page) -> None:
    say, file = page.say, page.visit.request.upload
    if file is None:
        return home(page)
    refused = tag("p", say("{file} was not opened. Nothing was changed.", file=file.name))
    try:
        text = plain(text_of(file))
    except RulesError as error:
        why = (tag("p", in_file(one, page.visit.lang)) for one in error.problems)
        return home(page, page.told(refused, *why, tone="bad"))
    if not (games := games_in(text)):
        words = say("It is not the file of a box, whose name usually ends in .toml.")
        return home(page, page.told(refused, tag("p", words), tone="bad"))
    if _is_only_rules(text):
        there = page.visit.url("tools/try", link(game=games[0], rule=packed(text)))
        way = tag("a", say("Try a house rule"), href=there)
        words = say("It holds house rules, and no components. Open it here instead:")
        return home(page, page.told(refused, tag("p", words, " ", way), tone="warning"))
    _open(page, text, say("{file} is now your box.", file=file.name), may_join=True)


def _is_only_rules(text: str) -> bool:
    with suppress(Invalid):
        sections = [part for key, part in document_of(text).items() if key in GAMES]
        return all(isinstance(part, dict) and [*part] == ["rule"] for part in sections)
    return False


def _open(page: Page, text: str, words: str, may_join: bool = False) -> None:
    """Each game that the text has gets it. With a mistake, it waits to be put right."""
    games = games_in(text) or [page.game.name]
    page = page if page.game.name in games else Page(page.visit, games[0])
    if problems_of(page.game, text):
        if page.shelf.unfinished_text not in (None, text):
            page.shelf.set_aside(page.shelf.unfinished_text or "")
        page.shelf.keep_unfinished_text(text)
        words = page.say("That file has mistakes, so your box was left as it was.")
        return show_text(page, page.told(tag("p", words), tone="bad"))
    old = page.shelf.text
    for game in games:
        Shelf(page.visit, game).replace(text)
    if games[1:]:
        titles = listed((game_named(game).title for game in games), " · ")
        words += " " + page.say("It has both games: {games}.", games=titles)
    more = []
    if may_join and old not in ("", text) and not problems_of(page.game, old):
        label = page.say("Also keep what I had entered")
        more.append(button(label, f"join {page.shelf.stamp}", data_once=True))
    home(page, page.done(words, *more))


def join(page: Page) -> None:
    """After a file was opened, put back what the box had besides."""
    text = joined(page.game, page.shelf.text, page.shelf.before)
    _open(page, text, page.say("Your box now has both. Where they differ, the file counts."))


def type_text(page: Page) -> None:
    visit, shelf = page.visit, page.shelf
    if visit.argument == "box-text" and visit.verb == "edit":
        typed = visit.field("box-text")
        shelf.keep_unfinished_text(None if typed == shelf.text else typed)
    text = shelf.text if shelf.unfinished_text is None else shelf.unfinished_text
    if visit.verb == "discard":
        shelf.keep_unfinished_text(None)
        return home(page)
    if visit.verb == "save" and not problems_of(page.game, text):
        shelf.keep_unfinished_text(None)
        return _open(page, plain(text).lstrip(), page.say("This text is now your box."))
    if visit.verb == "mend" and (rest := without_mistakes(page.game, text)):
        return _open(page, rest, page.say("Your box now has all but the entries with mistakes."))
    if visit.verb == "rescue":
        visit.download(f"my-{page.game.name}-box.toml", text)
    show_text(page)
    if visit.verb == "save":
        visit.focus("#box-mistakes")


def show_text(page: Page, told: Markup | None = None) -> None:
    say, shelf = page.say, page.shelf
    text = shelf.text if shelf.unfinished_text is None else shelf.unfinished_text
    problems, is_broken = problems_of(page.game, text), bool(problems_of(page.game, shelf.text))
    buttons = [button(say("Use this text"), "save", "primary", data_once=True)]
    if problems and without_mistakes(page.game, text):
        buttons.append(button(say("Leave out the entries with mistakes"), "mend", data_once=True))
    if shelf.unfinished_text is not None:
        buttons.append(button(say("Download this text"), "rescue"))
        buttons.append(button(say("Discard it"), "discard", "danger", data_once=True))
    broken = say(
        "The box that is kept in this browser cannot be read, so the other tools cannot play with "
        "it. Put its mistakes right here, or set it aside. Nothing in it is lost."
    )
    manual = tag("a", say("How to write one"), href=f"{page.visit.request.root}../en/your-box.html")
    page.show(
        TEXT,
        say("The file's text"),
        told or "",
        notice(tag("p", broken), *overview.file_section(page, False), tone="warning") * is_broken,
        text_area(say("A rules file"), "box-text", text, manual, rows=16, wrap="off"),
        tag("div", _mistakes(page, problems), id="box-mistakes", tabindex=-1),
        row(*buttons),
    )
    if told:
        page.visit.focus("#box-told")


def _mistakes(page: Page, problems: tuple[Problem, ...]) -> Markup:
    if not problems:
        return notice(tag("p", page.say("It has no mistakes.")), tone="good")
    lines = [
        tag("li", one.place and tag("code", one.place) + " ", in_file(one, page.visit.lang))
        for one in problems[:_MOST_MISTAKES]
    ]
    count = tag("p", tag("b", page.say("Mistakes: {n}", n=len(problems))))
    return notice(count, tag("ul", *lines), tone="warning")
