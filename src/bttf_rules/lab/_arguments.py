"""Checking what the lab and the environments are given, before any work starts."""

from typing import Any

from .._core.errors import ArgumentError
from .._core.game import package_of
from .._core.ruleset import Ruleset
from .._core.text import quoted


def check_rules(rules: object) -> None:
    if not isinstance(rules, Ruleset):
        raise ArgumentError(f"expected a ruleset, as from load_rules, not {quoted(rules)}")


def check_count(name: str, count: object) -> None:
    if isinstance(count, bool) or not isinstance(count, int) or count < 1:
        raise ArgumentError(f"{name} must be a whole number, at least 1, not {quoted(count)}")


def check_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise ArgumentError(f"progress must be a function of two numbers, not {quoted(progress)}")


def checked_setup(rules: Ruleset, players: int, difficulty: str | None) -> dict[str, Any]:
    """The arguments of `new_game` besides the rules and the seed, once it has accepted them."""
    setup: dict[str, Any] = {"players": players}
    if difficulty is not None:
        if rules.game == "back-in-time":
            raise ArgumentError("Back in Time has no difficulty")
        setup["difficulty"] = difficulty
    state = package_of(rules.game).new_game(**setup, rules=rules, seed=None)
    return setup | ({"difficulty": str(state.difficulty)} if hasattr(state, "difficulty") else {})
