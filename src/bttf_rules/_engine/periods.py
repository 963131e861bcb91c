"""Limits and counters, and how long each lasts."""

from typing import Annotated, ClassVar

from attrs import frozen

from .._text.phrases import N_, Described, Phrase, Worded, count, fault, say
from .fields import Between
from .terms import Term

HIGHEST_COUNT = 9999


class Period(Term):
    """How long a use counts against a limit, or a counter keeps its count."""

    ATTEMPT = "attempt", N_("an attempt")
    TURN = "turn", N_("a turn")
    ROUND = "round", N_("a round")
    GAME = "game", N_("the game")
    PLAYER = "player", N_("the game, for each player")
    """The whole game, counted apart for each player."""


_PERIODS = {
    Period.ATTEMPT: N_("at most {times} per attempt"),
    Period.TURN: N_("at most {times} per turn"),
    Period.ROUND: N_("at most {times} per round"),
    Period.GAME: N_("at most {times} per game"),
    Period.PLAYER: N_("at most {times} per game for each player"),
}
_STARTS = {
    Period.ATTEMPT: N_("{number} starts each attempt at {start}"),
    Period.TURN: N_("{number} starts each turn at {start}"),
    Period.ROUND: N_("{number} starts each round at {start}"),
    Period.GAME: N_("{number} starts at {start}"),
    Period.PLAYER: N_("{number} starts at {start}, and each player has their own"),
}


def at_most(times: object, per: Period) -> Phrase:
    return say(_PERIODS[per], times=times)


@frozen
class Limit(Described):
    """How often an ability, or an action that it names, may be used."""

    times: Annotated[int, Between(1, 1000)]
    per: Period

    def phrase(self) -> Phrase:
        return at_most(count(self.times, "once", "{n} times"), self.per)


@frozen
class Counter:
    """How a counter behaves. One that no rule declares starts at 0 and lasts the game."""

    _short: ClassVar[str] = "per"

    per: Period = Period.GAME
    """It goes back to `start` whenever such a period ends."""
    start: Annotated[int, Between(0, HIGHEST_COUNT)] = 0
    at_most: Annotated[int, Between(1, HIGHEST_COUNT)] = HIGHEST_COUNT

    def problems(self) -> list[Worded]:
        return [fault("`start` is above `at-most`")] if self.start > self.at_most else []

    def _words(self, name: str) -> Phrase:
        words = say(_STARTS[self.per], number=name, start=self.start)
        if self.at_most == HIGHEST_COUNT:
            return words
        return say("{counter}, and never passes {n}", counter=words, n=self.at_most)
