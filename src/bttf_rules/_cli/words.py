"""Wording that the terminal and the web pages share."""

from collections.abc import Iterable

from .._api.describing import describe
from .._engine.state import Outcome
from .._games import GAMES, game_named
from ..lab import Comparison, Failure, Simulation, StandIns, Verdict
from ..lab._line_ups import Players

TITLES = {name: game_named(name).title for name in GAMES}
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
