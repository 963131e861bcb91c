"""The laws' own reading of what an attempt costs, and of whether its roll pays for that."""

from collections import Counter

from ..._engine.prices import ANY
from ..._laws.in_force import decided
from .. import decisions
from .._state import State
from .._vocabulary import Challenge, Kind
from ..components import OpportunityCard, TroubleCard
from .dice import attempt_of, symbols, wilds

COUNTED = {
    Challenge.INFLUENCE_LOVE: Kind.LOVE,
    Challenge.MOVE_DELOREAN: Kind.SPEED,
    Challenge.FIGHT_BIFF: Kind.COURAGE,
}


def card_of(state: State) -> OpportunityCard | TroubleCard | None:
    attempt = attempt_of(state)
    if attempt.challenge is Challenge.OPPORTUNITY:
        return state.rules.opportunities[attempt.target or ""]
    is_trouble = attempt.challenge is Challenge.TROUBLE
    return state.rules.troubles[attempt.target or ""] if is_trouble else None


def printed_cost(state: State) -> tuple[str, ...]:
    """The least that the attempt must roll. One symbol does for those with no fixed price."""
    attempt = attempt_of(state)
    if attempt.challenge in COUNTED:
        return (COUNTED[attempt.challenge],)
    card = card_of(state)
    return card.cost if card else (Kind.KNOWLEDGE,) * state.rules.parts[attempt.target or ""].cost


def cost_of(state: State) -> tuple[str, ...]:
    attempt = attempt_of(state)
    return decided(decisions.cost, state, printed_cost(state), attempt.challenge, attempt.target)


def wild_for(state: State) -> tuple[Kind, ...]:
    return decided(decisions.wild, state, tuple(Kind))


def shortfall(state: State) -> list[str]:
    """The symbols of a set color that the cost has and the roll lacks, before Wilds."""
    owed = Counter(cost_of(state)) - Counter(symbols(state))
    return [symbol for symbol in owed.elements() if symbol != ANY]


def to_spare(state: State) -> int:
    """By how many the symbols, and the Wilds that stand for something, outnumber the cost."""
    return len(symbols(state)) + (wilds(state) if wild_for(state) else 0) - len(cost_of(state))


def succeeds(state: State) -> bool:
    lacking = shortfall(state)
    is_made_up = len(lacking) <= wilds(state) and set(lacking) <= set(wild_for(state))
    return is_made_up and to_spare(state) >= 0


def hits(state: State) -> int:
    """The symbols that count toward the attempt, which is a success."""
    kind = COUNTED.get(attempt_of(state).challenge)
    if kind is None:
        return 1
    fitting = max(0, symbols(state).count(kind) - cost_of(state).count(kind))
    if kind in wild_for(state):
        fitting += wilds(state) - len(shortfall(state))
    # "Any one symbol" is paid with what does not fit, for as long as there is some.
    return 1 + min(fitting, to_spare(state))
