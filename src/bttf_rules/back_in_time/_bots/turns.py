"""Playing a turn: choosing, running errands, rolling on, and using powers, Items and offers."""

from collections.abc import Sequence
from functools import lru_cache

from ..._engine.actions import Action
from ..._engine.calls import legal_actions, why_not
from ..._engine.pending import Choice
from ..._planning import Play, goes_round, spaced
from .. import (
    Discard,
    Discarding,
    EndTurn,
    Reroll,
    Resolve,
    Roll,
    State,
    UseRule,
)
from . import weights
from .carrying_out import actions_of, gathering
from .extras import EXTRAS, best_extra, can_wait
from .judge import Judge
from .plans import Plan, best_pool, lendable
from .rolls import best_throw
from .tiles import qualities

Actions = Sequence[Action[State]]

_MOST_ROLLS, _MOST_PLANS = 100, 300
"""After so many in one turn, only a house rule can be keeping it going."""
_MOST_DUTIES = 24
_CLOSERS = (EndTurn, Resolve, Roll)
_reroll = lru_cache(maxsize=1 << 8)(Reroll)


def play(state: State, deep: bool) -> Play[State]:
    """The rest of the turn. A `deep` bot plays out each plan's sequel before it picks one."""
    judge, turn = Judge(state, deep), state.turn
    actions = _next_actions(judge, state)
    if state.pending is None and judge.cautions.may_be_free and _circles(state, actions[0], deep):
        actions = [_closing(legal_actions(state))]
    for _ in range(_MOST_PLANS):
        is_watched = judge.cautions.plans_may_fail
        for number, action in enumerate(actions):
            # A trigger or a limit may have upset the plan.
            if number and is_watched and why_not(state, action):
                break
            state = yield action
            if state.turn != turn:
                return judge.close()
        if not judge.suits(state):
            judge.close()
            judge = Judge(state, deep)
        actions = _next_actions(judge, state)
    while state.turn == turn:
        state = yield _closing(legal_actions(state))


def _circles(state: State, action: Action[State], deep: bool) -> bool:
    def means(now: State) -> tuple[int, ...]:
        ready = [held.ready for player in now.players for held in player.tiles + player.items]
        return sum(ready), now.steps_left

    def bot(now: State) -> Action[State]:
        return _next_actions(Judge(now, deep), now)[0]

    return type(action) not in _CLOSERS and goes_round(state, action, bot, means, lambda s: s.turn)


def _closing(legal: Actions) -> Action[State]:
    """What moves the turn on. An offer comes last, since it might be legal for ever."""
    return min(legal, key=lambda action: (type(action) not in _CLOSERS, type(action) is UseRule))


def _next_actions(judge: Judge, state: State) -> Actions:
    """At least one, of which the first is legal."""
    legal = legal_actions(state)
    if len(legal) == 1:
        return legal
    if isinstance(state.pending, Choice):
        return [judge.careful.best(state, legal, weights.OFFER_MARGIN)]
    if isinstance(state.pending, Discarding):
        quality, pieces = qualities(), judge.town.pieces
        return [min(legal, key=lambda a: quality[pieces[a.tile]] if type(a) is Discard else 0)]
    actions: Actions = ()
    if state.dice_rolled < _MOST_ROLLS:
        step = _set_out if not state.attempt else _roll_on if state.attempt.rolled else _gather
        actions = step(judge, state, legal)
    if actions or type(_closing(legal)) in _CLOSERS or state.dice_rolled >= _MOST_ROLLS:
        return actions or [_closing(legal)]
    return [judge.foresight.best(state, spaced(legal, _MOST_DUTIES))]


def _set_out(judge: Judge, state: State, legal: Actions) -> Actions:
    stakes, situation = judge.stakes(state), judge.situation(state)
    extras = [one for one in legal if type(one) in EXTRAS]
    if extras and (actions := best_extra(judge, state, extras)):
        return actions
    for plan in judge.plans(state):
        actions = actions_of(state, stakes, situation, plan)
        if actions and actions[0] in legal:
            return actions
    return ()


def _gather(judge: Judge, state: State, legal: Actions) -> Actions:
    attempt, stakes, situation = state.attempt, judge.stakes(state), judge.situation(state)
    assert attempt is not None
    me, george, lorraine, biff, _, hand, helpers, _, _ = situation
    aim, from_biff = (attempt.challenge, attempt.target), judge.town.ring[biff]
    pool = stakes.empty_pool(aim).plus(tuple([die.kind for die in attempt.dice]))
    gap, loan = min(from_biff[george], from_biff[lorraine]), lendable(stakes, helpers, me)
    roll = best_pool(stakes, aim, gap, pool, [*hand], loan)
    assert roll is not None
    ready = [held.id for held in state.player.tiles if held.ready]
    actions = gathering(
        state, stakes, Plan(0, 0, aim, me, george, lorraine, [], roll[2]), pool, ready
    )
    return actions if actions[0] in legal else ()


def _roll_on(judge: Judge, state: State, legal: Actions) -> Actions:
    throw = best_throw(state, judge.stakes(state))
    reroll = [_reroll(throw.dice)] if throw.dice else []
    if reroll and judge.force.restricted and reroll[0] not in legal:
        reroll = []
    extras = [one for one in legal if type(one) in EXTRAS and not can_wait(state, one, throw)]
    return (extras and best_extra(judge, state, extras)) or reroll
