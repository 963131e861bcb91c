"""When a house rule takes effect, and which clauses it then changes.

Each step is played again without the rule. Where that goes otherwise, the rule took effect.
A number that it sets changes the clauses whose laws fail when read with the printed number.
A ban, a trigger or an offer changes the clause that governs its action, moment or effects.
"""

from collections.abc import Iterator
from typing import Any

from .._api import legal_actions, why_not
from .._core.abilities import HouseRule
from .._core.actions import Action, UseRule
from .._core.errors import Error
from .._core.game import game_named, package_of
from .._core.machine import Transition
from .._core.ruleset import Ruleset
from .._core.schema import each_effect
from .._core.state import State
from .._core.strict import to_data
from .._core.tasks import PickPartner
from .._laws.audit import book_of, trace
from .._laws.book import Law
from .._laws.step import Step, Unlawful
from .._sampling.scene import Scene
from ._governing import GOVERNING

_AT_SETUP = ("game-start", "round-start", "turn-start")
"""These can fire inside `new_game`, before there is any action to play again."""


class Witness:
    """Watches scenes for the effects of one house rule. `without` is the ruleset less that rule."""

    def __init__(self, rule: HouseRule, without: Ruleset) -> None:
        self.rule, self.without = rule, without
        self.book, self.governing = book_of(without.game), GOVERNING[without.game]
        self.took_effect = 0
        self.changed: set[str] = set()
        self._can_compare = True

    def see_setup(self, scene: Scene) -> None:
        self._can_compare = len(scene.fresh.players) in self.without.player_counts
        if not self._can_compare:
            self.took_effect += 1
            self.changed.add(f"{self.book.prefix}game.players")
        elif self.rule.set:
            if self._sets_up_otherwise(scene):
                self.took_effect += 1
                self._failing(self.book.setups, self._without(scene.fresh), scene.setup)
        elif (
            self.rule.on in _AT_SETUP and scene.position is None and self._sets_up_otherwise(scene)
        ):
            self.took_effect += 1
            self.changed.update(self._doing())

    def _sets_up_otherwise(self, scene: Scene) -> bool:
        usual = package_of(self.without.game).new_game(**scene.setup, rules=self.without, seed=None)
        return bool(self._without(scene.fresh) != usual)

    def see(self, state: State, action: Action[Any] | None) -> None:
        is_inside = any(cause.id == self.rule.id for cause in state._causes) or any(
            getattr(task, "cause", None) == self.rule.id or task == PickPartner(self.rule.id)
            for task in state._tasks
        )
        if not self._can_compare or is_inside or state.outcome:
            return
        try:
            usual = self._settled_without(state)
        except Error:
            return
        if usual is None:
            self.took_effect += 1
            self._failing(self.book.invariants, self._without(state))
        elif changed := [
            *self._other_actions(state, usual),
            *self._other_result(state, usual, action),
        ]:
            self.took_effect += 1
            self.changed.update(filter(None, changed))

    def _without(self, table: State) -> Any:
        draft = table._machine.thaw(table)
        draft.rules = self.without
        draft._uses = tuple(use for use in table._uses if use.ability != self.rule.id)
        draft.update_force()
        return table._machine.freeze(draft)

    def _settled_without(self, state: State) -> State | None:
        """The state under the other rules, or `None` if they allow no such position."""
        usual = self._without(state)
        if self.rule.set and any(game_named(self.without.game).check(usual)):
            return None
        settled: State = state._machine.settle(state._machine.thaw(usual))
        return settled

    def _other_actions(self, state: State, usual: State) -> Iterator[str]:
        """The clauses behind each action that is legal under only one of the rulesets."""
        ours, theirs = set(legal_actions(state)), set(legal_actions(usual))
        if state._tasks != usual._tasks:
            return
        for action in theirs - ours:
            refusal = why_not(state, action)
            assert refusal is not None
            if refusal.cause == self.rule.id or self.rule.ban or self.rule.action:
                yield from (self.governing[tag] for tag in self.rule.ban + self.rule.action)
            else:
                yield refusal.clause
        for action in ours - theirs:
            if not isinstance(action, UseRule) and (refusal := why_not(usual, action)):
                yield refusal.clause

    def _other_result(
        self, state: State, usual: State, action: Action[Any] | None
    ) -> Iterator[str]:
        """The clauses changed if `action` leads elsewhere. "" stands for an unnamed one."""
        if action is None or why_not(state, action):
            return
        if isinstance(action, UseRule) and action.rule == self.rule.id:
            yield from self._doing()
            return
        if why_not(usual, action):
            return
        try:
            (ours, transitions), theirs = trace(state, action), trace(usual, action)[0]
        except Error:
            return
        if self._without(ours) == theirs or self.rule.ban or self.rule.action:
            return
        yield from self._doing() if self.rule.on else [""]
        for step in transitions if self.rule.set or self.rule.adjust else ():
            before, after = self._without(step.before), self._without(step.after)
            kinds = (step.task, step.answer)
            laws = [law for law in self.book.changes if any(isinstance(k, law.on) for k in kinds)]
            self._failing(
                laws, Step(Transition(before, step.task, step.answer, after, step.follow))
            )

    def _doing(self) -> list[str]:
        """The clause of the rule's moment, or for an offer those that govern its effects."""
        if self.rule.on:
            return [self.governing[f"on {self.rule.on}"]]
        effects = [next(iter(to_data(effect))) for _, effect in each_effect((), self.rule.do)]
        return [self.governing.get(f"do {effect}", "") for effect in effects]

    def _failing(self, laws: list[Law], *arguments: object) -> None:
        for law in laws:
            try:
                list(law.check(*arguments))
            except (Unlawful, LookupError):
                self.changed.add(law.clause)
