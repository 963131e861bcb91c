"""Looking for one game that is won, with luck on the players' side.

The default bot plays while every die and card comes up well. If that is not enough, the search
keeps the best few positions of each turn, and plays on from them with other luck and other habits.
A win may hang on an offer whose use the bot cannot see, so some runs take offers regardless.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from attrs import evolve

from .._api.rules_files import load_rules
from .._audit.scene import pick_action
from .._engine.actions import Action, UseRule
from .._engine.calls import apply, legal_actions, settled, why_not
from .._engine.pending import AwaitedCard, AwaitedDie
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_for
from .._laws.luck import Luck
from .._text.errors import RunawayError
from ._bots import default_bot, player_for

_LONGEST_TURN = 600
_LONGEST_GAME = 20_000
"""Both count dice and cards too."""
_CARDS_WEIGHED = 24
_KEPT, _LAST_TURNS = 3, 3
_KEEN_ONE_IN = 8
"""How seldom a line that is dropped is followed by a game in which offers are always taken."""


class Line(NamedTuple):
    """Some play from setup, and where it leads."""

    start: State
    actions: tuple[Action[State], ...]
    state: State
    worth: float


def find_win(starts: Sequence[State], luck: Luck, steps: int) -> Line | None:
    """A win from one of these seedless games, if about so many steps of play find one."""
    return _Search(luck, steps).run([Line(start, (), start, _worth(start)) for start in starts])


class _Search:
    """In a game that has rounds, a turn here is a whole round."""

    def __init__(self, luck: Luck, steps: int) -> None:
        self._luck, self._steps_left = luck, steps
        self._best: dict[int, list[Line]] = {}
        self._player = player_for(default_bot)

    def run(self, starts: list[Line]) -> Line | None:
        luck, line, is_plain = self._luck, starts[0], True
        self._best[0] = starts
        offers = [rule.id for rule in line.start.rules.house_rules.values() if rule.offer]
        while self._steps_left > 0 and line.worth < inf:
            line = self._turn(line, is_plain)
            if not self._keep(line):
                if offers and line.worth < inf and luck.one_in(_KEEN_ONE_IN):
                    taken = luck.take([*offers], luck.between(1, len(offers)))
                    line = self._keenly(luck.pick(starts), taken)
                turns = sorted(self._best)
                turn = luck.pick(turns[-_LAST_TURNS:] if luck.one_in(2) else turns)
                line, is_plain = line if line.worth == inf else luck.pick(self._best[turn]), False
        return line if line.worth == inf else None

    def _keenly(self, line: Line, offers: Sequence[str]) -> Line:
        """Play on to the end, with each player taking these offers once a turn."""
        while self._steps_left > 0 and abs(line.worth) < inf and len(line.actions) < _LONGEST_GAME:
            line = self._turn(line, True, offers)
        return line

    def _keep(self, line: Line) -> bool:
        """Whether an unfinished line is worth playing on from."""
        if abs(line.worth) == inf or len(line.actions) > _LONGEST_GAME:
            return False
        rivals = self._best.setdefault(line.state._clock, [])
        if all(rival.worth != line.worth for rival in rivals):
            rivals.append(line)
            rivals.sort(key=lambda rival: -rival.worth)
            del rivals[_KEPT:]
        return line.worth >= rivals[-1].worth or self._luck.one_in(2)

    def _turn(self, line: Line, is_plain: bool, offers: Sequence[str] = ()) -> Line:
        """The bot may overlook a win, so unless `is_plain` it shuns some actions, or errs."""
        luck, state, actions = self._luck, line.state, list[Action[State]]()
        habits = [(), *game_for(state.rules).fortune.HABITS]
        shunned = () if is_plain else luck.pick(habits)
        imagined = _imagined(state.rules, shunned, *state.rules._codes.values())
        stray_by = 0 if is_plain or not luck.one_in(5) else luck.pick([2, 4, 10])
        untaken = {(seat, offer) for seat in range(len(state.players)) for offer in offers}
        self._steps_left -= 1
        self._forget_plan()
        while state._clock == line.state._clock and (legal := legal_actions(state)):
            self._steps_left -= 1
            uses = (one for one in legal if isinstance(one, UseRule))
            if use := next((one for one in uses if (state.active, one.rule) in untaken), None):
                untaken.remove((state.active, use.rule))
                self._forget_plan()
            at_random = bool(stray_by) and luck.one_in(stray_by)
            actions.append(use or self._next(state, imagined, at_random))
            try:
                state = apply(state, actions[-1])
            except RunawayError:
                return line._replace(worth=-inf)
            if len(actions) > _LONGEST_TURN:
                return line._replace(worth=-inf)
        return Line(line.start, (*line.actions, *actions), state, _worth(state))

    def _next(self, state: State, imagined: Ruleset, at_random: bool) -> Action[State]:
        luck = self._luck
        if isinstance(state.pending, AwaitedDie) and not at_random:
            return state._machine.rolled(game_for(state.rules).fortune.lucky_face(luck, state))
        if isinstance(state.pending, AwaitedCard):
            cards = luck.take(list(legal_actions(state)), _CARDS_WEIGHED)
            return max(cards, key=lambda card: _worth_after(state, card))
        if at_random and (action := pick_action(luck, state, {"end-turn": 10})):
            self._forget_plan()
            return action
        seen = settled(evolve(state, rules=imagined))
        if legal_actions(seen) and not why_not(state, planned := self._player(seen)):
            return planned
        self._forget_plan()
        return default_bot(state)

    def _forget_plan(self) -> None:
        self._player = player_for(default_bot)


@lru_cache(maxsize=32)
def _imagined(rules: Ruleset, shunned: tuple[str, ...], *codes: object) -> Ruleset:
    """The rules by which the bot plans: it counts on its luck, and does without some actions.

    `codes` are there for the cache, since rulesets that differ only in Python code are equal.
    """
    habit = {"rule": {f"habit-{rules.digest}": {"ban": shunned}}} if shunned else {}
    return load_rules({rules.game: game_for(rules).fortune.optimism(rules) | habit}, base=rules)


def _worth(state: State) -> float:
    if state.outcome:
        return inf if state.outcome.won else -inf
    return game_for(state.rules).fortune.prospects(state) if legal_actions(state) else -inf


def _worth_after(state: State, action: Action[State]) -> float:
    try:
        return _worth(apply(state, action))
    except RunawayError:
        return -inf
