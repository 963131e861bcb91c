"""A scene: a position and some play from it, as data that can be replayed and printed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any

from attrs import evolve, frozen

from .._engine.actions import Action, verb_of
from .._engine.calls import apply, legal_actions
from .._engine.pending import AwaitedDie
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_for
from .._laws.book import Keywords
from .._laws.luck import Luck
from .._text.errors import HouseRuleError, RunawayError

Tweak = Callable[[Luck, Ruleset, Keywords], Keywords]
"""Given luck, the ruleset and a position, gives the arguments of `arrange` to change."""


@frozen(slots=False, eq=False, repr=False)
class Scene:
    """A seedless game: how it is set up, how it is then laid out, and what is played."""

    rules: Ruleset
    setup: Keywords
    """The arguments of `new_game`."""
    position: Keywords | None = None
    """The arguments of `arrange`, unless play starts from setup."""
    actions: tuple[Action[State], ...] = ()
    rules_file: Keywords | None = None
    """What makes `rules` out of the standard ones, if that is known."""

    @cached_property
    def fresh(self) -> State:
        """The game as `new_game` gives it."""
        return game_for(self.rules).new_game(**self.setup, rules=self.rules, seed=None)

    @cached_property
    def start(self) -> State:
        """The state before the first action."""
        if self.position is None:
            return self.fresh
        return game_for(self.rules).arrange(self.fresh, **self.position)

    def states(self) -> Iterator[State]:
        """The start, and the state after each action."""
        yield from accumulate(self.actions, apply, initial=self.start)

    def code(self, seed: int | None = None) -> str:
        """Python that plays the scene. It expects `rules` to be loaded if they are a user's."""
        game = game_for(self.rules).short_name
        lines = []
        if self.rules_file is not None:
            loaded = f"bttf.load_rules({self.rules_file!r}, base={game}.STANDARD)"
            lines.append(f"rules = {loaded if self.rules_file else f'{game}.STANDARD'}")
        lines.append(f"state = {game}.new_game({_keywords(self.setup)}, rules=rules, seed={seed})")
        if self.position is not None:
            lines.append(f"state = {game}.arrange(state, {_keywords(self.position)})")
        if self.actions:
            lines.append(f"for action in {[str(action) for action in self.actions]!r}:")
            lines.append("    state = bttf.apply(state, action)")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<{self.rules.game} scene of {len(self.actions)} actions>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Hypothesis and IPython would otherwise print every field."""
        printer.text(repr(self))


def _keywords(arguments: Keywords) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in arguments.items())


def opening(luck: Luck, rules: Ruleset, *, from_setup: bool, tweak: Tweak | None = None) -> Scene:
    """A scene with no play yet."""
    sampler = game_for(rules).sampler
    scene = Scene(rules, sampler.setup(luck, rules))
    if from_setup:
        return scene
    position = sampler.position(luck, scene.fresh)
    position |= tweak(luck, rules, position) if tweak else {}
    return evolve(scene, position=sampler.consistent(position))


def pick_action(luck: Luck, state: State, prefer: Mapping[str, int]) -> Action[State] | None:
    """A legal action: first a verb by its weight, so that no verb drowns the others."""
    if isinstance(state.pending, AwaitedDie):
        return state._machine.rolled(luck.pick(state.pending.faces))
    by_kind: dict[type[Action[State]], list[Action[State]]] = {}
    for action in legal_actions(state):
        by_kind.setdefault(type(action), []).append(action)
    if not by_kind:
        return None
    weights = {**game_for(state.rules).sampler.WEIGHTS, **prefer}
    kinds = list(by_kind)
    kind = luck.weighted(kinds, [max(1, weights.get(verb_of(kind), 10)) for kind in kinds])
    return luck.pick(by_kind[kind])


def played(
    luck: Luck, scene: Scene, steps: int, prefer: Mapping[str, int], *, one_turn: bool = False
) -> Scene:
    """The scene with up to `steps` actions. One whose effects run away or fail is its last."""
    try:
        state, actions = scene.start, list[Action[State]]()
    except (RunawayError, HouseRuleError):
        return scene
    while len(actions) < steps and (action := pick_action(luck, state, prefer)):
        actions.append(action)
        if one_turn and verb_of(type(action)) == "end-turn":
            break
        try:
            state = apply(state, action)
        except (RunawayError, HouseRuleError):
            break
    return evolve(scene, actions=tuple(actions))
