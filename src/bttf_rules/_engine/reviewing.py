"""What a step sets off beyond what the printed rules line up.

The printed rules take no notice of most that a house rule can react to. Under a ruleset that needs
it, each step is reviewed once it is done, and the tasks that follow it are added to.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from attrs import evolve, frozen

from .actions import Action
from .decisions import Decision
from .events import Event, Triggered
from .fields import Id
from .handlers import Does, Handler
from .looking import Keep, Kept, Look, TurnUp
from .state import Draft
from .tasks import Effect, Moment, Play, Seen, Task, Tasks
from .upcoming import Happen, Upcoming

_JUST_ONE = Seen()


@frozen
class Notice(Task):
    """A moment that the printed rules do not line up."""

    name: Id
    seen: Seen


@frozen
class Reaction(Task):
    """Carry out the effects that a Python rule returned for an event."""

    rule: Id
    effects: tuple[Effect, ...]


class Done(NamedTuple):
    """A step that has just been carried out."""

    before: Any
    task: Task
    answer: Action[Any] | None
    after: Any
    follow: Tasks
    events: tuple[Event, ...]


@frozen
class Reviewing(Task):
    """The review of a step, as the laws see it. It is never on a stack that waits."""

    done: Done
    urgent: Tasks
    """The tasks that were waiting, and that it had to look past."""


class Review(NamedTuple):
    """What a game says about its steps."""

    urgent: tuple[type, ...]
    """The tasks that nothing may come before, such as a die in the air."""
    batches: Mapping[type, Callable[[Any], tuple[str, int | None]]]
    """For the tasks that a rule can come `before`, their name and their `Upcoming.detail`."""
    causes: Callable[[Done], Iterable[str]]
    """The words by which a `cause` can name a step."""
    sight: Callable[[Done, str], Seen]
    """The amount and the face that a moment shows, if this step lined it up."""
    notices: Callable[[Done], Iterable[tuple[str, Seen]]]
    """The other moments that a step brings about."""
    noticed: Mapping[type, tuple[str, ...]]
    """Each kind of task, action or event that `notices` or `sight` reads, and for which moments."""
    die_rolled: type[Event]
    outcome: Decision[Any, bool | None]
    overruled: str
    """The clause of an ending that the `outcome` decision makes."""
    draw: Decision[Any, Look, str]
    discarding: Callable[[str], bool]
    """Whether a pile has discards."""
    refresh: Callable[[Any], None] = lambda draft: None
    """Works out again the fields that follow from a decision."""
    refreshed: tuple[str, ...] = ()
    """The names of those decisions."""


def reviewed(draft: Draft, done: Done, urgent: Tasks) -> Tasks:
    """What follows a step, once the rules in force have had their say."""
    causes = _causes(draft, done)
    is_announced = draft.rules._foreseen or draft.rules._watched
    follow = (tuple(_announced(draft, done, causes)) if is_announced else done.follow) + urgent
    added = (*_notices(draft, done, causes), *_reactions(draft, done))
    first = count_urgent(draft, follow)
    return follow[:first] + added + follow[first:]


def count_urgent(draft: Draft, tasks: Iterable[Task]) -> int:
    """How many of the first tasks nothing may come before.

    Those that were added earlier count too, so that all happen in the order of their steps.
    """
    looking, count, is_draw = (TurnUp, Keep, Kept), 0, False
    kinds = (*draft._machine.review.urgent, *looking, Notice, Reaction)
    for task in tasks:
        if not (is_draw or isinstance(task, kinds)):
            break
        count, is_draw = count + 1, isinstance(task, looking)
    return count


def _causes(draft: Draft, done: Done) -> tuple[str, ...]:
    """:clause:`bit.rule.seen`, :clause:`dtt.rule.seen`"""
    own = done.task.causes if isinstance(done.task, Happen) else ()
    ids = [cause.id for cause in done.before._causes]
    kinds = filter(None, map(draft.rules._kinds.get, ids))
    return tuple(sorted({*own, *draft._machine.review.causes(done), *ids, *kinds}))


def _announced(draft: Draft, done: Done, causes: tuple[str, ...]) -> Iterator[Task]:
    """The step's own tasks, with what triggers need to know of them or to come before them."""
    rules, review = draft.rules, draft._machine.review
    is_let_through = isinstance(done.task, Happen) or done.follow == (done.task,)
    for task, alike in groupby(done.follow):
        times = len(list(alike))
        name, detail = review.batches[type(task)](task) if type(task) in review.batches else ("", 0)
        if name in rules._foreseen and not is_let_through:
            yield Upcoming(name, times, None, detail, causes)
            continue
        if isinstance(task, Upcoming):
            task = evolve(task, causes=causes)
        elif isinstance(task, Moment) and task.name in rules._watched and task.seen is None:
            seen = review.sight(done, task.name)
            task = Moment(task.name, Seen(seen.amount, causes, seen.face))
        yield from (task,) * times


def _notices(draft: Draft, done: Done, causes: tuple[str, ...]) -> Iterator[Notice]:
    """:clause:`bit.rule.moments`, :clause:`dtt.rule.moments`"""
    machine = draft._machine
    tags = machine.handlers[type(done.task)].tags(done.before, done.answer) if done.answer else ()
    for name, seen in (*((tag, _JUST_ONE) for tag in tags), *machine.review.notices(done)):
        if name in draft.rules._heard:
            yield Notice(name, Seen(seen.amount, causes, seen.face))


def _reactions(draft: Draft, done: Done) -> Iterator[Reaction]:
    at_work = {cause.id for cause in done.before._causes}
    for event in done.events:
        for rule in draft.rules._listeners:
            is_own = rule.rule in at_work or (
                isinstance(event, Triggered) and event.card == rule.rule
            )
            if not is_own and (effects := rule.after(event, done.after)):
                yield Reaction(rule.rule, effects)


def _react(draft: Draft, task: Reaction) -> Tasks:
    draft.emit(Triggered, draft._machine.cites.trigger, task.rule)
    return (Play(task.rule, task.effects),)


REVIEW_HANDLERS: list[Handler] = [
    Does(Notice, lambda draft, task: (Moment(task.name, task.seen),)),
    Does(Reaction, _react),
]
