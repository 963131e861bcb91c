"""One game in progress: its position and its past."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from attrs import Factory, define

from ..._api.record import Record, setup_of
from ..._engine.actions import Action
from ..._engine.calls import apply, step, with_seed
from ..._engine.events import Event
from ..._engine.ruleset import Ruleset
from ..._engine.state import State
from ..._game import Game
from ..._games import game_for
from ..._hosting.host import Host
from ..._terminal.game_part import Terminal
from ..._text.errors import Error, SaveError
from ...lab._bots import BOTS
from ..claims import FileChanged
from .storage import Notes, Storage


class Move(NamedTuple):
    before: State
    notation: str | None
    """`None` for a correction of the position."""
    typed: bool
    """Whether a person asked for it, so that `undo` stops here."""


@define
class Session:
    state: State
    storage: Storage
    bots: dict[str, str] = Factory(dict)
    """The name of a bot, by character or colour."""
    cards: str | None = None
    """The owner's rules file, which takes the cards entered at the table."""
    record: str | None = None
    moves: list[Move] = Factory(list)
    taken_back: set[str | None] = Factory(set)
    """The moves that were undone, and have not been made again."""
    wants_retry: Callable[[SaveError], bool] = lambda _: False

    @property
    def game(self) -> Game[State, Ruleset]:
        return game_for(self.state.rules)

    @property
    def host(self) -> Host[State]:
        return self.game.host()

    @property
    def terminal(self) -> Terminal[State]:
        return self.game.terminal()

    @property
    def at_table(self) -> bool:
        return self.state._seed is None

    def play(self, action: Action[State], *, typed: bool) -> tuple[Event, ...]:
        after, events = step(self.state, action)
        self.taken_back.discard(str(action))
        self._go_to(after, [*self.moves, Move(self.state, str(action), typed)])
        return events

    def correct(self, **changes: object) -> None:
        self._go_to(
            self.game.arrange(self.state, **changes), [*self.moves, Move(self.state, None, True)]
        )

    def undo(self) -> bool:
        """Go back to before the last thing that a person did, if there is one."""
        last = max((n for n, move in enumerate(self.moves) if move.typed), default=None)
        if last is None:
            return False
        before = self.moves[last].before
        if before.rules != self.state.rules:
            # A card entered since then stays in the box.
            before = self.game.arrange(before, rules=self.state.rules)
        self.taken_back |= {move.notation for move in self.moves[last:]}
        self._go_to(before, self.moves[:last])
        return True

    def change_rules(self, rules: Ruleset) -> None:
        self._go_to(self.game.arrange(self.state, rules=rules), self.moves)

    def save(self) -> None:
        self._go_to(self.state, self.moves)

    def _go_to(self, state: State, moves: list[Move]) -> None:
        """Nothing counts as played until it is on the disk."""
        told = [(move.notation, move.typed) for move in moves]
        while True:
            try:
                self.storage.write(state, Notes(self.bots, self.cards, self.record, told))
            except SaveError as error:
                if isinstance(error, FileChanged) or not self.wants_retry(error):
                    raise
            else:
                self.state, self.moves = state, moves
                return

    def start(self) -> State:
        setup = setup_of(self.state) | {"first_player": 0}
        return self.game.new_game(**setup, rules=self.state.rules, seed=self.state._seed)

    def as_record(self) -> Record[State] | None:
        """The game from setup, unless its moves alone do not lead to this position."""
        with suppress(Error):
            record = Record(self.start(), [move.notation or "" for move in self.moves])
            if record.final == with_seed(self.state, None):
                return record
        return None


def resumed(state: State, storage: Storage) -> Session:
    """The saved position, with as much of its seating and its past as the notes still give."""
    session = Session(state, storage)
    if not (notes := storage.notes and Notes.read(storage.notes.content)):
        return session
    seats = [player.id for player in state.players]
    session.bots = {seat: bot for seat, bot in notes.bots.items() if seat in seats and bot in BOTS}
    session.cards, session.record = notes.cards, notes.record
    with suppress(Error):
        position, moves = session.start(), []
        for notation, typed in notes.moves:
            moves.append(Move(position, notation, typed))
            position = apply(position, notation or "")
            if position == state:
                session.moves = list(moves)
    return session
