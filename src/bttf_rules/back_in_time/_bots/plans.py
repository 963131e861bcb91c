"""Pricing the most promising errands in tiles and dice."""

from functools import lru_cache, partial
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from .. import Challenge
from . import weights
from .errands import Agenda, Errand
from .pools import Hand, Piece, Pool
from .probes import Aim
from .situation import Helpers, Situation
from .stakes import Stakes
from .tiles import PARKED, fare

_SEQUELS = 6
_SCORE = itemgetter(0)
Loan = tuple[Hand, float]
"""The tiles that helpers can lend, and the price of one."""
Gathered = list[tuple[Piece, bool]]
"""The tiles for a roll, each with whether it is a helper's."""


class Plan(NamedTuple):
    score: float
    """The gain, and a guess at what the tiles left will bring."""
    gain: float
    aim: Aim | None
    place: int
    george: int
    lorraine: int
    """Where the parents are to be."""
    moves: list[Piece]
    dice: Gathered


def plans(agenda: Agenda, situation: Situation, most: int) -> list[Plan]:
    """Up to so many plans that gain something, the best first."""
    if not (situation.hand or situation.steps):
        return []
    stakes, found, least = agenda.stakes, list[Plan](), -1e9
    spare = stakes.spare(situation.hand)
    errands = agenda.errands(situation, escorts=True)
    if not situation.waived and min(stakes.tolls.values(), default=0) < 0:
        errands = sorted(
            errands + rests(stakes, situation, anywhere=True), key=_SCORE, reverse=True
        )
    for errand in errands:
        if len(found) >= most or errand[0] + spare < least:
            break
        if (plan := priced(stakes, situation, errand)) and plan.gain > weights.LEAST_GAIN:
            found.append(plan)
            least = max(least, plan.score - weights.SURPRISE * most)
    if not (found or situation.waived):
        walks = (priced(stakes, situation, errand) for errand in rests(stakes, situation))
        found += islice((one for one in walks if one and one.gain > weights.LEAST_GAIN), 1)
    elif len(found) > 1:
        found.sort(key=partial(_with_sequel, stakes, situation, errands[:_SEQUELS]), reverse=True)
    return found


