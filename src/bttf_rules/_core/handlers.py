"""Four of the five ways in which a task is carried out.

It just runs (`Does`), or it waits for a die (`Rolls`), a card (`Draws`) or a choice (`Asks`). The
fifth, waiting for a player's action, is in `verbs`. A game ties each task to its rule with one.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from . import chance
from .actions import Action, Choose, Drawn, Rolled
from .caching import remembered
from .events import NothingDrawn, Reshuffled
from .pending import AwaitedCard, AwaitedDie, Choice, Pending
from .refusal import Refusal, refuse
from .state import Draft, Pile, Table, new_pile
from .tasks import Task, Tasks

T = TypeVar("T", bound=Table)
D = TypeVar("D", bound=Draft)
K = TypeVar("K", bound=Task)

_awaited_card = remembered(AwaitedCard)


class Handler:
    """Carries out one kind of task."""

    task: type[Task]
    closed_by: tuple[type, ...] | None = None
    """The actions that finish the task, if others leave it on the stack."""
    at_once: Callable[[Any, Any], Tasks] | None = None
    """How to run the task, if it never waits."""
    is_chance = False
    _possible: Callable[[Any, Any], bool] | None = None

    def awaits(self, draft: Draft, task: Any) -> Pending | None:
        """What must be answered before the task can run, if anything."""
        return None

    def luck(self, table: Table, pending: Any, seed: int) -> Action[Any]:
        """The seed's answer to the die or card awaited."""
        raise NotImplementedError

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
        self.task, self.at_once, self._possible = task, run, possible

    def run(self, draft: Draft, task: Any, answer: None) -> Tasks:
        assert self.at_once
        return self.at_once(draft, task)


class Rolls(Handler):
    is_chance = True

    def __init__(
        self, task: type[K], die: Callable[[T, K], AwaitedDie], land: Callable[[D, K, str], Tasks]
    ) -> None:
        self.task = task
        self.awaits = die  # type: ignore[method-assign, assignment]
        self._land: Callable[[Any, Any, str], Tasks] = land

    def luck(self, table: Table, pending: AwaitedDie, seed: int) -> Action[Any]:
        die, rolls = pending.index, table._rolls
        nth = rolls[die] if die < len(rolls) else 0
        return table._machine.rolled(chance.roll(seed, table._clock, die, nth, pending.faces))

    def run(self, draft: Draft, task: Any, answer: Rolled[Any]) -> Tasks:
        assert type(draft.pending) is AwaitedDie
        die, rolls = draft.pending.index, [*draft._rolls]
        while die >= len(rolls):
            rolls.append(0)
        rolls[die] += 1
        draft._rolls = tuple(rolls)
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

    is_chance = True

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
        return _awaited_card(pile) if pile and draft.pile(pile).size else None

    def luck(self, table: Table, pending: AwaitedCard, seed: int) -> Action[Any]:
        pile, deck = table.pile(pending.pile), table.rules.decks[pending.pile]
        return table._machine.drawn(chance.draw(seed, pile.id, pile._drawn, deck, pile._bag))

    def run(self, draft: Draft, task: Any, answer: Drawn[Any] | None) -> Tasks:
        name = self._pile(draft, task)
        if name is None:
            return ()
        pile = draft.pile(name)
        if answer is not None:
            index = bisect_left(pile._bag, answer.card)
            bag = pile._bag[:index] + pile._bag[index + 1 :]
            draft.put_pile(new_pile(name, pile.size - 1, pile.discards, bag, pile._drawn + 1))
            return self._take(draft, task, answer.card)
        if not pile.discards:
            draft.emit(NothingDrawn, self._empty, name)
            return ()
        bag = tuple(sorted(pile.discards))
        draft.put_pile(Pile(name, len(bag), (), bag, pile._drawn))
        draft.emit(Reshuffled, self._empty, name)
        return (task,)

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
        possible = self._possible
        return any(self._options(draft, task)) and (possible is None or possible(draft, task))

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
