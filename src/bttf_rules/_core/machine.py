"""The loop that carries out a state's tasks until a player, a die or a card is needed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .actions import Action, Choose, Drawn, Rolled
from .caching import remembered
from .copying import copier
from .errors import RunawayError
from .events import Event
from .handlers import Handler
from .pending import OPEN_TURN
from .refusal import Refusal, refuse
from .state import Draft, S, State, Table
from .tasks import Task, Tasks
from .text import N_, Name, quoted

BUDGET = 10_000
"""How many tasks one action may set off."""


class Citations(NamedTuple):
    """A game's clauses for the rules that the core enforces."""

    actions: str
    over: str
    faces: str
    piles: str
    choice: str
    trigger: str
    ban: str
    limit: str
    offer: str
    condition: str
    futile: str


class Transition(NamedTuple):
    """One task carried out: what the laws watch."""

    before: Any
    task: Task
    answer: Action[Any] | None
    after: Any
    follow: Tasks
    """The tasks that it put on the stack, next first."""


Watcher = Callable[[Transition], None]


class Machine:
    """One game's rules, wired to the loop.

    `untimely` names each of the game's other actions, with its refusal when nothing calls for it.
    """

    def __init__(
        self,
        *,
        table: type[Table],
        state: type[State],
        draft: type[Draft],
        answers: tuple[type[Rolled[Any]], type[Drawn[Any]], type[Choose[Any]]],
        untimely: Mapping[type[Action[Any]], Refusal],
        handlers: Iterable[Handler],
        cites: Citations,
    ) -> None:
        rolled, drawn, choose = answers
        self.state, self.draft, self.cites = state, draft, cites
        self.rolled, self.drawn, self.choose = (
            remembered(rolled),
            remembered(drawn),
            remembered(choose),
        )
        self.untimely: dict[type[Action[Any]], Refusal] = {
            **untimely,
            choose: refuse(cites.choice, "there is nothing to choose"),
            rolled: refuse(cites.faces, "no die is being rolled"),
            drawn: refuse(cites.piles, "nothing is being drawn"),
        }
        self.handlers = {handler.task: handler for handler in handlers}
        self.thaw: Callable[[Table], Any] = copier(table, draft)
        self._at_once = {task: handler.at_once for task, handler in self.handlers.items()}
        self._just_listed: tuple[Table | None, tuple[Action[Any], ...]] = (None, ())
        table._machine = self

    def freeze(self, draft: Draft) -> Any:
        """The draft as a state. The two have the same slots, so nothing is copied."""
        draft._log = None
        draft.__class__ = self.state  # type: ignore[assignment]
        return draft

    def legal(self, state: Table) -> tuple[Action[Any], ...]:
        if state.outcome is not None:
            return ()
        legal = tuple(self.handlers[type(state._tasks[0])].legal(state, state.pending))
        self._just_listed = (state, legal)
        return legal

    def refusal(self, state: Table, action: Action[Any]) -> Refusal | None:
        if type(action) not in self.untimely:
            if isinstance(action, Action):
                template = N_("this game has no action “{action}”: it belongs to the other game")
                return refuse(self.cites.actions, template, action=Name(str(action)))
            return refuse(self.cites.actions, "{action} is no action", action=Name(quoted(action)))
        if state.outcome is not None:
            return refuse(self.cites.over, "the game is over")
        return self.handlers[type(state._tasks[0])].refusal(state, state.pending, action)

    def actor(self, state: Table, action: Action[Any]) -> int | None:
        return self.handlers[type(state._tasks[0])].actor(state, action)

    def is_possible(self, draft: Draft, effect: Task) -> bool:
        return self.handlers[type(effect)].is_possible(draft, effect)

    def apply(
        self,
        state: S,
        action: Action[S],
        log: list[Event] | None = None,
        watch: Watcher | None = None,
    ) -> S:
        # An action just listed for this very state has passed the checks already.
        listed_for, legal = self._just_listed
        is_listed = listed_for is state and id(action) in map(id, legal)
        if not is_listed and (refusal := self.refusal(state, action)):
            raise refusal.error(state)
        draft = self.thaw(state)
        draft._log = log
        after: S = self.settle(draft, action, watch)
        return after

    def settle(
        self, draft: Draft, answer: Action[Any] | None = None, watch: Watcher | None = None
    ) -> Any:
        """Carry out tasks, the first with `answer`, until one must wait; then freeze the draft."""
        handlers, at_once = self.handlers, self._at_once
        for _ in range(BUDGET):
            if draft.outcome is not None:
                draft.abandon()
                return self.freeze(draft)
            tasks = draft._tasks
            task = tasks[0]
            if (run := at_once[type(task)]) and not watch:
                draft._tasks = tasks = tasks[1:]
                if follow := run(draft, task):
                    draft._tasks = follow + tasks
                continue
            handler = handlers[type(task)]
            if answer is None:
                pending = handler.awaits(draft, task)
                draft.pending = None if pending is OPEN_TURN else pending
                if pending is not None:
                    if draft._seed is None or not handler.is_chance:
                        return self.freeze(draft)
                    answer = handler.luck(draft, pending, draft._seed)
            before = watch and self.freeze(self.thaw(draft))
            if handler.closed_by is None or answer is None or type(answer) in handler.closed_by:
                draft._tasks = tasks = tasks[1:]
            if follow := handler.run(draft, task, answer):
                draft._tasks = follow + tasks
            if watch:
                watch(Transition(before, task, answer, self.freeze(self.thaw(draft)), follow))
            answer = None
        raise _runaway(draft)


def _runaway(draft: Draft) -> RunawayError:
    causes = ", ".join(dict.fromkeys(cause.id for cause in draft._causes)) or "the rules"
    return RunawayError(f"one action set off more than {BUDGET} effects, through {causes}")
