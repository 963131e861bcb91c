"""Bans, limits and obligations, and the uses that count against them, in any game."""

from .._engine.abilities import Ability
from .._engine.actions import Action, UseRule
from .._engine.calls import legal_actions
from .._engine.combining import May
from .._engine.periods import Period
from .._engine.state import State, Use
from .._engine.tasks import Moment, Task
from .abilities import due_at, offered, only_asks
from .game_facts import SHARED, facts_of
from .in_force import (
    every_ability,
    holds,
    in_force,
    limiting,
    use_of,
    uses_left,
)
from .step import Cases, Step


@SHARED.restriction("rule.ban", on=Action, refuses=["banned"], allows=["the ban is not at work"])
def a_banned_action_is_refused(state: State, action: Action[State]) -> str | None:
    tags, lasting = set(facts_of(state).tags(state, action)), facts_of(state).lasting
    bans = [a for a in in_force(state) if tags & set(a.ban) and not isinstance(a, lasting)]
    if any(holds(state, ban.when) for ban in bans):
        return "banned"
    return "the ban is not at work" if bans else None


@SHARED.restriction("rule.limit", on=Action, refuses=["an action is used up"], allows=["uses left"])
def a_limited_action_runs_out(state: State, action: Action[State]) -> str | None:
    tags, lasting = facts_of(state).tags(state, action), facts_of(state).lasting
    limits = [a for a in limiting(state, tags) if not isinstance(a, lasting)]
    if any(uses_left(state, ability) == 0 for ability in limits):
        return "an action is used up"
    return "uses left" if limits else None


@SHARED.restriction("rule.limit", on=UseRule, refuses=["an offer is used up"])
def a_limited_offer_runs_out(state: State, action: UseRule[State]) -> str | None:
    ability = offered(state, action.rule)
    return "an offer is used up" if ability and uses_left(state, ability) == 0 else None


@SHARED.change("rule.limit", "counted for the team", "counted for a player", "afresh", on=Task)
def uses_are_counted_and_forgotten(step: Step[State]) -> Cases:
    state = step.before
    ended = None if step.after.outcome else facts_of(state).endings.get(type(step.task))
    kept = [use for use in state._uses if use.per != ended]
    new = _new_uses(step)
    step.sets(_uses=(*kept, *new))
    if len(kept) < len(state._uses):
        yield "afresh"
    for use in new:
        yield "counted for a player" if use.per is Period.PLAYER else "counted for the team"


def _new_uses(step: Step[State]) -> list[Use]:
    state = step.before
    facts, task = facts_of(state), step.task
    used = (
        [one for one in due_at(state, task) if not only_asks(one)] if type(task) is Moment else []
    )
    if step.action:
        used += _counting(state, facts.tags(state, step.action))
        used += _counting(state, facts.freely_taken(step))
    if isinstance(task, May) and step.action and step.action.option == "yes":
        used += filter(None, [asking(state, task)])
    for tag in facts.payments(step.action):
        used += limiting(state, [tag])
    if ability := facts.used(step):
        used.append(ability)
    return [use for ability in used for use in use_of(state, ability)]


def _counting(state: State, tags: list[str]) -> list[Ability]:
    """The limits and obligations against which an action counts."""
    naming = [one for one in in_force(state) if set(tags) & {*one.action, *one.must}]
    return [one for one in naming if holds(state, one.when)]


def asking(state: State, effect: May) -> Ability | None:
    """The trigger that is being played, if this effect is all that it does."""
    played = [one for one in every_ability(state) for c in state._causes[-1:] if one.id == c.id]
    return next((one for one in played if only_asks(one) and one.do == (effect,)), None)


@SHARED.restriction(
    "rule.must",
    on=Action,
    refuses=["another is owed"],
    allows=["it is owed", "none is possible", "met"],
)
def an_action_that_is_owed_comes_first(state: State, action: Action[State]) -> str | None:
    duties = [one for one in in_force(state) if one.must and holds(state, one.when)]
    if not duties:
        return None
    owed = {tag for one in duties if uses_left(state, one) != 0 for tag in one.must}
    tags = facts_of(state).tags
    if owed.intersection(tags(state, action)):
        return "it is owed"
    if any(owed.intersection(tags(state, other)) for other in legal_actions(state)):
        return "another is owed"
    return "none is possible" if owed else "met"
