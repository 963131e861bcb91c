"""Planning one turn: journeys to Events and to Items' homes, and the work done there."""

from math import inf
from typing import NamedTuple

from ..._engine.actions import Action
from ..._engine.speed import cached
from .. import Clear, MoveBiff, RemoveParadoxes, Reroll, State
from . import weights
from .board import UNSEEN, Board, homeward_of, members, offsets, route
from .evaluation import Judge, rerolled, split, worst_paradoxes
from .position import Position, Scene, Shared, after_borrowing, lent
from .purses import (
    DOC,
    FIST,
    FLUX,
    LETTERS,
    LIGHTNING,
    WRENCH,
    change,
    less,
    payments,
    ways_by_tokens,
)

Step = Action[State] | None
"""The action that a plan starts with. `None` is to do no more."""

_CLEAR = Clear()
_FACES = {letter: face for face, letter in LETTERS.items()}
_move_biff = cached(MoveBiff)


class Plan(NamedTuple):
    worth: float
    own: float
    """The part of the worth that later players cannot change."""
    first: Step
    end: Position


@cached
def _removal(board: Board, paradoxes: int) -> Step:
    return RemoveParadoxes([board.spaces[space] for space in members(paradoxes)])


@cached
def _reroll(dice: str) -> Step:
    """Everything but the Lightning that pays, and a Flux Capacitor or Wrench if enough remain."""
    others = less(dice, LIGHTNING)
    for keeper in (FLUX, WRENCH):
        if len(others) > 2:
            others = less(others, keeper)
    return Reroll([_FACES[face] for face in others])


