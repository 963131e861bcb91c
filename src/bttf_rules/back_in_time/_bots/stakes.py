"""What each open challenge can gain at one point of a turn, and what its Biff symbols can cost."""

from collections.abc import Iterable, Mapping
from math import fsum

from .. import Challenge
from ..components import Settings
from . import weights
from .dice import Dice, Spread
from .outlook import Outlook
from .pools import Piece, Pool
from .probes import Aim, Change, Probes
from .situation import Progress, Situation
from .tiles import DRIVING, FETCHING, PARKED, prices

LOVE, DRIVE, FIGHT, PREPARE, OPPORTUNITY, TROUBLE = Challenge
Row = tuple[float, float, float, float]
"""A worth after no more Biff symbols, one, two and three."""

_NOTHING = Change()[3:]
_MOST_SYMBOLS = 20
_FEW_TILES, _MANY_TILES = 5, 10


class Stakes:
    """It hashes by identity."""

    def __init__(
        self,
        outlook: Outlook,
        results: Probes,
        symbols: Probes,
        progress: Progress,
        settings: Settings,
        tolls: Mapping[str, float],
    ) -> None:
        self.outlook, self.town, self.progress = outlook, outlook.town, progress
        self.results, self.symbols, self.settings, self.tolls = results, symbols, settings, tolls
        self.allowances = dict(progress.allowances)
        self.missing = tuple([part for part in self.town.parts if part not in progress.parts])
        is_parked = progress.spot >= self.town.ready_spot
        self.stage = FETCHING if self.missing else PARKED if is_parked else DRIVING
        self._worths, self._at_risk = outlook.love[progress.photo]
        self._car = outlook.car[progress.spot, self.missing]
        self._rest = self._car
        for card in progress.troubles:
            self._rest -= outlook.nuisance[card, is_parked]
        love = progress.love
        self.prices = prices(self.stage)
        self.price: float = weights.OWN_TILE + weights.EARLY_TILE * outlook.holding[0]
        self.price *= weights.PLENTY ** (min(progress.tiles, _MANY_TILES) - _FEW_TILES)
        """What a plain tile may yet bring this turn."""
        worth, risk = self._worths[love], self._at_risk[love]
        self.by_gap = [worth - risk * exposure for exposure in outlook.exposure[progress.shield]]
        """The worth of love and the shield, by Biff's steps to the nearer parent."""
        self._far = weights.FAR * outlook.later
        self._rows: dict[tuple[int, int, int, int], Row] = {}
        self._ends: dict[tuple[Aim, int, int], dict[int, Row]] = {}
        is_dear = tolls.get("enter-square", 0) > weights.DEAR_SHORT_CUT
        is_shut = is_dear or self.allowances.get("enter-square") == 0
        self.paths = self.town.round_about if is_shut else self.town.direct
        """The steps between places, round Town Square if there is a reason to keep out of it."""
        by_gap, tile = self.by_gap, weights.HOPED_PRICE * self.price
        struck = by_gap[0] - (worth - self._worths[max(0, love - 1)]) * (not progress.shield)
        harms = zip(by_gap, [struck, *by_gap], strict=False)
        self.per_die = [tile + weights.HOPED_BIFFS * (now - then) for now, then in harms]
        """By gap, a guess at what a die costs."""

    def standing(self, george: int, lorraine: int, biff: int) -> float:
        """The worth of all but what the players hold."""
        return self._rest + self.parents(george, lorraine, biff)

    def parents(self, george: int, lorraine: int, biff: int) -> float:
        ring = self.town.ring
        near, far = ring[biff][george], ring[biff][lorraine]
        if far < near:
            near, far = far, near
        return self.by_gap[near] + self._far * far

    def toll(
        self, now: Situation, place: int, george: int, lorraine: int, way: int, moves: int
    ) -> float | None:
        """What a walk's triggers cost, or `None` if it would pass a ban or a limit."""
        ring = self.town.ring
        times = {
            "move": moves,
            "walk": way,
            "moved": way,
            "escort": ring[now.george][george] + ring[now.lorraine][lorraine],
            "enter-square": int(place == self.town.size and way > 0),
        }
        for tag, most in self.progress.allowances:
            if times.get(tag, 0) > most:
                return None
        return fsum([each * times.get(moment, 0) for moment, each in self.tolls.items()])

    def price_of(self, tiles: Iterable[Piece]) -> float:
        return self.price * fsum(map(self.prices.__getitem__, tiles))

    def spare(self, hand: tuple[Piece, ...] | list[Piece]) -> float:
        """What the tiles left may yet bring. A last one cannot both move and roll."""
        return self.price_of(hand) - self.price * weights.LAST_TILE if hand else 0.0

    def furthest(self, missing: tuple[str, ...]) -> int:
        return self.town.rules.track.driveway if missing else len(self.town.spots) - 1

    def empty_pool(self, aim: Aim, also_wild: Dice = (), *, again: bool = True) -> Pool:
        wild_kinds = self.progress.wild_kinds + also_wild
        if self.allowances or self.tolls:
            allowed = self.allowances.get
            again &= allowed("reroll") != 0 and self.tolls.get("reroll", 0) < weights.DEAR_REROLL
        return self.results.pools[aim, wild_kinds, again, self.settings.dice_per_color]

    def gain(self, aim: Aim, hits: int) -> float:
        """What so many hits gain, with Biff at a middling distance."""
        change, progress = self.results.results[aim, hits], self.progress
        gain = self._besides(change, aim[1]) if change[3:] != _NOTHING else 0.0
        if change.love or change.shield:
            love = max(0, min(progress.love + change.love, len(self._worths) - 1))
            exposure = self.outlook.exposure[max(0, progress.shield + change.shield)][1]
            gain += self._worths[love] - self._at_risk[love] * exposure - self.by_gap[1]
        return gain

    def expected(self, aim: Aim, gap: int, spread: Spread, biffs: int = 0) -> float:
        """The gain to expect of a roll, with so many Biff symbols showing already."""
        ends = self._ends.get((aim, gap, biffs))
        if ends is None:
            ends = self._ends[aim, gap, biffs] = {}
        total = -self.by_gap[gap]
        for hits, p0, p1, p2, p3 in spread:
            a, b, c, d = ends.get(hits) or ends.setdefault(hits, self._end(aim, gap, hits, biffs))
            total += p0 * a + p1 * b + p2 * c + p3 * d
        return total

    def _end(self, aim: Aim, gap: int, hits: int, biffs: int) -> Row:
        change, progress = self.results.results[aim, hits], self.progress
        love, shield = progress.love + change.love, progress.shield + change.shield
        key = (love, shield, gap + change.gap, biffs)
        row = self._rows.get(key) or self._rows.setdefault(key, self._row(*key))
        if change[3:] == _NOTHING:
            return row
        gain, (a, b, c, d) = self._besides(change, aim[1]), row
        return a + gain, b + gain, c + gain, d + gain

    def _row(self, love: int, shield: int, gap: int, biffs: int) -> Row:
        worths, at_risk, exposure = self._worths, self._at_risk, self.outlook.exposure
        top, furthest = len(worths) - 1, len(self.by_gap) - 1
        love = top if love > top else love
        shield = max(0, min(shield, self.settings.knockdown_tokens + 1))
        gap = 0 if gap < 0 else furthest if gap > furthest else gap
        row, harms = [], self.symbols.harms[gap, shield, min(biffs, _MOST_SYMBOLS - 3)]
        for more_love, left, near, rest in harms:
            now = love + more_love
            now = 0 if now < 0 else top if now > top else now
            worth = worths[now] - at_risk[now] * exposure[left][near]
            row.append(worth + self._besides(rest, None) if rest else worth)
        return row[0], row[1], row[2], row[3]

    def _besides(self, change: Change, target: str | None) -> float:
        """The worth of a change in all but love, shield and gap."""
        _, _, _, photo, spots, parts, tiles, items, troubles, gain = change
        outlook, progress = self.outlook, self.progress
        if spots or parts:
            gain += outlook.car[self.car_after(change, target)] - self._car
        if tiles or items:
            room = self.settings.tile_limit - progress.tiles
            share = weights.UPGRADE if room > -2 else 0.0
            share = weights.NEW_TILE * (1 - weights.CROWDED / room) if room > 0 else share
            gain += outlook.holding[0] * (tiles * share + items * weights.ITEM)
        if troubles < 0 and target in progress.troubles:
            gain += outlook.nuisance[target, self.stage == PARKED]
        if photo:
            left = min(progress.photo + photo, self.settings.photo_sections)
            gain += outlook.love[max(1, left)][0][progress.love] - self._worths[progress.love]
            gain -= 3 * weights.LOSS * (left <= 0)
        return gain

    def car_after(self, change: Change, target: str | None) -> tuple[int, tuple[str, ...]]:
        """The spot and the missing parts."""
        missing = self.missing
        if change.parts:  # A reward's part may be any of them.
            gained = (target,) if target in missing else missing[:1]
            missing = tuple([part for part in missing if part not in gained])
        return max(0, min(self.progress.spot + change.spots, self.furthest(missing))), missing

    def following(self, aim: Aim, gap: int, hits: int, biffs: int) -> tuple["Stakes", int]:
        """The stakes and the gap after a roll."""
        change, now, done = self.results.results[aim, hits], self.progress, aim[1] if hits else None
        shield = max(0, min(now.shield + change.shield, self.settings.knockdown_tokens + 1))
        more_love, shield, gap, _ = self.symbols.harms[gap, shield, 0][min(biffs, 3)]
        top = len(self._worths) - 1
        spot, missing = self.car_after(change, aim[1])
        is_freed = done in now.troubles and not self.town.rules.house_rules
        progress = now._replace(
            love=max(0, min(min(now.love + change.love, top) + more_love, top)),
            shield=shield,
            spot=spot,
            parts=tuple([part for part in self.town.parts if part not in missing or part == done]),
            troubles=tuple([card for card in now.troubles if card != done]),
            cards=tuple([card for card in now.cards if card != done]),
            allowances=() if is_freed else now.allowances,
        )
        probes = self.results, self.symbols
        return Stakes(self.outlook, *probes, progress, self.settings, self.tolls), gap
