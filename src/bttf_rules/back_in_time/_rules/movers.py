"""Moving people by card, power or Item. Nobody is escorted (:clause:`bit.escort.tile-only`)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._engine.fields import Between, Id
from ..._engine.tasks import Effect, Question, References, Tasks, Times
from ..._text.phrases import N_, Phrase, Worded, count, fault, say
from .._tasks import PickPlace
from .._vocabulary import BIFF, LANDMARKS, TOWN_SQUARE, TOWNSFOLK, Mover, Townsperson
from ..events import Moved

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, Table

MOST_STEPS = 40


def location_of(table: Table, mover: str) -> str:
    if mover in TOWNSFOLK:
        location: str = getattr(table, mover)
        return location
    return table.players[table.active if mover == "you" else table._seat_for(mover)].location


def relocate(draft: Draft, mover: str, to: str, clause: str) -> None:
    """Put someone on a location. A downed Biff stays down (:clause:`bit.biff.move-downed`)."""
    if mover in TOWNSFOLK:
        who, start = str(mover), getattr(draft, mover)
        setattr(draft, mover, to)
    else:
        player = draft.players[seat := draft._seat_for(mover)]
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


def _spaces(n: int) -> Phrase:
    return count(n, "{n} space", "{n} spaces")


@frozen
class Rotate(Effect):
    """Move someone around the ring. Give one of the two directions."""

    clause, _governing = "bit.effect.around", "bit.movement.draw"
    move: Townsperson
    clockwise: Annotated[int, Between(0, 100)] = 0
    counter_clockwise: Annotated[int, Between(0, 100)] = 0

    def problems(self) -> list[Worded]:
        is_one_way = bool(self.clockwise) != bool(self.counter_clockwise)
        return [] if is_one_way else [fault("give either `clockwise` or `counter-clockwise`")]

    def phrase(self) -> Phrase:
        if self.clockwise:
            return self._say("move {move} {spaces} clockwise", spaces=_spaces(self.clockwise))
        spaces = _spaces(self.counter_clockwise)
        return self._say("move {move} {spaces} counter-clockwise", spaces=spaces)

    def _run(self, draft: Draft) -> Tasks:
        steps = self.clockwise - self.counter_clockwise
        to = draft.rules.around(location_of(draft, self.move), steps)
        relocate(draft, self.move, to, self.clause if self.move == BIFF else "bit.movement.parents")
        return ()


@frozen
class Place(Effect):
    """Put someone `at` a location, with someone else, at the "delorean" or "anywhere"."""

    clause, _governing = "bit.effect.place", "bit.move.tile"
    sentence = N_("move {place} to {at}")
    place: Mover
    at: Id

    def _references(self, rules: Ruleset) -> References:
        square = () if self.place in TOWNSFOLK else (TOWN_SQUARE,)
        return {
            "at": (
                (*rules.ring, *square, *LANDMARKS),
                say("is not open to {place}", place=self.place),
            )
        }

    def _destination(self, table: Table) -> str:
        if self.at == "delorean":
            return table.delorean_location
        return location_of(table, self.at) if self.at in (*TOWNSFOLK, "you", "partner") else self.at

    def _is_possible(self, table: Table) -> bool:
        to = self._destination(table)
        is_barred = to == TOWN_SQUARE and self.place in TOWNSFOLK
        return not is_barred and to != location_of(table, self.place)

    def _run(self, draft: Draft) -> Tasks:
        if self.at == "anywhere":
            return (PickPlace(self.place),)
        if self._is_possible(draft):
            relocate(draft, self.place, self._destination(draft), self.clause)
        return ()


def place_options(table: Table, task: PickPlace) -> list[str]:
    return _open_to(table, task.mover)


def place_at(draft: Draft, task: PickPlace, to: str) -> Tasks:
    relocate(draft, task.mover, to, "bit.effect.place")
    return ()


@frozen
class Pull(Question):
    """Move someone toward you."""

    clause, _governing, _about = "bit.power.toward", "bit.move.tile", "location"
    _personal = True
    pull: Mover
    up_to: Times

    def problems(self) -> list[Worded]:
        return [fault("you cannot pull yourself; use `push`")] if self.pull is Mover.YOU else []

    def phrase(self) -> Phrase:
        return self._say("move {pull} up to {spaces} toward you", spaces=_spaces(self.up_to))

    def _options(self, table: Table) -> tuple[str, ...]:
        start, goal = location_of(table, self.pull), table.players[table.active].location
        ends: tuple[str, ...] = table.rules._memo[
            _toward, start, goal, self.up_to, self.pull in TOWNSFOLK
        ]
        return ends

    def _take(self, draft: Draft, to: str) -> Tasks:
        relocate(draft, self.pull, to, self.clause)
        return ()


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


@frozen
class Push(Question):
    """Move someone in any direction."""

    clause, _governing, _about = "bit.effect.push", "bit.move.tile", "location"
    push: Mover
    up_to: Times

    def phrase(self) -> Phrase:
        return self._say("move {push} up to {spaces} in any direction", spaces=_spaces(self.up_to))

    def _options(self, table: Table) -> list[str]:
        here, rules = location_of(table, self.push), table.rules
        distance = rules.ring_distance if self.push in TOWNSFOLK else rules.distance
        return [to for to in _open_to(table, self.push) if distance(here, to) <= self.up_to]

    def _take(self, draft: Draft, to: str) -> Tasks:
        relocate(draft, self.push, to, self.clause)
        return ()


@frozen
class Steps(Effect):
    """Add so many steps to your current move, or take them away if negative."""

    clause, _governing, _personal = "bit.effect.steps", "bit.move.tile", True
    steps: Annotated[int, Between(-20, 20)]

    def phrase(self) -> Phrase:
        steps = count(abs(self.steps), "{n} step", "{n} steps")
        return say(N_("lose {steps}") if self.steps < 0 else N_("gain {steps}"), steps=steps)

    def _is_possible(self, table: Table) -> bool:
        return table.steps_left + self.steps >= 0

    def _run(self, draft: Draft) -> Tasks:
        draft.steps_left = max(0, min(draft.steps_left + self.steps, MOST_STEPS))
        return ()
