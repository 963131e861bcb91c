"""Text, escaped and wrapped. SVG cannot measure it, so widths are generous estimates."""

import re
import unicodedata
from functools import lru_cache
from html import escape
from math import ceil, floor

from .boxes import Box
from .palette import INK

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"

# What XML forbids, and the marks that would reorder the text around them.
_UNFIT = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_EMS = {
    character: em
    for characters, em in (
        ("ijl'|", 0.24),
        (" ftI.,:;![]/\\", 0.29),
        ("r-()", 0.35),
        ("cksvxyzJ", 0.51),
        ("ABEFKLPSTVXYZ&", 0.68),
        ("CDGHNOQRUw", 0.76),
        ("mM", 0.85),
        ("W@%…—", 1.0),
    )
    for character in characters
}


def _plain(words: str) -> str:
    return _UNFIT.sub(lambda found: ascii(found[0])[1:-1], " ".join(words.split()))


def escaped(words: str) -> str:
    return escape(_plain(words), quote=False)


def _ems(character: str) -> float:
    if character.isascii() or character in _EMS:
        return _EMS.get(character, 0.57)
    if unicodedata.east_asian_width(character) in "WF":
        return 1.2
    return 0.8 if character.isupper() else 0.64


def _wrapped(words: str, room: float) -> list[str]:
    """Lines of at most `room` ems. They keep their last space, so that they join up again."""
    lines, used = [""], 0.0
    for word in re.findall(r"[^ ]+ ?", words):
        for piece in [word] if sum(map(_ems, word.rstrip())) <= room else word:
            if used and piece != " " and used + sum(map(_ems, piece.rstrip())) > room:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += sum(map(_ems, piece))
    return lines


@lru_cache(maxsize=2048)
def text(words: str, width: int = 400, size: int = 13, fill: str = INK, bold: bool = False) -> Box:
    """A paragraph no wider than `width`."""
    if not (words := _plain(words)):
        return Box(0, 0)
    em, leading = size * (1.07 if bold else 1), round(size * 1.25)
    lines = _wrapped(words, width / em)
    spans = escape(lines[0], quote=False) + "".join(
        f'<tspan x="0" dy="{leading}">{escape(line, quote=False)}</tspan>' for line in lines[1:]
    )
    style = f'font-size="{size}" fill="{fill}"' + ' font-weight="700"' * bold
    widest = max(sum(map(_ems, line.rstrip())) for line in lines)
    markup = f'<text y="{round(size * 0.96)}" {style}>{spans}</text>'
    return Box(min(width, ceil(widest * em)), leading * len(lines), markup)


def clipped(words: str, width: int, size: int) -> Box:
    """As much of the start of `words` as fits on one line, and an ellipsis."""
    start = _wrapped(_plain(words), width / size - _ems("…"))[0]
    return text(f"{start.rstrip()}…", size=size)


def longest_word(words: str, size: int) -> int:
    """The least width in which `text` breaks no word."""
    ems = max((sum(map(_ems, word)) for word in _plain(words).split()), default=0)
    return floor(ems * size) + 1


def titled(box: Box, title: str) -> Box:
    """`box` with a tooltip."""
    return box._replace(markup=f"<g><title>{escaped(title)}</title>{box.markup}</g>")
