"""Asking the decisions about what a player has not done yet, as the tools need to."""

from ._actions import (
    Clear,
    Drive,
    MoveBiff,
    Payable,
    RemoveParadoxes,
    Reroll,
    ReturnItem,
    TimeTravel,
    Walk,
)
from ._machine import MACHINE
from ._state import State
from ._vocabulary import Space


def standing_at(state: State, space: Space, seat: int | None = None) -> State:
    """The position with a seat, by default the active one, as "you" and on this space."""
    draft = MACHINE.thaw(state)
    draft.active = state.active if seat is None else seat
    draft.set_space(draft.active, space)
    return MACHINE.freeze(draft)


def conceivable(state: State) -> list[Payable]:
    """What the active player might pay for from here, offers aside. One reroll stands for all."""
    rules, player = state.rules, state.player
    here = player.space
    columns = [column for column in range(rules.columns) if column != here.column]
    found: list[Payable] = [Walk(to) for to in columns if abs(to - here.column) == 1]
    found += [verb(to) for verb in (Drive, MoveBiff) for to in columns]
    found += [TimeTravel(year) for year in rules.years if year != here.year]
    found += [Reroll(player.dice[:1])] if player.dice else []
    found += [RemoveParadoxes([space]) for space in state.paradoxes]
    found += [Clear()] if state.events_at(here) else []
    return found + [ReturnItem(item) for item in player.items]
