"""The laws' own reading of the board, and of the numbers in force."""

from ...back_in_time._components import Settings
from ...back_in_time._state import State
from ...back_in_time._vocabulary import TOWN_SQUARE
from ..reading import adjusted


def settings(state: State) -> Settings:
    """The game's numbers, as the cards and house rules in force adjust them."""
    return adjusted(state, state.rules.settings)


def places(state: State) -> tuple[str, ...]:
    """The ring, clockwise, and then Town Square."""
    return (*state.rules.board.ring, TOWN_SQUARE)


def around(state: State, place: str, clockwise: int) -> str:
    """The ring location so many steps on. A negative number goes counter-clockwise."""
    ring = state.rules.board.ring
    return ring[(ring.index(place) + clockwise) % len(ring)]


def neighbors(state: State, place: str) -> set[str]:
    links = state.rules.board.square_links
    if place == TOWN_SQUARE:
        return set(links)
    beside = {around(state, place, 1), around(state, place, -1)}
    return beside | {TOWN_SQUARE} if place in links else beside


def distance(state: State, a: str, b: str) -> int:
    """The fewest steps for a player, who may cross Town Square."""
    reached, steps = {a}, 0
    while b not in reached:
        reached = reached.union(*(neighbors(state, place) for place in reached))
        steps += 1
    return steps


def ring_distance(state: State, a: str, b: str) -> int:
    """The fewest steps between two ring locations, keeping to the ring."""
    ring = state.rules.board.ring
    apart = abs(ring.index(a) - ring.index(b))
    return min(apart, len(ring) - apart)
