"""How cards and house rules are played, offered, forbidden and counted, in both games."""

from typing import Any

from attrs import frozen

from .._engine.abilities import Ability, Period
from .._engine.actions import Action, EndTurn, UseRule
from .._engine.calls import legal_actions
from .._engine.state import Cause, State, Use
from .._engine.tasks import Either, Manual, Moment, PickPartner, Play, Played, Task
from .book import Cases
from .both_games import SHARED, Game
from .choices import chosen
from .in_force import adjusted, in_force, partner_of
from .restrictions import forbidding, holds, limiting, use_of, uses_left, verdicts
from .step import Step, require


def opening(ability: Ability) -> Task:
    """The task that starts an ability off."""
    return PickPartner(ability.id) if ability.partner else Play(ability.id, ability.do)


def offered(state: Any, rule: str) -> Ability | None:
    """The ability in force that offers an action by this id."""
    return next((a for a in in_force(state) if a.id == rule and a.offer), None)


def forbidden_by(game: Game, state: Any, action: Action[Any]) -> list[Ability]:
    return forbidding(state, game.tags(state, action))


def _due(state: Any, moment: str) -> list[Ability]:
    at_work = {cause.id for cause in state._causes}
    return [
        ability
        for ability in in_force(state)
        if ability.on == moment and ability.id not in at_work
        if holds(state, ability.when) and uses_left(state, ability) != 0
    ]


@SHARED.invariant("rule.actions", "a rule's action is on offer")
def only_what_is_in_force_offers_actions(game: Game, state: Any) -> Cases:
    for action in legal_actions(state):
        if isinstance(action, UseRule):
            require(offered(state, action.rule), f"nothing in force offers `{action}`")
            yield "a rule's action is on offer"


@SHARED.invariant("rule.in-force", "nothing is adjusted", "changes add up", "kept in range")
def adjustments_add_up_within_bounds(game: Game, state: Any) -> Cases:
    plain = state.rules.settings
    expected = adjusted(state, plain)
    # The engine's own answer, which is what this clause is about.
    require(state.settings == expected, f"the settings in force should be {expected}")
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
def effects_happen_in_the_order_written(game: Game, step: Step[Any]) -> Cases:
    task, causes = step.task, step.before._causes
    step.sets(_causes=(*causes, Cause(task.cause, task.partner)))
    step.then(*task.effects, Played())
    if len(task.effects) > 1:
        yield "several effects"
    if causes:
        yield "one within another"


@SHARED.change("rule.sequence", "finished", on=Played)
def the_latest_ability_is_the_first_to_finish(game: Game, step: Step[Any]) -> Cases:
    require(step.before._causes, "nothing was being played")
    step.sets(_causes=step.before._causes[:-1])
    yield "finished"


@SHARED.change(
    "rule.trigger", "none is due", "one fires", "several fire", "used up", "not itself", on=Moment
)
def the_triggers_that_are_due_fire_in_order(game: Game, step: Step[Any]) -> Cases:
    state = step.before
    due = _due(state, step.task.name)
    step.then(*map(opening, due))
    yield ("none is due", "one fires", "several fire")[min(len(due), 2)]
    for ability in in_force(state):
        if ability.on == step.task.name and ability not in due and holds(state, ability.when):
            yield "used up" if uses_left(state, ability) == 0 else "not itself"


@SHARED.change("rule.condition", "every part is true", "only some parts are true", on=Moment)
def a_trigger_needs_its_whole_condition(game: Game, step: Step[Any]) -> Cases:
    for ability in in_force(step.before):
        if ability.on == step.task.name and ability.when:
            parts = verdicts(step.before, ability.when)
            if opening(ability) in step.follow:
                require(all(parts), f"{ability.id} fired although its condition is false")
                yield "every part is true"
            elif any(parts) and not all(parts):
                yield "only some parts are true"


@SHARED.restriction("rule.condition", on=UseRule, refuses=["an offer's condition is false"])
def an_offer_needs_its_condition(game: Game, state: Any, action: UseRule[Any]) -> str | None:
    ability = offered(state, action.rule)
    return "an offer's condition is false" if ability and not holds(state, ability.when) else None


@SHARED.restriction("rule.ban", on=Action, refuses=["banned"], allows=["the ban is not at work"])
def a_banned_action_is_refused(game: Game, state: Any, action: Action[Any]) -> str | None:
    tags = set(game.tags(state, action))
    bans = [a for a in in_force(state) if tags & set(a.ban) and not isinstance(a, game.lasting)]
    if any(holds(state, ban.when) for ban in bans):
        return "banned"
    return "the ban is not at work" if bans else None


