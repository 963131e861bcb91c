"""The DeLorean's track, its driveway and its parts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.fields import Id
from ..._engine.tasks import Amount, Effect, Moment, References, Tasks
from ..._engine.upcoming import Upcoming
from ..._text.phrases import N_, Phrase, count, say
from .._tasks import PickPart
from ..events import DeloreanMoved, Gained

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, Table


def missing_parts(table: Table) -> list[str]:
    return [part for part in table.rules.parts if part not in table.parts]


def is_held(table: Table) -> bool:
    """Whether the car is waiting in the driveway for a part."""
    return table.delorean == table.rules.track.driveway and bool(missing_parts(table))


def drive(draft: Draft, spots: int, clause: str, *, now: bool = False) -> Tasks:
    """Move the car as far as its track and its parts allow.

    :clause:`bit.delorean.driveway`, :clause:`bit.delorean.surplus`,
    :clause:`bit.delorean.track-ends`
    """
    track, before = draft.rules.track, draft.delorean
    furthest = track.driveway if missing_parts(draft) else len(track.spots) - 1
    after = max(0, min(before + spots, furthest))
    moment = "delorean-advances" if after > before else "delorean-retreats"
    if after != before and moment in draft.rules._foreseen and not now:
        return (Upcoming(moment, abs(spots), clause),)
    if after != before:
        draft.delorean = after
        draft.emit(DeloreanMoved, clause, before, after)
    return ()


def gain_part(draft: Draft, part: str, clause: str) -> Tasks:
    if part in draft.parts:
        return ()
    draft.parts = tuple(sorted((*draft.parts, part)))
    draft.emit(Gained, clause, draft.active, part)
    return (Moment("part-gained"),)


@frozen
class Delorean(Effect):
    """Move the DeLorean forward, or back if negative."""

    clause, _governing = "bit.effect.delorean", "bit.delorean.result"
    delorean: Amount

    def phrase(self) -> Phrase:
        spots = count(abs(self.delorean), "{n} spot", "{n} spots")
        if self.delorean < 0:
            return say("move the DeLorean back {spots}", spots=spots)
        return say("move the DeLorean forward {spots}", spots=spots)

    def _run(self, draft: Draft) -> Tasks:
        return drive(draft, self.delorean, self.clause)


@frozen
class GainPart(Effect):
    """Gain the part with this id, or "any"."""

    clause, _governing = "bit.effect.part", "bit.prepare.result"
    part: Id

    def phrase(self) -> Phrase:
        return self._say(N_("gain any one part") if self.part == "any" else N_("gain {part}"))

    def _references(self, rules: Ruleset) -> References:
        return {"part": (("any", *rules.parts), say("is not a part"))}

    def _is_possible(self, table: Table) -> bool:
        return any(self.part in ("any", part) for part in missing_parts(table))

    def _run(self, draft: Draft) -> Tasks:
        return (PickPart(),) if self.part == "any" else gain_part(draft, self.part, self.clause)


def part_options(table: Table, task: PickPart) -> list[str]:
    return missing_parts(table)


def pick_part(draft: Draft, task: PickPart, part: str) -> Tasks:
    return gain_part(draft, part, "bit.effect.part")
