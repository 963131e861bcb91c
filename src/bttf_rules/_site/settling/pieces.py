"""The controls with which a person sets the pieces up."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau

from markupsafe import Markup

from ..._drawing.glyphs import glyph
from ..._drawing.voice import Voice
from ..._presenting.markup import listed, tag
from ..._settling.form import Board, Control, Hand, Option, Pick
from ..._settling.rulings import Ruling
from ..._text.phrases import say
from ..controls import button
from ..visit import Visit

_LONGEST_ROW, _LONGEST_LABELS = 6, 56
"""A pick with more options or letters than these is a menu."""
_LARGEST_CIRCLE = 12


class Pieces:
    def __init__(self, visit: Visit, ruling: Ruling, prefix: str) -> None:
        self.prefix, self._marked = prefix, ruling.marked
        self._voice = Voice(ruling.state, visit.lang)

    def drawn(self, controls: Sequence[Control]) -> Markup:
        return tag("div", *map(self._control, controls), class_="pieces")

    def adder(self, hand: str, value: str) -> str:
        """The selector of the button that adds this to a hand."""
        return f'[id="{self.prefix}-{hand}-+{value}"]'

    def _control(self, control: Control) -> Markup:
        label = self._voice.heading(control.label)
        if isinstance(control, Pick):
            return self._pick(control, label)
        inside = self._hand(control) if isinstance(control, Hand) else self._board(control)
        hint = control.hint and tag("p", self._voice(control.hint), class_="hint")
        return tag("fieldset", tag("legend", label), *inside, hint)

    def _button(self, name: str, deed: str, label: object, **more: object) -> Markup:
        more.setdefault("id", f"{self.prefix}-{name}-{deed}")
        return button(label, f"tap {name} {deed}", "", **more)

    def _choices(self, name: str, options: Sequence[Option], value: str) -> Markup:
        buttons = (
            self._button(name, o.value, self._shown(o), aria_pressed=str(o.value == value).lower())
            for o in options
        )
        return tag("div", *buttons, class_="choices")

    def _shown(self, option: Option) -> Markup:
        return self._token(option) + tag("span", self._voice.heading(option.label))

    def _token(self, option: Option, copies: int = 1) -> Markup:
        """A symbol or an initial, on its colour."""
        if not option.color:
            return Markup()
        sign: object = self._voice(option.label)[:1]
        if option.glyph:
            sign = tag("svg", Markup(glyph(option.glyph, "#fff", 20).markup), viewBox="0 0 20 20")
        style = f"background: {option.color}"
        number = copies > 1 and copies
        return tag("span", sign, number, class_="token", style=style, aria_hidden="true")

    def _pick(self, pick: Pick, label: str) -> Markup:
        words = {option.value: self._voice.heading(option.label) for option in pick.options}
        if len(words) <= _LONGEST_ROW and len("".join(words.values())) <= _LONGEST_LABELS:
            choices = self._choices(pick.name, pick.options, pick.value)
            return tag("fieldset", tag("legend", label), choices)
        id_ = f"{self.prefix}-{pick.name}"
        items = (tag("option", w, value=v, selected=v == pick.value) for v, w in words.items())
        menu = tag("select", *items, name=pick.name, id=id_)
        return tag("div", tag("label", label, for_=id_), menu, class_="field")

    def _hand(self, hand: Hand) -> Iterator[Markup]:
        held = [
            self._button(
                hand.name,
                f"-{option.value}",
                self._shown(option) + tag("span", "\N{MULTIPLICATION SIGN}", class_="remove"),
                id=f"{self.prefix}-{hand.name}-{n}",
                aria_label=self._voice(say("Take away {piece}", piece=option.label)),
            )
            for n, option in enumerate(hand.held)
        ]
        empty = tag("span", self._voice(say("Tap above to add one.")), class_="hint")
        adders = (
            self._button(
                hand.name,
                f"+{option.value}",
                self._shown(option),
                aria_label=self._voice(say("Add {piece}", piece=option.label)),
                aria_disabled=None if hand.has_room(option) else "true",
            )
            for option in hand.options
        )
        yield tag("div", *adders, class_="supply")
        yield tag("div", *held or [empty], class_="held")

    def _board(self, board: Board) -> Iterator[Markup]:
        layout = board.layout
        yield self._choices(board.name, board.pieces, board.in_hand)
        cells = [self._cell(board, n) for n in range(len(layout.cells))]
        if layout.rows:
            width, parts = len(cells) // len(layout.rows), list[Markup]()
            for n, name in enumerate(layout.rows):
                parts += [tag("b", self._voice(name)), *cells[n * width : (n + 1) * width]]
            yield tag("div", *parts, class_="grid", style=f"--columns: {width}")
        else:
            yield tag("div", *cells, class_="ring" if len(cells) <= _LARGEST_CIRCLE else "choices")
        if layout.is_named:
            names = (
                f"{n}\N{NO-BREAK SPACE}{self._voice(c)}" for n, c in enumerate(layout.cells, 1)
            )
            yield tag("p", listed(names, " · "), class_="hint")

    def _cell(self, board: Board, n: int) -> Markup:
        here = [(p, copies) for p in board.pieces if (copies := board.places[p.value].count(n))]
        names = tuple(
            say("{piece} ({n})", piece=p.label, n=copies) if copies > 1 else p.label
            for p, copies in here
        )
        turn = tau * n / len(board.layout.cells)
        place = f"left: {50 + 39 * sin(turn):.1f}%; top: {50 - 39 * cos(turn):.1f}%"
        number = Markup() if board.layout.rows else tag("small", n + 1)
        return self._button(
            board.name,
            str(n + 1),
            number + listed((self._token(*piece) for piece in here), ""),
            aria_label=f"{self._voice.heading(board.layout.cells[n])}: {self._voice(names)}",
            data_marked=n in self._marked,
            style=None if board.layout.rows else place,
        )
