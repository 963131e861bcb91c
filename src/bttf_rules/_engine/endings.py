"""Winning and losing by a card or house rule."""

from typing import Any

from attrs import frozen

from .._text.phrases import N_, say
from .decisions import Decision, Unfit
from .state import Draft, Table
from .tasks import Effect, Tasks
from .terms import Term


@frozen
class Win(Effect):
    sentence = N_("win the game")
    win: bool

    def _run(self, draft: Draft) -> Tasks:
        draft.end(self.clause, won=True)
        return ()


@frozen
class Lose(Effect):
    sentence = N_("lose the game")
    lose: bool

    def _run(self, draft: Draft) -> Tasks:
        draft.end(self.clause, won=False)
        return ()


class Result(Term):
    """A named answer to the `outcome` decision."""

    WIN = "win", N_("the players win at once")
    LOSE = "lose", N_("the players lose at once")


def _printed(table: Table) -> bool | None:
    return table.outcome.won if table.outcome else None


def _checked(answer: object, table: Table, so_far: bool | None) -> bool | None:
    if answer is None and table.outcome is not None:
        raise Unfit("the game cannot go on from here; return True or False")
    if not isinstance(answer, bool | None):
        raise Unfit("expected True or False, or None to play on")
    return answer


def outcome_decision(*clauses: str) -> Decision[Any, bool | None]:
    return Decision(
        "outcome",
        clauses,
        N_("whether the game is won or lost"),
        printed=_printed,
        named=lambda result, table, so_far: result is Result.WIN,
        checked=_checked,
        words=lambda result: [say(result._wording)],
    )
