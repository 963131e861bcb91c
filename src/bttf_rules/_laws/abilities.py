"""How cards and house rules are set off, offered and played, in any game."""

from .._engine.abilities import Ability
from .._engine.actions import Action, UseRule
from .._engine.calls import legal_actions, with_seed
from .._engine.combining import May
from .._engine.state import Cause, State
from .._engine.tasks import Either, Manual, Moment, PickPartner, Play, Played, Seen, Task
from .game_facts import SHARED, OtherEndTurn, Sing, facts_of
from .in_force import (
    adjusted,
    every_ability,
    functions,
    holds,
    in_force,
    partner_of,
    seeing,
    uses_left,
    verdicts,
    works,
)
from .possible import candidates, effects_played, is_possible, partners
from .step import Cases, Step, require


def opening(state: State, ability: Ability, seen: Seen | None = None) -> Task:
    """The task that starts an ability off."""
    if ability.partner:
        return PickPartner(ability.id, seen)
    return Play(ability.id, effects_played(state, ability), None, seen)


def offered(state: State, rule: str) -> Ability | None:
    """The ability in force that offers an action by this id."""
    return next((a for a in in_force(state) if a.id == rule and a.offer), None)


def moments_of(ability: Ability) -> list[str]:
    """The moments at which an ability may fire."""
    written = [f"before-{ability.before}" if ability.before else ability.on]
    return [*filter(None, written), *functions(ability, "moments")]


def only_asks(ability: Ability) -> bool:
    """Whether it is a trigger whose whole effect can be declined."""
    kinds = [isinstance(effect, May) for effect in ability.do]
    return bool(moments_of(ability)) and kinds == [True] and not ability.each


def _waiting(state: State, moment: Moment) -> list[Ability]:
    return [ability for ability in in_force(state) if moment.name in moments_of(ability)]


def _is_before(moment: Moment) -> bool:
    return moment.name.startswith("before-")


def _shown(state: State, moment: Moment) -> Seen | None:
    """What comes before something sees the amount that is left of it."""
    if moment.seen and _is_before(moment):
        return Seen(state._amounts[-1], moment.seen.causes)
    return moment.seen


def due_at(state: State, moment: Moment) -> dict[Ability, Task]:
    """The triggers that fire, in order, each with the task that starts it."""
    at_work, due = {cause.id for cause in state._causes}, dict[Ability, Task]()
    seen = _shown(state, moment)
    for ability in _waiting(state, moment)[moment.asked :]:
        if _is_before(moment) and (due or not state._amounts[-1]):
            break
        if ability.id in at_work:
            continue
        if given := functions(ability, "moments"):
            if effects := given[moment.name](with_seed(state, None), seen):
                due[ability] = Play(ability.id, tuple(effects), None, seen)
        elif works(seeing(state, seen), ability) and uses_left(state, ability) != 0:
            due[ability] = opening(state, ability, seen)
    return due


@SHARED.invariant("rule.actions", "a rule's action is on offer")
def only_what_is_in_force_offers_actions(state: State) -> Cases:
    for action in legal_actions(state):
        if isinstance(action, UseRule):
            require(offered(state, action.rule), f"nothing in force offers `{action}`")
            yield "a rule's action is on offer"


@SHARED.invariant(
    "rule.in-force",
    "nothing is adjusted",
    "changes add up",
    "kept in range",
    "its condition is false",
)
def adjustments_add_up_within_bounds(state: State) -> Cases:
    plain = state.rules.settings
    expected = adjusted(state, plain)
    require(facts_of(state).settings(state) == expected, f"the settings should be {expected}")
    changes: dict[str, list[int]] = {}
    for ability in (one for one in in_force(state) if one.adjust):
        if not holds(state, ability.when):
            yield "its condition is false"
            continue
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
    step.sets(_causes=(*causes, Cause(task.cause, task.partner, task.seen)))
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
    due = due_at(state, step.task)
    if _is_before(step.task):
        waiting = _waiting(state, step.task)
        asked = [waiting.index(ability) + 1 for ability in due if ability is not waiting[-1]]
        step.then(*due.values(), *(Moment(step.task.name, step.task.seen, n) for n in asked))
        return
    step.then(*due.values())
    yield ("none is due", "one fires", "several fire")[min(len(due), 2)]
    for ability in in_force(state):
        is_held_back = ability.do and step.task.name in moments_of(ability) and ability not in due
        if is_held_back and works(seeing(state, step.task.seen), ability):
            yield "used up" if uses_left(state, ability) == 0 else "not itself"


@SHARED.change(
    "rule.condition",
    *("every part is true", "only some parts are true", "any", "all", "not", "more"),
    on=Moment,
)
def a_trigger_needs_its_whole_condition(step: Step[State]) -> Cases:
    for ability in in_force(step.before):
        if (when := ability.when) and step.task.name in moments_of(ability) and not ability.each:
            seen = _shown(step.before, step.task)
            parts = verdicts(seeing(step.before, seen), when)
            if opening(step.before, ability, seen) in step.follow:
                require(all(parts), f"{ability.id} fired although its condition is false")
                yield "every part is true"
                nested = {"any": when.any, "all": when.all, "not": when.not_, "more": when.more}
                yield from (name for name, part in nested.items() if part)
            elif any(parts) and not all(parts):
                yield "only some parts are true"


@SHARED.restriction("rule.condition", on=UseRule, refuses=["an offer's condition is false"])
def an_offer_needs_its_condition(state: State, action: UseRule[State]) -> str | None:
    ability = offered(state, action.rule)
    return "an offer's condition is false" if ability and not works(state, ability) else None


@SHARED.restriction("rule.offer", on=UseRule, refuses=["nothing in force offers it"])
def an_offer_must_be_in_force(state: State, action: UseRule[State]) -> str | None:
    return None if offered(state, action.rule) else "nothing in force offers it"


@SHARED.change("rule.offer", "a house rule's", "a card's", on=UseRule)
def an_offer_costs_nothing_but_its_effects(step: Step[State]) -> Cases:
    ability = offered(step.before, step.action.rule)
    require(ability and step.stays, "an offer in force is used, and play goes on where it was")
    if ability and facts_of(step.before).used(step):  # Otherwise it has yet to be paid for.
        step.then(opening(step.before, ability))
        yield "a house rule's" if ability.id in step.before.rules.house_rules else "a card's"


@SHARED.change(
    "rule.partner", "chosen", "someone is too far", "someone is no use", "nobody", on=PickPartner
)
def a_partner_is_chosen_first(step: Step[State]) -> Cases:
    state = step.before
    ability = next(one for one in every_ability(state) if one.id == step.task.ability)
    near, fit = candidates(state, ability), partners(seeing(state, step.task.seen), ability)
    seats = {player.id: seat for seat, player in enumerate(state.players) if seat in fit}
    if (partner := step.chosen(seats)) is None:
        yield "nobody"
        return
    step.then(Play(ability.id, ability.do, seats[partner], step.task.seen))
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
    return "all are possible" if partners(state, ability) else "nothing to work on"


@SHARED.change("effect.either", "all are possible", "some are", "none is", on=Either)
def one_possible_effect_is_picked(step: Step[State]) -> Cases:
    state = step.before
    effects = {
        str(number): effect
        for number, effect in enumerate(step.task.either, 1)
        if is_possible(state, effect, partner_of(state))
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
