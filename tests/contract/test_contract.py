"""What every game promises, at every player count and difficulty, with house rules or without."""

import os
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest

import bttf_rules as bttf
from tests.contract.games import GAMES, with_house_rules
from tests.contract.playing import (
    TABLES,
    actions_seen,
    fingerprint,
    near_misses,
    play,
    repickled,
    snapshot,
)

MOST_ACTIONS = 500


@pytest.fixture(params=TABLES, ids=lambda table: table.id)
def table(request):
    return request.param


@pytest.fixture(params=GAMES, ids=lambda game: game.name)
def game(request):
    return request.param


@cache
def candidates(table):
    random = Random(table.seed)
    return [(state, list(near_misses(table.game, state, random))) for state in table.sample]


def refusals(table):
    own = actions_seen(table.game)
    tried = [(state, one) for state, actions in candidates(table) for one in actions]
    found = (bttf.why_not(state, action) for state, action in tried if type(action) in own)
    return {str(refusal): refusal for refusal in found if refusal}.values()


def is_chance(state):
    return isinstance(state.pending, bttf.AwaitedDie | bttf.AwaitedCard)


def is_sentence(text):
    well_formed = re.fullmatch(r"[^a-z\s][^{}<>\n]*[.?!]", text)
    return bool(well_formed) and not re.search(r"(?<!=)\bNone\b|  | [.,]", text)


# Legality


def test_every_listed_action_is_accepted(table):
    for state in table.sample:
        for action in bttf.legal_actions(state):
            assert bttf.why_not(state, action) is None
            assert type(bttf.apply(state, action)) is type(state)


def test_a_near_miss_is_refused_exactly_when_it_is_not_listed(table):
    for state, actions in candidates(table):
        legal = set(bttf.legal_actions(state))
        for action in actions:
            assert (bttf.why_not(state, action) is None) == (action in legal), (state, action)


def test_apply_raises_the_refusal_that_why_not_gives(table):
    for state, actions in candidates(table):
        for action in actions[::3]:
            if refusal := bttf.why_not(state, action):
                with pytest.raises(bttf.IllegalAction) as raised:
                    bttf.apply(state, action)
                assert raised.value.args == refusal.args


def test_a_refusal_gives_a_sentence_and_a_clause_of_its_game_and_pickles(table):
    for refusal in refusals(table):
        copy = repickled(refusal)
        assert is_sentence(bttf.describe(refusal)), refusal
        assert bttf.clause(refusal.clause).id.startswith(table.game.prefix)
        assert (str(copy), copy.clause, copy.cause) == (str(refusal), refusal.clause, refusal.cause)


def test_an_action_of_another_game_is_refused_in_a_sentence(game):
    state = game.module.new_game(2, seed=0)
    for other in (other for other in GAMES if other is not game):
        for action, *_ in actions_seen(other).values():
            refusal = bttf.why_not(state, action)
            assert refusal.clause == f"{game.prefix}rule.actions"
            assert is_sentence(bttf.describe(refusal)), refusal


def test_a_live_game_has_1_to_500_different_actions_and_a_finished_one_has_none(table):
    for state in table.states:
        actions = bttf.legal_actions(state)
        assert bool(actions) == (state.outcome is None)
        assert len(set(actions)) == len(actions) <= MOST_ACTIONS


