"""Playing a round: reclaiming, choosing, taking offers, and keeping to each turn's plan."""

from collections.abc import Generator
from typing import NamedTuple

from ..._engine.actions import Action
from ..._engine.calls import apply, legal_actions, why_not
from ..._planning import Play, goes_round, spaced
from ..._text.errors import RunawayError
from .. import Clear, EndTurn, FinishReclaiming, Payment, Reclaim, Reclaiming, State, UseRule
from . import uses, weights
from .judge import Judge
from .planner import Search
from .shortlists import Actions
from .steps import Step, particular, payment, steps_of
from .teamwork import Effort, Plan, Team
from .terms import Terms, terms_of

QUICK = Effort(Search(3, 3, True), Search(1, 0, True), rivals=5, replies=3, finalists=2)
DEEP = Effort(Search(10, 4, False), Search(4, 2, False), rivals=16, replies=10, finalists=6)

_END_TURN, _FINISH = EndTurn(), FinishReclaiming()
_LUCK = uses.DRAW | uses.RETURN | uses.REROLL
_LONGEST_TURN = 150
"""So many actions are taken for a circle."""
_MOST_OBLIGATIONS = 12


class _Stop(NamedTuple):
    """Where a plan was left off."""

    state: State
    is_finished: bool = False
    vetoed: int = 0
    """The use of a step that the rules refused, or that would have backfired."""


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
    declined: dict[int, Actions] = {}
    while state.round == number and not state.outcome:
        if state.pending is None:
            stop = yield from _turn(state, team, vetoed, declined)
            state, vetoed = stop.state, stop.vetoed | (vetoed if stop.state is state else 0)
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


def _turn(
    state: State, team: Team, vetoed: int, declined: dict[int, Actions]
) -> Generator[Action[State], State, _Stop]:
    """Make a plan, and follow it until the turn ends or something unforeseen happens.

    `declined` holds the offers that each seat has passed over.
    """
    judge = Judge(state, team, vetoed)
    terms = judge.table.terms
    offers = _offers(state, terms, declined) if terms.has_offers else []
    plan = judge.plan(is_urgent=not offers)
    if offers and not judge.has_rolled_enough():
        if offer := judge.best_offer(offers, plan):
            declined.clear()
            return _Stop((yield offer))
        declined[state.active] = offers
    stop = yield from _follow(state, plan)
    has_moved, state = stop.state is not state, stop.state
    is_obliged = stop.vetoed and terms.has_obligations and why_not(state, _END_TURN)
    if not (stop.is_finished or is_obliged) and (has_moved or stop.vetoed & ~vetoed):
        return stop
    if has_moved and terms.has_offers and _offers(state, terms, declined):
        return _Stop(state)
    if not terms.force.restricted or not why_not(state, _END_TURN):
        return _Stop((yield _END_TURN))
    return _Stop((yield Judge(state, team).choose(spaced(legal_actions(state), _MOST_OBLIGATIONS))))


def _offers(state: State, terms: Terms, declined: dict[int, Actions]) -> Actions:
    """What no plan covers: a rule's own actions, and completing one Event of a stack."""
    legal = legal_actions(state)
    offers = [a for a in legal if isinstance(a, UseRule) or (isinstance(a, Clear) and a.event)]
    has_changed = terms.is_local or len(state.player.dice) > 1
    return offers if has_changed or offers != declined.get(state.active) else []


def _follow(state: State, plan: Plan) -> Generator[Action[State], State, _Stop]:
    table, steps = plan.planner.table, [*steps_of(plan)]
    terms = table.terms
    is_sure = terms.is_printed and table.settings.mixed_pairs  # Of its payments.
    is_always_heard = terms.heard & (uses.PAYING | uses.LOAN | uses.MEET)
    for step in steps:
        action = particular(state, step.action, plan)
        if why_not(state, action) or (terms.may_surprise and _backfires(state, action, step, plan)):
            return _Stop(state, vetoed=step.uses & ~uses.DRAW)
        state = yield action
        for own, borrowed in step.payments:
            if not isinstance(state.pending, Payment):
                break
            pay = payment(state, own, borrowed)
            if not pay or (not is_sure and why_not(state, pay)):
                return _Stop(state)
            state = yield pay
        if state.pending or state.outcome or step.uses & terms.heard or is_always_heard:
            return _Stop(state)
        if step.uses & _LUCK:  # With no dice left, what was drawn can wait for the next turn.
            player = state.player
            is_home = any(terms.homes[item] == plan.node.space for item in player.items)
            if player.dice or is_home or step is not steps[-1]:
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
    # The plan weighed these as a whole, so the advance of the step alone says nothing.
    is_priced = has_met or step.uses & (uses.CLEAR | uses.RETURN) or tolls.watched & uses.PAYING
    cost, advance = tolls.of[step.uses & tolls.watched]
    return not is_priced and after.outatime - state.outatime > advance + max(0.0, cost)
