"""`set` reaches what only house rules keep track of."""

from pathlib import Path

import bttf_rules as bttf
from tests.cli.running import rules_file


def test_counters_the_order_of_play_and_a_missing_biff_can_be_set(play):
    rules_file(
        Path(),
        """[dice-through-time.rule]
        a = { counter = { fame = "game", luck = "player" }, decide.next-player = "clockwise" }
        b = { offer = "own-turn", do.remove-biff = true }""",
    )
    lines = "set counters fame 3|set counters luck 4, 5|set biffs-away 1955|set played +blue|set"
    ran = play("dtt --players brown,blue --seed 1 --rules rules.toml", lines)
    state = bttf.load("dice-through-time.json")
    assert (state.counters, state.played) == ({"fame": 3, "luck": 4}, (1,))
    assert [biff.year for biff in state.biffs] == [1885, 1985, 2015]
    assert "set counters luck 4, 5" in ran.out
