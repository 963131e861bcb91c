"""Play in which each state and each step is checked against the laws."""

from collections import Counter
from collections.abc import Collection, Iterable
from math import ceil

from .._engine.actions import Action
from .._engine.calls import legal_actions, with_seed
from .._engine.state import State
from .._engine.stepping import Transition
from .._laws.book import Book, Keywords, Law
from .._laws.step import Step, Unlawful
from .._laws.upcoming import completed
from .._text.errors import Error, HouseRuleError, RunawayError
from . import unwatched
from .scene import Scene


class Violation(Error):
    """The engine and a law disagree."""

    def __init__(self, clause: str, complaint: str) -> None:
        super().__init__(clause, complaint)
        self.clause, self.complaint = clause, complaint

    def __str__(self) -> str:
        return f"{self.clause}: {self.complaint}"


class Malfunction(Violation):
    """The engine crashed or contradicted itself, which is wrong however a clause is read."""


def trace(state: State, action: Action[State]) -> tuple[State, list[Transition]]:
    """The state after an action, and each task that was carried out on the way."""
    transitions: list[Transition] = []
    return state._machine.apply(state, action, watch=transitions.append), transitions


class Audit:
    """Checks play against a book of laws, and counts the cases that they see.

    With `only`, it checks just the steps and actions that those clauses have laws about,
    though with every law that concerns them. In each state it judges up to `most_actions`
    of the legal actions and the probes, a different few each time.
    """

    def __init__(
        self, book: Book[State], only: Collection[str] | None = None, most_actions: int = 12
    ) -> None:
        self.book, self._only = book, only
        self._most_actions, self._states = most_actions, 0
        self._catch_all = f"{book.prefix}rule.actions"
        self.seen: Counter[tuple[str, str]] = Counter()
        self.actions_played = 0
        """How far the latest scene got."""
        self._concerned: dict[tuple[type, ...], list[Law]] = {}
        self._latest: State | None = None

    def play(self, scene: Scene) -> State:
        """Check a scene from end to end, and return its last state."""
        self.actions_played = 0
        self.check_setup(scene.fresh, scene.setup)
        state = scene.start
        self.check_state(state)
        for action in scene.actions:
            self.actions_played += 1
            state = self.apply(state, action)
            self.check_state(state)
        return state

    def check_setup(self, state: State, arguments: Keywords) -> None:
        for law in self._chosen(self.book.setups):
            self._run(law, state, arguments)

    def check_state(self, state: State) -> None:
        """The invariants, and which actions are refused."""
        for law in self._chosen(self.book.invariants):
            self._run(law, state)
        legal = dict.fromkeys(legal_actions(state))
        actions = dict(legal)
        for kinds, probe in self.book.probes:
            if any(map(self._restrictions_on, kinds if isinstance(kinds, tuple) else (kinds,))):
                actions.update(dict.fromkeys(probe(state)))
        judged = [action for action in actions if self._restrictions_on(type(action))]
        # Of very many, take every nth, starting one further along each time.
        stride = ceil(len(judged) / self._most_actions) or 1
        self._states += 1
        for action in judged[self._states % stride :: stride]:
            self._check_action(state, action, is_listed=action in legal)

    def apply(self, state: State, action: Action[State]) -> State:
        """`apply`, with each task on the way checked, and unwatched play held to the result.

        Where a seedless game stops for dice or cards, the same stretch is also played with a seed.
        """
        try:
            after = self._applied(state, action)
            if state._seed is None and self._begins_luck(state, after):
                self._check_with_a_seed(state, action)
        except (Violation, RunawayError, HouseRuleError):
            raise
        except Exception as error:
            raise Malfunction(self._catch_all, f"{action} raised {error!r}") from error
        self._latest = after
        return after

    def _applied(self, state: State, action: Action[State]) -> State:
        after, mismatch = unwatched.applied(state, action, self.check_step)
        self._require_no(mismatch)
        return after

    def _begins_luck(self, state: State, after: State) -> bool:
        """Whether these are the first dice or cards in a row. One seeded play covers them all."""
        if unwatched.awaits_luck(state):
            return state is not self._latest
        return unwatched.awaits_luck(after)

    def _check_with_a_seed(self, state: State, action: Action[State]) -> None:
        """The scene itself has no seed, so a failure has to say which one shows it."""
        seed, is_awaited = unwatched.seed_for(state, action), unwatched.awaits_luck(state)
        how = f"with `with_seed(state, {seed})` {'for' if is_awaited else 'before'} `{action}`"
        try:
            if is_awaited:
                self._require_no(unwatched.seeded(state, seed, self.check_step))
            else:
                self._applied(with_seed(state, seed), action)
        except Violation as violation:
            raise type(violation)(violation.clause, f"{how}, {violation.complaint}") from violation
        except RunawayError as error:
            # If the rules are to blame, it is for a scene to show, which can be played again.
            if not unwatched.runs_away_watched(state, action, seed):
                raise Malfunction(self._catch_all, f"{how}, unwatched, {error}") from error
        except HouseRuleError as error:
            raise HouseRuleError(error.rule, f"{how}, {error.args[1]}") from error
        except Exception as error:
            raise Malfunction(self._catch_all, f"{how}, play raised {error!r}") from error

    def _require_no(self, mismatch: str | None) -> None:
        if mismatch:
            raise Malfunction(self._catch_all, mismatch)

    def check_step(self, transition: Transition) -> None:
        laws = self._laws_on(self.book.changes, type(transition.task), type(transition.answer))
        if not laws and self._only is not None:
            return
        step = Step[State](completed(transition))
        fired = [law.clause for law in laws if self._run(law, step)]
        if unexplained := list(step.unexplained()):
            what = transition.answer or transition.task
            blamed = fired[-1] if fired else self._catch_all
            raise Violation(blamed, f"no law explains why, on {what!r}, {'; '.join(unexplained)}")

    def _check_action(self, state: State, action: Action[State], *, is_listed: bool) -> None:
        laws = self._restrictions_on(type(action))
        verdicts = [(law, case) for law in laws if (case := law.check(state, action))]
        against = [(law.clause, case) for law, case in verdicts if case in law.refusing]
        refusal = state._machine.refusal(state, action)
        if is_listed == (refusal is not None):
            complaint = f"`legal_actions` and `why_not` differ on `{action}`"
            raise Malfunction(self._catch_all, complaint)
        if refusal is None and against:
            raise Violation(against[0][0], f"`{action}` should be refused: {against[0][1]}")
        if refusal is not None and all(clause != refusal.clause for clause, _ in against):
            rather = f"only {against} forbids it" if against else "no law forbids it"
            complaint = f"`{action}` is refused ({refusal.error(state)}), but {rather}"
            raise Violation(refusal.clause, complaint)
        for law, case in verdicts:
            if refusal is None or (case in law.refusing and law.clause == refusal.clause):
                self._count(law, case)

    def _run(self, law: Law, *arguments: object) -> bool:
        """Whether the law applied."""
        try:
            cases = list(law.check(*arguments))
        except Unlawful as error:
            raise Violation(law.clause, str(error)) from error
        for case in cases:
            self._count(law, case)
        return bool(cases)

    def _count(self, law: Law, case: str) -> None:
        if case not in law.cases:
            raise Violation(law.clause, f"its law saw the case {case!r}, which it does not name")
        self.seen[law.clause, case] += 1

    def _chosen(self, laws: Iterable[Law]) -> list[Law]:
        return [law for law in laws if self._only is None or law.clause in self._only]

    def _restrictions_on(self, action: type) -> list[Law]:
        return self._laws_on(self.book.restrictions, action)

    def _laws_on(self, laws: list[Law], *kinds: type) -> list[Law]:
        """All the laws on these kinds of task or action, if any of them is being checked."""
        if kinds not in self._concerned:
            found = [law for law in laws if any(issubclass(kind, law.on) for kind in kinds)]
            self._concerned[kinds] = found if self._chosen(found) else []
        return self._concerned[kinds]