def test_seeking_the_widest_choice_in_a_crowded_position_never_finds_over_500_actions(table):
    def width(state):
        return len(bttf.legal_actions(state))

    for opening in {type(a): a for a in bttf.legal_actions(table.crowded[0].before)}.values():
        state = bttf.apply(table.crowded[0].before, opening)
        for _ in range(6):
            assert state.outcome or 0 < width(state) <= MOST_ACTIONS
            actions = bttf.legal_actions(state)
            tried = actions[:: len(actions) // 5 + 1]
            state = max((bttf.apply(state, a) for a in tried), key=width, default=state)


def test_an_action_belongs_to_a_seat_unless_it_is_a_die_or_a_card(table):
    for state, action, _, _ in table.steps:
        seats = [None] if is_chance(state) else range(len(state.players))
        assert bttf.actor(state, action) in seats


def test_a_choice_belongs_to_the_seat_that_it_names_and_lists_its_options(table):
    for state, action, _, _ in table.steps:
        if isinstance(state.pending, bttf.Choice):
            assert bttf.actor(state, action) == state.pending.seat
            assert tuple(one.option for one in bttf.legal_actions(state)) == state.pending.options


# States


def test_old_states_never_change(table):
    start = table.new_game(None)
    seen = [(start, snapshot(start))]
    seen += [(step.after, snapshot(step.after)) for step in play(start, table.seed)]
    for state, _ in seen:
        bttf.with_seed(state, 1)
    assert all(snapshot(state) == taken for state, taken in seen)


def test_a_state_cannot_be_assigned_to(table):
    for state in table.sample:
        with pytest.raises(AttributeError):
            state.active = 0


def test_step_and_apply_reach_equal_states_with_equal_hashes(table):
    for before, action, after, _ in table.steps:
        again = bttf.apply(before, action)
        assert (again, hash(again), again.pending) == (after, hash(after), after.pending)


def test_the_laws_watch_the_same_game_that_users_play(table):
    for before, action, after, events in table.steps:
        told = []
        watched = before._machine.apply(before, action, told, watch=lambda transition: None)
        assert (watched, watched.pending, tuple(told)) == (after, after.pending, events)


def test_states_are_equal_only_when_they_hold_the_same(table):
    assert len(set(table.sample)) == len(set(map(snapshot, table.sample))) > 1


def test_a_pickled_state_is_equal_and_plays_on_alike(table):
    steps = table.steps[::10]
    for step, (before, action, after, events) in zip(steps, repickled(steps), strict=True):
        assert (before, hash(before)) == (step.before, hash(step.before))
        assert bttf.step(before, action) == (after, events) == (step.after, step.events)


def test_every_card_is_in_exactly_one_place(table):
    for state in table.states:
        in_play = table.game.in_play(state)
        for pile in state.piles:
            deck = Counter(state.rules.decks[pile.id])
            seen = Counter([*pile.discards, *(card for card in in_play if card in deck)])
            assert seen <= deck
            assert seen.total() + pile.size == table.game.dealt(state, pile.id), (state, pile)


def test_no_other_piece_multiplies(table):
    assert [wrong for state in table.states for wrong in table.game.miscounts(state)] == []


def test_a_finished_game_awaits_nothing_and_its_last_event_is_its_ending(table):
    for last in (table.seeded[-1], table.seedless[-1], table.crowded[-1]):
        assert last.after.pending is None
        assert last.events[-1].clause == last.after.outcome.clause


# Chance


def test_chances_cover_the_legal_actions_and_sum_to_one_while_a_die_or_card_is_awaited(table):
    for state in table.states:
        chances = dict(bttf.chances(state))
        assert tuple(chances) == (bttf.legal_actions(state) if is_chance(state) else ())
        assert sum(chances.values()) == is_chance(state)
        assert all(isinstance(chance, Fraction) and chance > 0 for chance in chances.values())


def test_a_die_shows_each_side_equally_often_and_lands_as_told(table):
    for state in table.sample:
        if isinstance(state.pending, bttf.AwaitedDie):
            sides = state.pending.faces
            for action, chance in bttf.chances(state):
                assert chance == Fraction(sides.count(action.face), len(sides))
                assert bttf.step(state, action)[1][0].face == action.face


def test_any_unseen_card_may_be_drawn_and_is_the_one_that_comes_out(table):
    def seen(state):
        discards = [card for pile in state.piles for card in pile.discards]
        return Counter([*table.game.in_play(state), *discards])

    for state in table.sample:
        if isinstance(state.pending, bttf.AwaitedCard):
            unseen = Counter(state.rules.decks[state.pending.pile]) - seen(state)
            for action, chance in bttf.chances(state):
                after, events = bttf.step(state, action)
                assert chance == Fraction(unseen[action.card], unseen.total())
                assert action.card in seen(after) or action.card in repr(events[0])


def test_a_seeded_game_never_waits_for_a_die_or_a_card(table):
    assert not any(is_chance(step.before) for step in table.seeded)


def fed(state, events):
    """Each state that dice and cards can lead to while telling exactly these events."""
    if not is_chance(state) and not events:
        yield state
    for action, _ in bttf.chances(state):
        after, told = bttf.step(state, action)
        if told == events[: len(told)]:
            yield from fed(after, events[len(told) :])


def test_seeded_play_equals_seedless_play_fed_the_same_dice_and_cards(table):
    for before, action, after, events in table.seeded:
        state, told = bttf.step(bttf.with_seed(before, None), action)
        assert told == events[: len(told)]
        assert bttf.with_seed(after, None) in fed(state, events[len(told) :])


def test_a_seed_given_late_answers_as_it_would_have_from_the_start(table):
    assert bttf.with_seed(table.new_game(None), table.seed) == table.new_game(table.seed)
    for before, action, after, _ in table.seeded:
        assert bttf.with_seed(bttf.apply(bttf.with_seed(before, None), action), table.seed) == after


def test_taking_the_seed_away_plays_nothing_and_leaves_no_trace(table):
    for step in table.seeded[::10]:
        one, other = (bttf.with_seed(bttf.with_seed(step.before, n), None) for n in (1, 2))
        assert snapshot(one) == snapshot(other)
        assert bttf.with_seed(one, table.seed) == step.before != one


def test_different_seeds_give_different_games(table):
    assert len({bttf.with_seed(table.new_game(seed), None) for seed in range(5)}) > 1


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_one_seed_gives_one_game_in_separate_processes(hash_seed):
    code = "from tests.contract.playing import fingerprint; print(fingerprint())"
    root, env = Path(__file__).parents[2], os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=root, env=env, text=True)
    assert printed.strip() == fingerprint()


