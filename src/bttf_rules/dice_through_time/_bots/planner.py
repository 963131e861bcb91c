"""The work that one player could do in a turn: journeys, and what is done where they end."""

from functools import lru_cache
from math import inf
from operator import attrgetter

from attrs import define

from .. import Clear, MoveBiff, RemoveParadoxes, ReturnItem
from . import uses, weights
from .board import MEMBERS, Leg, Route
from .prices import UNSEEN, handfuls
from .purses import CHANGE, LOOSE, SHORT, STRICT, TOTAL, Fare, tailored
from .table import Ripples, Table
from .tolls import Tolls

Settled = tuple[float, int, int, int]
"""What paying costs, which handful of tokens it takes, the dice left over, and any advance."""

BY_WORTH = attrgetter("worth")
CLEAR, RETURN, DOC = Clear(), ReturnItem("whichever"), RemoveParadoxes([])
"""The last two are made particular when their time comes."""
_move_biff = lru_cache(MoveBiff)
_MOST_JOURNEYS = 5
_FULL_HAND = 4


@define(eq=False)
class Node:
    """A point in a planned turn, at which it might end."""

    parent: "Node | None"
    legs: tuple[Leg, ...]
    """What led here from the parent."""
    space: int
    debt: int
    uses: int
    ripples: Ripples
    homes: tuple[int, ...]
    stock: tuple[int, ...]
    covered: int
    biffs: int
    visited: int
    moved: int
    """How far the marker has moved, triggers aside."""
    returned: int
    docs: int
    gain: float
    """From what was done on the way."""
    paid: Settled
    own: float = 0.0
    """The part of its worth that later players cannot change."""
    worth: float = 0.0


