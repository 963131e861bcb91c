"""The bots and the search for a win, under rules that decide, oblige, count and ask."""

import math
from contextlib import suppress
from itertools import count

import pytest
from hypothesis import given, settings, strategies

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import testing
from bttf_rules._games import game_for
from bttf_rules._laws.luck import Luck
from bttf_rules._planning import foresight
from bttf_rules.lab import default_bot, search_bot
from bttf_rules.lab._bots import player_for
from bttf_rules.lab._win_search import find_win
from tests.shorthand import house, play
from tests.unusual import RULES, each_ruleset, started

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
bots = pytest.mark.parametrize("bot", [default_bot, search_bot], ids=["default", "search"])
ONCE = {"times": 1, "per": "turn"}


def played_until(state, bot, is_done):
    actions = []
    while not (state.outcome or is_done(state)):
        actions.append(bot(state))
        state = bttf.apply(state, actions[-1])
        assert len(actions) < 2500, "the bot goes on for ever"
    return state, actions


@both
@settings(max_examples=2 * settings().max_examples)
@given(data=strategies.data())
def test_a_kept_plan_stays_legal_under_any_rules(game, data):
    state = start = data.draw(testing.states(game, variants=True, seeded=True))
    player, taken = player_for(default_bot), 0
    with suppress(bttf.RunawayError):
        while state._clock == start._clock and taken < 60 and (legal := bttf.legal_actions(state)):
            action = player(state)
            assert action in legal
            state, taken = bttf.apply(state, action), taken + 1


def one_turn(state, bot=default_bot):
    return played_until(state, bot, lambda now: now.active != state.active)


@pytest.mark.parametrize("moment", ["turn-end", "love-check"])
def test_a_trade_that_the_bot_declines_changes_none_of_its_plans(moment):
    trade = {"on": moment, "do": {"may": [{"love": -1}, {"knock-down": 1}]}}

    def games(rules):
        for seed in range(3):
            start = bit.new_game(4, seed=seed, rules=rules)
            _, actions = played_until(start, default_bot, lambda state: state.turn > 6)
            yield [action for action in map(str, actions) if action != "choose no"]

    assert [*games(house(bit, trade=trade))] == [*games(bit.STANDARD)]


@each_ruleset
def test_the_default_bot_finishes_a_game(game, name):
    start = game.new_game(2, seed=1, rules=RULES[game][name]())
    assert played_until(start, default_bot, lambda state: False)[0].outcome


@each_ruleset
def test_the_search_bot_finishes_its_turns(game, name):
    start = game.new_game(2, seed=2, rules=RULES[game][name]())
    assert played_until(start, search_bot, lambda state: state._clock > 1)[1]


@bots
@pytest.mark.parametrize(
    ("game", "rule"),
    [
        (bit, {"offer": "own-turn", "do": {"steps": 3}}),
        (bit, {"on": "walk", "do": [{"place": "you", "at": "town-square"}, {"steps": 3}]}),
        (
            bit,
            {
                "on": "walk",
                "do": [{"place": "you", "at": "town-square"}, {"steps": 3}, {"count": "n"}],
            },
        ),
        (bit, {"decide": {"locks": [], "wild": [], "face-worth": {"single": [], "double": []}}}),
        (bit, {"on": "first-roll", "do": [{"add-symbol": "biff"}] * 20}),
        (
            dtt,
            {
                "decide": {"cost": {"reroll": "free"}},
                "offer": "own-turn",
                "do": {"turn-die": "lightning"},
            },
        ),
        (
            dtt,
            {
                "decide": {"cost": {"drive": "free", "time-travel": "free"}},
                "on": "drive",
                "do": {"place": "you", "at": "clock-tower"},
            },
        ),
        (dtt, {"offer": "own-turn", "do": {"free": "drive"}}),
        (dtt, {"offer": "own-turn", "do": {"add-die": "wrench"}}),
    ],
)
def test_a_turn_ends_though_something_costs_nothing(bot, game, rule):
    start = started(game, house(game, a=rule), active=0)
    end, _ = one_turn(start, bot)
    assert end.outcome or end.active == 1


@both
@bots
@pytest.mark.parametrize("ending", ["win", "lose"])
@pytest.mark.parametrize("how", ["offer", "may", "either"])
def test_a_win_is_taken_and_a_loss_is_not(game, bot, ending, how):
    effect = {ending: True}
    do = {"offer": effect, "may": {"may": effect}, "either": {"either": [effect, {"count": "n"}]}}
    when = {"offer": "own-turn"} if how == "offer" else {"on": "turn-end"}
    end, _ = one_turn(started(game, house(game, a=when | {"do": do[how]}), active=0), bot)
    assert (end.outcome and end.outcome.won) == (True if ending == "win" else None)


@bots
def test_a_win_is_paid_for(bot):
    rules = house(dtt, a={"offer": "own-turn", "cost": ["doc", "any"], "do": {"win": True}})
    start = started(dtt, rules, active=0, dice={0: ["arrow", "doc", "fist"]})
    assert one_turn(start, bot)[0].outcome.won


def at_an_event(rules, dice):
    card = next(card.id for card in rules.events.values() if len(card.icons) > 1)
    home = rules.home(card)
    aside = [(home.year, (home.column + 1) % rules.columns)]
    return started(
        dtt, rules, active=0, event_cards=[card], spaces={0: home}, biffs=aside, dice={0: dice}
    )


