"""The bundled bots. Each plays every seat of any game, and is a pure function of the state."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic
from zlib import crc32

from .._audit.unwatched import awaits_luck
from .._engine.actions import Action
from .._engine.calls import legal_actions, machine_of, with_seed
from .._engine.chance import mix
from .._engine.state import State
from .._game import Bots
from .._games import game_for, game_named
from .._planning import Play
from .._text.errors import ArgumentError, look_up
from .._text.phrases import quoted

if TYPE_CHECKING:  # The default, which lets a bare `Bot` pass, is not in `typing` before 3.13.
    from typing_extensions import TypeVar

    S = TypeVar("S", bound=State, default=Any)
else:
    from .._engine.state import S

Bot = Callable[[S], Action[S]]
"""Picks a legal action. It is only ever given a seedless state in which a player is to act."""


def _bots(state: S) -> Bots[S]:
    machine_of(state)
    return game_named(state.rules.game).bots()


def _seedless(state: S) -> S:
    """The state without its seed, if it is one in which a player has something to decide."""
    machine_of(state)
    if state.outcome is not None:
        raise ArgumentError("the game is over, so a bot has nothing to choose")
    if awaits_luck(state):
        raise ArgumentError("a die or a card is awaited, and that is not a bot's to choose")
    if not legal_actions(state):
        raise ArgumentError("no action is legal here: the rules have a dead end")
    return state if state._seed is None else with_seed(state, None)


def _fingerprint(state: State) -> int:
    """A number that follows from the position alone, and is the same in every process."""
    layout = game_for(state.rules).layout(state)
    stage = (state._rolls, len(state._tasks), len(legal_actions(state)))
    return mix(crc32(repr((layout, stage, _bots(state).progress(state))).encode()))


def random_bot(state: S) -> Action[S]:
    """Any legal action, each as likely as the others."""
    legal = legal_actions(_seedless(state))
    return legal[_fingerprint(state) % len(legal)]


def default_bot(state: S) -> Action[S]:
    """A fast bot that plays by the rules in force."""
    return next(_bots(state).play(_seedless(state), False))


def search_bot(state: S) -> Action[S]:
    """A slower and stronger bot that searches."""
    return next(_bots(state).play(_seedless(state), True))


BOTS: dict[str, Bot] = {"random": random_bot, "default": default_bot, "search": search_bot}


def named(bot: Bot | str) -> tuple[str, Bot]:
    """A bot given by its name or as itself, with the name that results carry."""
    if isinstance(bot, str):
        return bot, look_up("bot", bot, BOTS)
    if not callable(bot):
        raise ArgumentError(f"a bot is a function from a state to an action, not {quoted(bot)}")
    own_name = getattr(bot, "__name__", type(bot).__name__)
    return next((name for name, function in BOTS.items() if function is bot), own_name), bot


def player_for(bot: Bot[S]) -> Callable[[S], Action[S]]:
    """A bot as it plays one game, to be given each state in turn. It fails at a dead end.

    It hides the seed. A bundled bot keeps to its plan here, where by itself it must plan afresh.
    """
    if bot is default_bot or bot is search_bot:
        return _PlanKeeper[S](deep=bot is search_bot).act
    return lambda state: bot(_seedless(state))


class _PlanKeeper(Generic[S]):
    def __init__(self, *, deep: bool) -> None:
        self._deep = deep
        self._plan: Play[S] | None = None

    def act(self, state: S) -> Action[S]:
        seen = state._machine.unseeded(state)
        if self._plan:
            try:
                return self._plan.send(seen)
            except StopIteration:
                pass
        self._plan = game_named(state.rules.game).bots().play(seen, self._deep)
        return next(self._plan)
