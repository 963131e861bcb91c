"""Actions, and the phases that wait for them.

Listing, explaining and applying an action all go through its verb's one set of checks.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

from .actions import Action, Choose, Drawn, Rolled, UseRule, verb_of
from .handlers import D, Handler, K, T
from .limits import Tags, count_action, restriction
from .pending import OPEN_TURN, Pending
from .refusal import Refusal
from .ruleset import Force
from .state import Draft, Table
from .tasks import Tasks

A = TypeVar("A", bound=Action[Any])


Listing = Callable[[Any], Iterable[Action[Any]]]
Gate = Callable[[Any], Refusal | None]


def _listing(
    candidates: Listing,
    gates: Sequence[Gate],
    refusal: Callable[[Any, Any], Refusal | None] | None,
) -> Listing:
    def listing(table: Table) -> Iterable[Action[Any]]:
        for gate in gates:
            if gate(table):
                return ()
        if refusal is None:
            return candidates(table)
        legal = []
        for action in candidates(table):
            if refusal(table, action) is None:
                legal.append(action)
        return legal

    return listing if gates or refusal else candidates


def _remembering(depends_on: Callable[[Any], Hashable], verbs: Sequence["Verb"]) -> Listing:
    """The listing of verbs that depend on the same things."""

    def listing(table: Table) -> Iterable[Action[Any]]:
        situation = (listing, depends_on(table))
        known: Iterable[Action[Any]] | None = table.rules._memo.get(situation)
        if known is None:
            known = table.rules._remember(situation, [a for v in verbs for a in v.listing(table)])
        return known

    return listing


class Verb:
    """One kind of action.

    `gate` refuses every action of the kind at once, and `refusal` one in particular. `cost`
    is like `gate`, but is reported last: the situation matters more than the price.

    `candidates` must hold every legal action, and `refusal` then screens out the rest, unless
    they come `screened` by the same checks. With `depends_on`, which gives all that the checks
    read besides the ruleset, the legal actions are worked out once for each such situation.

    `tags` gives an action's other names in a `ban`, out of those in `aliases`.
    """

    def __init__(
        self,
        action: type[A],
        candidates: Callable[[T], Iterable[A]],
        perform: Callable[[D, A], Tasks],
        *,
        gate: Callable[[T], Refusal | None] | None = None,
        refusal: Callable[[T, A], Refusal | None] | None = None,
        cost: Callable[[T], Refusal | None] | None = None,
        screened: bool = False,
        depends_on: Callable[[T], Hashable] | None = None,
        tags: Callable[[T, A], Tags] | None = None,
        aliases: Iterable[str] = (),
        owner: Callable[[T, A], int] | None = None,
    ) -> None:
        self.action, self.name = action, verb_of(action)
        self.names = frozenset((self.name, *aliases))
        self.perform: Callable[[Any, Any], Tasks] = perform
        self.gate: Callable[[Any], Refusal | None] | None = gate
        self.refusal: Callable[[Any, Any], Refusal | None] | None = refusal
        self.cost: Callable[[Any], Refusal | None] | None = cost
        self.depends_on: Callable[[Any], Hashable] | None = depends_on
        self.owner: Callable[[Any, Any], int] | None = owner
        self._tags: Callable[[Any, Any], Tags] | None = tags
        self.listing = _listing(
            candidates, [g for g in (gate, cost) if g], None if screened else refusal
        )

    def tags(self, table: Table, action: Any) -> Tags:
        return (self.name, *self._tags(table, action)) if self._tags else (self.name,)


class Waits(Handler):
    """Players act, by `verbs`, until one of `closed_by` is taken or `pending` gives `None`.

    Any other action is refused with its entry in `early`, or with `busy`, or else with the
    game's own word on that action.
    """

    def __init__(
        self,
        task: type[K],
        verbs: Sequence[Verb],
        *,
        closed_by: tuple[type, ...],
        busy: Refusal | None = None,
        early: Mapping[Any, Refusal] | None = None,
        pending: Callable[[T, K], Pending | None] | None = None,
    ) -> None:
        self.task, self.closed_by, self._busy, self._early = task, closed_by, busy, early or {}
        self._verbs: dict[type, Verb] = {verb.action: verb for verb in verbs}
        self._groups: list[tuple[list[Verb], Listing]] = []
        for depends_on, group in groupby(verbs, attrgetter("depends_on")):
            alike = list(group)
            if depends_on is None:
                self._groups += [([verb], verb.listing) for verb in alike]
            else:
                self._groups.append((alike, _remembering(depends_on, alike)))
        if pending:
            self.awaits = pending  # type: ignore[method-assign, assignment]

    def awaits(self, draft: Draft, task: Any) -> Pending | None:
        return OPEN_TURN

    def run(self, draft: Draft, task: Any, answer: Action[Any] | None) -> Tasks:
        if answer is None:
            return ()
        verb = self._verbs[type(answer)]
        if draft._force.restricted and not verb.names.isdisjoint(draft._force.restricted):
            count_action(draft, verb.tags(draft, answer))
        return verb.perform(draft, answer)

    def is_possible(self, draft: Draft, task: Any) -> bool:
        return self.awaits(draft, task) is not None

    def legal(self, table: Table, pending: Any) -> Iterable[Action[Any]]:
        legal: list[Action[Any]] = []
        plans = table._force.plans
        for listing in plans.get(self) or plans.setdefault(self, self._plan(table._force)):
            legal += listing(table)
        return legal

    def _plan(self, force: Force[Any]) -> list[Listing]:
        """How to list this phase's actions while these cards and house rules are in force."""
        listings: list[Listing] = []
        for verbs, listing in self._groups:
            if not force.restricted.isdisjoint(name for verb in verbs for name in verb.names):
                listings.append(partial(self._unrestricted, listing))
            elif force.offers or not issubclass(verbs[0].action, UseRule):
                listings.append(listing)
        return listings

    def _unrestricted(self, listing: Listing, table: Table) -> list[Action[Any]]:
        verbs = self._verbs
        return [a for a in listing(table) if not restriction(table, verbs[type(a)].tags(table, a))]

    def refusal(self, table: Table, pending: Any, action: Any) -> Refusal | None:
        verb = self._verbs.get(type(action))
        if verb is None:
            busy = None if isinstance(action, Rolled | Drawn | Choose) else self._busy
            return self._early.get(type(action)) or busy or table._machine.untimely[type(action)]
        if verb.gate and (refusal := verb.gate(table)):
            return refusal
        if table._force.restricted and (refusal := restriction(table, verb.tags(table, action))):
            return refusal
        if verb.refusal and (refusal := verb.refusal(table, action)):
            return refusal
        return verb.cost(table) if verb.cost else None

    def actor(self, table: Table, action: Any) -> int | None:
        owner = self._verbs[type(action)].owner
        return owner(table, action) if owner else table.active
