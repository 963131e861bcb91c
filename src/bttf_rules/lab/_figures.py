"""Numbers as phrases, since languages group their digits and mark their decimals differently."""

from collections.abc import Sequence

from .._text.phrases import N_, Phrase, Worded, joined, say


def grouped(number: int) -> object:
    return joined(N_("{a},{b}"), f"{number:,}".split(","))


def decimal(digits: str) -> Phrase:
    """A number that was formatted with a point."""
    whole, _, part = digits.partition(".")
    return say("{whole}.{part}", whole=whole, part=part)


def games(number: int) -> Phrase:
    return say(N_("{n} game") if number == 1 else N_("{n} games"), n=grouped(number))


def players(counts: Sequence[int], template: str = N_("{a} or {b}")) -> Phrase:
    """Such as "2, 3 or 4 players"."""
    *most, last = counts
    words = say(N_("{n} player") if last == 1 else N_("{n} players"), n=last)
    return say(template, a=", ".join(map(str, most)), b=words) if most else words


def in_english_as(text: str, words: object) -> Worded:
    """Words whose English is cut or recased, in a way that would not suit another language."""
    found = Worded(text)
    found.phrase = say("{words}", words=words)
    return found
