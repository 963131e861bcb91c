"""Telling what happened, and showing the table."""

from collections.abc import Iterable
from itertools import groupby

from ... import back_in_time as bit
from ... import dice_through_time as dtt
from ..._engine.events import Event
from ..._text.phrases import say
from ..terminal import show
from . import back_in_time, dice_through_time
from .voice import Voice

_HEADLINES = (bit.events.TurnStarted, dtt.events.RoundStarted, dtt.events.TurnStarted)


def narrate(voice: Voice, events: Iterable[Event]) -> None:
    for seat, run in groupby(events, _roller):
        if seat is not None:
            faces = tuple(one.face for one in run if isinstance(one, dtt.events.DieRolled))
            voice.tell(say("{seat} rolls {faces}.", seat=seat, faces=faces), indent=2)
            continue
        for event in run:
            # Refreshing every tile at the end of each turn goes without saying.
            if isinstance(event, bit.events.Flipped) and event.ready and not event.cause:
                continue
            show((voice.describe(event), "bold" * isinstance(event, _HEADLINES)), indent=2)
            if isinstance(event, dtt.events.SpecialRevealed):
                show(voice.describe(voice.state.rules.specials[event.card]), indent=4)


def _roller(event: Event) -> int | None:
    return event.seat if isinstance(event, dtt.events.DieRolled) else None


def show_position(voice: Voice, *, whole: bool) -> None:
    view = back_in_time if isinstance(voice.state, bit.State) else dice_through_time
    show()
    if whole:
        view.show_table(voice, voice.state)
    view.show_moment(voice, voice.state)
