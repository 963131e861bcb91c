"""How cards and house rules are played, offered, forbidden and counted, in any game."""

from collections.abc import Callable
from math import inf

from .._engine.abilities import Ability
from .._engine.actions import Action, UseRule
from .._engine.calls import legal_actions
from .._engine.periods import Period
from .._engine.state import Cause, S, State, Use
from .._engine.tasks import Either, Manual, Moment, PickPartner, Play, Played, Task
from .game_facts import SHARED, OtherEndTurn, Sing, facts_of
from .in_force import adjusted, holds, in_force, limiting, partner_of, use_of, uses_left, verdicts
from .step import Cases, Step, T, minus, require


def opening(ability: Ability) -> Task:
    """The task that starts an ability off."""
    return PickPartner(ability.id) if ability.partner else Play(ability.id, ability.do)


def offered(state: State, rule: str) -> Ability | None:
    """The ability in force that offers an action by this id."""
    return next((a for a in in_force(state) if a.id == rule and a.offer), None)


def _due(state: State, moment: str) -> list[Ability]:
    at_work = {cause.id for cause in state._causes}
    return [
        ability
        for ability in in_force(state)
        if ability.on == moment and ability.id not in at_work
        if holds(state, ability.when) and uses_left(state, ability) != 0
    ]


@SHARED.invariant("rule.actions", "a rule's action is on offer")
def only_what_is_in_force_offers_actions(state: State) -> Cases:
    for action in legal_actions(state):
        if isinstance(action, UseRule):
            require(offered(state, action.rule), f"nothing in force offers `{action}`")
            yield "a rule's action is on offer"


@SHARED.invariant("rule.in-force", "nothing is adjusted", "changes add up", "kept in range")
def adjustments_add_up_within_bounds(state: State) -> Cases:
    plain = state.rules.settings
    expected = adjusted(state, plain)
    require(facts_of(state).settings(state) == expected, f"the settings should be {expected}")
    changes: dict[str, list[int]] = {}
    for ability in in_force(state):
        for key, by in ability.adjust.items():
            changes.setdefault(key.replace("-", "_"), []).append(by)
    if not changes:
        yield "nothing is adjusted"
    for name, amounts in changes.items():
        if getattr(expected, name) != getattr(plain, name) + sum(amounts):
            yield "kept in range"
        elif len(amounts) > 1:
            yield "changes add up"


@SHARED.change("rule.sequence", "several effects", "one within another", on=Play)
def effects_happen_in_the_order_written(step: Step[State]) -> Cases:
    task, causes = step.task, step.before._causes
    step.sets(_causes=(*causes, Cause(task.cause, task.partner)))
    step.then(*task.effects, Played())
    if len(task.effects) > 1:
        yield "several effects"
    if causes:
        yield "one within another"


@SHARED.change("rule.sequence", "finished", on=Played)
def the_latest_ability_is_the_first_to_finish(step: Step[State]) -> Cases:
    require(step.before._causes, "nothing was being played")
    step.sets(_causes=step.before._causes[:-1])
    yield "finished"


@SHARED.change(
    "rule.trigger", "none is due", "one fires", "several fire", "used up", "not itself", on=Moment
)
def the_triggers_that_are_due_fire_in_order(step: Step[State]) -> Cases:
    state = step.before
    due = _due(state, step.task.name)
    step.then(*map(opening, due))
    yield ("none is due", "one fires", "several fire")[min(len(due), 2)]
    for ability in in_force(state):
        if ability.on == step.task.name and ability not in due and holds(state, ability.when):
            yield "used up" if uses_left(state, ability) == 0 else "not itself"


@SHARED.change("rule.condition", "every part is true", "only some parts are true", on=Moment)
def a_trigger_needs_its_whole_condition(step: Step[State]) -> Cases:
    for ability in in_force(step.before):
        if ability.on == step.task.name and ability.when:
            parts = verdicts(step.before, ability.when)
            if opening(ability) in step.follow:
                require(all(parts), f"{ability.id} fired although its condition is false")
                yield "every part is true"
            elif any(parts) and not all(parts):
                yield "only some parts are true"


@SHARED.restriction("rule.condition", on=UseRule, refuses=["an offer's condition is false"])
def an_offer_needs_its_condition(state: State, action: UseRule[State]) -> str | None:
    ability = offered(state, action.rule)
    return "an offer's condition is false" if ability and not holds(state, ability.when) else None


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
    if isinstance(step.task, Moment):
        used = _due(state, step.task.name)
    else:
        used = limiting(state, facts_of(state).tags(state, step.action)) if step.action else []
    for tag in facts_of(state).payments(step.action):
        used += limiting(state, [tag])
    if ability := facts_of(state).used(state, step.action):
        used.append(ability)
    return [use for ability in used for use in use_of(state, ability)]