def _with_sequel(stakes: Stakes, situation: Situation, errands: list[Errand], plan: Plan) -> float:
    """A plan's score, counting the best errand that is near enough to follow it."""
    left = len(situation.hand) - len(plan.moves) - len(plan.dice)
    steps, best = stakes.paths[plan.place], 0.0
    is_once = plan.aim is None or plan.aim[1] is not None
    for guess, aim, place, _, _, way, _ in errands:
        if aim and not (is_once and aim == plan.aim):
            escorting = way - stakes.paths[situation.me][place] if aim != plan.aim else 0
            fare = (steps[place] + escorting + 2) // 3
            if left - fare > 0:
                guess += stakes.price * ((way - situation.steps + 2) // 3 - fare)
                guess *= weights.SECOND_TRY if aim == plan.aim else 1
                guess *= weights.LAST_TRY if left - fare < 2 else 1
                best = guess if guess > best else best
    return (
        plan.score + weights.SEQUEL * best + (_leaning(plan.aim[0]) if plan.aim else weights.STROLL)
    )


@lru_cache(maxsize=8)
def _leaning(challenge: Challenge) -> float:
    leanings = (weights.FOR_LOVE, weights.FOR_DRIVING, weights.FOR_FIGHTS, weights.FOR_PARTS)
    return dict(zip(Challenge, leanings, strict=False)).get(challenge, weights.FOR_CARDS)


def priced(stakes: Stakes, situation: Situation, errand: Errand) -> Plan | None:
    """An errand with its best tiles, if the hand and the rules in force allow it."""
    _, aim, place, george, lorraine, way, gain = errand
    _, _, _, biff, in_hand, hand, helpers, _, _ = situation
    pool = stakes.empty_pool(aim) if aim else None
    paid = fare(hand, way - in_hand, pool, stakes.stage, stakes.settings.move_bonus)
    if paid is None:
        return None
    moves, left = paid
    if stakes.allowances or stakes.tolls:
        toll = stakes.toll(situation, place, george, lorraine, way, len(moves))
        if toll is None:
            return None
        gain -= toll
    if not (aim and pool):
        return Plan(gain + stakes.spare(left), gain, None, place, george, lorraine, moves, [])
    from_biff = stakes.town.ring[biff]
    gap, loan = min(from_biff[george], from_biff[lorraine]), lendable(stakes, helpers, place)
    if roll := best_pool(stakes, aim, gap, pool, left, loan):
        return Plan(roll[0] + gain, roll[1] + gain, aim, place, george, lorraine, moves, roll[2])
    return None


def lendable(stakes: Stakes, helpers: Helpers, place: int) -> Loan:
    tiles, price = Hand(), 0.0
    for at, hand, _, seat in helpers:
        if at == place and stakes.allowances.get("assist") != 0:
            tiles += hand
            price = weights.HELPERS_TILE if stakes.outlook.own_turns[seat] else price
    return tiles, price + stakes.tolls.get("assist", 0) if tiles else 0.0


def best_pool(
    stakes: Stakes, aim: Aim, gap: int, pool: Pool, own: list[Piece], loan: Loan
) -> tuple[float, float, Gathered] | None:
    """Grow a pool by its most useful tile for as long as that pays, using up `own`.

    This gives the score, the gain and the tiles.
    """
    loanable, lent_price = [*loan[0]], loan[1]
    prices, price, expected = stakes.prices, stakes.price, stakes.expected
    left, last, dice = stakes.spare(own), price * weights.LAST_TILE, Gathered()
    best, paid, per_tile, per_die, most = None, 0.0, 0.0, 0.0, len(own) + len(loanable)
    if stakes.tolls or stakes.allowances:
        per_tile, per_die = stakes.tolls.get("add-dice", 0), stakes.tolls.get("die-rolled", 0)
        most = stakes.allowances.get("add-dice", most) + (not pool.dice)
    helps = weights.BACKING * any(tile.modifier for tile in own)
    if pool.dice:
        gain = expected(aim, gap, pool.spread) - per_die * len(pool.dice)
        best = (gain + left + helps * len(pool.dice), gain, dice[:])
    while not pool.is_full and len(dice) < most:
        merit, is_lent = pool.merit, False
        tile = max(own, key=merit.__getitem__) if own else None
        if loanable and pool.dice:
            other = max(loanable, key=merit.__getitem__)
            if tile is None or merit[other] > merit[tile] + weights.LOAN_BIAS * (
                lent_price - price
            ):
                tile, is_lent = other, True
        if tile is None or not pool.taking[tile]:
            break
        if is_lent:
            loanable.remove(tile)
            paid += lent_price
        else:
            own.remove(tile)
            left -= price * prices[tile] - (0 if own else last)
        paid += per_tile if pool.dice else 0
        pool = pool.grown[tile]
        dice.append((tile, is_lent))
        gain = expected(aim, gap, pool.spread) - paid - per_die * len(pool.dice)
        score = gain + left + helps * len(pool.dice)
        if best is None or (gain > 0, score) > (best[1] > 0, best[0]):
            best = (score, gain, dice[:])
        elif len(pool.dice) > len(pool.roller.need.symbols):
            break
    return best


def rests(stakes: Stakes, situation: Situation, *, anywhere: bool = False) -> list[Errand]:
    """Walks that only end the turn somewhere better: able to assist, and near the work to come."""
    me, george, lorraine = situation[:3]
    direct, later = stakes.town.direct, stakes.outlook.later
    company = [at for at, _, _, _ in situation.helpers]
    for_car = weights.NEAR_CAR * (stakes.stage != PARKED)
    places = zip(
        direct[george],
        direct[lorraine],
        direct[stakes.town.spots[stakes.progress.spot]],
        strict=True,
    )
    worths = [-weights.NEAR_PARENTS * min(a, b) - for_car * car for a, b, car in places]
    for place in dict.fromkeys(company):
        worths[place] += weights.COMPANY
    found: list[Errand] = []
    for place, way in enumerate(stakes.paths[me]):
        guess = gain = later * (worths[place] - worths[me])
        if way and (anywhere or gain > weights.LEAST_GAIN):
            if stakes.tolls:
                guess -= stakes.toll(situation, place, george, lorraine, way, (way + 2) // 3) or 0
            found.append((guess, None, place, george, lorraine, way, gain))
    return sorted(found, key=_SCORE, reverse=True)
