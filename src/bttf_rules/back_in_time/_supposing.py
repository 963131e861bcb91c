"""Asking the rules about an attempt that nobody has made."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from .._engine.tasks import Moment, Seen
from .._text.errors import ArgumentError, look_up
from .._text.phrases import quoted
from ._machine import MACHINE
from ._pieces import PRINTED_WORTH, new_attempt
from ._rules.scoring import COUNTED, cost, hits, wild
from ._state import Draft, State
from ._tasks import ActionPhase, ApplyResult, FinishAttempt
from ._vocabulary import Challenge, Kind, Symbol

_CHALLENGES: dict[str, Challenge] = {one: one for one in Challenge}
_SYMBOLS: dict[str, Symbol] = {one: one for one in Symbol}


@frozen(cache_hash=True)
class Need:
    """What a roll must show for a challenge."""

    symbols: tuple[str, ...]
    """The cost, sorted. Each is a `Kind`, or "any"."""
    counted: Kind | None
    """The kind of which every further symbol counts, if there is one."""
    wild: tuple[Kind, ...]
    """What a Wild may stand for."""

    def hits(self, shown: Sequence[str]) -> int:
        """0 if these symbols fail, and 1 if they succeed, with 1 more for each that counts."""
        return hits(shown, self.symbols, self.counted, self.wild)


def need(state: State, challenge: Challenge | str, target: str | None = None) -> Need:
    """What a challenge needs under the rules in force. `target` is its part or card.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    challenge = _checked(state, challenge, target)
    return Need(tuple(sorted(cost(state, challenge, target))), COUNTED.get(challenge), wild(state))


def suppose_attempt(
    state: State, challenge: Challenge | str, target: str | None, shown: Sequence[str]
) -> State:
    """What would come of an attempt whose roll showed these symbols, with all its triggers.

    It spends no tile, and nobody need be anywhere. It takes the place of any attempt that is open.
    The result is like that of `bttf.suppose`, in the Action Phase.

    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    return MACHINE.settle(finished_roll(state, challenge, target, shown))


def finished_roll(
    state: State, challenge: Challenge | str, target: str | None, shown: Sequence[str]
) -> Draft:
    """The table with such a roll on it, about to be resolved."""
    challenge = _checked(state, challenge, target)
    if isinstance(shown, str) or not isinstance(shown, Iterable):
        raise ArgumentError(f"expected a list of symbols, not {quoted(shown)}")
    symbols = tuple([look_up("symbol", symbol, _SYMBOLS) for symbol in shown])
    draft = MACHINE.thaw(state)
    draft._seed, draft._causes, draft._amounts = None, (), ()
    draft.attempt = new_attempt(challenge, target, (), True, (), False, (), symbols, PRINTED_WORTH)
    declared = () if state.attempt else ("attempt", challenge, "first-roll")
    moments = [Moment(name, Seen()) for name in declared if name in state.rules._heard]
    draft._tasks = (*moments, ApplyResult(), FinishAttempt(), ActionPhase())
    return draft


def _checked(state: State, name: str, target: str | None) -> Challenge:
    if not isinstance(state, State):
        raise ArgumentError(f"expected a state of Back in Time, not {quoted(state)}")
    challenge, site = look_up("challenge", name, _CHALLENGES), state.rules._sites.get(target or "")
    if not (challenge in COUNTED if target is None else site and site.challenge is challenge):
        raise ArgumentError(f"{quoted(target)} is no part or card for {challenge}")
    return challenge
