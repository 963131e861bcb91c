"""Setting up a few pieces. A question asks for each in turn, and gets its value at once."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from attrs import frozen

from .._text.phrases import say

T = TypeVar("T")


class Option(NamedTuple):
    value: str
    label: object
    glyph: str = ""
    """One of the drawings' symbols."""
    color: str = ""
    most: int = 99
    """How many of it a hand or a cell can hold."""


@frozen
class Pick:
    """One of a few options."""

    name: str
    label: object
    options: Sequence[Option]
    value: str


@frozen
class Hand:
    """Some dice or icons. A tap of "+love" adds one, and "-love" takes one away."""

    name: str
    label: object
    hint: object
    options: Sequence[Option]
    held: Sequence[Option]
    most: int

    def has_room(self, option: Option) -> bool:
        return len(self.held) < self.most and self.held.count(option) < option.most


class Layout(NamedTuple):
    """A board's cells. Without `rows` they are a ring, on which each piece is in just one place."""

    cells: Sequence[object]
    rows: Sequence[object] = ()
    is_named: bool = False
    """Whether the cells' labels say more than their numbers."""


@frozen
class Board:
    """Pieces on cells. A tap of a piece takes it in hand, and a tap of a cell puts it there."""

    name: str
    label: object
    hint: object
    layout: Layout
    pieces: Sequence[Option]
    in_hand: str
    places: Mapping[str, Sequence[int]]


Control = Pick | Hand | Board


class Form:
    """`given` is the set-up so far, and `tap` is a control's name and what was done to it."""

    def __init__(self, given: Mapping[str, str], tap: tuple[str, str] = ("", "")) -> None:
        self._given, self._taps = given, dict([tap])
        self.controls: list[Control] = []
        self.values: dict[str, str] = {}
        """The set-up as it now stands, to be `given` next time."""
        self.has_ignored = False
        """Whether something that was given is impossible, and was left out."""

    def pick(self, name: str, label: object, labels: Mapping[T, object], default: T) -> T:
        known = {str(value): value for value in labels}
        chosen = self._one(name, known, str(default))
        options = [Option(str(value), text) for value, text in labels.items()]
        self.controls.append(Pick(name, label, options, chosen))
        return known[chosen]

    def number(self, name: str, label: object, numbers: Iterable[int], default: int) -> int:
        labels = {n: n for n in numbers}
        return self.pick(name, label, labels, min(labels, key=lambda n: abs(n - default)))

    def is_so(self, name: str, label: object) -> bool:
        return self.pick(name, label, {"no": say("No"), "yes": say("Yes")}, "no") == "yes"

    def hand(
        self,
        name: str,
        label: object,
        options: Sequence[Option],
        *,
        most: int,
        hint: object = "",
    ) -> list[str]:
        def held(values: Sequence[str]) -> list[Option]:
            found = (one for one in options for _ in range(min(values.count(one.value), one.most)))
            return [*found][:most]

        given = self._list(name, ())
        values = [one.value for one in held(given)]
        self.has_ignored |= len(values) < len(given)
        tap = self._taps.get(name, "")
        if tap.startswith("+") and len(values) < most:
            values.append(tap[1:])
        elif tap.startswith("-") and tap[1:] in values:
            values.remove(tap[1:])
        self.controls.append(Hand(name, label, hint, options, held(values), most))
        return self._keep(name, [one.value for one in held(values)])

    def board(
        self,
        label: object,
        layout: Layout,
        pieces: Sequence[Option],
        defaults: Mapping[str, Sequence[int]],
        hint: object = "",
    ) -> Mapping[str, Sequence[int]]:
        """For each piece, the cells that it is on, from 0. Tapping a full cell empties it."""
        name, numbers = "board", [str(n + 1) for n in range(len(layout.cells))]
        in_hand = self._one(name, {piece.value: piece for piece in pieces}, pieces[0].value)
        tap, places = self._taps.get(name), {}
        for piece in pieces:
            default = [numbers[cell % len(numbers)] for cell in defaults[piece.value]]
            cells = self._list(piece.value, default)
            fits = all(cell in numbers and cells.count(cell) <= piece.most for cell in cells)
            if not fits or not (layout.rows or len(cells) == 1):
                self.has_ignored, cells = True, default
            if piece.value == in_hand and tap in numbers:
                if not layout.rows:
                    cells = [tap]
                elif cells.count(tap) < piece.most:
                    cells.append(tap)
                else:
                    cells = [cell for cell in cells if cell != tap]
            places[piece.value] = [int(cell) - 1 for cell in self._keep(piece.value, cells)]
        self.controls.append(Board(name, label, hint, layout, pieces, in_hand, places))
        return places

    def _one(self, name: str, known: Mapping[str, object], default: str) -> str:
        given = self._given.get(name, default)
        self.has_ignored |= given not in known
        choices = (self._taps.get(name, given), given, default)
        self.values[name] = next(choice for choice in choices if choice in known)
        return self.values[name]

    def _list(self, name: str, default: Sequence[str]) -> list[str]:
        given = self._given.get(name)
        return given.split(".", 99) if given else [*default]

    def _keep(self, name: str, values: list[str]) -> list[str]:
        self.values[name] = ".".join(values)
        return values
