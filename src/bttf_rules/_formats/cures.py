"""What to write instead, for the natural guesses that a spelling hint cannot mend."""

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
    "either": "either = [{ all = [A, B] }, C], where A, B and C are effects",
    "may": "may = [A, B], where A and B are effects",
}


def cure(key: str, value: object, complaint: str) -> str:
    """The end of a complaint that a key's value has the wrong shape."""
    if ";" in complaint or not complaint.startswith("expected"):
        return ""
    if complaint.startswith("expected a table") and key in _SHAPES:
        return f"; write it like `{_SHAPES[key]}`"
    if complaint.startswith("expected text") and isinstance(value, list):
        return "; it takes one, so write a rule for each, or in a condition use `any`"
    if complaint.startswith("expected a whole number") and value == "amount":
        return '; to repeat an effect, write `{ for-each = "amount", do = ... }`'
    return ""
