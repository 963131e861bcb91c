"""The steps of a round (:clause:`dtt.round.steps`), the roll, and the order of turns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..._engine.decisions import Decision
from ..._engine.pending import AwaitedDie
from ..._engine.periods import Period
from ..._engine.speed import cached
from ..._engine.tasks import Moment, Tasks
from ..._engine.turn_order import (
    NEXT_PLAYER,
    FindPlayer,
    Seats,
    mark_played,
    next_player_decision,
    waiting,
)
from ..._engine.verbs import Verb
from .._actions import EndTurn
from .._pieces import new_ripple
from .._tasks import (
    AdvanceOutatime,
    FinishTurn,
    OfferReclaim,
    PassMarker,
    RollAll,
    RollDie,
    StartRound,
    StartTurn,
    Turn,
)
from .._vocabulary import Face
from ..events import DieRolled, RoundStarted, TurnStarted
from .costs import whole_purse
from .event_cards import batch, expire_specials

if TYPE_CHECKING:
    from .._state import Draft, State, Table

END_OF_ROUND = (AdvanceOutatime(), Moment("round-end"), PassMarker())
_TURN = (Moment("turn-start"), Turn())
_AFTER_TURN = (Moment("turn-end"), FinishTurn())
_AFTER_ROLL = (Moment("dice-rolled"), StartTurn())
_roll_die = cached(RollDie)
_START_TURN, _START_ROUND = (StartTurn(),), (StartRound(),)
_ROUND_START, _AFTER_EVENTS = Moment("round-start"), (Moment("events-placed"), OfferReclaim(0))
_END_TURN = (EndTurn(),)


def start_round(draft: Draft, task: StartRound) -> Tasks:
    draft.active, draft._rolls = draft.first_player, ()
    for seat, player in enumerate(draft.players):
        if player.dice:
            draft.set_dice(seat, ())
    draft.emit(RoundStarted, "dtt.round.steps", draft.round, draft.first_player)
    events = batch(draft.rules.settings.events_per_round[len(draft.players)])
    return (_ROUND_START, *events, *_AFTER_EVENTS)


def roll_all(draft: Draft, task: RollAll) -> Tasks:
    """:clause:`dtt.roll.together`, :clause:`dtt.roll.which-dice`"""
    draft.active = draft.first_player
    owners = [die.owner for die in draft.ripples]
    rolls: Tasks = ()
    for seat in range(len(draft.players)):
        rolls += (_roll_die(seat),) * (draft._settings_for(seat).dice - owners.count(seat))
    if NEXT_PLAYER in draft.rules._decided:
        return (*rolls, _AFTER_ROLL[0], FindPlayer(), *_START_TURN)
    return rolls + _AFTER_ROLL


def awaited_die(table: Table, task: RollDie) -> AwaitedDie:
    return table.rules._awaited_dice[table.players[task.seat].color][task.seat]


def land(draft: Draft, rolls: Iterable[tuple[RollDie, Face]]) -> Tasks:
    landed: defaultdict[int, list[Face]] = defaultdict(list)
    for task, face in rolls:
        landed[task.seat].append(face)
        draft.emit(DieRolled, "dtt.roll.faces", task.seat, face)
    for seat, new in landed.items():
        draft.set_dice(seat, tuple(sorted([*draft.players[seat].dice, *new])))
    return ()


def start_turn(draft: Draft, task: StartTurn) -> Tasks:
    draft.emit(TurnStarted, "dtt.turn.order", draft.active)
    return _TURN


def _end_turn(draft: Draft, action: EndTurn) -> Tasks:
    """:clause:`dtt.turn.end`"""
    return _AFTER_TURN


def finish_turn(draft: Draft, task: FinishTurn) -> Tasks:
    draft.ripples = tuple(
        [new_ripple(d.space, d.owner, d.face, False) if d.fresh else d for d in draft.ripples]
    )
    draft.forget_uses(Period.TURN)
    if NEXT_PLAYER in draft.rules._decided:
        mark_played(draft)
        return (FindPlayer(), *_START_TURN) if draft.played else END_OF_ROUND
    following = (draft.active + 1) % len(draft.players)
    if following == draft.first_player:
        return END_OF_ROUND
    draft.active = following
    return _START_TURN


def _next_round_the_table(table: Table, step: int) -> Seats:
    """The first seat from the First Player on that has not played."""
    return waiting(table._as(table.first_player), step)[:1]


next_player: Decision[State, tuple[int, ...]] = next_player_decision(
    "dtt.turn.order", _next_round_the_table, waiting
)


def pass_marker(draft: Draft, task: PassMarker) -> Tasks:
    """:clause:`dtt.round.pass-marker`"""
    expire_specials(draft)
    draft.forget_uses(Period.ROUND)
    draft.round += 1
    if draft.rules._has_delays:
        draft.update_abilities()  # One of them may have waited out its delay.
    draft.first_player = (draft.first_player + 1) % len(draft.players)
    return _START_ROUND


# It needs no purse, but is then remembered in one listing with the verbs beside it that do.
END_TURN = Verb(EndTurn, lambda _: _END_TURN, _end_turn, depends_on=whole_purse)
