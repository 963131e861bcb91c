"""Checking what the lab and the environments are given, before any work starts."""

from typing import Protocol, TypeVar

from .._engine.fields import plain_int
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._text.errors import ArgumentError
from .._text.phrases import quoted

S_co = TypeVar("S_co", bound=State, covariant=True)


class RulesetOf(Protocol[S_co]):
    """A ruleset, for type checkers: that of the game whose states are of this class."""

    @property
    def _state_type(self) -> type[S_co]: ...


def checked_rules(rules: object) -> Ruleset:
    if not isinstance(rules, Ruleset):
        raise ArgumentError(f"expected a ruleset, as from load_rules, not {quoted(rules)}")
    return rules


def checked_count(name: str, count: object) -> int:
    if isinstance(count := plain_int(count), bool) or not isinstance(count, int) or count < 1:
        raise ArgumentError(f"{name} must be a whole number, at least 1, not {quoted(count)}")
    return count


def check_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise ArgumentError(f"progress must be a function of two numbers, not {quoted(progress)}")


def checked_games(games: object) -> int | None:
    return None if games is None else checked_count("games", games)
