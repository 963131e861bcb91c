"""Tiles and Items that change a roll."""

from collections.abc import Iterator
from itertools import combinations

from attrs import evolve

from ..._laws.in_force import waits_in
from ..._laws.step import Cases, Step, require
from .._actions import Modify
from .._state import Die, State
from .._tasks import FinishAttempt, RollDie, Rolling
from .._vocabulary import Face, Kind, Modifier, Symbol
from ..effects import RerollBiffs
from . import BOOK
from .dice import attempt_of, biff_dice, picked_up, shown_on, symbols, with_die
from .hands import exhausts, helper, is_here, is_ready, printed

_ON_ONE_DIE = (Modifier.TO_WILD, Modifier.DOUBLE_WILD)


def _modifier(state: State, action: Modify) -> Modifier | None:
    card = printed(state, action.source)
    return card.modifier if card else None


def _symbol(state: State, action: Modify) -> Kind | None:
    card = printed(state, action.source)
    return card.symbol if card else None


def _die(state: State, action: Modify) -> Die | None:
    dice = state.attempt.dice if state.attempt else ()
    return dice[action.die] if action.die is not None and 0 <= action.die < len(dice) else None


@BOOK.probe(Modify)
def modifications(state: State) -> Iterator[Modify]:
    yield Modify("nothing")
    is_time = waits_in(state, Rolling)
    for seat, player in enumerate(state.players):
        for held in player.tiles + player.items if is_time or seat == state.active else ():
            whole = Modify(held.id)
            if is_time or _modifier(state, whole):
                yield whole
            if is_time and _modifier(state, whole):
                beyond = len(attempt_of(state).dice) + 1 if is_here(state, seat) else 1
                yield from (Modify(held.id, die) for die in range(-1, beyond))


@BOOK.restriction(
    "bit.modify.use", on=Modify, refuses=["no modifier", "no die named", "a needless die"]
)
def a_modifier_is_used_as_it_is_shown(state: State, action: Modify) -> str | None:
    modifier = _modifier(state, action)
    if modifier is None:
        return "no modifier"
    if modifier in _ON_ONE_DIE:
        return None if _die(state, action) else "no die named"
    return None if action.die is None else "a needless die"


@BOOK.change("bit.modify.use", "a tile", "an Item", on=Modify)
def a_modifier_is_exhausted_and_the_roll_goes_on(step: Step[State]) -> Cases:
    exhausts(step, step.action.source)
    require(step.stays, "rolling goes on after a modifier")
    yield "a tile" if step.action.source in step.before.rules.tiles else "an Item"


@BOOK.change("bit.modify.once", "not in this attempt", on=Modify)
def a_modifier_cannot_be_used_again(step: Step[State]) -> Cases:
    require(is_ready(step.before, step.action.source), "the modifier had been used")
    require(not is_ready(step.after, step.action.source), "the modifier could be used again")
    yield "not in this attempt"


@BOOK.change("bit.modify.once", "nor in the next", on=FinishAttempt)
def a_used_modifier_does_not_come_back_with_the_dice(step: Step[State]) -> Cases:
    for player in step.before.players:
        for held in player.tiles + player.items:
            if not held.ready and _modifier(step.before, Modify(held.id)):
                require(not is_ready(step.after, held.id), f"{held.id} could be used again")
                yield "nor in the next"


@BOOK.restriction(
    "bit.modify.matching",
    on=Modify,
    refuses=["another symbol", "a Biff", "already Wild"],
    allows=["matching"],
)
def only_the_pictured_symbol_turns_wild(state: State, action: Modify) -> str | None:
    if _modifier(state, action) is not Modifier.TO_WILD or not (die := _die(state, action)):
        return None
    if shown := set(shown_on(state, die)) - {Symbol.WILD, Symbol.BIFF}:
        is_matching = _symbol(state, action) == die.kind and die.kind in shown
        return "matching" if is_matching else "another symbol"
    return "a Biff" if die.face is Face.BIFF else "already Wild"


@BOOK.change("bit.modify.to-wild", "single", "double", on=Modify)
def the_symbols_on_one_die_turn_wild(step: Step[State]) -> Cases:
    if _modifier(step.before, step.action) is Modifier.TO_WILD:
        attempt, index = attempt_of(step.before), step.action.die
        die = attempt.dice[index]
        step.sets(attempt=with_die(attempt, index, evolve(die, converted=True)))
        yield "double" if shown_on(step.before, die).count(die.kind) > 1 else "single"


@BOOK.restriction(
    "bit.modify.double-any-wild",
    on=Modify,
    refuses=["no Wild"],
    allows=["a rolled Wild", "a made Wild", "a doubled Wild"],
)
def any_wild_can_be_doubled(state: State, action: Modify) -> str | None:
    if _modifier(state, action) is not Modifier.DOUBLE_WILD or not (die := _die(state, action)):
        return None
    if Symbol.WILD not in shown_on(state, die):
        return "no Wild"
    if die.extra_wilds:
        return "a doubled Wild"
    return "a rolled Wild" if die.face is Face.WILD else "a made Wild"


