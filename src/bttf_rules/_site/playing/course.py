"""A game in progress, with its past and whatever was taken back.

Its positions have no seed. The seed answers each die and card as it is awaited, so a game that was
opened from a record or a worked example goes on like any other.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self
from zlib import crc32

from attrs import Factory, evolve, frozen

from ..._api.record import luck_awaited, opening_events
from ..._engine.actions import Action, Drawn, Rolled
from ..._engine.calls import actor, legal_actions, parse_action, step
from ..._engine.events import Event
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._engine.state import State
from ..._games import game_for
from ..._hosting.host import Host
from ..._hosting.turns import bot_action, decider, is_manual, only_way
from ..._text.errors import Error

_MOST_AT_ONCE = 100
"""Of the moves that one tap sets off. Under a house rule, they might never end."""


class By(StrEnum):
    PERSON = "person"
    BOT = "bot"
    RULES = "rules"
    """There was nothing to decide."""


class Move(NamedTuple):
    """An action, with the dice and cards that followed it."""

    by: By
    notations: tuple[str, ...]
    before: State
    after: State
    events: tuple[Event, ...]

    @property
    def decision(self) -> Action[State] | None:
        action = parse_action(self.before, self.notations[0])
        return None if isinstance(action, Rolled | Drawn) else action


def moves_from(state: State, lines: Iterable[tuple[By, Sequence[str]]]) -> tuple[Move, ...]:
    moves = []
    for by, notations in lines:
        before, events = state, tuple[Event, ...]()
        for notation in notations:
            state, more = step(state, notation)
            events += more
        moves.append(Move(by, tuple(notations), before, state, events))
    return tuple(moves)


@frozen(eq=False, kw_only=True)
class Course:
    start: State
    seed: int
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()
    """Next first."""
    bots: Mapping[str, str] = Factory(dict)
    """The name of a bot, by character or colour."""
    request: str = ""
    """The action for which a bot is asking a person's help."""
    withheld: tuple[str, ...] = ()
    """The tiles and the like that their owners have refused a bot."""
    is_paused: bool = False
    pace: str = "steady"
    example: str = ""
    """The id of the worked example that it began as."""

    @property
    def state(self) -> State:
        return self.moves[-1].after if self.moves else self.start

    @property
    def host(self) -> Host[State]:
        return game_for(self.start.rules).host()

    @cached_property
    def mark(self) -> str:
        """It differs between any two moments at which a button could mean different things."""
        past = " ".join(notation for move in self.moves for notation in move.notations)
        now = (self.seed, sorted(self.bots), self.request, self.withheld)
        return f"{crc32(f'{past}{now}'.encode()):x}"

    @property
    def opening(self) -> tuple[Event, ...] | None:
        """What happened in setup, or `None` if the game was taken up from a later position."""
        with suppress(Error):
            return opening_events(self.start)
        return None

    @property
    def awaits_luck(self) -> bool:
        return isinstance(self.state.pending, AwaitedDie | AwaitedCard)

    @property
    def has_people(self) -> bool:
        return len(self.bots) < len(self.start.players)

    @cached_property
    def bot(self) -> str | None:
        """The name of the bot that is to move, if one is."""
        state = self.state
        if self.request or self.awaits_luck or not legal_actions(state):
            return None
        return None if is_manual(state) and self.has_people else self.bot_in(decider(state))

    def bot_in(self, seat: int) -> str | None:
        return self.bots.get(self.start.players[seat].id)

    def _after(self, action: Action[State] | str | None, by: By) -> Self:
        state, events = (self.state, ()) if action is None else step(self.state, action)
        notations = [] if action is None else [str(action)]
        for luck in luck_awaited(state, self.seed):
            state, more = step(state, luck)
            notations, events = [*notations, str(luck)], events + more
        moves = (*self.moves, Move(by, tuple(notations), self.state, state, events))
        withheld = self.withheld if self.host.is_help_open(state) else ()
        return evolve(self, moves=moves, undone=(), request="", withheld=withheld)

    def played(self, action: Action[State] | str, by: By) -> Self:
        return self._after(action, by).settled()

    def settled(self) -> Self:
        """With all done that needs no deciding."""
        course = self._after(None, By.RULES) if self.awaits_luck else self
        for _ in range(_MOST_AT_ONCE):
            if not (forced := only_way(course.state, self.host.payments)):
                break
            course = course._after(forced, By.RULES)
        return course

    def advice(self, bot: str = "default") -> Action[State]:
        from ...lab._bots import BOTS

        return bot_action(self.host, BOTS[bot], self.state, self.withheld)

    def after_bot(self, bot: str) -> Self:
        """The bot's move, or its request if the move would spend what is a person's."""
        action = self.advice(bot)
        owner = actor(self.state, action)
        if owner is None or self.bot_in(owner):
            return self.played(action, By.BOT)
        return evolve(self, request=str(action), undone=())

    def after_bots_turn(self) -> Self:
        course, turn = self, (self.state._clock, self.state.active)
        for _ in range(_MOST_AT_ONCE):
            if course.bot and (course.state._clock, course.state.active) == turn:
                course = course.after_bot(course.bot)
        return course

    def refused(self) -> Self:
        spent = self.host.spent_by(parse_action(self.state, self.request))
        return evolve(self, request="", withheld=(*self.withheld, spent))

    @property
    def stops(self) -> list[int]:
        """The numbers of moves after which undo and redo come to rest, those undone included."""
        moves = self.moves + self.undone
        skipped = (By.RULES, By.BOT) if self.has_people else (By.RULES,)
        return [n for n, move in enumerate(moves) if move.by not in skipped] + [len(moves)]

    def at(self, made: int) -> Self:
        """Bots are paused if they are to move there, or they would at once play over the rest."""
        moves = self.moves + self.undone
        course = evolve(self, moves=moves[:made], undone=moves[made:], request="", withheld=())
        if course.bot and course.undone:
            return evolve(course, is_paused=True)
        return course

    @property
    def back(self) -> int | None:
        return max((n for n in self.stops if n < len(self.moves)), default=None)

    @property
    def forth(self) -> int | None:
        return min((n for n in self.stops if n > len(self.moves)), default=None)
