"""What a roll achieves."""

from attrs import evolve

from ..._engine.tasks import Moment, Play, Tasks
from ..._laws.step import Cases, Step, require
from .._state import OpenAttempt, State
from .._tasks import ApplyResult, DiscardCard
from .._vocabulary import Challenge, Face, Kind
from ..components import OpportunityCard, TroubleCard
from . import BOOK
from .board import here
from .dice import attempt_of, locked, shortfall, symbols, symbols_on, wilds, worth
from .requirements import sites

SUCCESS, FAILURE = Moment("success"), Moment("failure")
_COUNTED = {
    Challenge.INFLUENCE_LOVE: Kind.LOVE,
    Challenge.MOVE_DELOREAN: Kind.SPEED,
    Challenge.FIGHT_BIFF: Kind.COURAGE,
}


def _card(state: State) -> OpportunityCard | TroubleCard | None:
    attempt = attempt_of(state)
    if attempt.challenge is Challenge.OPPORTUNITY:
        return state.rules.opportunities[attempt.target or ""]
    is_trouble = attempt.challenge is Challenge.TROUBLE
    return state.rules.troubles[attempt.target or ""] if is_trouble else None


def _cost(state: State) -> tuple[Kind, ...]:
    """The least that the attempt must roll. One symbol does for those with no fixed price."""
    attempt = attempt_of(state)
    if attempt.challenge in _COUNTED:
        return (_COUNTED[attempt.challenge],)
    card = _card(state)
    return card.cost if card else (Kind.KNOWLEDGE,) * state.rules.parts[attempt.target or ""].cost


def _succeeds(state: State) -> bool:
    return shortfall(attempt_of(state), _cost(state)) <= wilds(attempt_of(state))


def hits(state: State) -> int:
    """The symbols that count toward the attempt, which is a success."""
    attempt = attempt_of(state)
    return worth(attempt, _COUNTED[attempt.challenge]) if attempt.challenge in _COUNTED else 1


def won(step: Step[State], challenge: Challenge) -> OpenAttempt | None:
    """The attempt being applied, if it is a success at this challenge."""
    attempt = attempt_of(step.before)
    return attempt if attempt.challenge is challenge and _succeeds(step.before) else None


def _judged(step: Step[State], *, success: bool) -> None:
    if step.after.outcome is None:
        due = SUCCESS if success else FAILURE
        require(step.follow[-1:] == (due,), f"the attempt should be a {due.name}")


def _without_doubles(state: State) -> State:
    """The state with a single symbol for each double that has not become Wilds."""
    attempt = attempt_of(state)
    dice = [
        evolve(die, face=Face.SINGLE) if len(symbols_on(attempt, die)) > 1 else die
        for die in attempt.dice
    ]
    return evolve(state, attempt=evolve(attempt, dice=tuple(dice)))


@BOOK.change("bit.challenge.cost", "short", "exact", "surplus", "by a double", on=ApplyResult)
def a_cost_is_met_with_a_wild_for_each_symbol_short(step: Step[State]) -> Cases:
    attempt, cost = attempt_of(step.before), _cost(step.before)
    if attempt.challenge in _COUNTED:
        return
    _judged(step, success=_succeeds(step.before))
    if not _succeeds(step.before):
        yield "short"
    else:
        yield "exact" if len(symbols(attempt)) + wilds(attempt) == len(cost) else "surplus"
        if not _succeeds(_without_doubles(step.before)):
            yield "by a double"


@BOOK.change("bit.dice.wild", *map(str, Kind), on=ApplyResult)
def a_wild_stands_for_any_symbol(step: Step[State]) -> Cases:
    cost, shown = _cost(step.before), symbols(attempt_of(step.before))
    if _succeeds(step.before):
        for kind in Kind:
            if cost.count(kind) > shown.count(kind):
                _judged(step, success=True)
                yield str(kind)


@BOOK.change("bit.dice.wild", "not two at once", on=ApplyResult)
def a_wild_stands_for_one_symbol_only(step: Step[State]) -> Cases:
    attempt, cost = attempt_of(step.before), _cost(step.before)
    is_enough_for_each = all(cost.count(kind) <= worth(attempt, kind) for kind in cost)
    if is_enough_for_each and not _succeeds(step.before):
        _judged(step, success=False)
        yield "not two at once"


