"""From a state to an action: paying, playing a turn, rippling and reclaiming."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from ... import dice_through_time as dtt
from ..._engine.actions import Action
from ..._engine.calls import legal_actions
from ..._planning import goes_round
from .. import Face, Pay, Payment, Reclaim, Ripple, Space, State
from .._actions import OWN, TOKEN, Costly
from .._rules.payment import wild_in
from .._rules.prices import ripple_reach
from .context import Context, Node, after_borrowing, context_of, lent
from .lookahead import best_choice, best_offer, has_rolled_enough, is_harmless
from .planner import Planner, TurnPlan, plans_for
from .purses import Fare, less, letters

Legal = Sequence[Action[State]]
_END_TURN, _FINISH = dtt.EndTurn(), dtt.FinishReclaiming()


class Style(NamedTuple):
    """All that the two bots differ in."""

    beams: tuple[int, ...]
    pick: Callable[[Context, list[TurnPlan]], TurnPlan]


def greedy(context: Context, plans: list[TurnPlan]) -> TurnPlan:
    return max(plans, key=attrgetter("worth"))


def act(state: State, style: Style) -> Action[State]:
    action = _best(state, style)
    is_risky = _may_be_free(state) and action != _END_TURN and _END_TURN in legal_actions(state)
    if is_risky and goes_round(
        state, action, lambda now: _best(now, style), _means, lambda s: (s.round, s.active)
    ):
        return _END_TURN
    return action


def _may_be_free(state: State) -> bool:
    """Whether the rules might let a player act, and be no poorer for it."""
    rules = state.rules
    return bool(rules._decided) or rules._is_reviewed or rules._can("add-die") or rules._can("free")


def _means(state: State) -> tuple[int, ...]:
    ripples = sum(not die.fresh for die in state.ripples)
    return (len(state.player.dice) + len(state.einstein) + ripples,)


def _best(state: State, style: Style) -> Action[State]:
    legal = legal_actions(state)
    if len(legal) == 1:
        return legal[0]
    if isinstance(state.pending, Payment):
        return _pay(state, state.pending, legal, style)
    if isinstance(state.pending, dtt.Reclaiming):
        return _reclaim(state, legal)
    if state.pending is not None:
        return best_choice(state)
    return _play(state, legal, style)


def _play(state: State, legal: Legal, style: Style) -> Action[State]:
    if isinstance(legal[0], dtt.ReturnItem):
        return legal[0]
    if state._in_force.offers and (offer := best_offer(state, legal)):
        return offer
    obligations = state._in_force.obligations
    # Rippling comes last in a turn, so there is nothing to plan once it has begun by choice.
    if obligations or not any(die.fresh for die in state.ripples):
        context = context_of(state)
        if _may_be_free(state) and has_rolled_enough(state):
            context = context._replace(banned=context.banned | {"reroll"})
        plans = plans_for(context, style.beams)
        while (step := style.pick(context, plans).first) is not None:
            if step in legal:
                return step
            # A plan knows the usual bans and limits, but only the rules know them all.
            plans = [plan for plan in plans if plan.first != step]
    if obligations and _END_TURN not in legal:
        return best_choice(state)
    for action in legal:
        # Dice that no plan needs can still make a stack of Events cheaper.
        if isinstance(action, dtt.Clear) and action.event:
            return action
        # A spare die costs nothing to leave, since it can be taken back before the next roll.
        if isinstance(action, Ripple) and _may_ripple(state, action):
            return action
    if _END_TURN in legal:
        return _END_TURN
    return next((action for action in legal if not isinstance(action, dtt.UseRule)), legal[0])


def _may_ripple(state: State, ripple: Ripple) -> bool:
    in_force = state._in_force
    if "reclaim" in in_force.restricted:
        return False
    return in_force.triggers.keys().isdisjoint(("ripple", "rippled")) or is_harmless(state, ripple)


def _reclaim(state: State, legal: Legal) -> Action[State]:
    for action in legal:
        if isinstance(action, Reclaim) and not _is_better_left(state, action):
            return action
    return _FINISH if _FINISH in legal else legal[0]


def _is_better_left(state: State, die: Reclaim) -> bool:
    """Whether its owner is sure to want this very face, before leaving its reach."""
    player, rules = state.player, state.rules
    here = player.space
    if die.space not in ripple_reach(state):
        return False
    if "rippled-die" in state._in_force.restricted:
        return False
    wanted = [icon for card in state.events_at(here) for icon in rules.events[card].icons]
    homes = [rules.home(item) for item in player.items]
    if wanted:
        wanted.append(Face.WRENCH)
    if here in state.biffs and (wanted or here in homes):
        wanted.append(Face.FIST)
    if any(home.year != here.year for home in homes) or not homes:
        wanted.append(Face.FLUX)
    if any(abs(home.column - here.column) > 1 for home in homes):
        wanted.append(Face.ARROW)
    alike = [d for d in state.ripples if (d.owner, d.face) == (state.active, die.face)]
    return len(alike) <= wanted.count(die.face)


def _pay(state: State, payment: Payment, legal: Legal, style: Style) -> Action[State]:
    """Pay so as to leave the best rest of the turn."""
    pays = _cheapest_sources(legal)
    if len(pays) == 1:
        return pays[0]
    action = payment.action
    if isinstance(action, dtt.Reroll):
        return min(pays, key=lambda pay: (_expense(pay), len(pay.resources)))
    if isinstance(action, dtt.ReturnItem | dtt.UseRule) or getattr(action, "event", None):
        return best_choice(state)
    exact = pays[0].resources
    if len(exact) == 1 and exact[0].face == payment.icons[0] and exact[0].origin != TOKEN:
        return pays[0]
    context = context_of(state)
    planner, start = Planner(context), context.start
    loan = lent(context.board, start.ripples, start.space)
    rest = Fare(letters(payment.icons[1:]), letters(wild_in(payment)))
    for pay in pays:
        faces = letters(tuple([resource.face for resource in pay.resources]))
        own = less(faces, loan)
        ripples = after_borrowing(context.board, start.ripples, start.space, less(faces, own))
        after = start._replace(purse=less(start.purse, own), ripples=ripples)
        for paid in planner.paying(after, rest):
            planner.start(_performed(planner, paid, action), pay)
    plans = planner.finish(style.beams)
    return (style.pick(context, plans).first if plans else None) or pays[0]


def _expense(pay: Pay) -> int:
    """A rippled die cannot be carried along, and a token keeps until another round."""
    return sum([{OWN: 1, TOKEN: 3}.get(resource.origin, 0) for resource in pay.resources])


def _cheapest_sources(legal: Legal) -> list[Pay]:
    """One `Pay` for each choice of faces."""
    pays = [action for action in legal if isinstance(action, Pay)]
    found: dict[tuple[Face, int], Pay] = {}
    for pay in sorted(pays, key=lambda pay: (_expense(pay), -(pay.resources[0].year or 0))):
        found.setdefault((pay.resources[0].face, len(pay.resources)), pay)
    return list(found.values())


def _performed(planner: Planner, at: Node, action: Costly) -> Node:
    board = planner.board
    year, column = board.spaces[at.space]
    if isinstance(action, dtt.Walk | dtt.Drive):
        return planner.moved(at, board.numbers[Space(year, action.column)])
    if isinstance(action, dtt.TimeTravel):
        return planner.moved(at, board.numbers[Space(action.year, column)])
    if isinstance(action, dtt.MoveBiff):
        return planner.biff_moved(at, action.column)
    if isinstance(action, dtt.RemoveParadoxes):
        return planner.paradoxes_removed(at, board.mask(action.spaces))
    return planner.cleared(at)
