"""The list of games."""

import subprocess
import sys

import pytest

from bttf_rules._games import GAMES, game_named


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_listed_under_its_name_in_files(name):
    assert game_named(name).name == name


@pytest.mark.parametrize("name", GAMES)
def test_one_game_is_played_saved_and_described_without_importing_another(name):
    program = f"""
import sys, bttf_rules as bttf, {game_named(name).module} as game
state = game.new_game(2, seed=0)
while not state.outcome:
    bttf.describe(action := bttf.legal_actions(state)[-1])
    state = bttf.apply(state, action)
bttf.describe(bttf.loads(bttf.dumps(state), game.State).outcome)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert [other for other in GAMES if game_named(other).module in loaded] == [name]
