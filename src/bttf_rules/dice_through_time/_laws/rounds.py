"""The steps of a round, taking dice back, the roll, and turns."""

from collections.abc import Iterator

from attrs import evolve

from ..._engine.actions import Action
from ..._engine.calls import actor, legal_actions
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._engine.tasks import Moment
from ..._engine.turn_order import FindPlayer
from ..._laws.in_force import as_seat
from ..._laws.step import Cases, Step, minus, require
from .. import _tasks as tasks
from .. import decisions
from .._actions import EndTurn, FinishReclaiming, Reclaim
from .._state import RippledDie, State
from .._tasks import EndBatch, FinishTurn, OfferReclaim, Reclaiming, RollDie, StartRound
from .._vocabulary import Face
from . import BOOK
from .board import settings
from .whole_ruleset import may_decide


def _left_of(state: State, seat: int, seats: int = 1) -> int:
    return (seat + seats) % len(state.players)


def _finding_who_plays(state: State) -> list[FindPlayer]:
    """Where a rule can decide who plays next, that is asked before each turn."""
    return [FindPlayer()] if may_decide(state, decisions.next_player) else []


def _is_last_turn(state: State) -> bool:
    if _finding_who_plays(state):
        return {*state.played, state.active} == set(range(len(state.players)))
    return _left_of(state, state.active) == state.first_player


@BOOK.change("dtt.round.steps", "Events, then the roll", on=StartRound)
def a_round_opens_with_events(step: Step[State]) -> Cases:
    draws = [task for task in step.follow if isinstance(task, tasks.DrawEvent)]
    step.then(Moment("round-start"), *draws, EndBatch(), Moment("events-placed"), OfferReclaim(0))
    yield "Events, then the roll"


@BOOK.change("dtt.round.steps", "the markers after the turns", on=FinishTurn)
def a_round_closes_with_the_markers(step: Step[State]) -> Cases:
    if _is_last_turn(step.before):
        step.then(tasks.AdvanceOutatime(), Moment("round-end"), tasks.PassMarker())
        yield "the markers after the turns"


@BOOK.change(
    "dtt.round.pass-marker", "to the next seat", "round to the first seat", on=tasks.PassMarker
)
def the_marker_goes_to_the_left(step: Step[State]) -> Cases:
    seat = _left_of(step.before, step.before.first_player)
    step.sets(first_player=seat, round=step.before.round + 1)
    step.then(StartRound())
    yield "to the next seat" if seat else "round to the first seat"


@BOOK.change(
    "dtt.reclaim.window", "the next owner", "a player passed over", "nobody left", on=OfferReclaim
)
def owners_decide_in_turn_order(step: Step[State]) -> Cases:
    state = step.before
    for offset in range(step.task.offset, len(state.players)):
        seat = _left_of(state, state.first_player, offset)
        if any(die.owner == seat for die in state.ripples):
            step.sets(active=seat)
            step.then(Reclaiming(), OfferReclaim(offset + 1))
            yield "the next owner" if offset == step.task.offset else "a player passed over"
            return
    step.then(tasks.RollAll())
    yield "nobody left"


@BOOK.change("dtt.reclaim.window", "finished", "still deciding", on=Reclaiming)
def an_owner_says_when_they_have_finished(step: Step[State]) -> Cases:
    require(step.stays != isinstance(step.action, FinishReclaiming), "only the owner finishes")
    yield "still deciding" if step.stays else "finished"


@BOOK.probe((Reclaim, FinishReclaiming))
def reclaims(state: State) -> Iterator[Action[State]]:
    yield from (FinishReclaiming(), Reclaim(Face.FLUX, state.players[state.active].space))
    yield from (Reclaim(die.face, die.space) for die in state.ripples)
    if isinstance(state.pending, Reclaiming):
        yield from (Reclaim(face, die.space) for die in state.ripples for face in Face)


@BOOK.restriction(
    "dtt.reclaim.own", on=Reclaim, refuses=["a teammate's die", "no such die"], allows=["your die"]
)
def only_your_own_dice_come_back(state: State, action: Reclaim) -> str | None:
    if not isinstance(state.pending, Reclaiming):
        return None
    owners = [d.owner for d in state.ripples if (d.face, d.space) == (action.face, action.space)]
    if state.active in owners:
        return "your die"
    return "a teammate's die" if owners else "no such die"


@BOOK.change("dtt.reclaim.own", "taken back", "left on the board", on=Reclaiming)
def a_die_taken_back_leaves_the_board(step: Step[State]) -> Cases:
    state = step.before
    if isinstance(step.action, Reclaim):
        die = RippledDie(step.action.space, state.active, step.action.face)
        step.sets(ripples=minus(state.ripples, die))
        yield "taken back"
    elif any(die.owner == state.active for die in state.ripples):
        step.sets(ripples=state.ripples)
        yield "left on the board"


