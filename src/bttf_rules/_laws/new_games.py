"""A new game as it is laid out, which `new_game` may already have played on from."""

from collections.abc import Callable
from functools import lru_cache

from .._engine.ruleset import Ruleset
from .._engine.state import S
from .._formats.loading import overlaid
from .._formats.schema import Schema
from .book import Keywords

_PAUSE = {"pause-for-the-laws": {"on": "game-start", "do": [{"manual": "Wait."}]}}


def paused(state: S, arguments: Keywords, new_game: Callable[..., S], schema: Schema) -> S:
    """The same new game, stopped before its first trigger or turn could change anything."""
    return new_game(**arguments, rules=_pausing(state.rules, schema), seed=None)


@lru_cache(maxsize=1)
def _pausing(rules: Ruleset, schema: Schema) -> Ruleset:
    """The rules with a pause, and no more of the house rules than the numbers that they set."""
    kept = {key: {"set": dict(rule.set)} for key, rule in rules.house_rules.items() if rule.set}
    return overlaid(schema, rules, [("", {"replace": ["rule"], "rule": kept | _PAUSE})])
