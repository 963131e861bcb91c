"""What a player of Dice Through Time may choose between, with what each costs."""

from collections.abc import Iterator

from ..._engine.actions import Action
from ..._engine.calls import legal_actions, step
from ..._engine.pending import Choice
from ..._hosting.host import Piece, Step
from ..._hosting.turns import only_way
from ..._text.phrases import Phrase, say
from .. import _actions as do
from .. import _price
from .._elsewhere import conceivable
from .._state import State
from .._tasks import Payment
from .._vocabulary import Face, Space
from ..events import OutatimeChanged, ParadoxChanged
from . import position


def _place(state: State, space: Space) -> Step:
    found = position.found_at(state, space) or None
    return Step(say("{space}", space=space), found, position.event_at(state, space))


def _chosen(state: State, action: Action[State]) -> object:
    if isinstance(action, do.Choose) and isinstance(state.pending, Choice):
        return state.pending._value(action.option)
    return None


def steps(state: State, action: Action[State]) -> list[Step]:
    here, title = state.player.space, Step(None)
    match action:
        case do.Walk(column) | do.Drive(column) | do.MoveBiff(column):
            return [title, _place(state, Space(here.year, column))]
        case do.TimeTravel(year):
            return [title, _place(state, Space(year, here.column))]
        case do.Reroll(faces):
            return [title, Step(faces)]
        case do.RemoveParadoxes(spaces):
            return [title, Step(say("{space}", space=spaces))]
        case do.Ripple(face):
            return [title, Step(face)]
        case do.Reclaim():
            return [title, Step(action)]
        case do.Clear(event):
            cards = (event,) if event else state.events_at(here)
            return [
                Step(action, say("{card}", card=cards), event or position.event_at(state, here))
            ]
        case do.ReturnItem(item):
            return [Step(action, None, item)]
    if isinstance(space := _chosen(state, action), Space):
        return [Step(space.year), _place(state, space)]
    return []


def pieces(state: State, action: Action[State]) -> list[Piece]:
    if isinstance(action, do.RemoveParadoxes):
        return [Piece(say("{space}", space=space)) for space in action.spaces]
    faces = action.faces if isinstance(action, do.Reroll) else _chosen(state, action)
    return [position.die(state, Face(face)) for face in faces] if type(faces) is tuple else []


def price(state: State, action: Action[State]) -> Phrase | None:
    icons = _price.price(state, action)
    return say("costs {icons}", icons=icons) if icons else None


def forecast(state: State, action: Action[State]) -> Iterator[object]:
    """A payment that will be made unasked, unless it is the obvious one; then any harm or help."""
    icons = _price.price(state, action)
    is_unasked = bool(icons)
    state, events = step(state, action)
    payments: list[Action[State]] = []
    while isinstance(state.pending, Payment) and (legal := legal_actions(state)):
        is_unasked = is_unasked and only_way(state, (Payment,)) is not None
        payments.append(legal[0])
        state, more = step(state, legal[0])
        events += more
    if is_unasked and list(map(str, payments)) != [f"pay {icon}" for icon in icons]:
        yield tuple(payments)
    if isinstance(action, do.Pay | do.RemoveParadoxes):
        return
    yield from (event for event in events if isinstance(event, OutatimeChanged | ParadoxChanged))


def wishes(state: State) -> Iterator[Action[State]]:
    player, wished = state.player, conceivable(state)
    yield from (action for action in wished if not isinstance(action, do.Reroll | do.Clear))
    faces = dict.fromkeys(player.dice)
    yield from (do.Reroll([face]) for face in faces)
    yield from (do.Clear(), *map(do.Ripple, faces), *map(do.UseRule, state._in_force.offers))
    yield from (
        do.Reclaim(one.face, one.space) for one in state.ripples if one.owner == state.active
    )
    if isinstance(state.pending, Payment):
        held = [do.Resource(face) for face in faces]
        held += [do.Resource(face, do.TOKEN) for face in dict.fromkeys(state.einstein)]
        for die in state.ripples:
            held.append(do.Resource(die.face, state.players[die.owner].id, die.space.year))
        yield from (do.Pay([resource]) for resource in held)
    yield do.EndTurn()
