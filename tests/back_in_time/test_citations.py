"""An event cites the clause of what happened, not that of something which works alike."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.shorthand import play

CAFE = "lous-cafe"
TOGETHER = {"george": CAFE, "lorraine": CAFE, "locations": {"marty": CAFE}}


def game(tables, **position):
    rules = bttf.load_rules({"back-in-time": tables})
    return bit.arrange(bit.new_game(2, seed=None, rules=rules), phase="actions", **position)


def cited(state, action, kind):
    return [event.clause for event in bttf.step(state, action)[1] if isinstance(event, kind)]


def offering(effect, **tables):
    return {"rule": {"ours": {"offer": "own-turn", "do": [effect]}}, **tables}


@pytest.mark.parametrize(
    ("item", "clause"),
    [
        ("sci-fi-magazine", "bit.item.sci-fi-magazine"),
        ("skateboard", "bit.modify.all-to-wild"),
        ("radiation-suit", "bit.modify.all-to-wild"),
        ("video-recorder", "bit.modify.all-to-wild"),
    ],
)
def test_only_the_magazine_cites_the_magazine(item, clause):
    state = game({}, items={"marty": [item]}, **TOGETHER)
    state = play(
        state, "attempt influence-love rolling love from marty-love", "roll", "rolled wild"
    )
    assert cited(state, f"modify with {item}", bit.events.Flipped) == [clause]


@pytest.mark.parametrize(
    ("who", "clause"), [("george", "bit.movement.parents"), ("biff", "bit.effect.around")]
)
def test_biff_is_not_moved_as_a_parent(who, clause):
    state = game(offering({"move": who, "clockwise": 1}))
    assert cited(state, "use-rule ours", bit.events.Moved) == [clause]


@pytest.mark.parametrize(
    ("item", "clause"), [("skateboard", "bit.reward.exhausted"), ("charm", "bit.item.passive")]
)
def test_an_item_that_arrives_ready_is_not_said_to_arrive_exhausted(item, clause):
    state = game(offering({"item": item}, item={"charm": {"adjust": {"move-bonus": 1}}}))
    assert cited(state, "use-rule ours", bit.events.Gained) == [clause]


def test_the_first_opportunities_replace_nothing():
    state = bit.new_game(2, seed=None)
    assert cited(state, "drawn trip-the-bully", bit.events.CardDrawn) == ["bit.setup.opportunities"]


def test_only_a_resolved_opportunity_is_discarded_as_one():
    card = {"location": CAFE, "cost": "love", "reward": []}
    tables = offering({"remove": "opportunity"}, opportunity={"easy": card})
    state = game(tables, opportunities=["easy"], **TOGETHER)

    removing = play(state, "use-rule ours")
    assert cited(removing, "choose easy", bit.events.CardDiscarded) == ["bit.effect.remove"]

    opening = "attempt opportunity on easy rolling love from marty-love"
    rolled = play(state, opening, "roll", "rolled wild")
    assert cited(rolled, "resolve", bit.events.CardDiscarded) == ["bit.opportunity.refill"]
    assert cited(play(rolled, "resolve"), "drawn trip-the-bully", bit.events.CardDrawn) == [
        "bit.opportunity.refill"
    ]
