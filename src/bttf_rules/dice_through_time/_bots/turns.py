"""From a state to an action: paying, playing a turn, rippling and reclaiming."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from ... import dice_through_time as dtt
from ..._engine.actions import Action
from ..._engine.calls import legal_actions
from .. import Face, Pay, Payment, Reclaim, Ripple, Space, State
from .._actions import OWN, TOKEN, Costly
from .context import Context, Node, after_borrowing, context_of, lent
from .lookahead import best_choice, best_offer, is_harmless
from .planner import Planner, TurnPlan, plans_for
from .purses import less, letters

Legal = Sequence[Action[State]]
_END_TURN, _FINISH = dtt.EndTurn(), dtt.FinishReclaiming()


class Style(NamedTuple):
    """All that the two bots differ in."""

    beams: tuple[int, ...]
    pick: Callable[[Context, list[TurnPlan]], TurnPlan]


def greedy(context: Context, plans: list[TurnPlan]) -> TurnPlan:
    return max(plans, key=attrgetter("worth"))


def act(state: State, style: Style) -> Action[State]:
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
    # Rippling comes last in a turn, so there is nothing to plan once it has begun.
    if not any(die.fresh for die in state.ripples):
        context = context_of(state)
        plans = plans_for(context, style.beams)
        while (step := style.pick(context, plans).first) is not None:
            if step in legal:
                return step
            # A plan knows the usual bans and limits, but only the rules know them all.
            plans = [plan for plan in plans if plan.first != step]
    for action in legal:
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
    return "rippled" not in in_force.triggers or is_harmless(state, ripple)


def _reclaim(state: State, legal: Legal) -> Action[State]:
    for action in legal:
        if isinstance(action, Reclaim) and not _is_better_left(state, action):
            return action
    return _FINISH if _FINISH in legal else legal[0]


def _is_better_left(state: State, die: Reclaim) -> bool:
    """Whether its owner is sure to want this very face, before leaving its reach."""
    player, rules = state.player, state.rules
    here = player.space
    if die.space.column != here.column or die.space.year > here.year:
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
    if isinstance(payment.action, dtt.Reroll):
        return min(pays, key=lambda pay: (_expense(pay), len(pay.resources)))
    exact = pays[0].resources
    if len(exact) == 1 and exact[0].face == payment.icons[0] and exact[0].origin != TOKEN:
        return pays[0]
    context = context_of(state)
    planner, start = Planner(context), context.start
    loan = lent(context.board, start.ripples, start.space)
    rest, clearing = letters(payment.icons[1:]), isinstance(payment.action, dtt.Clear)
    for pay in pays:
        faces = letters(tuple([resource.face for resource in pay.resources]))
        own = less(faces, loan)
        ripples = after_borrowing(context.board, start.ripples, start.space, less(faces, own))
        after = start._replace(purse=less(start.purse, own), ripples=ripples)
        for paid in planner.paying(after, rest, clearing=clearing):
            planner.start(_performed(planner, paid, payment.action), pay)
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
