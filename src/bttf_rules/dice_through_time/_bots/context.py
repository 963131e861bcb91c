"""A state cut down to what planning a turn needs."""

from typing import NamedTuple

from ..._engine.actions import verb_of
from ..._engine.limits import allowance
from ..._engine.speed import cached
from ..._engine.turn_order import NEXT_PLAYER
from .. import Clear, State
from .._actions import Payable
from .._elsewhere import conceivable, standing_at
from .._rules.prices import cost, wild
from .._vocabulary import item_deck
from .board import Board, board_of
from .purses import (
    ARROW,
    DOC,
    FIST,
    FLUX,
    LIGHTNING,
    WRENCH,
    Fare,
    Fares,
    Means,
    joined,
    letters,
    means_of,
)

_PLENTY = 99
_MOST_TOKENS = 3
"""More than these would slow a plan down and hardly change it."""
_BY_USE = (FLUX, WRENCH, ARROW, FIST, DOC, LIGHTNING)
_PRINTED_FARES = Fares()

Ripples = tuple[tuple[int, str], ...]


class Shared(NamedTuple):
    """What the players' work changes for the whole team."""

    covered: int
    paradoxes: int
    biffs: int
    stock: tuple[int, ...]
    """The Items still to be drawn in each year."""
    to_return: int


class Seat(NamedTuple):
    space: int
    dice: str
    homes: tuple[int, ...]
    """Where the player's Items belong."""


class Node(NamedTuple):
    """A moment in a planned turn."""

    space: int
    purse: str
    """Own dice and Einstein tokens together. Of one face, the dice are spent first."""
    ripples: Ripples
    homes: tuple[int, ...]
    marker: int
    trips: int
    """How many more times the rules allow travel in time."""
    shared: Shared


class Context(NamedTuple):
    """What stays the same during a planned turn, and where that turn starts."""

    state: State
    board: Board
    stacks: dict[int, str]
    """What it costs to clear each covered space."""
    wilds: dict[int, str]
    """The faces that are wild there."""
    means: Means
    banned: frozenset[str]
    tokens: str
    waiting: tuple[Seat, ...]
    """Those who are still to play this round, next first."""
    done: tuple[Seat, ...]
    start: Node


@cached
def _handiest(tokens: str) -> str:
    """The tokens to plan with: different faces before doubles, and the most useful first."""
    ranked = sorted(
        (tokens[:n].count(face), _BY_USE.index(face), face) for n, face in enumerate(tokens)
    )
    return "".join(sorted([face for _, _, face in ranked[:_MOST_TOKENS]]))


def _fare(state: State, action: Payable) -> Fare:
    return Fare(letters(cost(state, action)), letters(wild(state, action)))


def _decided_fares(state: State) -> Fares:
    """One action of each kind, as it would cost from here, stands for them all."""
    actions = {verb_of(type(action)).replace("-", "_"): action for action in conceivable(state)}
    return Fares(**{key: _fare(state, actions[key]) for key in Fares._fields if key in actions})


def _order_of_play(state: State) -> list[int]:
    """Where a rule decides it, those who have not played are taken to follow clockwise."""
    first = state.first_player
    seats = [*range(first, len(state.players)), *range(first)]
    if NEXT_PLAYER in state.rules._decided:
        seats.sort(key=lambda seat: (seat not in state.played, seat != state.active))
    return seats


def context_of(state: State) -> Context:
    board = board_of(state)
    numbers = board.numbers
    stacks: dict[int, str] = {}
    for card in state.event_cards:
        space, icons = numbers[card.space], board.icons[card.id]
        stacks[space] = joined(stacks[space], icons) if space in stacks else icons
    wilds, fares, deciders = dict.fromkeys(stacks, WRENCH), _PRINTED_FARES, state._in_force.deciders
    if cost.name in deciders or wild.name in deciders:
        fares = _decided_fares(state)
        for space in stacks:
            stacks[space], wilds[space] = _fare(standing_at(state, board.spaces[space]), Clear())
    order = _order_of_play(state)
    seats = [
        Seat(numbers[p.space], letters(p.dice), tuple([board.homes[item] for item in p.items]))
        for p in map(state.players.__getitem__, order)
    ]
    turn = order.index(state.active)
    left = {tag: allowance(state, tag) for tag in state._in_force.restricted}
    banned = frozenset([tag for tag, times in left.items() if times == 0])
    trips = left.get("time-travel")
    tokens = "" if "einstein" in banned else _handiest(letters(state.einstein))
    ripples = [(numbers[d.space], letters((d.face,))) for d in state.ripples if not d.fresh]
    shared = Shared(
        sum([1 << space for space in stacks]),
        board.mask(state.paradoxes),
        board.mask(state.biffs),
        tuple([state.pile(item_deck(year)).size for year in board.years]),
        state.items_to_return,
    )
    start = Node(
        seats[turn].space,
        joined(seats[turn].dice, tokens),
        () if "rippled-die" in banned else tuple(ripples),
        seats[turn].homes,
        state.outatime,
        _PLENTY if trips is None else trips,
        shared,
    )
    means = means_of("fusion" not in banned, "walk" not in banned, "drive" not in banned, fares)
    waiting, done = tuple(seats[turn + 1 :]), tuple(seats[:turn])
    return Context(state, board, stacks, wilds, means, banned, tokens, waiting, done, start)


@cached
def lent(board: Board, ripples: Ripples, space: int) -> str:
    """The rippled dice that can be spent on a space."""
    return "".join(sorted([face for at, face in ripples if board.futures[at] >> space & 1]))


@cached
def after_borrowing(board: Board, ripples: Ripples, space: int, faces: str) -> Ripples:
    """The latest dice go first, since the earlier ones reach more years."""
    left = list(ripples)
    for face in faces:
        left.remove(max(d for d in left if d[1] == face and board.futures[d[0]] >> space & 1))
    return tuple(left)
