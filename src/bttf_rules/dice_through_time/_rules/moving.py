"""Moving your DeLorean, and encountering your other selves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.fields import Id
from ..._engine.limits import Tags
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.tasks import Effect, Moment, References, Tasks
from ..._text.phrases import Phrase, Worded, fault, say
from .._actions import Drive, TimeTravel, Walk
from .._tasks import PickColumn
from .._vocabulary import NO_YEAR, NOWHERE, Mover, Space
from ..events import Moved
from .biff import put_biff
from .costs import costing
from .outatime import move_marker

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, Table

_walk, _drive, _time_travel = cached(Walk), cached(Drive), cached(TimeTravel)
_space = cached(Space)
_ENCOUNTER, _TIME_TRAVELED = Moment("encounter"), Moment("time-traveled")
_OFF_THE_BOARD = refuse("dtt.action.edges", "the board has no such column")
_ALREADY_THERE = refuse("dtt.action.jump", "you are already there")


def _arrive(draft: Draft, seat: int, to: Space, clause: str) -> Tasks:
    """Every arrival counts, and only an arrival, even one that loses the game.

    :clause:`dtt.encounter.every-arrival`, :clause:`dtt.encounter.staying`,
    :clause:`dtt.encounter.several`, :clause:`dtt.encounter.fatal`
    """
    start = draft.players[seat].space
    if to == start:
        return ()
    met = [player.space for player in draft.players].count(to)
    draft.set_space(seat, to)
    draft.emit(Moved, clause, seat, start, to)
    if not met:
        return ()
    settings = draft._settings_for(seat)
    penalty = settings.encounter_penalty * (met if settings.penalty_per_delorean else 1)
    return (*move_marker(draft, penalty, "dtt.encounter.penalty"), _ENCOUNTER)


def _destination(table: Table, action: Walk | Drive | TimeTravel) -> Space:
    year, column = table.players[table.active].space
    if isinstance(action, TimeTravel):
        return _space(action.year, column)
    return _space(year, action.column)


def _meeting(table: Table, action: Walk | Drive | TimeTravel) -> Tags:
    to = _destination(table, action)
    for seat, player in enumerate(table.players):
        if player.space == to and seat != table.active:
            return ("meet",)
    return ()


def _walks(table: Table) -> Iterable[Walk]:
    column = table.player.space.column
    return (_walk(column - 1), _walk(column + 1))


def _walk_refusal(table: Table, action: Walk) -> Refusal | None:
    if not 0 <= action.column < table.rules.columns:
        return _OFF_THE_BOARD
    if abs(action.column - table.player.space.column) != 1:
        return refuse("dtt.action.walk", "a step goes one location to the left or right")
    return None


def walk(draft: Draft, action: Walk) -> Tasks:
    return _arrive(draft, draft.active, _destination(draft, action), "dtt.action.walk")


def _drives(table: Table) -> Iterable[Drive]:
    return map(_drive, range(table.rules.columns))


def _drive_refusal(table: Table, action: Drive) -> Refusal | None:
    if not 0 <= action.column < table.rules.columns:
        return _OFF_THE_BOARD
    return _ALREADY_THERE if action.column == table.player.space.column else None


def drive(draft: Draft, action: Drive) -> Tasks:
    return _arrive(draft, draft.active, _destination(draft, action), "dtt.action.drive")


def _trips(table: Table) -> Iterable[TimeTravel]:
    return map(_time_travel, table.rules.years)


def _trip_refusal(table: Table, action: TimeTravel) -> Refusal | None:
    if action.year not in table.rules.years:
        return refuse("dtt.action.time-travel", "the board has no year {n}", n=action.year)
    return _ALREADY_THERE if action.year == table.player.space.year else None


def time_travel(draft: Draft, action: TimeTravel) -> Tasks:
    arrival = _arrive(draft, draft.active, _destination(draft, action), "dtt.action.time-travel")
    return (*arrival, _TIME_TRAVELED)


def _is_there(table: Table, mover: str, space: Space) -> bool:
    if mover == "biff":
        return space in table.biffs
    return space == table.players[table._seat_for(mover)].space


def _put(draft: Draft, mover: str, to: Space) -> Tasks:
    if mover == "biff":
        put_biff(draft, to, "dtt.effect.place")
        return ()
    return _arrive(draft, draft._seat_for(mover), to, "dtt.effect.place")


def places(rules: Ruleset) -> list[str]:
    """The id of every location, in any year."""
    return list(dict.fromkeys(map(rules.location, rules.spaces)))


@frozen
class Place(Effect):
    """Move someone to a `year`, to a location `at` (or "anywhere"), or both.

    What is not given stays as it is for that DeLorean, or for Biff is as it is for yours.
    """

    clause, _governing = "dtt.effect.place", "dtt.action.walk"
    place: Mover
    year: int | None = None
    at: Id | None = None

    def problems(self) -> list[Worded]:
        stays = self.place is not Mover.BIFF and self.year is None and self.at is None
        return [fault("give a `year`, an `at` or both")] if stays else []

    def phrase(self) -> Phrase:
        at = self.at or say("your column")
        if self.year is None:
            return self._say("move {place} to {at}", at=at)
        return self._say("move {place} to {at} in {year}", at=at)

    def _references(self, rules: Ruleset) -> References:
        return {"year": (rules.years, NO_YEAR), "at": ((*places(rules), "anywhere"), NOWHERE)}

    def _target(self, table: Table) -> Space:
        """A named location stands for its column, whatever that is called in the year."""
        year, column = table.players[table._seat_for(self.place)].space
        year = self.year or year
        rows = [table.rules.years[year], *table.rules.years.values()]
        named = (row.locations.index(self.at) for row in rows if self.at in row.locations)
        return Space(year, next(named, column))

    def _is_possible(self, table: Table) -> bool:
        to = self._target(table)
        if self.place is Mover.BIFF and all(biff.year != to.year for biff in table.biffs):
            return False
        return self.at == "anywhere" or not _is_there(table, self.place, to)

    def _run(self, draft: Draft) -> Tasks:
        to = self._target(draft)
        if self.at == "anywhere":
            return (PickColumn(self.place, to.year),) if self._is_possible(draft) else ()
        return _put(draft, self.place, to)


def column_options(table: Table, task: PickColumn) -> list[Space]:
    row = [space for space in table.rules.spaces if space.year == task.year]
    return [space for space in row if not _is_there(table, task.mover, space)]


def place_at(draft: Draft, task: PickColumn, space: Space) -> Tasks:
    return _put(draft, task.mover, space)


WALK = costing(Walk, "dtt.action.walk", _walks, _walk_refusal, tags=_meeting)
DRIVE = costing(Drive, "dtt.action.drive", _drives, _drive_refusal, tags=_meeting)
TIME_TRAVEL = costing(TimeTravel, "dtt.action.time-travel", _trips, _trip_refusal, tags=_meeting)
