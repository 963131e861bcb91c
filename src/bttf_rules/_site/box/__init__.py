"""Enter your box: forms over the rules file that every tool plays with.

The link says which screen is open: `game=GAME`, and `at=` a table, a thing or the file's text.
"""

from ..._games import GAMES
from ..._presenting.markup import tag
from ..links import values_in
from ..rulesets import box_key
from ..visit import Visit
from . import editor, files, lists, numbers
from .mending import problems_of
from .page import TEXT, Page

_WHOLE_BOX = {"upload": files.upload, "clear": files.clear, "restore": files.restore}


def box(visit: Visit) -> None:
    given = {"game": visit.field("box-game"), "at": visit.field("box-at")}
    was_shown = bool(given["game"])
    if visit.verb == "open":
        given = values_in(visit.request.link)
    usual = next((game for game in GAMES if box_key(game) in visit.stored), GAMES[0])
    game, at = given.get("game", usual), given.get("at", "")
    page = Page(visit, game if game in GAMES else usual)
    if visit.verb == "download":
        files.download(page)
    elif visit.verb in _WHOLE_BOX:
        _WHOLE_BOX[visit.verb](page)
    elif visit.verb in ("undo", "join"):
        _follow_up(page, at)
    elif game not in GAMES or not _go(page, at):
        words = visit.say("That link leads to nothing in this box, so here is its first page.")
        files.home(page, page.told(tag("p", words), tone="warning"))
    elif visit.verb == "open" and was_shown:
        visit.focus("#box-heading")


def _go(page: Page, at: str) -> bool:
    """Whether there is such a screen."""
    if at == TEXT:
        files.type_text(page)
    elif problems_of(page.game, page.shelf.text):
        files.show_text(page)
    elif not at:
        numbers.take(page)
        files.home(page)
    elif part := page.box.parts.get(at):
        lists.act(page, part)
    elif (thing := page.box.find(at)) and thing.sheet:
        editor.edit(page, thing)
    else:
        return False
    return True


def _follow_up(page: Page, at: str) -> None:
    """Both are about the latest change, and their argument tells if it still is the latest."""
    if page.visit.argument != page.shelf.stamp:
        words = page.say("Your box has changed since then, so nothing was done.")
    elif page.visit.verb == "join":
        return files.join(page)
    else:
        page.shelf.undo()
        words = page.say("Undone.")
    told, table = page.told(tag("p", words)), at.partition(".")[0]
    if not problems_of(page.game, page.shelf.text) and table in page.box.parts:
        return lists.show(page, page.box.parts[table], told)
    files.home(page, told)
