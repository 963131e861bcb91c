"""Playing an ability: triggers, offers, partners, and its effects."""

from collections.abc import Callable, Iterator
from typing import Any, Never, TypeVar

from .abilities import Ability
from .actions import UseRule
from .events import AbilityUsed, Triggered
from .handlers import Asks, D, Does, Handler, T
from .limits import applies, count_use, is_used_up
from .refusal import Refusal, refuse
from .speed import cached
from .state import Cause, Draft, Table
from .tasks import (
    PLAYED,
    Effect,
    Moment,
    PickPartner,
    Play,
    Played,
    Question,
    Task,
    Tasks,
    new_play,
)
from .verbs import Verb

U = TypeVar("U", bound=UseRule[Any])

_cause = cached(Cause)


def start(ability: Ability) -> Task:
    """The task that carries out an ability's `do`."""
    return PickPartner(ability.id) if ability.partner else new_play(ability.id, ability.do, None)


def on_arrival(table: Table, card: Ability) -> Tasks:
    """What a card does as it comes into play."""
    return (start(card),) if card.is_immediate and applies(table, card) else ()


def _play(draft: Draft, task: Play) -> Tasks:
    """:clause:`bit.rule.sequence`, :clause:`dtt.rule.sequence`"""
    draft._causes += (_cause(task.cause, task.partner),)
    return (*task.effects, PLAYED)


def _played(draft: Draft, task: Played) -> Tasks:
    draft._causes = draft._causes[:-1]
    return ()


def _fire_triggers(draft: Draft, moment: Moment) -> Tasks:
    fired: Tasks = ()
    for ability in draft._in_force.triggers:
        if (
            ability.on == moment.name
            and applies(draft, ability)
            and not is_used_up(draft, ability)
            and all(cause.id != ability.id for cause in draft._causes)
        ):
            count_use(draft, ability)
            draft.emit(Triggered, draft._machine.cites.trigger, ability.id)
            fired += (start(ability),)
    return fired


def _can_do(table: Any, ability: Ability) -> bool:
    for effect in ability.do:  # noqa: SIM110 (a generator would be slower, and this is hot)
        if not effect._is_possible(table):
            return False
    return True


def _partners(table: Table, ability: Ability) -> Iterator[int]:
    assert ability.partner
    trial = table._machine.thaw(table)
    for seat in range(len(table.players)):
        if seat != table.active and table._is_related(ability.partner.player, seat):
            trial._causes = (_cause(ability.id, seat),)
            if _can_do(trial, ability):
                yield seat


def _partner_options(table: Table, task: PickPartner) -> list[str]:
    ability = table.rules._abilities[task.ability]
    return [table.players[seat].id for seat in _partners(table, ability)]


def _play_with(draft: Draft, task: PickPartner, player: str) -> Tasks:
    ability = draft.rules._abilities[task.ability]
    return (Play(ability.id, ability.do, draft._seat_of(player)),)


def use_refusal(
    table: Table, ability: Ability, unmet: str | None = None, futile: str | None = None
) -> Refusal | None:
    """Why an offered ability cannot be used now. `unmet` and `futile` replace the usual clauses."""
    cause, cites = ability.id, table._machine.cites
    if ability.limit and is_used_up(table, ability):
        return refuse(cites.limit, "{cause} may be used {limit}", cause=cause, limit=ability.limit)
    if ability.when and not ability.when.holds(table):
        return refuse(
            unmet or cites.condition, "{cause} works only if {when}", cause=cause, when=ability.when
        )
    if ability.partner:
        possible = next(_partners(table, ability), None) is not None
    else:
        possible = _can_do(table, ability)
    if possible:
        return None
    return refuse(futile or cites.futile, "{cause} can do nothing now", cause=cause)


def offering(action: type[U], time: Callable[[T], str], take: Callable[[D, U], Tasks]) -> Verb:
    """The verb for the actions that rules and cards offer. `time` says which `offer` is due."""
    use_rule = cached(action)

    def offers(table: T) -> Iterator[U]:
        return map(use_rule, table._in_force.offers)

    def refusal(table: T, chosen: U) -> Refusal | None:
        clause, rule = table._machine.cites.offer, chosen.rule
        ability = table._in_force.offers.get(rule)
        if ability is None:
            return refuse(clause, "no rule or card in force offers {rule}", rule=rule)
        if ability.offer != time(table):
            return refuse(clause, "{cause} is used {time}", cause=rule, time=ability.offer)
        return use_refusal(table, ability)

    return Verb(action, offers, take, refusal=refusal).only_if(lambda active: active.offers)


def use(draft: Draft, ability: Ability, clause: str) -> Tasks:
    count_use(draft, ability)
    draft.emit(AbilityUsed, clause, draft.active, ability.id)
    return (start(ability),)


def handler_of(effect: type[Effect]) -> Handler:
    """The handler that leaves an effect to its own methods."""
    if not issubclass(effect, Question):
        return Does[Never, Effect](effect, lambda draft, task: task._run(draft))
    return Asks[Never, Question](
        effect,
        effect._about,
        lambda table, task: task._options(table),
        lambda draft, task, option: task._take(draft, option),
        effect.clause,
    )


def shared_handlers(*, partner: str) -> list[Handler]:
    """The handlers of the shared tasks, given the game's clause for choosing a partner."""
    return [
        Does(Play, _play),
        Does(Played, _played),
        Does(Moment, _fire_triggers),
        Asks(PickPartner, "player", _partner_options, _play_with, partner),
    ]
