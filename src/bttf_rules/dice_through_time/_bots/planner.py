"""The work that one player could do in a turn: journeys, and what is done where they end."""

from functools import lru_cache
from math import inf
from operator import attrgetter
from typing import NamedTuple

from attrs import define

from .. import Clear, MoveBiff, RemoveParadoxes, ReturnItem
from . import uses, weights
from .board import MEMBERS, Leg, Route
from .prices import UNSEEN
from .purses import CHANGE, LOOSE, SHORT, STRICT, TOTAL
from .table import Ripples, Table
from .tolls import Tolls
from .wallet import Settled, Wallet

CLEAR, RETURN, DOC = Clear(), ReturnItem("whichever"), RemoveParadoxes([])
"""The last two are made particular when their time comes."""
_BY_WORTH = attrgetter("worth")
_move_biff = lru_cache(MoveBiff)
_MOST_JOURNEYS = 5
_FULL_HAND = 4
_SAFE = 5
"""With more spaces left, a hasty search takes no Event to be worth a meeting or two tokens."""


class Search(NamedTuple):
    """How hard to look at one player's turn."""

    beam: int
    """From how many of the last journey's nodes the next one sets out."""
    tokens: int
    """How many Einstein tokens a plan may draw on."""
    is_hasty: bool
    """Whether to pass over what seldom pays."""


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

    def __init__(self, table: Table, tolls: Tolls, turn: int, search: Search) -> None:
        self.table, self.tolls, self.prices, self._search = table, tolls, table.prices, search
        self.seat, self.later = table.seats[turn], len(table.seats) - 1 - turn
        self.wallet = Wallet(table, tolls, self.seat[1], search.tokens)
        taken = company = needed = 0
        for order, (space, _, homes) in enumerate(table.seats):
            if order != turn:
                if order < table.turn or order > turn:
                    taken |= 1 << space
                    company |= table.board.row_of[space]
                for home in homes:
                    needed |= 1 << home
        self.taken, self.company, self.needed = taken, company, needed
        """The others' spaces, their years, and their Items' homes."""
        self._is_active = turn == table.turn
        self._spare = table.prices.spare if self._is_active else table.prices.spare_later
        self._is_frugal = (
            search.is_hasty
            and (self.later or table.settings.game_over - table.marker > _SAFE)
            and table.settings.encounter_penalty > 1
            and not tolls.watched & (uses.MEET | uses.CLEAR | uses.TOKEN)
        )
        self._nodes: list[Node] = []
        self._best = -inf

    def nodes(self) -> list[Node]:
        """All that the search finds, the best first."""
        table, (space, purse, homes), nodes = self.table, self.seat, self._nodes
        board, paid = (table.stock, table.covered, table.biffs), (0.0, 0, purse >> TOTAL, 0)
        ripples = self.wallet.ripples
        self._add(Node(None, (), space, 0, 0, ripples, homes, *board, 0, 0, 0, 0, 0.0, paid))
        starts, (beam, _, is_hasty) = nodes[:1], self._search
        for _ in range(_MOST_JOURNEYS):
            known = len(nodes)
            for node in starts:
                self._leave(node)
            if len(nodes) == known:
                break
            least = self._best - weights.DIE if is_hasty else -inf
            starts = [
                node
                for node in nodes[known:]
                if node.worth + node.paid[2] * weights.DIE > least
                and not (node.docs or node.returned >= table.to_return)
            ]
            if len(starts) > beam:
                starts = sorted(starts, key=_BY_WORTH, reverse=True)[:beam]
        nodes.sort(key=_BY_WORTH, reverse=True)
        return nodes

    def _add(self, node: Node) -> None:
        table, (cost, _, spare, advance) = self.table, node.paid
        space, covered = node.space, node.covered
        own = node.gain - cost + (spare if spare < _FULL_HAND else _FULL_HAND) * self._spare
        own += table.place(space, node.homes, node.stock, covered, self.company)
        if self.needed >> space & 1:
            own -= self.prices.in_the_way
        if self.tolls.stays is not None:
            own -= self.tolls.stays[space]
        if node.returned >= table.to_return and self._is_active:
            own += weights.GAME
        node.own = own
        marker = table.marker + node.moved + advance
        node.worth = worth = own + table.team(covered, node.docs, marker, node.returned, self.later)
        if worth > self._best:
            self._best = worth
        self._nodes.append(node)
        if table.paradoxes:
            left = table.paradoxes & ~(table.covered ^ covered)
            if left.bit_count() > node.docs * table.settings.paradoxes_removed:
                self._call_doc(node)

    def _call_doc(self, node: Node) -> None:
        """Doc Brown works anywhere, so he waits for the end of a plan."""
        fare, wallet, gain = self.tolls.fares.remove_paradoxes, self.wallet, node.gain
        legs = ((DOC, node.space, fare, uses.DOC),)
        debt, used, ripples = fare.debt, uses.DOC, node.ripples
        if wallet.unusual >> node.space & 1:
            debt, used, ripples = wallet.charge(legs, ripples)
            gain -= self.prices.borrowed * (len(node.ripples) - len(ripples))
        debt, used = debt + node.debt, used + node.uses
        paid, table = wallet.settle(debt, used, node.paid[1]), self.table
        if paid and table.marker + node.moved + paid[3] < table.settings.game_over:
            where = (node.homes, node.stock, node.covered, node.biffs, node.visited, node.moved)
            done = (node.returned, node.docs + 1, gain, paid)
            self._add(Node(node, legs, node.space, debt, used, ripples, *where, *done))

    def _leave(self, node: Node) -> None:
        """Add a node for each goal that can be reached and seen to."""
        table, tolls, wallet = self.table, self.tolls, self.wallet
        covered, biffs, stacks, homes = node.covered, node.biffs, table.stacks, table.homes
        mine = 0
        for home in node.homes:
            if home != UNSEEN and (not tolls.watched or tolls.allows(uses.RETURN)):
                mine |= 1 << home
        routes, room = tolls.atlas.routes[node.space], wallet.most - node.debt
        unusual = wallet.unusual if node.ripples or wallet.unusual < 0 else 0
        punch, errand = tolls.fares.move_biff.debt, tolls.fares.return_item.debt
        loans, shunned, lavish = len(node.ripples) << TOTAL, 0, 0
        if self._is_frugal:
            shunned = self.taken & ~homes & ~(1 << node.space)
            unspent = len(wallet.handfuls[-1][3]) - len(wallet.handfuls[node.paid[1]][3])
            lavish = unspent - 1 << TOTAL if unspent else 0
        for goal in MEMBERS[(covered | mine | homes & biffs) & ~shunned]:
            bit = 1 << goal
            rest = room - punch if biffs & bit else room
            if covered & bit:
                rest -= stacks[goal].debt
            if mine & bit:
                rest -= errand
            least, ways = 0 if homes & bit else lavish, []
            for route in routes[goal]:  # Most are too dear, which is quickest seen here.
                left = rest - route[0]
                if unusual and unusual & (route[3] | bit):
                    if left + loans >= least:
                        ways.append(route)
                elif left >= least and CHANGE[left & LOOSE | SHORT[left >> STRICT]]:
                    ways.append(route)
            if ways and self._work(node, goal, ways, covered & bit, mine & bit):
                continue
            if biffs & covered & bit and (homes & bit or goal == node.space):
                self._work(node, goal, routes[goal], 0, 0)

    def _work(self, node: Node, goal: int, ways: list[Route], clears: int, returns: int) -> bool:
        """Add the node in which Biff is sent from the goal and the rest is done, if it can be."""
        table, prices, fares = self.table, self.prices, self.tolls.fares
        settings, width = table.settings, table.board.width
        homes, stock, covered, biffs = node.homes, node.stock, node.covered, node.biffs
        work: tuple[Leg, ...] = ()
        gain, bit = node.gain, 1 << goal
        if biffs & bit:
            relief, to = table.biff_sent(goal, covered)
            gain, biffs = gain + relief, biffs ^ (bit | 1 << to)
            work = ((_move_biff(to % width), goal, fares.move_biff, uses.MOVE_BIFF),)
        if clears:
            gain, covered, row = gain + table.burdens[goal], covered ^ bit, goal // width
            used = uses.CLEAR
            if stock[row] and len(homes) < settings.item_limit:
                gain, used = gain + prices.stock * stock[row], used + uses.DRAW
                homes, stock = (*homes, UNSEEN), (*stock[:row], stock[row] - 1, *stock[row + 1 :])
            work += ((CLEAR, goal, table.stacks[goal], used),)
        if returns:
            returns, homes = homes.count(goal), tuple([home for home in homes if home != goal])
            gain += returns * table.returning()
            work += ((RETURN, goal, fares.return_item, uses.RETURN),) * returns
        best = self._best_way(node, goal, ways, work)
        if best is None:
            return False
        route, debt, used, ripples, moved, cost, paid = best
        where = (homes, stock, covered, biffs, node.visited | route.entered | bit)
        done = (moved - returns * settings.item_rewind, node.returned + returns, 0, gain - cost)
        self._add(Node(node, route.legs + work, goal, debt, used, ripples, *where, *done, paid))
        return True

    def _best_way(
        self, node: Node, goal: int, ways: list[Route], work: tuple[Leg, ...]
    ) -> tuple[Route, int, int, Ripples, int, float, Settled] | None:
        wallet, prices, settings = self.wallet, self.prices, self.table.settings
        debt, used, unusual = node.debt, node.uses, wallet.unusual
        for _, _, fare, more in work:
            debt, used = debt + fare.debt, used + more
        best, most, tried = None, -inf, -1
        for route in ways:
            owed, using, entered, departed, _, legs = route
            ripples, moved, cost = node.ripples, node.moved, 0.0
            if unusual and unusual & (departed | 1 << goal):
                owed, using, ripples = wallet.charge(legs + work, ripples)
                owed, using = owed + node.debt, using + node.uses
                cost = prices.borrowed * (len(node.ripples) - len(ripples))
            else:
                owed, using = owed + debt, using + used
            if met := (entered & self.taken).bit_count():
                using, moved = using + met * uses.MEET, moved + met * settings.encounter_penalty
            if owed + using == tried:  # The same legs, in another order.
                continue
            tried = owed + using
            if paid := wallet.settle(owed, using, node.paid[1]):
                score = paid[2] * prices.thrift - paid[0] - cost - moved - paid[3]
                if score > most and self.table.marker + moved + paid[3] < settings.game_over:
                    best, most = (route, owed, using, ripples, moved, cost, paid), score
        return best
