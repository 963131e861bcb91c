import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import beside_a_crowd, file, variants
from tests.laws.scenes import scenes

MOVES = {"walk": 30, "drive": 60, "time-travel": 40, "move-biff": 60}
PLACINGS = {
    "home": {"place": "you", "year": 1955, "at": "clock-tower"},
    "roam": {"place": "you", "at": "anywhere"},
    "send": {"place": "partner", "year": 1985},
    "lure": {"place": "biff", "year": 2015},
    "shoo": {"place": "biff", "at": "anywhere"},
}
OFFERS = {
    name: {"offer": "own-turn", "with": {"player": "any"}, "do": [effect]}
    for name, effect in PLACINGS.items()
}
OFFERS["home"]["do"] *= 2  # The second time, you are already there.
PLACING = file(rule=OFFERS)
CROWDING = file(rule={"each": {"set": {"penalty-per-delorean": True}}})
HARMLESS = file(rule={"free": {"set": {"encounter-penalty": 0}}})


def in_one_year(luck, rules, position):
    """Everyone within a step or two, and often Biff too."""
    year = luck.pick(rules.years)
    return {
        "phase": "turn",
        "spaces": {color: (year, luck.below(3)) for color in position["spaces"]},
        "biffs": [(year, luck.below(3))],
    }


@pytest.mark.clause(
    "dtt.action.walk",
    "dtt.action.edges",
    "dtt.action.drive",
    "dtt.action.time-travel",
    "dtt.action.jump",
)
def test_deloreans_step_and_jump(prove):
    prove(
        scenes(dtt, tweak=in_one_year, prefer=MOVES, steps=8),
        variants(prefer=MOVES, steps=10),
    )


@pytest.mark.clause("dtt.biff.move", "dtt.biff.fist-only", "dtt.biff.harmless")
def test_biff_is_moved_by_a_fist_and_stops_little(prove):
    prove(
        scenes(dtt, tweak=in_one_year, prefer=MOVES | {"ripple": 20}, steps=8),
        variants(steps=10),
    )


@pytest.mark.clause(
    "dtt.encounter.penalty",
    "dtt.encounter.staying",
    "dtt.encounter.every-arrival",
    "dtt.encounter.several",
    "dtt.encounter.fatal",
    "dtt.effect.place",
)
def test_every_arrival_may_be_a_meeting(prove):
    prove(
        scenes(dtt, tweak=in_one_year, rules_file=PLACING, steps=8),
        scenes(dtt, tweak=beside_a_crowd, prefer={"walk": 99, "end-turn": 30}, steps=5),
        scenes(dtt, tweak=beside_a_crowd, rules_file=CROWDING, prefer={"walk": 99}, steps=2),
        scenes(dtt, tweak=beside_a_crowd, rules_file=HARMLESS, prefer={"walk": 99}, steps=2),
        variants(steps=10),
    )
