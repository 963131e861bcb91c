"""Values as text that is safe to show, and does not mislead."""

import re
from fractions import Fraction

# Control codes, line breaks, marks that reorder text, and a file name's undecodable bytes.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escaped(value: object) -> str:
    """One line of text, with whatever a terminal would act on spelled out instead."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(value))


def percent(chance: Fraction) -> str:
    """Rounding must not turn a long shot into none, nor a good one into a certainty."""
    text = f"{float(chance):.1%}"
    hedged = {"0.0%": "<0.1%", "100.0%": ">99.9%"}
    return hedged.get(text, text) if 0 < chance < 1 else text
