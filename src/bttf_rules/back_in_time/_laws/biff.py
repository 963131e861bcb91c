"""Biff symbols, and the cards that knock Biff down or stand him up."""

from functools import partial

from ..._engine.tasks import Moment
from ..._laws.step import Cases, Step, require
from .._actions import Attempt, Walk
from .._state import State
from .._tasks import BiffSymbol
from ..effects import BiffSymbols, KnockDown, StandUp
from . import BOOK
from .board import around, distance, here, is_short_cut, ring_distance, settings
from .love import moves_love
from .movers import MOVES


def _has_company(state: State) -> bool:
    return state.biff in (state.george, state.lorraine)


def _is_chasing(state: State) -> bool:
    return not state.biff_down and not _has_company(state)


def _gaps(state: State) -> tuple[int, int]:
    """How far Biff is from George, and from Lorraine."""
    gap = partial(ring_distance, state, state.biff)
    return gap(state.george), gap(state.lorraine)


def _steps_toward(step: Step[State], place: str) -> None:
    """On a ring of even length, either way leads toward the location opposite."""
    state, old, new = step.before, step.before.biff, step.after.biff
    require(new in state.rules.board.ring, "Biff left the ring")
    is_closer = ring_distance(state, new, place) < ring_distance(state, old, place)
    is_one_step = ring_distance(state, old, new) == 1
    require(is_closer and is_one_step, f"{old} to {new} is not one space toward {place}")
    step.sets(biff=new)


@BOOK.change("bit.biff.chase", "George", "Lorraine", on=BiffSymbol)
def biff_chases_the_nearer(step: Step[State]) -> Cases:
    state = step.before
    george, lorraine = _gaps(state)
    if _is_chasing(state) and george != lorraine:
        _steps_toward(step, state.george if george < lorraine else state.lorraine)
        yield "George" if george < lorraine else "Lorraine"


@BOOK.change("bit.biff.tie", "they are together", "they are on either side", on=BiffSymbol)
def a_tie_goes_to_lorraine(step: Step[State]) -> Cases:
    state = step.before
    george, lorraine = _gaps(state)
    if _is_chasing(state) and george == lorraine:
        _steps_toward(step, state.lorraine)
        yield "they are together" if state.george == state.lorraine else "they are on either side"


def _is_misleading(step: Step[State], quarry: str, other: str) -> bool:
    """Whether a count across Town Square would have sent Biff the other way."""
    state, old, new = step.before, step.before.biff, step.after.biff
    to_other, to_quarry = (distance(state, old, at) for at in (other, quarry))
    seems_nearer = to_other < to_quarry or (to_other == to_quarry and other == state.lorraine)
    return seems_nearer and ring_distance(state, new, other) >= ring_distance(state, old, other)


@BOOK.change(
    "bit.biff.distance", "no short cut", "a short cut would mislead him", "both ways", on=BiffSymbol
)
def biff_counts_around_the_ring(step: Step[State]) -> Cases:
    state = step.before
    if not _is_chasing(state):
        return
    george, lorraine = _gaps(state)
    parents = (state.george, state.lorraine)
    quarry, other = parents if george < lorraine else parents[::-1]
    _steps_toward(step, quarry)
    if 2 * min(george, lorraine) == len(state.rules.board.ring):
        step.sets(biff=around(state, state.biff, 1))
        yield "both ways"
    elif _is_misleading(step, quarry, other):
        yield "a short cut would mislead him"
    elif not is_short_cut(state, state.biff, quarry):
        yield "no short cut"


@BOOK.change(
    "bit.biff.lower-love", "with one", "with both", "he only arrives", "no lower", on=BiffSymbol
)
def biff_in_company_lowers_love(step: Step[State]) -> Cases:
    state = step.before
    if state.biff_down:
        return
    if _has_company(state):
        moves_love(step, -settings(state).biff_damage)
        yield "with both" if state.george == state.lorraine else "with one"
        if state.love == settings(state).love_min:
            yield "no lower"
    elif _has_company(step.after):
        step.sets(love=state.love)
        yield "he only arrives"


@BOOK.change("bit.biff.presence", "by an escort", "by a power or card", on=(Walk, *MOVES))
def meeting_biff_costs_no_love(step: Step[State]) -> Cases:
    if _has_company(step.after) and not _has_company(step.before):
        step.sets(love=step.before.love)
        yield "by an escort" if isinstance(step.action, Walk) else "by a power or card"


@BOOK.restriction("bit.biff.presence", on=(Walk, Attempt), allows=["a step", "an attempt"])
def biff_blocks_nothing(state: State, action: Walk | Attempt) -> str | None:
    if isinstance(action, Walk):
        return "a step" if state.biff in (here(state), action.to) else None
    is_beside_him = here(state) == state.biff and action.challenge != "fight-biff"
    return "an attempt" if is_beside_him else None


@BOOK.change("bit.biff.remove-token", "one of several", "the last", on=BiffSymbol)
def a_downed_biff_loses_a_token(step: Step[State]) -> Cases:
    if step.before.biff_down and (tokens := step.before.knockdown_tokens):
        step.sets(biff_down=True, knockdown_tokens=tokens - 1)
        yield "one of several" if tokens > 1 else "the last"


@BOOK.change("bit.biff.stand-up", "alone", "in company", on=BiffSymbol)
def a_downed_biff_without_tokens_stands_up(step: Step[State]) -> Cases:
    if step.before.biff_down and not step.before.knockdown_tokens:
        step.sets(biff_down=False)
        step.then(Moment("biff-stands"))
        yield "in company" if _has_company(step.before) else "alone"


@BOOK.change("bit.biff.move-downed", "with tokens", "without tokens", on=MOVES)
def a_downed_biff_is_moved_as_he_lies(step: Step[State]) -> Cases:
    state = step.before
    if state.biff_down and step.after.biff != state.biff:
        step.sets(biff_down=True, knockdown_tokens=state.knockdown_tokens)
        yield "with tokens" if state.knockdown_tokens else "without tokens"


def _adds_tokens(step: Step[State]) -> str:
    tokens = step.before.knockdown_tokens + step.task.knock_down
    most = settings(step.before).knockdown_tokens
    step.sets(biff_down=True, knockdown_tokens=min(tokens, most))
    return "too many" if tokens > most else "some tokens" if step.task.knock_down else "no token"


@BOOK.change("bit.biff.card-token", "no token", "some tokens", "too many", on=KnockDown)
def a_card_adds_tokens_to_a_downed_biff(step: Step[State]) -> Cases:
    if step.before.biff_down:
        yield _adds_tokens(step)


@BOOK.change("bit.biff.card-knockdown", "no token", "some tokens", "too many", on=KnockDown)
def a_card_spends_no_token_on_the_knockdown(step: Step[State]) -> Cases:
    if not step.before.biff_down:
        step.then(Moment("knockdown"))
        yield _adds_tokens(step)


@BOOK.change("bit.effect.stand-up", "with tokens", "without tokens", "standing", on=StandUp)
def standing_biff_up_takes_his_tokens(step: Step[State]) -> Cases:
    step.sets(biff_down=False, knockdown_tokens=0)
    if step.before.biff_down:
        step.then(Moment("biff-stands"))
        yield "with tokens" if step.before.knockdown_tokens else "without tokens"
    else:
        yield "standing"


@BOOK.change("bit.effect.icons", "Biff symbols", on=BiffSymbols)
def an_effect_resolves_biff_symbols_one_at_a_time(step: Step[State]) -> Cases:
    step.then(*[BiffSymbol()] * step.task.biff)
    yield "Biff symbols"
