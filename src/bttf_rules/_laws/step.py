"""One task carried out, and the means for a law to say what it should have changed."""

from collections.abc import Iterator
from typing import Any, Generic, cast

import attrs

from .._engine.machine import Transition
from .._engine.state import S
from .._engine.tasks import Task, Tasks

# These only key the seed's luck, or are checked as a whole, or follow from the rest.
_UNCLAIMED = frozenset({"pending", "_in_force", "_purse", "_tasks", "_rolls", "_drawn", "_log"})


class Unlawful(Exception):
    """A law does not hold."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Unlawful(complaint)


class Step(Generic[S]):
    """A task, the action that answered it if any, and the table on either side of it.

    `before.pending` is what the task was waiting for. `after` may be in the middle of things.
    """

    def __init__(self, transition: Transition) -> None:
        self.before: S = cast("S", transition.before)
        self.task: Any = transition.task
        self.action: Any = transition.answer
        self.after: S = cast("S", transition.after)
        self.follow: Tasks = transition.follow
        """The tasks that it lined up, next first."""
        self._claimed: set[str] = set()

    def sets(self, **fields: object) -> None:
        """These fields of the table must now have these values."""
        self._claim("", self.after, fields)

    def sets_player(self, seat: int, **fields: object) -> None:
        self._claim(f"players[{seat}].", self.after.players[seat], fields)

    def sets_pile(self, pile: str, **fields: object) -> None:
        """Its fields are `size`, `discards` and `_bag`."""
        self._claim(f"{pile}.", next(one for one in self.after.piles if one.id == pile), fields)

    def then(self, *tasks: Task) -> None:
        """Exactly these tasks must follow, in this order. Once the game is over, none matter."""
        self._claimed.add("follow")
        if self.after.outcome is None:
            require(self.follow == tasks, f"{tasks} should follow, but {self.follow} does")

    def _claim(self, prefix: str, holder: object, fields: dict[str, object]) -> None:
        for name, expected in fields.items():
            self._claimed.add(prefix + name)
            actual = getattr(holder, name)
            require(actual == expected, f"{prefix}{name} should be {expected!r}, not {actual!r}")

    def unexplained(self) -> Iterator[str]:
        """What changed or followed although no law said that it would."""
        for name, old, new in self.differences():
            if name not in self._claimed:
                yield f"{name} changed from {old!r} to {new!r}"
        if self.follow and "follow" not in self._claimed and self.after.outcome is None:
            yield f"{self.follow} was lined up"
        below = self.after._tasks[len(self.follow) :]
        is_phase = self.action is not None and below == self.before._tasks
        if self.after._tasks != self.follow + below or not (
            is_phase or below == self.before._tasks[1:]
        ):
            yield "the tasks that were waiting changed"

    @property
    def stays(self) -> bool:
        """Whether the task is still waiting, as a phase does until its closing action."""
        return len(self.after._tasks) - len(self.follow) == len(self.before._tasks)

    def differences(self) -> Iterator[tuple[str, object, object]]:
        for name, old, new in _differences("", self.before, self.after):
            if name == "players":
                for seat, pair in enumerate(zip(old, new, strict=True)):
                    yield from _differences(f"players[{seat}].", *pair)
            elif name == "piles":
                for pair in zip(old, new, strict=True):
                    yield from _differences(f"{pair[0].id}.", *pair)
            else:
                yield name, old, new


def _differences(prefix: str, before: Any, after: Any) -> Iterator[tuple[str, Any, Any]]:
    for field in () if before is after else attrs.fields(type(before)):
        old, new = getattr(before, field.name), getattr(after, field.name)
        if old is not new and field.name not in _UNCLAIMED and old != new:
            yield prefix + field.name, old, new
