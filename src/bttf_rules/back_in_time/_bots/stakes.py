"""What a challenge can gain, and what its Biff symbols can cost."""

from functools import lru_cache
from typing import NamedTuple

from ..._engine.prices import ANY
from .. import Challenge, Kind, effects
from .._rules.scoring import COUNTED
from .._ruleset import MOST_DICE
from . import weights
from .dice import Dice, Ids, Need, Pool, Spread, pools, spread
from .evaluation import Outlook, car, nuisance
from .situation import Progress, Terms

LOVE, DRIVE, FIGHT, PREPARE, OPPORTUNITY, TROUBLE = Challenge


def standing(outlook: Outlook, progress: Progress) -> float:
    worth = outlook.love[progress.love] + outlook.shield * progress.shield
    worth += car(outlook, progress.spot, progress.missing)
    return worth - nuisance(outlook, progress.troubles)


class Goal(NamedTuple):
    challenge: Challenge
    target: str | None
    need: Need
    toll: int = 0
    """How many of the symbols that count only go to meet a cost that a rule has raised."""


@lru_cache(maxsize=1 << 10)
def goal_of(outlook: Outlook, challenge: Challenge, target: str | None) -> Goal:
    rules = outlook.rules
    if (cost := outlook.costs.get(target or challenge)) is not None:
        return _decided_goal(challenge, target, cost)
    if target is None:
        return Goal(challenge, None, Need((COUNTED[challenge],), True))
    if challenge is PREPARE:
        return Goal(challenge, target, Need((Kind.KNOWLEDGE,) * rules.parts[target].cost, False))
    card = (rules.troubles if challenge is TROUBLE else rules.opportunities)[target]
    return Goal(challenge, target, Need(tuple(sorted(card.cost)), False))


def _decided_goal(challenge: Challenge, target: str | None, cost: Ids) -> Goal:
    """To be safe, "any" is taken for one of the colors that are wanted anyway."""
    counted, named = COUNTED.get(challenge), [Kind(symbol) for symbol in cost if symbol != ANY]
    if counted and all(kind is counted for kind in named):
        return Goal(challenge, target, Need((counted,), True), len(cost) - 1)
    spare = named[:1] or [Kind.KNOWLEDGE]
    return Goal(challenge, target, Need(tuple(sorted(named + spare * cost.count(ANY))), False))


@lru_cache(maxsize=1 << 10)
def achieved(outlook: Outlook, before: Progress, goal: Goal, hits: int) -> tuple[Progress, float]:
    """The progress after so many hits, and what that gains, counting tiles and Items."""
    challenge, target, _, toll = goal
    if (hits := hits - toll) <= 0:
        return before, 0.0
    love, shield, spot, missing, troubles, tile_worth, item_worth = before
    prizes = 0.0
    if challenge is LOVE:
        love += hits
    elif challenge is DRIVE:
        spot = outlook.driven(spot, hits, missing)
    elif challenge is FIGHT:
        shield = hits
    elif challenge is PREPARE or target is None:
        missing = tuple([part for part in missing if part != target])
    else:
        cards = outlook.rules.troubles if challenge is TROUBLE else outlook.rules.opportunities
        troubles = tuple([card for card in troubles if card != target])
        for effect in cards[target].reward:
            if isinstance(effect, effects.Tiles):
                prizes += effect.tiles * tile_worth
            elif isinstance(effect, effects.GainItem):
                prizes += item_worth
            elif isinstance(effect, effects.Photo):
                prizes += effect.photo * weights.PHOTO
            elif isinstance(effect, effects.Love):
                love += effect.love
            elif isinstance(effect, effects.KnockDown):
                shield = max(shield, 1) + effect.knock_down
            elif isinstance(effect, effects.Delorean):
                spot = outlook.driven(spot, effect.delorean, missing)
            elif isinstance(effect, effects.GainPart):
                gained = missing[:1] if effect.part == "any" else (effect.part,)
                missing = tuple([part for part in missing if part not in gained])
            elif isinstance(effect, effects.Win | effects.Lose):
                prizes += weights.WIN / 2 * (1 if isinstance(effect, effects.Win) else -1)
    shield = min(shield, outlook.settings.knockdown_tokens + 1)
    after = Progress(outlook.clamped(love), shield, spot, missing, troubles, tile_worth, item_worth)
    return after, prizes + standing(outlook, after) - standing(outlook, before)


@lru_cache(maxsize=1 << 12)
def harms(outlook: Outlook, love: int, shield: int, gap: int, damage: int) -> tuple[float, ...]:
    """What each number of Biff symbols costs, up to the most dice that can be rolled."""
    found = []
    for biffs in range(MOST_DICE + 1):
        absorbed = min(biffs, shield)
        steps = min(biffs - absorbed, gap)
        lowered = max(outlook.settings.love_min, love - damage * (biffs - absorbed - steps))
        harm = outlook.shield * absorbed + outlook.distance[gap] - outlook.distance[gap - steps]
        found.append(harm + outlook.love[love] - outlook.love[lowered])
    return tuple(found)


class Stakes:
    """What a roll for one goal can gain and lose. It hashes by identity."""

    def __init__(
        self, outlook: Outlook, terms: Terms, progress: Progress, goal: Goal, gap: int
    ) -> None:
        self._outlook, self._terms, self._progress = outlook, terms, progress
        self._goal, self._gap = goal, gap
        self._by_hits: dict[int, tuple[float, tuple[float, ...]]] = {}
        self._pools: dict[Dice, float] = {}

    def worth(self, outcomes: Spread, locked: int = 0) -> float:
        """The gain to expect from some outcomes, with so many Biff symbols showing already."""
        total, last = 0.0, None
        for hits, biffs, chance in outcomes:
            if hits != last:
                gain, harm = self._by_hits.get(hits) or self._work_out(hits)
                last = hits
            total += chance * (gain - harm[locked + biffs])
        return total

    def _work_out(self, hits: int) -> tuple[float, tuple[float, ...]]:
        after, gain = achieved(self._outlook, self._progress, self._goal, hits)
        harm = harms(self._outlook, after.love, after.shield, self._gap, self._terms.damage)
        self._by_hits[hits] = (gain, harm)
        return gain, harm

    def pools(self, own: Ids, lendable: Ids, start: Dice) -> tuple[Pool, ...]:
        limit = self._terms.dice_limit
        return pools(self._outlook.kit, self._goal.need, own, lendable, start, limit)

    def expected(self, dice: Dice) -> float:
        """The gain to expect from rolling a pool."""
        total = self._pools.get(dice)
        if total is None:
            wild_kinds, again = self._terms.wild_kinds, "reroll" not in self._terms.banned
            outcomes = spread(self._outlook.kit, self._goal.need, dice, 0, wild_kinds, again)
            total = self._pools[dice] = self.worth(outcomes)
        return total


stakes = lru_cache(maxsize=1 << 8)(Stakes)
