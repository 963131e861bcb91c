"""The bots for Back in Time play legally, use the whole game, and finish their turns."""

import pytest
from hypothesis import given, settings

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import testing
from bttf_rules.lab import default_bot, random_bot, search_bot
from bttf_rules.lab._bots import player_for
from tests import shorthand

BOTS = pytest.mark.parametrize("bot", [default_bot, search_bot], ids=["default", "search"])


def house_rule(**rule):
    return bttf.load_rules({"back-in-time": {"rule": {"ours": rule}}})


def play(bot, seed, rules=bit.STANDARD, players=3, turns=100):
    """Each decision of a game as a state and its action, and the state after the last."""
    state, decisions = bit.new_game(players, seed=seed, rules=rules), []
    while state.outcome is None and state.turn <= turns:
        action = bot(state)
        decisions.append((state, action))
        assert len(decisions) < 2000, "the bot does not end its turn"
        state = bttf.apply(state, action)
    return decisions, state


@pytest.fixture(scope="module")
def games():
    return [play(default_bot, seed) for seed in range(8)]


@settings(max_examples=50)
@given(testing.states(bit, variants=True, seeded=True))
def test_both_bots_choose_a_legal_action(state):
    if legal := bttf.legal_actions(state):
        assert default_bot(state) in legal
        assert search_bot(state) in legal


FEATURES = {
    "assisting": lambda state, action: bttf.actor(state, action) != state.active,
    "escorting": lambda state, action: isinstance(action, bit.Walk) and action.escort,
    "items": lambda state, action: isinstance(action, bit.UseItem),
    "powers": lambda state, action: isinstance(action, bit.UsePower),
    "modifiers": lambda state, action: isinstance(action, bit.Modify),
    "rerolls": lambda state, action: isinstance(action, bit.Reroll),
}


@pytest.mark.parametrize("feature", FEATURES)
def test_the_default_bot_uses(feature, games):
    assert any(FEATURES[feature](*decision) for decisions, _ in games for decision in decisions)


def test_the_default_bot_attempts_every_challenge(games):
    actions = [action for decisions, _ in games for _, action in decisions]
    assert {a.challenge for a in actions if isinstance(a, bit.Attempt)} == set(bit.Challenge)


def test_the_default_bot_beats_the_random_bot(games):
    assert any(end.outcome.won for _, end in games)
    assert not any(play(random_bot, seed)[1].outcome.won for seed in range(len(games)))


def test_a_decision_does_not_depend_on_those_before(games):
    for state, action in games[0][0][::-1]:
        assert default_bot(state) == action


def test_a_rule_that_changes_nothing_gives_the_same_game(games):
    decisions, _ = play(default_bot, 0, house_rule(set={"fade": bit.STANDARD.settings.fade}))
    assert [action for _, action in decisions] == [action for _, action in games[0][0]]


@pytest.mark.parametrize(
    ("offer", "effect", "is_taken"),
    [
        ("own-turn", {"love": 1}, True),
        ("own-turn", {"tiles": 1}, True),
        ("mid-roll", {"reroll-biffs": True}, True),
        ("own-turn", {"love": -1}, False),
    ],
)
def test_an_offer_is_taken_if_it_helps(offer, effect, is_taken):
    rules = house_rule(offer=offer, do=[effect], limit={"times": 1, "per": "turn"})
    decisions, _ = play(default_bot, 0, rules, turns=3)
    assert any(isinstance(action, bit.UseRule) for _, action in decisions) == is_taken


@BOTS
@pytest.mark.parametrize(
    ("offer", "effect"),
    [
        ("own-turn", {"love": 1}),
        ("own-turn", {"refresh": 1}),
        ("own-turn", {"push": "george", "up-to": 1}),
        ("own-turn", {"movement": 1}),
        ("own-turn", {"remove": "opportunity"}),
        ("mid-roll", {"reroll-biffs": True}),
    ],
)
def test_a_turn_ends_under_a_free_unlimited_offer(bot, offer, effect):
    _, end = play(bot, 0, house_rule(offer=offer, do=[effect]), turns=1)
    assert end.turn == 2


@BOTS
def test_an_offer_that_loses_the_game_is_declined_on_the_last_turn(bot):
    rules = house_rule(offer="own-turn", do=[{"photo": -1}])
    start = bit.new_game(2, seed=0, rules=rules)
    state = bit.arrange(start, turn=len(rules.schedule(2)), photo=1)
    assert not isinstance(bot(state), bit.UseRule)


def rolling_for_love(who, tiles, dice, faces):
    """A roll at Lou's Cafe, where Biff stands with George and Lorraine."""
    cafe = dict.fromkeys(("george", "lorraine", "biff"), "lous-cafe")
    state = bit.arrange(
        bit.new_game([who, "doc"], seed=None),
        phase="actions",
        love=5,
        locations={who: "lous-cafe"},
        tiles={who: [*(f"{who}-{die}" for die in dice), *tiles]},
        **cafe,
    )
    first, *others = (f"{die} from {who}-{die}" for die in dice)
    actions = [f"attempt influence-love rolling {first}", *(f"add-dice {die}" for die in others)]
    return shorthand.play(state, *actions, "roll", *(f"rolled {face}" for face in faces))


