"""Four of the five ways in which a task is carried out.

It just runs (`Does`), or it waits for a die (`Rolls`), a card (`Draws`) or a choice (`Asks`). The
fifth, waiting for a player's action, is in `phases`. A game ties each task to its rule with one.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Generic, TypeVar

from .._text.phrases import Described
from . import chance
from .actions import Action, Choose, Drawn, Rolled
from .events import NothingDrawn, Reshuffled
from .pending import AwaitedCard, AwaitedDie, Choice, Pending
from .refusal import Refusal, refuse
from .speed import cached
from .state import Draft, Pile, State, Table, new_pile
from .tasks import Option, Task, Tasks

T = TypeVar("T", bound=Table)
D = TypeVar("D", bound=Draft)
K = TypeVar("K", bound=Task)

Listing = Callable[[Any], Iterable[Action[Any]]]
"""Gives some of the actions that are legal in a state."""

_awaited_card = cached(AwaitedCard)


class Handler:
    """Carries out one kind of task."""

    task: type[Task]
    proceed: Callable[[Any, Any], Tasks | None]
    """Carries the task out on a draft, and returns the tasks that follow.

    If somebody must answer first, it sets `pending` and returns `None`.
    """
    closed_by: tuple[type, ...] | None = None
    """The actions that finish the task, if others leave it on the stack."""

    def answer(self, draft: Any, task: Any, action: Any) -> Tasks:
        """Carry out a task that was waiting, with a legal action."""
        raise NotImplementedError

    def luck(self, draft: Any, task: Any) -> tuple[Pending, Action[State]] | None:
        """The die or card that the task needs now, and the seed's answer, if there are both."""
        return None

    def plan(self, table: Table) -> Sequence[Listing]:
        """How to list the answers to the task, for as long as the same cards are in force."""
        return [self._answers]

    def _answers(self, table: Table) -> Iterable[Action[State]]:
        raise NotImplementedError

    def refusal(self, table: Table, pending: Any, action: Any) -> Refusal | None:
        raise NotImplementedError

    def actor(self, table: Table, action: Any) -> int | None:
        return None

    def tags(self, table: Table, action: Any) -> tuple[str, ...]:
        """The words by which a rule can name an answer."""
        return ()

    def tagged(self, words: frozenset[str]) -> Iterable[type]:
        """The kinds of answer whose `tags` may hold one of these words."""
        return ()


class Does(Handler, Generic[D, K]):
    def __init__(self, task: type[K], run: Callable[[D, K], Tasks]) -> None:
        self.task, self.proceed = task, run


class Rolls(Handler, Generic[D, K]):
    """`land` takes some of these tasks, each with the face that its die shows."""

    task: type[K]

    def __init__(
        self,
        task: type[K],
        die: Callable[[D, K], AwaitedDie],
        land: Callable[[D, Iterable[tuple[K, Any]]], Tasks],
    ) -> None:
        self.task, self.proceed, self._die, self._land = task, self._roll, die, land

    def _roll(self, draft: D, first: K) -> Tasks | None:
        """With a seed, all the dice that are in the air land together."""
        die = self._die
        if draft._seed is None:
            draft.pending = die(draft, first)
            return None
        tasks, dice = [first], [die(draft, first)]
        for task in draft._tasks:
            if type(task) is not self.task:
                break
            tasks.append(task)
            dice.append(die(draft, task))
        draft._tasks = draft._tasks[len(tasks) - 1 :]
        faces, draft._rolls = chance.roll(draft._seed, draft._clock, dice, draft._rolls)
        return self._land(draft, zip(tasks, faces))  # noqa: B905 (`strict` is slow)

    def answer(self, draft: D, task: K, action: Rolled[State]) -> Tasks:
        die = self._die(draft, task)
        draft._rolls = chance.counted(draft._rolls, die)
        return self._land(draft, [(task, die.faces[die.faces.index(action.face)])])

    def luck(self, draft: D, task: K) -> tuple[Pending, Action[State]] | None:
        if draft._seed is None:
            return None
        die = self._die(draft, task)
        (face,), _ = chance.roll(draft._seed, draft._clock, [die], draft._rolls)
        return die, draft._machine.rolled(face)

    def _answers(self, table: Table) -> Iterable[Action[State]]:
        assert isinstance(table.pending, AwaitedDie)
        return map(table._machine.rolled, dict.fromkeys(table.pending.faces))

    def refusal(self, table: Table, pending: AwaitedDie, action: object) -> Refusal | None:
        clause = table._machine.cites.faces
        if not isinstance(action, Rolled):
            return refuse(clause, "a die is being rolled: first say what it shows")
        if action.face not in pending.faces:
            return refuse(clause, "the die has no {face} face", face=action.face)
        return None


