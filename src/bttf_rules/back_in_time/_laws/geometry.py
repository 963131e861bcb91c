"""The laws' own reading of the board."""

from .._state import State
from .._vocabulary import TOWN_SQUARE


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


def is_short_cut(state: State, a: str, b: str) -> bool:
    """Whether two ring locations are closer across Town Square than around the ring."""
    return distance(state, a, b) < ring_distance(state, a, b)
