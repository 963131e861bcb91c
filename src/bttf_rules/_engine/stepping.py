"""Carrying out tasks one at a time, for the laws to watch and for house rules to review."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import frozen

from .actions import Action
from .endings import Lose, Win
from .events import GameEnded
from .handlers import Draws, Handler
from .looking import Kept, TurnUp, is_choosing
from .pending import AwaitedCard
from .reviewing import Done, Reviewing, count_urgent, reviewed
from .state import Draft, State
from .tasks import Task, Tasks

if TYPE_CHECKING:
    from .machine import Machine


class Transition(NamedTuple):
    """One task carried out: what the laws watch."""

    before: State
    task: Task
    answer: Action[Any] | None
    after: State
    follow: Tasks
    """The tasks that it put on the stack, next first."""
    is_kept: bool = False
    """Whether the answer is a card that a player chose to keep, and so is no action of a record."""


Watcher = Callable[[Transition], None]
Proceed = Callable[[Any, Any], Tasks | None]


@frozen
class Judging(Task):
    """The `outcome` decision being asked, as the laws see it. It is never on a stack."""


class Stepper:
    """Stands in for the handlers' `proceed`. It takes dice one by one."""

    def __init__(self, machine: Machine[Any, Draft], watch: Watcher | None) -> None:
        self._machine, self._watch = machine, watch

    def begin(self, draft: Draft) -> Mapping[type[Task], Proceed]:
        """What carries out each kind of task."""
        self._machine.review.refresh(draft)
        return defaultdict(lambda: self.proceed, {Kept: self.draw_kept})

    def answer(self, state: State, draft: Draft, task: Task, action: Action[Any]) -> Tasks:
        follow = self._step(state, draft, task, action)
        assert follow is not None
        return follow

    def proceed(self, draft: Draft, task: Task) -> Tasks | None:
        deciders, handler = draft._in_force.deciders, self._machine.handlers[type(task)]
        if "outcome" in deciders and not is_choosing(task) and self.judge(draft, (task,)):
            return ()
        if "draw" in deciders and (look := self.look(draft, handler, task)):
            return (look, task)
        draft.pending, answer = handler.luck(draft, task) or (None, None)
        return self._step(self._machine.snapshot(draft, (task,)), draft, task, answer)

    def look(self, draft: Draft, handler: Handler, task: Task) -> TurnUp | None:
        """:clause:`bit.rule.draw`, :clause:`dtt.rule.draw`"""
        name = handler.pile(draft, task) if isinstance(handler, Draws) else None
        if name is None or isinstance(task, TurnUp):
            return None
        review, pile = self._machine.review, draft.pile(name)
        look = review.draw(draft, name)
        cards = min(look.cards, pile.size + len(pile.discards))
        return TurnUp(name, cards, look.discard and review.discarding(name)) if cards > 1 else None

    def draw_kept(self, draft: Draft, kept: Kept) -> Tasks | None:
        task, draft._tasks = draft._tasks[0], draft._tasks[1:]
        handler = self._machine.handlers[type(task)]
        assert isinstance(handler, Draws)
        draft.pending = AwaitedCard(handler.pile(draft, task) or "")
        before = self._machine.snapshot(draft, (task,))
        return self._step(before, draft, task, self._machine.drawn(kept.card), is_kept=True)

    def _step(
        self, before: State, draft: Draft, task: Task, answer: Any, *, is_kept: bool = False
    ) -> Tasks | None:
        handler, log = self._machine.handlers[type(task)], draft._log
        is_reviewed, events = draft.rules._is_reviewed, [] if log is None else log
        earlier = len(events)
        if is_reviewed:  # The review needs the events, even if the caller does not.
            draft._log = events
        follow = handler.answer(draft, task, answer) if answer else handler.proceed(draft, task)
        if follow is not None and self._watch:
            after = self._machine.snapshot(draft, follow)
            self._watch(Transition(before, task, answer, after, follow, is_kept))
        if follow is not None and is_reviewed:
            done = Done(before, task, answer, None, follow, tuple(events[earlier:]))
            follow = self.review(draft, done)
        draft._log = log
        return follow

    def review(self, draft: Draft, done: Done) -> Tasks:
        if draft.outcome is not None:
            return self.ended(draft, done.task)
        draft.pending = None
        self._machine.review.refresh(draft)
        after = self._machine.snapshot(draft, done.follow)
        done = Done(done.before, done.task, done.answer, after, done.follow, done.events)
        waiting = max(0, count_urgent(draft, done.after._tasks) - len(done.follow))
        urgent, draft._tasks = draft._tasks[:waiting], draft._tasks[waiting:]
        follow = reviewed(draft, done, urgent)
        if self._watch:
            task, snapshot = Reviewing(done, urgent), self._machine.snapshot
            self._watch(
                Transition(snapshot(draft, (task,)), task, None, snapshot(draft, follow), follow)
            )
        return follow

    def ended(self, draft: Draft, task: Task) -> Tasks:
        """Nothing follows the task that ends the game, but a rule may decide who has won."""
        if "outcome" in draft._in_force.deciders and not isinstance(task, Win | Lose):
            self.judge(draft, ())
        return ()

    def judge(self, draft: Draft, next_up: Tasks) -> bool:
        """Ask the `outcome` decision, and say whether it changed anything.

        :clause:`bit.rule.outcome`, :clause:`dtt.rule.outcome`
        """
        review, snapshot = self._machine.review, self._machine.snapshot
        draft.pending = None
        before = self._watch and snapshot(draft, (Judging(), *next_up))
        won = review.outcome(snapshot(draft, next_up))
        if is_new := won is not None and won != review.outcome.printed(draft):
            if draft._log:
                draft._log[:] = [one for one in draft._log if not isinstance(one, GameEnded)]
            draft.end(review.overruled, won=bool(won))
        if self._watch and before:
            self._watch(Transition(before, Judging(), None, snapshot(draft, next_up), ()))
        return is_new