# Words


def listed(table):
    """Each different action that is legal in the sample, with a state in which it is."""
    return {one: state for state in table.sample for one in bttf.legal_actions(state)}.items()


@pytest.mark.parametrize("case", [str, str.upper, str.title])
def test_notation_round_trips_in_any_letter_case(table, case):
    for action, state in listed(table):
        assert bttf.parse_action(state, case(str(action))) == action


def test_notation_can_stand_in_for_its_action(table):
    for before, action, after, events in table.steps[::5]:
        assert bttf.step(before, str(action)) == (after, events)


def test_every_action_has_a_sentence_with_a_state_or_without(table):
    for action, state in listed(table):
        assert is_sentence(bttf.describe(action, state)), action
        assert is_sentence(bttf.describe(action)), action


def test_every_event_has_a_sentence_and_cites_a_clause_of_its_game(table):
    for event, state in {e: step.after for step in table.steps for e in step.events}.items():
        assert is_sentence(bttf.describe(event, state)), event
        assert is_sentence(bttf.describe(event)), event
        assert bttf.clause(event.clause).id.startswith(table.game.prefix)
        assert event.cause is None or is_sentence(bttf.describe(event.cause, state))


def test_every_outcome_and_everything_awaited_has_a_sentence(table):
    for x, state in {state.outcome or state.pending: state for state in table.states}.items():
        assert x is None or is_sentence(bttf.describe(x, state)), x


def test_every_card_and_house_rule_has_a_sentence(game):
    rules = with_house_rules(game)
    state = game.module.new_game(2, seed=0, rules=rules)
    for kind in [*game.cards, "house_rules"]:
        for name, card in getattr(rules, kind).items():
            assert is_sentence(bttf.describe(card)), name
            assert bttf.describe(name, state) == bttf.describe(card, state)


# The suite itself


def test_the_games_played_here_use_every_kind_of_action(game):
    exported = [getattr(game.module, name) for name in game.module.__all__]
    verbs = {x for x in exported if isinstance(x, type) and issubclass(x, bttf.Action)}
    steps = [step for table in TABLES if table.game is game for step in table.steps]
    assert {type(step.action) for step in steps} == verbs
