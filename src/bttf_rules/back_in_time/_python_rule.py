"""House rules for Back in Time that are written in Python."""

from .._engine import python_rules
from . import events
from ._ruleset import Ruleset
from ._state import State
from .components import HouseRule
from .effects import Effect


class Rule(python_rules.Rule[State, Effect]):
    """A house rule for Back in Time, made of functions. Pass it to `load_rules`.

    A function gets a frozen, seedless state, and may depend only on its arguments. A save holds
    the rule's id and `version` and no code, so raise `version` whenever the rule plays otherwise.
    """

    _ruleset, _entry = Ruleset, HouseRule
    _events = tuple(getattr(events, name) for name in events.__all__)
