"""The laws' own reading of the numbers and tests that a condition can name."""

from collections import Counter
from typing import Any

from ..._laws.in_force import matches
from .._state import State


def numbers(state: State) -> dict[str, int]:
    you, settings = state.players[state.active], state.rules.settings
    dealt = settings.items_per_year[state.difficulty] * len(state.rules.years)
    return {
        "outatime": state.outatime,
        "spaces-left": len(range(state.outatime + 1, settings.game_over)),
        "round": state.round,
        "players": len(state.players),
        "covered": len({card.space for card in state.event_cards}),
        "events": len(state.event_cards),
        "events-here": sum(card.space == you.space for card in state.event_cards),
        "others-here": sum(one is not you and one.space == you.space for one in state.players),
        "paradoxes": len(state.paradoxes),
        "einstein": len(state.einstein),
        "returned": len(state.returned),
        "to-return": dealt - len(state.returned),
        "items": len(you.items),
        "dice": len(you.dice),
        "alike": max(Counter(you.dice).values(), default=0),
        "ripples": [die.owner for die in state.ripples].count(state.active),
        "year": you.space.year,
    }


def is_true(state: State, name: str, wanted: Any) -> bool:
    you = state.players[state.active]
    if name == "showing":
        return all(matches(you.dice.count(face), n) for face, n in wanted.items())
    row = state.rules.years[you.space.year]
    facts = {
        "difficulty": state.difficulty,
        "color": you.color,
        "at": row.locations[you.space.column],
        "biff_here": you.space in state.biffs,
        "paradox_here": you.space in state.paradoxes,
        "home_year": row.color == you.color,
        "first_player": state.first_player == state.active,
    }
    return matches(facts[name], wanted)
