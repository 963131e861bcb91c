"""Best play while rerolls are unlimited, for every position of a pool. It knows no rule.

Rerolling one die at a time is then never worse than several at once. A die that is worth rolling
is rolled until it locks or lands on something better, so a position's cost follows from positions
with one more locked die and from cheaper ones alone. They can therefore be settled cheapest first,
as in Dijkstra's shortest paths, with no equations to solve.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from .pool import Group, Hand, Table, strides, with_side

_Links = tuple[tuple[int, int, tuple[int, ...]], ...]
"""The tosses that may land in a position: each as an offset, the weight of that landing, and how
far off the other positions lie from which the toss can be made."""
_Tally = tuple[int, int]
"""The summed cost and the weight of the landings at which a toss stops so far."""


class Toss(NamedTuple):
    """One die of a group in the air. With the other groups' hands, it is numbered as a whole."""

    group: int
    kept: Hand
    sources: list[int]
    """Where in a table the hands lie from which the die can be picked up."""


class _Queue(dict[int, tuple[list[int], list[int]]]):
    """By cost, the positions that can stop there and the tosses that come to it."""

    def __init__(self) -> None:
        self._heap: list[int] = []

    def __missing__(self, cost: int) -> tuple[list[int], list[int]]:
        heappush(self._heap, cost)
        return self.setdefault(cost, ([], []))

    def cheapest(self) -> tuple[int, tuple[list[int], list[int]]]:
        return (cost := heappop(self._heap)), self.pop(cost)


class Rerolls:
    def __init__(self, groups: Sequence[Group], loose: Container[int], *, may_lock: bool) -> None:
        """`may_lock` is whether it can ever pay to roll a die just to have it locked."""
        self._may_lock = may_lock
        self._tosses: list[Toss] = []
        steps = strides(groups)
        for index, (group, step) in enumerate(zip(groups, steps, strict=True)):
            sources = defaultdict[Hand, list[int]](list)
            for hand, n in group.hands.items():
                for kept in {hand[:i] + hand[i + 1 :]: 0 for i, s in enumerate(hand) if s in loose}:
                    sources[kept].append(n * step)
            self._tosses += [Toss(index, kept, some) for kept, some in sources.items()]

        self._loose: list[_Links] = [()]
        self._locked: list[_Links] = [()]
        locks = [0]
        for index, (group, step) in enumerate(zip(groups, steps, strict=True)):
            free, stuck = (self._links(index, group, step, loose, way) for way in (True, False))
            counts = [sum(side not in loose for side in hand) for hand in group.hands]
            self._loose = [some + more for some in self._loose for more in free]
            self._locked = [some + more for some in self._locked for more in stuck]
            locks = [some + more for some in locks for more in counts]
        self._layers: list[list[int]] = [[] for _ in range(max(locks) + 1)]
        """The positions, those with the most locked dice first."""
        for position, count in enumerate(locks):
            self._layers[~count].append(position)

    def _links(
        self, index: int, group: Group, step: int, loose: Container[int], is_loose: bool
    ) -> list[_Links]:
        """For each of a group's hands, the tosses that land there on a loose or a locked side."""
        links: list[_Links] = [()] * len(group.hands)
        for number, toss in enumerate(self._tosses):
            for side, weight in group.weights.items() if toss.group == index else ():
                if (side in loose) is is_loose:
                    n = group.hands[with_side(toss.kept, side)]
                    others = tuple(at - n * step for at in toss.sources if at != n * step)
                    links[n] += ((number - n * step * len(self._tosses), weight, others),)
        return links

    def solved(self, stops: Table, start: int | None) -> tuple[Table, Toss | None]:
        """The least cost of each position, given that of leaving it otherwise than by a reroll.

        Also the reroll to make at `start`, if it is better than that.
        """
        costs, advice = [-1] * len(stops), None
        tallies: dict[int, _Tally] = {}
        for layer in self._layers:
            queue = _Queue()
            for position in layer:
                queue[stops[position]][0].append(position)
            for toss, (total, weight) in tallies.items() if self._may_lock else ():
                queue[total // weight][1].append(toss)
            while queue:
                cost, (positions, tosses) = queue.cheapest()
                settled = [position for position in positions if costs[position] < 0]
                for position in settled:
                    costs[position] = cost
                for toss in tosses:
                    rest, number = divmod(toss, len(self._tosses))
                    for source in self._tosses[number].sources:
                        if costs[position := rest + source] < 0:
                            costs[position] = cost
                            settled.append(position)
                            advice = self._tosses[number] if position == start else advice
                self._revalue(settled, costs, tallies, queue)
            tallies = self._on_locking(layer, costs)
        return costs, advice

    def _revalue(
        self, settled: list[int], costs: Table, tallies: dict[int, _Tally], queue: _Queue
    ) -> None:
        """Let each toss that is still of use stop at these positions, which cost the same."""
        many, landings = len(self._tosses), dict[int, int]()
        for position in settled:
            for offset, weight, others in self._loose[position]:
                for other in others:
                    if costs[position + other] < 0:
                        toss = position * many + offset
                        landings[toss] = landings.get(toss, 0) + weight
                        break
        for toss, more in landings.items():
            total, weight = tallies.get(toss, (0, 0))
            total, weight = tallies[toss] = total + more * costs[settled[0]], weight + more
            queue[total // weight][1].append(toss)

    def _on_locking(self, layer: list[int], costs: Table) -> dict[int, _Tally]:
        """The locked landings of each toss of the next layer."""
        many, tallies = len(self._tosses), dict[int, _Tally]()
        for position in layer:
            for offset, more, _ in self._locked[position]:
                total, weight = tallies.get(toss := position * many + offset, (0, 0))
                tallies[toss] = total + more * costs[position], weight + more
        return tallies
