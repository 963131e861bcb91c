"""The Dice Through Time bots play legally, use the whole game, and know when to stop."""

from functools import cache

import pytest
from hypothesis import given, settings

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from bttf_rules import testing
from bttf_rules.lab import default_bot, random_bot, search_bot

SEEDS = range(8)


def house_rule(**rule):
    return bttf.load_rules({"dice-through-time": {"rule": {"ours": rule}}}, base=dtt.STANDARD)


def play(state, bot, until=lambda state: False):
    actions = []
    while state.outcome is None and not until(state):
        actions.append(bot(state))
        state = bttf.apply(state, actions[-1])
        assert len(actions) < 2000
    return state, actions


@cache
def games(bot):
    return [play(dtt.new_game(3, seed=seed), bot) for seed in SEEDS]


def first_turn(rules, bot):
    start = dtt.arrange(dtt.new_game(2, seed=1, rules=rules), phase="turn", outatime=3)
    return play(start, bot, until=lambda state: state.active != start.active)[1]


@settings(max_examples=30)
@given(testing.states(dtt, variants=True, seeded=True))
def test_both_bots_play_legally_under_any_rules(state):
    if legal := bttf.legal_actions(state):
        assert default_bot(state) in legal
        assert search_bot(state) in legal


@pytest.mark.parametrize(
    "kind",
    [
        *(dtt.Walk, dtt.Drive, dtt.TimeTravel, dtt.MoveBiff, dtt.Reroll, dtt.RemoveParadoxes),
        *(dtt.Clear, dtt.ReturnItem, dtt.Ripple, dtt.Reclaim),
    ],
)
def test_the_default_bot_takes_every_kind_of_action(kind):
    assert any(isinstance(a, kind) for _, actions in games(default_bot) for a in actions)


def test_the_default_bot_pays_with_mr_fusion_einstein_and_rippled_dice():
    pays = [a for _, actions in games(default_bot) for a in actions if isinstance(a, dtt.Pay)]
    assert any(len(pay.resources) == 2 for pay in pays)
    assert any(r.origin == "einstein" for pay in pays for r in pay.resources)
    assert any(r.year is not None for pay in pays for r in pay.resources)


@pytest.mark.parametrize("bot", [default_bot, search_bot])
@pytest.mark.parametrize(("spaces", "times"), [(-1, 3), (1, 0)])
def test_an_offer_is_taken_for_as_long_as_it_helps(bot, spaces, times):
    actions = first_turn(house_rule(offer="own-turn", do=[{"outatime": spaces}]), bot)
    assert actions.count(dtt.UseRule("ours")) == times


@pytest.mark.parametrize(
    "effect",
    [
        {"reroll": True},
        {"einstein": 1},
        {"turn-die": "flux"},
        {"shift-biff": 1},
        {"events": 1},
        {"place": "you", "at": "anywhere"},
        {"manual": "Sing a song."},
    ],
    ids=lambda effect: next(iter(effect)),
)
def test_a_turn_ends_under_a_free_unlimited_offer(effect):
    actions = first_turn(house_rule(offer="own-turn", do=[effect]), default_bot)
    assert dtt.EndTurn() in actions


def test_a_rule_that_changes_nothing_gives_the_same_game():
    rules = house_rule(set={"dice": dtt.STANDARD.settings.dice})
    assert play(dtt.new_game(3, seed=0, rules=rules), default_bot)[1] == games(default_bot)[0][1]


def test_the_default_bot_beats_the_random_bot():
    def wins(bot):
        return sum(end.outcome.won for end, _ in games(bot))

    assert wins(default_bot) > wins(random_bot) == 0
