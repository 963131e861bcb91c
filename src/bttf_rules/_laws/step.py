"""One task carried out, and the means for a law to say what it should have changed."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar, cast

import attrs

from .._engine.pending import AwaitedCard, Choice
from .._engine.state import S
from .._engine.stepping import Transition
from .._engine.tasks import Task, Tasks

T = TypeVar("T")
Cases = Iterator[str]
"""Those of its cases that a law has just seen."""

_UNCLAIMED = frozenset({"_rolls", "_drawn", "_tasks"})
"""The first two only key the seed's luck, and the tasks are checked as a whole."""


class Unlawful(Exception):
    """A law does not hold."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Unlawful(complaint)


def minus(things: Iterable[T], *taken: T) -> tuple[T, ...]:
    """`things` in their order, less one of each of `taken`."""
    left = list(things)
    for thing in taken:
        left.remove(thing)
    return tuple(left)


class Step(Generic[S]):
    """A task, the action that answered it if any, and the state on either side of it.

    `before.pending` is what the task was waiting for. `after` may be in the middle of things.
    """

    def __init__(self, transition: Transition) -> None:
        self.before: S = cast("S", transition.before)
        # Their classes are those that a law names in `on`.
        self.task: Any = transition.task
        self.action: Any = transition.answer
        self.after: S = cast("S", transition.after)
        self.follow: Tasks = transition.follow
        """The tasks that it lined up, next first."""
        self.is_kept = transition.is_kept
        """Whether its card was chosen from several, and not drawn by chance."""
        self._claimed: set[str] = set()

    def sets(self, **fields: object) -> None:
        """These fields of the state must now have these values."""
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

    def chosen(self, options: Iterable[str]) -> str | None:
        """The active player's pick from exactly these options, or `None` if there are none."""
        choice, due = self.before.pending, sorted(options)
        if self.action is None:
            require(not due, f"{due} should have been offered")
            return None
        if not isinstance(choice, Choice):
            raise Unlawful("a choice should have been awaited")
        require(choice.seat == self.before.active, "the active player should choose")
        require(sorted(choice.options) == due, f"the options should be {due}, not {choice.options}")
        return str(self.action.option)

    def drawn(self, pile: str) -> str | None:
        """What was drawn from this pile, or `None` if it had nothing to give."""
        if self.action is None:
            require(not self.before.pile(pile).size, f"nothing was drawn from {pile}")
            return None
        require(self.before.pending == AwaitedCard(pile), f"the draw should be from {pile}")
        return str(self.action.card)

    def takes(self, pile: str, card: str) -> None:
        """The step must take this one card out of the pile."""
        old = self.before.pile(pile)
        require(old.size > 0 and card in old._bag, f"{pile} has no {card} to draw")
        self.sets_pile(pile, size=old.size - 1, _bag=minus(old._bag, card))

    def discards(self, pile: str, *cards: str) -> None:
        """The step must add just these cards to the pile's discards."""
        self.sets_pile(pile, discards=(*self.before.pile(pile).discards, *cards))

    def is_reshuffle(self, pile: str) -> bool:
        """Whether a draw must first make a new pile, which is a step of its own."""
        return not self.before.pile(pile).size and bool(self.before.pile(pile).discards)

    def reshuffles(self, pile: str) -> None:
        """The step must make a new pile of the discards, and then try its draw again."""
        cards = tuple(sorted(self.before.pile(pile).discards))
        self.sets_pile(pile, size=len(cards), _bag=cards, discards=())
        self.then(self.task)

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
        is_kept = is_phase or below == self.before._tasks[1:]
        if not is_kept or self.after._tasks != self.follow + below:
            yield "the tasks that were waiting changed"

    @property
    def stays(self) -> bool:
        """Whether the task is still waiting, as a phase does until its closing action."""
        return len(self.after._tasks) - len(self.follow) == len(self.before._tasks)

    def differences(self) -> Iterator[tuple[str, object, object]]:
        before, after = self.before, self.after
        yield from _differences("", before, after, "players", "piles")
        for seat, players in enumerate(zip(before.players, after.players, strict=True)):
            yield from _differences(f"players[{seat}].", *players)
        for old, new in zip(before.piles, after.piles, strict=True):
            yield from _differences(f"{old.id}.", old, new)


def _differences(
    prefix: str, before: object, after: object, *skipped: str
) -> Iterator[tuple[str, object, object]]:
    """A field that equality ignores follows from the others, so it is left out."""
    kind = type(before)
    assert attrs.has(kind)
    for field in () if before is after else attrs.fields(kind):
        old, new = getattr(before, name := field.name), getattr(after, name)
        if old is not new and field.eq and name not in (*_UNCLAIMED, *skipped) and old != new:
            yield prefix + name, old, new
