import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import ENDING_TURNS, offering, variants
from tests.laws.scenes import scenes


def near_the_limit(luck, rules, position):
    active, stack = position["active"], list(rules.decks["tile-stack"])
    tiles = {
        who: [tile for tile in held if tile not in stack] for who, held in position["tiles"].items()
    }
    tiles[active] += luck.take(stack, luck.between(2, 7))
    items = {who: [] for who in tiles} | {luck.pick([active, *tiles]): ["backpack"]}
    return {"phase": "actions", "tiles": tiles, "items": items, "exhausted": [], "discards": {}}


@pytest.mark.clause("bit.tile.limit", "bit.tile.limit-timing", "bit.item.backpack")
def test_tiles_over_the_limit_go_at_the_end_of_the_turn(prove):
    crowded = {"tweak": near_the_limit, "prefer": ENDING_TURNS, "steps": 4}
    drawing = offering({"tiles": 2}, tweak=near_the_limit, steps=3)
    prove(drawing, scenes(bit, **crowded), variants(**crowded))


@pytest.mark.clause("bit.tile.discards", "bit.effect.draw")
def test_discarded_tiles_come_back(prove):
    def with_a_spent_stack(luck, rules, position):
        held = {tile for tiles in position["tiles"].values() for tile in tiles}
        free = [tile for tile in rules.decks["tile-stack"] if tile not in held]
        return {"discards": {"tile-stack": free}}

    prove(
        offering({"tiles": 20}, steps=22, tweak=with_a_spent_stack),
        offering({"tiles": 1, "ready": True}, {"tiles": 2}, {"movement": 2}),
        variants(tweak=near_the_limit, prefer=ENDING_TURNS, steps=4),
    )
