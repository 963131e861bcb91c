"""What is about to happen, and the effects that cancel or change it before it does."""

from collections.abc import Callable, Mapping
from typing import Annotated

from attrs import frozen

from .._text.phrases import N_, Phrase, Worded, fault, say
from .abilities import BEFORE
from .events import AmountChanged
from .fields import Between, Id
from .handlers import D, Does, Handler
from .periods import HIGHEST_COUNT, Counter, Period, at_most
from .ruleset import cap_tally
from .state import Draft
from .tasks import Amount, Effect, Moment, Seen, Task, Tasks

LARGEST_AMOUNT = 1000


@frozen
class Upcoming(Task):
    """Give the triggers that come `before` something their chance, and then let it happen."""

    name: Id
    amount: int
    clause: str | None = None
    """The clause under which a marker is to move."""
    detail: int | None = None
    """What else the game needs to carry it out, such as a Trouble level."""
    causes: tuple[Id, ...] = ()


@frozen
class Happen(Task):
    """Carry out what was upcoming, by the amount that is left of it."""

    name: Id
    clause: str | None = None
    detail: int | None = None
    causes: tuple[Id, ...] = ()


def _announce(draft: Draft, task: Upcoming) -> Tasks:
    """:clause:`bit.rule.before`, :clause:`dtt.rule.before`"""
    draft._amounts += (task.amount,)
    moment = Moment(BEFORE + task.name, Seen(task.amount, task.causes))
    return (moment, Happen(task.name, task.clause, task.detail, task.causes))


def upcoming_handlers(ways: Mapping[str, Callable[[D, int, Happen], Tasks]]) -> list[Handler]:
    """`ways` carries out each thing that can be upcoming, by an amount above 0."""

    def happen(draft: D, task: Happen) -> Tasks:
        amount, draft._amounts = draft._amounts[-1], draft._amounts[:-1]
        return ways[task.name](draft, amount, task) if amount else ()

    return [Does(Upcoming, _announce), Does(Happen, happen)]


class Amendment(Effect):
    """An effect on the amount of what is about to happen. Each game subclasses these."""

    __slots__ = ()

    def _amended(self, draft: Draft, amount: int) -> int:
        raise NotImplementedError

    def _run(self, draft: Draft) -> Tasks:
        *outer, before = draft._amounts
        after = max(0, min(self._amended(draft, before), LARGEST_AMOUNT))
        if after != before:
            draft._amounts = (*outer, after)
            draft.emit(AmountChanged, self.clause, before, after)
        return ()


@frozen
class Cancel(Amendment):
    sentence = N_("cancel it")
    cancel: bool

    def _amended(self, draft: Draft, amount: int) -> int:
        return 0


@frozen
class Change(Amendment):
    change: Amount

    def problems(self) -> list[Worded]:
        return (
            [] if self.change else [fault("a `change` of 0 does nothing; to stop it, use `cancel`")]
        )

    def phrase(self) -> Phrase:
        template = N_("make it {n} less") if self.change < 0 else N_("make it {n} more")
        return say(template, n=abs(self.change))

    def _amended(self, draft: Draft, amount: int) -> int:
        return amount + self.change


@frozen
class Cap(Amendment):
    cap: Annotated[int, Between(0, 100)]
    per: Period | None = None

    def phrase(self) -> Phrase:
        if self.per is None:
            return say("make it at most {n}", n=self.cap)
        return say("limit it, in all, to {limit}", limit=at_most(self.cap, self.per))

    def _amended(self, draft: Draft, amount: int) -> int:
        if self.per is None:
            return min(amount, self.cap)
        so_far = draft._count(name := cap_tally(draft._causes[-1].id, self.per))
        allowed = max(0, min(amount, self.cap - so_far))
        draft.set_count(name, min(so_far + allowed, HIGHEST_COUNT), Counter(self.per))
        return allowed