@BOOK.change("bit.modify.double-wild", "one more Wild", on=Modify)
def doubling_adds_one_wild(step: Step[State]) -> Cases:
    if _modifier(step.before, step.action) is Modifier.DOUBLE_WILD:
        attempt, index = attempt_of(step.before), step.action.die
        die = attempt.dice[index]
        step.sets(attempt=with_die(attempt, index, evolve(die, extra_wilds=die.extra_wilds + 1)))
        yield "one more Wild"


def _is_the_magazine(state: State, action: Modify) -> bool:
    item = state.rules.items.get(action.source)
    return item is not None and item.clause == "bit.item.sci-fi-magazine"


def _turns_a_kind_wild(step: Step[State]) -> Cases:
    kind = _symbol(step.before, step.action)
    if _modifier(step.before, step.action) is Modifier.ALL_TO_WILD and kind:
        attempt = attempt_of(step.before)
        step.sets(attempt=evolve(attempt, wild_kinds=tuple(sorted({*attempt.wild_kinds, kind}))))
        yield "symbols showing" if kind in symbols(step.before) else "none showing yet"


@BOOK.change("bit.item.sci-fi-magazine", "symbols showing", "none showing yet", on=Modify)
def the_magazine_turns_its_symbol_wild_for_the_attempt(step: Step[State]) -> Cases:
    if _is_the_magazine(step.before, step.action):
        yield from _turns_a_kind_wild(step)


@BOOK.change("bit.modify.all-to-wild", "symbols showing", "none showing yet", on=Modify)
def every_symbol_of_a_kind_turns_wild_for_the_attempt(step: Step[State]) -> Cases:
    if not _is_the_magazine(step.before, step.action):
        yield from _turns_a_kind_wild(step)


@BOOK.restriction("bit.modify.reroll-all-choice", on=Modify, refuses=["no Biff"])
def reroll_all_needs_a_biff(state: State, action: Modify) -> str | None:
    if _modifier(state, action) is not Modifier.REROLL_ALL or state.attempt is None:
        return None
    return None if biff_dice(state.attempt) else "no Biff"


@BOOK.restriction(
    "bit.modify.second-reroll-all",
    on=Modify,
    refuses=["only one"],
    allows=["the option allows more"],
)
def biffs_are_kept_after_a_reroll_all(state: State, action: Modify) -> str | None:
    is_again = state.attempt is not None and state.attempt.rerolled_all
    if _modifier(state, action) is not Modifier.REROLL_ALL or not is_again:
        return None
    return "the option allows more" if state.rules.settings.second_reroll_all else "only one"


@BOOK.change("bit.modify.reroll-all", "used", on=Modify)
def reroll_all_frees_the_biff_dice(step: Step[State]) -> Cases:
    if _modifier(step.before, step.action) is Modifier.REROLL_ALL:
        step.sets(attempt=evolve(attempt_of(step.before), rerolled_all=True))
        step.then(RerollBiffs(True))
        yield "used"


@BOOK.change("bit.modify.reroll-all-choice", "some", "all", "none to pick", on=RerollBiffs)
def any_of_the_biff_dice_are_picked(step: Step[State]) -> Cases:
    biffs = biff_dice(step.before.attempt) if step.before.attempt else []
    picks = [pick for size in range(len(biffs)) for pick in combinations(biffs, size + 1)]
    options = {",".join(map(str, pick)): pick for pick in picks}
    if (option := step.chosen(options)) is None:
        yield "none to pick"
    else:
        yield "all" if len(options[option]) == len(biffs) else "some"


@BOOK.change("bit.modify.reroll-all", "rolled again", on=RerollBiffs)
def the_picked_biff_dice_are_rolled_once_more(step: Step[State]) -> Cases:
    if step.action is not None:
        dice = [int(index) for index in step.action.option.split(",")]
        step.sets(attempt=picked_up(attempt_of(step.before), dice))
        step.then(*map(RollDie, dice))
        yield "rolled again"


@BOOK.change("bit.assist.modify", "a tile", "an Item", on=Modify)
def a_helper_pays_for_their_own_modifier(step: Step[State]) -> Cases:
    before, source = step.before, step.action.source
    if helper(before, source) is not None:
        you = before.players[before.active]
        exhausts(step, source)
        step.sets_player(before.active, tiles=you.tiles, items=you.items)
        yield "a tile" if source in before.rules.tiles else "an Item"


@BOOK.restriction("bit.assist.items", on=Modify, refuses=["not for a roll"], allows=["for a roll"])
def a_helper_uses_only_items_that_work_on_a_roll(state: State, action: Modify) -> str | None:
    if action.source not in state.rules.items or helper(state, action.source) is None:
        return None
    return "for a roll" if _modifier(state, action) else "not for a roll"
