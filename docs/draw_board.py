"""Draw board.svg, the picture in the README: a bot's game, in the middle of a roll."""

from pathlib import Path

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import lab, svg

state = bit.new_game(["marty", "doc"], seed=1955)
while not (state.turn >= 8 and state.attempt and state.attempt.rolled):
    state = bttf.apply(state, lab.default_bot(state))
Path(__file__).with_name("board.svg").write_text(svg.board(state) + "\n", "utf-8")
