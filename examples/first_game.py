"""Let a bot play one game of each, and tell how it begins and ends."""

from typing import TypeVar

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab

S = TypeVar("S", bound=bttf.State)


def play(state: S, told: int) -> S:
    """One loop serves both games. It prints the first `told` actions, with what they lead to."""
    actions = 0
    while state.outcome is None:
        action = lab.default_bot(state)
        state, events = bttf.step(state, action)
        actions += 1
        if actions <= told:
            print(f"> {action}")
            for event in events:
                print(f"    {bttf.describe(event, state)}  [{event.clause}]")
    print(f"... {actions} actions in all. {bttf.describe(state.outcome)}")
    return state


if __name__ == "__main__":
    print("Back in Time")
    play(bit.new_game(["marty", "doc"], seed=1985), told=8)
    print("\nDice Through Time")
    play(dtt.new_game(3, difficulty="beginner", seed=1955), told=7)
