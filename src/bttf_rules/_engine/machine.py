"""The loop that carries out a state's tasks until a player, a die or a card is needed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from .._text.errors import RunawayError
from .._text.phrases import N_, Name, fault, quoted, say
from .actions import Action, Choose, Drawn, Rolled, parse
from .events import Event
from .handlers import Handler
from .refusal import Refusal, refuse
from .reviewing import Review
from .screening import Screen
from .speed import cached, copier, slot_setter
from .state import Draft, S, State, Table, checked_seed
from .stepping import Proceed, Stepper, Watcher
from .tasks import Task, Tasks

D = TypeVar("D", bound=Draft, covariant=True)

BUDGET = 10_000
"""How many tasks one action may set off."""
_BUDGETED, _REST = range(BUDGET), slice(1, None)  # Made once, since every step uses them.
_keep_listing = slot_setter(Table, "_legal")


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
    must: str


class Machine(Generic[S, D]):
    """One game's rules, wired to the loop.

    `actions` names each of the game's other actions, with its refusal when nothing calls for it.
    `extras` are the handlers of tasks that only some cards and house rules bring about.
    """

    def __init__(
        self,
        *,
        table: type[Table],
        state: type[S],
        draft: type[D],
        answers: tuple[type[Rolled[S]], type[Drawn[S]], type[Choose[S]]],
        actions: Mapping[type[Action[S]], Refusal],
        handlers: Iterable[Handler],
        extras: Iterable[Handler],
        cites: Citations,
        review: Review,
    ) -> None:
        rolled, drawn, choose = answers
        self.state, self.draft, self.cites = state, draft, cites
        self.rolled, self.drawn, self.choose = cached(rolled), cached(drawn), cached(choose)
        self.actions: dict[type[Action[S]], Refusal] = {
            **actions,
            choose: refuse(cites.choice, "there is nothing to choose"),
            rolled: refuse(cites.faces, "no die is being rolled"),
            drawn: refuse(cites.piles, "nothing is being drawn"),
        }
        self.handlers = {handler.task: handler for handler in handlers}
        self.usual_tasks, self.review = tuple(self.handlers), review
        self.handlers |= {handler.task: handler for handler in extras}
        self.thaw: Callable[[Table], D] = copier(table, draft)
        self._proceed = {task: handler.proceed for task, handler in self.handlers.items()}
        table._machine = self

    def freeze(self, draft: Draft) -> S:
        """The draft as a state. The two have the same slots, so nothing is copied."""
        draft._log = None
        draft.__class__ = self.state  # type: ignore[assignment]
        return draft  # type: ignore[return-value]

    def start(self, laid_out: Table, seed: object, log: list[Event] | None = None) -> S:
        """The game that goes on from a table with this seed. The table itself is left alone."""
        draft = self.thaw(laid_out)
        draft._seed, draft._log = checked_seed(seed), log
        return self.settle(draft)

    def unseeded(self, state: Table) -> S:
        draft = self.thaw(state)
        draft._seed = None
        return self.freeze(draft)

    def legal(self, state: Table) -> tuple[Action[S], ...]:
        if state.outcome is not None:
            return ()
        plans, kind = state._in_force.plans, type(state._tasks[0])
        try:
            plan = plans[kind]
        except KeyError:
            plan = plans[kind] = self.handlers[kind].plan(state)
        found: list[Action[State]] = []
        for listing in plan:
            found += listing(state)
        legal = tuple(found)
        _keep_listing(state, legal)
        return legal  # type: ignore[return-value]

    def refusal(self, state: Table, action: Action[S]) -> Refusal | None:
        if type(action) not in self.actions:
            if isinstance(action, Action):
                template = N_("this game has no action “{action}”: it belongs to the other game")
                return refuse(self.cites.actions, template, action=Name(str(action)))
            return refuse(self.cites.actions, "{action} is no action", action=Name(quoted(action)))
        if state.outcome is not None:
            return refuse(self.cites.over, "the game is over")
        return self.handlers[type(state._tasks[0])].refusal(state, state.pending, action)

    def meant(self, action: Action[S] | str) -> Action[S]:
        """The game's own action, for its notation or for an instance of a user's subclass."""
        if isinstance(action, str):
            return parse(action, self.actions)
        if type(action) not in self.actions:
            for kind in self.actions:
                if isinstance(action, kind):
                    return parse(Action.__str__(action), [kind])
        return action

    def checked(self, state: S, action: Action[S] | str) -> Action[S]:
        """The action that is meant, if it is legal."""
        meant = self.meant(action)
        if refusal := self.refusal(state, meant):
            raise refusal.error(state)
        return meant

    def actor(self, state: Table, action: Action[S]) -> int | None:
        return self.handlers[type(state._tasks[0])].actor(state, action)

    def apply(
        self,
        state: S,
        action: Action[S] | str,
        log: list[Event] | None = None,
        watch: Watcher | None = None,
    ) -> S:
        for listed in getattr(state, "_legal", ()):
            if listed is action:  # It passed the checks when this very state listed it.
                break
        else:
            action = self.checked(state, action)
        draft = self.thaw(state)
        draft._log = log
        task = draft._tasks[0]
        handler = self.handlers[type(task)]
        if handler.closed_by is None or type(action) in handler.closed_by:
            draft._tasks = draft._tasks[_REST]
        if watch or draft._in_force.is_stepped:
            assert not isinstance(action, str)
            stepper = Stepper(self, watch) if watch else draft.rules._memo[Screen, self]
            follow = stepper.answer(state, draft, task, action)
        else:
            follow = handler.answer(draft, task, action)
        draft._tasks = follow + draft._tasks
        return self.settle(draft, watch)

    def settle(self, draft: Draft, watch: Watcher | None = None) -> S:
        """Carry out tasks until one must wait; then freeze the draft."""
        proceed: Mapping[type[Task], Proceed] = self._proceed
        screen: Screen | None = None
        if watch:
            proceed = Stepper(self, watch).begin(draft)
        elif draft._in_force.is_stepped:
            screen = draft.rules._memo[Screen, self]
            proceed = screen.begin(draft)
        tasks, draft.pending = draft._tasks, None
        for _ in _BUDGETED:
            if draft.outcome is not None:
                if draft.active != (seat := draft._turn_seat):
                    draft.make_active(seat)
                draft.abandon()
                break
            task, draft._tasks = tasks[0], tasks[_REST]
            follow = proceed[type(task)](draft, task)
            if follow is None:
                draft._tasks = screen.unbundled(tasks) if screen else tasks
                break
            tasks = follow + draft._tasks
        else:
            raise _runaway(draft)
        draft._log, draft.__class__ = None, self.state  # type: ignore[assignment]
        return draft  # type: ignore[return-value]  # That is `freeze`, less the cost of a call.

    def snapshot(self, draft: Draft, first: Tasks) -> S:
        """The draft as it stands, with these tasks on top of its stack."""
        copy = self.thaw(draft)
        copy._tasks = first + draft._tasks
        return self.freeze(copy)


def _runaway(draft: Draft) -> RunawayError:
    causes = ", ".join(dict.fromkeys(cause.id for cause in draft._causes)) or say("the rules")
    return RunawayError(
        fault(
            "one action set off more than {most} effects, through {causes}",
            most=BUDGET,
            causes=causes,
        )
    )
