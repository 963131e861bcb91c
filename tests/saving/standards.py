"""`python -m tests.saving.standards` files today's standard rules among the released ones."""

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._core.released import folder_of, mark_of, standards

if __name__ == "__main__":
    for rules in (bit.STANDARD, dtt.STANDARD):
        known, mark = standards(rules.game), mark_of(rules.digest)
        if mark not in known:
            bttf.save(rules, folder_of(rules.game) / f"{len(known) + 1}-{mark}.json")
