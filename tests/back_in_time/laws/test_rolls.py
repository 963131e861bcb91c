import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import (
    ATTEMPTING,
    GATHERING,
    rolling,
    variants,
    with_the_townsfolk,
)
from tests.laws.scenes import scenes


@pytest.mark.clause(
    "bit.action.exhaust",
    "bit.challenge.declare",
    "bit.dice.pool",
    "bit.dice.at-least-one",
    "bit.dice.color-limit",
    "bit.assist.location",
    "bit.assist.dice",
)
def test_dice_are_gathered_from_ready_tiles(prove):
    def with_the_any_die(luck, rules, position):
        tiles = {who: [f"{who}-love"] for who in position["tiles"]}
        tiles[position["active"]] += ["love-pair", "any-die"]
        hands = {"tiles": tiles, "exhausted": [], "discards": {}}
        return with_the_townsfolk(luck, rules, position) | hands

    prove(
        scenes(bit, tweak=with_the_any_die, prefer=GATHERING, steps=3),
        scenes(bit, steps=8, prefer={"move": 20}),
        variants(steps=8),
    )


@pytest.mark.clause(
    "bit.dice.roll",
    "bit.dice.lock",
    "bit.dice.reroll",
    "bit.dice.resolve",
    "bit.challenge.retry",
    "bit.assist.decisions",
)
def test_dice_are_rolled_until_the_active_player_stops(prove):
    prove(
        rolling(with_the_townsfolk, ("single", "biff"), steps=6),
        rolling(
            with_the_townsfolk, ("single", "wild"), prefer=GATHERING | {"resolve": 1}, steps=12
        ),
        scenes(bit, tweak=with_the_townsfolk, steps=14),
        variants(steps=14),
    )


@pytest.mark.clause("bit.assist.after-last-turn")
def test_a_player_with_no_turn_left_still_assists(prove):
    def on_the_last_turn(luck, rules, position):
        last = len(rules.schedule(len(position["tiles"])))
        return with_the_townsfolk(luck, rules, position) | {"turn": last}

    ending = {"tweak": on_the_last_turn, "prefer": ATTEMPTING, "steps": 5}
    prove(scenes(bit, **ending), variants(**ending))
