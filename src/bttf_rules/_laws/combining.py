"""Effects that hold other effects, counters, the score, and endings by a rule, in any game."""

from .._engine import combining
from .._engine.counting import Count
from .._engine.endings import Lose, Win
from .._engine.periods import Counter, Period
from .._engine.state import Outcome, State, Tally
from .._engine.tasks import ActAs, Task
from .game_facts import SHARED, facts_of
from .in_force import (
    as_seat,
    counter_named,
    holds,
    in_force,
    number,
    partner_of,
    taking_part,
    uses_left,
)
from .limits import asking
from .possible import are_possible
from .step import Cases, Step, require


@SHARED.change("effect.if", "true", "false", on=combining.If)
def a_condition_picks_the_effects(step: Step[State]) -> Cases:
    is_true = holds(step.before, step.task.when)
    step.then(*(step.task.then if is_true else step.task.otherwise))
    yield "true" if is_true else "false"


@SHARED.change("effect.try", "possible", "otherwise", on=combining.Try)
def what_cannot_be_done_gives_way(step: Step[State]) -> Cases:
    can = are_possible(step.before, step.task.first, partner_of(step.before))
    step.then(*(step.task.first if can else step.task.otherwise))
    yield "possible" if can else "otherwise"


@SHARED.change("effect.may", "yes", "no", "not possible", "no, with a limit", on=combining.May)
def what_you_may_do_is_asked(step: Step[State]) -> Cases:
    state, trigger = step.before, asking(step.before, step.task)
    is_left = trigger is None or uses_left(state, trigger) != 0
    can = is_left and are_possible(state, step.task.may, partner_of(state))
    answer = step.chosen(["yes", "no"] * can)
    step.then(*(step.task.may if answer == "yes" else ()))
    yield answer or "not possible"
    if answer == "no" and trigger and trigger.limit:
        require(uses_left(step.after, trigger), "saying no used the trigger up")
        yield "no, with a limit"


@SHARED.change("effect.all", "in order", on=combining.All)
def joined_effects_happen_in_order(step: Step[State]) -> Cases:
    step.then(*step.task.all)
    yield "in order"


@SHARED.change("effect.for-each", "never", "once", "several times", on=combining.ForEach)
def an_effect_is_repeated_by_a_number(step: Step[State]) -> Cases:
    times = max(0, number(step.before, step.task.for_each))
    step.then(*(effect for _ in range(times) for effect in step.task.do))
    yield ("never", "once", "several times")[min(times, 2)]


@SHARED.change("rule.each", "everyone", "only some", "nobody", on=combining.EachPlayer)
def each_player_has_a_go(step: Step[State]) -> Cases:
    state, tasks = step.before, list[Task]()
    seats = taking_part(state, step.task.each, step.task.when)
    for seat in seats:
        tasks += [ActAs(seat), *step.task.do]
    step.then(*tasks, *[ActAs(state.active)] * bool(seats))
    yield "everyone" if len(seats) == len(state.players) else "only some" if seats else "nobody"


@SHARED.change("rule.each", "another is active", on=ActAs)
def the_player_whose_go_it_is_is_active(step: Step[State]) -> Cases:
    step.sets(active=step.task.seat)
    if step.task.seat != step.before.active:
        yield "another is active"


def counts(step: Step[State], name: str, count: int, counter: Counter) -> None:
    """The step must leave a counter at this count, and every other one alone."""
    seat = step.before.active if counter.per is Period.PLAYER else None
    due = {tally for tally in step.before._tallies if (tally.name, tally.seat) != (name, seat)}
    if count != counter.start:
        due.add(Tally(name, count, counter.per, seat))
    step.sets(_tallies=tuple(sorted(due, key=lambda tally: (tally.name, tally.seat))))


@SHARED.change("rule.counter", "by", "to", "not below 0", "not too high", "a player's", on=Count)
def a_counter_keeps_within_its_bounds(step: Step[State]) -> Cases:
    state, task = step.before, step.task
    counter = counter_named(state, task.count)
    aim = number(state, task.count) + task.by if task.to is None else task.to
    counts(step, task.count, sorted((0, aim, counter.at_most))[1], counter)
    yield "by" if task.to is None else "to"
    cases = {"not below 0": aim < 0, "not too high": aim > counter.at_most}
    yield from (case for case, is_seen in cases.items() if is_seen)
    if counter.per is Period.PLAYER:
        yield "a player's"


@SHARED.change("rule.counter", "afresh", on=Task)
def a_counter_starts_afresh_with_its_period(step: Step[State]) -> Cases:
    tallies = step.before._tallies
    if tallies and not step.after.outcome:
        ended = facts_of(step.before).endings.get(type(step.task))
        if ended and (kept := tuple(one for one in tallies if one.per != ended)) != tallies:
            step.sets(_tallies=kept)
            yield "afresh"


def _scored(state: State, name: str) -> int:
    is_own = name in facts_of(state).own_numbers or counter_named(state, name).per is Period.PLAYER
    seats = range(len(state.players)) if is_own else [state.active]
    return sum(number(as_seat(state, seat), name) for seat in seats)


@SHARED.invariant("rule.score", "none is kept", "it adds up", "its condition is false")
def the_score_adds_up(state: State) -> Cases:
    total = None
    for ability in (one for one in in_force(state) if one.score):
        total = total or 0
        if holds(state, ability.when):
            total += sum(_scored(state, name) * points for name, points in ability.score.items())
            yield "it adds up"
        else:
            yield "its condition is false"
    require(state.score == total, f"the score should be {total}, not {state.score}")
    if total is None:
        yield "none is kept"


@SHARED.change("effect.end", "won", "lost", on=(Win, Lose))
def an_effect_ends_the_game_at_once(step: Step[State]) -> Cases:
    won = isinstance(step.task, Win)
    step.sets(outcome=Outcome(won, f"{facts_of(step.before).prefix}effect.end"))
    yield "won" if won else "lost"
