"""Moving your character, and escorting George and Lorraine."""

from collections.abc import Hashable, Iterable

from ..._engine.limits import Tags, count_action, restriction
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.tasks import Tasks
from ..._engine.verbs import Verb
from ..._text.phrases import Name
from .._actions import Move, Walk
from .._state import Draft, Table
from .._tasks import FirstStep
from .._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE
from .holdings import flip, own_tile_refusal
from .movers import location_of, relocate

_move, _walk = cached(Move), cached(Walk)
_FIRST_STEP = (FirstStep(),)
NO_STEPS = refuse("bit.move.tile", "no steps are left: exhaust a tile to move")


def _moves(table: Table) -> Iterable[Move]:
    moves = []
    for held in table.players[table.active].tiles:
        if held.ready:
            moves.append(_move(held.id))
    if WALK.name in table._in_force.restricted:
        return [move for move in moves if not _step_refusal(table, move)]
    return moves


def _step_refusal(table: Table, action: Move) -> Refusal | None:
    """A move must take a step, and only a rule against all steps can forbid one along the ring."""
    if WALK.name not in table._in_force.restricted:
        return None
    moved = table._machine.thaw(table)
    assert isinstance(moved, Draft)
    count_action(moved, (MOVE.name,))  # One limit may name both the move and its steps.
    _start_move(moved, action)  # A condition may read the steps left, or the ready tiles.
    return restriction(moved, (WALK.name,))


def _move_refusal(table: Table, action: Move) -> Refusal | None:
    return own_tile_refusal(table, action.tile) or _step_refusal(table, action)


def _start_move(draft: Draft, action: Move) -> Tasks:
    """Steps left from an earlier tile are lost (:clause:`bit.move.forfeit`)."""
    draft.steps_left = max(1, draft.rules.tiles[action.tile].move + draft.settings.move_bonus)
    flip(draft, draft.active, action.tile, "bit.move.tile")
    return _FIRST_STEP


def _walks(table: Table) -> Iterable[Walk]:
    here = table.player.location
    escorts: list[str | None] = [None]
    if table.george == here:
        escorts.append(GEORGE)
    if table.lorraine == here:
        escorts.append(LORRAINE)
    return [_walk(to, escort) for to in table.rules.neighbors(here) for escort in escorts]


def _walk_gate(table: Table) -> Refusal | None:
    return None if table.steps_left else NO_STEPS


def _walk_refusal(table: Table, action: Walk) -> Refusal | None:
    here, escort = table.player.location, action.escort
    if action.to not in table.rules.neighbors(here):
        if action.to not in (*table.rules.ring, TOWN_SQUARE):
            return refuse("bit.move.step", "the board has no location “{to}”", to=Name(action.to))
        return refuse("bit.move.step", "{to} is not adjacent to {here}", to=action.to, here=here)
    if escort is None:
        return None
    if escort not in (GEORGE, LORRAINE):
        return refuse("bit.escort.who", "only George or Lorraine can be escorted, one at a time")
    if location_of(table, escort) != here:
        return refuse("bit.escort.step", "{who} is not here", who=escort)
    if action.to == TOWN_SQUARE:
        return refuse("bit.escort.town-square", "{who} never enters Town Square", who=escort)
    return None


def _walk_tags(table: Table, action: Walk) -> Tags:
    return ("escort",) * bool(action.escort) + ("enter-square",) * (action.to == TOWN_SQUARE)


def _take_step(draft: Draft, action: Walk) -> Tasks:
    draft.steps_left -= 1
    relocate(draft, "you", action.to, "bit.move.step")
    if action.escort:
        relocate(draft, action.escort, action.to, "bit.escort.step")
    return ()


def _surroundings(table: Table) -> Hashable:
    here = table.players[table.active].location
    return table.steps_left and (here, table.george == here, table.lorraine == here)


MOVE = Verb(Move, _moves, _start_move, refusal=_move_refusal, screened=True)
WALK = Verb(
    Walk,
    _walks,
    _take_step,
    gate=_walk_gate,
    refusal=_walk_refusal,
    depends_on=_surroundings,
    tags=_walk_tags,
    aliases=("escort", "enter-square"),
)
