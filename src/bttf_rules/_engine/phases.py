"""The tasks that wait for a player's action, and how their actions are listed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby

from .actions import Action, Choose, Drawn, Rolled
from .handlers import D, Handler, K, Listing, T
from .limits import count_action, restriction
from .pending import Pending
from .refusal import Refusal
from .speed import cached_by
from .state import Draft, State, Table
from .tasks import Task, Tasks
from .verbs import Verb


def _joined(verbs: tuple[Verb, ...]) -> Callable[[Table], list[Action[State]]]:
    return lambda table: [action for verb in verbs for action in verb.listing(table)]


def _restricting(everything: Listing, verb: Verb, restricted: frozenset[str]) -> Listing:
    """A listing less the actions of `verb` that a ban or a limit takes away."""

    def by_name(table: Table) -> Iterable[Action[State]]:
        if not restriction(table, (verb.name,)):
            return everything(table)
        return [action for action in everything(table) if type(action) is not verb.action]

    def by_tags(table: Table) -> Iterable[Action[State]]:
        legal = []
        for action in everything(table):
            tags = verb.tags(table, action) if type(action) is verb.action else ()
            if restricted.isdisjoint(tags) or not restriction(table, tags):
                legal.append(action)
        return legal

    return by_name if verb.names & restricted == {verb.name} else by_tags


def _unprepared(draft: Draft, task: Task) -> None:
    """Nothing is `pending` while the choice of action is free."""


class Waits(Handler):
    """Players act, by `verbs`, until one of `closed_by` is taken or `pending` gives `None`.

    A phase without `pending` is a free choice, and may `prepare` for each action. Another
    action is refused with its entry in `early`, or with `busy`, or else with the game's own word
    on that action.
    """

    def __init__(
        self,
        task: type[K],
        verbs: Sequence[Verb],
        *,
        closed_by: tuple[type, ...],
        busy: Refusal | None = None,
        early: Mapping[type, Refusal] | None = None,
        pending: Callable[[T, K], Pending | None] | None = None,
        prepare: Callable[[D, K], None] | None = None,
    ) -> None:
        self.task, self.closed_by, self._busy, self._early = task, closed_by, busy, early or {}
        self._verbs: dict[type, Verb] = {verb.action: verb for verb in verbs}
        self._pending: Callable[..., Pending | None] | None = pending
        self.proceed = self._wait if pending else prepare or _unprepared

    def _wait(self, draft: Draft, task: Task) -> Tasks | None:
        assert self._pending
        draft.pending = self._pending(draft, task)
        return () if draft.pending is None else None

    def answer(self, draft: Draft, task: Task, action: Action[State]) -> Tasks:
        verb = self._verbs[type(action)]
        if draft._in_force.restricted and not verb.names.isdisjoint(draft._in_force.restricted):
            count_action(draft, verb.tags(draft, action))
        return verb.perform(draft, action)

    def plan(self, table: Table) -> Sequence[Listing]:
        force, plan = table._in_force, []
        verbs = [v for v in self._verbs.values() if not v.is_ever_legal or v.is_ever_legal(force)]
        for _, group in groupby(verbs, lambda verb: verb.depends_on or verb):
            alike = tuple(group)
            listing, depends_on = alike[0].listing, alike[0].depends_on
            if depends_on:
                listing = cached_by(depends_on, _joined(alike), table.rules._listings, alike)
            for verb in alike:
                if verb.names & force.restricted:
                    listing = _restricting(listing, verb, force.restricted)
            plan.append(listing)
        return plan

    def refusal(
        self, table: Table, pending: Pending | None, action: Action[State]
    ) -> Refusal | None:
        verb = self._verbs.get(type(action))
        if verb is None:
            busy = None if isinstance(action, Rolled | Drawn | Choose) else self._busy
            return self._early.get(type(action)) or busy or table._machine.actions[type(action)]
        if verb.gate and (refusal := verb.gate(table)):
            return refusal
        if table._in_force.restricted and (refusal := restriction(table, verb.tags(table, action))):
            return refusal
        if verb.refusal and (refusal := verb.refusal(table, action)):
            return refusal
        return verb.cost(table) if verb.cost else None

    def actor(self, table: Table, action: Action[State]) -> int | None:
        owner = self._verbs[type(action)].owner
        return owner(table, action) if owner else table.active
