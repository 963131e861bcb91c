"""What love, Biff's distance, the car and the cards are worth in one turn of a game."""

from functools import lru_cache
from math import exp, fsum

from . import weights
from .love import love_table, meter_of
from .pools import Lazy
from .probes import neutral
from .town import Town

_WINDOW = 3


class Outlook:
    """Tables for one turn. Love is counted from the meter's lowest value."""

    def __init__(self, town: Town, players: int, turn: int) -> None:
        self.town, self.rules = town, town.rules
        is_conditional = any(rule.when or rule.each for rule in town.rules.house_rules.values())
        self._meter = meter_of(
            neutral(town, players if is_conditional else town.fewest_players, ())
        )
        self._ahead = _columns(town, players)[turn:]
        self.turns = turns = len(self._ahead)
        self.own_turns = [(turns + (-seat) % players) // players for seat in range(players)]
        """How many later turns each seat has, counted from the active one."""
        self.holding = [weights.TILE * n**weights.TILE_FADE for n in self.own_turns]
        """What a tile of quality 1 is worth to each of them."""
        self._trouble_turns = town.turns_to_trouble(players, turn)
        # Once lightning has struck it no longer matters where anybody stands.
        self.later = min(1.0, weights.LAST_TURNS * (1 + turns)) if turns else 0.0
        self._cards = self._ahead[0][0] if turns else 0
        self.love = Lazy[int, tuple[list[float], list[float]]](self._love)
        """By photo: the worth of each love, and what a love that is at risk there is worth."""
        self.exposure = _exposure(self.later, self._cards, town.size // 2)
        """By shield and gap, the love that Biff threatens to take."""
        self.car = Lazy[tuple[int, tuple[str, ...]], float](lambda key: self._car(*key))
        """By spot and missing parts."""
        self.nuisance = Lazy[tuple[str, bool], float](lambda key: self._nuisance(*key))
        """By Trouble Card and whether the car is ready, what it costs to leave the card there."""

    def _love(self, photo: int) -> tuple[list[float], list[float]]:
        table = love_table(self._meter, self._ahead, photo)
        below = [table[0]] * _WINDOW + table
        slopes = [(worth - less) / _WINDOW for worth, less in zip(table, below, strict=False)]
        spare = weights.PHOTO * photo * self.later
        worths = [
            worth + spare + weights.SPARE_LOVE * self.later * n for n, worth in enumerate(table)
        ]
        return worths, [weights.AT_RISK + weights.AT_RISK_SLOPE * slope for slope in slopes]

    def _car(self, spot: int, missing: tuple[str, ...]) -> float:
        parts, short = self.rules.parts, self.town.ready_spot - spot
        work = fsum([weights.PART_ERRAND + weights.PART_SYMBOL * parts[p].cost for p in missing])
        work += max(0, short)
        if not work:
            return -weights.SPARE_SPOT * self.later * short
        late = (work - weights.CAR_PACE * self.turns) / (1 + weights.CAR_SPREAD * self.turns)
        risk = 1 / (1 + exp(max(-30, min(30, -late - weights.CAR_WORRY))))
        hurry = weights.CAR_HURRY * work / (self.turns + 2)
        return -work * (weights.CAR + hurry) - weights.CAR_LOSS * risk

    def _nuisance(self, trouble: str, is_parked: bool) -> float:
        card, for_car = self.rules.troubles[trouble], weights.NO_CAR * (not is_parked)
        bans = {
            "influence-love": weights.NO_LOVE,
            "escort": weights.NO_ESCORT,
            "move-delorean": for_car,
            "prepare-delorean": for_car / 2,
        }
        each_turn = fsum([bans.get(tag, weights.OTHER_BAN) for tag in card.ban + card.action])
        each_turn += weights.ADJUSTMENT * bool(card.adjust or card.decide or card.must)
        each_turn += weights.TRIGGER * bool(card.on or card.before)
        return each_turn * (self._trouble_turns + weights.REST_OF_TURN)


@lru_cache(maxsize=1 << 6)
def _exposure(later: float, cards: int, furthest: int) -> Lazy[int, list[float]]:
    near, far = (
        later * weights.THREAT * (1 + weights.THREAT_CARD * (cards - 1)),
        later * weights.CHASE,
    )

    def row(shield: int) -> list[float]:
        buffers = [gap + weights.SHIELD * shield for gap in range(furthest + 1)]
        return [near * weights.FURTHER**n + far * weights.MUCH_FURTHER**n for n in buffers]

    return Lazy(row)


_columns = lru_cache(maxsize=1 << 9)(Town.columns)
outlook_of = lru_cache(maxsize=1 << 10)(Outlook)
