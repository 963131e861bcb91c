"""Planning one turn: journeys to Events and to Items' homes, and the work done there."""

from math import inf
from typing import NamedTuple

from ..._engine.actions import Action
from ..._engine.speed import cached
from .. import Clear, MoveBiff, RemoveParadoxes, Reroll, State
from . import weights
from .board import UNSEEN, Board, homeward_of, members, offsets, route
from .context import Context, Node, Shared, after_borrowing, lent
from .evaluation import Evaluator, rerolled, split, worst_paradoxes
from .purses import FLUX, LETTERS, LIGHTNING, WRENCH, Fare, change, journeys, less, payments

Opening = Action[State] | None
"""The action that a plan starts with. `None` is to do no more."""

_CLEAR = Clear()
_FACES = {letter: face for face, letter in LETTERS.items()}
_move_biff = cached(MoveBiff)


class TurnPlan(NamedTuple):
    worth: float
    own: float
    """The part of the worth that later players cannot change."""
    first: Opening
    end: Node


@cached
def _removal(board: Board, paradoxes: int) -> Opening:
    return RemoveParadoxes([board.spaces[space] for space in members(paradoxes)])


@cached
def _reroll(dice: str) -> Opening:
    """Everything but the Lightning that pays, and a Flux Capacitor or Wrench if enough remain."""
    others = less(dice, LIGHTNING)
    for keeper in (FLUX, WRENCH):
        if len(others) > 2:
            others = less(others, keeper)
    return Reroll([_FACES[face] for face in others])


