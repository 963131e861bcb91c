"""Wording that the terminal and the web pages share."""

import re
from collections.abc import Iterable
from fractions import Fraction

from .._api.describing import describe
from .._engine.state import Outcome
from ..lab import Comparison, Failure, Simulation, StandIns, Verdict
from ..lab._line_ups import Players

TITLES = {"back-in-time": "Back in Time", "dice-through-time": "Dice Through Time"}
MEANINGS = {
    Verdict.SOUND: (
        "Nothing broke in the play that was tried, and the game can be both won and lost. "
        "Sound means sampled, not proved."
    ),
    Verdict.UNPLAYABLE: "Nothing broke, but these rules do not make a game.",
    Verdict.BROKEN: "These rules can break the game.",
    Verdict.NOT_TESTED: "Nothing broke, but not all of it could be tested.",
}
_BREAKS = {
    "law": "A law fails",
    "dead-end": "Dead end",
    "endless-turn": "Endless turn",
    "runaway": "Runaway triggers",
}
# Control codes, line breaks, marks that reorder text, and a file name's undecodable bytes.
_ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(value: object) -> str:
    """One line of text, with whatever a terminal would act on spelled out instead."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], str(value))


def spaced(value: object) -> str:
    return str(value).replace("-", " ")


def counted(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'s' * (n != 1)}"


def seats(players: Players) -> str:
    if isinstance(players, int):
        return counted(players, "player")
    return ", ".join(map(str.capitalize, players))


def row_name(run: Simulation) -> str:
    return seats(run.line_up) if run.line_up else str(run.players)


def rotation(runs: Iterable[Simulation]) -> str:
    return " A count rotates through every line-up." * any(not run.line_up for run in runs)


def percent(chance: Fraction) -> str:
    """Rounding must not turn a long shot into none, nor a good one into a certainty."""
    text = f"{float(chance):.1%}"
    hedged = {"0.0%": "<0.1%", "100.0%": ">99.9%"}
    return hedged.get(text, text) if 0 < chance < 1 else text


def rate(run: Simulation) -> str:
    return f"{run.win_rate:.1%}"


def rate_interval(run: Simulation) -> str:
    return "{:.1%} to {:.1%}".format(*run.interval)


def change(pair: Comparison) -> str:
    return f"{100 * pair.difference:+.1f}" if pair.difference else "0.0"


def change_interval(pair: Comparison) -> str:
    return "{:+.1f} to {:+.1f}".format(*(100 * end for end in pair.interval))


def direction(pair: Comparison) -> str:
    """Which way the rules move the odds, if the interval settles it."""
    low, high = pair.interval
    return "easier" if low > 0 else "harder" if high < 0 else "no clear change"


def cause_of_loss(clause: str) -> str:
    cause = describe(Outcome(False, clause)).split(": ", 1)[-1].removesuffix(".")
    return cause[:1].upper() + cause[1:]


def kind_of_break(failure: Failure) -> str:
    kind = _BREAKS.get(failure.kind, failure.kind)
    return f"{kind} ({failure.clause})" if failure.clause else kind


def stand_ins(share: StandIns) -> str:
    if not share.count:
        return "No component holds a stand-in value."
    return f"{share}, made up by this project, so the figures may differ for the published game."
