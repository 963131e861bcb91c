"""From a plan to its actions."""

from functools import lru_cache

from ..._engine.actions import Action
from .. import AddDice, Attempt, Move, Roll, State
from . import weights
from .plans import Plan
from .pools import Piece, Pool
from .situation import Situation
from .stakes import LOVE, OPPORTUNITY, Stakes

_DETOUR = ("escort", "walk", "moved")
_ROLL = Roll()
_move, _attempt, _add_dice = (lru_cache(maxsize=1 << 12)(kind) for kind in (Move, Attempt, AddDice))


def actions_of(
    state: State, stakes: Stakes, situation: Situation, plan: Plan
) -> list[Action[State]]:
    town, bonus, in_hand = stakes.town, stakes.settings.move_bonus, situation.steps
    ready = [held.id for held in state.player.tiles if held.ready]
    reaches = [max(1, tile.move + bonus) for tile in plan.moves]
    george, lorraine = _escorted(stakes, situation, plan, in_hand + sum(reaches))
    legs = (situation.george, george), (situation.lorraine, lorraine)
    found: list[Action[State]] = []
    moves = [*zip(plan.moves, reaches, strict=True)]
    for walk in town.walks(stakes.paths, situation.me, plan.place, *legs):
        if not in_hand:
            tile, in_hand = moves.pop(0)
            found.append(_move(_taken(stakes, ready, tile)))
        found.append(walk)
        in_hand -= 1
    if plan.aim:
        found += gathering(state, stakes, plan, stakes.empty_pool(plan.aim), ready)
    return found


def gathering(
    state: State, stakes: Stakes, plan: Plan, pool: Pool, ready: list[str]
) -> list[Action[State]]:
    """The actions that add a plan's dice to a pool, and roll it."""
    assert plan.aim is not None
    place, found = stakes.town.names[plan.place], list[Action[State]]()
    helpers = [one for one in state.players if one.location == place and one is not state.player]
    lendable = [held.id for one in helpers for held in one.tiles if held.ready]
    for tile, is_lent in plan.dice:
        name, dice = _taken(stakes, lendable if is_lent else ready, tile), pool.taking[tile]
        found.append(
            _add_dice(name, dice) if pool.dice else _attempt(plan.aim[0], name, dice, plan.aim[1])
        )
        pool = pool.grown[tile]
    return [*found, _ROLL]


def _taken(stakes: Stakes, names: list[str], tile: Piece) -> str:
    """The id of one of these tiles that is such a piece. It leaves the list."""
    pieces = stakes.town.pieces
    return names.pop([pieces[name] for name in names].index(tile))


def _escorted(stakes: Stakes, situation: Situation, plan: Plan, paid: int) -> tuple[int, int]:
    """Where to leave the parents, if the steps that are paid for can take one along for free."""
    me, george, lorraine, biff = situation[:4]
    best = plan.george, plan.lorraine
    if best != (george, lorraine) or _is_hampered(stakes) or situation.waived or not paid:
        return best
    town, steps = stakes.town, stakes.paths
    needed = _needed(stakes, plan)
    most = stakes.parents(george, lorraine, biff) + weights.FREE_ESCORT
    for who, at in (("george", george), ("lorraine", lorraine)):
        left = paid - steps[me][at]
        if who in needed or left < steps[at][plan.place]:
            continue
        for to in range(town.size):
            if town.ring[at][to] + steps[to][plan.place] <= left:
                ends = (to, lorraine) if who == "george" else (george, to)
                if (worth := stakes.parents(*ends, biff)) > most:
                    best, most = ends, worth
    return best


def _is_hampered(stakes: Stakes) -> bool:
    """Whether a longer walk with a parent might be refused, or cost something."""
    return any(tag in stakes.allowances or stakes.tolls.get(tag, 0) > 0 for tag in _DETOUR)


def _needed(stakes: Stakes, plan: Plan) -> tuple[str, ...]:
    """Who must stay where they are for a plan's attempt."""
    challenge, target = plan.aim or (None, None)
    if challenge is OPPORTUNITY and target:
        return stakes.town.rules.opportunities[target].requires
    return ("george", "lorraine") if challenge is LOVE else ()
