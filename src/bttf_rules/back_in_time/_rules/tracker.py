"""The Turn Tracker Phase, and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.decisions import Decision
from ..._engine.endings import outcome_decision
from ..._engine.periods import Period
from ..._engine.tasks import Effect, Moment, Tasks, Times, new_play
from ..._engine.turn_order import NEXT_PLAYER, FindPlayer, Seats, mark_played, next_player_decision
from ..._text.phrases import Phrase, count
from .._tasks import ActionPhase, CheckLove, DrawMovement, NextTurn, StartTurn
from .._vocabulary import MOVEMENT, Icon
from ..events import CardDrawn, TurnStarted
from .cards import NewTrouble

if TYPE_CHECKING:
    from .._state import Draft, State, Table

_ICONS: dict[Icon, Tasks] = {
    Icon.TROUBLE_1: (NewTrouble(1),),
    Icon.TROUBLE_2: (NewTrouble(2),),
    Icon.TROUBLE_3: (NewTrouble(3),),
    Icon.MOVEMENT: (DrawMovement(),),
    Icon.MOVEMENT_TWICE: (DrawMovement(), DrawMovement()),
    Icon.LOVE_CHECK: (CheckLove(),),
    Icon.LOVE_CHECK_TWICE: (CheckLove(), CheckLove()),
}
_TURN_START, _MOVEMENT_CARD = Moment("turn-start"), Moment("movement-card")
_START_TURN = (StartTurn(),)
_ACTION_PHASE = (Moment("action-phase"), ActionPhase())


def start_turn(draft: Draft, task: StartTurn) -> Tasks:
    """The column from top to bottom, then the Action Phase.

    :clause:`bit.turn.phases`, :clause:`bit.tracker.column`, :clause:`bit.love.check-twice`
    """
    draft.emit(TurnStarted, "bit.turn.order", draft.turn, draft.active)
    column = draft.rules.schedule(len(draft.players))[draft.turn - 1]
    return (_TURN_START, *[step for icon in column for step in _ICONS[icon]], *_ACTION_PHASE)


def next_turn(draft: Draft, task: NextTurn) -> Tasks:
    """:clause:`bit.tracker.advance`, :clause:`bit.end.lightning`"""
    is_last = draft.turns_left == 0
    draft.turn += 1
    if is_last:
        _strike_lightning(draft)
        return ()
    draft._rolls, draft.steps_left = (), 0
    draft.forget_uses(Period.TURN)
    if NEXT_PLAYER in draft.rules._decided:
        mark_played(draft)
        return (FindPlayer(), *_START_TURN)
    draft.make_active((draft.active + 1) % len(draft.players))
    return _START_TURN


def _neighbor(table: Table, step: int) -> Seats:
    return ((table.active + step) % len(table.players),)


next_player: Decision[State, tuple[int, ...]] = next_player_decision(
    "bit.turn.order", _neighbor, lambda table: tuple(range(len(table.players)))
)
outcome: Decision[State, bool | None] = outcome_decision(
    "bit.end.win", "bit.end.lose", "bit.end.no-early-win"
)


def _strike_lightning(draft: Draft) -> None:
    """The only place where the game can be won (:clause:`bit.end.no-early-win`)."""
    if draft.in_love and draft.delorean_ready:
        draft.end("bit.end.win", won=True)
    else:
        draft.end("bit.end.lose", won=False)


@frozen
class MovementCards(Effect):
    """Draw and play so many Movement Cards."""

    clause, _governing = "bit.effect.draw", "bit.movement.draw"
    movement: Times

    def phrase(self) -> Phrase:
        return count(self.movement, "draw {n} Movement Card", "draw {n} Movement Cards")

    def _run(self, draft: Draft) -> Tasks:
        return (DrawMovement(),) * self.movement


def play_movement_card(draft: Draft, task: DrawMovement, card: str) -> Tasks:
    draft.emit(CardDrawn, "bit.movement.draw", card, MOVEMENT)
    draft.discard(MOVEMENT, card)
    return (new_play(card, draft.rules.movements[card].do, None, None), _MOVEMENT_CARD)
