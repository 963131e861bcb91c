"""A question that comes up at the table, and what the engine makes of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from attrs import frozen

from .._engine.calls import machine_of
from .._engine.events import Event
from .._engine.ruleset import R
from .._engine.state import S, State
from .._engine.tasks import Task
from .._text.phrases import Phrase, say
from .form import Form


class Step(NamedTuple):
    words: object
    clauses: Sequence[str]


@frozen
class Ruling:
    state: State
    """It names the ids in the sentences."""
    words: object
    steps: Sequence[Step] = ()
    tone: str = "plain"
    """Or `good`, or `bad`."""
    doubts: Sequence[object] = ()
    """What it rests on that is made up, or is not from the rulebook."""
    marked: Sequence[int] = ()
    """The cells of the board that it is about."""


@frozen
class Question(Generic[R]):
    title: str
    ask: Callable[[R, Form], Ruling]
    beside: Mapping[str, str]
    """The clauses and misreadings that it stands beside, each with the set-up that it opens on."""


def played(state: S, *tasks: Task) -> tuple[S, list[Event]]:
    """Like `suppose`, but it also tells what happened. It stops at a die, a card or a choice."""
    machine, events = machine_of(state), list[Event]()
    draft = machine.thaw(state)
    draft._tasks = tasks + draft._tasks
    return machine.start(draft, None, events), events


def told(event: Event) -> Step:
    """An event in the engine's own words."""
    return Step(event.phrase(), [event.clause])


def unfinished(state: State) -> list[Phrase]:
    if state.pending is None:
        return []
    return [say("A house rule in your box calls for a choice or a roll, so this stops short.")]
