"""Running Dice Through Time for people."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..._engine.events import Event
from ..._hosting.host import Host, Told
from ..._text.phrases import N_, say
from .._state import State
from .._tasks import Payment
from ..events import DieRolled, RoundStarted, SpecialRevealed, TurnStarted
from . import options, position


def _story(state: State, events: Iterable[Event]) -> Iterator[Told]:
    for seat, run in groupby(events, lambda one: one.seat if isinstance(one, DieRolled) else None):
        if seat is not None:
            rolls = [one for one in run if isinstance(one, DieRolled)]
            faces = tuple(one.face for one in rolls)
            yield Told(say("{seat} rolls {faces}.", seat=seat, faces=faces), rolls[0])
            continue
        for event in run:
            is_headline = isinstance(event, RoundStarted | TurnStarted)
            yield Told(event, event, "headline" if is_headline else "plain")
            if isinstance(event, SpecialRevealed):
                yield Told(state.rules.specials[event.card], event, "reading")


HOST = Host[State](
    groups={
        "walk": N_("Take a step"),
        "drive": N_("Drive"),
        "time-travel": N_("Travel through time"),
        "move-biff": N_("Move Biff"),
        "reroll": N_("Reroll"),
        "remove-paradoxes": N_("Remove Paradox tokens"),
        "ripple": N_("Ripple a die"),
        "reclaim": N_("Take back a die"),
    },
    at_hand=("reclaim",),
    steps=options.steps,
    pieces=options.pieces,
    price=options.price,
    forecast=options.forecast,
    wishes=options.wishes,
    standing=position.standing,
    moment=position.moment,
    dice=position.dice,
    hands=position.hands,
    story=_story,
    payments=(Payment,),
)
