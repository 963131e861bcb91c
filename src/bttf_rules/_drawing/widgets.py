"""The small things that the pictures are made of."""

from collections.abc import Iterable

from .boxes import Box, column, flow, framed, row
from .glyphs import glyph
from .lettering import text
from .palette import CARD, GOLD, INK, LINE, SOFT, tint

PAD, GAP = 8, 10


def panel(title: str, parts: Iterable[Box], width: int, height: int = 0) -> Box:
    """A titled group. Its parts have `inside(width)` to fill."""
    return framed(column([_title(title, width), *parts]), width, height, pad=PAD)


def strip(title: str, parts: Iterable[Box], width: int, gap: int = 8) -> Box:
    """A panel of small things, which run on from its title."""
    return framed(flow([_title(title, width), *parts], inside(width), gap, center=True), width)


def _title(title: str, width: int) -> Box:
    return text(title, inside(width), 13, SOFT, bold=True)


def remarks(title: str, lines: Iterable[str], width: int) -> Box:
    """A panel of sentences, or nothing if there are none."""
    parts = [text(line, inside(width), 12) for line in lines]
    return panel(title, parts, width) if parts else Box(0, 0)


def highlighted(face: Box, width: int) -> Box:
    """What the players are in the middle of: an attempt or a payment."""
    return framed(face, width, pad=PAD, fill=tint(GOLD, 0.2), stroke=INK, weight=2)


def inside(width: int) -> int:
    return width - 2 * PAD


def share(width: int, abreast: int) -> int:
    """The width of each of so many things side by side."""
    return (width + GAP) // abreast - GAP


def card(
    name: str, parts: Iterable[Box], width: int, color: str, symbol: str = "", aside: str = ""
) -> Box:
    """A card. Its parts have `inside(width)` to fill."""
    title = labelled(symbol, name, inside(width), color, bold=True)
    top = flow([title, note(aside, inside(width))], inside(width), 8, center=True)
    return framed(column([top, *parts], 4), width, fill=tint(color, 0.07), stroke=color, radius=6)


def labelled(
    symbol: str, words: str, width: int, color: str, size: int = 13, *, bold: bool = False
) -> Box:
    if not symbol:
        return text(words, width, size, color, bold)
    mark = glyph(symbol, color, size).centered(size, round(size * 1.25))
    return row([mark, text(words, width - size - 4, size, color, bold)], 4)


def legend(entries: Iterable[tuple[str, str, str]], width: int, size: int = 12) -> Box:
    """What symbols mean, each given with its words and its color."""
    return flow((labelled(s, words, width, color, size) for s, words, color in entries), width, 12)


def chip(
    symbol: str, words: str, width: int, color: str, size: int = 12, *, solid: bool = True
) -> Box:
    """A piece or token that says what it is."""
    label = labelled(symbol, words, width - 12, CARD if solid else color, size, bold=True)
    fill = color if solid else tint(color)
    return framed(label.centered(label.width + 6, label.height), pad=3, fill=fill, stroke=color)


def die(symbols: Iterable[str], color: str, size: int = 40, *, solid: bool = True) -> Box:
    """A die with its symbols, or with a question mark while it has none."""
    names, ink = list(symbols), CARD if solid else color
    marks = row((glyph(name, ink, size * (7 if len(names) == 1 else 4) // 10) for name in names), 2)
    face = marks if names else text("?", size, max(11, size // 2), ink, bold=True)
    fill = color if solid else CARD
    return framed(face.centered(size, size), pad=0, fill=fill, stroke=color, radius=size // 5)


def space(
    number: object, marks: Iterable[Box], width: int, height: int, *, here: bool, fill: str = CARD
) -> Box:
    """A space of a track. The marker's space has a heavy outline and a pointer."""
    label = text(str(number), size=12 if width >= 28 else 11, bold=here)
    face = column([label, *marks], 2, center=True)
    width = max(width, face.width, label.width + 4)
    face = face.centered(width, face.height + 6)
    fill, stroke, weight = (GOLD, INK, 2) if here else (fill, LINE, 1)
    box = framed(face, width, height, pad=0, fill=fill, stroke=stroke, weight=weight, radius=5)
    pointer = f'<path d="M{width // 2 - 6} -6h12l-6 7z" fill="{INK}"/>' * here
    return box._replace(markup=box.markup + pointer)


def note(words: str, width: int) -> Box:
    return text(words, width, 12, SOFT)
