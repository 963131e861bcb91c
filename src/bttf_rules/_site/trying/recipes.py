"""The ready-made rules to start from: the files of examples/cookbook and examples/house_rules."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..._games import GAMES
from ..._text.catalogue import translate
from ..documents import document_of, rewritten

FOLDERS = ("cookbook", "house_rules")


class Recipe(NamedTuple):
    game: str
    is_card: bool
    title: str
    summary: str
    toml: str

    def opened(self, lang: str) -> str:
        """Its file, with a name for each entry, and its author's words in `lang`."""
        document = document_of(self.toml)
        for entries in document[self.game].values():
            for entry in entries.values():
                entry.setdefault("name", self.title)
                entry |= {k: translate(entry[k], lang) for k in ("name", "text") if k in entry}
        return self.toml if document == document_of(self.toml) else rewritten(self.toml, document)

    def texts(self) -> list[str]:
        """All that is to be translated."""
        tables = tomllib.loads(self.toml)[self.game].values()
        entries = [entry for table in tables for entry in table.values()]
        own = (entry.get(key, "") for entry in entries for key in ("name", "text"))
        return [self.title, self.summary, *own]


def recipe_files() -> list[Path]:
    """Those inside an installed package, or else those of this checkout."""
    package = Path(__file__).parents[2]
    bundled = package / "_examples"
    root = bundled if bundled.is_dir() else package.parent.parent / "examples"
    return [path for folder in FOLDERS for path in (root / folder).glob("*.toml")]


@cache
def recipes() -> dict[str, Recipe]:
    return {path.stem: _recipe(path) for path in sorted(recipe_files(), key=lambda p: p.name)}


def _recipe(path: Path) -> Recipe:
    toml = path.read_text("utf-8")
    document = tomllib.loads(toml)
    [game] = (name for name in GAMES if name in document)
    [(table, entries)] = document[game].items()
    first = next(iter(entries.values()))
    title = first.get("name") or path.stem.replace("-", " ").title()
    # A card has no `text`, so its file opens with a comment.
    summary = first.get("text") or re.findall(r"^# (.*)", toml, re.MULTILINE)[0]
    return Recipe(game, table != "rule", title, summary, toml)
