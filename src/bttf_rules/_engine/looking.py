"""Drawing several from a pile and keeping one, where a rule decides that."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from attrs import frozen

from .._text.phrases import N_, Described, Phrase, say
from .decisions import Decision, Unfit
from .events import LookedAt
from .fields import Between, Id
from .handlers import Asks, Draws, Handler
from .state import Draft, Table, new_pile, without
from .tasks import Task, Tasks

MOST_LOOKED_AT = 10


@frozen
class Look:
    """An answer to the `draw` decision: turn up so many, and keep one."""

    _short: ClassVar[str] = "cards"

    cards: Annotated[int, Between(1, MOST_LOOKED_AT)] = 1
    discard: bool = False
    """Whether the rest are discarded, if the pile has discards, rather than shuffled back."""


@frozen
class TurnUp(Task):
    """Turn up one more card for the draw that lies beneath this task."""

    pile: Id
    left: int
    discard: bool = False
    cards: tuple[Id, ...] = ()


@frozen
class Keep(Task, Described):
    """Choose the card for the draw that lies beneath this task."""

    sentence = N_("which one is kept from {pile}?")
    pile: Id
    cards: tuple[Id, ...]
    discard: bool = False


@frozen
class Kept(Task):
    """The draw that lies beneath this task gets this card. It is never left waiting."""

    card: Id


def is_choosing(task: Task) -> bool:
    """Whether the task holds cards, which would be lost if it were dropped."""
    return isinstance(task, TurnUp | Keep)


def turned_up(table: Table, pile: str) -> tuple[str, ...]:
    """The cards that are out of a pile while one of them is being chosen."""
    task = table._tasks[0] if table._tasks else None
    return task.cards if isinstance(task, TurnUp | Keep) and task.pile == pile else ()


def _printed(table: Table, pile: str) -> Look:
    return Look()


def _checked(answer: object, table: Table, pile: str, so_far: Look) -> Look:
    is_whole = isinstance(answer, Look) and (type(answer.cards), type(answer.discard)) == (
        int,
        bool,
    )
    if not (isinstance(answer, Look) and is_whole and 1 <= answer.cards <= MOST_LOOKED_AT):
        raise Unfit(f"expected a `Look` at 1 to {MOST_LOOKED_AT} cards")
    return answer


def _words(looks: Mapping[str, Look]) -> Iterator[Phrase]:
    for pile, look in looks.items():
        if look.discard:
            template = N_("each draw from {pile} turns up {n}: keep one, and discard the rest")
        else:
            template = N_("each draw from {pile} turns up {n}: keep one, and shuffle the rest back")
        yield say(template, pile=pile, n=look.cards)


def draw_decision(clause: str) -> Decision[Any, Look, str]:
    return Decision(
        "draw",
        (clause,),
        N_("how many cards a draw turns up"),
        printed=_printed,
        named=lambda looks, table, pile, so_far: looks.get(pile, so_far),
        checked=_checked,
        words=_words,
    )


def looking_handlers(clause: str) -> list[Handler]:
    def turn_up(draft: Draft, task: TurnUp, card: str) -> Tasks:
        draft.emit(LookedAt, clause, card, task.pile)
        cards = (*task.cards, card)
        if task.left > 1:
            return (TurnUp(task.pile, task.left - 1, task.discard, cards),)
        return (Keep(task.pile, cards, task.discard),)

    def keep(draft: Draft, task: Keep, card: str) -> Tasks:
        """The card goes back too, so that the draw itself can take it."""
        old, back = draft.pile(task.pile), (card,) if task.discard else task.cards
        discards = old.discards + (without(task.cards, card) if task.discard else ())
        bag = tuple(sorted(old._bag + back))
        draft.put_pile(new_pile(old.id, old.size + len(back), discards, bag, old._drawn))
        return (Kept(card),)

    return [
        Draws(TurnUp, lambda table, task: task.pile, turn_up, empty=clause),
        Asks(Keep, "card", lambda table, task: [*dict.fromkeys(task.cards)], keep, clause),
    ]