@BOOK.change("bit.challenge.compulsory", "by symbols", "by Wilds", on=ApplyResult)
def a_success_is_taken_unasked(step: Step[State]) -> Cases:
    require(step.action is None, "a result is not a choice")
    if _succeeds(step.before):
        _judged(step, success=True)
        yield "by Wilds" if shortfall(attempt_of(step.before), _cost(step.before)) else "by symbols"


@BOOK.change("bit.challenge.compulsory", "Wilds on top of symbols", on=ApplyResult)
def no_wild_is_left_unused(step: Step[State]) -> Cases:
    state, attempt = step.before, won(step, Challenge.INFLUENCE_LOVE)
    if attempt and wilds(attempt) and Kind.LOVE in symbols(attempt):
        aim = state.love + worth(attempt, Kind.LOVE)
        if aim <= state.rules.settings.love_max:
            step.sets(love=aim)
            yield "Wilds on top of symbols"


@BOOK.change("bit.challenge.closed", "a success after leaving", on=ApplyResult)
def requirements_are_not_checked_again(step: Step[State]) -> Cases:
    state, attempt = step.before, attempt_of(step.before)
    if sites(state, attempt.challenge).get(attempt.target) != here(state) and _succeeds(state):
        _judged(step, success=True)
        if attempt.challenge is not Challenge.MOVE_DELOREAN:  # That may be begun from afar.
            yield "a success after leaving"


@BOOK.change("bit.challenge.fail", "nothing counted", "partly paid", on=ApplyResult)
def a_failure_changes_nothing(step: Step[State]) -> Cases:
    if not _succeeds(step.before):
        attempt, cost = attempt_of(step.before), _cost(step.before)
        require(not list(step.differences()), "a failed attempt changed something")
        step.then(FAILURE)
        is_blank = shortfall(attempt, cost) - wilds(attempt) == len(cost)
        yield "nothing counted" if is_blank else "partly paid"


@BOOK.change("bit.influence.result", "by one", "by several", "to the top", "full", on=ApplyResult)
def love_rises_by_each_love_symbol_and_wild(step: Step[State]) -> Cases:
    if attempt := won(step, Challenge.INFLUENCE_LOVE):
        count = worth(attempt, Kind.LOVE)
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
    if attempt and state.love + worth(attempt, Kind.LOVE) > top:
        step.sets(love=top)
        if locked(attempt) and state.biff == state.george and not state.biff_down:
            yield "the top comes before Biff"


@BOOK.change("bit.fight.result", "no tokens", "tokens", "too many tokens", on=ApplyResult)
def courage_knocks_biff_down_and_then_adds_tokens(step: Step[State]) -> Cases:
    if attempt := won(step, Challenge.FIGHT_BIFF):
        before, most = step.before, step.before.rules.settings.knockdown_tokens
        tokens = before.knockdown_tokens + worth(attempt, Kind.COURAGE) - 1
        step.sets(biff_down=True, knockdown_tokens=min(tokens, most))
        step.then(*([] if before.biff_down else [Moment("knockdown")]), SUCCESS)
        yield "too many tokens" if tokens > most else "tokens" if tokens else "no tokens"


def _rewarding(card: OpportunityCard | TroubleCard) -> Tasks:
    return (Play(card.id, card.reward), DiscardCard(card.id), SUCCESS)


@BOOK.change("bit.opportunity.result", "rewarded", on=ApplyResult)
def a_resolved_opportunity_gives_its_reward(step: Step[State]) -> Cases:
    if won(step, Challenge.OPPORTUNITY) and (card := _card(step.before)):
        step.then(*_rewarding(card))
        yield "rewarded"


@BOOK.change("bit.trouble.result", "rewarded", on=ApplyResult)
def resolved_trouble_gives_its_reward(step: Step[State]) -> Cases:
    if won(step, Challenge.TROUBLE) and (card := _card(step.before)):
        step.then(*_rewarding(card))
        yield "rewarded"


@BOOK.change("bit.reward.order", "one part", "several parts", on=ApplyResult)
def a_reward_comes_in_order_before_the_discard_and_biff(step: Step[State]) -> Cases:
    if (card := _card(step.before)) and _succeeds(step.before):
        step.then(*_rewarding(card))
        step.sets(opportunities=step.before.opportunities, trouble=step.before.trouble)
        yield "several parts" if len(card.reward) > 1 else "one part"
