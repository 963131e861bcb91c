"""From a state to an action: choosing, starting an errand, gathering dice and rolling on."""

from ... import back_in_time as bit
from ..._engine.actions import Action
from ..._engine.calls import legal_actions
from ..._engine.pending import Choice
from ..._planning import goes_round
from .. import Modify, State, UseItem, UsePower, UseRule
from . import weights
from .board import town_of
from .errands import Errand
from .lookahead import BREADTH, Appraisal, appraised, spaced, tried
from .plans import plans, rolls
from .rerolls import best_throw
from .situation import Situation, situation_of
from .stakes import goal_of
from .turn_search import deepened, searched

Legal = tuple[Action[State], ...]

_MOST_ROLLS = 100
"""After so many dice in one turn, only a house rule can be keeping it going."""
_ERRANDS, _POOLS = 6, 2
"""How many errands the search bot plays out, and with how many pools of dice each."""
_HASTY_BREADTH = 2
"""How many uses of an Item the default bot tries before deciding whether to use it."""
_EXTRAS = (UsePower, UseItem, UseRule, Modify)
_CLOSERS = (bit.EndTurn, bit.Resolve, bit.Roll)


def act(state: State, deep: bool) -> Action[State]:
    """The next action. A `deep` bot plays out the rest of the turn."""
    action, rules = _best(state, deep), state.rules
    if (rules._decided or rules._is_reviewed or rules._can("steps")) and state.pending is None:
        closer = next((one for one in legal_actions(state) if type(one) in _CLOSERS), action)
        if closer != action and goes_round(
            state, action, lambda now: _best(now, deep), _means, lambda s: s.turn
        ):
            return closer
    return action


def _means(state: State) -> tuple[int, ...]:
    ready = sum(held.ready for player in state.players for held in player.tiles + player.items)
    return ready, state.steps_left


def _best(state: State, deep: bool) -> Action[State]:
    legal = legal_actions(state)
    if len(legal) == 1:
        return legal[0]
    if isinstance(state.pending, Choice):
        return max(legal, key=lambda option: tried(state, option, deep).worth)
    if isinstance(state.pending, bit.Discarding):
        quality = town_of(state.rules).kit.quality
        return min(legal, key=lambda a: quality[a.tile] if isinstance(a, bit.Discard) else 0)
    action = None
    if sum(state._rolls) < _MOST_ROLLS:
        step = _play if not state.attempt else _roll_on if state.attempt.rolled else _gather
        action = step(state, situation_of(state), legal, deep)
    if not action and state._in_force.obligations and not any(type(a) in _CLOSERS for a in legal):
        return max(spaced(legal, BREADTH), key=lambda duty: tried(state, duty, False).worth)
    # With no plan, move the turn on. An offer comes last, since it might be legal for ever.
    return action or min(legal, key=lambda a: (type(a) not in _CLOSERS, type(a) is UseRule))


def _listed(wanted: Action[State], legal: Legal) -> Action[State] | None:
    kind = type(wanted)
    return next((action for action in legal if type(action) is kind and action == wanted), None)


def _play(state: State, situation: Situation, legal: Legal, deep: bool) -> Action[State] | None:
    ranked = searched(situation, _ERRANDS, _POOLS) if deep else plans(situation)
    action, is_walking = None, False
    for plan in ranked:
        if action := _listed(plan.action(situation), legal):
            is_walking = bool(plan.walk and situation.steps)
            break
    # In mid-walk, a power would forfeit the steps left. It was weighed before the move began.
    if is_walking:
        return action
    if action and situation.steps and not deep:
        # The Items were weighed before this move began, so the default bot skips them for speed.
        legal = tuple([other for other in legal if type(other) is not UseItem])
    return _extra(state, situation, legal, deep) or action


def _gather(state: State, situation: Situation, legal: Legal, deep: bool) -> Action[State] | None:
    attempt = state.attempt
    assert attempt is not None
    goal = goal_of(situation.outlook, attempt.challenge, attempt.target)
    errand = Errand(goal, situation.me, situation.george, situation.lorraine)
    gathered = tuple(sorted(die.kind for die in attempt.dice))
    ranked = rolls(situation, errand, gathered)
    if deep:
        ranked = deepened(situation, ranked)
    return next((action for plan in ranked if (action := _listed(plan.addition(), legal))), None)


def _roll_on(state: State, situation: Situation, legal: Legal, deep: bool) -> Action[State] | None:
    thrown = best_throw(state, situation)[1]
    reroll = _listed(bit.Reroll(thrown), legal) if thrown else None
    if reroll:
        legal = tuple([action for action in legal if not _can_wait(state, action)])
    return _extra(state, situation, legal, deep) or reroll


def _can_wait(state: State, action: Action[State]) -> bool:
    """Whether an action is best kept until the rerolls are over and every Biff has been seen."""
    if isinstance(action, Modify):
        is_reroll_all = state.rules._modifiers[action.source] is bit.Modifier.REROLL_ALL
        return is_reroll_all and not state.settings.second_reroll_all
    return isinstance(action, UsePower | UseItem)


def _extra(state: State, situation: Situation, legal: Legal, deep: bool) -> Action[State] | None:
    """The power, Item, modifier or offer that helps most, if any helps."""
    extras = [action for action in legal if type(action) in _EXTRAS]
    if not extras:
        return None
    now = appraised(state, situation, deep)
    best, least = None, now.worth + weights.LEAST_GAIN
    for action in extras:
        is_hasty = not deep and type(action) is UseItem
        then = tried(state, action, deep, _HASTY_BREADTH if is_hasty else BREADTH)
        if then.worth > least and not _may_repeat(action, now, then):
            best, least = action, then.worth
    return best


def _may_repeat(action: Action[State], now: Appraisal, then: Appraisal) -> bool:
    """Whether taking an unlimited offer could be part of an endless round.

    Each use must raise the state's worth, so a round needs tiles given back and walked away
    again. Such an offer is therefore taken only on the way to a roll, and rolls are counted.
    """
    if not isinstance(action, UseRule) or now.state.rules._abilities[action.rule].limit:
        return False
    if now.state.attempt or (then.plan and not then.plan.walk):
        return False
    before, after = (sum(held.ready for held in v.state.player.tiles) for v in (now, then))
    return after > before or bool(now.plan and not now.plan.walk and then.plan)
