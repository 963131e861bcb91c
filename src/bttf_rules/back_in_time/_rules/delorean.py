"""The DeLorean's track, its driveway and its parts."""

from ..._engine.tasks import Moment, Tasks
from .. import _effects as effects
from .._state import Draft, Table
from .._tasks import PickPart
from ..events import DeloreanMoved, Gained


def missing_parts(table: Table) -> list[str]:
    return [part for part in table.rules.parts if part not in table.parts]


def is_held(table: Table) -> bool:
    """Whether the car is waiting in the driveway for a part."""
    return table.delorean == table.rules.track.driveway and bool(missing_parts(table))


def drive(draft: Draft, spots: int, clause: str) -> None:
    """Move the car as far as its track and its parts allow.

    :clause:`bit.delorean.driveway`, :clause:`bit.delorean.surplus`,
    :clause:`bit.delorean.track-ends`
    """
    track, before = draft.rules.track, draft.delorean
    furthest = track.driveway if missing_parts(draft) else len(track.spots) - 1
    draft.delorean = max(0, min(before + spots, furthest))
    if draft.delorean != before:
        draft.emit(DeloreanMoved, clause, before, draft.delorean)


def gain_part(draft: Draft, part: str, clause: str) -> Tasks:
    if part in draft.parts:
        return ()
    draft.parts = tuple(sorted((*draft.parts, part)))
    draft.emit(Gained, clause, draft.active, part)
    return (Moment("part-gained"),)


def delorean_effect(draft: Draft, effect: effects.Delorean) -> Tasks:
    drive(draft, effect.delorean, "bit.effect.delorean")
    return ()


def can_gain_part(table: Table, effect: effects.GainPart) -> bool:
    return any(effect.part in ("any", part) for part in missing_parts(table))


def part_effect(draft: Draft, effect: effects.GainPart) -> Tasks:
    return (
        (PickPart(),) if effect.part == "any" else gain_part(draft, effect.part, "bit.effect.part")
    )


def part_options(table: Table, task: PickPart) -> list[str]:
    return missing_parts(table)


def pick_part(draft: Draft, task: PickPart, part: str) -> Tasks:
    return gain_part(draft, part, "bit.effect.part")
