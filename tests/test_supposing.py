"""`in_force`, `allowance` and `suppose`."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import house

RULES = house(
    bit,
    a={"on": "knockdown", "do": {"love": -3}},
    b={"before": "love-falls", "do": {"cap": 2}},
    c={"action": "move", "limit": {"times": 1, "per": "turn"}},
    d={"ban": "assist", "decide": {"locks": []}},
)
STATE = bit.arrange(bit.new_game(2, seed=1, rules=RULES), phase="actions", love=8, trouble=None)


def test_what_is_in_force_is_listed():
    force = bttf.in_force(STATE)
    assert [ability.id for ability in force.abilities] == ["a", "b", "c", "d"]
    assert (force.moments, force.before) == (("knockdown",), ("love-falls",))
    assert (force.decisions, force.restricted) == (("locks",), ("assist", "move"))


def test_an_allowance_counts_down():
    assert [bttf.allowance(STATE, tag) for tag in ("move", "assist", "reroll")] == [1, 0, None]
    assert bttf.allowance(bttf.apply(STATE, "move marty-love"), "move") == 0


def test_effects_and_moments_set_off_their_triggers():
    assert bttf.suppose(STATE, bit.effects.KnockDown(0)).love == 6
    assert bttf.suppose(STATE, "knockdown", love=12).love == 10
    assert bttf.suppose(STATE, bit.effects.Photo(-6)).outcome.won is False
    assert STATE.love == 8


def test_a_supposition_does_not_give_the_seed_away():
    assert isinstance(bttf.suppose(STATE, bit.effects.Tiles(1)).pending, bttf.AwaitedCard)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: bttf.suppose(STATE, "knock-out"), "no moment"),
        (lambda: bttf.suppose(STATE, lov=1), "no attribute"),
        (lambda: bttf.suppose(STATE, _seed=1), "no attribute"),
        (lambda: bttf.suppose(STATE, [1]), "effects or moments"),
        (lambda: bttf.suppose(STATE, dtt.effects.Outatime(1)), "this game's effects"),
        (lambda: bttf.suppose(STATE, bit.effects.Cancel(True)), "`before`"),
        (lambda: bttf.suppose(STATE, bit.effects.Trade("tiles")), "`with`"),
        (lambda: bttf.allowance(STATE, "rerol"), "no word for an action"),
        (lambda: bttf.in_force(RULES), "a game's state"),
    ],
)
def test_a_mistake_is_named(call, words):
    with pytest.raises(bttf.ArgumentError, match=words):
        call()


def test_a_need_counts_hits_as_the_rulebook_does():
    love, hook = bit.need(STATE, "influence-love"), bit.need(STATE, "prepare-delorean", "hook")
    assert love.hits(["love", "love", "wild", "biff"]) == 3
    cost = RULES.parts["hook"].cost
    assert [hook.hits(["wild"] * n + ["speed"]) for n in (cost - 1, cost, cost + 1)] == [0, 1, 1]


def test_a_supposed_attempt_is_resolved_with_its_triggers_and_its_biffs():
    after = bit.suppose_attempt(STATE, "fight-biff", None, ["courage", "courage", "wild", "biff"])
    assert (after.biff_down, after.knockdown_tokens, after.love) == (True, 1, 6)
    assert (after.attempt, after.player) == (None, STATE.player)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("flirt", None, []), "no challenge"),
        (("opportunity", None, []), "no part or card"),
        (("trouble", "hook", []), "no part or card"),
        (("fight-biff", None, ["fist"]), "no symbol"),
        (("fight-biff", None, None), "list of symbols"),
    ],
)
def test_a_mistaken_attempt_is_named(arguments, words):
    with pytest.raises(bttf.ArgumentError, match=words):
        bit.suppose_attempt(STATE, *arguments)
