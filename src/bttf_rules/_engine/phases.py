"""The tasks that wait for a player's action, and how their actions are listed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby

from .._text.phrases import N_
from .abilities import Ability
from .actions import Action, Choose, Drawn, Rolled
from .handlers import D, Handler, K, Listing, T
from .limits import count_action, obligations, restriction
from .pending import Pending
from .refusal import Refusal, refuse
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


def _affordable(everything: Listing, verb: Verb, *, is_alike: bool) -> Listing:
    price = verb.price
    assert price

    def each(table: Table) -> Iterable[Action[State]]:
        return [action for action in everything(table) if not price(table, action)]

    def all_or_none(table: Table) -> Iterable[Action[State]]:
        actions = [*everything(table)]
        return () if actions and price(table, actions[0]) else actions

    return all_or_none if is_alike else each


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
        plan = self._free_plan(table)
        if not table._in_force.obligations:
            return plan

        def obliged(table: Table) -> list[Action[State]]:
            legal = [action for listing in plan for action in listing(table)]
            return list(self._owed(table, legal)) or legal

        return [obliged]

    def _free_plan(self, table: Table) -> Sequence[Listing]:
        """A decided price may read anything, so it is asked afresh of a remembered listing."""
        force, plan = table._in_force, []
        verbs = [v for v in self._verbs.values() if not v.is_ever_legal or v.is_ever_legal(force)]
        for _, group in groupby(
            verbs, lambda v: v if v.name in force.repriced else v.depends_on or v
        ):
            alike = tuple(group)
            listing, depends_on = alike[0].listing, alike[0].depends_on
            is_repriced = alike[0].name in force.repriced
            if depends_on:
                name = (alike, is_repriced)
                listing = cached_by(depends_on, _joined(alike), table.rules._listings, name)
            for verb in alike:
                if verb.price and is_repriced:
                    listing = _affordable(
                        listing, verb, is_alike=verb.one_price and not force.has_code
                    )
                if verb.names & force.restricted:
                    listing = _restricting(listing, verb, force.restricted)
            plan.append(listing)
        return plan

    def _owed(self, table: Table, legal: list[Action[State]]) -> dict[Action[State], Ability]:
        """Those of these actions that a rule demands, each with the first such rule.

        :clause:`bit.rule.must`, :clause:`dtt.rule.must`
        """
        owed: dict[Action[State], Ability] = {}
        due = obligations(table)
        for action in legal if due else ():
            for ability in due:
                if not set(ability.must).isdisjoint(self.tags(table, action)):
                    owed.setdefault(action, ability)
        return owed

    def _shirking(self, table: Table, action: Action[State]) -> Refusal | None:
        legal = [one for listing in self._free_plan(table) for one in listing(table)]
        if not (owed := self._owed(table, legal)) or action in owed:
            return None
        first, ability = next(iter(owed.items()))
        duty = next(tag for tag in ability.must if tag in self.tags(table, first))
        template = N_("{cause} demands {action} first")
        return refuse(table._machine.cites.must, template, cause=ability.id, action=duty)

    def tags(self, table: Table, action: Action[State]) -> tuple[str, ...]:
        return self._verbs[type(action)].tags(table, action)

    def tagged(self, words: frozenset[str]) -> Iterable[type]:
        return (kind for kind, verb in self._verbs.items() if verb.names & words)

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
        if verb.cost and (refusal := verb.cost(table)):
            return refusal
        is_repriced = verb.name in table._in_force.repriced
        if is_repriced and verb.price and (refusal := verb.price(table, action)):
            return refusal
        return self._shirking(table, action) if table._in_force.obligations else None

    def actor(self, table: Table, action: Action[State]) -> int | None:
        owner = self._verbs[type(action)].owner
        return owner(table, action) if owner else table.active
