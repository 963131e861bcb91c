"""Wording that the terminal and the web pages share."""

import re

from .._api.describing import describe
from .._engine.state import Outcome
from .._games import GAMES, game_named
from .._text.phrases import N_, count, joined, say, worded
from ..lab import (
    Comparison,
    Failure,
    Measurement,
    Simulation,
    Status,
    Unknown,
    Usage,
    Verdict,
    _figures,
)
from ..lab._line_ups import Players
from ..lab._report import STATUS_WORDS
from ..lab._results import counted as counted
from ..lab._results import direction as direction

TITLES = {name: game_named(name).title for name in GAMES}
MEANINGS = {
    Verdict.SOUND: N_(
        "Nothing broke in the play that was tried, and the game can be both won and lost. "
        "Sound means sampled, not proved."
    ),
    Verdict.UNPLAYABLE: N_("Nothing broke, but these rules do not make a game."),
    Verdict.BROKEN: N_("These rules can break the game."),
    Verdict.NOT_TESTED: N_("Nothing broke, but not all of it could be tested."),
}
ASKING = (
    "Of all that had to be made up, these matter most. "
    "Put your box's answers in a rules file, and the figures will be closer to yours. "
    "The manual's page on your own box shows how."
)
_BREAKS = {
    "law": N_("The program departs from the rulebook"),
    "dead-end": N_("Dead end"),
    "endless-turn": N_("Endless turn"),
    "runaway": N_("Runaway triggers"),
    "python": N_("A rule's Python code fails"),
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
        return worded(_figures.players([players]))
    return ", ".join(map(str.capitalize, players))


def row_name(run: Simulation) -> str:
    return seats(run.line_up) if run.line_up else str(run.players)


def rate(run: Simulation | float) -> str:
    share = run.win_rate if isinstance(run, Simulation) else run
    return worded(say("{n}%", n=_figures.decimal(f"{share:.1%}"[:-1])))


def rate_interval(run: Simulation | Measurement) -> str:
    return _between(*map(rate, run.interval))


def change(pair: Comparison | Measurement) -> str:
    return worded(_figures.decimal(f"{100 * pair.difference:+.1f}" if pair.difference else "0.0"))


def change_interval(pair: Comparison | Measurement) -> str:
    return _between(*(_figures.decimal(f"{100 * end:+.1f}") for end in pair.interval))


def _between(low: object, high: object) -> str:
    return worded(say("{low} to {high}", low=low, high=high))


def ranges(rows: int) -> str:
    """What the intervals of so many rows mean."""
    one = N_("A range allows for luck: it contains the true figure 95 times in 100.")
    many = N_("The ranges allow for luck: 95 times in 100, they all contain the true figures.")
    return worded(count(rows, one, many))


def usage(used: Usage, games: int) -> str:
    words = say("{n} of {games}", n=_figures.grouped(used.games), games=_figures.games(games))
    if used.times > games:
        mean = _figures.decimal(f"{used.times / games:.1f}")
        words = say("{games}, {n} times a game on average", games=words, n=mean)
    return worded(words)


def weight(unknown: Unknown) -> str:
    moves = {
        N_("the win rate by about {points}"): unknown.on_win_rate,
        N_("the house rules' effect by about {points}"): unknown.on_change,
    }
    points = {what: round(100 * abs(by)) for what, by in moves.items()}
    told = [
        say(what, points=count(n, "{n} point", "{n} points")) for what, n in points.items() if n
    ]
    moved = joined(N_("{a}, and {b}"), told or [say("the figures a little")])
    return worded(say("It can move {what}.", what=moved))


def cause_of_loss(clause: str) -> str:
    cause = describe(Outcome(False, clause)).split(": ", 1)[-1].removesuffix(".")
    return cause[:1].upper() + cause[1:]


def kind_of_break(failure: Failure) -> str:
    kind = break_title(failure)
    return f"{kind} ({failure.clause})" if failure.clause else kind


def break_title(failure: Failure) -> str:
    return worded(say(_BREAKS.get(failure.kind, failure.kind)))
