"""`python -m tests.saving.standards` files today's standard rules among the released ones."""

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._formats.released import mark_of, standards
from bttf_rules._games import game_named

if __name__ == "__main__":
    for rules in (bit.STANDARD, dtt.STANDARD):
        schema = game_named(rules.game).schema
        known, mark = standards(schema), mark_of(rules.digest)
        if mark not in known:
            bttf.save(rules, schema.folder / "released" / f"{len(known) + 1}-{mark}.json")
