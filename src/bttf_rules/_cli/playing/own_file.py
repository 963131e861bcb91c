"""Adding to the owner's rules file, with every byte that it holds left as it is."""

import codecs
import tomllib
from collections.abc import Mapping
from pathlib import Path

from ..._core.errors import Problem, RulesError
from ..._core.files import decode, tidy_keys
from ..._core.ruleset import FORMAT
from ..._core.strict import Invalid
from ..._core.writing import write_atomically
from .. import toml_text

_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def as_toml(game: str, table: str, id: str, entry: Mapping[str, object]) -> str:
    pairs = (toml_text.pair(key, value) for key, value in entry.items())
    return "\n".join(["", toml_text.header(game, table, id), *pairs, ""])


def append(path: Path, text: str) -> None:
    """Add `text` in the file's own encoding and line ends, if the whole still reads."""
    try:
        old = path.read_bytes() if path.exists() else b""
        known, encoding = decode(old), _WIDE.get(old[:2], "utf-8")
        if not known.strip():
            text = f"format = {FORMAT}\n{text}"
        elif not known.endswith("\n"):
            text = f"\n{text}"
        tidy_keys(tomllib.loads(known + text))
        if "\r\n" in old.decode(encoding):
            text = text.replace("\n", "\r\n")
        if encoding == "utf-8":
            write_atomically(path, old.decode() + text)
        else:
            with path.open("ab") as file:
                file.write(text.encode(encoding))
    except (OSError, ValueError, Invalid) as error:
        raise RulesError([Problem(str(path), "", str(error))]) from None
