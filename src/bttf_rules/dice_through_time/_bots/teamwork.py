"""Picking the active player's plan by what the later players can add to it with their open dice."""

from math import inf
from typing import NamedTuple

from .endings import Ending, best_ending
from .planner import Node, Planner
from .table import Seat, Table
from .tolls import Tolls


class Effort(NamedTuple):
    """How hard to look."""

    beam: int
    tokens: int
    """How many Einstein tokens a plan may draw on."""
    rivals: int
    """How many of the active player's nodes are followed up."""
    replies: int
    """How many of each later player's nodes are tried after them."""
    later_tokens: int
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
        planner = Planner(table, tolls, table.turn, effort.tokens)
        rivals = planner.search(effort.beam)[: effort.rivals]
        is_forced = is_urgent and len(rivals) == 1 and not rivals[0].paid[2]
        later = range(table.turn + 1, 0 if is_forced else len(table.seats))
        replies = [self._replies_of(table, tolls, turn) for turn in later]
        rounds = [(*_followed_up(table, planner, node, replies), node) for node in rivals]
        rounds.sort(key=lambda one: -one[0] - one[3].own)
        plans = []
        for team, covered, visited, node in rounds[: effort.finalists]:
            ending = best_ending(planner, node, covered, visited)
            plans.append(Plan(team + ending.worth, planner, node, ending, covered))
        return max(plans, key=lambda plan: plan.worth)

    def _replies_of(self, table: Table, tolls: Tolls, turn: int) -> list[Reply]:
        seat, effort = table.seats[turn], self.effort
        if seat not in self._replies:
            planner = Planner(table, tolls, turn, effort.later_tokens)
            found: dict[tuple[int, int, int], Node] = {}
            for node in planner.search(effort.beam):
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
    tokens = planner.handfuls[node.paid[1]].faces
    return Reply(cleared, node.docs, moved, node.returned, node.own, tokens, drawn, node.visited)


def _followed_up(
    table: Table, planner: Planner, node: Node, replies: list[list[Reply]]
) -> tuple[float, int, int]:
    """With each later player's best reply: the others' worth, what is covered, and their ways."""
    worth, covered, docs, returned = node.worth - node.own, node.covered, node.docs, node.returned
    if not replies or returned >= table.to_return:
        return worth, covered, 0
    marker, stock = max(0, table.marker + node.moved + node.paid[3]), [*node.stock]
    spent, einstein = planner.handfuls[node.paid[1]].faces, table.state.einstein
    others, visited, later, team = 0.0, 0, len(replies), table.team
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
            moved = marker + moved if marker + moved > 0 else 0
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
    return worth, covered, visited
