"""Playing an ability: triggers, offers, partners, and its effects."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, Never, TypeVar

from attrs import evolve

from .abilities import BEFORE, Ability
from .actions import UseRule
from .combining import seats_for
from .events import AbilityUsed, Triggered
from .handlers import Asks, D, Does, Handler, T
from .limits import applies, count_use, is_used_up, use_of
from .refusal import Refusal, refuse
from .speed import cached
from .state import Cause, Draft, Table, Use
from .tasks import (
    PLAYED,
    ActAs,
    Effect,
    Moment,
    PickPartner,
    Play,
    Played,
    Question,
    Seen,
    Task,
    Tasks,
    new_play,
)
from .verbs import Verb

U = TypeVar("U", bound=UseRule[Any])

_cause = cached(Cause)


def start(ability: Ability, seen: Seen | None = None) -> Task:
    """The task that carries out an ability's `do`."""
    if ability.partner:
        return PickPartner(ability.id, seen)
    return new_play(ability.id, ability._effects if ability.each else ability.do, None, seen)


def on_arrival(table: Table, card: Ability) -> Tasks:
    """What a card does as it comes into play."""
    return (start(card),) if card.is_immediate and _is_due(table, card) else ()


def _is_due(table: Table, ability: Ability) -> bool:
    """With `each`, it is enough that the condition holds for one of the players."""
    if ability.each:
        return bool(seats_for(table, ability.each, ability.when))
    return applies(table, ability)


def _play(draft: Draft, task: Play) -> Tasks:
    """:clause:`bit.rule.sequence`, :clause:`dtt.rule.sequence`"""
    draft._causes += (_cause(task.cause, task.partner, task.seen),)
    return (*task.effects, PLAYED)


def _played(draft: Draft, task: Played) -> Tasks:
    draft._causes = draft._causes[:-1]
    return ()


def _fire_triggers(draft: Draft, moment: Moment) -> Tasks:
    if moment.name not in draft._in_force.triggers:
        return ()
    waiting = draft._in_force.triggers[moment.name]
    if not moment.name.startswith(BEFORE):
        return _fire(draft, waiting, moment.name, moment.seen)
    # One at a time, since each may change or cancel what the next one is to see.
    seen = evolve(moment.seen or Seen(), amount=draft._amounts[-1])
    for index in range(moment.asked, len(waiting) if seen.amount else 0):
        if fired := _fire(draft, waiting[index : index + 1], moment.name, seen):
            return fired + (evolve(moment, asked=index + 1),) * (index + 1 < len(waiting))
    return ()


def _fire(draft: Draft, waiting: list[Ability], moment: str, seen: Seen | None) -> Tasks:
    at_work, used = (
        {cause.id for cause in draft._causes},
        Counter(draft._uses) if draft._uses else {},
    )
    seeing, fired, uses = _seeing(draft, seen), list[Task](), list[Use]()
    for ability in waiting:
        if ability.id in at_work:
            continue
        if code := ability._code:
            effects = code.at(moment, draft, seen or Seen())
            if not effects:
                continue
            fired.append(Play(ability.id, effects, None, seen))
        else:
            limit = ability.limit
            use = limit and use_of(draft, ability.id, limit.per)
            if (limit and use and used.get(use, 0) >= limit.times) or not _is_due(seeing, ability):
                continue
            uses += [use] if use and not ability._is_declinable else []
            fired.append(start(ability, seen))
        draft.emit(Triggered, draft._machine.cites.trigger, ability.id)
    draft._uses += tuple(uses)
    return tuple(fired)


def _seeing(table: Table, seen: Seen | None) -> Table:
    """The position as a trigger's condition finds it."""
    if seen is None:
        return table
    trial = table._machine.thaw(table)
    trial._causes += (Cause("", None, seen),)
    return trial


def _act_as(draft: Draft, task: ActAs) -> Tasks:
    draft.make_active(task.seat)
    return ()


def _can_do(table: Any, ability: Ability) -> bool:
    for effect in ability._effects if ability.each else ability.do:
        if not effect._is_possible(table):
            return False
    return True


def _partners(table: Table, ability: Ability, seen: Seen | None = None) -> Iterator[int]:
    assert ability.partner
    trial = table._machine.thaw(table)
    relation, others = ability.partner.player, ability.partner.also
    for seat in range(len(table.players)):
        if seat != table.active and table._is_related(relation, seat):
            if others and not all(table._is_related(one, seat) for one in others):
                continue
            trial._causes = (_cause(ability.id, seat, seen),)
            if _can_do(trial, ability):
                yield seat


def _partner_options(table: Table, task: PickPartner) -> list[str]:
    ability = table.rules._abilities[task.ability]
    return [table.players[seat].id for seat in _partners(table, ability, task.seen)]


def _play_with(draft: Draft, task: PickPartner, player: str) -> Tasks:
    ability = draft.rules._abilities[task.ability]
    return (Play(ability.id, ability.do, draft._seat_of(player), task.seen),)


def use_refusal(
    table: Table, ability: Ability, unmet: str | None = None, futile: str | None = None
) -> Refusal | None:
    """Why an offered ability cannot be used now. `unmet` and `futile` replace the usual clauses."""
    cause, cites = ability.id, table._machine.cites
    if ability.limit and is_used_up(table, ability):
        return refuse(cites.limit, "{cause} may be used {limit}", cause=cause, limit=ability.limit)
    if ability.when and not _is_due(table, ability):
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


def offering(
    action: type[U],
    time: Callable[[T], str],
    take: Callable[[D, U], Tasks],
    price: Callable[[T, U], Refusal | None] = lambda table, action: None,
) -> Verb:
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
        return use_refusal(table, ability) or price(table, chosen)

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


ACT_AS = Does(ActAs, _act_as)
