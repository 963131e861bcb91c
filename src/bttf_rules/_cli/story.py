"""A record as a reader follows it: one decision at a time, with all that came of it."""

from collections.abc import Iterator
from typing import NamedTuple

from .._api.describing import describe
from .._api.record import Record, replay
from .._engine.calls import actor
from .._engine.refusal import namer
from .._engine.state import State
from .._text.errors import ReplayError
from .._text.phrases import bind, render


class Decision(NamedTuple):
    number: int
    """The decision's step in the record, from 1. Setup is 0."""
    headline: str
    lines: list[str]
    state: State
    """The position once the dice and cards have fallen."""


def decisions(record: Record[State]) -> Iterator[Decision]:
    """If the record no longer holds, what did is told before `ReplayError` is raised."""
    decision = Decision(0, "The game is set up.", [], record.start)
    try:
        for number, (action, state, events) in enumerate(replay(record), 1):
            before = decision.state
            if (seat := actor(before, action)) is not None:
                yield decision
                who = render(bind(seat, namer(before.rules, before), "seat"))
                decision = Decision(number, f"{who}: {describe(action, before)}", [], before)
            decision.lines.extend(describe(event, state) for event in events)
            decision = decision._replace(state=state)
    except ReplayError:
        yield decision
        raise
    yield decision


def ending(state: State) -> str:
    if state.outcome is None:
        return "The record ends here, mid-game."
    return describe(state.outcome, state) + f" Score: {state.score}." * (state.score is not None)
