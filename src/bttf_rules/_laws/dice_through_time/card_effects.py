"""What cards can say about Events, tokens, Items, Biff and dice."""

from itertools import combinations

from attrs import evolve

from ..._core.pending import Choice
from ...dice_through_time._effects import (
    DiscardEvents,
    DrawItems,
    Einstein,
    FreeReroll,
    MoreEvents,
    Paradoxes,
    Recall,
    ShiftBiffs,
    Spend,
    TurnDie,
    Where,
)
from ...dice_through_time._state import State
from ...dice_through_time._tasks import (
    DrawEinstein,
    DrawEvent,
    DrawItem,
    EndBatch,
    LoseEinstein,
    RollDie,
)
from ...dice_through_time._vocabulary import EVENTS, Face, Space
from ..book import Cases
from ..reading import minus
from ..step import Step, require
from .book import BOOK
from .events import is_in_a_batch
from .outatime import paradox_supply

_CHOOSING = (DiscardEvents, Paradoxes, LoseEinstein, Spend, TurnDie, FreeReroll)


def _hand(state: State) -> tuple[Face, ...]:
    return state.players[state.active].dice


def _paradox_spaces(state: State, effect: Paradoxes) -> dict[str, Space]:
    rows = state.rules.years.items()
    allowed = {
        Where.ANYWHERE: [Space(year, n) for year, row in rows for n in range(len(row.locations))],
        Where.COVERED: [card.space for card in state.event_cards],
        Where.HERE: [state.players[state.active].space],
    }[effect.where]
    if effect.paradox < 0:
        return {str(space): space for space in allowed if space in state.paradoxes}
    is_adding = effect.paradox > 0 and paradox_supply(state) > 0
    return {str(space): space for space in allowed if is_adding and space not in state.paradoxes}


def _options(step: Step[State]) -> set[str]:
    """What one of the `_CHOOSING` has to work on."""
    state, hand = step.before, sorted(_hand(step.before))
    match step.task:
        case DiscardEvents():
            return {card.id for card in state.event_cards}
        case Paradoxes():
            return set(_paradox_spaces(state, step.task))
        case LoseEinstein():
            return set(state.einstein)
        case TurnDie():
            return {face for face in hand if face != step.task.turn_die}
        case FreeReroll():
            return {",".join(dice) for n in range(len(hand)) for dice in combinations(hand, n + 1)}
    return set(hand)


def _chosen(step: Step[State]) -> str | None:
    """The active player's pick from exactly the right options, or `None` if there are none."""
    options, asked = sorted(_options(step)), step.before.pending
    if not options:
        require(step.action is None, f"there is nothing to choose, but {asked} is asked")
        return None
    is_right = isinstance(asked, Choice) and asked.seat == step.before.active
    offered = sorted(asked.options) if isinstance(asked, Choice) else []
    require(is_right and offered == options, f"the active player picks from {options}, not {asked}")
    return str(step.action.option)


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
    state, chosen = step.before, _chosen(step)
    if chosen is None:
        yield "no Event"
        return
    card = next(card for card in state.event_cards if card.id == chosen)
    step.sets(event_cards=minus(state.event_cards, card), paradoxes=state.paradoxes)
    if is_in_a_batch(step):
        step.sets(set_aside=(*state.set_aside, chosen))
        yield "during a batch"
    else:
        step.sets_pile(EVENTS, discards=(*state.pile(EVENTS).discards, chosen))
    yield _goes_on(step, discard_event=step.task.discard_event - 1)
    if card.space in state.paradoxes:
        yield "a Paradox token stays"


@BOOK.change(
    "dtt.effect.paradox",
    *("added", "removed", "nowhere to choose", "the last one", "more to come", *Where),
    on=Paradoxes,
)
def paradox_tokens_come_and_go_one_at_a_time(step: Step[State]) -> Cases:
    tokens, count, chosen = step.before.paradoxes, step.task.paradox, _chosen(step)
    if chosen is None:
        yield "nowhere to choose"
        return
    space = _paradox_spaces(step.before, step.task)[chosen]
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
    state, chosen = step.before, _chosen(step)
    if chosen is not None:
        spent = (*state.einstein_spent, chosen)
        step.sets(einstein=minus(state.einstein, chosen), einstein_spent=spent)
    yield "none face up" if chosen is None else "one leaves the game"


@BOOK.change("dtt.effect.item", "one", "several", on=DrawItems)
def items_are_drawn_one_at_a_time(step: Step[State]) -> Cases:
    step.then(*[DrawItem()] * step.task.item)
    yield "several" if step.task.item > 1 else "one"


@BOOK.change(
    "dtt.effect.shift-biff",
    *("one Biff", "every Biff", "all the way", "stopped on the left", "stopped on the right"),
    on=ShiftBiffs,
)
def a_shifted_biff_stays_in_his_row(step: Step[State]) -> Cases:
    biffs = []
    for year, column in step.before.biffs:
        if step.task.year in (None, year):
            aim, last = (
                column + step.task.shift_biff,
                len(step.before.rules.years[year].locations) - 1,
            )
            column = min(max(aim, 0), last)
            stop = "stopped on the left" if aim < 0 else "stopped on the right"
            yield "all the way" if column == aim else stop
        biffs.append(Space(year, column))
    step.sets(biffs=tuple(biffs))
    yield "every Biff" if step.task.year is None else "one Biff"


@BOOK.change("dtt.effect.spend", "no dice", "the last one", "more to come", on=Spend)
def dice_are_spent_one_at_a_time(step: Step[State]) -> Cases:
    if (chosen := _chosen(step)) is None:
        yield "no dice"
        return
    step.sets_player(step.before.active, dice=minus(_hand(step.before), chosen))
    yield _goes_on(step, spend=step.task.spend - 1)


@BOOK.change("dtt.effect.turn-die", "turned", "none to turn", "one shows it already", on=TurnDie)
def a_die_showing_another_face_is_turned(step: Step[State]) -> Cases:
    hand, face, chosen = _hand(step.before), step.task.turn_die, _chosen(step)
    if chosen is not None:
        step.sets_player(step.before.active, dice=tuple(sorted((*minus(hand, chosen), face))))
    yield "none to turn" if chosen is None else "turned"
    if face in hand:
        yield "one shows it already"


@BOOK.change("dtt.effect.reroll", "no dice", "one die", "several", on=FreeReroll)
def the_chosen_dice_are_rerolled_for_nothing(step: Step[State]) -> Cases:
    if (chosen := _chosen(step)) is None:
        yield "no dice"
        return
    seat, dice = step.before.active, chosen.split(",")
    step.sets_player(seat, dice=minus(_hand(step.before), *dice))
    step.then(*[RollDie(seat)] * len(dice))
    yield "several" if dice[1:] else "one die"


@BOOK.change("dtt.effect.recall", "your die", "a teammate's die", on=Recall)
def recalled_dice_leave_the_board_spent(step: Step[State]) -> Cases:
    step.sets(ripples=(), players=step.before.players)
    for die in step.before.ripples:
        yield "your die" if die.owner == step.before.active else "a teammate's die"