class Planner:
    """Lists the ways in which a turn can end, each with the action that leads there."""

    def __init__(self, context: Context) -> None:
        self.context, self.board, self.evaluator = context, context.board, Evaluator(context)
        self.settings, self.fusion = context.state.settings, context.means.fusion
        self.fares = context.means.fares
        self.plans: list[TurnPlan] = []
        self._departures: list[TurnPlan] = []
        self._best = -inf
        self._seen: set[Node] = set()

    def start(self, position: Node, first: Opening) -> None:
        """Add a position from which plans may set out."""
        self._arrive(position, first, may_leave=True)

    def finish(self, beams: tuple[int, ...]) -> list[TurnPlan]:
        """Make one journey for each beam, from so many of the most promising positions."""
        for width in beams:
            departures, self._departures = self._departures, []
            for plan in sorted(departures, key=self._promise, reverse=True)[:width]:
                self._leave(plan.end, plan.first)
        return self.plans

    def _promise(self, plan: TurnPlan) -> float:
        if plan.first is None:
            return inf
        return plan.worth + weights.UNSPENT_DIE * len(split(plan.end.purse, self.context.tokens)[0])

    def _arrive(self, at: Node, first: Opening, *, may_leave: bool) -> None:
        shared, here, banned = at.shared, 1 << at.space, self.context.banned
        if at.space in at.homes and not here & (shared.covered | shared.biffs):
            at, may_leave = self._returned(at), True
            shared = at.shared
        if at in self._seen:
            return
        self._seen.add(at)
        plan = self._stop(at, first)
        if not (at.purse or at.ripples) or at.marker >= self.settings.game_over:
            return
        if may_leave:
            self._departures.append(plan)
        if here & shared.biffs:
            if here & (shared.covered | self.evaluator.homes) and "move-biff" not in banned:
                for paid in self._sparing(self.paying(at, self.fares.move_biff)):
                    column = self._harmless_column(at)
                    self.start(self.biff_moved(paid, column), first or _move_biff(column))
        elif here & shared.covered and "clear" not in banned:
            fare = Fare(self.context.stacks[at.space], self.context.wilds[at.space])
            for paid in self._sparing(self.paying(at, fare)):
                self.start(self.cleared(paid), first or _CLEAR)

    def _stop(self, at: Node, first: Opening) -> TurnPlan:
        team, own = self.evaluator.stop(at)
        plan = TurnPlan(team + own, own, first, at)
        self.plans.append(plan)
        self._best = max(self._best, plan.worth)
        if (at.purse or at.ripples) and plan.worth > self._best - weights.HOPELESS:
            self._use_up(at, first)
        return plan

    def _use_up(self, at: Node, first: Opening) -> None:
        """Doc Brown and Lightning work anywhere, so they wait for the end of a plan."""
        banned, shared = self.context.banned, at.shared
        if LIGHTNING in at.purse and "reroll" not in banned:
            dice = split(at.purse, self.context.tokens)[0]
            if hope := rerolled(dice):
                spent = at._replace(purse=less(at.purse, dice))
                team, own = self.evaluator.stop(spent)
                step = first or _reroll(dice)
                self.plans.append(TurnPlan(team + own + hope, own + hope, step, spent))
        if shared.paradoxes and "remove-paradoxes" not in banned:
            tokens = self.context.tokens
            for paid in self.paying(at, self.fares.remove_paradoxes):
                # Keep an Einstein token while a later player may yet pay with a die.
                spends_token = split(paid.purse, tokens)[1] != split(at.purse, tokens)[1]
                if spends_token and self.context.waiting:
                    continue
                count = self.settings.paradoxes_removed
                gone = worst_paradoxes(self.board, shared.covered, shared.paradoxes, count)
                after = self.paradoxes_removed(paid, gone)
                if after not in self._seen:
                    self._seen.add(after)
                    self._stop(after, first or _removal(self.board, gone))

    def _leave(self, at: Node, first: Opening) -> None:
        space, purse, ripples, homes, marker, trips, shared = at
        board, width, means = self.board, self.board.columns, self.context.means
        loan = lent(board, ripples, space) if ripples else ""
        if not (purse or loan):
            return
        homeward = homeward_of(width, space, homes) | shared.covered & self.evaluator.homes
        routes, tokens = offsets(board, space), split(purse, self.context.tokens)[1]
        for goal in members((shared.covered | homeward) & ~(1 << space)):
            columns, travel = routes[goal]
            options = journeys(purse, tokens, loan, means, columns, travel)
            if not options or (travel and not trips):
                continue
            is_near, enough = columns + travel == 1 or homeward >> goal & 1, inf
            for spent, (sideways, travel_first, left, borrowed) in options:
                if spent > enough:
                    break
                if self._has_work(at, goal, left):
                    enough = spent
                elif spent or not is_near:
                    # A journey with no work at its end is worth a few dice, but never a token.
                    continue
                entered, step = route(board, space, goal, sideways, travel_first)
                met = (entered & self.evaluator.taken).bit_count()
                if met and "meet" in self.context.banned:
                    continue
                rest = after_borrowing(board, ripples, space, borrowed) if borrowed else ripples
                later = marker + met * self.settings.encounter_penalty
                there = Node(goal, left, rest, homes, later, trips - travel, shared)
                self._arrive(there, first or step, may_leave=False)

    def _has_work(self, at: Node, goal: int, purse: str) -> bool:
        if not at.shared.covered >> goal & 1:
            return goal in at.homes
        if at.ripples:
            purse += lent(self.board, at.ripples, goal)
        icons = self.context.stacks[goal] + self.fares.move_biff.icons * (
            at.shared.biffs >> goal & 1
        )
        if len(icons) > len(purse):
            return False
        return bool(change(purse, icons, self.fusion, self.context.wilds[goal]))

    def _harmless_column(self, at: Node) -> int:
        width, covered = self.board.columns, at.shared.covered
        row = at.space - at.space % width
        spaces = [space for space in range(row, row + width) if space != at.space]
        return min(spaces, key=lambda s: (self.evaluator.homes >> s & 1) + (covered >> s & 1)) - row

    def paying(self, at: Node, fare: Fare) -> list[Node]:
        """The position after each way to pay."""
        space, purse, ripples = at[:3]
        loan = lent(self.board, ripples, space) if ripples else ""
        found = []
        for left, borrowed in payments(purse, loan, fare, self.fusion):
            rest = after_borrowing(self.board, ripples, space, borrowed) if borrowed else ripples
            found.append(Node(space, left, rest, *at[3:]))
        return found

    def _sparing(self, paid: list[Node]) -> list[Node]:
        """Those that keep the most tokens."""
        if len(paid) < 2 or not self.context.tokens:
            return paid
        kept = [len(split(at.purse, self.context.tokens)[1]) for at in paid]
        return [at for at, count in zip(paid, kept, strict=True) if count == max(kept)]

    def moved(self, at: Node, space: int) -> Node:
        penalty = self.settings.encounter_penalty * (self.evaluator.taken >> space & 1)
        travel = space // self.board.columns != at.space // self.board.columns
        return at._replace(space=space, marker=at.marker + penalty, trips=max(0, at.trips - travel))

    def biff_moved(self, at: Node, column: int) -> Node:
        to = at.space - at.space % self.board.columns + column
        biffs = at.shared.biffs & ~(1 << at.space) | 1 << to
        return at._replace(shared=at.shared._replace(biffs=biffs))

    def paradoxes_removed(self, at: Node, gone: int) -> Node:
        covered, paradoxes, *rest = at.shared
        return Node(*at[:6], Shared._make((covered, paradoxes & ~gone, *rest)))

    def cleared(self, at: Node) -> Node:
        space, purse, ripples, homes, marker, trips, shared = at
        covered, paradoxes, biffs, stock, to_return = shared
        row, elsewhere = space // self.board.columns, ~(1 << space)
        if stock[row] and len(homes) < self.settings.item_limit:
            homes, stock = (*homes, UNSEEN), (*stock[:row], stock[row] - 1, *stock[row + 1 :])
        shared = Shared(covered & elsewhere, paradoxes & elsewhere, biffs, stock, to_return)
        return Node(space, purse, ripples, homes, marker, trips, shared)

    def _returned(self, at: Node) -> Node:
        if "return-item" in self.context.banned:
            return at
        if self.fares.return_item.icons:
            if not (paid := self.paying(at, self.fares.return_item)):
                return at
            at = paid[0]
        homes = tuple([home for home in at.homes if home != at.space])
        count = len(at.homes) - len(homes)
        marker = at.marker
        if marker < self.settings.game_over:
            marker = max(0, marker - count * self.settings.item_rewind)
        shared = at.shared._replace(to_return=at.shared.to_return - count)
        return Node(at.space, at.purse, at.ripples, homes, marker, at.trips, shared)


def plans_for(context: Context, beams: tuple[int, ...] = weights.BEAMS) -> list[TurnPlan]:
    planner = Planner(context)
    planner.start(context.start, None)
    return planner.finish(beams)
