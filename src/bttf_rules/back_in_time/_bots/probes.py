"""Asking the engine what an attempt, a Biff symbol or a love check does under the rules in force.

Most rules answer alike in any position. They are asked once, in a neutral one. The others are
asked in the position at hand.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import sub
from typing import NamedTuple

from ..._engine.calls import apply, legal_actions, with_seed
from ..._engine.pending import AwaitedCard, AwaitedDie, Choice
from ..._engine.supposing import suppose
from ..._planning import Foresight
from ..._text.errors import RunawayError
from .. import (
    Challenge,
    Kind,
    Need,
    State,
    arrange,
    effects,
    need,
    new_game,
    suppose_attempt,
)
from .dice import Dice, Kit, kit_of, roller
from .pools import Lazy, Pool, pool
from .town import Town, town_of

Aim = tuple[Challenge, str | None]
"""A challenge, with its part or card."""

_ENDING = 60.0
_MOST_QUESTIONS, _DRAWS = 20, 4
_ALIKE = ("tile-stack", "opportunity-deck")
"""The piles whose cards are worth about the same."""


class Change(NamedTuple):
    love: int = 0
    shield: int = 0
    """In the Biff symbols that it takes to stand him up."""
    gap: int = 0
    """In Biff's steps to the nearer parent."""
    photo: int = 0
    spots: int = 0
    parts: int = 0
    tiles: int = 0
    items: int = 0
    troubles: int = 0
    other: float = 0.0
    """The worth of all else."""


Harm = tuple[int, int, int, Change | None]
"""The change in love, the shield and the gap that are left, and the whole change if it has more."""


def gap_of(state: State) -> int:
    distance = state.rules.ring_distance
    return min(distance(state.biff, state.george), distance(state.biff, state.lorraine))


def _counts(state: State) -> tuple[float, ...]:
    return (
        *(state.love, state.biff_down + state.knockdown_tokens, gap_of(state), state.photo),
        *(state.delorean, len(state.parts), sum([len(one.tiles) for one in state.players])),
        *(len(state.player.items), len(state.troubles)),
        (_ENDING if state.outcome.won else -_ENDING) if state.outcome else 0.0,
    )


def _roughly(state: State) -> float:
    """Enough of a worth to settle the choices in a neutral position."""
    love, shield, gap, photo, spot, parts, tiles, items, troubles, ending = _counts(state)
    return (
        love + items + (shield + gap + spot) / 2 + 2 * (photo + parts + tiles - troubles) + ending
    )


def rested(state: State, worth: Callable[[State], float] = _roughly, luck: int = 0) -> State:
    """Where some luck and the best choices lead."""
    foresight = Foresight(worth, lambda now: not isinstance(now.pending, Choice), breadth=6)
    for _ in range(_MOST_QUESTIONS):
        if isinstance(state.pending, AwaitedCard | AwaitedDie):
            state = with_seed(with_seed(state, luck), None)
        elif isinstance(state.pending, Choice):
            state = apply(state, foresight.best(state, legal_actions(state)))
        else:
            break
    return state


