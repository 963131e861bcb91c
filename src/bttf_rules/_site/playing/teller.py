"""A game's words and buttons, as one visit shows them."""

from collections.abc import Iterable

from markupsafe import Markup

from ..._api.describing import describe
from ..._drawing.voice import Voice
from ..._drawing.widgets import die
from ..._engine.abilities import HouseRule
from ..._engine.actions import Action
from ..._engine.components import Source
from ..._engine.state import State
from ..._hosting.host import Piece
from ..._presenting.markup import listed, tag
from ..._text.errors import IllegalAction
from ..controls import button
from ..visit import Visit
from .course import Course

_DIE = 26
_SHORT = 70
"""The most letters that read well in half of a phone's width."""


class Teller:
    def __init__(self, visit: Visit, course: Course) -> None:
        self.visit, self.course, self.host, self.state = visit, course, course.host, course.state
        self.mark, self.voice = course.mark, Voice(course.state, visit.lang)

    def action(self, action: Action[State], state: State | None = None) -> str:
        return describe(action, state or self.state, self.visit.lang)

    def who(self, seat: int) -> str:
        name = self.voice(seat, "seat")
        return self.visit.say("{name} (bot)", name=name) if self.course.bot_in(seat) else name

    def refusal(self, refusal: IllegalAction) -> Markup:
        reason = describe(refusal, self.state, self.visit.lang)
        return listed([reason, self.source(refusal.clause)], " ")

    def source(self, clause: str) -> Markup:
        return tag("span", self.visit.clause(clause), class_="source")

    def is_made_up(self, card: object) -> bool:
        component = self.state.rules._components.get(card) if isinstance(card, str) else None
        if component is None or isinstance(component, HouseRule):
            return False
        # A worked example lays down its cards as an owner would, but they are ours.
        is_laid_down = Source.OWNER in (component.source, *component.sources.values())
        return component.has_stand_ins or bool(self.course.example and is_laid_down)

    def star(self, *cards: object) -> Markup | None:
        """The short mark of a stand-in, which `legend` explains."""
        if not any(map(self.is_made_up, cards)):
            return None
        name = self.visit.say("Stand-in")
        return tag("span", " ✱", class_="star", role="img", aria_label=name, title=name)

    def legend(self) -> Markup:
        words = self.visit.say("A stand-in, wholly or in part: not the published card.")
        return tag("p", tag("span", "✱", class_="star"), " ", words, class_="hint legend")

    def piece(self, piece: Piece) -> Markup:
        label = tag("span", self.voice.heading(piece.label))
        if not piece.color:
            return label
        face = die(piece.symbols[:2], piece.color, _DIE, solid=piece.is_solid)
        size = {"width": face.width, "height": face.height}
        box = f"0 0 {face.width} {face.height}"
        return tag("svg", Markup(face.markup), viewBox=box, aria_hidden="true", **size) + label

    def button(
        self, label: object, verb: str, argument: object = "", kind: str = "", **more: object
    ) -> Markup:
        """One that works only in this position, and once."""
        action = f"{verb} {self.mark} {argument}".strip()
        return button(label, action, kind, data_once=True, **more)

    def option(
        self,
        lines: Iterable[object],
        verb: str,
        argument: object = "",
        kind: str = "",
        **more: object,
    ) -> Markup:
        words = tag("span", *lines)
        kinds = ("option", kind, "long" * (len(words.striptags()) > _SHORT))
        return self.button(words, verb, argument, " ".join(filter(None, kinds)), **more)
