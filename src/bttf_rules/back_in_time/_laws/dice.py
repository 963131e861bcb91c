"""The laws' own reading of an attempt's dice, and of what they are worth."""

from collections.abc import Iterable

from attrs import evolve

from ..._engine.pending import AwaitedDie
from ..._laws.step import Unlawful, minus
from .._state import Die, OpenAttempt, State
from .._vocabulary import Face, Kind

_PRINTED: dict[Face | None, int] = {Face.SINGLE: 1, Face.DOUBLE: 2}


def attempt_of(state: State) -> OpenAttempt:
    if state.attempt is None:
        raise Unlawful("there should be an attempt")
    return state.attempt


def faces(state: State) -> tuple[Face, ...]:
    """The sides of the die that is awaited."""
    assert isinstance(state.pending, AwaitedDie)
    return state.rules.dice[Kind(state.pending.die)].faces


def symbols_on(attempt: OpenAttempt, die: Die) -> list[Kind]:
    """The symbols that a die shows and that have not become Wilds."""
    is_wild = die.converted or die.kind in attempt.wild_kinds
    return [] if is_wild else [die.kind] * _PRINTED.get(die.face, 0)


def wilds_on(attempt: OpenAttempt, die: Die) -> int:
    made = _PRINTED.get(die.face, 0) - len(symbols_on(attempt, die))
    return (die.face is Face.WILD) + made + die.extra_wilds


def symbols(attempt: OpenAttempt) -> list[Kind]:
    return [kind for die in attempt.dice for kind in symbols_on(attempt, die)]


def wilds(attempt: OpenAttempt) -> int:
    return sum(wilds_on(attempt, die) for die in attempt.dice)


def worth(attempt: OpenAttempt, kind: Kind) -> int:
    """The symbols of one kind, with every Wild taken as one of them."""
    return symbols(attempt).count(kind) + wilds(attempt)


def shortfall(attempt: OpenAttempt, cost: Iterable[Kind]) -> int:
    """How many symbols of a cost the roll lacks, before Wilds."""
    owed = tuple(cost)
    for symbol in symbols(attempt):
        owed = minus(owed, symbol) if symbol in owed else owed
    return len(owed)


def locked(attempt: OpenAttempt) -> list[int]:
    """The indexes of the dice that show Biff."""
    return [index for index, die in enumerate(attempt.dice) if die.face is Face.BIFF]


def with_die(attempt: OpenAttempt, index: int, die: Die) -> OpenAttempt:
    return evolve(attempt, dice=(*attempt.dice[:index], die, *attempt.dice[index + 1 :]))


def picked_up(attempt: OpenAttempt, indexes: Iterable[int]) -> OpenAttempt:
    """The attempt with these dice in the air, and rid of every change made to them."""
    for index in indexes:
        attempt = with_die(attempt, index, Die(attempt.dice[index].kind))
    return attempt
