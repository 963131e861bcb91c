"""Scenes aimed at the dead ends that a ban or a limit can bring.

Such a dead end usually needs a card that takes the other way out away, and a player who uses up
what is left. These scenes put each such card in force, and then play into the tightest corner.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import inf

from attrs import evolve

from .._audit.scene import Scene, opening, pick_action
from .._audit.unwatched import awaits_luck
from .._engine.abilities import HouseRule
from .._engine.actions import Action
from .._engine.calls import apply, legal_actions
from .._engine.limits import applies
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_for
from .._laws.luck import Luck
from .._text.errors import HouseRuleError, RunawayError, SetupError

_STEPS, _POSITIONS, _CANDIDATES = 16, 6, 3


def aimed(luck: Luck, rules: Ruleset, rule: HouseRule) -> Iterator[Scene]:
    """One scene for each card that bans or limits something, and one without a chosen card."""
    cards = [a.id for a in rules._abilities.values() if a.ban or a.action]
    for card in [None, *(card for card in cards if card not in rules.house_rules)]:
        with suppress(RunawayError, HouseRuleError, SetupError):
            yield _cornered(luck, _staged(luck, rules, rule, card), rule)


def _staged(luck: Luck, rules: Ruleset, rule: HouseRule, card: str | None) -> Scene:
    """A position with the card in force, and if a few tries find one, the rule's `if` holding."""
    in_force = game_for(rules).sampler.in_force
    for _ in range(_POSITIONS):
        scene = opening(luck, rules, from_setup=False, tweak=lambda _, r, at: in_force(r, at, card))
        if applies(scene.start, rule):
            break
    return scene


def _cornered(luck: Luck, scene: Scene, rule: HouseRule) -> Scene:
    """Of a few actions, the one that keeps the rule in force and leaves the fewest others."""
    state, actions = scene.start, list[Action[State]]()
    prefer = {"end-turn": 1, **game_for(scene.rules).sampler.CORNERING}
    while len(actions) < _STEPS and legal_actions(state):
        picks = dict.fromkeys(pick_action(luck, state, prefer) for _ in range(_CANDIDATES))
        ends = {action: apply(state, action) for action in picks if action}
        actions.append(min(ends, key=lambda action: _room(ends[action], rule)))
        state = ends[actions[-1]]
    return evolve(scene, actions=tuple(actions))


def _room(state: State, rule: HouseRule) -> tuple[float, float]:
    if state.outcome:
        return inf, inf
    return not applies(state, rule), 1 if awaits_luck(state) else len(legal_actions(state))
