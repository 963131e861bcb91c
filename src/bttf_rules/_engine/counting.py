"""The effect that changes a counter. Each game subclasses it."""

from typing import Annotated

from attrs import frozen

from .._text.phrases import Phrase, Worded, fault, say
from .events import Counted
from .fields import Between, Id
from .periods import HIGHEST_COUNT
from .state import Draft, Table
from .tasks import Effect, Tasks


@frozen
class Count(Effect):
    count: Id
    by: Annotated[int, Between(-HIGHEST_COUNT, HIGHEST_COUNT)] = 1
    to: Annotated[int, Between(0, HIGHEST_COUNT)] | None = None

    def problems(self) -> list[Worded]:
        if not self.by:
            return [fault("`by = 0` does nothing; to empty the counter, use `to = 0`")]
        return [fault("give either `by` or `to`")] if self.by != 1 and self.to is not None else []

    def phrase(self) -> Phrase:
        if self.to is not None:
            return say("set {number} to {n}", number=self.count, n=self.to)
        if self.by < 0:
            return say("take {n} from {number}", number=self.count, n=-self.by)
        return say("add {n} to {number}", number=self.count, n=self.by)

    def _is_possible(self, table: Table) -> bool:
        return table._count(self.count) + self.by >= 0

    def _run(self, draft: Draft) -> Tasks:
        counter, before = draft._counter(self.count), draft._count(self.count)
        after = max(0, min(before + self.by if self.to is None else self.to, counter.at_most))
        if after != before:
            draft.set_count(self.count, after, counter)
            draft.emit(Counted, self.clause, self.count, before, after)
        return ()
