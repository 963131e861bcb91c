"""The files of a game in progress: its save, and the notes beside it."""

import json
from pathlib import Path
from typing import NamedTuple, Self

from ..._api.saves import dumps
from ..._engine.state import State
from ..claims import Claim, write_claimed


class Notes(NamedTuple):
    """The seats and the moves. They are kept apart, so that the save itself is a plain state."""

    bots: dict[str, str]
    cards: str | None
    record: str | None
    moves: list[tuple[str | None, bool]]

    @classmethod
    def read(cls, content: bytes) -> Self | None:
        """`None` for anything that `play` did not write."""
        try:
            found = cls(**json.loads(content))
            moves = [(notation, bool(typed)) for notation, typed in found.moves]
            texts = (found.cards, found.record, *found.bots.values(), *(one for one, _ in moves))
        except (ValueError, TypeError, AttributeError, RecursionError):
            return None
        is_ours = all(isinstance(text, str | None) for text in texts)
        return found._replace(moves=moves) if is_ours else None


def notes_path(save: Path) -> Path:
    return save.with_name(f"{save.name}.notes")


class Storage(NamedTuple):
    save: Claim
    notes: Claim | None
    """`None` if another file has the notes' name."""

    def write(self, state: State, notes: Notes) -> None:
        # After a kill, the notes may run ahead of the save, but never lag behind it.
        files = {self.notes: json.dumps(notes._asdict()) + "\n"} if self.notes else {}
        write_claimed(files | {self.save: dumps(state) + "\n"})
