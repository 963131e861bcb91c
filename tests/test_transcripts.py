"""Each game can be won from setup, on the standard rules."""

from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt


@pytest.mark.parametrize("game", [bit, dtt], ids=lambda game: game.STANDARD.game)
def test_the_transcript_replays_to_a_win(game):
    path = Path(__file__).parent / "transcripts" / f"{game.STANDARD.game}-win.txt"
    state = game.new_game(2, seed=None)
    for line in path.read_text("utf-8").splitlines():
        if action := line.partition("#")[0].strip():
            state = bttf.apply(state, action)
    assert state.outcome is not None
    assert state.outcome.won
