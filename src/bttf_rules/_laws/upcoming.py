"""What is about to happen, and the rules that come before it, in any game."""

from attrs import evolve

from .._engine.periods import Counter
from .._engine.reviewing import Reviewing
from .._engine.state import State
from .._engine.stepping import Transition
from .._engine.tasks import Moment, Seen
from .._engine.upcoming import Cancel, Cap, Change, Happen, Upcoming
from .abilities import moments_of
from .combining import counts
from .game_facts import SHARED, facts_of
from .in_force import every_ability, number
from .step import Cases, Step, require


def heard(state: State) -> set[str]:
    """The moments at which some card or rule may fire, in force or not."""
    return {moment for ability in every_ability(state) for moment in moments_of(ability)}


def completed(step: Transition) -> Transition:
    """A step as it would be if no rule came before the marker that it moves.

    The printed laws hold of that, and the laws here see to what the rules then make of the move.
    """
    for index, task in enumerate(step.follow):
        if type(task) is Upcoming and task.clause and type(step.task) is not Reviewing:
            reactions = facts_of(step.before).reactions
            fields, tasks = reactions.moved(step.after, task.name, task.amount)
            follow = (*step.follow[:index], *tasks, *step.follow[index + 1 :])
            stack = follow + step.after._tasks[len(step.follow) :]
            return step._replace(after=evolve(step.after, tasks=stack, **fields), follow=follow)
    return step


@SHARED.change("rule.before", "a marker", "a run", on=Upcoming)
def triggers_come_first_and_see_the_whole_amount(step: Step[State]) -> Cases:
    task = step.task
    require(f"before-{task.name}" in heard(step.before), f"no rule comes before {task.name}")
    step.sets(_amounts=(*step.before._amounts, task.amount))
    moment = Moment(f"before-{task.name}", Seen(task.amount, task.causes))
    step.then(moment, Happen(task.name, task.clause, task.detail, task.causes))
    yield "a marker" if task.name in facts_of(step.before).reactions.markers else "a run"


@SHARED.change("rule.before", "it happens", "nothing is left", on=Happen)
def it_happens_by_the_amount_that_is_left(step: Step[State]) -> Cases:
    *outer, amount = step.before._amounts
    task, reactions = step.task, facts_of(step.before).reactions
    step.sets(_amounts=tuple(outer))
    if amount and task.name in reactions.markers:
        fields, follow = reactions.moved(step.before, task.name, amount)
        step.sets(**fields)
        step.then(*follow)
    elif amount:
        step.then(*reactions.run(task.name, task.detail, amount))
    yield "it happens" if amount else "nothing is left"


def _leaves(step: Step[State], amount: int) -> None:
    step.sets(_amounts=(*step.before._amounts[:-1], sorted((0, amount, 1000))[1]))


@SHARED.change("effect.amend", "cancelled", "more", "less", on=(Cancel, Change))
def an_amount_is_cancelled_or_changed(step: Step[State]) -> Cases:
    if isinstance(step.task, Cancel):
        _leaves(step, 0)
        yield "cancelled"
    else:
        _leaves(step, step.before._amounts[-1] + step.task.change)
        yield "more" if step.task.change > 0 else "less"


@SHARED.change("effect.amend", "within the cap", "capped", "capped with earlier ones", on=Cap)
def an_amount_is_held_to_a_cap(step: Step[State]) -> Cases:
    state, amount = step.before, step.before._amounts[-1]
    total = f"{state._causes[-1].id}-{step.task.per}-so-far"
    earlier = number(state, total) if step.task.per else 0
    allowed = sorted((0, amount, max(0, step.task.cap - earlier)))[1]
    _leaves(step, allowed)
    if step.task.per:
        counts(step, total, earlier + allowed, Counter(step.task.per))
    yield (
        "within the cap"
        if allowed == amount
        else "capped with earlier ones"
        if earlier
        else "capped"
    )
