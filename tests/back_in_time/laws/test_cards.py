import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import (
    ATTEMPTING,
    ENDING_TURNS,
    at_a_card,
    file,
    gathered,
    offering,
    rolling,
    triggering,
    variants,
)
from tests.laws.scenes import scenes

CARD = {"location": "clock-tower", "cost": "love", "reward": []}
SEVERAL = {"trouble-limit": 2}
TROUBLES = {
    "once": CARD | {"level": 1, "do": [{"love": -1}]},
    "often": CARD | {"level": 2, "on": "turn-end", "do": [{"love": -1}]},
    "lasting": CARD | {"level": 3, "ban": "escort"},
}


@pytest.mark.clause("bit.trouble.draw", "bit.trouble.replace", "bit.trouble.one-off")
def test_new_trouble_takes_the_place_of_the_old(prove):
    draws = [{"trouble": level} for level in (1, 2, 3)]
    once = file(trouble={"once": TROUBLES["once"]}, replace=["trouble"])
    prove(
        scenes(bit, rules_file=once, prefer=ENDING_TURNS, steps=3),
        offering(*draws, tables={"trouble": TROUBLES, "replace": ["trouble"]}, steps=8),
        triggering(*draws, tables={"trouble": {}, "replace": ["trouble"]}, steps=0),
        variants(prefer={"end-turn": 100}, steps=12),
    )


@pytest.mark.clause(
    "bit.opportunity.refill", "bit.opportunity.shared-location", "bit.effect.remove"
)
def test_an_opportunity_that_leaves_is_replaced(prove):
    removals = [{"remove": "opportunity"}, {"remove": "trouble"}]
    too_few = file(opportunity={"only": CARD}, replace=["opportunity"])
    easy = {"opportunity": {f"easy-{n}": CARD for n in range(4)}, "replace": ["opportunity"]}
    prove(
        rolling(at_a_card, ["wild"], steps=8, **easy),
        triggering(*removals, steps=2),
        triggering({"trouble": 1}, removals[1], tables={"settings": SEVERAL}, steps=2),
        triggering(*removals, tables={"settings": {"opportunities": 0}}, steps=0),
        scenes(bit, rules_file=too_few, from_setup=True, steps=1),
        variants(prefer=ATTEMPTING, steps=12),
    )


@pytest.mark.clause("bit.trouble.several")
def test_trouble_piles_up_to_its_limit(prove):
    def at_the_trouble(luck, rules, position):
        return gathered(position, CARD["location"], rules) | {"trouble": "lasting", "discards": {}}

    tables = {"trouble": TROUBLES, "replace": ["trouble"], "settings": SEVERAL}
    draws = [{"trouble": 1}, {"trouble": 2}]
    prove(triggering(*draws, tables=tables, tweak=at_the_trouble, steps=3))


@pytest.mark.clause("bit.opportunity.players")
def test_an_opportunity_needs_its_players(prove):
    cards = {f"for-{who}": CARD | {"requires": who} for who in ("marty", "doc", "einstein")}

    def some_are_there(luck, rules, position):
        places = (CARD["location"], "town-square")
        locations = {who: luck.pick(places) for who in position["locations"]}
        return {"phase": "actions", "locations": locations | {position["active"]: places[0]}}

    rules_file = file(opportunity=cards, replace=["opportunity"])
    prove(scenes(bit, rules_file=rules_file, tweak=some_are_there, steps=0))
