"""From the text of a save to plain data, within limits."""

import json
import re
from itertools import accumulate

from .._text.phrases import fault, quoted
from .files import DEEPEST, decode
from .strict import Entry, Invalid, expect_table
from .syntax import not_json

LARGEST = 8 * 1024 * 1024
MOST_VALUES = 250_000

# An unclosed string runs to the end, so that no text is scanned twice.
_STRINGS = re.compile(r'"(?:[^"\\]+|\\.?)*+"?', re.DOTALL)
_WHOLE = re.compile(r"(-?[0-9]{1,15})\.0+")


def check_limits(text: str | bytes) -> str:
    """The text, decoded, if it is small and flat enough to parse."""
    if len(text) > LARGEST:
        raise Invalid(fault("a save may hold at most {most} MB", most=LARGEST // 1024**2))
    text = text.removeprefix("\ufeff") if isinstance(text, str) else decode(text)
    bare = _STRINGS.sub("", text)
    steps = (1 if mark in "[{" else -1 for mark in re.sub(r"[^][{}]+", "", bare))
    if any(depth > DEEPEST for depth in accumulate(steps)):
        raise Invalid(fault("lists and objects may nest at most {most} deep", most=DEEPEST))
    if sum(map(bare.count, ",[{")) > MOST_VALUES:
        raise Invalid(fault("a save may hold at most {most} values", most=MOST_VALUES))
    return text


def parse(text: object) -> Entry:
    """The JSON object in `text`. A mapping is written out first, to meet the same limits."""
    if not isinstance(text, str | bytes):
        try:
            text = json.dumps(expect_table(text), separators=(",", ":"))
        except (TypeError, ValueError, RecursionError) as error:
            raise Invalid(fault("not plain JSON data: {reason}", reason=str(error))) from None
    text = check_limits(text).rstrip()
    if not text:
        raise Invalid(fault("the save is empty"))
    try:
        return expect_table(json.loads(text, object_pairs_hook=_table, parse_float=_number))
    except ValueError as error:
        raise Invalid(not_json(text, error)) from None


def _number(text: str) -> float:
    """JSON has one kind of number, and some languages write 4 as 4.0."""
    whole = _WHOLE.fullmatch(text)
    return int(whole[1]) if whole else float(text)


def _table(pairs: list[tuple[str, object]]) -> Entry:
    table: Entry = {}
    for key, value in pairs:
        if key in table:
            raise Invalid(fault("the key {key} is given twice", key=quoted(key)))
        table[key] = value
    return table
