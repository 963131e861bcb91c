import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import (
    ATTEMPTING,
    GATHERING,
    PAUSE,
    at_a_card,
    at_a_part,
    at_the_car,
    gathered,
    rolling,
    triggering,
    variants,
    with_a_pair_of_love_dice,
    with_the_townsfolk,
)


def at_a_lone_part(luck, rules, position):
    """The Hook is all there is to attempt, so a failed attempt is soon tried again."""
    elsewhere = dict.fromkeys(("george", "lorraine", "biff"), "lous-cafe")
    nothing_else = {"parts": [], "delorean": 0, "trouble": None, "exhausted": []}
    return gathered(position, "clock-tower", rules) | elsewhere | nothing_else


@pytest.mark.clause(
    "bit.challenge.cost",
    "bit.challenge.fail",
    "bit.dice.wild",
    "bit.opportunity.result",
    "bit.reward.order",
)
def test_a_roll_that_meets_the_cost_earns_the_reward(prove):
    hasty = ATTEMPTING | {"roll": 500}
    prove(
        rolling(at_a_lone_part, ("wild", "double"), prefer=hasty, steps=12),
        rolling(at_a_card, prefer=GATHERING, steps=14),
        variants(prefer=ATTEMPTING, steps=12),
    )


@pytest.mark.clause("bit.challenge.compulsory")
def test_every_symbol_that_can_count_does(prove):
    prove(
        rolling(with_a_pair_of_love_dice, ("wild", "single"), steps=6),
        variants(prefer=ATTEMPTING, steps=12),
    )


@pytest.mark.clause("bit.trouble.result")
def test_resolved_trouble_gives_its_reward_and_goes(prove):
    easy = {"level": 1, "location": "town-square", "cost": "love", "reward": [{"love": 1}]}
    tables = {"trouble": {"easy": easy | {"ban": "escort"}}, "replace": ["trouble"]}
    prove(rolling(at_a_card, ["wild"], steps=8, **tables), variants(prefer=ATTEMPTING, steps=12))


@pytest.mark.clause("bit.influence.result", "bit.fight.result")
def test_every_symbol_counts_for_love_and_in_a_fight(prove):
    def about_to_shake_off_tokens(luck, rules, position):
        down = {"biff_down": True, "knockdown_tokens": 3, "trouble": None, "exhausted": []}
        apart = {"george": rules.ring[0], "lorraine": rules.ring[1], "phase": "tracker"}
        return gathered(position, "lous-cafe", rules) | down | apart

    up_again = {"on": "action-phase", "do": [PAUSE, {"biff": 4}]}
    quiet = {"quiet": {"players": [2, 3, 4], "columns": [[]] * 6}}
    rematch = {"rule": {"up-again": up_again}, "tracker": quiet, "replace": ["tracker"]}
    prove(
        rolling(about_to_shake_off_tokens, prefer=GATHERING, **rematch),
        rolling(with_the_townsfolk, settings={"knockdown-tokens": 1}),
        variants(prefer=ATTEMPTING, steps=12),
    )


@pytest.mark.clause(
    "bit.delorean.result",
    "bit.delorean.driveway",
    "bit.delorean.surplus",
    "bit.delorean.track-ends",
    "bit.effect.delorean",
)
def test_the_delorean_goes_as_far_as_it_may(prove):
    drives = [{"delorean": spots} for spots in (2, -4, 9)]
    prove(rolling(at_the_car), triggering(*drives, steps=0), variants(prefer=ATTEMPTING, steps=12))


@pytest.mark.clause("bit.prepare.result", "bit.effect.part")
def test_parts_are_gained_by_knowledge_or_by_card(prove):
    cheap = {
        part: {"location": "clock-tower", "cost": 1 + n % 2}
        for n, part in enumerate(bit.STANDARD.parts)
    }
    gains = triggering({"part": "hook"}, {"part": "any"}, steps=1)
    prove(rolling(at_a_part, part=cheap), gains, variants(prefer=ATTEMPTING, steps=12))
