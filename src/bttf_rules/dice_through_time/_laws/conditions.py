"""The laws' own reading of each part of an `if`."""

from typing import Any

from ..._laws import restrictions
from ..._laws.in_force import matches
from .._state import State


@restrictions.is_true.register
def is_true(state: State, name: str, wanted: Any) -> bool:
    you = state.players[state.active]
    facts = {
        "outatime": state.outatime,
        "round": state.round,
        "players": len(state.players),
        "covered": len({card.space for card in state.event_cards}),
        "paradoxes": len(state.paradoxes),
        "einstein": len(state.einstein),
        "returned": len(state.returned),
        "items": len(you.items),
        "dice": len(you.dice),
        "year": you.space.year,
        "color": you.color,
        "at": state.rules.years[you.space.year].locations[you.space.column],
        "biff_here": you.space in state.biffs,
    }
    return matches(facts[name], wanted)
