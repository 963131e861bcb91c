"""A game that ends while another player carries out a rule."""

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.shorthand import house


def test_it_ends_with_the_turns_own_player_and_their_items():
    rules = house(bit, fatal={"on": "turn-end", "each": "other-player", "do": {"lose": True}})
    start = bit.arrange(bit.new_game(2, seed=1, rules=rules), items={1: ["backpack"]})
    end = bttf.apply(start, "end-turn")
    assert (end.outcome.won, end.active, end.settings.tile_limit) == (False, 0, 8)
