"""The parts of an encoding that all games share. Every number is from 0 to 1.

What only some rules bring about is encoded only under those rules, so that a model which was
trained under others still fits them.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import permutations
from typing import TYPE_CHECKING, Any
from zlib import crc32

from .abilities import Ability
from .combining import NO, YES
from .looking import turned_up
from .periods import HIGHEST_COUNT, Period
from .ruleset import Ruleset, cap_tally
from .scoreboard import counts_of
from .state import State
from .tasks import Either, Trade, effects_of
from .turn_order import NEXT_PLAYER

if TYPE_CHECKING:
    from .machine import Machine

Numbers = Iterator[float]
_MOST_OPTIONS = 10
"""Of an `either`."""
_UNDECLARED_SLOTS = 16
"""The counters that only a Python rule knows of share so many numbers."""


def among(chosen: Container[object], options: Iterable[object]) -> Numbers:
    return (float(option in chosen) for option in options)


def share(value: float, most: float) -> float:
    return max(0.0, min(1.0, value / most)) if most else 0.0


def squashed(count: int) -> float:
    """For a count with no useful ceiling. No two counts give the same number."""
    return count / (count + 5)


def counts(things: Sequence[object], options: Iterable[object], most: int) -> Numbers:
    return (share(things.count(option), most) for option in options)


def highest(rules: Ruleset, setting: str, ceiling: int) -> int:
    """The most that a setting can be, with every card that raises it in force."""
    raised = sum(max(0, ability.adjust.get(setting, 0)) for ability in rules._abilities.values())
    return min(ceiling, int(getattr(rules.settings, setting.replace("-", "_"))) + raised)


def offers(rules: Ruleset, tables: Iterable[Iterable[Ability]]) -> list[str]:
    return [a.id for table in (rules.house_rules.values(), *tables) for a in table if a.offer]


def shared_options(rules: Ruleset, **tradable: Iterable[str]) -> Iterator[str]:
    """The options of the shared effects that the ruleset uses."""
    yield "done"
    for effect in (one for _, entry in rules._tables() for one in effects_of(entry)):
        if isinstance(effect, Either):
            yield from (str(n + 1) for n in range(len(effect.either)))
        elif isinstance(effect, Trade):
            things = list(tradable[effect.trade])
            yield from (f"{how}:{thing}" for how in ("give", "take") for thing in things)
            yield from (f"swap:{one}:{other}" for one, other in permutations(things, 2))
    if rules._can("may"):
        yield from (YES, NO)
    if rules._codes:  # Python may return any effect but a trade, for which it has no partner.
        yield from (str(n + 1) for n in range(_MOST_OPTIONS))
    if "draw" in rules._decided:
        yield from (card for deck in rules.decks.values() for card in deck)


def shared_numbers(state: State, seat: int) -> Numbers:
    """Who is looking, what is being asked and why, the limits used, and what the piles hold."""
    rules, seats = state.rules, range(len(state.players))
    yield from among([seat], seats)
    yield from among([state.active], seats)
    yield from among([state._partner], seats)
    yield from among([type(task) for task in state._tasks[:1]], state._machine.usual_tasks)
    yield from among([cause.id for cause in state._causes], rules._abilities)
    used = [use.ability for use in state._uses if use.seat in (None, state.active)]
    for ability in rules._abilities.values():
        if ability.limit:
            yield share(used.count(ability.id), ability.limit.times)
    for pile in state.piles:
        deck = rules.decks[pile.id]
        yield share(pile.size, len(deck))
        yield from (share(pile._bag.count(card), deck.count(card)) for card in dict.fromkeys(deck))
    yield from _rarer_steps(state)
    yield from _counters(state)


def _rarer_steps(state: State) -> Numbers:
    rules, machine, seats = state.rules, state._machine, range(len(state.players))
    if rules._memo[_has_rare_tasks, machine]:
        rare = [task for task in machine.handlers if task not in machine.usual_tasks]
        yield from among([type(task) for task in state._tasks[:1]], rare)
        yield from among([state._turn_seat], seats)
    if NEXT_PLAYER in rules._decided:
        yield from among(state.played, seats)
    if "draw" in rules._decided:
        for pile, deck in rules.decks.items():
            yield from among(turned_up(state, pile), dict.fromkeys(deck))
    if rules._foreseen:
        yield squashed(state._amounts[-1] if state._amounts else 0)
    if rules._foreseen or rules._watched:
        yield squashed(state._seen.amount)


def _has_rare_tasks(rules: Ruleset, machine: "Machine[Any, Any]") -> bool:
    effects = (effect for _, entry in rules._tables() for effect in effects_of(entry))
    has_each = any(ability.each for ability in rules._abilities.values())
    return bool(rules._decided or rules._codes or has_each) or not all(
        type(effect) in machine.usual_tasks for effect in effects
    )


def _counters(state: State) -> Numbers:
    rules = state.rules
    for name, counter in rules._counters.items():
        for count in counts_of(state, name):
            is_bounded = counter.at_most < HIGHEST_COUNT
            yield share(count, counter.at_most) if is_bounded else squashed(count)
    yield from (squashed(state._count(name)) for name in rules._memo[_caps,])
    if rules._codes:
        slots = [0] * _UNDECLARED_SLOTS
        for name in state.counters.keys() - rules._counters.keys():
            slots[crc32(name.encode()) % _UNDECLARED_SLOTS] += state._count(name)
        yield from map(squashed, slots)


def _caps(rules: Ruleset) -> list[str]:
    """The tallies in which a `cap` for a period may keep what it has let through."""
    return [
        cap_tally(ability.id, per)
        for ability in rules._abilities.values()
        for per in Period
        if ability._code or any(getattr(one, "per", None) is per for one in effects_of(ability))
    ]
