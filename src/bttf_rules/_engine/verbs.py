"""A kind of action, with its rules.

Listing, explaining and applying an action all go through its verb's one set of checks.
"""

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from typing import Any, Self, TypeVar

from .actions import Action, verb_of
from .handlers import D, Listing, T
from .in_force import ActiveAbilities
from .limits import Tags
from .refusal import Refusal
from .state import State, Table
from .tasks import Tasks

A = TypeVar("A", bound=Action[Any])
Gate = Callable[..., Refusal | None]


def _listing(
    candidates: Listing,
    gate: Gate | None,
    cost: Gate | None,
    refusal: Callable[..., Refusal | None] | None,
) -> Listing:
    def listing(table: Table) -> Iterable[Action[State]]:
        if (gate and gate(table)) or (cost and cost(table)):
            return ()
        if refusal is None:
            return candidates(table)
        legal = []
        for action in candidates(table):
            if refusal(table, action) is None:
                legal.append(action)
        return legal

    return listing if gate or cost or refusal else candidates


class Verb:
    """One kind of action.

    `gate` refuses every action of the kind at once, and `refusal` one in particular. `cost`
    is like `gate`, but is reported last: the situation matters more than the price.

    `candidates` must hold every legal action, and `refusal` then screens out the rest, unless
    they come `screened` by the same checks. With `depends_on`, which gives all that the checks
    read besides the ruleset, the legal actions are worked out once for each such situation;
    `None` stands for one that is not worth remembering.

    `price` takes over from `cost` while a rule decides what the verb costs. With `one_price`, a
    rules file cannot make that differ between its actions.

    `tags` gives an action's other names in a `ban`, out of those in `aliases`.
    """

    is_ever_legal: Callable[..., object] | None = None

    def __init__(
        self,
        action: type[A],
        candidates: Callable[[T], Iterable[A]],
        perform: Callable[[D, A], Tasks],
        *,
        gate: Callable[[T], Refusal | None] | None = None,
        refusal: Callable[[T, A], Refusal | None] | None = None,
        cost: Callable[[T], Refusal | None] | None = None,
        price: Callable[[T, A], Refusal | None] | None = None,
        one_price: bool = False,
        screened: bool = False,
        depends_on: Callable[[T], Hashable] | None = None,
        tags: Callable[[T, A], Tags] | None = None,
        aliases: Iterable[str] = (),
        owner: Callable[[T, A], int] | None = None,
    ) -> None:
        self.action, self.name = action, verb_of(action)
        self.names = frozenset((self.name, *aliases))
        # The signature has checked that these agree, so their parameters' types can go.
        self.perform: Callable[..., Tasks] = perform
        self.gate: Gate | None = gate
        self.refusal: Callable[..., Refusal | None] | None = refusal
        self.cost: Gate | None = cost
        self.price: Callable[..., Refusal | None] | None = price
        self.one_price = one_price
        self.depends_on: Callable[..., Hashable] | None = depends_on
        self.owner: Callable[..., int] | None = owner
        self._tags: Callable[..., Tags] | None = tags
        self.listing = _listing(candidates, gate, cost, None if screened else refusal)

    def only_if(self, condition: Callable[[ActiveAbilities[Any]], object]) -> Self:
        """The same verb, not even considered for listing while its checks are sure to refuse."""
        verb = copy(self)
        verb.is_ever_legal = condition
        return verb

    def tags(self, table: Table, action: object) -> Tags:
        return (self.name, *self._tags(table, action)) if self._tags else (self.name,)
