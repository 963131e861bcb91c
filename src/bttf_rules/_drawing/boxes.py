"""Pieces of a picture that know their size, and ways to put them together."""

from collections.abc import Iterable
from typing import NamedTuple

from .palette import CARD, LINE


class Box(NamedTuple):
    """Some markup, drawn from (0, 0)."""

    width: int
    height: int
    markup: str = ""

    def at(self, x: int, y: int) -> str:
        return f'<g transform="translate({x} {y})">{self.markup}</g>' if x or y else self.markup

    def centered(self, width: int, height: int) -> "Box":
        return Box(width, height, self.at((width - self.width) // 2, (height - self.height) // 2))


def column(boxes: Iterable[Box], gap: int = 5, *, center: bool = False) -> Box:
    shown = [box for box in boxes if box.height]
    width, y, parts = max((box.width for box in shown), default=0), 0, []
    for box in shown:
        parts.append(box.at((width - box.width) // 2 if center else 0, y))
        y += box.height + gap
    return Box(width, max(0, y - gap), "".join(parts))


def row(boxes: Iterable[Box], gap: int = 5, *, center: bool = False) -> Box:
    shown = [box for box in boxes if box.width]
    height, x, parts = max((box.height for box in shown), default=0), 0, []
    for box in shown:
        parts.append(box.at(x, (height - box.height) // 2 if center else 0))
        x += box.width + gap
    return Box(max(0, x - gap), height, "".join(parts))


def flow(boxes: Iterable[Box], width: int, gap: int = 4, *, center: bool = False) -> Box:
    """Left to right, on as many lines as it takes."""
    lines: list[list[Box]] = [[]]
    x = 0
    for box in filter(lambda box: box.width, boxes):
        if x and x + box.width > width:
            lines.append([])
            x = 0
        lines[-1].append(box)
        x += box.width + gap
    return column((row(line, gap, center=center) for line in lines), min(gap, 4))


def framed(
    box: Box,
    width: int = 0,
    height: int = 0,
    *,
    pad: int = 8,
    fill: str = CARD,
    stroke: str = LINE,
    weight: int = 1,
    radius: int = 8,
    dashed: bool = False,
) -> Box:
    """`box` on a rounded rectangle of at least this size."""
    width, height = max(width, box.width + 2 * pad), max(height, box.height + 2 * pad)
    line = f' stroke-width="{weight}"' * (weight != 1) + ' stroke-dasharray="4 3"' * dashed
    shape = f'width="{width}" height="{height}" rx="{radius}"'
    rect = f'<rect {shape} fill="{fill}" stroke="{stroke}"{line}/>'
    # A line of its own lets a series of pictures share the frames that they have in common.
    return Box(width, height, f"\n{rect}{box.at(pad, pad)}\n")
