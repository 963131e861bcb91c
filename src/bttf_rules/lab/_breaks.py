"""The ways in which rules can break in a scene, and cutting such a scene down."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from attrs import evolve

from .._api import legal_actions, why_not
from .._core.actions import Action, Drawn, Rolled, UseRule, verb_of
from .._core.errors import RunawayError, SetupError
from .._core.game import game_named
from .._core.state import State
from .._laws.audit import Audit, Violation, book_of
from .._sampling.scene import Scene

LONGEST_TURN = 300
"""Actions, not counting dice and cards. No turn under the printed rules comes near it."""
_SHRINKS = 400


class Break(NamedTuple):
    kind: str
    message: str
    clause: str | None
    scene: Scene


class _Turn:
    """Watches one turn for a way to make it last for ever."""

    def __init__(self) -> None:
        self._whose: object = None
        self._seen: dict[State, int] = {}
        self._actions: list[Action[Any]] = []

    def endless(self, action: Action[Any], state: State) -> str | None:
        """How the turn can go on for ever, if `action`, which led to `state`, shows that it can."""
        # Back in Time's own rerolls are free and unlimited, but end sooner or later by chance.
        is_free_reroll = verb_of(type(action)) == "reroll" and state.rules.game == "back-in-time"
        if self._whose != (state._clock, state.active):
            self._whose, self._seen, self._actions = (state._clock, state.active), {}, []
        elif is_free_reroll:
            self._seen = {}
        else:
            self._actions.append(action)
        position = state._machine.thaw(state)
        position._rolls = ()
        position.piles = tuple(evolve(pile, drawn=0) for pile in state.piles)
        since = self._seen.setdefault(state._machine.freeze(position), len(self._actions))
        if loop := self._actions[since:]:
            if any(isinstance(a, UseRule) for a in loop) or not any(map(_is_chance, loop)):
                return f"a player can repeat `{'`, `'.join(map(str, loop))}` for ever"
        elif len(self._actions) - sum(map(_is_chance, self._actions)) >= LONGEST_TURN:
            return f"one turn went on for {LONGEST_TURN} actions"
        return None


def _is_chance(action: Action[Any]) -> bool:
    return isinstance(action, Rolled | Drawn)


Observer = Callable[[Any, Action[Any] | None], None]
"""Sees each state of a scene, with the action then taken."""


def find_break(scene: Scene, audit: Audit | None, observe: Observer | None = None) -> Break | None:
    """The first thing that goes wrong in a scene. Laws are checked only if there is an `audit`."""
    turn, taken = _Turn(), 0

    def broken(kind: str, message: str, clause: str | None = None) -> Break:
        return Break(kind, message, clause, evolve(scene, actions=scene.actions[:taken]))

    try:
        if audit:
            audit.check_setup(scene.fresh, scene.setup)
        state = scene.start
        for action in (*scene.actions, None):
            if audit:
                audit.check_state(state)
            if observe:
                observe(state, action)
            if state.outcome is None and not legal_actions(state):
                return broken("dead-end", "the game is not over, but no action is legal")
            if action is None or why_not(state, action):
                return None
            taken += 1
            state = audit.apply(state, action) if audit else state._machine.apply(state, action)
            if state.outcome is None and (how := turn.endless(action, state)):
                return broken("endless-turn", f"{how}; a `limit` would stop that")
    except Violation as violation:
        return broken("law", violation.complaint, violation.clause)
    except RunawayError as error:
        return broken("runaway", str(error))
    return None


def shortest(found: Break) -> Break:
    """The same kind of break in as small a scene as a bounded search finds."""
    audit = (
        Audit(book_of(found.scene.rules.game), most_actions=10_000) if found.kind == "law" else None
    )
    tries = 0
    while tries < _SHRINKS:
        for smaller in _smaller(found.scene):
            tries += 1
            try:
                again = find_break(smaller, audit)
            except SetupError:
                continue
            if again and (again.kind, again.clause) == (found.kind, found.clause):
                found = again
                break
        else:
            break
    return found


def _smaller(scene: Scene) -> Iterator[Scene]:
    yield from _starting_later(scene)
    actions = scene.actions
    for size in (16, 8, 4, 3, 2, 1):
        for at in range(0, len(actions) - size + 1, 1 if size <= 4 else size):
            yield evolve(scene, actions=actions[:at] + actions[at + size :])
    position = scene.position or {}
    for key, value in position.items():
        rest = _without(position, key)
        if key != "phase":
            yield evolve(scene, position=rest)
        if isinstance(value, dict) and len(value) > 1:
            for part in value:
                yield evolve(scene, position=rest | {key: _without(value, part)})


def _without(table: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {other: value for other, value in table.items() if other != key}


def _starting_later(scene: Scene) -> Iterator[Scene]:
    """The scene laid out afresh from one of its own later positions, the latest first."""
    game = scene.rules.game
    states = []
    try:
        for state in scene.states():
            states.append(state)
    except RunawayError:
        pass
    for index, state in reversed(list(enumerate(states))[1:]):
        if state.pending is None and state.outcome is None:
            position = {"phase": game_named(game).open_phase, **game_named(game).layout(state)}
            yield evolve(scene, position=position, actions=scene.actions[index:])
