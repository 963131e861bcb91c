"""Telling a turn that need never end from one that a player merely dawdles in.

A loop is harmless if it gains nothing and the players can leave it.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, groupby, islice
from typing import NamedTuple

from attrs import evolve

from .._audit.scene import pick_action
from .._engine.actions import Action, Drawn, Rolled, UseRule, verb_of
from .._engine.calls import apply, legal_actions
from .._engine.state import State
from .._games import game_for
from .._laws.luck import Luck

LONGEST_TURN = 300
"""Actions, not counting dice and cards. No turn under the printed rules comes near it."""
MOST_STEPS = 4 * LONGEST_TURN
"""The same, with dice and cards."""
_CURE = "a `limit` would stop that"


class _Taken(NamedTuple):
    before: State
    action: Action[State]
    after: State
    offer: str | None
    """The offer that this step uses, or helps to carry out."""

    @property
    def is_chance(self) -> bool:
        return isinstance(self.action, Rolled | Drawn)


class TurnWatch:
    """Follows a scene, one turn at a time."""

    def __init__(self) -> None:
        self._steps: list[_Taken] = []
        self._seen: dict[State, int] = {}
        self._harmless: set[frozenset[str]] = set()

    def endless(self, before: State, action: Action[State], after: State) -> str | None:
        """How the turn can go on for ever, if this step shows that it can."""
        steps = self._steps
        if whose_turn(before) != whose_turn(after):
            self._steps, self._seen, self._harmless = [], {}, set()
            return None
        steps.append(_Taken(before, action, after, self._offer_behind(before, action)))
        if verb_of(type(action)) in game_for(after.rules).fortune.FREE_VERBS:
            self._seen = {}
        if len(steps) % LONGEST_TURN == 0 and (how := self._overlong()):
            return how
        if after.pending is not None and len(after._causes) > 1:
            return None  # Any loop comes back to a simpler state, which is quicker to compare.
        since = self._seen.get(position := _less_luck(after), len(steps))
        self._seen[position] = len(steps)
        return self._looping(steps[since:])

    def _offer_behind(self, before: State, action: Action[State]) -> str | None:
        if isinstance(action, UseRule):
            return action.rule
        return self._steps[-1].offer if self._steps and before.pending else None

    def _looping(self, loop: Sequence[_Taken]) -> str | None:
        offers = frozenset(step.offer for step in loop if step.offer)
        brings_luck = any(step.is_chance for step in loop)
        if not loop or (offers in self._harmless and not brings_luck):
            return None
        repeated = "`, `".join(str(step.action) for step in loop)
        if brings_luck or self._gains(offers):
            return f"a player can repeat `{repeated}` for ever, and gain by it; {_CURE}"
        if not _can_leave(loop[-1].after):
            return f"a player can repeat `{repeated}` for ever, but cannot end the turn"
        self._harmless.add(offers)
        return None

    def _overlong(self) -> str | None:
        steps = self._steps
        offers = {step.offer for step in steps[-LONGEST_TURN // 2 :] if step.offer}
        others = [step for step in steps if step.offer not in offers]
        acted = sum(not step.is_chance for step in others)
        if acted >= LONGEST_TURN or len(others) >= MOST_STEPS:
            return f"one turn went on for {len(steps)} actions, dice and cards, and had not ended"
        if self._gains(offers):
            used = "`, `".join(f"use-rule {offer}" for offer in sorted(offers))
            return f"a player can go on using `{used}`, and gain by it; {_CURE}"
        return None

    def _gains(self, offers: Collection[str]) -> bool:
        """Whether these offers alone have brought a fresh die or card, or something for nothing."""
        for is_theirs, group in groupby(self._steps, lambda step: step.offer in offers):
            if not is_theirs:
                continue
            run = list(group)
            assets = game_for(run[0].before.rules).fortune.assets
            states = [run[0].before, *(step.after for step in run if not step.after.pending)]
            totals = dict.fromkeys(map(assets, states))
            if any(step.is_chance for step in run) or any(
                all(a <= b for a, b in zip(*pair, strict=True)) for pair in combinations(totals, 2)
            ):
                return True
        return False


def _less_luck(state: State) -> State:
    """The position without the counts that key its next dice and cards."""
    piles = tuple(evolve(pile, drawn=0) if pile._drawn else pile for pile in state.piles)
    return evolve(state, rolls=(), piles=piles)


def _can_leave(state: State) -> bool:
    """A dead end on the way counts as leaving, since it is a break of its own."""
    taken = 0
    for now, _ in islice(passing(Luck.seeded(0), state), MOST_STEPS):
        if whose_turn(now) != whose_turn(state):
            return True
        taken += 1
    return taken < MOST_STEPS


def passing(luck: Luck, state: State) -> Iterator[tuple[State, Action[State]]]:
    """Play by people who do as little as they may: each state, with the action then taken."""
    verbs = game_for(state.rules).sampler.CLOSING
    while True:
        closing = (one for one in legal_actions(state) if verb_of(type(one)) in verbs)
        if (action := next(closing, None) or pick_action(luck, state, {})) is None:
            return
        yield state, action
        state = apply(state, action)


def whose_turn(state: State) -> tuple[int, int]:
    return state._clock, state.active
