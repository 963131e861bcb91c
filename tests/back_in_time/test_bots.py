"""The bots for Back in Time play legally, use the whole game, and finish their turns."""

import pytest
from hypothesis import given, settings

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import testing
from bttf_rules.lab import default_bot, random_bot, search_bot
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
