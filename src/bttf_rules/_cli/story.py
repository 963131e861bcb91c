"""A record as a reader follows it: one decision at a time, with all that came of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .._api.describing import describe
from .._api.record import Record, replay
from .._engine.calls import actor
from .._engine.refusal import namer
from .._engine.state import State
from .._text.errors import ReplayError
from .._text.phrases import bind, render


class Beat(NamedTuple):
    number: int
    """The decision's step in the record, from 1. Setup is 0."""
    headline: str
    lines: list[str]
    state: State
    """The position once the dice and cards have fallen."""


def beats(record: Record[Any]) -> Iterator[Beat]:
    """If the record no longer holds, what did is told before `ReplayError` is raised."""
    beat = Beat(0, "The game is set up.", [], record.start)
    try:
        for number, (action, state, events) in enumerate(replay(record), 1):
            before = beat.state
            if (seat := actor(before, action)) is not None:
                yield beat
                who = render(bind(seat, namer(before.rules, before), "seat"))
                beat = Beat(number, f"{who}: {describe(action, before)}", [], before)
            beat.lines.extend(describe(event, state) for event in events)
            beat = beat._replace(state=state)
    except ReplayError:
        yield beat
        raise
    yield beat


def ending(state: State) -> str:
    return describe(state.outcome, state) if state.outcome else "The record ends here, mid-game."
