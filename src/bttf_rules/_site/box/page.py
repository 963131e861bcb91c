"""What all the tool's screens share: their addresses, and the word of what was just done."""

from functools import cached_property

from markupsafe import Markup

from ..._formats.files import tidy_keys
from ..._games import GAMES, game_named
from ..._presenting.markup import listed, tag
from ..controls import button, notice
from ..documents import rewritten
from ..links import link
from ..visit import Visit
from .changes import Change
from .contents import Contents
from .keeping import Shelf
from .reading import Reader

TEXT = "_text"
"""The address of the file's text. The others are a table's name, or a thing's address."""


class Page:
    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.say = visit, visit.say
        self.game, self.shelf = game_named(game), Shelf(visit, game)

    @cached_property
    def box(self) -> Contents:
        """Raises `RulesError` if the stored box does not load."""
        return Contents(self.game, self.shelf.text)

    @property
    def reader(self) -> Reader:
        return Reader(self.visit, self.box)

    def commit(self, change: Change) -> None:
        """Raises `RulesError`, and then keeps nothing. It is the very text that is tried."""
        box = Contents(self.game, rewritten(self.shelf.text, tidy_keys(change.document)))
        self.shelf.keep(box.text)
        self.box = box

    def link(self, at: str = "") -> str:
        return link(game=self.game.name, at=at) if at else link(game=self.game.name)

    def to(self, words: object, at: str = "", **more: object) -> Markup:
        """A plain link, so that the browser's Back button works."""
        return tag("a", words, href=f"#{self.link(at)}", **more)

    def done(self, words: str, *more: object) -> Markup:
        self.visit.announce(words)
        undo = button(self.say("Undo"), f"undo {self.shelf.stamp}", data_once=True)
        return self.told(tag("p", words), tag("div", undo, *more, class_="row"), tone="good")

    def told(self, *parts: object, tone: str = "plain") -> Markup:
        return tag("div", notice(*parts, tone=tone), id="box-told", tabindex=-1)

    def show(self, at: str, title: object, *parts: object, trail: tuple[Markup, ...] = ()) -> None:
        """The hidden fields say which screen an action is from, as the link may have moved on."""
        state = {"box-game": self.game.name, "box-at": at}
        hidden = (tag("input", type="hidden", name=k, value=v, id=k) for k, v in state.items())
        if at:
            ways = listed((self.to(self.game.title), *trail), " \u203a ")
            top = tag("nav", "← ", ways, aria_label=self.say("The way back"), class_="trail")
        else:
            tabs = map(self._tab, GAMES)
            top = tag("nav", *tabs, aria_label=self.say("Game"), class_="row games")
        heading = tag("h2", title, id="box-heading", tabindex=-1)
        screen = tag("div", top, heading, *parts, id=f"screen-{self.game.name}-{at}")
        self.visit.show(*hidden, screen)
        if self.visit.verb != "edit":
            self.visit.set_link(self.link(at))

    def _tab(self, game: str) -> Markup:
        is_here = game == self.game.name
        more = {"class_": "button", "aria_current": "page" if is_here else None}
        return tag("a", game_named(game).title, href=f"#{link(game=game)}", **more)
