"""What is left to spend in a roll: its Reroll Alls, and the actions that limits allow."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from graphlib import TopologicalSorter

from ..._engine.limits import Tags, count_action, restriction
from .._machine import MACHINE
from .._state import Table
from .roll import REROLL, Roll


def usable(roll: Roll, rerolled_all: bool) -> bool:
    """Whether a Reroll All may still be used (:clause:`bit.modify.second-reroll-all`)."""
    return roll.table.settings.second_reroll_all or not rerolled_all


def spent(table: Table, actions: Iterable[Tags]) -> Table | None:
    """The table once these actions are counted against its limits, unless one is forbidden."""
    draft = MACHINE.thaw(table)
    for tags in actions:
        if restriction(draft, tags):
            return None
        count_action(draft, tags)
    return draft


class Stage:
    """The positions of a roll in which the same has been spent."""

    def __init__(self, stages: "Stages", table: Table, reroll_alls: tuple[Tags, ...]) -> None:
        self._stages, self.table, self._reroll_alls = stages, table, reroll_alls

    @cached_property
    def rerolled(self) -> "Stage | None":
        """Where a reroll leads, if one is allowed. While they are unlimited, that is here."""
        table = spent(self.table, [REROLL])
        return self._stages.of(table, self._reroll_alls) if table else None

    @cached_property
    def thrown(self) -> list["Stage"]:
        """Where a Reroll All may lead."""
        found = []
        for tags in dict.fromkeys(self._reroll_alls):
            if table := spent(self.table, [tags]):
                left = [*self._reroll_alls]
                left.remove(tags)
                found.append(self._stages.of(table, left * self._stages.is_second_allowed))
        return list(dict.fromkeys(found))


class Stages:
    def __init__(self, roll: Roll) -> None:
        self.all: list[Stage] = []
        self._known: dict[object, Stage] = {}
        self._onward: dict[Stage, list[Stage]] = {}
        self.is_second_allowed = usable(roll, True)
        restricted = roll.table._in_force.restricted
        cards = [roll.tags(card) for card in roll.cards if roll.is_reroll_all(card)]
        # Those that no rule tells apart are alike.
        alike = [tuple(filter(restricted.__contains__, tags)) for tags in (*cards, *roll.spares)]
        self.first = self.of(roll.table, alike * usable(roll, roll.attempt.rerolled_all))
        for stage in self.all:  # It grows meanwhile.
            self._onward[stage] = [one for one in (stage.rerolled, *stage.thrown) if one]

    def last_first(self) -> Iterable[Stage]:
        """Each stage after those that it leads to."""
        later = {at: [to for to in some if to is not at] for at, some in self._onward.items()}
        return TopologicalSorter(later).static_order()

    def of(self, table: Table, reroll_alls: Iterable[Tags]) -> Stage:
        left = tuple(sorted(reroll_alls))
        if (key := (uses(table), left)) not in self._known:
            self._known[key] = Stage(self, table, left)
            self.all.append(self._known[key])
        return self._known[key]


def uses(table: Table) -> object:
    """What has been counted against limits, in whatever order. To go beyond one changes nothing."""
    if not table._uses:
        return None
    most = {one.id: one.limit.times for one in table._in_force.restrictions if one.limit}
    counts = Counter(table._uses).items()
    return frozenset((use, min(n, most.get(use.ability, n))) for use, n in counts)