class Probes:
    """What the engine answers from one position. `worth` settles its choices."""

    def __init__(self, state: State, worth: Callable[[State], float], kit: Kit) -> None:
        self.state, self.worth, self.kit = state, worth, kit
        sides = ((kind, side) for kind, some in zip(Kind, kit, strict=True) for side in some)
        self.locking = {(kind, face) for kind, (face, side, _) in sides if side.is_locked}
        self.needs = Lazy[Aim, Need](lambda aim: need(state, *aim))
        self.results = Lazy[tuple[Aim, int], Change](lambda key: self._result(*key))
        """By aim and hits."""
        self.harms = Lazy[tuple[int, int, int], list[Harm]](lambda key: self._harms(*key))
        """By gap, shield and a number of Biff symbols, what they and up to three more do."""
        self.pools = Lazy[tuple[Aim, Dice, bool, int], Pool](lambda key: self._pool(*key))
        """An empty pool, by aim, symbols turned Wild, whether to reroll, and dice of one color."""
        self._chased = Lazy[tuple[int, int], State](lambda key: self._with_biff(*key))
        self._symbols = Lazy[tuple[int, int, int], Change](lambda key: self._biffs(*key))

    def _pool(self, aim: Aim, wild_kinds: Dice, again: bool, limit: int) -> Pool:
        return pool(
            roller(self.kit, self.needs[aim], tuple(sorted({*wild_kinds})), again), limit, ()
        )

    def _harms(self, gap: int, shield: int, symbols: int) -> list[Harm]:
        changes = [self._symbols[gap, shield, symbols + more] for more in range(4)]
        furthest = len(self.state.rules.ring) // 2
        return [
            (
                one.love,
                shield + one.shield,
                max(0, min(gap + one.gap, furthest)),
                one if any(one[3:]) else None,
            )
            for one in changes
        ]

    def _result(self, aim: Aim, hits: int) -> Change:
        wanted, before = self.needs[aim], self._ready_for(aim)
        shown = ["love" if symbol == "any" else symbol for symbol in wanted.symbols if hits]
        shown += [wanted.counted] * (hits - wanted.hits(shown)) if wanted.counted else []
        return self.change(before, lambda: suppose_attempt(before, *aim, shown))

    def _ready_for(self, aim: Aim) -> State:
        if aim[0] is Challenge.MOVE_DELOREAN:
            return suppose(self.state, parts=tuple(self.state.rules.parts))
        return suppose(self.state, trouble=aim[1]) if aim[0] is Challenge.TROUBLE else self.state

    def _biffs(self, gap: int, shield: int, symbols: int) -> Change:
        if not symbols:
            return Change()
        before = self._chased[gap, shield]
        return self.change(before, lambda: suppose(before, effects.BiffSymbols(symbols)))

    def _with_biff(self, gap: int, shield: int) -> State:
        town, state = town_of(self.state.rules), self.state
        george, lorraine = town.number[state.george], town.number[state.lorraine]
        place = town.biff_at(gap, george, lorraine, town.number[state.biff])
        down = {"biff_down": shield > 0, "knockdown_tokens": max(0, shield - 1)}
        return suppose(state, biff=town.names[place], **down)

    def change(
        self,
        before: State,
        happen: Callable[[], State],
        worth: Callable[[State], float] | None = None,
    ) -> Change:
        worth = worth or self.worth
        try:
            after = happen()
            if isinstance(after.pending, AwaitedCard) and after.pending.pile not in _ALIKE:
                # One lucky draw would make a penalty look like a reward, so take a middling one.
                ends = [rested(after, worth, luck) for luck in range(_DRAWS)]
                after = sorted(ends, key=worth)[(_DRAWS - 1) // 2]
            return self._difference(before, rested(after, worth))
        except RunawayError:
            return Change(other=-_ENDING)

    def _difference(self, before: State, after: State) -> Change:
        return Change._make(map(sub, _counts(after), _counts(before)))


@lru_cache(maxsize=1 << 9)
def neutral(town: Town, players: int, troubles: tuple[str, ...]) -> Probes:
    """The probes of a first Action Phase, with room for every marker to move either way."""
    if troubles:
        plain = neutral(town, players, ())
        state = suppose(plain.state, trouble=troubles[-1], older_trouble=troubles[:-1])
        return Probes(state, _roughly, plain.kit)
    rules, settings, ring = town.rules, town.rules.settings, town.rules.ring
    state = suppose(
        arrange(new_game(players, seed=None, rules=rules), phase="actions"),
        love=(settings.love_min + settings.heart_zone) // 2,
        photo=(2 * settings.photo_sections + 2) // 3,
        delorean=min(2, rules.track.driveway // 2),
        george=ring[0],
        lorraine=ring[0],
        biff=ring[len(ring) // 2],
    )
    return Probes(state, _roughly, kit_of(state))
