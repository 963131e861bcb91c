"""The few numbers that sum up a box. Each is kept as soon as it is typed, if it loads."""

from contextlib import suppress
from functools import cache
from statistics import pstdev
from typing import Any

from markupsafe import Markup

from ..._engine.components import Source
from ..._formats.loading import place
from ..._game import AnyGame
from ..._presenting.labels import source_mark
from ..._presenting.markup import tag
from ..._stand_ins import Box, Unknown
from ..._text.errors import RulesError
from ..controls import button
from ..menus import Shape, Spot
from ..menus.form import Form
from ..menus.values import Number
from .changes import Change
from .inputs import Tally
from .keeping import Unreadable
from .mistakes import Mistake, in_forms
from .page import Page

_FIRST = 4
_DRAWS = 32


@cache
def ranked(game: AnyGame) -> list[Unknown]:
    """By how far each moves the odds of a win, from one plausible box to another."""
    maker = game.boxes()
    boxes = [Box(game.standard._data, seed) for seed in range(_DRAWS)]
    for box in boxes:
        maker.vary(box)
    return sorted(maker.UNKNOWNS, key=lambda one: -abs(one.weight) * pstdev(map(one.read, boxes)))


class Question:
    def __init__(self, page: Page, unknown: Unknown) -> None:
        self._page, self._unknown, self.address = page, unknown, unknown.key
        self._table, _, self._key = unknown.key.partition(".")
        self._spot = Spot(unknown.key, (page.game.name, self._table, self._key))

    @property
    def _value(self) -> Any:
        """What the box has, which for a total may be nothing."""
        return self._page.box.rules._data.get(self._table, {}).get(self._key)

    @property
    def answer(self) -> Any:
        thing = self._page.box.things.get(self.address)
        return None if thing and thing.is_left else self._value

    @property
    def is_left(self) -> bool:
        return self.answer is None and self._unknown.is_open(Box(self._page.box.rules._data))

    def _typed(self) -> Any:
        with suppress(Unreadable):
            return (self._page.shelf.draft(self.address) or {"value": self.answer}).get("value")
        return self.answer

    def _shape(self) -> Shape:
        if isinstance(value := self._value, dict):
            return Tally({key: self._page.reader.value(self._key, key) for key in value})
        return Number(is_optional=True)

    def _change(self, value: Any) -> Change:
        change = Change(self._page.box)
        if value is None:
            change.drop_values((self._table,), [self._key])
        else:
            change.put_values((self._table,), {self._key: value})
        return change

    def take(self) -> None:
        page = self._page
        value = Form(page.visit).read(self._shape(), self._spot, self._typed())
        if page.visit.verb == "confirm":
            value = self._value
        elif page.visit.verb == "take-back" or (type(value) is dict and {*value.values()} == {""}):
            value = None
        try:
            page.commit(self._change(value))
        except RulesError:
            page.shelf.keep_draft(self.address, {"value": value})
        else:
            page.shelf.keep_draft(self.address, None)

    def draw(self) -> Markup:
        page, form, typed = self._page, Form(self._page.visit), self._typed()
        question = page.visit.translated(self._unknown.question)
        now = self._unknown.read(Box(page.box.rules._data)) if self._value is None else self._value
        shown = page.reader.values(self._key, now)
        if typed is None and not self.is_left:
            said = page.say("{n}, going by what you have entered.", n=shown)
            return tag("li", tag("b", question), tag("p", "✓ ", said), class_="card")
        if typed != self.answer:
            form.errors = self._mistakes(typed)
        field = form.draw(self._shape(), self._spot, typed, question)
        source, verb, words = Source.OWNER, "take-back", page.say("Take it back")
        if self.answer is None:
            source, verb, words = Source.STAND_IN, "confirm", page.say("This one is right")
        more = {"data_once": True, "id": f"press-{self.address}"}
        action = button(words, f"{verb} {self.address}", "quiet", **more)
        mark = source_mark(source, page.visit.lang)
        status = tag(
            "span",
            page.say("For now:") if self.answer is None else page.say("Saved:"),
            " ",
            shown,
            " ",
            mark,
        )
        below = tag("div", status, self._value is not None and action, class_="status")
        return tag("li", field, below, class_="card", id=f"question-{self.address}")

    def _mistakes(self, typed: Any) -> list[Mistake]:
        try:
            self._change(typed).rules()
        except RulesError as error:
            own, found = place(self._spot.path), in_forms(self._page.reader, error.problems)
            # One that lies between several values is this one's doing, as the box loaded before.
            return [(at if at.startswith(own) else own, words) for at, words in found]
        return []


def questions(page: Page) -> list[Question]:
    return [Question(page, unknown) for unknown in ranked(page.game)]


def take(page: Page) -> None:
    """Keep the answer that this visit is about, if it is about one."""
    for question in questions(page) if page.visit.verb in ("edit", "confirm", "take-back") else ():
        if f"{page.visit.argument}.".startswith(f"{question.address}."):
            question.take()


def section(page: Page) -> Markup:
    say, asked = page.say, questions(page)
    first, rest = asked[:_FIRST], asked[_FIRST:]
    is_begun = any(one.address in page.shelf.drafts for one in rest)
    left = page.reader.left(sum(one.is_left for one in asked))
    advice = say(
        "These move your odds the most, so they bring the verdict on a house rule closer to your "
        "box. A count changes no card that you play with. Each is saved as you type it."
    )
    return Markup().join(
        (
            tag("h3", say("First, a few numbers"), " ", left),
            tag("p", advice),
            tag("ul", *(one.draw() for one in first), class_="things questions"),
            tag(
                "details",
                tag("summary", say("{n} more that matter less", n=len(rest))),
                tag("ul", *(one.draw() for one in rest), class_="things questions"),
                id="more-questions",
                open=is_begun,
            ),
        )
    )
