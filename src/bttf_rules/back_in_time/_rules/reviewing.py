"""What a house rule can see of each step, and what it can come before."""

from collections.abc import Callable, Iterator

from ..._engine.reviewing import Done, Review
from ..._engine.tasks import Seen, Tasks
from ..._engine.upcoming import Happen
from .. import _tasks as tasks
from .._state import Draft
from .._vocabulary import BIFF
from ..events import DeloreanMoved, DieRolled, Gained, Moved
from . import tracker
from .cards import NewTrouble, draw
from .delorean import drive
from .love import change_love, change_photo
from .scoring import face_worth, hits_of, value_dice

_STEPS: dict[type, str] = {
    tasks.BiffSymbol: "biff",
    tasks.CheckLove: "love-check",
    tasks.StartTurn: "tracker",
}

WAYS: dict[str, Callable[[Draft, int, Happen], Tasks]] = {
    "love-rises": lambda draft, n, it: change_love(draft, n, it.clause or "", now=True),
    "love-falls": lambda draft, n, it: change_love(draft, -n, it.clause or "", now=True),
    "photo-fades": lambda draft, n, it: change_photo(draft, -n, it.clause or "", now=True),
    "delorean-advances": lambda draft, n, it: drive(draft, n, it.clause or "", now=True),
    "delorean-retreats": lambda draft, n, it: drive(draft, -n, it.clause or "", now=True),
    "biff-symbol": lambda draft, n, it: (tasks.BiffSymbol(),) * n,
    "love-check": lambda draft, n, it: (tasks.CheckLove(),) * n,
    "movement-card": lambda draft, n, it: (tasks.DrawMovement(),) * n,
    "trouble-placed": lambda draft, n, it: (NewTrouble(it.detail or 1),) * n,
}


def _causes(done: Done) -> Iterator[str]:
    if type(done.task) in _STEPS:
        yield _STEPS[type(done.task)]
    if isinstance(done.task, tasks.ApplyResult | tasks.FinishAttempt):
        yield from ("attempt", str(done.before.attempt.challenge))


def _sight(done: Done, moment: str) -> Seen:
    before, after = done.before, done.after
    if moment in ("love-rises", "love-falls"):
        return Seen(abs(after.love - before.love))
    if moment == "photo-fades":
        return Seen(before.photo - after.photo)
    return Seen(hits_of(before, before.attempt)) if moment == "success" else Seen()


def _notices(done: Done) -> Iterator[tuple[str, Seen]]:
    rules = done.before.rules
    for event in done.events:
        match event:
            case Moved(who=who) if who in (BIFF, done.before.player.character):
                yield "biff-moves" if who == BIFF else "moved", Seen()
            case DieRolled(face=face):
                yield "die-rolled", Seen(face=str(face))
            case DeloreanMoved(before=before, after=after):
                way = "delorean-advances" if after > before else "delorean-retreats"
                yield way, Seen(abs(after - before))
            case Gained(card=card) if card not in rules.parts:
                yield "tile-gained" if card in rules.tiles else "item-gained", Seen()
    if isinstance(done.task, tasks.BiffSymbol):
        yield "biff-symbol", Seen()


REVIEW = Review(
    urgent=tasks.URGENT,
    batches={
        tasks.BiffSymbol: lambda task: ("biff-symbol", None),
        tasks.CheckLove: lambda task: ("love-check", None),
        tasks.DrawMovement: lambda task: ("movement-card", None),
        NewTrouble: lambda task: ("trouble-placed", task.trouble),
    },
    causes=_causes,
    sight=_sight,
    notices=_notices,
    noticed={
        Moved: ("biff-moves", "moved"),
        DieRolled: ("die-rolled",),
        DeloreanMoved: ("delorean-advances", "delorean-retreats"),
        Gained: ("tile-gained", "item-gained"),
        tasks.BiffSymbol: ("biff-symbol",),
    },
    die_rolled=DieRolled,
    outcome=tracker.outcome,
    overruled="bit.rule.outcome",
    draw=draw,
    discarding=lambda pile: True,
    refresh=value_dice,
    refreshed=(face_worth.name,),
)
