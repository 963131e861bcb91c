"""What cards can say about Events, tokens, Items and dice."""

from itertools import combinations

from attrs import evolve

from ..._laws.step import Cases, Step, minus, require
from .._state import State
from .._tasks import DrawEinstein, DrawEvent, DrawItem, EndBatch, LoseEinstein, RollDie
from .._vocabulary import EVENTS
from ..effects import (
    AddDie,
    DiscardEvents,
    DrawItems,
    Einstein,
    FreeReroll,
    MoreEvents,
    Paradoxes,
    Recall,
    Spend,
    TurnDie,
    Where,
)
from . import BOOK
from .board import hand, is_rolled, paradox_spaces
from .effect_targets import has_work
from .events import is_in_a_batch

_CHOOSING = (DiscardEvents, Paradoxes, LoseEinstein, Spend, TurnDie, FreeReroll)


def _options(step: Step[State]) -> set[str]:
    """What one of the `_CHOOSING` has to work on."""
    state, faces = step.before, sorted(hand(step.before))
    match step.task:
        case DiscardEvents():
            return {card.id for card in state.event_cards}
        case Paradoxes():
            return set(map(str, paradox_spaces(state, step.task)))
        case LoseEinstein():
            return set(state.einstein)
        case TurnDie():
            return {face for face in faces if face != step.task.turn_die}
        case FreeReroll():
            sizes = range(1, len(faces) + 1)
            return {",".join(dice) for size in sizes for dice in combinations(faces, size)}
    return {face for face in faces if step.task.face in (None, face)}


def _chosen(step: Step[State]) -> str | None:
    return step.chosen(_options(step))


def _goes_on(step: Step[State], **left: int) -> str:
    """The effect comes again with what is left of its count."""
    if not any(left.values()):
        step.then()
        return "the last one"
    step.then(evolve(step.task, **left))
    return "more to come"


@BOOK.change("dtt.special.partial", "skipped", "done as far as it goes", on=_CHOOSING)
def a_special_event_is_done_as_far_as_it_can_be(step: Step[State]) -> Cases:
    state = step.before
    if not state._causes or state._causes[-1].id not in state.rules.specials:
        return
    if _chosen(step) is None:
        require(step.after._tasks == state._tasks[1:], "the rest of the card should go on")
        yield "skipped"
    elif len(_options(step)) == 1 and any(type(task) is type(step.task) for task in step.follow):
        yield "done as far as it goes"


@BOOK.change("dtt.effect.events", "within another batch", "on its own", on=MoreEvents)
def more_events_are_a_batch_of_their_own(step: Step[State]) -> Cases:
    step.then(*[DrawEvent()] * step.task.events, EndBatch())
    yield "within another batch" if is_in_a_batch(step) else "on its own"


@BOOK.change(
    "dtt.effect.discard-event",
    *("no Event", "the last one", "more to come", "during a batch", "a Paradox token stays"),
    on=DiscardEvents,
)
def a_discarded_event_is_not_cleared(step: Step[State]) -> Cases:
    state, option = step.before, _chosen(step)
    if option is None:
        yield "no Event"
        return
    card = next(card for card in state.event_cards if card.id == option)
    step.sets(event_cards=minus(state.event_cards, card), paradoxes=state.paradoxes)
    if is_in_a_batch(step):
        step.sets(set_aside=(*state.set_aside, option))
        yield "during a batch"
    else:
        step.discards(EVENTS, option)
    yield _goes_on(step, discard_event=step.task.discard_event - 1)
    if card.space in state.paradoxes:
        yield "a Paradox token stays"


@BOOK.change(
    "dtt.effect.paradox",
    *("added", "removed", "nowhere to choose", "the last one", "more to come", *Where),
    on=Paradoxes,
)
def paradox_tokens_come_and_go_one_at_a_time(step: Step[State]) -> Cases:
    tokens, count, option = step.before.paradoxes, step.task.paradox, _chosen(step)
    if option is None:
        yield "nowhere to choose"
        return
    space = next(at for at in paradox_spaces(step.before, step.task) if str(at) == option)
    step.sets(paradoxes=tuple(sorted((*tokens, space))) if count > 0 else minus(tokens, space))
    yield "added" if count > 0 else "removed"
    yield _goes_on(step, paradox=count - 1 if count > 0 else count + 1)
    yield step.task.where


@BOOK.change("dtt.effect.einstein", "gaining", "losing", on=Einstein)
def einstein_tokens_come_and_go_one_at_a_time(step: Step[State]) -> Cases:
    count = step.task.einstein
    step.then(*[DrawEinstein() if count > 0 else LoseEinstein()] * abs(count))
    yield "gaining" if count > 0 else "losing"


@BOOK.change("dtt.effect.einstein", "one leaves the game", "none face up", on=LoseEinstein)
def a_lost_einstein_token_leaves_the_game(step: Step[State]) -> Cases:
    state, option = step.before, _chosen(step)
    if option is not None:
        spent = (*state.einstein_spent, option)
        step.sets(einstein=minus(state.einstein, option), einstein_spent=spent)
    yield "none face up" if option is None else "one leaves the game"


@BOOK.change("dtt.effect.item", "one", "several", on=DrawItems)
def items_are_drawn_one_at_a_time(step: Step[State]) -> Cases:
    step.then(*[DrawItem()] * step.task.item)
    yield "several" if step.task.item > 1 else "one"


@BOOK.change(
    "dtt.effect.spend", "no dice", "the last one", "more to come", "only some will do", on=Spend
)
def dice_are_spent_one_at_a_time(step: Step[State]) -> Cases:
    if (option := _chosen(step)) is None:
        yield "no dice"
        return
    step.sets_player(step.before.active, dice=minus(hand(step.before), option))
    yield _goes_on(step, spend=step.task.spend - 1)
    if _options(step) != set(hand(step.before)):
        yield "only some will do"


@BOOK.change("dtt.effect.turn-die", "turned", "none to turn", "one shows it already", on=TurnDie)
def a_die_showing_another_face_is_turned(step: Step[State]) -> Cases:
    faces, face, option = hand(step.before), step.task.turn_die, _chosen(step)
    if option is not None:
        step.sets_player(step.before.active, dice=tuple(sorted((*minus(faces, option), face))))
    yield "none to turn" if option is None else "turned"
    if face in faces:
        yield "one shows it already"


@BOOK.change("dtt.effect.reroll", "no dice", "one die", "several", on=FreeReroll)
def the_chosen_dice_are_rerolled_for_nothing(step: Step[State]) -> Cases:
    if (option := _chosen(step)) is None:
        yield "no dice"
        return
    seat, dice = step.before.active, option.split(",")
    step.sets_player(seat, dice=minus(hand(step.before), *dice))
    step.then(*[RollDie(seat)] * len(dice))
    yield "several" if dice[1:] else "one die"


@BOOK.change("dtt.effect.recall", "your die", "a teammate's die", on=Recall)
def recalled_dice_leave_the_board_spent(step: Step[State]) -> Cases:
    step.sets(ripples=(), players=step.before.players)
    for die in step.before.ripples:
        yield "your die" if die.owner == step.before.active else "a teammate's die"


@BOOK.change("dtt.effect.add-die", "gained", "before the roll", "eight already", on=AddDie)
def an_extra_die_joins_the_unspent_ones(step: Step[State]) -> Cases:
    state, faces = step.before, hand(step.before)
    if has_work(state, step.task, None):
        step.sets_player(state.active, dice=tuple(sorted((*faces, step.task.add_die))))
        yield "gained"
    else:
        step.sets_player(state.active, dice=faces)
        yield "eight already" if is_rolled(state) else "before the roll"