def _seeded_card(table: Table, pile: Pile, seed: int) -> str:
    return chance.draw(seed, pile.id, pile._drawn, table.rules.decks[pile.id], pile._bag)


class Draws(Handler, Generic[D, K]):
    """`empty` is the clause on running out. A function for `pile` may give `None`: no draw."""

    def __init__(
        self,
        task: type[K],
        pile: str | Callable[[D, K], str | None],
        take: Callable[[D, K, str], Tasks],
        *,
        empty: str,
    ) -> None:
        self.task, self.proceed, self._empty = task, self._draw, empty
        self.pile, self._take = (lambda *_: pile) if isinstance(pile, str) else pile, take

    def _draw(self, draft: D, task: K) -> Tasks | None:
        name = self.pile(draft, task)
        if name is None:
            return ()
        pile = draft.piles[draft.rules._pile_order[name]]
        if not pile.size:
            return self._reshuffle(draft, task, pile)
        if draft._seed is None:
            draft.pending = _awaited_card(name)
            return None
        return self._take_from(draft, task, pile, _seeded_card(draft, pile, draft._seed))

    def _reshuffle(self, draft: D, task: K, pile: Pile) -> Tasks:
        if not pile.discards:
            draft.emit(NothingDrawn, self._empty, pile.id)
            return ()
        bag = tuple(sorted(pile.discards))
        draft.put_pile(new_pile(pile.id, len(bag), (), bag, pile._drawn))
        draft.emit(Reshuffled, self._empty, pile.id)
        return (task,)

    def _take_from(self, draft: D, task: K, pile: Pile, card: str) -> Tasks:
        bag = [*pile._bag]
        del bag[bisect_left(bag, card)]
        draft.put_pile(new_pile(pile.id, pile.size - 1, pile.discards, tuple(bag), pile._drawn + 1))
        return self._take(draft, task, card)

    def answer(self, draft: D, task: K, action: Drawn[State]) -> Tasks:
        assert isinstance(draft.pending, AwaitedCard)
        return self._take_from(draft, task, draft.pile(draft.pending.pile), action.card)

    def luck(self, draft: D, task: K) -> tuple[Pending, Action[State]] | None:
        name = self.pile(draft, task)
        if draft._seed is None or name is None or not draft.pile(name).size:
            return None
        card = _seeded_card(draft, draft.pile(name), draft._seed)
        return _awaited_card(name), draft._machine.drawn(card)

    def _answers(self, table: Table) -> Iterable[Action[State]]:
        assert isinstance(table.pending, AwaitedCard)
        return map(table._machine.drawn, dict.fromkeys(table.pile(table.pending.pile)._bag))

    def refusal(self, table: Table, pending: AwaitedCard, action: object) -> Refusal | None:
        clause, pile = table._machine.cites.piles, pending.pile
        if not isinstance(action, Drawn):
            return refuse(clause, "first say what is drawn from {pile}", pile=pile)
        if action.card not in table.pile(pile)._bag:
            return refuse(clause, "{card} is not in {pile}", card=action.card, pile=pile)
        return None


def _notation(option: Option) -> str:
    return ",".join(map(str, option)) if type(option) is tuple else str(option)


class Asks(Handler, Generic[D, K]):
    """The active player picks one of `options`. With none to pick, the task does nothing.

    Options that have no notation of their own come as a dictionary, by notation.
    """

    def __init__(
        self,
        task: type[K],
        about: str,
        options: Callable[[D, K], Collection[Option]],
        take: Callable[[D, K, Any], Tasks],
        clause: str,
    ) -> None:
        self.task, self.proceed, self._options, self._take = task, self._ask, options, take
        self._about, self._clause = about, clause

    def _ask(self, draft: D, task: K) -> Tasks | None:
        options = self._options(draft, task)
        if not options:
            return ()
        assert isinstance(task, Described)
        values = tuple(options.values() if isinstance(options, dict) else options)
        words = tuple(map(_notation, options))
        draft.pending = Choice(draft.active, self._about, words, values, self._clause, task)
        return None

    def answer(self, draft: D, task: K, action: Choose[State]) -> Tasks:
        assert isinstance(draft.pending, Choice)
        return self._take(draft, task, draft.pending._value(action.option))

    def _answers(self, table: Table) -> Iterable[Action[State]]:
        assert isinstance(table.pending, Choice)
        return map(table._machine.choose, table.pending.options)

    def refusal(self, table: Table, pending: Choice, action: object) -> Refusal | None:
        if not isinstance(action, Choose):
            return refuse(table._machine.cites.choice, "a choice must be made first")
        if action.option not in pending.options:
            return refuse(pending.clause, "{option} cannot be chosen", option=action.option)
        return None

    def actor(self, table: Table, action: object) -> int | None:
        return table.active
