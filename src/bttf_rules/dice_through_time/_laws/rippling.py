"""Leaving dice on the board, and spending them later."""

from collections import Counter
from collections.abc import Iterator

from ..._engine.tasks import Moment
from ..._laws.step import Cases, Step, minus, require
from .._actions import OWN, Clear, Pay, Resource, Ripple
from .._state import RippledDie, State
from .._tasks import Payment, Perform
from .._vocabulary import Face
from . import BOOK
from .board import Journey, hand, here, is_free_to_act, whose_turn
from .phases import in_a_payment, on_a_turn
from .purse import (
    Resources,
    faces_from,
    in_reach,
    includes,
    named,
    printed_reach,
    reach_of,
    rest_of,
    rippled,
    spendable,
)


def like_dice(step: Step[State], resource: Resource) -> list[RippledDie]:
    """The dice that a `Pay` could mean by a resource: the nearest first, and then the left one."""
    state = step.before
    dice = in_reach(state, reach_of(state, step.task))
    alike = [die for die in dice if named(state, die) == resource and not die.fresh]
    return sorted(alike, key=lambda die: (abs(die.space.column - here(state).column), die.space))


def spent_dice(step: Step[State]) -> list[RippledDie]:
    """The rippled dice that a `Pay` names."""
    times = Counter(rippled(step.action.resources))
    return [die for resource, n in times.items() for die in like_dice(step, resource)[:n]]


@BOOK.probe(Ripple)
def ripples(state: State) -> Iterator[Ripple]:
    yield from map(Ripple, Face if is_free_to_act(state) else hand(state)[:1])


@BOOK.change("dtt.ripple.place", "alone", "beside another", on=Ripple)
def a_rippled_die_lies_here_with_its_face(step: Step[State]) -> Cases:
    before, face = step.before, step.action.face
    die = RippledDie(here(before), before.active, face, fresh=True)
    step.sets(ripples=tuple(sorted((*before.ripples, die))))
    step.sets_player(before.active, dice=minus(hand(before), face))
    step.then(Moment("rippled"))
    yield "beside another" if any(one.space == die.space for one in before.ripples) else "alone"


@on_a_turn("dtt.ripple.own-dice", on=Ripple, refuses=["not in hand", "a token", "on the board"])
def only_your_unspent_dice_are_rippled(state: State, action: Ripple) -> str | None:
    if action.face in hand(state):
        return None
    if action.face in state.einstein:
        return "a token"
    is_lying = any(die.face == action.face for die in in_reach(state, reach_of(state)))
    return "on the board" if is_lying else "not in hand"


@BOOK.change("dtt.ripple.own-dice", "first", "another", on=Ripple)
def rippling_is_free(step: Step[State]) -> Cases:
    require(step.stays, "the turn should go on")
    before, after = (spendable(one, reach_of(step.before)) for one in (step.before, step.after))
    require(len(after) == len(before) - 1, "only the die should go")
    yield "another" if any(die.fresh for die in step.before.ripples) else "first"


@in_a_payment(
    "dtt.ripple.reach",
    refuses=["from the future", "not in this column"],
    allows=["this year", "from the past"],
)
def a_die_reaches_down_its_column(state: State, payment: Payment, paid: Resources) -> str | None:
    reach = reach_of(state, payment)
    if not (dice := rippled(paid)) or reach != printed_reach(state):
        return None
    latest = max(die.year or 0 for die in dice)
    if latest > here(state).year:
        return "from the future"
    if not includes([named(state, die) for die in in_reach(state, reach)], dice):
        return "not in this column"
    return "this year" if latest == here(state).year else "from the past"


@in_a_payment("dtt.ripple.later-turn", refuses=["this turn"], allows=["your own", "another's"])
def a_die_waits_for_a_later_turn(state: State, _: Payment, paid: Resources) -> str | None:
    if not (dice := rippled(paid)):
        return None
    if not includes(spendable(state), dice):
        is_fresh = any(die.fresh and named(state, die) in dice for die in state.ripples)
        return "this turn" if is_fresh else None
    return "your own" if dice[0].origin == state.players[state.active].color else "another's"


@BOOK.invariant("dtt.ripple.later-turn", "waiting")
def only_the_active_players_dice_can_be_fresh(state: State) -> Cases:
    if fresh := [die for die in state.ripples if die.fresh]:
        seat = whose_turn(state)
        require(all(die.owner == seat for die in fresh), "an earlier turn's die is ready")
        yield "waiting"


@BOOK.change("dtt.ripple.any-use", "an Event", "a move away", "another action", on=Pay)
def a_rippled_die_pays_like_your_own(step: Step[State]) -> Cases:
    if spent_dice(step):
        rest = rest_of(step.task, step.action.resources)
        step.then(rest if rest.icons else Perform(rest.action))
        if isinstance(rest.action, Journey):
            yield "a move away"
        else:
            yield "an Event" if isinstance(rest.action, Clear) else "another action"


@BOOK.change("dtt.ripple.return", "one", "two", on=Pay)
def a_spent_die_leaves_the_board(step: Step[State]) -> Cases:
    if dice := spent_dice(step):
        step.sets(ripples=minus(step.before.ripples, *dice))
        yield "one" if len(dice) == 1 else "two"


@BOOK.change("dtt.ripple.stays-spent", "your own", "owner to play", "owner has played", on=Pay)
def a_spent_die_does_not_come_back_to_the_hand(step: Step[State]) -> Cases:
    before = step.before
    for die in spent_dice(step):
        if die.owner == before.active:
            own = faces_from(OWN, step.action.resources)
            step.sets_player(die.owner, dice=minus(hand(before), *own))
            yield "your own"
        else:
            step.sets_player(die.owner, dice=before.players[die.owner].dice)
            seats = len(before.players)
            owner, you = ((s - before.first_player) % seats for s in (die.owner, before.active))
            yield "owner to play" if owner > you else "owner has played"
