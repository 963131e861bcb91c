"""Reading rules files as people save them."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from .._engine.fields import plain_int
from .._engine.ruleset import FORMAT
from .._text.phrases import quoted, slug
from .strict import Collector, Entry, Invalid, expect

LARGEST_RULES_FILE = 512 * 1024
DEEPEST = 32

# Text pasted from a page has these, and TOML allows them only inside strings.
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
# Strings and comments, whose dots and brackets mean nothing. An unclosed one runs to its end.
_TOML_TEXT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|\'\'\'.*?(?:\'{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|\'[^\'\n]*\'?|#[^\n]*',
    re.DOTALL,
)


def decode(data: bytes) -> str:
    """Text saved as UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Invalid(f"byte {error.start} is not valid text; save the file as UTF-8") from None


def typographic_slip(text: str) -> str | None:
    """In a text that does not parse, the first quote or hyphen that a word processor changed."""

    def blanked(found: re.Match[str]) -> str:
        is_unclosed = found[0][0] != "#" and found[0][-1] != found[0][0]
        # A string that was never closed may have been meant to end at a curly quote.
        kept = "\n\u201c\u201d" + "\u2018\u2019" * (found[0][0] == "'") if is_unclosed else "\n"
        return re.sub(f"[^{kept}]", " ", found[0])

    bare = _TOML_TEXT.sub(blanked, text[:LARGEST_RULES_FILE])
    if not (slip := re.search(f"[{_CURLY_QUOTES}{_DASHES}]", bare)):
        return None
    cause = 'a curly quote; type a straight one, "'
    if slip[0] in _DASHES:
        cause = "a dash; type a plain hyphen, -"
    line = bare.count("\n", 0, slip.start()) + 1
    return f"line {line} has {slip[0]}, which is {cause}"


def comments_in(text: str) -> list[str]:
    return [found for found in _TOML_TEXT.findall(text) if found.startswith("#")]


def _check_depth(text: str) -> None:
    """Refuse deep nesting before `tomllib` can spend seconds or gigabytes on it."""
    depth = dots = 0
    for mark in re.findall(r"[][{}.=,\n]", _TOML_TEXT.sub("", text)):
        dots = dots + 1 if mark == "." else 0
        depth += (mark in "[{") - (mark in "]}")
        if max(depth, dots + 1) > DEEPEST:
            raise Invalid(f"lists, tables and dotted keys may nest at most {DEEPEST} deep")


def read_bytes(path: str | os.PathLike[str], most: int) -> bytes:
    """A file's content, or one byte more than `most` of it."""
    try:
        with open(path, "rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Invalid(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None


def read_toml(path: str | os.PathLike[str]) -> Entry:
    return parse_toml(toml_text(read_bytes(path, LARGEST_RULES_FILE)))


def toml_text(data: bytes) -> str:
    if len(data) > LARGEST_RULES_FILE:
        raise Invalid(f"a rules file may hold at most {LARGEST_RULES_FILE // 1024} KB")
    return decode(data)


def plain(text: str) -> str:
    """Text as TOML wants it, whatever its line ends and spaces."""
    return _ODD_SPACE.sub(" ", re.sub(r"\r\n?", "\n", text).replace("\ufeff", ""))


def parse_toml(text: str) -> Entry:
    _check_depth(text := plain(text))
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise Invalid(f"not valid TOML: {typographic_slip(text) or error}") from None


def tidy_keys(value: object, depth: int = 0) -> Any:
    """A copy of a document with each key as an id: `Tile Limit` and `tile_limit` are one key."""
    if depth > DEEPEST:
        raise Invalid(f"lists and tables may nest at most {DEEPEST} deep")
    if not isinstance(value, list | tuple | Mapping):
        return plain_int(value)
    with Collector() as parts:
        if not isinstance(value, Mapping):
            return [parts.read(n, tidy_keys, part, depth + 1) for n, part in enumerate(value)]
        table = {}
        for raw, part in value.items():
            if (key := _tidy_key(raw)) in table:
                parts.add(key, "given twice")
            table[key] = parts.read(key, tidy_keys, part, depth + 1)
        return table


def check_format(version: object, parts: Collector) -> None:
    """A newer format is the only mistake to report, as the rest of the file may be right."""
    if type(version) is int and version > FORMAT:
        newer = f"{quoted(version)} is newer than format {FORMAT}; upgrade bttf-rules"
        raise Invalid(newer, "format")
    if type(version) is not int or version != FORMAT:
        parts.add("format", f"expected {FORMAT}, not {quoted(version)}")


def _tidy_key(key: object) -> str:
    if isinstance(key := plain_int(key), int) and abs(key) < 10**9:
        return str(key)
    text = expect(key, str, "a key in words").strip()
    if re.fullmatch(r"-[0-9]+", text):
        return text
    return ".".join(slug(part) for part in text.split(".")).replace(".-", "-")
