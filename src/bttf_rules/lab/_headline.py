"""The one sentence that a report opens with."""

from enum import StrEnum

from attrs import frozen

from ._measurement import Measurement
from ._report import Report, Verdict

_BREAKS = {
    "dead-end": "the game can get stuck, with nothing that anyone may do",
    "endless-turn": "a turn can go on for ever",
    "runaway": "effects can set each other off without end",
    "python": "the Python code of a rule fails",
    "law": "this program does not follow the rulebook under these rules",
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
    if report.verdict is Verdict.BROKEN:
        kinds = (_BREAKS[failure.kind] for failure in report.failures)
        return Headline(f"Broken: {next(kinds, 'these rules can break the game')}.", Tone.BAD)
    reason = next((one[:1].lower() + one[1:] for one in report.reasons), "")
    if report.verdict is Verdict.UNPLAYABLE:
        return Headline(f"Unplayable: {reason}", Tone.BAD)
    if report.verdict is Verdict.NOT_TESTED:
        return Headline(f"Not fully tested: {reason}", Tone.UNKNOWN)
    if odds is None:
        sentence = "Playable: it can be won and lost, but the odds were not measured."
        return Headline(sentence, Tone.FINE)
    if odds.difference is None and not odds.withheld:
        return Headline(f"Playable: {odds.odds}.", Tone.FINE)
    if odds.change is None:
        return Headline(
            f"Playable, but there is no figure for the odds: {odds.odds}.", Tone.UNKNOWN
        )
    tone = next((one for one in Tone if odds.change == one.replace("-", " ")), Tone.FINE)
    joint = "with" if odds.interval[0] <= 0 <= odds.interval[1] else "and"
    return Headline(f"Playable, {joint} {odds.change}: {odds.odds}.", tone)
