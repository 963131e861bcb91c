"""The laws' own reading of whether an effect, or an ability, has anything to work on."""

from collections.abc import Iterable

from .._engine import combining, endings
from .._engine.abilities import Ability
from .._engine.counting import Count
from .._engine.state import State
from .._engine.tasks import Effect, Either, Manual
from .._engine.upcoming import Amendment
from .game_facts import facts_of
from .in_force import as_seat, holds, number, taking_part


def is_possible(state: State, effect: Effect, partner: int | None) -> bool:
    match effect:
        case Either():
            return any(is_possible(state, one, partner) for one in effect.either)
        case Manual() | combining.May() | Amendment() | endings.Win() | endings.Lose():
            return True
        case combining.If():
            due = effect.then if holds(state, effect.when) else effect.otherwise
            return are_possible(state, due, partner)
        case combining.Try():
            return any(are_possible(state, e, partner) for e in (effect.first, effect.otherwise))
        case combining.All():
            return are_possible(state, effect.all, partner)
        case combining.ForEach():
            return number(state, effect.for_each) > 0 and are_possible(state, effect.do, partner)
        case combining.EachPlayer():
            seats = taking_part(state, effect.each, effect.when)
            return any(are_possible(as_seat(state, seat), effect.do, None) for seat in seats)
        case Count():
            return effect.to is not None or number(state, effect.count) >= -effect.by
    return facts_of(state).has_work(state, effect, partner)


def are_possible(state: State, effects: Iterable[Effect], partner: int | None) -> bool:
    return all(is_possible(state, effect, partner) for effect in effects)


def candidates(state: State, ability: Ability) -> list[int | None]:
    """The seats that an ability's `with` admits, or just `None` if it has no `with`."""
    if ability.partner is None:
        return [None]
    relations, is_related = (
        (ability.partner.player, *ability.partner.also),
        facts_of(state).is_related,
    )
    others = (seat for seat in range(len(state.players)) if seat != state.active)
    return [seat for seat in others if all(is_related(state, one, seat) for one in relations)]


def partners(state: State, ability: Ability) -> list[int | None]:
    """Those of the candidates with whom each of its effects is possible."""
    effects = effects_played(state, ability)
    return [seat for seat in candidates(state, ability) if are_possible(state, effects, seat)]


def effects_played(state: State, ability: Ability) -> tuple[Effect, ...]:
    """An ability's `do`, within the game's effect for each player if it has an `each`."""
    if not ability.each:
        return ability.do
    return (facts_of(state).each_player(ability.each, ability.do, ability.when),)
