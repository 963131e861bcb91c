"""The few options of a long choice that are worth trying on the engine."""

from collections.abc import Callable, Sequence

from ..._engine.actions import Action
from ..._engine.calls import legal_actions
from ..._engine.pending import Choice
from .. import Face, Pay, Payment, Space, State
from .purses import FACES
from .table import Table

Actions = Sequence[Action[State]]

_PARADOX, _EVENT, _DICE = "dtt.effect.paradox", "dtt.effect.discard-event", "dtt.effect.reroll"
_TOKEN = "dtt.effect.einstein"
_FACES = {_TOKEN: 1, "dtt.effect.spend": 1, "dtt.effect.turn-die": 2}
"""The choices of a face to give up, and how many faces are tried if one is only imagined."""
_LONG = frozenset((_PARADOX, _EVENT, _DICE, *_FACES))
_MOST_EVENTS = 3
_EXPENSES = {"own": 1, "einstein": 3}
"""A rippled die costs nothing, as it cannot be carried along. A token keeps until another round."""


def is_long(state: State) -> bool:
    pending = state.pending
    return pending.clause in _LONG if isinstance(pending, Choice) else isinstance(pending, Payment)


def shortlist(table: Table, spare: Callable[[], Sequence[Face]], *, is_real: bool) -> Actions:
    """The likeliest first. `spare` gives the dice for which the active player has no use.

    A choice that is only imagined gets fewer options, which errs toward declining an offer.
    """
    state = table.state
    pending, legal = state.pending, legal_actions(state)
    if isinstance(pending, Payment):
        return _thriftiest(pending, legal)
    if not isinstance(pending, Choice) or not is_long(state):
        return legal
    options = dict(zip(pending.values, legal, strict=True))
    if pending.clause in _FACES:
        faces = [face for face in FACES if face in options]
        if pending.clause != _TOKEN and not is_real:
            idle = spare()
            faces.sort(key=lambda face: face not in idle)
        return [options[face] for face in faces[: None if is_real else _FACES[pending.clause]]]
    if pending.clause == _DICE:
        dice = sorted(state.player.dice, key=FACES.index)
        hands = [tuple(sorted(some)) for some in (spare(), dice[:-1], dice)]
        found = [options[hand] for hand in dict.fromkeys(hands) if hand in options]
        return found[: None if is_real else 2] or legal
    if pending.clause == _PARADOX:
        spaces = [space for space in options if isinstance(space, Space)]
        return [options[min(spaces, key=lambda space: _harm(table, space))]]
    cards = [card for card in state.event_cards if card.id in options]
    cards.sort(key=lambda card: -_relief(table, card.space))
    return [options[card.id] for card in cards[:_MOST_EVENTS]]


def _harm(table: Table, space: Space) -> tuple[int, bool, int]:
    """Of adding a Paradox token, or if one is there, of removing it."""
    number = table.board.numbers[space]
    events = (table.covered & table.board.row_of[number]).bit_count()
    is_covered = bool(table.covered >> number & 1)  # Then it goes when the Event does.
    if table.paradoxes >> number & 1:
        return -events, is_covered, space.year
    return events, not is_covered, -space.year


def _relief(table: Table, space: Space) -> float:
    """Of discarding one of the Events on a space."""
    number, cards = table.board.numbers[space], len(table.state.events_at(space))
    covered = table.covered ^ (cards == 1) << number
    return table.burdens[number] / cards + table.team(covered, 0, table.marker, 0, 1)


def _thriftiest(payment: Payment, legal: Actions) -> Actions:
    """One `Pay` for each choice of faces, or just the die that shows the icon."""
    found: dict[tuple[str, int], Pay] = {}
    for pay in sorted([action for action in legal if isinstance(action, Pay)], key=_expense):
        found.setdefault((pay.resources[0].face, len(pay.resources)), pay)
    exact = found.get((payment.icons[0], 1))
    if exact and exact.resources[0].origin != "einstein":
        return [exact]
    singles = [pay for (_, count), pay in found.items() if count == 1]
    return singles if payment.icons[0] == "any" and singles else [*found.values()]


def _expense(pay: Pay) -> tuple[int, int]:
    spent = pay.resources
    return sum([_EXPENSES.get(one.origin, 0) for one in spent]), -(spent[0].year or 0)