@pytest.mark.parametrize(
    "decide",
    [
        {"cost": {"clear": "lightning"}},
        {"cost": {"clear": "free"}},
        {"cost": {"clear": "flux"}, "wild": {"clear": "lightning"}},
    ],
)
def test_the_bot_clears_with_what_a_rule_lets_it_pay(decide):
    assert default_bot(at_an_event(dtt.STANDARD, ["lightning"])) != dtt.Clear()
    assert default_bot(at_an_event(house(dtt, a={"decide": decide}), ["lightning"])) == dtt.Clear()


def test_the_bot_spends_a_rippled_die_that_a_rule_brings_within_reach():
    decide = {"ripple-reach": {"columns": 9}, "cost": {"clear": "doc"}}
    state = at_an_event(house(dtt, a={"decide": decide}), [])
    year, column = state.player.space
    state = dtt.arrange(state, dice={1: []}, ripples=[(1, "doc", (year, (column + 2) % 5))])
    assert default_bot(state) == dtt.Clear()


def test_the_bot_rolls_the_dice_that_a_decided_cost_calls_for():
    rules = house(bit, a={"decide": {"cost": {"influence-love": "speed"}}, "ban": ["move"]})
    cafe = dict.fromkeys(("george", "lorraine"), "lous-cafe")
    hand = {0: ["marty-love", "marty-speed"]}
    state = started(bit, rules, active=0, locations={0: "lous-cafe"}, tiles=hand, **cafe)
    state = bit.arrange(state, power_used=True, opportunities=[], trouble=None, love=5)
    assert default_bot(state) == bit.Attempt("influence-love", "marty-speed", ["speed"])


@pytest.mark.parametrize(
    ("decide", "face"), [({"locks": []}, "biff"), ({"wild": ["speed"]}, "wild")]
)
def test_a_die_that_a_rule_leaves_idle_and_unlocked_is_rerolled(decide, face):
    cafe = dict.fromkeys(("george", "lorraine"), "lous-cafe")
    rules = house(bit, a={"decide": decide})
    state = started(bit, rules, active=0, locations={0: "lous-cafe"}, love=5, **cafe)
    attempt = "attempt influence-love rolling love from marty-love"
    state = play(bttf.with_seed(state, None), attempt, "roll", f"rolled {face}")
    assert default_bot(state) == bit.Reroll((0,))


@both
@bots
def test_a_python_rules_error_reaches_the_caller(game, bot):
    broken = game.Rule("broken", version=1)
    broken.on("use-rule")(lambda state, seen: 1 / 0)
    offer = {"offer": "own-turn", "do": {"count": "n"}}
    state = started(game, bttf.load_rules(broken, base=house(game, a=offer)))
    with pytest.raises(bttf.HouseRuleError, match=r"broken.*ZeroDivisionError"):
        one_turn(state, bot)


@pytest.mark.parametrize(
    ("game", "name"), [(bit, "decisions"), (bit, "python"), (dtt, "decisions"), (dtt, "python")]
)
def test_the_search_finds_a_win(game, name):
    start = game.new_game(3, seed=None, rules=RULES[game][name]())
    line = find_win([start], Luck.seeded(0), 20_000)
    assert play(start, *line.actions).outcome.won


@both
def test_a_counter_is_an_asset_if_it_can_be_spent_or_scored(game):
    rules = house(
        game,
        a={"counter": {"coins": "player", "fame": "game", "shame": "game", "idle": "game"}},
        b={"offer": "own-turn", "do": {"count": "coins", "by": -1}},
        c={"score": {"fame": 2, "shame": -1}},
    )
    state, assets = started(game, rules, active=0), game_for(rules).fortune.assets

    def gain(**counters):
        return sum(assets(game.arrange(state, counters=counters))) - sum(assets(state))

    assert [gain(coins=[0, 1, 1]), gain(fame=1), gain(shame=1), gain(idle=1)] == [2, 1, -1, 0]


@both
def test_the_search_takes_offers_that_the_bot_sees_no_point_in(game):
    vow = {"offer": "own-turn", "do": {"count": "vows"}, "limit": ONCE}
    unkept = {"if": {"won": True, "counter": {"vows": {"at-most": 7}}}}
    rules = house(game, a=vow, b=unkept | {"decide": {"outcome": "lose"}})
    line = find_win([game.new_game(3, seed=None, rules=rules)], Luck.seeded(0), 20_000)
    assert line.state.counters["vows"] > 7


@both
def test_a_long_chain_of_choices_is_not_tried_in_every_combination(game, monkeypatch):
    """Ten more choices have a thousand times the combinations, and may cost ten times the tries."""

    def tries(choices, most):
        rule = {"on": "turn-end", "do": [{"may": {"count": "n"}}] * choices}
        state, tried = play(started(game, house(game, a=rule), active=0), "end-turn"), count()

        def counted(*arguments):
            assert next(tried) < most
            return bttf.apply(*arguments)

        monkeypatch.setattr(foresight, "apply", counted)
        assert default_bot(state) in bttf.legal_actions(state)
        return next(tried)

    assert tries(20, most=10 * tries(10, most=math.inf)) > 0
