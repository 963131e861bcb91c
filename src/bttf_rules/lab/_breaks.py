"""The ways in which rules can break in a scene, and cutting such a scene down."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve

from .._api.describing import phrase_for
from .._audit.audit import Audit, Violation
from .._audit.scene import Scene
from .._engine.actions import Action
from .._engine.calls import apply, legal_actions, why_not
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_for
from .._laws.book import Keywords
from .._text.errors import HouseRuleError, RunawayError, SetupError, message_of
from ._endless_turns import TurnWatch
from ._report import Failure

_SHRINKING = 6000
"""How many actions may be played in all while a scene is cut down."""
_LAYING_OUT = 10
"""What setting up a scene counts as, in actions."""


class Break(NamedTuple):
    kind: str
    message: str
    clause: str | None
    scene: Scene


Observer = Callable[[State, Action[State] | None], None]
"""Sees each state of a scene, with the action then taken."""


def find_break(scene: Scene, audit: Audit | None, observe: Observer | None = None) -> Break | None:
    """The first thing that goes wrong in a scene. Laws are checked only if there is an `audit`."""
    turn, taken = TurnWatch(), 0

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
            before, taken = state, taken + 1
            state = audit.apply(state, action) if audit else apply(state, action)
            if state.outcome is None and (how := turn.endless(before, action, state)):
                return broken("endless-turn", how)
    except Violation as violation:
        return broken("law", violation.complaint, violation.clause)
    except RunawayError as error:
        return broken("runaway", message_of(error))
    except HouseRuleError as error:
        return broken("python", str(error))
    return None


def unrepeatable(error: HouseRuleError, rules: Ruleset) -> Failure:
    played = tuple(rules.house_rules)
    return Failure(
        kind="python", message=str(error), clause=None, rules=played, actions=(), reproduction=""
    )


def as_failure(found: Break, seed: int | None = None) -> Failure:
    rules, states = found.scene.rules, _states(found.scene) if seed is None else []
    in_force = states[0]._in_force.abilities if states else ()
    told = zip(found.scene.actions, states, strict=False)
    return Failure(
        kind=found.kind,
        message=found.message,
        clause=found.clause,
        rules=tuple(found.scene.rules.house_rules),
        actions=tuple(map(str, found.scene.actions)),
        reproduction=found.scene.code(seed),
        _cards=tuple(one.id for one in in_force if one.id not in rules.house_rules),
        _story=tuple(phrase_for(action, state) for action, state in told),
    )


def _states(scene: Scene) -> list[State]:
    """As far as it can be played."""
    states = list[State]()
    with suppress(RunawayError, HouseRuleError):
        for state in scene.states():
            states.append(state)
    return states


def shortest(found: Break) -> Break:
    """The same kind of break in as small a scene as a bounded search finds."""
    laws = game_for(found.scene.rules).laws()
    audit = Audit(laws, most_actions=10_000) if found.kind == "law" else None
    candidates, budget = _smaller(found.scene), _SHRINKING
    while budget > 0 and (smaller := next(candidates, None)):
        budget -= _LAYING_OUT + len(smaller.actions)
        with suppress(SetupError):
            again = find_break(smaller, audit)
            if again and (again.kind, again.clause) == (found.kind, found.clause):
                found, candidates = again, _smaller(again.scene)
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


def _without(table: Keywords, key: str) -> Keywords:
    return {other: value for other, value in table.items() if other != key}


def _starting_later(scene: Scene) -> Iterator[Scene]:
    """The scene laid out afresh from one of its own later positions, the latest first."""
    game, states = game_for(scene.rules), _states(scene)
    for index, state in reversed(list(enumerate(states))[1:]):
        if state.pending is None and state.outcome is None:
            position = {"phase": game.open_phase, **game.layout(state)}
            yield evolve(scene, position=position, actions=scene.actions[index:])
