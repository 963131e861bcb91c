"""What a house rule can see of each step, and what it can come before."""

from collections.abc import Callable, Iterator

from ..._engine.actions import verb_of
from ..._engine.reviewing import Done, Review
from ..._engine.tasks import Moment, Seen, Tasks
from ..._engine.upcoming import Happen
from .. import _tasks as tasks
from .. import events
from .._actions import OWN, Pay, ReturnItem, Ripple
from .._state import Draft
from .._vocabulary import EVENTS, PAYMENT_TAGS
from .event_cards import draw
from .free_moves import Free, FreeAction
from .outatime import move_marker, outcome
from .payment import ways_of_paying

_STEPS: dict[type, str] = {
    tasks.StartRound: "round-start",
    tasks.AdvanceOutatime: "round-end",
    tasks.AddParadoxes: "round-end",
}
_EVENTS: dict[type, str] = {
    events.BiffMoved: "biff-moves",
    events.EventPlaced: "event-placed",
    events.SpecialRevealed: "special-revealed",
    events.ItemDrawn: "item-drawn",
}

WAYS: dict[str, Callable[[Draft, int, Happen], Tasks]] = {
    "outatime-advances": lambda draft, n, it: move_marker(draft, n, it.clause or "", now=True),
    "outatime-rewinds": lambda draft, n, it: move_marker(draft, -n, it.clause or "", now=True),
    "events-placed": lambda draft, n, it: (tasks.DrawEvent(),) * n,
    "item-drawn": lambda draft, n, it: (tasks.DrawItem(),) * n,
    "einstein-drawn": lambda draft, n, it: (tasks.DrawEinstein(),) * n,
    "paradox-added": lambda draft, n, it: (tasks.AddParadoxes(it.detail or 0),),
}


def _causes(done: Done) -> Iterator[str]:
    if type(done.task) in _STEPS:
        yield _STEPS[type(done.task)]
    if isinstance(done.task, tasks.Perform):
        yield verb_of(type(done.task.action))
    elif isinstance(done.answer, ReturnItem):
        yield "return-item"
    if Moment("encounter") in done.follow:
        yield "encounter"


def _sight(done: Done, moment: str) -> Seen:
    before, after = done.before, done.after
    if moment in ("outatime-advances", "outatime-rewinds"):
        return Seen(abs(after.outatime - before.outatime))
    if moment == "cleared":
        return Seen(len(before.event_cards) - len(after.event_cards))
    if moment == "encounter":
        [to] = [event.to for event in done.events if isinstance(event, events.Moved)]
        return Seen([player.space for player in before.players].count(to))
    return Seen(face=str(done.answer.face)) if isinstance(done.answer, Ripple) else Seen()


def _notices(done: Done) -> Iterator[tuple[str, Seen]]:
    match done.task, done.follow:
        case Free() as free, [tasks.Perform(action=move)]:
            yield from ((tag, Seen()) for tag in free._tags(done.before, move))
    if isinstance(done.answer, Pay):
        seen = Seen(face=str(done.answer.resources[0].face))
        yield from ((tag, seen) for tag in ways_of_paying(done.answer.resources))
    for event in done.events:
        match event:
            case events.Moved(seat=seat) if seat == done.before.active:
                yield "moved", Seen()
            case events.Spent(resources=spent):
                yield from (("die-spent", Seen(face=str(r.face))) for r in spent if r.origin == OWN)
            case events.EinsteinChanged(face=face, gained=True):
                yield "einstein-drawn", Seen(face=str(face))
            case events.ParadoxChanged(added=True):
                yield "paradox-added", Seen()
            case _ if type(event) in _EVENTS:
                yield _EVENTS[type(event)], Seen()


REVIEW = Review(
    urgent=tasks.URGENT,
    batches={
        tasks.DrawEvent: lambda task: ("events-placed", None),
        tasks.DrawItem: lambda task: ("item-drawn", None),
        tasks.DrawEinstein: lambda task: ("einstein-drawn", None),
        tasks.AddParadoxes: lambda task: ("paradox-added", task.year),
    },
    causes=_causes,
    sight=_sight,
    notices=_notices,
    noticed={
        Free: (*FreeAction, "meet"),
        Pay: tuple(PAYMENT_TAGS),
        events.Moved: ("moved", "encounter"),
        events.Spent: ("die-spent",),
        events.EinsteinChanged: ("einstein-drawn",),
        events.ParadoxChanged: ("paradox-added",),
        **{event: (moment,) for event, moment in _EVENTS.items()},
    },
    die_rolled=events.DieRolled,
    outcome=outcome,
    overruled="dtt.rule.outcome",
    draw=draw,
    discarding=lambda pile: pile == EVENTS,
)
