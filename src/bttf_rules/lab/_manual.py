"""Effects that people carry out by hand. To the lab they would seem to do nothing."""

from .._engine.ruleset import Ruleset
from .._engine.tasks import Manual, effects_of


def _is_manual(entry: object) -> bool:
    return any(isinstance(effect, Manual) for effect in effects_of(entry))


def manual_rules(rules: Ruleset) -> list[str]:
    return [rule.id for rule in rules.house_rules.values() if _is_manual(rule)]


def manual_cards(rules: Ruleset) -> list[str]:
    return [path[-1] for path, entry in rules._tables() if path[0] != "rule" and _is_manual(entry)]
