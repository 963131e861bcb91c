"""Each game can be won from setup, and the default bot plays alike on every Python.

After a change to a bot or to the stand-ins, `python -m tests.test_transcripts` notes them anew.
"""

from pathlib import Path
from zlib import crc32

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules.lab._bots import player_for

BOT_GAMES = Path(__file__).parent / "transcripts" / "bot-games.txt"


@pytest.mark.parametrize("game", [bit, dtt], ids=lambda game: game.STANDARD.game)
def test_the_transcript_replays_to_a_win(game):
    path = Path(__file__).parent / "transcripts" / f"{game.STANDARD.game}-win.txt"
    state = game.new_game(2, seed=None)
    for line in path.read_text("utf-8").splitlines():
        if action := line.partition("#")[0].strip():
            state = bttf.apply(state, action)
    assert state.outcome is not None
    assert state.outcome.won


def bot_games():
    for game in (bit, dtt):
        for seed, rules in enumerate(lab.boxes(game.STANDARD, 4) * 5):
            state, mark = game.new_game(2 + seed % 3, seed=seed, rules=rules), 0
            play = player_for(lab.default_bot)
            while state.outcome is None:
                action = play(state)
                state, mark = bttf.apply(state, action), crc32(str(action).encode(), mark)
            yield f"{mark:08x} {state!r}"


def test_the_default_bot_plays_the_games_that_were_noted():
    """From Python 3.12, `sum` rounds floats otherwise, which would break ties otherwise."""
    assert list(bot_games()) == BOT_GAMES.read_text("utf-8").splitlines()


if __name__ == "__main__":
    BOT_GAMES.write_text("".join(f"{line}\n" for line in bot_games()), "utf-8")
