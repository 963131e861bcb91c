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


ONCE = {"times": 1, "per": "turn"}
ITEM = next(item for item in dtt.STANDARD.items.values() if dtt.STANDARD.home(item.id).column == 0)
HOME = dtt.STANDARD.home(ITEM.id)
OTHER_YEAR = next(year for year in dtt.STANDARD.years if year != HOME.year)


def position(rules, dice, at=(HOME.year, 3), **more):
    """The round's last turn, on an empty board, of a player whose Item belongs in column 0."""
    layout = {
        "phase": "turn",
        "first_player": 1,
        "active": 0,
        "outatime": 3,
        "event_cards": [],
        "specials": [],
        "paradoxes": [],
        "einstein": [],
        "biffs": [(year, 4) for year in rules.years],
        "spaces": {0: at, 1: (OTHER_YEAR, 2)},
        "items": {0: [ITEM.id]},
        "dice": {0: dice, 1: []},
    }
    return dtt.arrange(dtt.new_game(2, seed=1, rules=rules), **layout | more)


def turn(start, bot=default_bot):
    end, actions = play(start, bot, until=lambda state: state.round != start.round)
    return end, {type(action) for action in actions}


@pytest.mark.parametrize(
    "penalty", [{"outatime": 2}, {"lose": True}, {"events": 3}], ids=lambda do: next(iter(do))
)
@pytest.mark.parametrize(("dear", "free"), [(dtt.Drive, dtt.Walk), (dtt.Walk, dtt.Drive)])
def test_an_item_goes_home_by_the_way_that_has_no_penalty(dear, free, penalty):
    rules = house_rule(on=dear.__name__.lower(), do=[penalty])
    _, kinds = turn(position(rules, ["arrow", "doc", "fist"]))
    assert {free, dtt.ReturnItem} <= kinds
    assert dear not in kinds


def test_a_penalty_is_paid_for_something_that_is_worth_more():
    rules = house_rule(on="drive", do=[{"outatime": 1}])
    assert {dtt.Drive, dtt.ReturnItem} <= turn(position(rules, ["arrow"]))[1]


def test_a_penalty_that_would_lose_the_game_is_not_paid():
    rules = house_rule(on="drive", do=[{"outatime": 1}])
    last = rules.settings.game_over - 1
    assert dtt.Drive not in turn(position(rules, ["arrow"], outatime=last))[1]


def test_a_loss_that_lies_in_wait_on_the_way_is_seen_in_time():
    trap = {"on": "walk", "if": {"at": dtt.STANDARD.location(HOME)}, "do": [{"lose": True}]}
    end, _ = turn(position(house_rule(**trap), ["doc", "fist"], at=(HOME.year, 2)))
    assert end.outcome is None


def test_a_reward_is_worth_the_longer_way():
    dice = ["arrow", "doc", "fist"]
    assert default_bot(position(dtt.STANDARD, dice)) == dtt.Drive(0)
    assert default_bot(position(house_rule(on="walk", do=[{"outatime": -1}]), dice)) == dtt.Walk(2)


def test_a_turn_does_not_end_where_that_is_punished():
    rule = {"on": "turn-end", "if": {"at": dtt.STANDARD.location(HOME)}, "do": [{"outatime": 3}]}
    end, kinds = turn(position(house_rule(**rule), ["arrow", "doc"]))
    assert dtt.ReturnItem in kinds
    assert end.players[0].space != HOME


@pytest.mark.parametrize("bot", [default_bot, search_bot])
@pytest.mark.parametrize(("spaces", "is_taken"), [(1, True), (3, False)])
def test_a_token_is_bought_only_at_a_fair_price(bot, spaces, is_taken):
    rules = house_rule(offer="own-turn", limit=ONCE, do=[{"outatime": spaces}, {"einstein": 1}])
    start = position(rules, [], at=(OTHER_YEAR, 4), outatime=0)
    assert (bot(start) == dtt.UseRule("ours")) == is_taken


def test_no_token_is_bought_with_the_space_that_the_end_of_the_round_needs():
    rules = house_rule(offer="own-turn", limit=ONCE, do=[{"outatime": 1}, {"einstein": 1}])
    far = next(card.id for card in rules.events.values() if rules.home(card.id) == HOME)
    start = position(rules, [], at=(OTHER_YEAR, 4), event_cards=[far])
    assert default_bot(dtt.arrange(start, outatime=0)) == dtt.UseRule("ours")
    assert default_bot(dtt.arrange(start, outatime=rules.settings.game_over - 2)) == dtt.EndTurn()


def test_a_bad_bargain_is_declined_before_the_roll_too():
    rules = house_rule(on="round-start", do=[{"may": [{"outatime": 3}, {"einstein": 1}]}])
    assert default_bot(dtt.new_game(4, seed=0, rules=rules)) == dtt.Choose("no")


def test_a_spare_die_is_left_for_a_later_player_unless_that_is_punished():
    near = {"first_player": 0, "spaces": {0: (1885, 2), 1: (2015, 2)}, "items": {}}
    assert default_bot(position(dtt.STANDARD, ["doc"], **near)) == dtt.Ripple("doc")
    for moment in ("ripple", "rippled"):
        rules = house_rule(on=moment, do=[{"outatime": 1}])
        assert default_bot(position(rules, ["doc"], **near)) != dtt.Ripple("doc")


def test_a_payment_is_finished_though_a_counter_could_take_its_dice():
    rules = house_rule(
        offer="own-turn",
        do=[{"count": "coins", "by": -1}, {"spend": 1}],
        counter={"coins": {"per": "game", "start": 1}},
    )
    paying = bttf.apply(position(rules, ["doc", "fist"]), dtt.Walk(2))
    assert default_bot(paying) in (dtt.Pay("doc"), dtt.Pay("fist"))