class Planner:
    """Lists the ways in which a turn can end, each with the action that leads there."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.board, self.judge = scene, scene.board, Judge(scene)
        self.settings, self.fusion = scene.state.settings, scene.means.fusion
        self.plans: list[Plan] = []
        self._departures: list[Plan] = []
        self._best = -inf
        self._seen: set[Position] = set()

    def start(self, position: Position, first: Step) -> None:
        """Add a position from which plans may set out."""
        self._arrive(position, first, may_leave=True)

    def finish(self, beams: tuple[int, ...]) -> list[Plan]:
        """Make one journey for each beam, from so many of the most promising positions."""
        for width in beams:
            departures, self._departures = self._departures, []
            for plan in sorted(departures, key=self._promise, reverse=True)[:width]:
                self._leave(plan.end, plan.first)
        return self.plans

    def _promise(self, plan: Plan) -> float:
        if plan.first is None:
            return inf
        return plan.worth + weights.UNSPENT_DIE * len(split(plan.end.purse, self.scene.tokens)[0])

    def _arrive(self, at: Position, first: Step, *, may_leave: bool) -> None:
        shared, here = at.shared, 1 << at.space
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
            if here & (shared.covered | self.judge.homes) and "move-biff" not in self.scene.banned:
                for paid in self._sparing(self.paying(at, FIST)):
                    column = self._harmless_column(at)
                    self.start(self.biff_moved(paid, column), first or _move_biff(column))
        elif here & shared.covered and "clear" not in self.scene.banned:
            for paid in self._sparing(self.paying(at, self.scene.stacks[at.space], clearing=True)):
                self.start(self.cleared(paid), first or _CLEAR)

    def _stop(self, at: Position, first: Step) -> Plan:
        team, own = self.judge.stop(at)
        plan = Plan(team + own, own, first, at)
        self.plans.append(plan)
        self._best = max(self._best, plan.worth)
        if (at.purse or at.ripples) and plan.worth > self._best - weights.HOPELESS:
            self._use_up(at, first)
        return plan

    def _use_up(self, at: Position, first: Step) -> None:
        """Doc Brown and Lightning work anywhere, so they wait for the end of a plan."""
        banned, shared = self.scene.banned, at.shared
        if LIGHTNING in at.purse and "reroll" not in banned:
            dice = split(at.purse, self.scene.tokens)[0]
            if hope := rerolled(dice):
                spent = at._replace(purse=less(at.purse, dice))
                team, own = self.judge.stop(spent)
                self.plans.append(
                    Plan(team + own + hope, own + hope, first or _reroll(dice), spent)
                )
        if shared.paradoxes and "remove-paradoxes" not in banned:
            tokens = self.scene.tokens
            for paid in self.paying(at, DOC):
                # Until the round's last turn, somebody may yet do it with a die.
                if (
                    self.scene.waiting
                    and split(paid.purse, tokens)[1] != split(at.purse, tokens)[1]
                ):
                    continue
                count = self.settings.paradoxes_removed
                gone = worst_paradoxes(self.board, shared.covered, shared.paradoxes, count)
                after = self.paradoxes_removed(paid, gone)
                if after not in self._seen:
                    self._seen.add(after)
                    self._stop(after, first or _removal(self.board, gone))

    def _leave(self, at: Position, first: Step) -> None:
        space, purse, ripples, homes, marker, trips, shared = at
        board, width, means = self.board, self.board.columns, self.scene.means
        loan = lent(board, ripples, space) if ripples else ""
        if not (purse or loan):
            return
        homeward = homeward_of(width, space, homes) | shared.covered & self.judge.homes
        routes, tokens = offsets(board, space), split(purse, self.scene.tokens)[1]
        for goal in members((shared.covered | homeward) & ~(1 << space)):
            columns, travel = routes[goal]
            options = ways_by_tokens(purse, tokens, loan, means, columns, travel)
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
                met = (entered & self.judge.taken).bit_count()
                if met and "meet" in self.scene.banned:
                    continue
                rest = after_borrowing(board, ripples, space, borrowed) if borrowed else ripples
                later = marker + met * self.settings.encounter_penalty
                there = Position(goal, left, rest, homes, later, trips - travel, shared)
                self._arrive(there, first or step, may_leave=False)

    def _has_work(self, at: Position, goal: int, purse: str) -> bool:
        if not at.shared.covered >> goal & 1:
            return goal in at.homes
        if at.ripples:
            purse += lent(self.board, at.ripples, goal)
        icons = self.scene.stacks[goal] + FIST * (at.shared.biffs >> goal & 1)
        return len(icons) <= len(purse) and bool(change(purse, icons, self.fusion, True))

    def _harmless_column(self, at: Position) -> int:
        width, covered = self.board.columns, at.shared.covered
        row = at.space - at.space % width
        spaces = [space for space in range(row, row + width) if space != at.space]
        return min(spaces, key=lambda s: (self.judge.homes >> s & 1) + (covered >> s & 1)) - row

    def paying(self, at: Position, icons: str, *, clearing: bool = False) -> list[Position]:
        """The position after each way to pay."""
        space, purse, ripples = at[:3]
        loan = lent(self.board, ripples, space) if ripples else ""
        found = []
        for left, borrowed in payments(purse, loan, icons, self.fusion, clearing):
            rest = after_borrowing(self.board, ripples, space, borrowed) if borrowed else ripples
            found.append(Position(space, left, rest, *at[3:]))
        return found

    def _sparing(self, paid: list[Position]) -> list[Position]:
        """Those that keep the most tokens."""
        if len(paid) < 2 or not self.scene.tokens:
            return paid
        kept = [len(split(at.purse, self.scene.tokens)[1]) for at in paid]
        return [at for at, count in zip(paid, kept, strict=True) if count == max(kept)]

    def moved(self, at: Position, space: int) -> Position:
        penalty = self.settings.encounter_penalty * (self.judge.taken >> space & 1)
        travel = space // self.board.columns != at.space // self.board.columns
        return at._replace(space=space, marker=at.marker + penalty, trips=max(0, at.trips - travel))

    def biff_moved(self, at: Position, column: int) -> Position:
        to = at.space - at.space % self.board.columns + column
        biffs = at.shared.biffs & ~(1 << at.space) | 1 << to
        return at._replace(shared=at.shared._replace(biffs=biffs))

    def paradoxes_removed(self, at: Position, gone: int) -> Position:
        covered, paradoxes, *rest = at.shared
        return Position(*at[:6], Shared._make((covered, paradoxes & ~gone, *rest)))

    def cleared(self, at: Position) -> Position:
        space, purse, ripples, homes, marker, trips, shared = at
        covered, paradoxes, biffs, stock, to_return = shared
        row, elsewhere = space // self.board.columns, ~(1 << space)
        if stock[row] and len(homes) < self.settings.item_limit:
            homes, stock = (*homes, UNSEEN), (*stock[:row], stock[row] - 1, *stock[row + 1 :])
        shared = Shared(covered & elsewhere, paradoxes & elsewhere, biffs, stock, to_return)
        return Position(space, purse, ripples, homes, marker, trips, shared)

    def _returned(self, at: Position) -> Position:
        if "return-item" in self.scene.banned:
            return at
        homes = tuple([home for home in at.homes if home != at.space])
        count = len(at.homes) - len(homes)
        marker = at.marker
        if marker < self.settings.game_over:
            marker = max(0, marker - count * self.settings.item_rewind)
        shared = at.shared._replace(to_return=at.shared.to_return - count)
        return Position(at.space, at.purse, at.ripples, homes, marker, at.trips, shared)


def plans_for(scene: Scene, beams: tuple[int, ...] = weights.BEAMS) -> list[Plan]:
    planner = Planner(scene)
    planner.start(scene.start, None)
    return planner.finish(beams)
