"""Reaching the game behind a ruleset or a state, whichever it is."""

from .._engine.machine import Watcher
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._game import Game
from .._games import game_named


def game_for(rules: Ruleset) -> Game[State, Ruleset]:
    return game_named(rules.game)


def settled(state: State, watch: Watcher | None = None) -> State:
    """A state whose fields were replaced, with all that follows from them worked out again."""
    draft = state._machine.thaw(state)
    draft.update_abilities()
    after: State = state._machine.settle(draft, watch)
    return after
