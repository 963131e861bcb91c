"""Why a text does not parse, in plain words. The parser's own are kept as a detail."""

import json
import re

from .._text.phrases import Phrase, Worded, fault, say

# Strings and comments, whose dots and brackets mean nothing. An unclosed one runs to its end.
TOML_TEXT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|\'\'\'.*?(?:\'{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|\'[^\'\n]*\'?|#[^\n]*',
    re.DOTALL,
)
_CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_MOST_SEARCHED = 512 * 1024
_LONGEST_DETAIL = 120

# Until Python 3.14, `tomllib` tells the place and the kind of a mistake only in its message.
_PLACED = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_CAUSES = {
    r"""Unterminated string|Expected "'|(Illegal|Found invalid) character '\\n'""": say(
        "a text lacks its closing quote"
    ),
    "(Illegal|Found invalid) character": say(
        "there is an invisible character; type the line again"
    ),
    "Unescaped|Invalid hex|Escaped character": say("a backslash in a text must be typed twice"),
    "Invalid (value|date)": say(
        "the value is missing or cannot be read; words go in quotes, except `true` and `false`"
    ),
    "Expected '='": say("a key needs `=` and a value after it, and cannot hold a space"),
    "Expected ']": say("a heading lacks its closing `]`, or holds a space"),
    "Expected newline": say("there is something more after a whole value or heading"),
    "Unclosed array": say("a list lacks a comma or its closing `]`"),
    "Unclosed inline": say("a table lacks a comma or its closing `}}`; keep it on one line"),
    "Invalid initial": say("a key is missing; look for a spare comma, dot or line break"),
    "Invalid statement": say("a line must be `key = value`, a `[heading]` or a `# comment`"),
    "Cannot|Duplicate": say("this key or heading was already given"),
}


def not_toml(text: str, error: ValueError) -> Worded:
    return fault("not valid TOML: {cause}", cause=_typographic_slip(text) or _in_toml(text, error))


def not_json(text: str, error: ValueError) -> Worded:
    return fault("not valid JSON: {cause}", cause=_typographic_slip(text) or _in_json(error))


def _in_toml(text: str, error: ValueError) -> Phrase:
    if not (found := _PLACED.fullmatch(str(error))):
        return _too_long(error)
    place = (int(found[2]), int(found[3])) if found[2] else _place(text, len(text.rstrip()))
    causes = (cause for start, cause in _CAUSES.items() if re.match(start, found[1]))
    return _at(*place, next(causes, say("something is mistyped")), found[1])


def _in_json(error: ValueError) -> Phrase:
    if not isinstance(error, json.JSONDecodeError):
        return _too_long(error)
    cause = say("the file is damaged, cut short or no save")
    return _at(error.lineno, error.colno, cause, error.msg.removesuffix(" at"))


def _too_long(error: ValueError) -> Phrase:
    """The one mistake that the parsers leave to `int`, which knows no place."""
    return say("a number has too many digits ({detail})", detail=str(error).partition(":")[0])


def _at(line: int, column: int, cause: Phrase, detail: str) -> Phrase:
    return say(
        "line {line}, column {column}: {cause} ({detail})",
        line=line,
        column=column,
        cause=cause,
        detail=detail[:_LONGEST_DETAIL],
    )


def _place(text: str, index: int) -> tuple[int, int]:
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def _typographic_slip(text: str) -> Phrase | None:
    """The first quote or hyphen that a word processor changed."""

    def blanked(found: re.Match[str]) -> str:
        is_unclosed = found[0][0] != "#" and found[0][-1] != found[0][0]
        # A string that was never closed may have been meant to end at a curly quote.
        kept = "\n\u201c\u201d" + "\u2018\u2019" * (found[0][0] == "'") if is_unclosed else "\n"
        return re.sub(f"[^{kept}]", " ", found[0])

    bare = TOML_TEXT.sub(blanked, text[:_MOST_SEARCHED])
    if not (slip := re.search(f"[{_CURLY_QUOTES}{_DASHES}]", bare)):
        return None
    cause = say('a curly quote; type a straight one, "')
    if slip[0] in _DASHES:
        cause = say("a dash; type a plain hyphen, -")
    line, column = _place(bare, slip.start())
    return say(
        "line {line} has {mark}, which is {cause} (column {column})",
        line=line,
        mark=slip[0],
        cause=cause,
        column=column,
    )