class Planner:
    """Lists one player's nodes. A later player's are made as if the board stayed as it is."""

    def __init__(self, table: Table, tolls: Tolls, turn: int, tokens: int) -> None:
        self.table, self.tolls, self.prices = table, tolls, table.prices
        self.seat, self.later = table.seats[turn], len(table.seats) - 1 - turn
        self.taken = self.company = self.needed = 0
        """The others' spaces, their years, and their Items' homes."""
        for order, other in enumerate(table.seats):
            if order < table.turn or order > turn:
                self.taken |= 1 << other.space
                self.company |= table.board.row_of[other.space]
            for home in other.homes if order != turn else ():
                self.needed |= 1 << home
        einstein = table.state.einstein
        self.handfuls = handfuls(table.prices, einstein, tokens if tolls.allows(uses.TOKEN) else 0)
        self._most = self.seat.purse + self.handfuls[-1].coins
        self._ripples = table.ripples() if table.state.ripples and tolls.allows(uses.LOAN) else ()
        self.unusual = -table.terms.has_costs
        """The spaces where a fare must be tailored."""
        for space, _ in self._ripples:
            self.unusual |= tolls.futures[space]
        self._is_fussy = bool(tolls.watched & uses.PAYING) or not table.settings.mixed_pairs
        self._is_active = turn == table.turn
        self._spare = table.prices.spare if self._is_active else table.prices.spare_later
        self.nodes: list[Node] = []

    def search(self, beam: int) -> list[Node]:
        """The nodes, best first. Each further journey sets out from the best `beam` of the last."""
        table, (space, purse, homes), nodes = self.table, self.seat, self.nodes
        board = (table.stock, table.covered, table.biffs)
        paid = (0.0, 0, purse >> TOTAL, 0)
        self._add(Node(None, (), space, 0, 0, self._ripples, homes, *board, 0, 0, 0, 0, 0.0, paid))
        starts = nodes[:1]
        for _ in range(_MOST_JOURNEYS):
            known = len(nodes)
            for node in starts:
                if node.returned < table.to_return:
                    self._leave(node)
            if len(nodes) == known:
                break
            starts = [node for node in nodes[known:] if not node.docs]
            if len(starts) > beam:
                starts = sorted(starts, key=BY_WORTH, reverse=True)[:beam]
        return sorted(nodes, key=BY_WORTH, reverse=True)

    def settle(self, debt: int, used: int, least: int) -> Settled | None:
        """The cheapest way to pay, if there is one. No handful before the `least` need be tried."""
        most = self._most - debt
        if most < 0 or CHANGE[most & LOOSE | SHORT[most >> STRICT]] is None:
            return None
        if self._is_fussy:
            return self._settle_with_care(debt, used)
        toll, advance = self.tolls.of[used & self.tolls.watched]
        if toll == inf:
            return None
        dice, choices = self.seat.purse - debt, self.handfuls
        for index in range(least, len(choices)):
            left = dice + choices[index][0]
            if left >= 0 and (change := CHANGE[left & LOOSE | SHORT[left >> STRICT]]):
                return choices[index][1] + toll, index, change[0], advance
        return None

    def _settle_with_care(self, debt: int, used: int) -> Settled | None:
        tolls, purse, best, least = self.tolls, self.seat.purse, None, inf
        for index, (coins, cost, spent, _) in enumerate(self.handfuls):
            left = purse + coins - debt
            if left >= 0 and (change := CHANGE[left & LOOSE | SHORT[left >> STRICT]]):
                spare, fusions = change
                dice = (purse >> TOTAL) - spare
                if dice < 0 or (fusions and index and not self.table.settings.mixed_pairs):
                    continue
                paying = spent + fusions * uses.FUSION + dice * uses.DIE
                toll, advance = tolls.of[(used + paying) & tolls.watched]
                if (score := cost + toll + advance - spare * self.prices.thrift) < least:
                    best, least = (cost + toll, index, spare, advance), score
        return best

    def tailor(self, fare: Fare, space: int, ripples: Ripples) -> tuple[Fare, Ripples]:
        """How a fare is paid on a space, and the rippled dice that are then left."""
        futures = self.tolls.futures
        loan = [face for at, face in ripples if futures[at] >> space & 1]
        if not loan and not self.table.terms.has_costs:
            return fare, ripples
        may_fuse = self.table.settings.mixed_pairs and uses.FUSION not in self.tolls.allowed
        may_fuse &= uses.FUSION not in self.tolls.costs
        fare = tailored(fare, self.seat.purse, tuple(sorted(loan)), may_fuse)
        if fare.borrowed:
            left = [*ripples]
            for face in fare.borrowed:  # The latest die goes first, as the others reach further.
                left.remove(max([d for d in left if d[1] == face and futures[d[0]] >> space & 1]))
            ripples = tuple(left)
        return fare, ripples

    def pay(self, node: Node, legs: tuple[Leg, ...]) -> tuple[int, int, Ripples]:
        """The debt, the uses and the rippled dice after some legs."""
        debt, used, ripples = node.debt, node.uses, node.ripples
        for _, space, fare, more in legs:
            if self.unusual >> space & 1:
                fare, ripples = self.tailor(fare, space, ripples)
            debt, used = debt + fare.debt, used + more
        return debt, used + uses.LOAN * (len(node.ripples) - len(ripples)), ripples

    def _add(self, node: Node) -> None:
        table, (cost, _, spare, advance) = self.table, node.paid
        space, covered = node.space, node.covered
        own = node.gain - cost + min(spare, _FULL_HAND) * self._spare
        own += table.place(space, node.homes, node.stock, covered, self.company)
        if self.needed >> space & 1:
            own -= self.prices.in_the_way
        if self.tolls.stays is not None:
            own -= self.tolls.stays[space]
        if node.returned >= table.to_return and self._is_active:
            own += weights.GAME
        marker = max(0, table.marker + node.moved + advance)
        node.own = own
        node.worth = own + table.team(covered, node.docs, marker, node.returned, self.later)
        self.nodes.append(node)
        if table.paradoxes:
            left = table.paradoxes & ~(table.covered ^ covered)
            if left.bit_count() > node.docs * table.settings.paradoxes_removed:
                self._call_doc(node)

    def _call_doc(self, node: Node) -> None:
        """Doc Brown works anywhere, so he waits for the end of a plan."""
        fare = self.tolls.fares.remove_paradoxes
        if self._most < node.debt + fare.debt and not self.unusual >> node.space & 1:
            return
        legs = (Leg(DOC, node.space, fare, uses.DOC),)
        debt, used, ripples = self.pay(node, legs)
        if paid := self.settle(debt, used, node.paid[1]):
            gain = node.gain - self.prices.borrowed * (len(node.ripples) - len(ripples))
            where = (node.homes, node.stock, node.covered, node.biffs, node.visited, node.moved)
            done = (node.returned, node.docs + 1, gain, paid)
            self._add(Node(node, legs, node.space, debt, used, ripples, *where, *done))

    def _leave(self, node: Node) -> None:
        table, tolls = self.table, self.tolls
        covered, biffs, here, stacks = node.covered, node.biffs, node.space, table.stacks
        mine = 0
        for home in node.homes if tolls.allows(uses.RETURN) else ():
            if home != UNSEEN:
                mine |= 1 << home
        routes, room = tolls.atlas.routes[here], self._most - node.debt
        unusual = self.unusual if node.ripples or self.unusual < 0 else 0
        punch, errand = tolls.fares.move_biff.debt, tolls.fares.return_item.debt
        for goal in MEMBERS[covered | mine | table.homes & biffs]:
            bit, ways = 1 << goal, routes[goal]
            debt = first = punch if biffs & bit else 0
            if covered & bit:
                debt += stacks[goal].debt
            if mine & bit:
                debt += errand
            # Most goals are out of reach, which is quickest seen here.
            for route in ways:
                left = room - debt - route[0]
                if (left >= 0 and CHANGE[left & LOOSE | SHORT[left >> STRICT]]) or (
                    unusual and unusual & (route[3] | bit)
                ):
                    if self._work(node, goal, ways, covered & bit, mine & bit):
                        first = -1
                    break
            if first >= 0 and biffs & covered & bit and (table.homes & bit or goal == here):
                self._work(node, goal, ways, 0, 0)

    def _work(self, node: Node, goal: int, ways: list[Route], clears: int, returns: int) -> bool:
        """Add the node in which Biff is sent from the goal and the rest is done, if it can be."""
        table, prices, fares = self.table, self.prices, self.tolls.fares
        settings, width = table.settings, table.board.width
        homes, stock, covered, biffs = node.homes, node.stock, node.covered, node.biffs
        work: tuple[Leg, ...] = ()
        gain, debt, used, bit = node.gain, node.debt, node.uses, 1 << goal
        if biffs & bit:
            harm, to = self._harmless_space(goal, covered)
            gain, biffs = gain + table.biff_at(goal, covered) - harm, biffs ^ (bit | 1 << to)
            work = (Leg(_move_biff(to % width), goal, fares.move_biff, uses.MOVE_BIFF),)
        if clears:
            gain, covered, row = gain + table.burdens[goal], covered ^ bit, goal // width
            draws = stock[row] > 0 and len(homes) < settings.item_limit
            work += (Leg(CLEAR, goal, table.stacks[goal], uses.CLEAR + draws * uses.DRAW),)
            if draws:
                gain += prices.stock * stock[row]
                homes, stock = (*homes, UNSEEN), (*stock[:row], stock[row] - 1, *stock[row + 1 :])
        if returns:
            returns, homes = homes.count(goal), tuple([home for home in homes if home != goal])
            tokens = len(table.state.einstein)
            reward = prices.hoard(tokens + settings.item_einsteins) - prices.hoard(tokens)
            gain += returns * (prices.returned + reward)
            work += (Leg(RETURN, goal, fares.return_item, uses.RETURN),) * returns
        for leg in work:
            debt, used = debt + leg[2].debt, used + leg[3]

        best, most, last = None, -inf, -1
        for route in ways:
            if self.unusual & (route.departed | bit):
                owed, using, ripples = self.pay(node, route.legs + work)
            elif route.uses == last:
                continue
            else:
                owed, using, ripples = debt + route.debt, used + route.uses, node.ripples
            met = (route.entered & self.taken).bit_count()
            last = -1 if met else route.uses
            using += met * uses.MEET
            if paid := self.settle(owed, using, node.paid[1]):
                moved = node.moved + met * settings.encounter_penalty
                cost = prices.borrowed * (len(node.ripples) - len(ripples))
                score = paid[2] * prices.thrift - paid[0] - cost - moved - paid[3]
                if score > most and table.marker + moved + paid[3] < settings.game_over:
                    best, most = (route, owed, using, ripples, moved, gain - cost, paid), score
        if best is None:
            return False
        route, debt, used, ripples, moved, gain, paid = best
        where = (homes, stock, covered, biffs, node.visited | route.entered | bit)
        done = (moved - returns * settings.item_rewind, node.returned + returns, 0, gain, paid)
        self._add(Node(node, route.legs + work, goal, debt, used, ripples, *where, *done))
        return True

    def _harmless_space(self, space: int, covered: int) -> tuple[float, int]:
        others = self.table.board.row_of[space] ^ 1 << space
        if free := others & ~(covered | self.table.homes):
            return 0.0, MEMBERS[free][0]
        return min([(self.table.biff_at(to, covered), to) for to in MEMBERS[others]])
