"""What love, the car, Biff's distance and the cards are worth at one point of a game."""

from functools import lru_cache
from math import exp

from .. import Challenge, Icon, State
from .._rules.scoring import COUNTED, cost
from . import weights
from .board import Town, town_of

_CHECKS = {Icon.LOVE_CHECK: 1, Icon.LOVE_CHECK_TWICE: 2}
_TROUBLES = (Icon.TROUBLE_1, Icon.TROUBLE_2, Icon.TROUBLE_3)

Costs = tuple[tuple[str, tuple[str, ...]], ...]
"""What a rule has decided for each card, part, or challenge that has neither."""


def _likely(margin: float, turns: int) -> float:
    """The chance that a margin is still positive after so many more turns of play."""
    return 1 / (1 + exp(max(-30, min(30, -margin / (0.5 + 0.8 * turns)))))


class Outlook:
    """Tables for one turn. Like a `Town`, it hashes by identity."""

    def __init__(
        self, town: Town, players: int, turn: int, photo: int, active: int, costs: Costs
    ) -> None:
        self.costs = dict(costs)
        self.town, self.kit, self.rules = town, town.kit, town.rules
        self.settings = settings = town.rules.settings
        ahead = town.rules.schedule(players)[turn:]
        self.turns = len(ahead)
        self.own_turns = [
            (self.turns + (active - seat) % players) // players for seat in range(players)
        ]
        """How many later turns each seat has."""
        self.trouble_turns = next(
            (n for n, icons in enumerate(ahead) if any(i in _TROUBLES for i in icons)), self.turns
        )
        self._checks = [
            n for n, icons in enumerate(ahead) for i in icons for _ in range(_CHECKS.get(i, 0))
        ]
        self._photo = photo
        self.love = {n: self._love(n) for n in range(settings.love_min, settings.love_max + 1)}
        self.ready_spot = len(town.spots) - settings.ready_zone
        # Once lightning has struck it no longer matters where anybody stands.
        self.later = min(1.0, self.turns / 2 + 0.3) if self.turns else 0.0
        self.distance = [
            self.later * weights.DISTANCE * sum(weights.FURTHER**n for n in range(steps))
            for steps in range(town.size)
        ]
        self.shield = self.later * weights.SHIELD

    def _love(self, love: int) -> float:
        settings, heart = self.settings, self.settings.heart_zone
        # The parents must be in love by the check that would take the last section.
        fatal = max(0, self._photo - 1) // settings.fade if settings.fade else len(self._checks)
        deadline = self._checks[fatal] if fatal < len(self._checks) else self.turns
        short = max(0, heart + 1 - love)
        worth = weights.PHOTO * self._photo + weights.SPARE_LOVE * max(0, love - heart - 1)
        worth -= short * (weights.LOVE + weights.LOVE_URGENCY * min(short, 20) / (deadline + 2))
        if not self.turns:
            return 0.3 * worth + 2 * weights.DEADLINE * (love >= heart)
        worth += weights.DEADLINE * _likely(love - heart, deadline) / (1 + deadline)
        for turns in self._checks:
            cold = _likely(settings.double_photo_zone + 1 - love, turns)
            lost = settings.fade * _likely(heart - love, turns)
            lost += (settings.double_fade - settings.fade) * cold
            worth -= weights.PHOTO * lost * weights.FORESIGHT**turns
        return worth

    def clamped(self, love: int) -> int:
        return max(self.settings.love_min, min(love, self.settings.love_max))

    def driven(self, spot: int, by: int, missing: tuple[str, ...]) -> int:
        furthest = self.rules.track.driveway if missing else len(self.town.spots) - 1
        return max(0, min(spot + by, furthest))

    def parents(self, george: int, lorraine: int, biff: int) -> float:
        """The worth of where George and Lorraine stand."""
        ring = self.town.ring
        one, other = ring[biff][george], ring[biff][lorraine]
        apart = weights.APART * self.later * ring[george][lorraine]
        return self.distance[one if one < other else other] - apart


@lru_cache(maxsize=1 << 11)
def car(outlook: Outlook, spot: int, missing: tuple[str, ...]) -> float:
    parts = outlook.rules.parts
    work = sum(weights.PART_ERRAND + weights.PART_SYMBOL * parts[part].cost for part in missing)
    work += max(0, outlook.ready_spot - spot)
    if not work:
        spare = weights.SPARE_SPOT * outlook.later * (spot - outlook.ready_spot)
        return spare + 2 * weights.DEADLINE / (1 + outlook.turns)
    return -work * (weights.CAR + weights.CAR_URGENCY * work / (outlook.turns + 2))


@lru_cache(maxsize=1 << 11)
def nuisance(outlook: Outlook, troubles: tuple[str, ...]) -> float:
    """What it costs to leave these Trouble Cards on the board."""
    each_turn = 0.0
    for card in map(outlook.rules.troubles.__getitem__, troubles):
        each_turn += sum(weights.BAN.get(tag, weights.OTHER_BAN) for tag in card.ban + card.action)
        bends_rules = bool(card.adjust or card.decide or card.must)
        each_turn += weights.ADJUSTMENT * bends_rules + weights.TRIGGER * bool(card._moment)
    return each_turn * (outlook.trouble_turns + 0.5)


_outlook = lru_cache(maxsize=1 << 10)(Outlook)


def outlook_of(state: State) -> Outlook:
    costs = _costs(state) if cost.name in state._in_force.deciders else ()
    town = town_of(state.rules)
    return _outlook(town, len(state.players), state.turn, state.photo, state.active, costs)


def _costs(state: State) -> Costs:
    missing = [part for part in state.rules.parts if part not in state.parts]
    goals: list[tuple[Challenge, str | None]] = [(challenge, None) for challenge in COUNTED]
    goals += [
        state.rules._sites[id][:2] for id in (*missing, *state.opportunities, *state.troubles)
    ]
    return tuple((target or kind, cost(state, kind, target)) for kind, target in goals)
