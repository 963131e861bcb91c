"""The laws' own reading of what a rule can see in Back in Time, and what it can come before."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..._engine.reviewing import Done
from ..._engine.state import Outcome
from ..._engine.tasks import Moment, Seen, Task, Tasks
from ..._laws.game_facts import Reactions
from ..._laws.in_force import decided
from .. import _tasks as tasks
from .. import decisions
from .._state import State
from ..effects import GainItem, NewTrouble
from .costs import hits

_MARKERS = {
    "love-rises": ("love", 1),
    "love-falls": ("love", -1),
    "photo-fades": ("photo", -1),
    "delorean-advances": ("delorean", 1),
    "delorean-retreats": ("delorean", -1),
}
_RUNS: dict[str, type[Task]] = {
    "biff-symbol": tasks.BiffSymbol,
    "love-check": tasks.CheckLove,
    "movement-card": tasks.DrawMovement,
}


def _moved(state: State, name: str, amount: int) -> tuple[dict[str, Any], Tasks]:
    (field, way), rules = _MARKERS[name], state.rules
    has_parts = len(state.parts) == len(rules.parts)
    least, most = {
        "love": (rules.settings.love_min, rules.settings.love_max),
        "photo": (0, rules.settings.photo_sections),
        "delorean": (0, len(rules.track.spots) - 1 if has_parts else rules.track.driveway),
    }[field]
    new = sorted((least, getattr(state, field) + way * amount, most))[1]
    is_lined_up = field != "delorean" and new != getattr(state, field)
    gone = {"outcome": Outcome(False, "bit.photo.gone")} if (field, new) == ("photo", 0) else {}
    return {field: new, **gone}, (Moment(name),) * is_lined_up


def _run_of(task: Task) -> tuple[str, int | None] | None:
    if isinstance(task, NewTrouble):
        return "trouble-placed", task.trouble
    return next(((name, None) for name, kind in _RUNS.items() if type(task) is kind), None)


def _run(name: str, level: int | None, amount: int) -> Tasks:
    return (NewTrouble(level) if level else _RUNS[name](),) * amount


def _causes(done: Done) -> list[str]:
    match done.task:
        case tasks.BiffSymbol():
            return ["biff"]
        case tasks.CheckLove():
            return ["love-check"]
        case tasks.StartTurn():
            return ["tracker"]
        case tasks.ApplyResult() | tasks.FinishAttempt():
            return ["attempt", done.before.attempt.challenge.value]
    return []


def _sight(done: Done, moment: str) -> Seen:
    if moment in _MARKERS:
        field, way = _MARKERS[moment]
        return Seen((getattr(done.after, field) - getattr(done.before, field)) * way)
    return Seen(hits(done.before)) if moment == "success" else Seen(1)


def _notices(done: Done) -> Iterator[tuple[str, Seen]]:
    before, after = done.before, done.after
    old, new = before.players[before.active], after.players[before.active]
    happened = {
        "moved": old.location != new.location,
        "biff-moves": before.biff != after.biff,
        "tile-gained": isinstance(done.task, tasks.DrawTile) and done.answer,
        "item-gained": isinstance(done.task, GainItem) and old.items != new.items,
        "biff-symbol": isinstance(done.task, tasks.BiffSymbol),
    }
    yield from ((name, Seen(1)) for name, did in happened.items() if did)
    if isinstance(done.task, tasks.RollDie):
        yield "die-rolled", Seen(1, face=after.attempt.dice[done.task.index].face.value)
    if after.delorean > before.delorean:
        yield "delorean-advances", Seen(after.delorean - before.delorean)
    if after.delorean < before.delorean:
        yield "delorean-retreats", Seen(before.delorean - after.delorean)


def _kinds(state: State) -> dict[str, Iterable[str]]:
    rules = state.rules
    return {
        "any-movement": rules.movements,
        "any-opportunity": rules.opportunities,
        "any-trouble": rules.troubles,
        "any-item": rules.items,
        "any-character": rules.characters,
        "any-rule": rules.house_rules,
    }


def _next_players(state: State) -> tuple[int, ...]:
    clockwise: tuple[int, ...] = ((state.active + 1) % len(state.players),)
    return decided(decisions.next_player, state, clockwise)


REACTIONS = Reactions[State](
    markers=_MARKERS,
    moved=_moved,
    run_of=_run_of,
    run=_run,
    urgent=(
        *(tasks.RollDie, tasks.FirstStep, tasks.DrawTrouble, tasks.PickPlace),
        *(tasks.DrawTile, tasks.ShareTile, tasks.GiveTile),
    ),
    causes=_causes,
    sight=_sight,
    notices=_notices,
    kinds=_kinds,
    draw=decisions.draw,
    has_discards=lambda pile: True,
    next_players=_next_players,
)
