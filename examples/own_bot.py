"""A bot of one's own, measured against the bundled one."""

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab


def never_ripples(state: dtt.State) -> bttf.Action[dtt.State]:
    """Play like the default bot, but end the turn rather than leave a die for a teammate."""
    action = lab.default_bot(state)
    return dtt.EndTurn() if isinstance(action, dtt.Ripple) else action


# The games run in other processes, which on some systems import this file again.
if __name__ == "__main__":
    for bot in (lab.default_bot, never_ripples):
        print(lab.simulate(dtt.STANDARD, players=3, games=20, bot=bot))