@SHARED.restriction("rule.offer", on=UseRule, refuses=["nothing in force offers it"])
def an_offer_must_be_in_force(state: State, action: UseRule[State]) -> str | None:
    return None if offered(state, action.rule) else "nothing in force offers it"


@SHARED.change("rule.offer", "a house rule's", "a card's", on=UseRule)
def an_offer_costs_nothing_but_its_effects(step: Step[State]) -> Cases:
    ability = offered(step.before, step.action.rule)
    require(ability and step.stays, "an offer in force is used, and play goes on where it was")
    if ability:
        step.then(opening(ability))
        yield "a house rule's" if ability.id in step.before.rules.house_rules else "a card's"


@SHARED.change(
    "rule.partner", "chosen", "someone is too far", "someone is no use", "nobody", on=PickPartner
)
def a_partner_is_chosen_first(step: Step[State]) -> Cases:
    state, facts = step.before, facts_of(step.before)
    abilities = (*state.rules.house_rules.values(), *facts.cards(state))
    ability = next(one for one in abilities if one.id == step.task.ability)
    near, fit = facts.candidates(state, ability), facts.partners(state, ability)
    seats = {player.id: seat for seat, player in enumerate(state.players) if seat in fit}
    if (partner := step.chosen(seats)) is None:
        yield "nobody"
        return
    step.then(Play(ability.id, ability.do, seats[partner]))
    yield "chosen"
    if len(near) < len(state.players) - 1:
        yield "someone is too far"
    if len(fit) < len(near):
        yield "someone is no use"


@SHARED.restriction(
    "rule.futile", on=UseRule, refuses=["nothing to work on"], allows=["all are possible"]
)
def an_offer_must_be_possible(state: State, action: UseRule[State]) -> str | None:
    if not (ability := offered(state, action.rule)):
        return None
    return "all are possible" if facts_of(state).partners(state, ability) else "nothing to work on"


@SHARED.change("effect.either", "all are possible", "some are", "none is", on=Either)
def one_possible_effect_is_picked(step: Step[State]) -> Cases:
    state = step.before
    effects = {
        str(number): effect
        for number, effect in enumerate(step.task.either, 1)
        if facts_of(state).is_possible(state, effect, partner_of(state))
    }
    if option := step.chosen(effects):
        step.then(effects[option])
        yield "all are possible" if len(effects) == len(step.task.either) else "some are"
    else:
        yield "none is"


@SHARED.change("effect.manual", "done", on=Manual)
def play_waits_for_an_effect_done_by_hand(step: Step[State]) -> Cases:
    step.chosen(["done"])
    require(not any(step.differences()), "nothing should change")
    step.then()
    yield "done"


@SHARED.restriction("rule.actions", on=(Sing, OtherEndTurn), refuses=["the other game's"])
def another_games_actions_are_refused(state: State, action: object) -> str:
    return "the other game's"


@SHARED.restriction("end.over", on=Action, refuses=["any action"])
def nothing_is_done_after_the_end(state: State, action: object) -> str | None:
    return "any action" if state.outcome else None


def traded(step: Step[S], id_of: Callable[[T], str], limit: float = inf) -> str | None:
    """Require a choice of every trade that takes no hand past `limit`, and that it is made.

    It returns "give", "take" or "swap", or `None` if there is nothing to trade.
    """
    state, things = step.before, step.task.trade
    if (partner := partner_of(state)) is None:
        return step.chosen(())
    mine, theirs = (getattr(state.players[seat], things) for seat in (state.active, partner))
    deals = {f"swap:{id_of(a)}:{id_of(b)}": ([a], [b]) for a in mine for b in theirs}
    if len(theirs) < limit:
        deals |= {f"give:{id_of(one)}": ([one], []) for one in mine}
    if len(mine) < limit:
        deals |= {f"take:{id_of(other)}": ([], [other]) for other in theirs}
    if (deal := step.chosen(deals)) is None:
        return None
    given, taken = deals[deal]
    step.sets_player(state.active, **{things: (*minus(mine, *given), *taken)})
    step.sets_player(partner, **{things: (*minus(theirs, *taken), *given)})
    return deal.partition(":")[0]
