"""The laws' own reading of what a rule can see in Dice Through Time, and can come before."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..._engine.actions import verb_of
from ..._engine.reviewing import Done
from ..._engine.state import Outcome
from ..._engine.tasks import Moment, Seen, Task, Tasks
from ..._laws.game_facts import Reactions
from ..._laws.in_force import decided
from .. import _actions as act
from .. import _tasks as tasks
from .. import decisions
from .._state import State
from .._vocabulary import EVENTS, Space
from ..effects import Spend
from .free_moves import free_tags

_MARKERS = {"outatime-advances": ("outatime", 1), "outatime-rewinds": ("outatime", -1)}
_RUNS: dict[str, type[Task]] = {
    "events-placed": tasks.DrawEvent,
    "item-drawn": tasks.DrawItem,
    "einstein-drawn": tasks.DrawEinstein,
}


def _moved(state: State, name: str, amount: int) -> tuple[dict[str, Any], Tasks]:
    last = state.rules.settings.game_over
    new = sorted((0, state.outatime + _MARKERS[name][1] * amount, last))[1]
    lost = {"outcome": Outcome(False, "dtt.end.loss")} if new == last else {}
    return {"outatime": new, **lost}, (Moment(name),) * (new != state.outatime)


def _run_of(task: Task) -> tuple[str, int | None] | None:
    if isinstance(task, tasks.AddParadoxes):
        return "paradox-added", task.year
    return next(((name, None) for name, kind in _RUNS.items() if type(task) is kind), None)


def _run(name: str, year: int | None, amount: int) -> Tasks:
    return (tasks.AddParadoxes(year),) if year else (_RUNS[name](),) * amount


def _met(done: Done) -> int:
    """How many DeLoreans were already where one arrived."""
    old: list[Space] = [player.space for player in done.before.players]
    new = [player.space for player in done.after.players]
    return sum(old.count(to) for start, to in zip(old, new, strict=True) if to != start)


def _causes(done: Done) -> Iterator[str]:
    match done.task:
        case tasks.StartRound():
            yield "round-start"
        case tasks.AdvanceOutatime() | tasks.AddParadoxes():
            yield "round-end"
        case tasks.Perform(action=action):
            yield verb_of(type(action))
        case tasks.Turn() if isinstance(done.answer, act.ReturnItem):
            yield "return-item"
    if _met(done):
        yield "encounter"


def _sight(done: Done, moment: str) -> Seen:
    before = done.before
    if moment in _MARKERS:
        return Seen(abs(done.after.outatime - before.outatime))
    if moment == "cleared":
        here = before.players[before.active].space
        return Seen([card.space for card in before.event_cards].count(here))
    if isinstance(done.answer, act.Ripple):
        return Seen(1, face=done.answer.face.value)
    return Seen(_met(done) if moment == "encounter" else 1)


def _spendings(done: Done) -> Iterator[tuple[str, Seen]]:
    if isinstance(done.task, Spend) and isinstance(done.answer, act.Choose):
        yield "die-spent", Seen(1, face=done.answer.option)
    if isinstance(done.answer, act.Pay):
        spent = done.answer.resources
        seen, origins = Seen(1, face=spent[0].face.value), [one.origin for one in spent]
        ways = ["einstein" if o == act.TOKEN else "rippled-die" for o in origins if o != act.OWN]
        names = ["fusion"] * (len(spent) == 2) + ways + ["die-spent"] * origins.count(act.OWN)
        yield from ((name, seen) for name in names)


def _notices(done: Done) -> Iterator[tuple[str, Seen]]:
    before, after = done.before, done.after
    drawn = done.answer.card if isinstance(done.answer, act.Drawn) else None
    is_event = isinstance(done.task, tasks.DrawEvent)
    on_board = {biff.year for biff in before.biffs}
    times = {
        "moved": before.players[before.active].space != after.players[before.active].space,
        "event-placed": is_event and drawn in before.rules.events,
        "special-revealed": is_event and drawn in before.rules.specials,
        "biff-moves": sum(b not in before.biffs and b.year in on_board for b in after.biffs),
        "item-drawn": isinstance(done.task, tasks.DrawItem) and drawn is not None,
        "paradox-added": (Counter(after.paradoxes) - Counter(before.paradoxes)).total(),
    }
    yield from ((tag, Seen(1)) for tag in free_tags(before, done.task, done.answer))
    yield from _spendings(done)
    yield from ((name, Seen(1)) for name, n in times.items() for _ in range(n))
    if isinstance(done.task, tasks.DrawEinstein) and drawn:
        yield "einstein-drawn", Seen(1, face=drawn)


def _next_players(state: State) -> tuple[int, ...]:
    order = [*range(state.first_player, len(state.players)), *range(state.first_player)]
    printed = tuple(seat for seat in order if seat not in state.played)[:1]
    return decided(decisions.next_player, state, printed)


REACTIONS = Reactions[State](
    markers=_MARKERS,
    moved=_moved,
    run_of=_run_of,
    run=_run,
    urgent=(tasks.RollDie, tasks.Payment, tasks.Perform, tasks.PickColumn),
    causes=_causes,
    sight=_sight,
    notices=_notices,
    kinds=lambda state: {"any-special": state.rules.specials, "any-rule": state.rules.house_rules},
    draw=decisions.draw,
    has_discards=lambda pile: pile == EVENTS,
    next_players=_next_players,
)
