import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import ENDING_TURNS, at_the_tracker, offering, variants
from tests.laws.scenes import scenes


def standing_apart(luck, rules, position):
    places = {who: luck.pick(rules.board.ring) for who in ("george", "lorraine", "biff")}
    return {"biff_down": False, "knockdown_tokens": 0, **places}


@pytest.mark.clause(
    "bit.biff.chase",
    "bit.biff.tie",
    "bit.biff.lower-love",
    "bit.biff.remove-token",
    "bit.biff.stand-up",
)
def test_each_biff_symbol_does_one_thing(prove):
    wander = [{"move": "lorraine", "clockwise": 4}, {"move": "biff", "clockwise": 2}, {"biff": 1}]
    prove(
        offering({"biff": 3}, steps=3),
        offering(wander, {"biff": 1}, tweak=standing_apart),
        variants(tweak=at_the_tracker, prefer=ENDING_TURNS, steps=10),
    )


@pytest.mark.clause("bit.biff.distance")
def test_biff_counts_around_the_ring(prove):
    """On a ring of ten, where only two opposite locations adjoin Town Square."""
    ring = [*bit.STANDARD.ring, "side-street"]
    board = {"ring": ring, "square-links": [ring[0], ring[5]]}
    tables = {"board": board, "location": {"side-street": {}}}

    def across_from_biff(luck, rules, position):
        parents = luck.take([ring[5], luck.pick([ring[5], ring[3], ring[7]])], 2)
        places = {"biff": ring[0], "george": parents[0], "lorraine": parents[1]}
        return {"biff_down": False, "knockdown_tokens": 0, **places}

    prove(
        offering({"biff": 1}, tables=tables, tweak=across_from_biff, steps=1),
        offering({"biff": 1}, tweak=standing_apart, steps=2),
        variants(tweak=at_the_tracker, prefer=ENDING_TURNS, steps=4),
    )


@pytest.mark.clause(
    "bit.biff.move-downed", "bit.biff.card-token", "bit.biff.card-knockdown", "bit.effect.stand-up"
)
def test_cards_knock_biff_down_and_stand_him_up(prove):
    up, moves = {"stand-up": True}, [{"push": "biff", "up-to": 2}, {"place": "biff", "at": "you"}]
    cards = [[up, up, {"knock-down": n}, *moves, {"knock-down": n}] for n in (0, 1, 4)]
    prove(offering(*cards), variants(steps=10))


@pytest.mark.clause("bit.biff.presence")
def test_biff_does_no_harm_by_being_there(prove):
    def beside_biff(luck, rules, position):
        here, there = rules.board.ring[:2]
        locations = dict.fromkeys(position["locations"], here)
        return {"george": here, "lorraine": here, "biff": there, "locations": locations}

    prove(scenes(bit, tweak=beside_biff, prefer={"move": 99}, steps=4), variants(steps=5))