@BOTS
def test_einstein_barks_once_he_has_seen_the_biff(bot):
    state = rolling_for_love("einstein", [], ["love", "speed"], ["double", "biff"])
    assert bot(state) == bit.UsePower()


@BOTS
def test_the_one_reroll_all_is_kept_until_the_other_dice_are_done(bot):
    state = rolling_for_love("marty", ["reroll-all-1"], ["love", "speed"], ["biff", "single"])
    state = bit.arrange(state, biff="georges-house")
    assert bot(state) == bit.Reroll((1,))
    state = shorthand.play(state, "reroll 1", "rolled biff")
    assert bot(state) == bit.Modify("reroll-all-1")


def turn_at_the_cafe(rules, bot=default_bot, **position):
    """Marty's turn, late in a game in which only love is left to see to."""
    cafe = dict.fromkeys(("george", "lorraine", "biff"), "lous-cafe")
    done = {"parts": list(rules.parts), "delorean": len(rules.track.spots) - 1}
    state = bit.arrange(
        bit.new_game(["marty", "doc"], seed=1, rules=rules),
        **{"phase": "actions", "active": 0, "turn": 13, "love": 15, "trouble": None}
        | {"opportunities": [], "locations": {0: "lous-cafe"}, **cafe, **done, **position},
    )
    player, actions = player_for(bot), []
    while state.turn == 13 and not state.outcome:
        actions.append(player(state))
        state = bttf.apply(state, actions[-1])
    return actions


def does(tag, actions):
    return any(
        getattr(action, "challenge", None) == tag
        or (tag == "escort" and getattr(action, "escort", None))
        or (tag == "enter-square" and getattr(action, "to", None) == "town-square")
        for action in actions
    )


@BOTS
@pytest.mark.parametrize("harm", [{"love": -3}, {"biff": 5}, {"photo": -3}], ids=str)
@pytest.mark.parametrize(
    ("moment", "tag", "other"),
    [
        ("knockdown", "fight-biff", "escort"),
        ("fight-biff", "fight-biff", "escort"),
        ("escort", "escort", "fight-biff"),
    ],
)
def test_a_penalty_is_dodged(bot, harm, moment, tag, other):
    penalized = shorthand.house(bit, a={"ban": other}, b={"on": moment, "do": harm})
    assert does(tag, turn_at_the_cafe(shorthand.house(bit, a={"ban": other}), bot, photo=3))
    assert not does(tag, turn_at_the_cafe(penalized, bot, photo=3))


@pytest.mark.parametrize("tag", ["fight-biff", "enter-square"])
@pytest.mark.parametrize("when", [{}, {"if": {"love": "not-in-love"}}], ids=["always", "if"])
def test_a_reward_is_sought(tag, when):
    apart = {"george": "georges-house", "lorraine": "north-shops", "love": 8}
    rewarded = house_rule(on=tag, do={"love": 4}, **when)
    assert not does(tag, turn_at_the_cafe(shorthand.house(bit, a={"ban": tag}), **apart))
    assert does(tag, turn_at_the_cafe(rewarded, **apart))


def test_a_new_way_to_win_is_worked_toward():
    """It takes many turns, and fights that the printed game has no use for."""
    rules = shorthand.house(
        bit,
        a={"on": "knockdown", "do": {"count": "wins"}},
        b={"if": {"counter": {"wins": {"at-least": 5}}}, "decide": {"outcome": "win"}},
    )
    ends = [play(default_bot, seed, rules, turns=10)[1] for seed in range(3)]
    assert all(end.outcome and end.outcome.won for end in ends)


def test_a_turn_ends_where_a_rule_rewards_it():
    rules = house_rule(on="turn-end", do={"love": 5}, **{"if": {"at": "town-square"}})
    walks = [one for one in turn_at_the_cafe(rules, love=4) if isinstance(one, bit.Walk)]
    assert walks[-1].to == "town-square"


def last_turn(rules, love):
    """Everyone is with the parents, and the DeLorean is ready."""
    return bit.arrange(
        bit.new_game(2, seed=1, rules=rules),
        **dict.fromkeys(("george", "lorraine"), "lous-cafe"),
        phase="actions",
        turn=len(rules.schedule(2)),
        love=love,
        trouble=None,
        parts=list(rules.parts),
        delorean=len(rules.track.spots) - 1,
        locations=dict.fromkeys((0, 1), "lous-cafe"),
    )


def test_the_last_turn_allows_for_what_its_end_will_take():
    """No Biff is on these dice, so more love can only help."""
    dice = {kind: {"color": "red", "faces": ["wild"]} for kind in bit.STANDARD.dice}
    rule = {"a": {"on": "turn-end", "do": {"love": -2}}}
    rules = bttf.load_rules({"back-in-time": {"die": dice, "rule": rule}})
    state = last_turn(rules, love=13)
    while state.outcome is None:
        state = bttf.apply(state, default_bot(state))
    assert state.outcome.won


@pytest.mark.parametrize("moment", ["assist", "enter-square", "walk", "add-dice"])
def test_spare_love_is_not_spent_past_the_heart_zone_on_the_last_turn(moment):
    """The game is won by passing, and the first penalty alone would seem to cost nothing."""
    rules = house_rule(on=moment, do={"love": -2})
    state = last_turn(rules, love=15)
    assert default_bot(state) == bit.EndTurn()
