"""The Love Meter and the McFly Photo."""

from ..._engine.tasks import Moment, Tasks
from .. import _effects as effects
from .._state import Draft
from .._tasks import CheckLove
from ..events import LoveChanged, LoveChecked, PhotoChanged

_RISES, _FALLS = Moment("love-rises"), Moment("love-falls")
_FADES, _CHECKED = Moment("photo-fades"), Moment("love-check")


def change_love(draft: Draft, by: int, clause: str) -> Tasks:
    """Move the cube, stopping at the meter's ends (:clause:`bit.love.limits`)."""
    before, settings = draft.love, draft.settings
    draft.love = max(settings.love_min, min(before + by, settings.love_max))
    if draft.love == before:
        return ()
    draft.emit(LoveChanged, clause, before, draft.love)
    return (_RISES if draft.love > before else _FALLS,)


def change_photo(draft: Draft, by: int, clause: str) -> Tasks:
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


def love_effect(draft: Draft, effect: effects.Love) -> Tasks:
    return change_love(draft, effect.love, "bit.effect.love")


def photo_effect(draft: Draft, effect: effects.Photo) -> Tasks:
    return change_photo(draft, effect.photo, "bit.effect.photo")


def love_checks(draft: Draft, effect: effects.LoveChecks) -> Tasks:
    """:clause:`bit.effect.icons`"""
    return (CheckLove(),) * effect.love_check
