"""What a roll achieves."""

from attrs import evolve

from ..._engine.prices import ANY
from ..._engine.tasks import Moment, Play, Tasks
from ..._laws.step import Cases, Step, require
from .._state import OpenAttempt, State
from .._tasks import ApplyResult, DiscardCard
from .._vocabulary import Challenge, Face, Kind
from ..components import OpportunityCard, TroubleCard
from . import BOOK
from .board import here
from .costs import (
    COUNTED,
    card_of,
    cost_of,
    hits,
    printed_cost,
    shortfall,
    succeeds,
    to_spare,
    wild_for,
)
from .dice import attempt_of, biff_dice, shown_on, symbols, wilds
from .requirements import sites

SUCCESS, FAILURE = Moment("success"), Moment("failure")


def won(step: Step[State], challenge: Challenge) -> OpenAttempt | None:
    """The attempt being applied, if it is a success at this challenge."""
    attempt = attempt_of(step.before)
    return attempt if attempt.challenge is challenge and succeeds(step.before) else None


def judged(step: Step[State], *, success: bool) -> None:
    if step.after.outcome is None:
        due = SUCCESS if success else FAILURE
        require(step.follow[-1:] == (due,), f"the attempt should be a {due.name}")


def _without_doubles(state: State) -> State:
    """The state with a single symbol for each double that has not become Wilds."""
    attempt = attempt_of(state)
    dice = [
        evolve(die, face=Face.SINGLE) if shown_on(state, die).count(die.kind) > 1 else die
        for die in attempt.dice
    ]
    return evolve(state, attempt=evolve(attempt, dice=tuple(dice)))


@BOOK.change("bit.challenge.cost", "short", "exact", "surplus", "by a double", on=ApplyResult)
def a_cost_is_met_with_a_wild_for_each_symbol_short(step: Step[State]) -> Cases:
    if attempt_of(step.before).challenge in COUNTED:
        return
    judged(step, success=succeeds(step.before))
    if not succeeds(step.before):
        yield "short"
    else:
        yield "surplus" if to_spare(step.before) else "exact"
        if not succeeds(_without_doubles(step.before)):
            yield "by a double"


@BOOK.change(
    "bit.challenge.other-cost",
    *("not met", "met", "more symbols count", "any symbol", "any Wild", "a worthless Wild"),
    on=ApplyResult,
)
def another_cost_is_met_like_the_printed_one(step: Step[State]) -> Cases:
    state, cost = step.before, cost_of(step.before)
    if cost == printed_cost(state):
        return
    judged(step, success=succeeds(state))
    yield "not met" if not succeeds(state) else "met" if hits(state) == 1 else "more symbols count"
    if ANY in cost and not shortfall(state):
        if len(symbols(state)) >= len(cost):
            yield "any symbol"
        elif len(symbols(state)) + wilds(state) >= len(cost):
            yield "any Wild" if wild_for(state) else "a worthless Wild"


@BOOK.change("bit.dice.wild", *map(str, Kind), on=ApplyResult)
def a_wild_stands_for_any_symbol(step: Step[State]) -> Cases:
    if succeeds(step.before):
        for kind in dict.fromkeys(shortfall(step.before)):
            judged(step, success=True)
            yield str(kind)


@BOOK.change("bit.dice.wild", "not two at once", on=ApplyResult)
def a_wild_stands_for_one_symbol_only(step: Step[State]) -> Cases:
    lacking = shortfall(step.before)
    if lacking and max(map(lacking.count, lacking)) <= wilds(step.before) < len(lacking):
        judged(step, success=False)
        yield "not two at once"


@BOOK.change("bit.challenge.compulsory", "by symbols", "by Wilds", on=ApplyResult)
def a_success_is_taken_unasked(step: Step[State]) -> Cases:
    require(step.action is None, "a result is not a choice")
    if succeeds(step.before):
        judged(step, success=True)
        yield "by Wilds" if shortfall(step.before) else "by symbols"


