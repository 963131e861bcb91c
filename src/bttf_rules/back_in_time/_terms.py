"""What rules have changed about a challenge or a roll, for the picture and the terminal."""

from .._engine.prices import ANY
from .._text.phrases import Phrase, say
from ._rules.bonuses import conversion_words
from ._rules.scoring import COUNTED, cost, wild
from ._state import OpenAttempt, State
from ._vocabulary import Challenge, Kind


def symbol_words(symbol: str) -> object:
    return say("any symbol") if symbol == ANY else symbol


def decided_cost(state: State, challenge: Challenge, target: str | None) -> Phrase | None:
    """What the challenge needs here and now, unless that is what is printed."""
    symbols = cost(state, challenge, target)
    if symbols == cost.printed(state, challenge, target):
        return None
    what = say("{card}", card=target) if target else challenge
    if not symbols:
        return say("{what} now needs nothing", what=what)
    return say("{what} now needs {symbols}", what=what, symbols=tuple(map(symbol_words, symbols)))


def decided_costs(state: State) -> list[Phrase]:
    """The same, for every challenge on the board."""
    missing = [part for part in state.rules.parts if part not in state.parts]
    sites = [state.rules._sites[id] for id in (*missing, *state.opportunities, *state.troubles)]
    found = [decided_cost(state, challenge, None) for challenge in COUNTED]
    found += [decided_cost(state, site.challenge, site.target) for site in sites]
    return [line for line in found if line]


def roll_changes(state: State, attempt: OpenAttempt) -> list[object]:
    """The symbols added and converted, and what a Wild is good for if not for everything."""
    lines = [say("added to the roll: {symbols}", symbols=attempt.bonus)] if attempt.bonus else []
    lines += [conversion_words({one.symbol: one.into}) for one in attempt.conversions]
    kinds = wild(state)
    return [*lines, *(wild._words(kinds) if set(kinds) != set(Kind) else ())]
