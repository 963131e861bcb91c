"""Play one game of each at random, and tell what happens."""

import random
from typing import TypeVar

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

S = TypeVar("S", bound=bttf.State)


def play(state: S, rng: random.Random) -> S:
    """One loop serves both games."""
    while state.outcome is None:
        action = rng.choice(bttf.legal_actions(state))
        print(f"> {action}")
        state, events = bttf.step(state, action)
        for event in events:
            print(f"    {bttf.describe(event, state)}")
    print(bttf.describe(state.outcome))
    return state


if __name__ == "__main__":
    print("Back in Time")
    play(bit.new_game(["marty", "doc"], seed=1985), random.Random(0))
    print("\nDice Through Time")
    play(dtt.new_game(3, difficulty="beginner", seed=1955), random.Random(0))
