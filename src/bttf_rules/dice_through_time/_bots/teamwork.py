"""Picking the active player's plan by what the later players can add to it with their open dice."""

from math import inf
from operator import itemgetter
from typing import NamedTuple

from .endings import Ending, best_ending
from .planner import Node, Planner, Search
from .table import Seat, Table
from .tolls import Tolls


class Effort(NamedTuple):
    """How hard to look."""

    own: Search
    later: Search
    rivals: int
    """How many of the active player's nodes are followed up."""
    replies: int
    """How many of each later player's nodes are tried after them."""
    finalists: int
    """For how many nodes the dice left over are put to use."""


class Reply(NamedTuple):
    """A later player's node, as it bears on the team."""

    cleared: int
    docs: int
    moved: int
    returned: int
    own: float
    tokens: tuple[str, ...]
    drawn: tuple[int, ...]
    """The year's row, for each Item."""
    visited: int


class Plan(NamedTuple):
    worth: float
    """Apart from `Table.standing`."""
    planner: Planner
    node: Node
    ending: Ending
    covered: int
    """What is likely to be covered still at the end of the round."""


class Team:
    """Plans the turns of one round. A later player's replies are listed once, and kept."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self._replies: dict[Seat, list[Reply]] = {}

    def plan(self, table: Table, tolls: Tolls, *, is_urgent: bool = False) -> Plan:
        """If it `is_urgent`, a plan that has no rival is not weighed."""
        effort = self.effort
        planner = Planner(table, tolls, table.turn, effort.own)
        rivals = planner.nodes()[: effort.rivals]
        is_forced = is_urgent and len(rivals) == 1 and not rivals[0].paid[2]
        if planner.later and not is_forced:
            later = range(table.turn + 1, len(table.seats))
            replies = [self._replies_of(table, tolls, turn) for turn in later]
            rounds = [_followed_up(table, planner, node, replies) for node in rivals]
            rounds.sort(key=itemgetter(0), reverse=True)
        else:
            rounds = [(node.worth, node, node.covered, 0) for node in rivals]
        best = None
        for worth, node, covered, visited in rounds[: effort.finalists]:
            ending = best_ending(planner, node, covered, visited)
            worth += ending.worth - node.own
            if best is None or worth > best.worth:
                best = Plan(worth, planner, node, ending, covered)
        assert best
        return best

    def _replies_of(self, table: Table, tolls: Tolls, turn: int) -> list[Reply]:
        seat, effort = table.seats[turn], self.effort
        if seat not in self._replies:
            planner = Planner(table, tolls, turn, effort.later)
            found: dict[tuple[int, int, int], Node] = {}
            for node in planner.nodes():
                if len(found) < effort.replies or node.parent is None:
                    found.setdefault((node.covered, node.docs, node.paid[1]), node)
            self._replies[seat] = [_reply(table, planner, node) for node in found.values()]
        return self._replies[seat]


def _reply(table: Table, planner: Planner, node: Node) -> Reply:
    drawn: tuple[int, ...] = ()
    if node.stock is not table.stock:
        for row, left in enumerate(node.stock):
            drawn += (row,) * (table.stock[row] - left)
    cleared, moved = table.covered ^ node.covered, node.moved + node.paid[3]
    tokens = planner.wallet.handfuls[node.paid[1]].faces
    return Reply(cleared, node.docs, moved, node.returned, node.own, tokens, drawn, node.visited)


def _followed_up(
    table: Table, planner: Planner, node: Node, replies: list[list[Reply]]
) -> tuple[float, Node, int, int]:
    """A node with each later player's best reply: the worth, what is covered, and where they go."""
    worth, covered, docs, returned = node.worth, node.covered, node.docs, node.returned
    if returned >= table.to_return:
        return worth, node, covered, 0
    marker, stock = max(0, table.marker + node.moved + node.paid[3]), [*node.stock]
    spent, einstein = planner.wallet.handfuls[node.paid[1]].faces, table.state.einstein
    others, visited, later, team = node.own, 0, len(replies), table.team
    for options in replies:
        best, most, best_own, later = None, -inf, 0.0, later - 1
        for reply in options:
            cleared, more_docs, moved, more_returned, own, tokens, drawn, _ = reply
            if cleared & ~covered:
                continue
            if tokens and any((spent + tokens).count(f) > einstein.count(f) for f in tokens):
                continue
            if drawn and stock[drawn[0]] < drawn.count(drawn[0]):
                own -= table.prices.not_drawn
            moved += marker
            total = team(
                covered ^ cleared, docs + more_docs, moved, returned + more_returned, later
            )
            if total + own > most:
                best, most, best_own = reply, total + own, own
        if best:
            worth, others = others + most, others + best_own
            covered, visited, docs = (
                covered ^ best.cleared,
                visited | best.visited,
                docs + best.docs,
            )
            marker, returned = max(0, marker + best.moved), returned + best.returned
            spent += best.tokens
            for row in best.drawn:
                stock[row] -= 1
    return worth, node, covered, visited
