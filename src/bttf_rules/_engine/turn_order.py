"""Who plays next, where a rule decides that."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from .._text.phrases import N_, Described, say
from .decisions import Decision, Unfit, some_of
from .handlers import Asks, Does, Handler
from .state import Draft, Table
from .tasks import Task, Tasks
from .terms import Term

Seats = tuple[int, ...]
NEXT_PLAYER = "next-player"


class Order(Term):
    """A named answer to the `next-player` decision."""

    CLOCKWISE = "clockwise", N_("play passes clockwise")
    COUNTER_CLOCKWISE = "counter-clockwise", N_("play passes counter-clockwise")
    ANY_ORDER = "any-order", N_("the players choose their order, and each plays once a round")


@frozen
class FindPlayer(Task):
    """Ask the rules who may play next."""


@frozen
class PickPlayer(Task, Described):
    """Choose which of these seats plays next."""

    sentence = N_("who plays next?")
    seats: Seats


def waiting(table: Table, step: int = 1) -> Seats:
    """The seats yet to play this round, going round from the active one."""
    count = len(table.players)
    seats = [(table.active + step * offset) % count for offset in range(count)]
    return tuple(seat for seat in seats if seat not in table.played)


def mark_played(draft: Draft) -> None:
    """The active seat has had its turn. Once every seat has, all are waiting again."""
    played = tuple(sorted({*draft.played, draft.active}))
    draft.played = played if len(played) < len(draft.players) else ()


def next_player_decision(
    clause: str, leader: Callable[[Any, int], Seats], allowed: Callable[[Any], Seats]
) -> Decision[Any, Seats]:
    """`leader` gives the seat that is next going round one way, 1 for clockwise or else -1."""

    def named(order: Order, table: Table, so_far: Seats) -> Seats:
        if order is Order.ANY_ORDER:
            return tuple(sorted(waiting(table)))
        return leader(table, 1 if order is Order.CLOCKWISE else -1)

    def checked(answer: object, table: Table, so_far: Seats) -> Seats:
        if not (seats := tuple(sorted(set(some_of(answer, allowed(table)))))):
            raise Unfit("somebody must play next")
        return seats

    def printed(table: Table) -> Seats:
        return leader(table, 1)

    return Decision(
        NEXT_PLAYER,
        (clause,),
        N_("who plays next"),
        printed=printed,
        named=named,
        checked=checked,
        words=lambda order: [say(order._wording)],
    )


def _seat(draft: Draft, seat: int) -> Tasks:
    draft.make_active(seat)
    return ()


def turn_order_handlers(decision: Decision[Any, Seats], clause: str) -> list[Handler]:
    def find(draft: Draft, task: FindPlayer) -> Tasks:
        seats = decision(draft)
        return (PickPlayer(seats),) if seats[1:] else _seat(draft, seats[0])

    def options(table: Table, task: PickPlayer) -> list[str]:
        return [table.players[seat].id for seat in task.seats]

    def pick(draft: Draft, task: PickPlayer, player: str) -> Tasks:
        return _seat(draft, draft._seat_of(player))

    return [Does(FindPlayer, find), Asks(PickPlayer, "player", options, pick, clause)]
