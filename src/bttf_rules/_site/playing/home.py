"""The page without a game: those that are kept, the form for a new one, and opening files."""

from markupsafe import Markup

from ..._api.describing import describe
from ..._games import GAMES, game_named
from ..._presenting.markup import tag
from ..._text.errors import FileError
from ..controls import file_field, notice, row, tick
from ..links import BrokenLink, link, packed, unpacked
from ..rulesets import BrokenBox, text_of
from ..visit import Upload, Visit
from . import files, keeping, setting_up, table
from .course import Course
from .saved_games import saved_games
from .teller import Teller

_MOST_LINES = 3


def enter(visit: Visit, course: Course) -> None:
    table.show(Teller(visit, course))
    visit.focus("#decision-heading")


def _begin(visit: Visit, course: Course) -> None:
    keeping.keep(visit, course)
    enter(visit, course)


def _opened(visit: Visit, upload: Upload) -> Course | str | None:
    """A game, or the text of a rules file: either button opens either kind of file."""
    is_json = upload.data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    try:
        if is_json:
            return files.game_from(visit, upload)
        if setting_up.games_in(text := text_of(upload)):
            return text
        why = [visit.say("It is neither a saved game nor a rules file.")]
    except FileError as error:
        why = describe(error, lang=visit.lang).splitlines()[:_MOST_LINES]
    visit.alert("\n".join([visit.say("That file could not be opened. Nothing was changed."), *why]))
    return None


def _manage(visit: Visit) -> None:
    text = keeping.shelf(visit).get(visit.argument)
    if visit.verb == "forget":
        keeping.forget(visit, visit.argument)
    elif visit.verb == "download" and text is not None:
        try:
            files.download(visit, keeping.game_in(text))
        except keeping.Unreadable:
            visit.download("unreadable-game.json", text)


def _without_box(visit: Visit, error: BrokenBox) -> Markup:
    """The other game can still be chosen, and the kept games need no box."""
    words, address = error.way_out
    games = (tick(game_named(one).title, "game", one, False, "radio") for one in GAMES)
    return notice(str(error), " ", tag("a", words, href=address), tone="bad") + row(*games)


def answer(visit: Visit, game: str = "", packed_rule: str = "", remark: str = "") -> None:
    """`game` and `packed_rule` are from the link, and `remark` says what was wrong with it."""
    try:
        rule = unpacked(packed_rule) if packed_rule else ""
    except BrokenLink:
        rule = ""
        remark = visit.say("This link is cut short or damaged, so its house rule cannot be read.")
    opened = visit.request.upload and _opened(visit, visit.request.upload)
    if isinstance(opened, Course):
        return _begin(visit, opened)
    if opened:
        rule, remark = opened, ""
        visit.set_link(link(game=setting_up.games_in(rule)[0], rule=packed(rule)))
    elif visit.verb == "drop-rule":
        rule = ""
        visit.set_link(link(game=visit.field("game")))
    _manage(visit)
    try:
        setup = setting_up.read(visit, game, rule)
    except BrokenBox as error:
        form = _without_box(visit, error)
    else:
        if visit.verb == "start" and not (setup.problems or setup.is_seed_bad):
            return _begin(visit, setup.course())
        form = setting_up.form(visit, setup)
    parts = [saved_games(visit), tag("h2", visit.say("New game"), id="new", tabindex=-1) + form]
    visit.show(
        remark and notice(remark, tone="bad"),
        # Someone who followed a link to a rule came to play that.
        *(tag("section", part) for part in (parts[::-1] if rule else parts)),
        tag("h2", visit.say("A game from a file")),
        row(file_field(visit.say("Open a saved game"), "game-file")),
    )
    if spot := {"start": "#field-seed", "delete": "#spare", "home": "h2"}.get(visit.verb):
        visit.focus(spot)
