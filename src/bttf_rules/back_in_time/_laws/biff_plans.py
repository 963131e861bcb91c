"""The laws' own reading of what a Biff symbol is to do, and of whom Biff chases."""

from ..._laws.in_force import decided, functions, holds, in_force
from .. import decisions
from .._state import State
from .._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE
from ..decisions import BiffAct
from .board import ring_distance, where


def has_company(state: State) -> bool:
    return state.biff in (state.george, state.lorraine)


def printed_act(state: State) -> BiffAct:
    if state.biff_down:
        return BiffAct.REMOVE_TOKEN if state.knockdown_tokens else BiffAct.STAND_UP
    return BiffAct.LOWER_LOVE if has_company(state) else BiffAct.CHASE


def act_of(state: State) -> BiffAct:
    return decided(decisions.biff_symbol, state, printed_act(state))


def place_of(state: State, target: str) -> str:
    seated = [player.location for player in state.players if player.character == target]
    return seated[0] if seated else where(state, target, None)


def gap(state: State, start: str, place: str) -> int:
    """How far Biff would be from a place, if he were at `start`."""
    if place != TOWN_SQUARE:
        return ring_distance(state, start, place)
    return min(gap(state, start, link) for link in state.rules.board.square_links) + 1


def gap_to(state: State, target: str) -> int:
    return gap(state, state.biff, place_of(state, target))


def printed_target(state: State) -> str:
    return GEORGE if gap_to(state, GEORGE) < gap_to(state, LORRAINE) else LORRAINE


def _named(state: State, name: str, so_far: str) -> str:
    cast = [player.character for player in state.players]
    clockwise = cast[state.active :] + cast[: state.active]
    if name in state.rules.characters and name not in cast:
        return so_far
    named = {
        "nearest-parent": printed_target(state),
        "farthest-parent": GEORGE if gap_to(state, GEORGE) > gap_to(state, LORRAINE) else LORRAINE,
        "nearest-player": min(clockwise, key=lambda who: gap_to(state, who)),
        "active-player": clockwise[0],
    }
    return named.get(name, name)


def target_of(state: State) -> str:
    """The spec says what a file's names mean, so only Python's answer is taken on trust."""
    target = printed_target(state)
    if any(decisions.biff_target.name in functions(one, "decisions") for one in in_force(state)):
        return decided(decisions.biff_target, state, target)
    for ability in in_force(state):
        if (name := getattr(ability.decide, "biff_target", None)) and holds(state, ability.when):
            target = _named(state, name, target)
    return target
