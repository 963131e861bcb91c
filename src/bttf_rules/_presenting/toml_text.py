"""Writing TOML, which the standard library can only read."""

import json
import re
from collections.abc import Mapping
from datetime import date, time

_WIDTH = 100


def key(name: str) -> str:
    return name if re.fullmatch(r"[a-z0-9-]+", name) else value(name)


def value(data: object) -> str:
    if isinstance(data, Mapping):
        return f"{{ {', '.join(pair(name, part) for name, part in data.items())} }}"
    if isinstance(data, list):
        return f"[{', '.join(map(value, data))}]"
    if isinstance(data, date | time | float):  # No rule holds these, but a mistaken file may.
        return str(data)
    # JSON spells strings, whole numbers and booleans as TOML does, but leaves DEL unescaped.
    return json.dumps(data, ensure_ascii=False).replace("\x7f", r"\u007f")


def pair(name: str, data: object) -> str:
    return f"{key(name)} = {value(data)}"


def wrapped_pair(name: str, data: object) -> str:
    """A list that is too long for one line gets a line for each entry."""
    line = pair(name, data)
    if len(line) <= _WIDTH or not isinstance(data, list):
        return line
    return "\n".join([f"{key(name)} = [", *(f"    {value(part)}," for part in data), "]"])


def header(*path: str) -> str:
    return f"[{'.'.join(map(key, path))}]"
