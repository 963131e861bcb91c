"""The laws' own reading of an attempt's dice, and of what they are worth."""

from collections.abc import Iterable

from attrs import evolve

from ..._engine.pending import AwaitedDie
from ..._laws.in_force import decided, is_decided
from ..._laws.step import Unlawful
from .. import decisions
from .._pieces import PRINTED_WORTH
from .._state import Die, OpenAttempt, State
from .._vocabulary import Face, Kind, Symbol


def attempt_of(state: State) -> OpenAttempt:
    if state.attempt is None:
        raise Unlawful("there should be an attempt")
    return state.attempt


def faces(state: State) -> tuple[Face, ...]:
    """The sides of the die that is awaited."""
    assert isinstance(state.pending, AwaitedDie)
    return state.rules.dice[Kind(state.pending.die)].faces


def _face_worth(state: State, die: Die) -> tuple[Symbol, ...]:
    if die.face is None:
        return ()
    own = (Symbol(die.kind),)
    others = {Face.SINGLE: own, Face.DOUBLE: own * 2, Face.WILD: (Symbol.WILD,)}
    printed = others.get(die.face, (Symbol.BIFF,))
    if not is_decided(state, decisions.face_worth):
        return printed
    # The rule that says what a face is worth cannot be shown its own answer.
    plain = evolve(state, attempt=evolve(attempt_of(state), worths=PRINTED_WORTH))
    return decided(decisions.face_worth, plain, printed, Die(die.kind, die.face))


def _counts_as(attempt: OpenAttempt, symbol: str, made_wild: tuple[Kind, ...]) -> str:
    for conversion in attempt.conversions:
        if symbol == conversion.symbol and symbol not in made_wild:
            symbol = conversion.into
    return Symbol.WILD if symbol in made_wild else symbol


def shown_on(state: State, die: Die) -> list[str]:
    """What one die counts as, after every modifier."""
    attempt = attempt_of(state)
    made_wild = (*attempt.wild_kinds, die.kind) if die.converted else attempt.wild_kinds
    own = (*_face_worth(state, die), *[Symbol.WILD] * die.extra_wilds)
    return [_counts_as(attempt, symbol, made_wild) for symbol in own]


def shown(state: State) -> list[str]:
    """What the whole roll counts as, with the symbols that effects have added."""
    attempt = attempt_of(state)
    added = [_counts_as(attempt, symbol, attempt.wild_kinds) for symbol in attempt.bonus]
    return added + [symbol for die in attempt.dice for symbol in shown_on(state, die)]


def symbols(state: State) -> list[str]:
    """The roll's Courage, Speed, Love and Knowledge."""
    return [symbol for symbol in shown(state) if symbol not in (Symbol.WILD, Symbol.BIFF)]


def wilds(state: State) -> int:
    return shown(state).count(Symbol.WILD)


def biff_dice(attempt: OpenAttempt) -> list[int]:
    """The indexes of the dice that show Biff."""
    return [index for index, die in enumerate(attempt.dice) if die.face is Face.BIFF]


def locked(state: State) -> list[int]:
    """The indexes of the dice that a reroll cannot include."""
    dice = enumerate(attempt_of(state).dice)
    return [n for n, die in dice if decided(decisions.locks, state, die.face is Face.BIFF, die)]


def with_die(attempt: OpenAttempt, index: int, die: Die) -> OpenAttempt:
    return evolve(attempt, dice=(*attempt.dice[:index], die, *attempt.dice[index + 1 :]))


def picked_up(attempt: OpenAttempt, indexes: Iterable[int]) -> OpenAttempt:
    """The attempt with these dice in the air, and rid of every change made to them."""
    for index in indexes:
        attempt = with_die(attempt, index, Die(attempt.dice[index].kind))
    return attempt
