"""From a plan to the engine's actions, with the dice and tokens that pay for each."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..._engine.actions import Action
from ..._engine.calls import legal_actions
from .. import Face, Pay, RemoveParadoxes, Reroll, Resource, ReturnItem, Ripple, State
from . import uses
from .board import MEMBERS, Leg
from .endings import REROLL
from .planner import DOC, RETURN, Node
from .purses import FACES, Fare, Part, allot
from .table import worst_paradoxes
from .teamwork import Plan

_RIPPLES = [Ripple(face) for face in FACES]
_OWN, _TOKEN = "own", "einstein"


class Step(NamedTuple):
    action: Action[State]
    uses: int
    payments: list[tuple[tuple[int, ...], tuple[int, ...]]]
    """For each icon, the faces from the purse and those of rippled dice."""


def _allotted(plan: Plan) -> tuple[list[Fare], list[tuple[int, ...]], list[int]]:
    """The fare of each leg, the faces that pay each of their icons, and the faces left over."""
    wallet, work = plan.planner.wallet, _legs_to(plan.node)
    fares, parts, ripples = [], list[Part](), wallet.ripples
    for index, (_, space, fare, _) in enumerate(work + plan.ending.legs):
        if wallet.unusual >> space & 1 and index <= len(work):
            fare, ripples = wallet.tailor(fare, space, ripples)
        fares.append(fare)
        parts += fare.parts
    return fares, *allot(wallet.purse + wallet.handfuls[plan.ending.handful].coins, parts)


def left_over(plan: Plan) -> list[Face]:
    """The dice that a plan does not spend."""
    return [FACES[face] for face in _allotted(plan)[2]]


def steps_of(plan: Plan) -> Iterator[Step]:
    ending = plan.ending
    legs = _legs_to(plan.node) + ending.legs
    if not legs and ending.ripple_at is None:
        return
    fares, paid, left = _allotted(plan)
    parts = [part for fare in fares for part in fare.parts]
    # A pair from the purse needs no rippled half.
    payments = [(own, () if own[1:] else p.borrowed) for own, p in zip(paid, parts, strict=True)]
    lending = [Step(_RIPPLES[face], uses.RIPPLE, []) for face in reversed(left)]
    for (action, space, _, used), fare in zip(legs, fares, strict=True):
        if space == ending.ripple_at and used & uses.MOVES:
            yield from lending
            lending = []
        if action is REROLL:
            action = Reroll([FACES[face] for face in left])
        yield Step(action, used, payments[: len(fare.parts)])
        del payments[: len(fare.parts)]
    if ending.ripple_at is not None:
        yield from lending


def _legs_to(node: Node) -> tuple[Leg, ...]:
    return _legs_to(node.parent) + node.legs if node.parent else ()


def particular(state: State, action: Action[State], plan: Plan) -> Action[State]:
    """A step's action, with the Item or the Paradox tokens filled in."""
    table = plan.planner.table
    board = table.board
    if action is RETURN:
        here, homes = board.numbers[state.player.space], table.terms.homes
        return next((ReturnItem(one) for one in state.player.items if homes[one] == here), action)
    if action is DOC:
        count = state.settings.paradoxes_removed
        worst = worst_paradoxes(board, plan.covered, board.mask(state.paradoxes), count)
        return RemoveParadoxes([board.spaces[space] for space in MEMBERS[worst]])
    return action


def payment(state: State, own: tuple[int, ...], borrowed: tuple[int, ...]) -> Pay | None:
    """Dice go before tokens, and the latest rippled die before those that reach further."""
    face = FACES[(own or borrowed)[0]]
    dice = min(len(own), state.player.dice.count(face))
    if not borrowed:
        return _pay(own[0], dice, len(own) - dice)
    best, latest = None, 0
    for pay in legal_actions(state):
        if isinstance(pay, Pay) and pay.resources[0].face is face:
            years = [one.year for one in pay.resources if one.year]
            origins = [one.origin for one in pay.resources]
            shape = (len(origins), len(years), origins.count(_OWN))
            if shape == (len(own + borrowed), len(borrowed), dice) and sum(years) > latest:
                best, latest = pay, sum(years)
    return best


@lru_cache
def _pay(face: int, dice: int, tokens: int) -> Pay:
    return Pay([Resource(FACES[face], origin) for origin in [_OWN] * dice + [_TOKEN] * tokens])
