"""When a house rule takes effect, and which clauses it then changes.

Setup and each step are played again without the rule. Where that goes otherwise, it took effect.
A number that it sets changes its own clause, and any whose law fails with the printed number.
A ban, a trigger or an offer changes the clause that governs its action, moment or effects. An
answer of its own changes the clauses of that decision.
"""

from collections.abc import Iterator

from attrs import evolve

from .._audit.audit import trace
from .._audit.scene import Scene
from .._engine.abilities import BEFORE, HouseRule
from .._engine.actions import Action, UseRule
from .._engine.calls import legal_actions, settled, why_not
from .._engine.decisions import AnyDecision, overrulings
from .._engine.endings import Lose, Win
from .._engine.fields import to_data
from .._engine.reviewing import Reviewing
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._engine.stepping import Transition
from .._engine.tasks import Moment, Task, effects_of
from .._games import game_for
from .._laws.book import Keywords, Law
from .._laws.new_games import paused
from .._laws.step import Step, Unlawful
from .._laws.upcoming import completed
from .._text.errors import Error, RunawayError


class RuleWatch:
    """Watches scenes for the effects of one house rule. `without` is the ruleset less that rule."""

    def __init__(self, rule: HouseRule, without: Ruleset) -> None:
        self.rule, self.without, self.game = rule, without, game_for(without)
        self.book, self.governing = self.game.laws(), self.game.governing
        # The laws of house rules themselves would only notice that this one is missing.
        self._printed = [law for law in self.book.changes if ".rule." not in law.clause]
        self.took_effect = 0
        self.changed: set[str] = set()
        self.purpose: set[str] = set()
        """Those of them that are what the rule is about, and so no side effect."""
        self._tags = rule.ban + rule.action + rule.must
        self._has_numbers = bool(rule.set or rule.adjust)
        self._can_compare = True
        self._upset_by_pause: set[str] | None = None

    def see_setup(self, scene: Scene) -> None:
        self._can_compare = len(scene.fresh.players) in self.without.player_counts
        if not self._can_compare:
            self.took_effect += 1
            self.changed.update(self._meant(f"{self.book.prefix}game.players"))
        elif self._sets_up_otherwise(scene):
            laid_out = self._paused(scene.fresh, scene.setup)
            with overrulings() as answers:
                changed = [*self._in_steps(_opening(laid_out, scene.rules)), *self._in(answers)]
            self.took_effect += bool(changed) or self._has_numbers
            self.changed.update(changed, self._in_layout(laid_out, scene.setup))

    def see(self, state: State, action: Action[State] | None) -> None:
        if not self._can_compare or self._is_playing(state):
            return
        changed = [""] if self._counts_otherwise(state) else []
        if not state.outcome:
            with overrulings() as answers:
                changed += self._in_play(state, action)
            changed += self._in(answers)
        self.took_effect += bool(changed)
        self.changed.update(filter(None, changed))

    def _in_play(self, state: State, action: Action[State] | None) -> list[str]:
        try:
            usual = self._settled_without(state)
        except Error:
            return []
        if usual is None:
            return ["", *_failing(self.book.invariants, self._without(state))]
        return [*self._other_actions(state, usual), *self._other_result(state, usual, action)]

    def _counts_otherwise(self, state: State) -> bool:
        if not (self.rule.score or self.rule.counter):
            return False
        usual = self._without(state)
        counts = [(state._count(name), usual._count(name)) for name in self.rule.counter]
        return any(a != b for a, b in [(state.score or 0, usual.score or 0), *counts])

    def _in(self, answers: set[tuple[str, AnyDecision]]) -> list[str]:
        decisions = [decision for rule, decision in answers if rule == self.rule.id]
        return self._meant(*(clause for decision in decisions for clause in decision._clauses))

    def _meant(self, *clauses: str) -> list[str]:
        self.purpose.update(clauses)
        return list(clauses)

    def _paused(self, state: State, setup: Keywords) -> State:
        return paused(state, setup, self.game.new_game, self.game.schema)

    def _is_playing(self, state: State) -> bool:
        """Whether the rule's effects are being carried out, or are lined up."""
        return any(cause.id == self.rule.id for cause in state._causes) or any(
            self.rule.id in (getattr(task, name, None) for name in ("cause", "ability", "rule"))
            or self.rule.id == getattr(getattr(task, "action", None), "rule", None)
            for task in state._tasks
        )

    def _sets_up_otherwise(self, scene: Scene) -> bool:
        try:
            usual = self.game.new_game(**scene.setup, rules=self.without, seed=None)
        except RunawayError:
            return True
        return self._without(scene.fresh) != usual

    def _in_layout(self, laid_out: State, setup: Keywords) -> set[str]:
        """The clauses of setup that the rule's numbers change."""
        if not self.rule.set:
            return set()
        ours, laws = self._without(laid_out), self.book.setups
        if self._upset_by_pause is None:
            # A law about how play begins fails on any paused game, whatever its numbers.
            self._upset_by_pause = _failing(laws, self._without(self._paused(ours, setup)), setup)
        return _failing(laws, ours, setup) - self._upset_by_pause

    def _without(self, state: State) -> State:
        """The same position under the other rules, with nothing played on."""
        uses = tuple(use for use in state._uses if use.ability != self.rule.id)
        in_force = self.without._in_force(state._cards_in_force())
        return evolve(state, rules=self.without, uses=uses, in_force=in_force)

    def _settled_without(self, state: State) -> State | None:
        """The state under the other rules, or `None` if they allow no such position."""
        usual = self._without(state)
        return None if self.rule.set and any(self.game.check(usual)) else settled(usual)

    def _other_actions(self, state: State, usual: State) -> Iterator[str]:
        """The clauses behind each action that is legal under only one of the rulesets."""
        ours, theirs = set(legal_actions(state)), set(legal_actions(usual))
        if state._tasks != usual._tasks or not (self._tags or self._has_numbers):
            return
        for action in theirs - ours:
            refusal = why_not(state, action)
            assert refusal is not None
            if refusal.cause == self.rule.id or self._tags:
                yield from self._meant(*(self.governing[tag] for tag in self._tags))
            else:
                yield refusal.clause
        for action in ours - theirs:
            if not isinstance(action, UseRule) and (refusal := why_not(usual, action)):
                yield refusal.clause

    def _other_result(
        self, state: State, usual: State, action: Action[State] | None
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
            (ours, steps), theirs = trace(state, action), trace(usual, action)[0]
        except Error:
            return
        if self._without(ours) != theirs:
            yield from self._in_steps(steps)
            if self._has_numbers:
                yield ""

    def _in_steps(self, steps: list[Transition]) -> Iterator[str]:
        """The clauses that the rule's trigger and its numbers change in these steps."""
        for step in steps:
            if self._is_playing(step.after) and not self._is_playing(step.before):
                yield from self._reacting(step.task)
        for step in map(completed, steps) if self._has_numbers else ():
            seen = step._replace(before=self._without(step.before), after=self._without(step.after))
            kinds = (step.task, step.answer)
            laws = [law for law in self._printed if any(isinstance(k, law.on) for k in kinds)]
            yield from _failing(laws, _StepLessMoments(seen))

    def _reacting(self, task: Task) -> list[str]:
        """The clause of the moment or event that has set the rule off, and of any ending."""
        if isinstance(task, Moment):
            clauses = [self.governing[f"on {task.name.removeprefix(BEFORE)}"]]
        elif isinstance(task, Reviewing) and self.rule._code:
            kinds = tuple(kind for kind, _ in self.rule._code.events)
            clauses = [event.clause for event in task.done.events if isinstance(event, kinds)]
        else:
            return []
        endings = [e._governing or "" for e in effects_of(self.rule) if isinstance(e, Win | Lose)]
        return self._meant(*clauses, *endings)

    def _doing(self) -> list[str]:
        """The clauses that govern an offer's effects."""
        return self._meant(*(effect._governing or "" for effect in effects_of(self.rule)))


def restated(rules: Ruleset, rule: HouseRule) -> set[str]:
    """The clauses that print the numbers that a rule replaces. No law may notice a raised limit."""
    keys = [key for key, by in rule.adjust.items() if by]
    for dotted, value in rule.set.items():
        key, _, entry = dotted.partition(".")
        printed = to_data(getattr(rules.base_settings, key.replace("-", "_")))
        if value != (printed.get(entry, value) if entry else printed):
            keys.append(key)
    return {game_for(rules).governing[f"set {key}"] for key in keys}


class _StepLessMoments(Step[State]):
    """A moment only lets triggers fire, so one more or less of them changes no printed rule."""

    def then(self, *tasks: Task) -> None:
        due, found = ([t for t in some if type(t) is not Moment] for some in (tasks, self.follow))
        if due != found:
            super().then(*tasks)


def _opening(laid_out: State, rules: Ruleset) -> list[Transition]:
    """What `new_game` goes on to do from the pause, if it gets that far without drawing a card."""
    steps: list[Transition] = []
    if laid_out._causes:
        tasks = (Moment("game-start"), laid_out._tasks[-1])
        settled(evolve(laid_out, rules=rules, causes=(), tasks=tasks), steps.append)
    return steps


def _failing(laws: list[Law], *arguments: object) -> set[str]:
    clauses = set()
    for law in laws:
        try:
            list(law.check(*arguments))
        except (Unlawful, LookupError, RunawayError):
            clauses.add(law.clause)
    return clauses
