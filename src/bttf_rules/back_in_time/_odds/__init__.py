"""The exact odds of a roll."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from attrs import frozen

from ..._engine import arranging
from ..._engine.prices import ANY
from ..._text.errors import ArgumentError, SetupError
from .._ruleset import Ruleset
from .._starting import STANDARD
from .._state import State
from .._vocabulary import Kind
from . import steady, stepwise
from .roll import Answer, Roll, of_attempt, of_pool
from .watching import Watch

NEEDS = (*Kind, ANY)
_MOST_DICE, _MOST_REROLL_ALLS = 12, 8


@frozen
class Odds:
    """What to expect of a roll that is played for success, and then for the fewest Biffs."""

    success: Fraction
    biffs: Fraction
    """The mean number of Biff symbols showing at the end."""
    reroll: tuple[int, ...]
    """The indexes of the dice to roll next: locked Biffs with a Reroll All, others with a reroll.

    Empty when it is best to stop or to use another modifier, or when the dice have yet to land.
    """


def odds(
    state: State | None = None,
    *,
    dice: Iterable[str] | None = None,
    need: Iterable[str] | None = None,
    reroll_alls: int = 0,
    rules: Ruleset = STANDARD,
) -> Odds:
    """The odds of rolling `need`, which is kinds or "any", under best play.

    For an attempt in progress, give its `state`. `need` then defaults to the challenge's cost
    under its rules. Every ready modifier at the location is counted on, a helper's too, and is
    used only where it helps. So are the symbols and conversions that the attempt already has.

    For a bare pool, give `dice`, `need` and any `reroll_alls`. The `rules` are asked as if it were
    rolled at the start of a game for the fewest players. Love, Speed or Courage alone is taken
    for the challenge that counts it, and another `need` for the first part or card with that
    printed cost. Failing that, it is for a part (Knowledge alone) or an Opportunity that has no
    `target`. No rule changes a `need` that you give.

    Either way, the rules say what a face is worth, what a Wild stands for and which dice are
    locked, and their bans, limits and obligations hold. Only one Reroll All counts in an attempt,
    unless they set `second-reroll-all`. Triggers are not counted on, nor is any power, Item or
    offer other than a modifier.

    A pool has at most 12 dice. If a rule depends on how the roll stands, such as on the faces
    showing, it is asked in every position: more than 5 dice, or fewer with many modifiers, then
    raise `ArgumentError`.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    try:
        if state is None:
            return _of(_pool(arranging.ruleset(rules, Ruleset), dice, need, reroll_alls))
        if not isinstance(state, State) or state.attempt is None:
            raise ArgumentError("odds needs a state of Back in Time with an attempt in progress")
        if dice is not None or reroll_alls or rules is not STANDARD:
            raise ArgumentError("a state has its own dice, modifiers and rules: give only `need`")
        needed = None if need is None else arranging.some_of("need", need, NEEDS)
        return _of(of_attempt(state, needed))
    except SetupError as error:
        raise ArgumentError(*error.args) from None


def _pool(rules: Ruleset, dice: object, need: object, reroll_alls: int) -> Roll:
    kinds, most = arranging.some_of("dice", dice, Kind), rules.settings.dice_per_color
    if not kinds or max(Counter(kinds).values()) > most:
        raise ArgumentError(f"a pool has at least one die, and at most {most} of each kind")
    if not 0 <= (spares := arranging.whole("reroll_alls", reroll_alls)) <= _MOST_REROLL_ALLS:
        raise ArgumentError(f"reroll_alls must be from 0 to {_MOST_REROLL_ALLS}")
    return of_pool(rules, kinds, arranging.some_of("need", need, NEEDS), spares)


def _of(roll: Roll) -> Odds:
    (success, biffs, over), reroll = _answer(roll)
    return Odds(Fraction(success, over), Fraction(-biffs, over), reroll)


def _answer(roll: Roll) -> Answer:
    if len(roll.attempt.dice) > _MOST_DICE:
        raise ArgumentError(f"exact odds are limited to {_MOST_DICE} dice")
    if roll.is_resolved:
        return Answer(roll.ending(roll.table), ())
    watch = Watch(roll)
    are_moves_steady = watch.are_moves_steady()
    if are_moves_steady and watch.is_scoring_steady():
        return steady.answer(roll)
    return stepwise.answer(roll, are_moves_steady=are_moves_steady)
