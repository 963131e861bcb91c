import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import (
    ATTEMPTING,
    ENDING_TURNS,
    at_the_car,
    triggering,
    variants,
)

SHARE = {"tiles": 2, "give": 1}
ITEMS = [{"item": "backpack"}, {"item": "georges-notebook"}]


def with_few_tiles_left(luck, rules, position):
    tiles = {who: [] for who in position["tiles"]}
    tiles[position["active"]] = rules.decks["tile-stack"][luck.below(2) :]
    return {"tiles": tiles, "exhausted": [], "discards": {}}


@pytest.mark.clause(
    "bit.reward.exhausted", "bit.reward.gift", "bit.reward.unavailable", "bit.assist.reward"
)
def test_new_tiles_and_items_go_to_the_active_player(prove):
    alone = {"settings": {"tracker-start": {"1": 0}}}
    prove(
        triggering({"tiles": 1}, *ITEMS, SHARE, on="first-roll", tweak=at_the_car, steps=10),
        triggering(SHARE, prefer=ENDING_TURNS, steps=6),
        triggering(SHARE | {"ready": True}, steps=4),
        triggering(SHARE, tweak=with_few_tiles_left, steps=1),
        triggering(SHARE, tables=alone, steps=2),
        variants(prefer=ATTEMPTING, steps=12),
    )


@pytest.mark.clause("bit.item.keep")
def test_items_are_kept(prove):
    prove(triggering(*ITEMS, steps=0), variants(steps=10))


@pytest.mark.clause("bit.effect.exhaust", "bit.effect.refresh", "bit.effect.trade")
def test_cards_turn_and_trade_tiles(prove):
    trades = [{"trade": "items"}, {"trade": "tiles"}]
    one_way = [{"trade": "items", "only": way} for way in ("give", "take", "swap")]
    anyone = {"with": {"player": "any"}}
    prove(
        triggering({"refresh": 2}, {"exhaust": 5}, steps=7),
        triggering(*trades, rule=anyone, steps=3),
        triggering({"either": one_way}, rule=anyone, steps=3),
        triggering({"refresh": 2, "among": list(bit.STANDARD.tiles)[::2]}, steps=2),
        variants(steps=10),
    )
