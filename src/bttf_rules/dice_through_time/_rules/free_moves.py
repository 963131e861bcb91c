"""The effect that gives a move for nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.limits import Tags, count_action, restriction
from ..._engine.tasks import Question, Tasks
from ..._engine.terms import Term
from ..._text.phrases import N_, Phrase, say
from .._actions import Drive, MoveBiff, TimeTravel, Walk
from .._tasks import Perform
from .._vocabulary import Space
from .biff import MOVE_BIFF
from .moving import DRIVE, TIME_TRAVEL, WALK

if TYPE_CHECKING:
    from .._state import Draft, Table


class FreeAction(Term):
    """The actions that an effect can give for nothing."""

    WALK = "walk", N_("take a step for free")
    DRIVE = "drive", N_("drive for free")
    TIME_TRAVEL = "time-travel", N_("travel through time for free")
    MOVE_BIFF = "move-biff", N_("move Biff for free")


_VERBS = dict(zip(FreeAction, (WALK, DRIVE, TIME_TRAVEL, MOVE_BIFF), strict=True))


@frozen
class Free(Question):
    """Take this action without paying. Bans and limits still hold."""

    clause, _governing, _about = "dtt.effect.free", "dtt.action.pay", "space"
    _personal = True
    free: FreeAction

    def phrase(self) -> Phrase:
        return say(self.free._wording)

    def _action(self, to: Space) -> Walk | Drive | TimeTravel | MoveBiff:
        if self.free is FreeAction.TIME_TRAVEL:
            return TimeTravel(to.year)
        kinds: dict[str, type[Walk | Drive | MoveBiff]] = {"walk": Walk, "drive": Drive}
        return kinds.get(self.free, MoveBiff)(to.column)

    def _tags(self, table: Table, move: object) -> Tags:
        return _VERBS[self.free].tags(table, move)

    def _options(self, table: Table) -> list[Space]:
        verb, here = _VERBS[self.free], table.player.space
        if verb.gate and verb.gate(table):
            return []
        line = int(self.free is FreeAction.TIME_TRAVEL)
        moves = {to: self._action(to) for to in table.rules.spaces if to[line] == here[line]}
        return [
            to
            for to, move in moves.items()
            if not (verb.refusal and verb.refusal(table, move))
            and not restriction(table, self._tags(table, move))
        ]

    def _take(self, draft: Draft, to: Space) -> Tasks:
        count_action(draft, self._tags(draft, self._action(to)))
        return (Perform(self._action(to)),)
