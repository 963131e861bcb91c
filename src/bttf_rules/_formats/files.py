"""Reading rules files as people save them."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from .._engine.fields import plain_int
from .._engine.ruleset import FORMAT
from .._text.phrases import N_, fault, quoted, say, slug
from .strict import Collector, Entry, Invalid, expect
from .syntax import TOML_TEXT, not_toml

LARGEST_RULES_FILE = 512 * 1024
DEEPEST = 32

# Text pasted from a page has these, and TOML allows them only inside strings.
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_KEY = say("a key in words")


def decode(data: bytes) -> str:
    """Text saved as UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Invalid(
            fault("byte {start} is not valid text; save the file as UTF-8", start=error.start)
        ) from None


def comments_in(text: str) -> list[str]:
    return [found for found in TOML_TEXT.findall(text) if found.startswith("#")]


def _check_depth(text: str) -> None:
    """Refuse deep nesting before `tomllib` can spend seconds or gigabytes on it."""
    depth = dots = 0
    for mark in re.findall(r"[][{}.=,\n]", TOML_TEXT.sub("", text)):
        dots = dots + 1 if mark == "." else 0
        depth += (mark in "[{") - (mark in "]}")
        if max(depth, dots + 1) > DEEPEST:
            raise Invalid(
                fault("lists, tables and dotted keys may nest at most {most} deep", most=DEEPEST)
            )


def read_bytes(path: str | os.PathLike[str], most: int) -> bytes:
    """A file's content, or one byte more than `most` of it."""
    try:
        with open(path, "rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Invalid(fault("cannot be read: {reason}", reason=reason)) from None


def read_toml(path: str | os.PathLike[str]) -> Entry:
    return parse_toml(toml_text(read_bytes(path, LARGEST_RULES_FILE)))


def toml_text(data: bytes) -> str:
    if len(data) > LARGEST_RULES_FILE:
        raise Invalid(
            fault("a rules file may hold at most {most} KB", most=LARGEST_RULES_FILE // 1024)
        )
    return decode(data)


def plain(text: str) -> str:
    """Text as TOML wants it, whatever its line ends and spaces."""
    return _ODD_SPACE.sub(" ", re.sub(r"\r\n?", "\n", text).replace("\ufeff", ""))


def parse_toml(text: str) -> Entry:
    _check_depth(text := plain(text))
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise Invalid(not_toml(text, error)) from None


def tidy_keys(value: object, depth: int = 0) -> Any:
    """A copy of a document with each key as an id: `Tile Limit` and `tile_limit` are one key."""
    if depth > DEEPEST:
        raise Invalid(fault("lists and tables may nest at most {most} deep", most=DEEPEST))
    if not isinstance(value, list | tuple | Mapping):
        return plain_int(value)
    with Collector() as parts:
        if not isinstance(value, Mapping):
            return [parts.read(n, tidy_keys, part, depth + 1) for n, part in enumerate(value)]
        table = {}
        for raw, part in value.items():
            if (key := _tidy_key(raw)) in table:
                parts.add(key, fault("given twice"))
            table[key] = parts.read(key, tidy_keys, part, depth + 1)
        return table


def check_format(version: object, parts: Collector) -> None:
    """A newer format is the only mistake to report, as the rest of the file may be right."""
    if type(version) is int and version > FORMAT:
        newer = N_("{version} is newer than format {format}; upgrade bttf-rules")
        raise Invalid(fault(newer, version=quoted(version), format=FORMAT), "format")
    if type(version) is not int or version != FORMAT:
        parts.add(
            "format", fault("expected {noun}, not {value}", noun=FORMAT, value=quoted(version))
        )


def _tidy_key(key: object) -> str:
    if isinstance(key := plain_int(key), int) and abs(key) < 10**9:
        return str(key)
    text = expect(key, str, _KEY).strip()
    if re.fullmatch(r"-[0-9]+", text):
        return text
    return ".".join(slug(part) for part in text.split(".")).replace(".-", "-")
