"""The parts of an encoding that all games share. Every number is from 0 to 1."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import permutations

from .abilities import Ability
from .combining import NO, YES, May
from .ruleset import Ruleset
from .state import State
from .tasks import Either, Trade, effects_of

Numbers = Iterator[float]


def among(chosen: Container[object], options: Iterable[object]) -> Numbers:
    return (float(option in chosen) for option in options)


def share(value: float, most: float) -> float:
    return max(0.0, min(1.0, value / most)) if most else 0.0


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
        elif isinstance(effect, May):
            yield from (YES, NO)
        elif isinstance(effect, Trade):
            things = list(tradable[effect.trade])
            yield from (f"{how}:{thing}" for how in ("give", "take") for thing in things)
            yield from (f"swap:{one}:{other}" for one, other in permutations(things, 2))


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
