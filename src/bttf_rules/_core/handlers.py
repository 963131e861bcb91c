"""The five ways in which a task is carried out.

It just runs (`Does`), or it waits for a die (`Rolls`), a card (`Draws`), a choice (`Asks`) or
one of several actions (`Waits`). A game ties each of its tasks to its rules with one of these.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from .actions import Action, Choose, Drawn, Rolled, verb_of
from .events import NothingDrawn, Reshuffled
from .limits import Tags, count_action, restriction
from .pending import OPEN_TURN, AwaitedCard, AwaitedDie, Choice, Pending
from .refusal import Refusal, refuse
from .state import Draft, Pile, Table, replaced, without
from .tasks import Task, Tasks

T = TypeVar("T", bound=Table)
D = TypeVar("D", bound=Draft)
K = TypeVar("K", bound=Task)
A = TypeVar("A", bound=Action[Any])


class Handler:
    """Carries out one kind of task."""

    task: type[Task]
    closed_by: tuple[type, ...] | None = None
    """The actions that finish the task, if others leave it on the stack."""
    _possible: Callable[[Any, Any], bool] | None = None

    def awaits(self, draft: Draft, task: Any) -> Pending | None:
        """What must be answered before the task can run, if anything."""
        return None

    def run(self, draft: Draft, task: Any, answer: Any) -> Tasks:
        """Change the draft, and return the tasks that follow."""
        raise NotImplementedError

    def is_possible(self, draft: Draft, task: Any) -> bool:
        """Whether the task, as an effect, can be carried out in full now."""
        return self._possible is None or self._possible(draft, task)

    def legal(self, table: Table, pending: Any) -> Iterable[Action[Any]]:
        raise NotImplementedError

    def refusal(self, table: Table, pending: Any, action: Any) -> Refusal | None:
        raise NotImplementedError

    def actor(self, table: Table, action: Any) -> int | None:
        return None


class Does(Handler):
    def __init__(
        self,
        task: type[K],
        run: Callable[[D, K], Tasks],
        possible: Callable[[T, K], bool] | None = None,
    ) -> None:
        self.task, self._possible = task, possible
        self._run: Callable[[Any, Any], Tasks] = run

    def run(self, draft: Draft, task: Any, answer: None) -> Tasks:
        return self._run(draft, task)


class Rolls(Handler):
    def __init__(
        self, task: type[K], die: Callable[[T, K], AwaitedDie], land: Callable[[D, K, str], Tasks]
    ) -> None:
        self.task = task
        self._die: Callable[[Any, Any], AwaitedDie] = die
        self._land: Callable[[Any, Any, str], Tasks] = land

    def awaits(self, draft: Draft, task: Any) -> Pending:
        return self._die(draft, task)

    def run(self, draft: Draft, task: Any, answer: Rolled[Any]) -> Tasks:
        assert isinstance(draft.pending, AwaitedDie)
        die = draft.pending.index
        rolls = draft._rolls + (0,) * (die + 1 - len(draft._rolls))
        draft._rolls = replaced(rolls, die, rolls[die] + 1)
        return self._land(draft, task, answer.face)

    def legal(self, table: Table, pending: AwaitedDie) -> Iterable[Action[Any]]:
        return map(table._machine.rolled, dict.fromkeys(pending.faces))

    def refusal(self, table: Table, pending: AwaitedDie, action: Any) -> Refusal | None:
        clause = table._machine.cites.faces
        if not isinstance(action, Rolled):
            return refuse(clause, "a die is being rolled: first say what it shows")
        if action.face not in pending.faces:
            return refuse(clause, "the die has no {face} face", face=action.face)
        return None


class Draws(Handler):
    """`pile` names the pile, or is `None` for no draw. `empty` is the clause on running out."""

    def __init__(
        self,
        task: type[K],
        pile: Callable[[T, K], str | None],
        take: Callable[[D, K, str], Tasks],
        *,
        empty: str,
    ) -> None:
        self.task, self._empty = task, empty
        self._pile: Callable[[Any, Any], str | None] = pile
        self._take: Callable[[Any, Any, str], Tasks] = take

    def awaits(self, draft: Draft, task: Any) -> Pending | None:
        pile = self._pile(draft, task)
        return AwaitedCard(pile) if pile and draft.pile(pile).size else None

    def run(self, draft: Draft, task: Any, answer: Drawn[Any] | None) -> Tasks:
        name = self._pile(draft, task)
        if name is None:
            return ()
        pile = draft.pile(name)
        if answer is not None:
            bag = without(pile._bag, answer.card)
            draft.put_pile(Pile(name, pile.size - 1, pile.discards, bag, pile._drawn + 1))
            return self._take(draft, task, answer.card)
        if not pile.discards:
            draft.emit(NothingDrawn(self._empty, name))
            return ()
        bag = tuple(sorted(pile.discards))
        draft.put_pile(Pile(name, len(bag), (), bag, pile._drawn))
        draft.emit(Reshuffled(self._empty, name))
        return (task,)

    def is_possible(self, draft: Draft, task: Any) -> bool:
        name = self._pile(draft, task)
        return name is not None and bool(draft.pile(name).size or draft.pile(name).discards)

    def legal(self, table: Table, pending: AwaitedCard) -> Iterable[Action[Any]]:
        return map(table._machine.drawn, dict.fromkeys(table.pile(pending.pile)._bag))

    def refusal(self, table: Table, pending: AwaitedCard, action: Any) -> Refusal | None:
        clause, pile = table._machine.cites.piles, pending.pile
        if not isinstance(action, Drawn):
            return refuse(clause, "first say what is drawn from {pile}", pile=pile)
        if action.card not in table.pile(pile)._bag:
            return refuse(clause, "{card} is not in {pile}", card=action.card, pile=pile)
        return None


class Asks(Handler):
    """The active player picks one of `options`. With none to pick, the task does nothing."""

    def __init__(
        self,
        task: type[K],
        about: str,
        options: Callable[[T, K], Iterable[str]],
        take: Callable[[D, K, str], Tasks],
        clause: str,
        possible: Callable[[T, K], bool] | None = None,
    ) -> None:
        self.task, self._about, self._clause = task, about, clause
        self._possible = possible
        self._options: Callable[[Any, Any], Iterable[str]] = options
        self._take: Callable[[Any, Any, str], Tasks] = take

    def awaits(self, draft: Draft, task: Any) -> Pending | None:
        options = tuple(self._options(draft, task))
        return Choice(draft.active, self._about, options, self._clause, task) if options else None

    def run(self, draft: Draft, task: Any, answer: Choose[Any] | None) -> Tasks:
        return self._take(draft, task, answer.option) if answer else ()

    def is_possible(self, draft: Draft, task: Any) -> bool:
        return any(self._options(draft, task)) and super().is_possible(draft, task)

    def legal(self, table: Table, pending: Choice) -> Iterable[Action[Any]]:
        return map(table._machine.choose, pending.options)

    def refusal(self, table: Table, pending: Choice, action: Any) -> Refusal | None:
        if not isinstance(action, Choose):
            return refuse(table._machine.cites.choice, "a choice must be made first")
        if action.option not in pending.options:
            return refuse(pending.clause, "{option} cannot be chosen", option=action.option)
        return None

    def actor(self, table: Table, action: Any) -> int | None:
        return table.active


class Verb:
    """One kind of action. Listing, explaining and applying it all go through the same checks.

    `gate` refuses every action of the kind at once, and `refusal` one in particular. `cost`
    is like `gate`, but is reported last: the situation matters more than the price.
    `candidates` may hold illegal actions, but must hold all the legal ones.
    """

    def __init__(
        self,
        action: type[A],
        candidates: Callable[[T], Iterable[A]],
        perform: Callable[[D, A], Tasks],
        *,
        gate: Callable[[T], Refusal | None] | None = None,
        refusal: Callable[[T, A], Refusal | None] | None = None,
        cost: Callable[[T], Refusal | None] | None = None,
        tags: Callable[[T, A], Tags] | None = None,
        owner: Callable[[T, A], int] | None = None,
    ) -> None:
        self.action = action
        self.name = verb_of(action)
        self.candidates: Callable[[Any], Iterable[Action[Any]]] = candidates
        self.perform: Callable[[Any, Any], Tasks] = perform
        self.gate: Callable[[Any], Refusal | None] | None = gate
        self.refusal: Callable[[Any, Any], Refusal | None] | None = refusal
        self.cost: Callable[[Any], Refusal | None] | None = cost
        self.owner: Callable[[Any, Any], int] | None = owner
        self._tags: Callable[[Any, Any], Tags] | None = tags

    def tags(self, table: Table, action: Any) -> Tags:
        return (self.name, *self._tags(table, action)) if self._tags else (self.name,)


class Waits(Handler):
    """Players act, by `verbs`, until one of `closed_by` is taken or `pending` gives `None`.

    Any other action is refused with its entry in `early`, or with `busy`, or else with the
    game's own word on that action.
    """

    def __init__(
        self,
        task: type[K],
        verbs: Sequence[Verb],
        *,
        closed_by: tuple[type, ...],
        busy: Refusal | None = None,
        early: Mapping[Any, Refusal] | None = None,
        pending: Callable[[T, K], Pending | None] | None = None,
    ) -> None:
        self.task, self.closed_by, self._busy = task, closed_by, busy
        self._early = early or {}
        self._verbs: dict[type, Verb] = {verb.action: verb for verb in verbs}
        self._pending: Callable[[Any, Any], Pending | None] | None = pending

    def awaits(self, draft: Draft, task: Any) -> Pending | None:
        return self._pending(draft, task) if self._pending else OPEN_TURN

    def run(self, draft: Draft, task: Any, answer: Action[Any] | None) -> Tasks:
        if answer is None:
            return ()
        verb = self._verbs[type(answer)]
        if draft._force.restrictions:
            count_action(draft, verb.tags(draft, answer))
        return verb.perform(draft, answer)

    def is_possible(self, draft: Draft, task: Any) -> bool:
        return self.awaits(draft, task) is not None

    def legal(self, table: Table, pending: Any) -> Iterable[Action[Any]]:
        legal: list[Action[Any]] = []
        restricted = table._force.restrictions
        for verb in self._verbs.values():
            if (verb.gate and verb.gate(table)) or (verb.cost and verb.cost(table)):
                continue
            actions, refusal = verb.candidates(table), verb.refusal
            if restricted:
                actions = [a for a in actions if not restriction(table, verb.tags(table, a))]
            if refusal is None:
                legal += actions
                continue
            for action in actions:
                if refusal(table, action) is None:
                    legal.append(action)
        return legal

    def refusal(self, table: Table, pending: Any, action: Any) -> Refusal | None:
        verb = self._verbs.get(type(action))
        if verb is None:
            busy = None if isinstance(action, Rolled | Drawn | Choose) else self._busy
            return self._early.get(type(action)) or busy or table._machine.untimely[type(action)]
        if verb.gate and (refusal := verb.gate(table)):
            return refusal
        if table._force.restrictions and (refusal := restriction(table, verb.tags(table, action))):
            return refusal
        if verb.refusal and (refusal := verb.refusal(table, action)):
            return refusal
        return verb.cost(table) if verb.cost else None

    def actor(self, table: Table, action: Any) -> int | None:
        owner = self._verbs[type(action)].owner
        return owner(table, action) if owner else table.active
