"""What house rules give the players to work toward: new endings, and counters that pay off."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from attrs import fields

from .._engine.abilities import Ability
from .._engine.conditions import Condition, Range
from .._engine.in_force import InForce
from .._engine.state import S, State
from .._engine.supposing import in_force
from .._engine.tasks import Effect
from .._text.errors import ArgumentError
from .effect_lists import guarded_effects
from .foresight import Foresight

Margin = Callable[[State], float]
"""By about how many steps a condition holds, or fails if it is below zero."""

_NEAR = 4.0
"""So many steps from an ending, it has half its pull."""
_SAVED = 0.7
"""The share of a payoff that its counters are worth, so that collecting it is still a gain."""
_SHARED = 0.5
"""The share of an ending that is spread evenly over the counts that lead to it."""
_MOST_PAYOFFS = 3
_SURE = 99.0
_PASSING = ("won", "cause", "amount", "face")
"""The tests of a moment, which no position can be nearer to than another."""


class _Ending(NamedTuple):
    sign: int
    """1 for a win, and -1 for a loss."""
    margin: Margin
    counters: list[tuple[str, Range]]


class _Payoff(NamedTuple):
    counter: str
    needed: int
    effects: tuple[Effect, ...]
    is_spent: bool


def aims(state: S, foresight: Foresight[S], stake: float) -> Callable[[S], float] | None:
    """The worth to add to positions like this one, if the rules in force call for any.

    `stake` is about what a sure win is worth over an even game.
    """
    endings, payoffs = _read(in_force(state))
    if not (endings or payoffs):
        return None
    prices = [price for ending in endings for price in _steps_toward(ending, stake)]
    now = foresight.worth(state)
    for payoff in payoffs:
        with suppress(ArgumentError):  # Its effects cannot happen by themselves.
            gain = max(-stake, min(foresight.supposing(state, *payoff.effects) - now, stake))
            if payoff.is_spent:
                most = payoff.needed * _MOST_PAYOFFS
                prices.append((payoff.counter, most, _SAVED * max(0, gain) / payoff.needed))
            else:
                prices.append((payoff.counter, payoff.needed, _SAVED * gain / payoff.needed))

    def worth(position: S) -> float:
        total = 0.0
        for sign, margin, _ in endings:
            steps = margin(position)
            total += sign * stake * steps / (_NEAR + abs(steps))
        counts = position.counters if prices else {}
        return total + fsum([each * min(counts.get(name, 0), most) for name, most, each in prices])

    return worth


@lru_cache(maxsize=256)
def _read(force: InForce) -> tuple[list[_Ending], list[_Payoff]]:
    endings = [ending for ability in force.abilities for ending in _endings(ability)]
    return endings, [payoff for ability in force.abilities for payoff in _payoffs(ability)]


def _endings(ability: Ability) -> Iterator[_Ending]:
    own = (ability.when,) if ability.when else ()
    if own and (outcome := getattr(ability.decide, "outcome", None)):
        yield _ending(1 if outcome == "win" else -1, own)
    for effect, guards in guarded_effects(ability.do, own):
        # Nobody need fear a loss that is only offered.
        sign = hasattr(effect, "win") - (hasattr(effect, "lose") and not ability.offer)
        if sign and guards:
            yield _ending(sign, guards)


def _ending(sign: int, guards: tuple[Condition, ...]) -> _Ending:
    counters = [one for guard in guards for one in _counters(guard)]
    return _Ending(sign, _all_of([*map(_margin, guards)]), counters)


def _steps_toward(ending: _Ending, stake: float) -> Iterator[tuple[str, int, float]]:
    """Nothing else in the game values a counter, so each count has its share from the first."""
    for counter, wanted in ending.counters:
        if wanted.at_least:
            yield counter, wanted.at_least, ending.sign * _SHARED * stake / wanted.at_least
        elif wanted.at_most is not None and (beyond := wanted.at_most + 1) > 0:
            yield counter, beyond, -ending.sign * _SHARED * stake / beyond


def _payoffs(ability: Ability) -> Iterator[_Payoff]:
    own = (ability.when,) if ability.when else ()
    for effect, guards in guarded_effects(ability.do, own):
        if hasattr(effect, "count") and (by := getattr(effect, "by", 0)) < 0:
            yield _Payoff(effect.count, -by, ability.do, True)
        elif not any(hasattr(effect, key) for key in ("count", "win", "lose", "when")):
            for counter, wanted in (one for guard in guards for one in _counters(guard)):
                if wanted.at_least:
                    yield _Payoff(counter, wanted.at_least, (effect,), False)


def _counters(condition: Condition) -> Iterator[tuple[str, Range]]:
    yield from (condition.counter or {}).items()
    for part in condition.all or ():
        yield from _counters(part)


def _margin(condition: Condition) -> Margin:
    tests = [(field.name, getattr(condition, field.name)) for field in fields(type(condition))]
    given = [(name, wanted) for name, wanted in tests if wanted is not None]
    return _all_of([_test(condition, *one) for one in given if one[0] not in _PASSING])


def _test(condition: Condition, name: str, wanted: object) -> Margin:
    if isinstance(wanted, Range):
        return _within(condition.numbers[name.replace("_", "-")], wanted)
    if name == "counter" and isinstance(wanted, Mapping):
        return _all_of([_within(_count_of(key), bounds) for key, bounds in wanted.items()])
    if name == "all" and condition.all:
        return _all_of([*map(_margin, condition.all)])
    if name == "any" and condition.any:
        options = [*map(_margin, condition.any)]
        return lambda state: max([option(state) for option in options])
    if name == "not_" and condition.not_:
        opposite = _margin(condition.not_)
        return lambda state: -opposite(state)
    alone = type(condition)(**{name: wanted})  # type: ignore[arg-type]
    return lambda state: 0.5 if alone.holds(state) else -2.0


def _count_of(counter: str) -> Callable[[State], int]:
    return lambda state: state.counters.get(counter, 0)


def _within(number: Callable[[State], int], bounds: Range) -> Margin:
    least = -_SURE * 100 if bounds.at_least is None else bounds.at_least
    most = _SURE * 100 if bounds.at_most is None else bounds.at_most
    return lambda state: 0.5 + min((n := number(state)) - least, most - n)


def _all_of(parts: list[Margin]) -> Margin:
    """What is missing adds up. Once nothing is, the narrowest margin counts."""

    def margin(state: State) -> float:
        margins = [part(state) for part in parts]
        return fsum([one for one in margins if one < 0]) or min(margins, default=_SURE)

    return margin
