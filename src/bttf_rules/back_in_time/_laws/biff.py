"""Biff symbols, and the cards that knock Biff down or stand him up."""

from ..._engine.tasks import Moment
from ..._laws.step import Cases, Step
from .._actions import Attempt, Walk
from .._state import State
from .._tasks import BiffSymbol
from ..decisions import BiffAct
from ..effects import BiffSymbols, KnockDown, StandUp
from . import BOOK
from .biff_plans import act_of, has_company, printed_act
from .board import here, settings
from .love import moves_love
from .movers import MOVES


def _does(state: State, act: BiffAct) -> bool:
    """Whether that is both what is printed and what the rules in force decide."""
    return act_of(state) is printed_act(state) is act


@BOOK.change(
    "bit.rule.decision",
    *(f"Biff: {act}" for act in BiffAct if act is not BiffAct.REMOVE_TOKEN),
    "Biff: nothing to do",
    on=BiffSymbol,
)
def a_biff_symbol_does_what_is_decided(step: Step[State]) -> Cases:
    state, act = step.before, act_of(step.before)
    if act is printed_act(state):
        return
    if act is BiffAct.REMOVE_TOKEN or (act is BiffAct.STAND_UP and not state.biff_down):
        yield "Biff: nothing to do"
        return
    if act is BiffAct.LOWER_LOVE:
        moves_love(step, -settings(state).biff_damage)
    elif act is BiffAct.STAND_UP:
        step.sets(biff_down=False, knockdown_tokens=0)
        step.then(Moment("biff-stands"))
    yield f"Biff: {act}"


@BOOK.change(
    "bit.biff.lower-love", "with one", "with both", "he only arrives", "no lower", on=BiffSymbol
)
def biff_in_company_lowers_love(step: Step[State]) -> Cases:
    state = step.before
    if _does(state, BiffAct.LOWER_LOVE):
        moves_love(step, -settings(state).biff_damage)
        yield "with both" if state.george == state.lorraine else "with one"
        if state.love == settings(state).love_min:
            yield "no lower"
    elif _does(state, BiffAct.CHASE) and has_company(step.after):
        step.sets(love=state.love)
        yield "he only arrives"


@BOOK.change("bit.biff.presence", "by an escort", "by a power or card", on=(Walk, *MOVES))
def meeting_biff_costs_no_love(step: Step[State]) -> Cases:
    if has_company(step.after) and not has_company(step.before):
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
    if _does(step.before, BiffAct.REMOVE_TOKEN):
        tokens = step.before.knockdown_tokens
        step.sets(biff_down=True, knockdown_tokens=tokens - 1)
        yield "one of several" if tokens > 1 else "the last"


@BOOK.change("bit.biff.stand-up", "alone", "in company", on=BiffSymbol)
def a_downed_biff_without_tokens_stands_up(step: Step[State]) -> Cases:
    if _does(step.before, BiffAct.STAND_UP):
        step.sets(biff_down=False)
        step.then(Moment("biff-stands"))
        yield "in company" if has_company(step.before) else "alone"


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
