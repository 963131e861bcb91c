"""A new game as it is laid out, which `new_game` may already have played on from."""

from functools import lru_cache
from typing import Any

from .._core.game import package_of
from .._core.ruleset import Ruleset
from .._core.state import S
from .._rules_files import load_rules
from .book import Arguments

_PAUSE = {"pause-for-the-laws": {"on": "game-start", "do": [{"manual": "Wait."}]}}


def paused(state: S, arguments: Arguments) -> S:
    """The same new game, stopped before its first trigger or turn could change anything."""
    rules = _pausing(state.rules)
    again: S = package_of(rules.game).new_game(**arguments, rules=rules, seed=None)
    return again


@lru_cache(maxsize=1)
def _pausing(rules: Ruleset) -> Any:
    """The rules with a pause, and no more of the house rules than the numbers that they set."""
    kept = {key: {"set": dict(rule.set)} for key, rule in rules.house_rules.items() if rule.set}
    return load_rules({rules.game: {"replace": ["rule"], "rule": kept | _PAUSE}}, base=rules)
