"""What to write instead, for the natural guesses that a spelling hint cannot mend."""

from .._text.phrases import Worded, fault, say
from .strict import NUMBER, NUMBERS, TABLE, TEXT, wanted_by

MEANT = {
    "or": "any",
    "and": "all",
    "unless": "not",
    "else": "otherwise",
    "after": "on",
    "when": "if",
    "instead": "cancel",
    "replace": "cancel",
}
"""Keys that are spelled nothing like the one that is meant."""

_SHAPES = {
    "limit": 'limit = { times = 1, per = "turn" }',
    "score": "score.photo = 5",
    "draw": "draw.PILE = 2",
    "wild": 'wild.clear = ["wrench", "doc"]',
    "ripple-reach": "ripple-reach.years = 1",
    "do": "do = [{ win = true }]",
    "either": say(
        "{example}, where A, B and C are effects", example="either = [{ all = [A, B] }, C]"
    ),
    "may": say("{example}, where A and B are effects", example="may = [A, B]"),
}


def cure(key: str, value: object, complaint: Worded) -> Worded:
    """The end of a complaint that a key's value has the wrong shape."""
    wanted = wanted_by(complaint)
    if wanted == TABLE and key in _SHAPES:
        return fault("; write it like `{example}`", example=_SHAPES[key])
    if wanted == TEXT and isinstance(value, list):
        return fault("; it takes one, so write a rule for each, or in a condition use `any`")
    if wanted in (NUMBER, NUMBERS) and value == "amount":
        example = '{ for-each = "amount", do = ... }'
        return fault("; to repeat an effect, write `{example}`", example=example)
    return fault("")
