"""The laws' own reading of what is in force: adjustments, conditions, bans and limits."""

from collections.abc import Iterable
from typing import Any, TypeVar, TypeVarTuple, get_args

import attrs

from .._engine.abilities import Ability
from .._engine.actions import Action
from .._engine.components import Sourced
from .._engine.conditions import Condition, Range
from .._engine.decisions import AnyDecision, Decision
from .._engine.periods import Counter, Period
from .._engine.state import Cause, S, State, Use
from .._engine.tasks import Seen
from .book import Kinds
from .game_facts import facts_of
from .step import Unlawful

A = TypeVar("A")
Ts = TypeVarTuple("Ts")
N = TypeVar("N", bound=Sourced)


_latest: list[tuple[State, list[Ability]]] = []
"""The last answer of `in_force`, since many laws ask it about the same state."""


def in_force(state: State) -> list[Ability]:
    """The house rules by id, and then the cards that are at work."""
    for known, abilities in _latest:
        if known is state:
            return abilities
    rules = state.rules.house_rules
    abilities = [*(rules[key] for key in sorted(rules)), *facts_of(state).cards_in_force(state)]
    _latest[:] = [(state, abilities)]
    return abilities


def adjusted(state: State, settings: N) -> N:
    """`settings` after each `adjust` in force, every one kept within its declared bounds."""
    totals: dict[str, Any] = {}
    for ability in in_force(state):
        for key, by in (
            ability.adjust.items() if ability.adjust and holds(state, ability.when) else ()
        ):
            name = key.replace("-", "_")
            totals[name] = totals.get(name, getattr(settings, name)) + by
    for name, total in totals.items():
        least, most = get_args(attrs.fields_dict(type(settings))[name].type)[1]
        totals[name] = sorted((least, total, most))[1]
    return attrs.evolve(settings, **totals) if totals else settings


def matches(value: object, wanted: object) -> bool:
    """Whether a value is the one that a condition wants, or lies in its range."""
    if not isinstance(wanted, Range):
        return value == wanted
    assert isinstance(value, int)
    too_low = wanted.at_least is not None and value < wanted.at_least
    too_high = wanted.at_most is not None and value > wanted.at_most
    return not (too_low or too_high)


def waits_in(state: State, *tasks: Kinds) -> bool:
    """Whether the task that is waiting for an action is one of these."""
    return bool(state._tasks) and isinstance(state._tasks[0], tasks)


def partner_of(state: State) -> int | None:
    """The seat that the ability being played is used with."""
    return state._causes[-1].partner if state._causes else None


def seat_of(state: State, mover: str) -> int:
    """The partner's seat if an effect names the partner, and otherwise the active one."""
    seat = partner_of(state) if mover == "partner" else state.active
    if seat is None:
        raise Unlawful("an effect names a partner, but is played without one")
    return seat


def holds(state: State, condition: Condition | None) -> bool:
    """Whether every part of a condition is true. No condition always holds."""
    return condition is None or all(verdicts(state, condition))


def verdicts(state: State, condition: Condition) -> list[bool]:
    """Whether each part of a condition is true."""
    kind = type(condition)
    assert attrs.has(kind)
    parts = [(test, getattr(condition, test)) for test in attrs.fields_dict(kind)]
    return [_is_true(state, test, wanted) for test, wanted in parts if wanted is not None]


def _is_true(state: State, test: str, wanted: Any) -> bool:
    if isinstance(wanted, Range):
        return matches(number(state, test.replace("_", "-")), wanted)
    match test:
        case "any" | "all":
            found = [holds(state, part) for part in wanted]
            return True in found if test == "any" else False not in found
        case "not_":
            return not holds(state, wanted)
        case "cause":
            return bool(set(wanted) & set(seen_in(state).causes))
        case "face":
            return bool(seen_in(state).face == wanted)
        case "counter":
            return all(matches(number(state, name), range_) for name, range_ in wanted.items())
        case "more":
            return all(number(state, one) > number(state, other) for one, other in wanted.items())
        case "won":
            return state.outcome is not None and state.outcome.won is wanted
    return facts_of(state).is_true(state, test, wanted)