@SHARED.restriction("rule.limit", on=Action, refuses=["an action is used up"], allows=["uses left"])
def a_limited_action_runs_out(game: Game, state: Any, action: Action[Any]) -> str | None:
    tags = game.tags(state, action)
    limits = [a for a in limiting(state, tags) if not isinstance(a, game.lasting)]
    if any(uses_left(state, ability) == 0 for ability in limits):
        return "an action is used up"
    return "uses left" if limits else None


@SHARED.restriction("rule.limit", on=UseRule, refuses=["an offer is used up"])
def a_limited_offer_runs_out(game: Game, state: Any, action: UseRule[Any]) -> str | None:
    ability = offered(state, action.rule)
    return "an offer is used up" if ability and uses_left(state, ability) == 0 else None


@SHARED.change("rule.limit", "counted for the team", "counted for a player", "afresh", on=Task)
def uses_are_counted_and_forgotten(game: Game, step: Step[Any]) -> Cases:
    state = step.before
    ended = None if step.after.outcome else game.endings.get(type(step.task))
    kept = [use for use in state._uses if use.per != ended]
    new = _new_uses(game, step)
    step.sets(_uses=(*kept, *new))
    if len(kept) < len(state._uses):
        yield "afresh"
    for use in new:
        yield "counted for a player" if use.per is Period.PLAYER else "counted for the team"


def _new_uses(game: Game, step: Step[Any]) -> list[Use]:
    state = step.before
    if isinstance(step.task, Moment):
        used = _due(state, step.task.name)
    else:
        used = limiting(state, game.tags(state, step.action))
    for tag in game.payments(step.action):
        used += limiting(state, [tag])
    if ability := game.used(state, step.action):
        used.append(ability)
    return [use for ability in used for use in use_of(state, ability)]


@SHARED.restriction("rule.offer", on=UseRule, refuses=["nothing in force offers it"])
def an_offer_must_be_in_force(game: Game, state: Any, action: UseRule[Any]) -> str | None:
    return None if offered(state, action.rule) else "nothing in force offers it"


@SHARED.change("rule.offer", "a house rule's", "a card's", on=UseRule)
def an_offer_costs_nothing_but_its_effects(game: Game, step: Step[Any]) -> Cases:
    ability = offered(step.before, step.action.rule)
    require(ability and step.stays, "an offer in force is used, and play goes on where it was")
    if ability:
        step.then(opening(ability))
        yield "a house rule's" if ability.id in step.before.rules.house_rules else "a card's"


@SHARED.change(
    "rule.partner", "chosen", "someone is too far", "someone is no use", "nobody", on=PickPartner
)
def a_partner_is_chosen_first(game: Game, step: Step[Any]) -> Cases:
    state = step.before
    ability = next(a for a in game.abilities(state.rules) if a.id == step.task.ability)
    near, fit = game.candidates(state, ability), game.partners(state, ability)
    seats = {player.id: seat for seat, player in enumerate(state.players) if seat in fit}
    if (partner := chosen(step, seats)) is None:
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
def an_offer_must_be_possible(game: Game, state: Any, action: UseRule[Any]) -> str | None:
    if not (ability := offered(state, action.rule)):
        return None
    return "all are possible" if game.partners(state, ability) else "nothing to work on"


@SHARED.change("effect.either", "all are possible", "some are", "none is", on=Either)
def one_possible_effect_is_picked(game: Game, step: Step[Any]) -> Cases:
    state = step.before
    effects = {
        str(number): effect
        for number, effect in enumerate(step.task.either, 1)
        if game.is_possible(state, effect, partner_of(state))
    }
    if option := chosen(step, effects):
        step.then(effects[option])
        yield "all are possible" if len(effects) == len(step.task.either) else "some are"
    else:
        yield "none is"


@SHARED.change("effect.manual", "done", on=Manual)
def play_waits_for_an_effect_done_by_hand(game: Game, step: Step[Any]) -> Cases:
    chosen(step, ["done"])
    require(not any(step.differences()), "nothing should change")
    step.then()
    yield "done"


@frozen
class Sing(Action[State]):
    """An action that the game does not have."""

    notation = "sing"


@frozen
class OtherEndTurn(EndTurn[State]):
    """Another game's action that is written just like one of this game's."""


FOREIGN = (Sing, OtherEndTurn)
