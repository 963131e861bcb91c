"""The laws' own reading of the table: the numbers in force, and where everyone is."""

from ..._laws.in_force import adjusted, waits_in
from .._state import State
from .._tasks import ActionPhase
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


def missing_parts(state: State) -> list[str]:
    return [part for part in state.rules.parts if part not in state.parts]
