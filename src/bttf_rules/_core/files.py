"""Reading rules files as people save them."""

import codecs
import os
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from .strict import Collector, Invalid, expect
from .text import slug

LARGEST_RULES_FILE = 512 * 1024
DEEPEST = 32

# Text pasted from a page has these, and TOML allows them only inside strings.
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
# Strings and comments, whose dots and brackets mean nothing. An unclosed one runs to its end.
_TOML_TEXT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|\'\'\'.*?(?:\'{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|\'[^\'\n]*\'?|#[^\n]*',
    re.DOTALL,
)


def decode(data: bytes) -> str:
    """Text saved as UTF-8 or UTF-16, with or without a BOM."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise Invalid(f"byte {error.start} is not valid text; save the file as UTF-8") from None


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


def read_toml(path: str | os.PathLike[str]) -> dict[str, Any]:
    data = read_bytes(path, LARGEST_RULES_FILE)
    if len(data) > LARGEST_RULES_FILE:
        raise Invalid(f"a rules file may hold at most {LARGEST_RULES_FILE // 1024} KB")
    text = _ODD_SPACE.sub(" ", decode(data).replace("\ufeff", ""))
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise Invalid(f"not valid TOML: {error}") from None


def tidy_keys(value: object, depth: int = 0) -> Any:
    """A copy of a document with each key as an id: `Tile Limit` and `tile_limit` are one key."""
    if depth > DEEPEST:
        raise Invalid(f"lists and tables may nest at most {DEEPEST} deep")

    def tidy(part: object, _: object) -> Any:
        return tidy_keys(part, depth + 1)

    parts = Collector()
    result: Any = value
    if isinstance(value, list | tuple):
        result = [parts.read(n, tidy, part, None) for n, part in enumerate(value)]
    elif isinstance(value, Mapping):
        result = {}
        for raw, part in value.items():
            key = _tidy_key(raw)
            if key in result:
                parts.add(key, "given twice")
            result[key] = parts.read(key, tidy, part, None)
    parts.finish()
    return result


def _tidy_key(key: object) -> str:
    if isinstance(key, int) and abs(key) < 10**9:
        return str(key)
    text = expect(key, str, "a key in words").strip()
    if re.fullmatch(r"-[0-9]+", text):
        return text
    return ".".join(slug(part) for part in text.split(".")).replace(".-", "-")
