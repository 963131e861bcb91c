"""Moving people by card, power or Item. Nobody is escorted (:clause:`bit.escort.tile-only`)."""

from ..._engine.tasks import Tasks
from .. import _effects as effects
from .._ruleset import Ruleset
from .._state import Draft, Table
from .._tasks import PickPlace
from .._vocabulary import BIFF, TOWN_SQUARE, TOWNSFOLK
from ..events import Moved


def _seat(table: Table, mover: str) -> int:
    seat = table.active if mover == "you" else table._partner
    assert seat is not None  # A rules file cannot name a partner without a `with`.
    return seat


def location_of(table: Table, mover: str) -> str:
    if mover in TOWNSFOLK:
        location: str = getattr(table, mover)
        return location
    return table.players[table.active if mover == "you" else _seat(table, mover)].location


def relocate(draft: Draft, mover: str, to: str, clause: str) -> None:
    """Put someone on a location. A downed Biff stays down (:clause:`bit.biff.move-downed`)."""
    if mover in TOWNSFOLK:
        who, start = str(mover), getattr(draft, mover)
        setattr(draft, mover, to)
    else:
        player = draft.players[seat := _seat(draft, mover)]
        who, start = player.character, player.location
        draft.set_location(seat, to)
    if to != start:
        draft.emit(Moved, clause, who, start, to)


def _open_to(table: Table, mover: str) -> list[str]:
    """Where else someone may be (:clause:`bit.game.town-square`)."""
    ring, here = table.rules.ring, location_of(table, mover)
    return [
        place for place in (ring if mover in TOWNSFOLK else (*ring, TOWN_SQUARE)) if place != here
    ]


def rotate(draft: Draft, effect: effects.Rotate) -> Tasks:
    steps = effect.clockwise - effect.counter_clockwise
    to = draft.rules.around(location_of(draft, effect.move), steps)
    clause = "bit.effect.around" if effect.move == BIFF else "bit.movement.parents"
    relocate(draft, effect.move, to, clause)
    return ()


def _destination(table: Table, at: str) -> str:
    if at == "delorean":
        return table.delorean_location
    return location_of(table, at) if at in (*TOWNSFOLK, "you", "partner") else at


def can_place(table: Table, effect: effects.Place) -> bool:
    to = _destination(table, effect.at)
    is_barred = to == TOWN_SQUARE and effect.place in TOWNSFOLK
    return not is_barred and to != location_of(table, effect.place)


def place(draft: Draft, effect: effects.Place) -> Tasks:
    if effect.at == "anywhere":
        return (PickPlace(effect.place),)
    if can_place(draft, effect):
        relocate(draft, effect.place, _destination(draft, effect.at), "bit.effect.place")
    return ()


def place_options(table: Table, task: PickPlace) -> list[str]:
    return _open_to(table, task.mover)


def place_at(draft: Draft, task: PickPlace, to: str) -> Tasks:
    relocate(draft, task.mover, to, "bit.effect.place")
    return ()


def pull_options(table: Table, effect: effects.Pull) -> tuple[str, ...]:
    start, goal = location_of(table, effect.pull), table.players[table.active].location
    ends: tuple[str, ...] = table.rules._memo[
        _toward, start, goal, effect.up_to, effect.pull in TOWNSFOLK
    ]
    return ends


def _toward(rules: Ruleset, start: str, goal: str, most: int, on_ring: bool) -> tuple[str, ...]:
    """Where steps that each come nearer to `goal` can end.

    :clause:`bit.power.toward-town-square`, :clause:`bit.power.jennifer-target`
    """
    distance = rules.ring_distance if on_ring and goal != TOWN_SQUARE else rules.distance
    reached: list[str] = []
    frontier = [start]
    for _ in range(most):
        steps = [
            step
            for here in frontier
            for step in rules.neighbors(here)
            if not (on_ring and step == TOWN_SQUARE) and distance(step, goal) < distance(here, goal)
        ]
        frontier = list(dict.fromkeys(steps))
        reached += frontier
    return tuple(reached)


def pull(draft: Draft, effect: effects.Pull, to: str) -> Tasks:
    relocate(draft, effect.pull, to, "bit.power.toward")
    return ()


def push_options(table: Table, effect: effects.Push) -> list[str]:
    here, rules = location_of(table, effect.push), table.rules
    distance = rules.ring_distance if effect.push in TOWNSFOLK else rules.distance
    return [to for to in _open_to(table, effect.push) if distance(here, to) <= effect.up_to]


def push(draft: Draft, effect: effects.Push, to: str) -> Tasks:
    relocate(draft, effect.push, to, "bit.effect.push")
    return ()
