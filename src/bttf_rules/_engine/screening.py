"""Unwatched play under rules that need steps reviewed, or asked about between steps.

To review a step costs several times as much as to carry it out, and most steps concern no rule.
So each kind of task gets only the checks that its ruleset calls for, and a step is reviewed only
if one of them finds something. The audit holds this to watched play, which reviews every step.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from attrs import frozen

from .actions import Action
from .events import Event
from .handlers import Does, Draws, Handler, Rolls
from .looking import Kept, is_choosing
from .reviewing import Done
from .ruleset import FEW_TRIGGERS, Ruleset
from .state import Draft, State, Table
from .stepping import Proceed, Stepper
from .tasks import Moment, Played, Task, Tasks
from .upcoming import Upcoming

if TYPE_CHECKING:
    from .machine import Machine


@frozen
class _Bundle(Task):
    """Many tasks in the room of one, since each step copies the stack."""

    tasks: Tasks
    start: int = 0


class Screen:
    """Stands in for the handlers, under one ruleset."""

    def __init__(self, rules: Ruleset, machine: Machine[Any, Draft]) -> None:
        self._rules, self._machine, self._stepper = rules, machine, Stepper(machine, None)
        review, heard = machine.review, rules._heard
        self._noticed = {kind for kind, some in review.noticed.items() if heard.intersection(some)}
        """The kinds of task, action and event that may bring about a moment which is heard."""
        self._tagged = {kind for one in machine.handlers.values() for kind in one.tagged(heard)}
        self._listened = tuple(kind for code in rules._listeners for kind, _ in code.events)
        self._events = (*(one for one in self._noticed if issubclass(one, Event)), *self._listened)
        self._announced: set[type] = {Moment} if rules._watched else set()
        self._announced.update((Upcoming, *review.batches) if rules._foreseen else ())
        self._is_refreshed = not rules._decided.isdisjoint(review.refreshed)
        self._is_judged = "outcome" in rules._decided

        self._proceed = {kind: self._for(handler) for kind, handler in machine.handlers.items()}
        self._proceed[Kept] = self._stepper.draw_kept
        if rules._has_many_triggers:
            self._proceed |= {Moment: _bundling(self._proceed[Moment]), _Bundle: _unbundle_some}

    def begin(self, draft: Draft) -> dict[type[Task], Proceed]:
        """What carries out each kind of task."""
        if self._is_refreshed:
            self._machine.review.refresh(draft)
        return self._proceed

    def answer(self, state: State, draft: Draft, task: Task, action: Action[Any]) -> Tasks:
        handler, kind, log = self._machine.handlers[type(task)], type(action), draft._log
        events: list[Event] = []
        draft._log = events if self._events else log
        follow = handler.answer(draft, task, action)
        draft._log = log
        if log is not None:
            log += events
        if draft.outcome is not None:
            return self._stepper.ended(draft, task)
        if (
            kind in self._noticed
            or type(task) in self._noticed
            or (
                kind in self._tagged
                and self._rules._heard.intersection(handler.tags(state, action))
            )
            or ((self._announced or events) and self._is_of_concern(follow, events))
        ):
            return self._stepper.review(draft, Done(state, task, action, None, follow, (*events,)))
        if self._is_refreshed:
            self._machine.review.refresh(draft)
        return follow

    def unbundled(self, tasks: Tasks) -> Tasks:
        if not self._rules._has_many_triggers:
            return tasks
        parts = (t.tasks[t.start :] if isinstance(t, _Bundle) else (t,) for t in tasks)
        return tuple([task for part in parts for task in part])

    def _for(self, handler: Handler) -> Proceed:
        if isinstance(handler, Rolls) and self._sees_each_die():
            return self._stepper.proceed
        kind, proceed = handler.task, handler.proceed
        # The rest only wait, or line up the effects of triggers.
        acts = isinstance(handler, Does | Draws | Rolls) and kind not in (Moment, Played)
        if acts or (kind is Moment and self._listened):
            if kind in self._noticed or self._announced or self._events:
                proceed = self._screening(proceed, is_noticed=kind in self._noticed)
            if self._is_refreshed:
                proceed = self._refreshing(proceed)
        if isinstance(handler, Draws) and "draw" in self._rules._decided:
            proceed = self._looking(proceed, handler)
        return self._judging(proceed) if self._is_judged else proceed

    def _sees_each_die(self) -> bool:
        """Whether a rule could tell dice that land together from dice that land one by one."""
        rules = self._rules
        judges = [one for one in rules._abilities.values() if "outcome" in one._decisions()]
        return issubclass(self._machine.review.die_rolled, self._listened) or any(
            one._code or (one.when and one.when._reads(one.when._about_dice)) for one in judges
        )

    def _is_of_concern(self, follow: Tasks, events: list[Event]) -> bool:
        rules = self._rules
        for task in follow:
            if type(task) is Moment:
                if task.name in rules._watched and task.seen is None:
                    return True
            elif type(task) in self._announced:
                batch = self._machine.review.batches.get(type(task))
                if batch is None or batch(task)[0] in rules._foreseen:
                    return True
        for event in events:  # noqa: SIM110 (a generator would be slower)
            if isinstance(event, self._events):
                return True
        return False

    def _screening(self, run: Proceed, *, is_noticed: bool) -> Proceed:
        thaw, is_of_concern, is_logged = self._machine.thaw, self._is_of_concern, bool(self._events)

        def proceed(draft: Draft, task: Task) -> Tasks | None:
            before = thaw(draft)
            events: list[Event] = []
            if is_logged:  # The review needs the events, even if the caller does not.
                draft._log = events
                follow = run(draft, task)
                log = draft._log = before._log
                if log is not None:
                    log += events
            else:
                follow = run(draft, task)
            if follow is None or draft.outcome is not None:
                return follow
            if not (is_noticed or ((follow or events) and is_of_concern(follow, events))):
                return follow
            before._tasks = (task, *before._tasks)
            done = Done(self._machine.freeze(before), task, None, None, follow, (*events,))
            return self._stepper.review(draft, done)

        return proceed

    def _refreshing(self, run: Proceed) -> Proceed:
        refresh = self._machine.review.refresh

        def proceed(draft: Draft, task: Task) -> Tasks | None:
            follow = run(draft, task)
            if follow is not None and draft.outcome is None:
                refresh(draft)
            return follow

        return proceed

    def _looking(self, run: Proceed, handler: Handler) -> Proceed:
        def proceed(draft: Draft, task: Task) -> Tasks | None:
            look = self._stepper.look(draft, handler, task)
            return (look, task) if look else run(draft, task)

        return proceed

    def _judging(self, run: Proceed) -> Proceed:
        stepper = self._stepper

        def proceed(draft: Draft, task: Task) -> Tasks | None:
            if _may_end(draft) and not is_choosing(task) and stepper.judge(draft, (task,)):
                return ()
            follow = run(draft, task)
            return follow if draft.outcome is None else stepper.ended(draft, task)

        return proceed


def _may_end(table: Table) -> bool:
    """Whether some rule has an answer of its own to the `outcome` decision."""
    for ability in table._in_force.deciders.get("outcome", ()):
        if ability._code or ability.when is None or ability.when.holds(table):
            return True
    return False


def _bundling(fire: Proceed) -> Proceed:
    def proceed(draft: Draft, moment: Moment) -> Tasks | None:
        follow = fire(draft, moment)
        return (_Bundle(follow),) if follow and len(follow) > FEW_TRIGGERS else follow

    return proceed


def _unbundle_some(draft: Draft, bundle: _Bundle) -> Tasks:
    tasks, end = bundle.tasks, bundle.start + FEW_TRIGGERS
    return tasks[bundle.start : end] + (_Bundle(tasks, end),) * (end < len(tasks))
