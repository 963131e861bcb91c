"""A new game as it is laid out, which `new_game` may already have played on from."""

from collections.abc import Callable
from functools import lru_cache

from .._engine.counting import Count
from .._engine.fields import to_data
from .._engine.periods import Counter
from .._engine.ruleset import Ruleset
from .._engine.state import S
from .._engine.tasks import effects_of
from .._formats.loading import overlaid
from .._formats.schema import Schema
from .book import Keywords
from .in_force import counter_named, every_ability

_PAUSE = {"pause-for-the-laws": {"on": "game-start", "do": [{"manual": "Wait."}]}}


def paused(state: S, arguments: Keywords, new_game: Callable[..., S], schema: Schema) -> S:
    """The same new game, stopped before its first trigger or turn could change anything."""
    done = (effect for rule in state.rules.house_rules.values() for effect in effects_of(rule))
    names = {"unused", *(effect.count for effect in done if isinstance(effect, Count))}
    names.update(name for ability in every_ability(state) for name in ability.counter)
    counters = tuple((name, counter_named(state, name)) for name in sorted(names))
    return new_game(**arguments, rules=_pausing(state.rules, counters, schema), seed=None)


@lru_cache(maxsize=1)
def _pausing(rules: Ruleset, counters: tuple[tuple[str, Counter], ...], schema: Schema) -> Ruleset:
    """The rules with a pause. House rules keep only their numbers, and what a card may name."""
    declared = {"counter": {name: to_data(counter) for name, counter in counters}}
    kept = {key: {"set": dict(rule.set), **declared} for key, rule in rules.house_rules.items()}
    return overlaid(schema, rules, [("", {"replace": ["rule"], "rule": kept | _PAUSE})])
