"""The effects that hold other effects. Each game subclasses them, with its own clauses."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from attrs import frozen

from .._text.phrases import N_, Phrase, Worded, fault, say
from .conditions import SEEING, Condition, number
from .fields import Id
from .limits import count_use, is_used_up
from .tasks import ActAs, Effect, Question, References, Tasks, grouped, in_order

if TYPE_CHECKING:
    from .abilities import Ability
    from .state import Draft, Table

Effects = tuple[Effect, ...]
EVERYONE, OTHERS = "player", "other-player"
YES, NO = "yes", "no"


def _are_possible(table: Any, effects: Effects) -> bool:
    return all(effect._is_possible(table) for effect in effects)


def seats_for(table: Table, each: str, when: Condition | None) -> list[int]:
    """Who takes part in an `each`, clockwise from the active player.

    :clause:`bit.rule.each`, :clause:`dtt.rule.each`
    """
    count = len(table.players)
    seats = [(table.active + offset) % count for offset in range(each != EVERYONE, count)]
    if each not in (EVERYONE, OTHERS):
        seats = [seat for seat in seats if table._is_related(each, seat)]
    return [seat for seat in seats if when is None or when.holds(table._as(seat))]


@frozen
class If(Effect):
    when: Condition
    then: Effects = ()
    otherwise: Effects = ()

    def problems(self) -> list[Worded]:
        return (
            [] if self.then or self.otherwise else [fault("give a `then`, an `otherwise` or both")]
        )

    def phrase(self) -> Phrase:
        words = say("if {when}, {rule}", when=self.when, rule=grouped(self.then))
        if not self.otherwise:
            return words
        return say("{do}, and otherwise {other}", do=words, other=grouped(self.otherwise))

    def _inner(self) -> Mapping[str, Effects]:
        return {"then": self.then, "otherwise": self.otherwise}

    def _sees(self) -> bool:
        return self.when._reads(SEEING)

    def _is_personal(self) -> bool:
        return self.when._reads(self.when._personal) or super()._is_personal()

    def _is_possible(self, table: Table) -> bool:
        return _are_possible(table, self._run(table))

    def _run(self, table: Table) -> Effects:
        return self.then if self.when.holds(table) else self.otherwise


@frozen
class Try(Effect):
    first: Effects
    otherwise: Effects = ()

    def phrase(self) -> Phrase:
        words = say("{do} if that is possible", do=grouped(self.first))
        if not self.otherwise:
            return words
        return say("{do}, and otherwise {other}", do=words, other=grouped(self.otherwise))

    def _inner(self) -> Mapping[str, Effects]:
        return {"try": self.first, "otherwise": self.otherwise}

    def _is_possible(self, table: Table) -> bool:
        return _are_possible(table, self._run(table))

    def _run(self, table: Table) -> Effects:
        return self.first if _are_possible(table, self.first) else self.otherwise


@frozen
class May(Question):
    _about, _personal = "may", True
    may: Effects

    def phrase(self) -> Phrase:
        return say("you may {do}", do=grouped(self.may))

    def _inner(self) -> Mapping[str, Effects]:
        return {"may": self.may}

    def _is_possible(self, table: Table) -> bool:
        return True

    @staticmethod
    def label(option: str) -> Phrase:
        return say(N_("yes") if option == YES else N_("no"))

    def _trigger(self, table: Table) -> Ability | None:
        """The trigger that is being played, if this is the whole of it."""
        ability = table.rules._abilities.get(table._causes[-1].id) if table._causes else None
        return ability if ability and ability._is_declinable and ability.do == (self,) else None

    def _options(self, table: Table) -> list[str]:
        is_spent = (trigger := self._trigger(table)) and is_used_up(table, trigger)
        return [YES, NO] if _are_possible(table, self.may) and not is_spent else []

    def _take(self, draft: Draft, option: str) -> Tasks:
        if option == NO:
            return ()
        if trigger := self._trigger(draft):
            count_use(draft, trigger)
        return self.may


@frozen
class ForEach(Effect):
    for_each: Id
    do: Effects

    def phrase(self) -> Phrase:
        template = N_("{do}, as many times as {number}")
        return say(template, do=grouped(self.do), number=self.for_each)

    def _inner(self) -> Mapping[str, Effects]:
        return {"do": self.do}

    def _sees(self) -> bool:
        return self.for_each == "amount"

    def _references(self, rules: Any) -> References:
        known = (*rules._condition.numbers, "amount", *rules._counters)
        return {"for-each": (known, say("is no number or counter"))}

    def _is_possible(self, table: Table) -> bool:
        return number(table, self.for_each) > 0 and _are_possible(table, self.do)

    def _run(self, table: Table) -> Tasks:
        return self.do * number(table, self.for_each)


@frozen
class EachPlayer(Effect):
    each: Id
    do: Effects
    when: Condition | None = None

    def phrase(self) -> Phrase:
        rule = grouped(self.do)
        if self.when:
            rule = say("if {when}, {rule}", when=self.when, rule=rule)
        return say("have {each} do this: {rule}", each=self.each, rule=rule)

    def _inner(self) -> Mapping[str, Effects]:
        return {"do": self.do}

    def _sees(self) -> bool:
        return bool(self.when and self.when._reads(SEEING))

    def _is_personal(self) -> bool:
        return self.each != EVERYONE

    def _is_possible(self, table: Table) -> bool:
        seats = seats_for(table, self.each, self.when)
        return any(_are_possible(table._as(seat), self.do) for seat in seats)

    def _run(self, table: Table) -> Tasks:
        seats = seats_for(table, self.each, self.when)
        turns = [task for seat in seats for task in (ActAs(seat), *self.do)]
        return (*turns, ActAs(table.active)) if seats else ()


@frozen
class All(Effect):
    all: Effects

    def phrase(self) -> Phrase:
        return say("{do}", do=in_order(self.all))

    def _inner(self) -> Mapping[str, Effects]:
        return {"all": self.all}

    def _is_possible(self, table: Table) -> bool:
        return _are_possible(table, self.all)

    def _run(self, table: Table) -> Tasks:
        return self.all
