"""The decisions that every game has: the outcome, who plays next, and what a draw turns up."""

from typing import Any

from .._engine.actions import Drawn
from .._engine.calls import with_seed
from .._engine.looking import Keep, Kept, Look, TurnUp
from .._engine.pending import AwaitedCard
from .._engine.state import Outcome, State
from .._engine.stepping import Judging
from .._engine.turn_order import FindPlayer, PickPlayer
from .game_facts import SHARED, facts_of
from .in_force import decided, functions, holds, in_force, waits_in
from .step import Cases, Step, minus, require


def _verdicts(state: State) -> list[bool | None]:
    """The printed result so far, and then each answer that a rule gives."""
    answers = [state.outcome.won if state.outcome else None]
    for ability in in_force(state):
        named = getattr(ability.decide, "outcome", None)
        if "outcome" in (given := functions(ability, "decisions")):
            answers.append(given["outcome"](with_seed(state, None), answers[-1]))
        elif named and holds(state, ability.when):
            answers.append(named == "win")
    return answers


@SHARED.change("rule.outcome", "play goes on", "won", "lost", "overturned", on=Judging)
def the_game_ends_as_soon_as_a_rule_says_so(step: Step[State]) -> Cases:
    answers = _verdicts(step.before)
    if (won := answers[-1]) is None or won == answers[0]:
        step.sets(outcome=step.before.outcome)
        yield from ["play goes on"] * (won is None)
    else:
        step.sets(outcome=Outcome(won, f"{facts_of(step.before).prefix}rule.outcome"))
        yield "overturned" if step.before.outcome else "won" if won else "lost"


@SHARED.invariant("rule.outcome", "play goes on")
def no_game_waits_that_a_rule_has_ended(state: State) -> Cases:
    if (
        state.outcome is None
        and not waits_in(state, TurnUp, Keep)
        and (answers := _verdicts(state)[1:])
    ):
        require(answers[-1] is None, "a rule has ended the game, but it goes on")
        yield "play goes on"


@SHARED.change("rule.decision", "no rule answers", "one answers", "the last prevails", on=Judging)
def each_rule_answers_in_turn(step: Step[State]) -> Cases:
    _, *answers = _verdicts(step.before)
    if len(set(answers)) > 1:
        won = step.after.outcome.won if step.after.outcome else None
        require(won == answers[-1], "the last rule to answer should prevail")
        yield "the last prevails"
    else:
        yield "one answers" if answers else "no rule answers"


@SHARED.change("rule.next-player", "one seat", "several", on=FindPlayer)
def the_rules_say_who_may_play_next(step: Step[State]) -> Cases:
    seats = facts_of(step.before).reactions.next_players(step.before)
    if len(seats) > 1:
        step.then(PickPlayer(seats))
        yield "several"
    else:
        step.sets(active=seats[0])
        yield "one seat"


@SHARED.change("rule.next-player", "picked", on=PickPlayer)
def the_active_player_picks_who_is_next(step: Step[State]) -> Cases:
    seats = {step.before.players[seat].id: seat for seat in step.task.seats}
    step.sets(active=seats[step.chosen(seats) or ""])
    yield "picked"


def _look(state: State, pile: str) -> tuple[int, bool]:
    """How many a draw from this pile turns up, and whether the rest are discarded."""
    reactions, there = facts_of(state).reactions, state.pile(pile)
    look: Any = decided(reactions.draw, state, Look(), pile)
    cards = min(look.cards, there.size + len(there.discards))
    return cards, look.discard and reactions.has_discards(pile)


@SHARED.change("rule.draw", "the first", "the last", "a reshuffle", on=TurnUp)
def several_are_turned_up_one_at_a_time(step: Step[State]) -> Cases:
    task = step.task
    if step.is_reshuffle(task.pile):
        step.reshuffles(task.pile)
        yield "a reshuffle"
        return
    card = step.drawn(task.pile) or ""
    step.takes(task.pile, card)
    if not task.cards:
        due = _look(step.before, task.pile)
        require((task.left, task.discard) == due, f"the look should be {due}")
        yield "the first"
    if task.left > 1:
        step.then(TurnUp(task.pile, task.left - 1, task.discard, (*task.cards, card)))
    else:
        step.then(Keep(task.pile, (*task.cards, card), task.discard))
        yield "the last"


@SHARED.change("rule.draw", "shuffled back", "discarded", on=Keep)
def one_is_kept_and_the_rest_go_back(step: Step[State]) -> Cases:
    task, pile = step.task, step.before.pile(step.task.pile)
    card = step.chosen(set(task.cards)) or ""
    gone = minus(task.cards, card) if task.discard else ()
    back = minus(task.cards, *gone)
    step.sets_pile(pile.id, size=pile.size + len(back), _bag=tuple(sorted(pile._bag + back)))
    step.discards(pile.id, *gone)
    step.then(Kept(card))
    yield "discarded" if task.discard else "shuffled back"


@SHARED.change("rule.draw", "the draw gets it", on=Drawn)
def a_draw_turns_up_as_many_as_is_decided(step: Step[State]) -> Cases:
    pending = step.before.pending
    if step.is_kept:
        yield "the draw gets it"
    elif isinstance(pending, AwaitedCard) and not isinstance(step.task, TurnUp):
        require(_look(step.before, pending.pile)[0] == 1, "more than one should be turned up")