@BOOK.change("dtt.roll.together", "every roll before the first turn", on=tasks.RollAll)
def everyone_rolls_before_anyone_acts(step: Step[State]) -> Cases:
    seats = sorted(task.seat for task in step.follow if isinstance(task, RollDie))
    finding = _finding_who_plays(step.before)
    step.then(*map(RollDie, seats), Moment("dice-rolled"), *finding, tasks.StartTurn())
    yield "every roll before the first turn"


@BOOK.change("dtt.roll.which-dice", "an unspent die put away", on=StartRound)
def no_face_is_kept_in_hand(step: Step[State]) -> Cases:
    for seat, player in enumerate(step.before.players):
        step.sets_player(seat, dice=())
        if player.dice:
            yield "an unspent die put away"


@BOOK.change("dtt.roll.which-dice", "all of them", "fewer for a rippled die", on=tasks.RollAll)
def every_die_off_the_board_is_rolled(step: Step[State]) -> Cases:
    state = step.before
    for seat, player in enumerate(state.players):
        rippled = sum(die.owner == seat for die in state.ripples)
        due = max(0, settings(as_seat(state, seat)).dice - rippled)
        require(step.follow.count(RollDie(seat)) == due, f"{player.color} should roll {due} dice")
        yield "fewer for a rippled die" if rippled else "all of them"


@BOOK.change("dtt.roll.faces", "into its owner's hand", on=RollDie)
def a_rolled_die_shows_its_face(step: Step[State]) -> Cases:
    seat, state = step.task.seat, step.before
    awaited = AwaitedDie(state.players[seat].color, seat, state.rules.die.faces)
    require(state.pending == awaited, f"{awaited} should be rolled, not {state.pending}")
    step.sets_player(seat, dice=tuple(sorted((*state.players[seat].dice, step.action.face))))
    yield "into its owner's hand"


@BOOK.change("dtt.turn.order", "the First Player begins", on=tasks.RollAll)
def the_first_player_takes_the_first_turn(step: Step[State]) -> Cases:
    step.sets(active=step.before.first_player)
    yield "the First Player begins"


@BOOK.change("dtt.turn.order", "a turn opens", on=tasks.StartTurn)
def a_turn_opens(step: Step[State]) -> Cases:
    step.then(Moment("turn-start"), tasks.Turn())
    yield "a turn opens"


@BOOK.change("dtt.turn.order", "to the next seat", "round to the first seat", on=FinishTurn)
def play_goes_clockwise(step: Step[State]) -> Cases:
    if not _is_last_turn(step.before) and not _finding_who_plays(step.before):
        seat = _left_of(step.before, step.before.active)
        step.sets(active=seat)
        step.then(tasks.StartTurn())
        yield "to the next seat" if seat else "round to the first seat"


@BOOK.change("dtt.rule.next-player", "asked after a turn", "everyone has played", on=FinishTurn)
def in_any_order_everyone_plays_once(step: Step[State]) -> Cases:
    state = step.before
    if not (finding := _finding_who_plays(state)):
        return
    if _is_last_turn(state):
        step.sets(played=())
        yield "everyone has played"
    else:
        step.sets(played=tuple(sorted({*state.played, state.active})))
        step.then(*finding, tasks.StartTurn())
        yield "asked after a turn"


@BOOK.change("dtt.turn.order", "the turn goes on", on=tasks.Perform)
def an_action_does_not_pass_play_on(step: Step[State]) -> Cases:
    step.sets(active=step.before.active)
    yield "the turn goes on"


@BOOK.invariant("dtt.turn.order", "the active player acts")
def only_the_active_player_acts(state: State) -> Cases:
    if not isinstance(state.pending, AwaitedDie | AwaitedCard):
        for action in {type(action): action for action in legal_actions(state)}.values():
            require(actor(state, action) == state.active, f"`{action}` falls to someone else")
            yield "the active player acts"


@BOOK.change(
    "dtt.turn.end",
    "with dice unspent",
    "with no dice left",
    "an action without dice",
    on=tasks.Turn,
)
def a_turn_lasts_until_it_is_ended(step: Step[State]) -> Cases:
    dice = step.before.players[step.before.active].dice
    require(step.action is not None, "the turn ended by itself")
    require(step.stays != isinstance(step.action, EndTurn), "only `end-turn` ends the turn")
    if not step.stays:
        step.then(Moment("turn-end"), FinishTurn())
        yield "with dice unspent" if dice else "with no dice left"
    elif not dice:
        yield "an action without dice"


@BOOK.restriction("dtt.turn.end", on=EndTurn, allows=["dice may be left"])
def no_die_has_to_be_spent(state: State, _: EndTurn) -> str | None:
    return "dice may be left" if state.players[state.active].dice else None


@BOOK.change("dtt.turn.end", "a die rippled this turn", on=FinishTurn)
def no_rippled_die_is_fresh_once_the_turn_is_over(step: Step[State]) -> Cases:
    dice = step.before.ripples
    step.sets(ripples=tuple(sorted(evolve(die, fresh=False) for die in dice)))
    if any(die.fresh for die in dice):
        yield "a die rippled this turn"
