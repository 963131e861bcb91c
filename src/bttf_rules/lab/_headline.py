"""The one sentence that a report opens with."""

from enum import StrEnum

from attrs import frozen

from .._text.phrases import N_, Phrase, say, worded
from ._figures import in_english_as
from ._measurement import Measurement
from ._report import Report, Verdict

_BREAKS = {
    "dead-end": N_("the game can get stuck, with nothing that anyone may do"),
    "endless-turn": N_("a turn can go on for ever"),
    "runaway": N_("effects can set each other off without end"),
    "python": N_("the Python code of a rule fails"),
    "law": N_("this program does not follow the rulebook under these rules"),
}


class Tone(StrEnum):
    """What a headline's sign and color should say."""

    FINE = "fine"
    """Playable, and the odds hardly move, or none were compared."""
    EASIER = "easier"
    HARDER = "harder"
    MUCH_EASIER = "much-easier"
    MUCH_HARDER = "much-harder"
    UNKNOWN = "unknown"
    """Not fully tested, or the odds are withheld or too vague."""
    BAD = "bad"
    """Broken or unplayable."""


@frozen
class Headline:
    """Such as "Playable, and much harder: about 5 wins in 100 instead of 40." """

    sentence: str
    tone: Tone

    def __str__(self) -> str:
        return self.sentence


def headline(report: Report, odds: Measurement | None = None) -> Headline:
    """What `verify` and `measure` found, for someone who will read one sentence."""
    words, tone = _found(report, odds)
    return Headline(worded(words), tone)


def how_it_breaks(kind: str) -> Phrase:
    return say(_BREAKS.get(kind, N_("these rules can break the game")))


def _found(report: Report, odds: Measurement | None) -> tuple[Phrase, Tone]:
    if report.verdict is Verdict.BROKEN:
        kind = next((failure.kind for failure in report.failures), "")
        return say("Broken: {how}.", how=how_it_breaks(kind)), Tone.BAD
    reason = next((in_english_as(one[:1].lower() + one[1:], one) for one in report.reasons), "")
    if report.verdict is Verdict.UNPLAYABLE:
        return say("Unplayable: {reason}", reason=reason), Tone.BAD
    if report.verdict is Verdict.NOT_TESTED:
        return say("Not fully tested: {reason}", reason=reason), Tone.UNKNOWN
    if odds is None:
        return say("Playable: it can be won and lost, but the odds were not measured."), Tone.FINE
    if odds.difference is None and not odds.withheld:
        return say("Playable: {odds}.", odds=odds.odds), Tone.FINE
    if odds.change is None:
        words = say("Playable, but there is no figure for the odds: {odds}.", odds=odds.odds)
        return words, Tone.UNKNOWN
    tone = next((one for one in Tone if odds.change == one.replace("-", " ")), Tone.FINE)
    if odds.interval[0] <= 0 <= odds.interval[1]:
        return say("Playable, with {change}: {odds}.", change=odds.change, odds=odds.odds), tone
    return say("Playable, and {change}: {odds}.", change=odds.change, odds=odds.odds), tone
