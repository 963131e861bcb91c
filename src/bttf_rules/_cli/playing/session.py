"""One game in progress: its position, its past, and the files that keep both."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from attrs import Factory, define

from ..._api import apply, step, with_seed
from ..._core.errors import Error, Problem, SaveError
from ..._core.events import Event
from ..._core.game import package_of
from ..._core.ruleset import Ruleset
from ..._core.writing import write_atomically
from ..._saving.calls import save
from ..._saving.record import Record, fresh, setup_of
from ...lab._bots import BOTS


class Move(NamedTuple):
    before: Any
    notation: str | None
    """`None` for a correction of the position."""
    typed: bool
    """Whether a person asked for it, so that `undo` stops here."""


@define
class Session:
    state: Any
    path: Path
    bots: dict[str, str] = Factory(dict)
    """The name of a bot, by character or colour."""
    cards: str | None = None
    """The owner's rules file, which takes the cards entered at the table."""
    record: str | None = None
    moves: list[Move] = Factory(list)

    @property
    def at_table(self) -> bool:
        return self.state._seed is None

    def play(self, action: Any, *, typed: bool) -> tuple[Event, ...]:
        after, events = step(self.state, action)
        self._advance(after, Move(self.state, str(action), typed))
        return events

    def arranged(self, state: Any = None, **changes: object) -> Any:
        return package_of(self.state.rules.game).arrange(state or self.state, **changes)

    def correct(self, **changes: object) -> None:
        self._advance(self.arranged(**changes), Move(self.state, None, True))

    def undo(self) -> bool:
        """Go back to before the last thing that a person did, if there is one."""
        last = max((n for n, move in enumerate(self.moves) if move.typed), default=None)
        if last is None:
            return False
        before = self.moves[last].before
        if before.rules != self.state.rules:
            # A card entered since then stays in the box.
            before = self.arranged(before, rules=self.state.rules)
        save(before, self.path)
        self.state, self.moves = before, self.moves[:last]
        self._save_notes()
        return True

    def change_rules(self, rules: Ruleset) -> None:
        self.state = self.arranged(rules=rules)
        self.save()

    def _advance(self, after: Any, move: Move) -> None:
        self.state = after
        self.moves.append(move)
        self.save()

    def save(self) -> None:
        # The notes may run ahead of the save after a kill, but never lag behind it.
        self._save_notes()
        save(self.state, self.path)

    def _save_notes(self) -> None:
        moves = [[move.notation, move.typed] for move in self.moves]
        notes = {"bots": self.bots, "cards": self.cards, "record": self.record, "moves": moves}
        try:
            write_atomically(notes_path(self.path), json.dumps(notes) + "\n")
        except OSError as error:
            problem = Problem(str(notes_path(self.path)), "", error.strerror or str(error))
            raise SaveError([problem]) from error

    def start(self) -> Any:
        setup = setup_of(self.state) | {"first_player": 0}
        return with_seed(fresh(self.state.rules, setup), self.state._seed)

    def as_record(self) -> Record[Any] | None:
        """The game from setup, unless its moves alone do not lead to this position."""
        with suppress(Error):
            record = Record(self.start(), [move.notation or "" for move in self.moves])
            if record.final == with_seed(self.state, None):
                return record
        return None


def notes_path(path: Path) -> Path:
    """Where the seats and the moves are kept, so that the save itself is a plain state."""
    return path.with_name(f"{path.name}.notes")


def resumed(state: Any, path: Path) -> Session:
    """The saved position, with as much of its seating and its past as the notes still give."""
    session = Session(state, path)
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError, Error):
        notes = json.loads(notes_path(path).read_text("utf-8"))
        seats = [player.id for player in state.players]
        session.bots = {k: v for k, v in dict(notes["bots"]).items() if k in seats and v in BOTS}
        session.cards, session.record = (
            notes[key] if isinstance(notes[key], str) else None for key in ("cards", "record")
        )
        position, moves = session.start(), []
        for notation, typed in notes["moves"]:
            moves.append(Move(position, notation, bool(typed)))
            position = apply(position, notation)
            if position == state:
                session.moves = list(moves)
    return session
