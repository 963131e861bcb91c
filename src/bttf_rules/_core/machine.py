"""The loop that carries out a state's tasks until a player, a die or a card is needed."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

import attrs

from . import chance
from .actions import Action, Choose, Drawn, Rolled
from .caching import remembered
from .errors import RunawayError
from .events import Event
from .handlers import Handler
from .pending import OPEN_TURN, AwaitedCard, AwaitedDie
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
        self.state, self._draft, self.cites = state, draft, cites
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
        self._fields = attrgetter(*[field.name for field in attrs.fields(table) if field.init])
        table._machine = self

    def thaw(self, table: Table) -> Any:
        return self._draft(*self._fields(table))

    def freeze(self, draft: Draft) -> Any:
        """The draft as a state. The two have the same slots, so nothing is copied."""
        draft._log = None
        draft.__class__ = self.state  # type: ignore[assignment]
        return draft

    def legal(self, state: Table) -> tuple[Action[Any], ...]:
        if state.outcome is not None:
            return ()
        return tuple(self.handlers[type(state._tasks[0])].legal(state, state.pending))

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
        if refusal := self.refusal(state, action):
            raise refusal.error(state)
        draft = self.thaw(state)
        draft._log = log
        after: S = self.settle(draft, action, watch)
        return after

    def settle(
        self, draft: Draft, answer: Action[Any] | None = None, watch: Watcher | None = None
    ) -> Any:
        """Carry out tasks, the first with `answer`, until one must wait; then freeze the draft."""
        handlers = self.handlers
        for _ in range(BUDGET):
            if draft.outcome is not None:
                draft.abandon()
                return self.freeze(draft)
            task = draft._tasks[0]
            handler = handlers[type(task)]
            if answer is None:
                pending = handler.awaits(draft, task)
                draft.pending = None if pending is OPEN_TURN else pending
                if pending is not None and (answer := self._luck(draft)) is None:
                    return self.freeze(draft)
            before = watch and self.freeze(self.thaw(draft))
            if answer is None or handler.closed_by is None or type(answer) in handler.closed_by:
                draft._tasks = draft._tasks[1:]
            follow = handler.run(draft, task, answer)
            if follow:
                draft._tasks = follow + draft._tasks
            if watch:
                watch(Transition(before, task, answer, self.freeze(self.thaw(draft)), follow))
            answer = None
        causes = ", ".join(dict.fromkeys(cause.id for cause in draft._causes)) or "the rules"
        raise RunawayError(f"one action set off more than {BUDGET} effects, through {causes}")

    def _luck(self, draft: Draft) -> Action[Any] | None:
        """The seed's answer to the die or card awaited."""
        seed, pending = draft._seed, draft.pending
        if seed is None:
            return None
        if type(pending) is AwaitedDie:
            die, rolls = pending.index, draft._rolls
            nth = rolls[die] if die < len(rolls) else 0
            return self.rolled(chance.roll(seed, draft._clock, die, nth, pending.faces))
        if type(pending) is AwaitedCard:
            pile, deck = draft.pile(pending.pile), draft.rules.decks[pending.pile]
            return self.drawn(chance.draw(seed, pile.id, pile._drawn, deck, pile._bag))
        return None
