"""Running Back in Time for people."""

from collections.abc import Collection, Iterable, Iterator

from ..._engine.actions import Action
from ..._engine.events import Event
from ..._hosting.host import Host, Told
from ..._text.phrases import N_
from .._actions import AddDice, Modify
from .._arranging import arrange
from .._state import State
from ..events import Flipped, TurnStarted
from . import options, position


def _story(state: State, events: Iterable[Event]) -> Iterator[Told]:
    for event in events:
        if isinstance(event, Flipped) and event.ready and not event.cause:
            yield Told(event, event, "routine")
        else:
            yield Told(event, event, "headline" if isinstance(event, TurnStarted) else "plain")


def _spent_by(action: Action[State]) -> str:
    if isinstance(action, AddDice):
        return action.tile
    return action.source if isinstance(action, Modify) else str(action)


def _without(state: State, withheld: Collection[str]) -> State:
    held = [one for player in state.players for one in player.tiles + player.items]
    return arrange(state, exhausted=[one.id for one in held if not one.ready or one.id in withheld])


HOST = Host[State](
    groups={
        "walk": N_("Take a step"),
        "move": N_("Move with a tile"),
        "add-dice": N_("Add dice"),
        "reroll": N_("Reroll"),
        "modify": N_("Modify the roll"),
        "discard": N_("Discard a tile"),
    },
    goal=options.goal,
    at_hand=("walk", "reroll", "discard"),
    steps=options.steps,
    pieces=options.pieces,
    price=options.price,
    forecast=options.forecast,
    advice=options.advice,
    wishes=options.wishes,
    standing=position.standing,
    moment=position.moment,
    dice=position.dice,
    hands=position.hands,
    story=_story,
    is_help_open=lambda state: state.attempt is not None,
    spent_by=_spent_by,
    without=_without,
)
