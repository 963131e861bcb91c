"""What rules see of each step, and what they add to it, in any game."""

from collections.abc import Iterator
from itertools import groupby

from attrs import evolve

from .._engine.calls import with_seed
from .._engine.events import Triggered
from .._engine.looking import Keep, Kept, TurnUp
from .._engine.reviewing import Done, Notice, Reaction, Reviewing
from .._engine.state import State
from .._engine.tasks import Moment, Play, Seen, Task, Tasks
from .._engine.upcoming import Happen, Upcoming
from .game_facts import SHARED, facts_of
from .in_force import every_ability, functions
from .step import Cases, Step, require
from .upcoming import heard


def _causes(done: Done) -> tuple[str, ...]:
    reactions, at_work = facts_of(done.before).reactions, {c.id for c in done.before._causes}
    kinds = reactions.kinds(done.before).items()
    found = {*reactions.causes(done), *at_work, *(k for k, ids in kinds if at_work & set(ids))}
    return tuple(sorted(found.union(done.task.causes if isinstance(done.task, Happen) else ())))


def _own_tasks(done: Done) -> Iterator[Task]:
    """The step's tasks, with each run that a rule comes before as one. No moment shows anything."""
    reactions, moments = facts_of(done.before).reactions, heard(done.before)
    is_past_the_rules = isinstance(done.task, Happen) or done.follow == (done.task,)
    for task, alike in groupby(done.follow):
        tasks, (name, detail) = list(alike), reactions.run_of(task) or ("", None)
        if f"before-{name}" in moments and not is_past_the_rules:
            yield Upcoming(name, len(tasks), None, detail, _causes(done))
        else:
            yield from (
                evolve(t, causes=_causes(done)) if type(t) is Upcoming else t for t in tasks
            )


def _notices(done: Done) -> list[Task]:
    facts, moments = facts_of(done.before), heard(done.before)
    tags = facts.tags(done.before, done.answer) if done.answer else []
    found = [*((str(tag), Seen()) for tag in tags), *facts.reactions.notices(done)]
    return [Notice(name, evolve(s, causes=_causes(done))) for name, s in found if name in moments]


def _reactions(done: Done) -> list[Task]:
    found, at_work = list[Task](), {cause.id for cause in done.before._causes}
    for event in done.events:
        for rule in done.before.rules.house_rules.values():
            if rule.id in at_work or (isinstance(event, Triggered) and event.card == rule.id):
                continue
            due = [one for kind, one in functions(rule, "events") if isinstance(event, kind)]
            effects = [e for one in due for e in one(with_seed(done.after, None), event) or ()]
            found += [Reaction(rule.id, tuple(effects))] if effects else []
    return found


def _waited_for(state: State, tasks: Tasks) -> int:
    """How many of the first tasks a trigger waits for. A draw is one with its choice of card."""
    looking = (TurnUp, Keep, Kept)
    kinds = (*facts_of(state).reactions.urgent, *looking, Notice, Reaction)
    for index, task in enumerate(tasks):
        if not isinstance(task, kinds) and not (index and isinstance(tasks[index - 1], looking)):
            return index
    return len(tasks)


def _blind(task: Task) -> Task:
    return Moment(task.name) if isinstance(task, Moment) else task


@SHARED.change("rule.moments", "an action", "another moment", "it waits", on=Reviewing)
def further_moments_wait_only_for_what_is_urgent(step: Step[State]) -> Cases:
    done, urgent = step.task.done, step.task.urgent
    own, notices = (*_own_tasks(done), *urgent), _notices(done)
    first = _waited_for(done.before, own + step.before._tasks[1:])
    due = (*own[:first], *notices, *_reactions(done), *own[first:])
    is_right = first <= len(own) and [*map(_blind, due)] == [*map(_blind, step.follow)]
    require(is_right, f"{due} should follow, but {step.follow} does")
    step.then(*step.follow)
    tags = facts_of(done.before).tags(done.before, done.answer) if done.answer else []
    for notice in notices:
        yield "an action" if getattr(notice, "name", None) in tags else "another moment"
        if first:
            yield "it waits"


@SHARED.change("rule.before", "no marker slips by", on=Reviewing)
def a_marker_does_not_move_ahead_of_its_triggers(step: Step[State]) -> Cases:
    done = step.task.done
    for name, (field, way) in facts_of(done.before).reactions.markers.items():
        if f"before-{name}" in heard(done.before) and not isinstance(done.task, Happen):
            moved = (getattr(done.after, field) - getattr(done.before, field)) * way
            require(moved <= 0, f"{field} moved before the rules had their say")
            yield "no marker slips by"


@SHARED.change("rule.seen", "an amount", "a cause", "a card or rule", on=Reviewing)
def a_moment_shows_what_set_it_off(step: Step[State]) -> Cases:
    done, causes = step.task.done, _causes(step.task.done)
    for moment in (t for t in step.follow if isinstance(t, Moment) and t not in done.follow):
        due = evolve(facts_of(done.before).reactions.sight(done, moment.name), causes=causes)
        require(moment.seen == due, f"{moment.name} should show {due}, not {moment.seen}")
        cases = {
            "an amount": due.amount > 1,
            "a cause": causes,
            "a card or rule": done.before._causes,
        }
        yield from (case for case, is_seen in cases.items() if is_seen)


@SHARED.change("rule.seen", "it is read", on=Moment)
def a_trigger_that_reads_its_moment_is_shown_it(step: Step[State]) -> Cases:
    for ability in every_ability(step.before):
        when = ability.when
        if ability.on == step.task.name and when and (when.amount or when.cause or when.face):
            require(step.task.seen, f"{ability.id} is not shown what set it off")
            yield "it is read"


@SHARED.change("rule.moments", "its time has come", on=Notice)
def a_further_moment_is_like_any_other(step: Step[State]) -> Cases:
    step.then(Moment(step.task.name, step.task.seen))
    yield "its time has come"


@SHARED.change("rule.python", "after an event", on=Reaction)
def the_effects_for_an_event_are_played(step: Step[State]) -> Cases:
    step.then(Play(step.task.rule, step.task.effects))
    yield "after an event"


@SHARED.change("rule.python", "at a moment", "not for its own effects", on=Play)
def a_python_rule_does_not_set_itself_off(step: Step[State]) -> Cases:
    rule = step.before.rules.house_rules.get(step.task.cause)
    if rule and rule.python_version is not None:
        require(rule.id not in [c.id for c in step.before._causes], f"{rule.id} set itself off")
        yield "at a moment" if step.task.seen else "not for its own effects"