@BOOK.change("bit.challenge.compulsory", "Wilds on top of symbols", on=ApplyResult)
def no_wild_is_left_unused(step: Step[State]) -> Cases:
    state, attempt = step.before, won(step, Challenge.INFLUENCE_LOVE)
    if attempt and wilds(state) and Kind.LOVE in symbols(state):
        aim = state.love + hits(state)
        if aim <= state.rules.settings.love_max:
            step.sets(love=aim)
            yield "Wilds on top of symbols"


@BOOK.change("bit.challenge.closed", "a success after leaving", on=ApplyResult)
def requirements_are_not_checked_again(step: Step[State]) -> Cases:
    state, attempt = step.before, attempt_of(step.before)
    if sites(state, attempt.challenge).get(attempt.target) != here(state) and succeeds(state):
        judged(step, success=True)
        if attempt.challenge is not Challenge.MOVE_DELOREAN:  # That may be begun from afar.
            yield "a success after leaving"


@BOOK.change("bit.challenge.fail", "nothing counted", "partly paid", on=ApplyResult)
def a_failure_changes_nothing(step: Step[State]) -> Cases:
    if not succeeds(step.before):
        require(not list(step.differences()), "a failed attempt changed something")
        step.then(FAILURE)
        is_blank = len(shortfall(step.before)) - wilds(step.before) == len(cost_of(step.before))
        yield "nothing counted" if is_blank else "partly paid"


@BOOK.change("bit.influence.result", "by one", "by several", "to the top", "full", on=ApplyResult)
def love_rises_by_each_love_symbol_and_wild(step: Step[State]) -> Cases:
    if won(step, Challenge.INFLUENCE_LOVE):
        count = hits(step.before)
        room = step.before.rules.settings.love_max - step.before.love
        step.sets(love=step.before.love + min(count, room))
        step.then(*([Moment("love-rises")] if room else []), SUCCESS)
        if count > room:
            yield "to the top" if room else "full"
        else:
            yield "by one" if count == 1 else "by several"


@BOOK.change("bit.love.limits", "the top comes before Biff", on=ApplyResult)
def love_over_the_top_does_not_pay_for_biff(step: Step[State]) -> Cases:
    state, top = step.before, step.before.rules.settings.love_max
    attempt = won(step, Challenge.INFLUENCE_LOVE)
    if attempt and state.love + hits(state) > top:
        step.sets(love=top)
        if biff_dice(attempt) and state.biff == state.george and not state.biff_down:
            yield "the top comes before Biff"


@BOOK.change("bit.fight.result", "no tokens", "tokens", "too many tokens", on=ApplyResult)
def courage_knocks_biff_down_and_then_adds_tokens(step: Step[State]) -> Cases:
    if won(step, Challenge.FIGHT_BIFF):
        before, most = step.before, step.before.rules.settings.knockdown_tokens
        tokens = before.knockdown_tokens + hits(before) - 1
        step.sets(biff_down=True, knockdown_tokens=min(tokens, most))
        step.then(*([] if before.biff_down else [Moment("knockdown")]), SUCCESS)
        yield "too many tokens" if tokens > most else "tokens" if tokens else "no tokens"


def _rewarding(card: OpportunityCard | TroubleCard) -> Tasks:
    return (Play(card.id, card.reward), DiscardCard(card.id), SUCCESS)


@BOOK.change("bit.opportunity.result", "rewarded", on=ApplyResult)
def a_resolved_opportunity_gives_its_reward(step: Step[State]) -> Cases:
    if won(step, Challenge.OPPORTUNITY) and (card := card_of(step.before)):
        step.then(*_rewarding(card))
        yield "rewarded"


@BOOK.change("bit.trouble.result", "rewarded", on=ApplyResult)
def resolved_trouble_gives_its_reward(step: Step[State]) -> Cases:
    if won(step, Challenge.TROUBLE) and (card := card_of(step.before)):
        step.then(*_rewarding(card))
        yield "rewarded"


@BOOK.change("bit.reward.order", "one part", "several parts", on=ApplyResult)
def a_reward_comes_in_order_before_the_discard_and_biff(step: Step[State]) -> Cases:
    if (card := card_of(step.before)) and succeeds(step.before):
        step.then(*_rewarding(card))
        step.sets(opportunities=step.before.opportunities, trouble=step.before.trouble)
        yield "several parts" if len(card.reward) > 1 else "one part"
