"""Playing one game with a bot, and noting what the results need of it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .._engine.abilities import HouseRule
from .._engine.actions import Action, Choose, UseRule
from .._engine.calls import apply, legal_actions, step
from .._engine.combining import YES, May
from .._engine.events import Event, Triggered
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_for
from .._text.errors import RunawayError
from ._bots import Bot, player_for
from ._line_ups import Seating
from ._parallel import warmed

_MOST_ACTIONS = 5000
"""A game still going after so many actions is cut off. A usual one takes a few hundred."""
_MOST_READINGS = 100


class Fixture(NamedTuple):
    """All that decides a game, but for the bot."""

    rules: Ruleset
    seating: Seating
    line_up: int
    """Its place in the seating's rotation."""
    seed: int


class Job(NamedTuple):
    bot: Bot
    fixtures: list[Fixture]
    is_box: bool
    """Whether its rulesets are those of one box among many."""


class Played(NamedTuple):
    won: bool
    ending: str | None
    """The clause that ended it, or `None` if it was cut off."""
    length: int
    actions: int
    score: int | None
    uses: tuple[tuple[str, int], ...]
    readings: tuple[tuple[int, ...], ...]
    """For each of the game's gauges, its value as each turn or round begins, and at the end."""


def is_optional(rule: HouseRule) -> bool:
    """Whether its effects happen only if a player wants them to."""
    return bool(rule.offer or (rule.do and all(isinstance(one, May) for one in rule.do)))


def is_counted(rule: HouseRule) -> bool:
    """Whether it happens at times. The others, such as bans and numbers, are just in force."""
    return bool(rule.do or (rule._code and (rule._code.moments or rule._code.events)))


def play_all(job: Job) -> list[Played]:
    warm = (one._replace(rules=warmed(one.rules, job.is_box)) for one in job.fixtures)
    return [_play(job.bot, fixture) for fixture in warm]


class _Uses:
    """Counts the triggers that fire and the options that are taken."""

    def __init__(self, rules: Ruleset) -> None:
        counted = [rule for rule in rules.house_rules.values() if is_counted(rule)]
        self.options = {rule.id: rule for rule in counted if is_optional(rule)}
        self.triggers = {rule.id for rule in counted if not is_optional(rule)}
        self.times = Counter[str]()

    def apply(self, state: State, action: Action[State]) -> State:
        """Events cost time, so they are asked for only where a trigger needs them."""
        if self.options and (rule := self._taken(state, action)):
            self.times[rule] += 1
        if not self.triggers:
            return apply(state, action)
        state, events = step(state, action)
        self._hear(events)
        return state

    def see_setup(self, state: State) -> None:
        if self.triggers:
            events: list[Event] = []
            state._machine.start(game_for(state.rules).set_up(state), state._seed, events)
            self._hear(events)

    def _hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Triggered and event.card in self.triggers:
                self.times[event.card] += 1

    def _taken(self, state: State, action: Action[State] | str) -> str | None:
        action = state._machine.meant(action)
        if isinstance(action, UseRule):
            return action.rule if action.rule in self.options else None
        if isinstance(action, Choose) and action.option == YES and state._causes:
            rule = self.options.get(state._causes[-1].id)
            return rule.id if rule and not rule.offer and state._tasks[0] in rule.do else None
        return None


def _play(bot: Bot, fixture: Fixture) -> Played:
    rules, seating, line_up, seed = fixture
    gauges, uses, act = game_for(rules).gauges, _Uses(rules), player_for(bot)
    try:
        state = seating.new_game(rules, line_up, seed)
    except RunawayError:
        return Played(False, None, 0, 0, None, (), ((),) * len(gauges))
    if seating.start is None:
        uses.see_setup(state)
    length, actions, seen = 0, 0, list[State]()
    try:
        while actions < _MOST_ACTIONS and state.outcome is None:
            if (clock := state._clock) != length:
                length = clock
                seen.append(state)
            state, actions = uses.apply(state, act(state)), actions + 1
    except RunawayError:
        pass
    except Exception:
        # A bot fails at a dead end. Listing every state to foresee one would slow games by a tenth.
        if legal_actions(state):
            raise
    seen[_MOST_READINGS:] = [state]
    readings = tuple(tuple(getattr(one, gauge.key) for one in seen) for gauge in gauges)
    won, ending = (state.outcome.won, state.outcome.clause) if state.outcome else (False, None)
    return Played(won, ending, length, actions, state.score, (*uses.times.items(),), readings)