def seen_in(state: State) -> Seen:
    """What set off the trigger whose effects are being carried out."""
    return (state._causes[-1].seen if state._causes else None) or Seen(0)


def seeing(state: S, seen: Seen | None) -> S:
    """The state as a trigger finds it that has seen this."""
    return attrs.evolve(state, causes=(*state._causes, Cause("", None, seen))) if seen else state


def as_seat(state: S, seat: int) -> S:
    return state if seat == state.active else attrs.evolve(state, active=seat)


def every_ability(state: State) -> list[Ability]:
    """The house rules and the cards, in force or not."""
    return [*state.rules.house_rules.values(), *facts_of(state).cards(state)]


def counter_named(state: State, name: str) -> Counter:
    return next((a.counter[name] for a in every_ability(state) if name in a.counter), Counter())


def number(state: State, name: str) -> int:
    """One of the game's numbers, the amount that was seen, or a counter."""
    if name == "amount":
        return seen_in(state).amount
    if name in (numbers := facts_of(state).readable(state)):
        return numbers[name]
    counts = [t.count for t in state._tallies if t.name == name and t.seat in (None, state.active)]
    return counts[0] if counts else counter_named(state, name).start


def taking_part(state: State, each: str, condition: Condition | None) -> list[int]:
    """The seats of an `each`, in their order."""
    seats = [*range(state.active, len(state.players)), *range(state.active)]
    if each != "player":
        is_related = facts_of(state).is_related
        seats = [s for s in seats[1:] if each == "other-player" or is_related(state, each, s)]
    return [seat for seat in seats if holds(as_seat(state, seat), condition)]


def works(state: State, ability: Ability) -> bool:
    """Whether the condition of a trigger, an offer or a card's immediate effect lets it work."""
    if ability.each:
        return bool(taking_part(state, ability.each, ability.when))
    return holds(state, ability.when)


def decided(decision: Decision[Any, A, *Ts], state: State, printed: A, *subject: *Ts) -> A:
    """A decision's answer under the rules in force, from the laws' own printed answer."""
    return decision._overruled(state, subject, printed)


def is_decided(state: State, decision: AnyDecision, among: Iterable[Ability] | None = None) -> bool:
    """Whether a rule in force, or one `among` these, has a say in a decision."""
    field = decision.name.replace("-", "_")
    return any(
        getattr(one.decide, field, None) is not None or decision.name in functions(one, "decisions")
        for one in (in_force(state) if among is None else among)
    )


def functions(ability: Ability, table: str) -> Any:
    """A Python rule's functions for "decisions", "moments" or "events"."""
    return getattr(getattr(ability, "_functions", None), table, ())


def use_of(state: State, ability: Ability) -> tuple[Use, ...]:
    """What one use of an ability, now, leaves on record: nothing, unless it has a limit."""
    if ability.limit is None:
        return ()
    per = ability.limit.per
    return (Use(ability.id, per, state.active if per is Period.PLAYER else None),)


def uses_left(state: State, ability: Ability) -> int | None:
    """What is left of an ability's limit, or `None` if it has none."""
    if ability.limit is None:
        return None
    return max(0, ability.limit.times - state._uses.count(*use_of(state, ability)))


def limiting(state: State, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose limit counts an action with these tags."""
    named = set(tags)
    return [a for a in in_force(state) if named.intersection(a.action) and holds(state, a.when)]


def forbidding(state: State, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose ban or spent limit names one of the tags."""
    named = set(tags)
    return [
        ability
        for ability in in_force(state)
        if named.intersection(ability.ban)
        or (named.intersection(ability.action) and uses_left(state, ability) == 0)
        if holds(state, ability.when)
    ]


def forbidden_by(state: S, action: Action[S]) -> list[Ability]:
    return forbidding(state, facts_of(state).tags(state, action))


def allowance(state: State, tag: str) -> int | None:
    """How many more times something may be done: 0 under a ban, `None` if nothing restricts it."""
    if forbidding(state, [tag]):
        return 0
    return min((uses_left(state, a) or 0 for a in limiting(state, [tag])), default=None)
