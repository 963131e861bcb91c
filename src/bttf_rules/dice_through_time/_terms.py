"""What rules have changed about the actions, in words for the picture and the terminal."""

from itertools import groupby

from .._engine.actions import verb_of
from .._text.phrases import Phrase, say
from ._elsewhere import conceivable
from ._rules.prices import cost
from ._state import State


def decided_costs(state: State) -> list[Phrase]:
    """What the active player's actions cost here and now, where that is not what is printed.

    Actions of one kind share a line if they cost the same.
    """
    lines = []
    for kind, actions in groupby(conceivable(state), type):
        costs = {action: cost(state, action) for action in actions}
        changed = {one: icons for one, icons in costs.items() if icons != cost.printed(state, one)}
        if changed == costs and len(set(costs.values())) == 1:
            lines.append(_needing(say("{action}", action=verb_of(kind)), costs.popitem()[1]))
        else:
            lines += [_needing(say("“{do}”", do=one), icons) for one, icons in changed.items()]
    return lines


def _needing(what: Phrase, icons: tuple[str, ...]) -> Phrase:
    if not icons:
        return say("{what} now needs nothing", what=what)
    return say("{what} now needs {icons}", what=what, icons=icons)
