"""The Love Meter and the McFly Photo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.tasks import Amount, Effect, Moment, Tasks, Times
from ..._engine.upcoming import Upcoming
from ..._text.phrases import Phrase, count, say
from .._tasks import CheckLove
from ..events import LoveChanged, LoveChecked, PhotoChanged

if TYPE_CHECKING:
    from .._state import Draft

_RISES, _FALLS = Moment("love-rises"), Moment("love-falls")
_FADES, _CHECKED = Moment("photo-fades"), Moment("love-check")


def change_love(draft: Draft, by: int, clause: str, *, now: bool = False) -> Tasks:
    """Move the cube, stopping at the meter's ends (:clause:`bit.love.limits`).

    Unless it is to happen `now`, a rule may come before it.
    """
    before, settings = draft.love, draft.rules.settings
    after = max(settings.love_min, min(before + by, settings.love_max))
    if after == before:
        return ()
    moment = _RISES if after > before else _FALLS
    if moment.name in draft.rules._foreseen and not now:
        return (Upcoming(moment.name, abs(by), clause),)
    draft.love = after
    draft.emit(LoveChanged, clause, before, draft.love)
    return (moment,)


def change_photo(draft: Draft, by: int, clause: str, *, now: bool = False) -> Tasks:
    if by < 0 and _FADES.name in draft.rules._foreseen and not now:
        return (Upcoming(_FADES.name, -by, clause),)
    before = draft.photo
    draft.photo = max(0, min(before + by, draft.settings.photo_sections))
    if draft.photo != before:
        draft.emit(PhotoChanged, clause, before, draft.photo)
    if draft.photo == 0:
        draft.end("bit.photo.gone", won=False)
    return (_FADES,) if draft.photo < before else ()


def check_love(draft: Draft, task: CheckLove) -> Tasks:
    settings = draft.settings
    if draft.in_love:
        flips = 0
    elif draft.love <= settings.double_photo_zone:
        flips = settings.double_fade
    else:
        flips = settings.fade
    draft.emit(LoveChecked, "bit.love.check", draft.love)
    return (*change_photo(draft, -flips, "bit.love.check"), _CHECKED)


@frozen
class Love(Effect):
    """Raise the Love Meter, or lower it if negative."""

    clause, _governing = "bit.effect.love", "bit.influence.result"
    love: Amount

    def phrase(self) -> Phrase:
        if self.love < 0:
            return say("lower the Love Meter by {n}", n=-self.love)
        return say("raise the Love Meter by {n}", n=self.love)

    def _run(self, draft: Draft) -> Tasks:
        return change_love(draft, self.love, self.clause)


@frozen
class Photo(Effect):
    """Turn photo sections face up, or face down if negative."""

    clause, _governing = "bit.effect.photo", "bit.love.check"
    photo: Amount

    def phrase(self) -> Phrase:
        sections = count(abs(self.photo), "{n} photo section", "{n} photo sections")
        if self.photo < 0:
            return say("turn {sections} face down", sections=sections)
        return say("turn {sections} face up", sections=sections)

    def _run(self, draft: Draft) -> Tasks:
        return change_photo(draft, self.photo, self.clause)


@frozen
class LoveChecks(Effect):
    """Check the Love Meter so many times."""

    clause, _governing = "bit.effect.icons", "bit.love.check"
    love_check: Times

    def phrase(self) -> Phrase:
        return count(self.love_check, "check the Love Meter", "check the Love Meter {n} times")

    def _run(self, draft: Draft) -> Tasks:
        return (CheckLove(),) * self.love_check
