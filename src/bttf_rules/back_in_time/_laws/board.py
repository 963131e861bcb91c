"""The laws' own reading of the board: its distances, where everyone is, and its numbers."""

from ..._laws.in_force import adjusted, waits_in
from .._state import State
from .._tasks import ActionPhase
from .._vocabulary import TOWN_SQUARE
from ..components import Settings


def settings(state: State) -> Settings:
    """The game's numbers, as the cards and house rules in force adjust them."""
    return adjusted(state, state.rules.settings)


def is_free_to_act(state: State) -> bool:
    """Whether it is somebody's Action Phase, with nothing under way."""
    return waits_in(state, ActionPhase)


def here(state: State) -> str:
    return state.players[state.active].location


def car(state: State) -> str:
    """The DeLorean's location."""
    return state.rules.track.spots[state.delorean]


def where(state: State, name: str, partner: int | None) -> str:
    """The location of a mover or of the DeLorean. A location's own id stands for itself."""
    places = {"george": state.george, "lorraine": state.lorraine, "biff": state.biff}
    places |= {"you": here(state), "delorean": car(state)}
    if partner is not None:
        places["partner"] = state.players[partner].location
    return places.get(name, name)


def troubles(state: State) -> tuple[str, ...]:
    """The Trouble Cards on the board, oldest first."""
    return tuple(card for card in (*state.older_trouble, state.trouble) if card)


def missing_parts(state: State) -> list[str]:
    return [part for part in state.rules.parts if part not in state.parts]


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
