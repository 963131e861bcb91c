import pytest

from bttf_rules import back_in_time as bit
from tests.laws.back_in_time.staging import (
    ATTEMPTING,
    at_a_card,
    at_a_part,
    at_the_car,
    dice,
    file,
    triggering,
    variants,
    with_the_townsfolk,
)
from tests.laws.scenes import scenes

LUCKY = dice("wild", "double")


def rolling(tweak, **tables):
    return scenes(
        bit, rules_file=file(die=LUCKY, **tables), tweak=tweak, prefer=ATTEMPTING, steps=10
    )


@pytest.mark.clause(
    "bit.challenge.cost",
    "bit.challenge.compulsory",
    "bit.challenge.fail",
    "bit.dice.wild",
    "bit.opportunity.result",
    "bit.trouble.result",
    "bit.reward.order",
)
def test_a_roll_that_meets_the_cost_earns_the_reward(prove):
    prove(rolling(at_a_card), variants(prefer=ATTEMPTING, steps=12))


@pytest.mark.clause("bit.influence.result", "bit.fight.result")
def test_every_symbol_counts_for_love_and_in_a_fight(prove):
    prove(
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
