"""The parts of an encoding that all games share. Every number is from 0 to 1.

What only some rules bring about is encoded only under those rules, so that a model which was
trained under others still fits them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from operator import itemgetter
from typing import TYPE_CHECKING, Any
from zlib import crc32

from .abilities import Ability
from .combining import NO, YES
from .encoding_parts import (
    Part,
    among,
    joined,
    one_of,
    out_of,
    packed,
    part,
    share,
    shares,
    squashed,
)
from .looking import turned_up
from .periods import HIGHEST_COUNT, Period
from .ruleset import Ruleset, cap_tally
from .scoreboard import counts_of
from .state import Pile, State
from .tasks import Either, Trade, effects_of
from .turn_order import NEXT_PLAYER

if TYPE_CHECKING:
    from .machine import Machine

_MOST_OPTIONS = 10
"""Of an `either`."""
_UNDECLARED_SLOTS = 16
"""The counters that only a Python rule knows of share so many numbers."""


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


def next_task(kinds: Iterable[type]) -> Part[State]:
    """Which of these kinds of task is waiting, if any."""
    kind = one_of(kinds)
    return lambda state: kind(type(state._tasks[0]) if state._tasks else None)


def shared_parts(start: State) -> Iterator[Part[State]]:
    """Who plays, what is being asked and why, the limits used, and what the piles hold."""
    rules, seat = start.rules, one_of(range(len(start.players)))
    at_work = among(rules._abilities)
    piles = [_pile(n, rules.decks[pile.id]) for n, pile in enumerate(start.piles)]
    yield lambda state: seat(state.active) + seat(state._partner)
    yield next_task(start._machine.usual_tasks)
    yield part(lambda state: state._causes, lambda causes: at_work([one.id for one in causes]))
    yield _limits(rules)
    yield part(lambda state: state.piles, joined(*piles))
    yield from _rarer_steps(start)
    if rules._counters or rules._codes or rules._memo[_caps,]:
        yield lambda state: packed(*_counters(state))


def _limits(rules: Ruleset) -> Part[State]:
    used = shares({one.id: one.limit.times for one in rules._abilities.values() if one.limit})
    unused = used(())

    def limits(state: State) -> bytes:
        if not state._uses:
            return unused
        return used([use.ability for use in state._uses if use.seat in (None, state.active)])

    return limits


def _pile(index: int, deck: Sequence[str]) -> Part[tuple[Pile, ...]]:
    size, cards = out_of(len(deck)), shares(Counter(deck))
    return part(
        itemgetter(index),
        joined(lambda pile: size(pile.size), part(lambda pile: pile._bag, cards)),
    )


def _rarer_steps(start: State) -> Iterator[Part[State]]:
    rules, machine, seats = start.rules, start._machine, range(len(start.players))
    if _has_rare_tasks(rules, machine):
        yield next_task(task for task in machine.handlers if task not in machine.usual_tasks)
        yield part(lambda state: state._turn_seat, one_of(seats))
    if NEXT_PLAYER in rules._decided:
        yield part(lambda state: state.played, among(seats))
    if "draw" in rules._decided:
        yield from (_turned_up(pile, deck) for pile, deck in rules.decks.items())
    if rules._foreseen:
        yield lambda state: packed(squashed(state._amounts[-1] if state._amounts else 0))
    if rules._foreseen or rules._watched:
        yield lambda state: packed(squashed(state._seen.amount))


def _turned_up(pile: str, deck: Sequence[str]) -> Part[State]:
    return part(lambda state: turned_up(state, pile), among(dict.fromkeys(deck)))


def _has_rare_tasks(rules: Ruleset, machine: "Machine[Any, Any]") -> bool:
    effects = (effect for _, entry in rules._tables() for effect in effects_of(entry))
    has_each = any(ability.each for ability in rules._abilities.values())
    return bool(rules._decided or rules._codes or has_each) or not all(
        type(effect) in machine.usual_tasks for effect in effects
    )


def _counters(state: State) -> Iterator[float]:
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
