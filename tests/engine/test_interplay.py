"""House rules that bear on one another, or on every player."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._audit.audit import Audit, trace
from bttf_rules._games import game_for
from tests.lab.verifying import verify
from tests.shorthand import house, play

QUARREL = {"offer": "own-turn", "do": {"love": -3}}
CHECK = {"offer": "own-turn", "do": {"love-check": 1}}


def after_a_quarrel(*effects, **last):
    *others, final = [{"before": "love-falls", "do": do} for do in effects]
    rules = {f"rule-{n}": rule for n, rule in enumerate([*others, final | last])}
    state = bit.arrange(
        bit.new_game(2, seed=1, rules=house(bit, quarrel=QUARREL, **rules)), love=10
    )
    return Audit(game_for(state.rules).laws()).apply(state, bit.UseRule("quarrel"))


@pytest.mark.parametrize(
    ("effects", "love"),
    [
        ([{"cancel": True}, {"change": 2}], 10),
        ([{"cancel": True}, {"may": [{"exhaust": 1}, {"cancel": True}]}], 10),
        ([{"change": 2}, {"cap": 4}], 6),
        ([{"change": -2}, {"for-each": "amount", "do": {"change": 1}}], 8),
    ],
)
def test_each_rule_that_comes_before_gets_what_the_last_one_left(effects, love):
    state = after_a_quarrel(*effects)
    assert (state.love, state.pending) == (love, None)


def test_only_the_first_replacement_happens():
    state = after_a_quarrel([{"cancel": True}, {"photo": -1}], [{"cancel": True}, {"photo": -2}])
    assert (state.love, state.photo) == (10, 5)


def test_a_condition_sees_the_amount_that_is_left():
    assert after_a_quarrel({"change": -2}, {"cancel": True}, **{"if": {"amount": 3}}).love == 9


def test_a_score_adds_up_what_each_player_has():
    rule = {"counter": {"mine": "player"}, "score": {"mine": 10, "tiles": 1}}
    rules = house(bit, scored=rule, earn={"offer": "own-turn", "do": {"count": "mine"}})
    state = play(bit.new_game(2, seed=1, rules=rules), "use-rule earn", "end-turn")
    assert state.score == 10 + 2 * 5


def test_two_lambdas_on_one_moment_both_count():
    rule = bit.Rule("twice", version=1)
    rule.on("turn-end")(lambda state, seen: [bit.effects.Count("one")])
    rule.on("turn-end")(lambda state, seen: [bit.effects.Count("two")])
    state = bttf.apply(bit.new_game(2, seed=1, rules=bttf.load_rules(rule)), "end-turn")
    assert state.counters == {"one": 1, "two": 1}


def test_an_offer_with_a_cost_gets_its_verdict(monkeypatch):
    monkeypatch.setattr("bttf_rules.lab._verify._trials", lambda *_: [])
    once = {"times": 1, "per": "turn"}
    rule = {"offer": "own-turn", "cost": "any", "do": {"einstein": 1}, "limit": once}
    found = verify(house(dtt, fetch=rule), scenes=4).rules["fetch"]
    assert (found.verdict, found.changed) == ("sound", ("dtt.einstein.earn",))


TURN_END = {"on": "turn-end", "do": {"outatime": 1}}


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (TURN_END | {"each": "player", "limit": {"times": 1, "per": "player"}}, "use a counter"),
        ({"before": "paradox-added", "do": {"change": 2}}, "no amount to raise"),
        ({"after": "turn-end", "do": {"outatime": 1}}, "did you mean 'on'"),
        (TURN_END | {"limit": 1}, "times = 1"),
        (TURN_END | {"if": {"tries": 1}}, "counter.NAME"),
        (TURN_END | {"if": {"color": ["pink", "blue"]}}, "use `any`"),
        (TURN_END | {"do": {"outatime": "amount"}}, "for-each"),
        (TURN_END | {"do": {"if": {"round": 1}, "outatime": 1}}, "`then = "),
        (TURN_END | {"do": {"either": [[{"outatime": 1}], {"einstein": 1}]}}, "all = "),
    ],
)
def test_a_natural_guess_gets_its_cure(rule, words):
    with pytest.raises(bttf.RulesError, match=words):
        house(dtt, mine=rule)


@pytest.mark.parametrize("game", [bit, dtt])
@pytest.mark.parametrize("id_", ["moved", "dice", "yes", "walk", "later-year"])
def test_a_rule_keeps_its_name_though_its_id_is_a_word_of_the_vocabulary(game, id_):
    rule = {"name": "Shortcut", "offer": "own-turn", "do": {"count": "uses"}}
    state = game.new_game(2, seed=1, rules=house(game, **{id_: rule}))
    assert bttf.describe(game.UseRule(id_), state) == "Use Shortcut."


def test_two_caps_of_one_rule_each_keep_their_own_total():
    caps = [{"cap": 2, "per": "turn"}, {"cap": 3, "per": "player"}]
    state = after_a_quarrel(caps)
    assert state.love == 10 - 2
    state = bit.arrange(state, phase="actions")
    assert play(state, "use-rule quarrel").love == 10 - 3


def test_a_trigger_sees_how_far_the_marker_moved():
    echo = {"on": "outatime-advances", "do": {"for-each": "amount", "do": {"count": "spaces"}}}
    rules = house(dtt, echo=echo, late={"offer": "own-turn", "do": {"outatime": 2}})
    state = dtt.arrange(dtt.new_game(2, seed=1, rules=rules), phase="turn", outatime=3)
    assert play(state, "use-rule late").counters["spaces"] - state.counters["spaces"] == 2


def test_an_event_that_brings_an_absent_biff_says_that_he_is_back():
    card = next(card for card in dtt.STANDARD.events.values() if card.biff)
    rules = house(dtt, shove={"offer": "own-turn", "do": {"remove-biff": True}})
    state = dtt.arrange(dtt.new_game(2, seed=None, rules=rules), biffs_away=[card.year])
    _, events = bttf.step(state, dtt.Drawn(card.id))
    [back] = [event for event in events if isinstance(event, dtt.events.BiffChanged)]
    assert (back.space.year, back.present) == (card.year, True)


def test_a_love_check_that_turns_nothing_lines_up_nothing_to_come_before():
    rules = house(bit, guard={"before": "photo-fades", "do": {"cancel": True}}, check=CHECK)
    state = bit.arrange(bit.new_game(2, seed=1, rules=rules), love=15)
    _, steps = trace(state, bit.UseRule("check"))
    assert [step for step in steps if step.after._amounts] == []


def test_a_game_starts_with_no_steps_left():
    assert bit.new_game(2, seed=None).steps_left == 0
