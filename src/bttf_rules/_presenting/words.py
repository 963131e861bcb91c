"""Wording that the terminal and the web pages share."""

import re

from .._api.describing import describe
from .._engine.state import Outcome
from .._games import GAMES, game_named
from ..lab import Comparison, Failure, Measurement, Simulation, Status, Unknown, Usage, Verdict
from ..lab._line_ups import Players
from ..lab._report import STATUS_WORDS
from ..lab._results import counted as counted
from ..lab._results import direction as direction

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
ASKING = (
    "Of all that had to be made up, these matter most. "
    "Put your box's answers in a rules file, and the figures will be closer to yours. "
    "The manual's page on your own box shows how."
)
_BREAKS = {
    "law": "The program departs from the rulebook",
    "dead-end": "Dead end",
    "endless-turn": "Endless turn",
    "runaway": "Runaway triggers",
    "python": "A rule's Python code fails",
}


def plain(text: str) -> str:
    """The project's own text, with quotation marks in place of Markdown's backticks."""
    return re.sub(r"`([^`]*)`", r"“\1”", text)


def status(value: Status) -> str:
    return STATUS_WORDS[value]


def spaced(value: object) -> str:
    return str(value).replace("-", " ")


def seats(players: Players) -> str:
    if isinstance(players, int):
        return counted(players, "player")
    return ", ".join(map(str.capitalize, players))


def row_name(run: Simulation) -> str:
    return seats(run.line_up) if run.line_up else str(run.players)


def rate(run: Simulation | float) -> str:
    return f"{run.win_rate if isinstance(run, Simulation) else run:.1%}"


def rate_interval(run: Simulation | Measurement) -> str:
    return "{:.1%} to {:.1%}".format(*run.interval)


def change(pair: Comparison | Measurement) -> str:
    return f"{100 * pair.difference:+.1f}" if pair.difference else "0.0"


def change_interval(pair: Comparison | Measurement) -> str:
    return "{:+.1f} to {:+.1f}".format(*(100 * end for end in pair.interval))


def ranges(rows: int) -> str:
    """What the intervals of so many rows mean."""
    if rows == 1:
        return "A range allows for luck: it contains the true figure 95 times in 100."
    return "The ranges allow for luck: 95 times in 100, they all contain the true figures."


def usage(used: Usage, games: int) -> str:
    often = f", {used.times / games:.1f} times a game on average" * (used.times > games)
    return f"{used.games:,} of {counted(games, 'game')}{often}"


def weight(unknown: Unknown) -> str:
    moves = {"the win rate": unknown.on_win_rate, "the house rules' effect": unknown.on_change}
    points = {what: round(100 * abs(by)) for what, by in moves.items()}
    told = [f"{what} by about {counted(by, 'point')}" for what, by in points.items() if by]
    return f"It can move {', and '.join(told) or 'the figures a little'}."


def cause_of_loss(clause: str) -> str:
    cause = describe(Outcome(False, clause)).split(": ", 1)[-1].removesuffix(".")
    return cause[:1].upper() + cause[1:]


def kind_of_break(failure: Failure) -> str:
    kind = _BREAKS.get(failure.kind, failure.kind)
    return f"{kind} ({failure.clause})" if failure.clause else kind
