"""How a misreading is written down, and where each game's are found.

A game's entries are the `MISREADINGS` of `<game>.py`, or of each module in `<game>/`.
"""

from importlib import import_module
from typing import NamedTuple

from tests.laws.index import ROOT
from tests.misreadings.editing import prepend, replace

__all__ = ["entries_of", "misreading", "no_engine_differs", "other_reading", "prepend", "replace"]


class Entry(NamedTuple):
    clause: str
    words: str
    """The reading, or why no engine could follow it and play differently."""
    edits: tuple
    traps: tuple[str, ...]
    """The worked examples in `traps.toml` that warn of it."""
    is_other_reading: bool

    def __str__(self):
        return f"{self.clause}: {self.words}"


def other_reading(clause, words, edit, *more, traps=()):
    """The clause's "Other reading", or one of them, as edits that make the engine follow it."""
    return Entry(clause, words, (edit, *more), tuple(traps), True)


def misreading(clause, words, edit, *more, traps=()):
    """Any other way to get the clause wrong."""
    return Entry(clause, words, (edit, *more), tuple(traps), False)


def no_engine_differs(clause, reason, *, traps=()):
    """Why the clause's "Other reading", or else these traps, cannot change what an engine does."""
    return Entry(clause, reason, (), tuple(traps), not traps)


def entries_of(game):
    package = f"tests.{game.replace('-', '_')}.misreadings"
    paths = sorted(ROOT.glob(f"{package.replace('.', '/')}/*.py"))
    modules = [import_module(f"{package}.{path.stem}") for path in paths]
    return [entry for module in modules for entry in getattr(module, "MISREADINGS", ())]
