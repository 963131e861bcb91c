"""Playing a round: reclaiming, choosing, taking offers, and keeping to each turn's plan."""

from collections.abc import Generator
from typing import NamedTuple

from ... import Action, RunawayError, apply, legal_actions, why_not
from ..._planning import Play, goes_round, spaced
from .. import Clear, EndTurn, FinishReclaiming, Payment, Reclaim, Reclaiming, State, UseRule
from . import uses, weights
from .judge import Actions, Judge
from .steps import Step, particular, payment, steps_of
from .teamwork import Effort, Plan, Team
from .terms import terms_of

QUICK = Effort(beam=3, tokens=3, rivals=5, replies=4, later_tokens=0, finalists=2)
DEEP = Effort(beam=10, tokens=4, rivals=16, replies=10, later_tokens=2, finalists=6)

_END_TURN, _FINISH = EndTurn(), FinishReclaiming()
_LUCK = uses.field(uses.DRAW) | uses.field(uses.RETURN) | uses.field(uses.REROLL)
_LONGEST_TURN = 150
"""So many actions are taken for a circle."""
_MOST_OBLIGATIONS = 12


class _Stop(NamedTuple):
    """Where a plan was left off."""

    state: State
    is_finished: bool = False
    vetoed: int = 0


def play(state: State, deep: bool) -> Play[State]:
    """The best actions until the end of the round."""
    actions = _round(state, DEEP if deep else QUICK)
    action = next(actions)
    may_end = terms_of(state).may_be_free and not why_not(state, _END_TURN)
    if may_end and action != _END_TURN and _circles(state, action, deep):
        yield _END_TURN
        return
    turn, taken = state.active, 0
    while True:
        state = yield action
        if state.active != turn:
            turn, taken = state.active, 0
        taken += 1
        if taken > _LONGEST_TURN and not why_not(state, _END_TURN):
            yield _END_TURN
            return
        try:
            action = actions.send(state)
        except StopIteration:
            return


def _circles(state: State, action: Action[State], deep: bool) -> bool:
    def bot(now: State) -> Action[State]:
        return next(_round(now, DEEP if deep else QUICK))

    return goes_round(state, action, bot, _means, lambda now: (now.round, now.active))


def _means(state: State) -> tuple[int, ...]:
    ripples = sum(not die.fresh for die in state.ripples)
    return (len(state.player.dice) + len(state.einstein) + ripples,)


def _round(state: State, effort: Effort) -> Play[State]:
    team, number, vetoed = Team(effort), state.round, 0
    while state.round == number and not state.outcome:
        if state.pending is None:
            state, _, vetoed = yield from _turn(state, team, vetoed)
        elif len(legal := legal_actions(state)) == 1:
            state = yield legal[0]
        elif isinstance(state.pending, Reclaiming):
            state = yield _reclaim(state, legal, team)
        else:
            state = yield Judge(state, team).choose(legal)


def _reclaim(state: State, legal: Actions, team: Team) -> Action[State]:
    """A fresh die in the hand is worth more than an old one on the board."""
    die = next((action for action in legal if isinstance(action, Reclaim)), legal[0])
    if _FINISH in legal and "reclaim" in terms_of(state).force.moments:
        return die if Judge(state, team).toll("reclaim") < weights.STRANDED else _FINISH
    return die


def _turn(state: State, team: Team, vetoed: int) -> Generator[Action[State], State, _Stop]:
    """Make a plan, and follow it until the turn ends or something unforeseen happens."""
    terms, player = terms_of(state), state.player
    is_idle = not (player.dice or state.einstein or state.ripples or terms.force.abilities)
    here = terms.board.numbers[player.space]
    if is_idle and all(terms.homes[item] != here for item in player.items):
        return _Stop((yield _END_TURN))
    judge, offers = Judge(state, team, vetoed), _offers(state) if terms.has_offers else []
    plan = judge.plan(is_urgent=not offers)
    if offers and not judge.has_rolled_enough() and (offer := judge.best_offer(offers, plan)):
        return _Stop((yield offer))
    stop = yield from _follow(state, plan)
    if stop.vetoed and terms.has_obligations and why_not(stop.state, _END_TURN):
        stop = _Stop(stop.state, is_finished=True)
    if not stop.is_finished:
        is_new = stop.vetoed & ~vetoed or stop.state is not state
        if is_new:
            return _Stop(stop.state, vetoed=stop.vetoed | (vetoed if stop.state is state else 0))
    if stop.state is not state and terms.has_offers and _offers(stop.state):
        return _Stop(stop.state)  # An offer may look different now.
    state = stop.state
    if not terms.force.restricted or not why_not(state, _END_TURN):
        return _Stop((yield _END_TURN))
    return _Stop((yield Judge(state, team).choose(spaced(legal_actions(state), _MOST_OBLIGATIONS))))


def _offers(state: State) -> Actions:
    """What no plan covers: a rule's own actions, and completing one Event of a stack."""
    legal = legal_actions(state)
    return [a for a in legal if isinstance(a, UseRule) or (isinstance(a, Clear) and a.event)]


def _follow(state: State, plan: Plan) -> Generator[Action[State], State, _Stop]:
    terms = plan.planner.table.terms
    unforeseen = _LUCK | terms.heard
    for step in steps_of(plan):
        action = particular(state, step.action, plan)
        if why_not(state, action) or (terms.may_surprise and _backfires(state, action, step, plan)):
            return _Stop(state, vetoed=step.uses & ~uses.DRAW)
        state = yield action
        for own, borrowed in step.payments:
            if not isinstance(state.pending, Payment):
                break
            pay = payment(state, own, borrowed)
            if not pay or why_not(state, pay):
                return _Stop(state)
            state = yield pay
        is_heard = terms.heard & (uses.PAYING | uses.field(uses.LOAN) | uses.field(uses.MEET))
        if state.pending or state.outcome or step.uses & unforeseen or is_heard:
            return _Stop(state)
    return _Stop(state, is_finished=True)


def _backfires(state: State, action: Action[State], step: Step, plan: Plan) -> bool:
    """Whether a step loses the game, or advances the marker further than the plan allowed for."""
    try:
        after = apply(state, action)
        for own, borrowed in step.payments:
            pay = payment(after, own, borrowed) if isinstance(after.pending, Payment) else None
            if pay and not why_not(after, pay):
                after = apply(after, pay)
    except RunawayError:
        return True
    if after.outcome:
        return not after.outcome.won
    tolls = plan.planner.tolls
    spaces = [player.space for player in after.players]
    has_met = after.player.space != state.player.space and spaces.count(after.player.space) > 1
    is_priced = has_met or step.uses >= uses.CLEAR or tolls.watched & uses.PAYING
    cost, advance = tolls.of[step.uses & tolls.watched]
    return not is_priced and after.outatime - state.outatime > advance + max(0.0, cost)
