"""Judging offers, choices and triggers by trying them on the engine."""

from collections.abc import Callable
from functools import partial
from math import fsum

from ..._engine.actions import Action
from ..._engine.pending import AwaitedCard, AwaitedDie, Choice
from ..._planning import Foresight, aims, effects_in
from .. import Face, Payment, Reclaiming, State, effects
from . import uses, weights
from .purses import TOTAL
from .shortlists import Actions, is_long, shortlist
from .steps import left_over
from .table import Table
from .teamwork import Plan, Team
from .terms import Terms
from .tolls import Charges, Tolls, printed_tolls
from .triggers import charge_aims, charges_of, toll

_BREADTH, _SAMPLES = 8, 2
_MOST_ROLLS = 6
"""Of each die in a turn. Hope alone would keep a free reroll going for very long."""
_MOST_RELIEF = 2
"""How far the turns still to come are taken to hold the marker back."""
_LUCKY = (effects.MoreEvents, effects.Einstein, effects.DrawItems, effects.FreeReroll)
_LONGEST_CHAIN = 12
_ENDS = 6
"""Once so many positions have been planned for one option, each shortlist is cut to one."""


class Judge:
    """Weighs what might follow from one position, all at that position's prices."""

    def __init__(self, state: State, team: Team, vetoed: int = 0) -> None:
        self.state, self.team, self.table, self._vetoed = state, team, Table(state), vetoed
        self._aims: Callable[[State], float] | None = None
        self._minds_luck = True
        """Unless an option has luck of its own, what comes is the same whatever is chosen."""
        self._depth = self._ends = 0
        self._spare: list[Face] | None = None
        if self.table.terms.force.abilities:
            self._aims = aims(state, self._glancing, weights.STAKE)

    def has_rolled_enough(self) -> bool:
        table = self.table
        turns = len(table.seats) + _MOST_ROLLS * (table.turn + 1)
        return self.state.dice_rolled > turns * table.settings.dice

    def plan(self, *, is_urgent: bool = False) -> Plan:
        return self._plan(self.table, is_urgent)

    def _plan(self, table: Table, is_urgent: bool = False) -> Plan:
        state, terms, vetoed = table.state, table.terms, self._vetoed
        if terms.is_printed and not (vetoed or self._aims):
            return self.team.plan(table, printed_tolls(state, terms), is_urgent=is_urgent)
        if terms.may_be_free and self.has_rolled_enough():
            vetoed |= uses.REROLL
        charges = charges_of(state, terms, self._glancing)
        if self._aims:
            table.haste = charge_aims(charges, state, self._aims)
        return self.team.plan(table, Tolls(state, terms, charges, vetoed), is_urgent=is_urgent)

    def _glance(self, state: State) -> float:
        """The worth of a state, at a flat price for each die still to be played."""
        if state.outcome:
            return 4 * weights.GAME * (1 if state.outcome.won else -1)
        table = self.table if state is self.state else Table(state, self.table.prices)
        coming = table.seats[table.turn :]
        dice = sum([purse >> TOTAL for _, purse, _ in coming])
        if not state.dice_rolled and state.pending:
            dice = table.settings.dice * len(table.seats)
        worth = table.standing() + fsum(map(table.seated, coming)) + weights.DIE * dice
        relief = min(len(coming), _MOST_RELIEF) if state.dice_rolled else 0
        worth += table.team(table.covered, 0, table.marker, 0, relief)
        return worth + self._aims(state) if self._aims else worth

    def _planned(self, state: State) -> float:
        """The worth of a state after the best plan for the rest of its round."""
        if is_long(state) and self._depth < _LONGEST_CHAIN:
            return self._best_of(state, self._planning)
        if state.outcome or state.pending:
            return self._glance(state)
        self._ends += 1
        table = Table(state, self.table.prices)
        return self._worth(table, self._plan(table))

    def _glanced(self, state: State) -> float:
        """The same at a glance."""
        if self.state.pending and isinstance(state.pending, Payment):
            return self._glance(state)  # A what-if may have taken the dice that it counts on.
        if is_long(state) and self._depth < _LONGEST_CHAIN:
            return self._best_of(state, Foresight(self._glanced, self._stops, 2, samples=1))
        self._ends += 1
        return self._glance(state)

    def _best_of(self, state: State, foresight: Foresight[State]) -> float:
        options = self._shortlist(state)
        if self._ends > _ENDS:
            options = options[:1]
        self._depth += 1
        most = max([foresight.after(state, option) for option in options], default=-weights.GAME)
        self._depth -= 1
        return most

    def _shortlist(self, state: State) -> Actions:
        table = self.table if state is self.state else Table(state, self.table.prices)
        return shortlist(table, partial(self._spare_dice, table), is_real=state is self.state)

    def _spare_dice(self, table: Table) -> list[Face]:
        if self._spare is None:
            tolls = Tolls(table.state, table.terms, Charges(table.terms.fares(table.state)), 0)
            self._spare = left_over(self.team.plan(table, tolls, is_urgent=True))
        return self._spare

    def _after(self, foresight: Foresight[State], action: Action[State]) -> float:
        self._ends = 0
        return foresight.after(self.state, action)

    def _worth(self, table: Table, plan: Plan) -> float:
        return table.standing() + plan.worth + (self._aims(table.state) if self._aims else 0.0)

    def _stops(self, state: State) -> bool:
        pending = state.pending
        if isinstance(pending, AwaitedCard | AwaitedDie):
            return not self._minds_luck
        return isinstance(pending, Reclaiming) or is_long(state)

    @property
    def _glancing(self) -> Foresight[State]:
        return Foresight(self._glanced, self._stops, _BREADTH, _SAMPLES)

    @property
    def _planning(self) -> Foresight[State]:
        return Foresight(self._planned, self._stops, _BREADTH, _SAMPLES)

    def choose(self, legal: Actions) -> Action[State]:
        """The best answer to a choice or a payment, or the best way to meet an obligation."""
        state, terms, pending = self.state, self.table.terms, self.state.pending
        if is_long(state) and len(legal := self._shortlist(state)) == 1:
            return legal[0]
        self._minds_luck = not isinstance(pending, Choice) or _may_have_luck(pending, terms)
        foresight = self._planning if state.dice_rolled else self._glancing
        if isinstance(pending, Choice) and pending.about == "may":
            yes, no = (self._after(foresight, action) for action in legal)
            return legal[yes <= no + self.table.prices.margin / 2]
        share = Foresight(foresight.worth, self._stops, max(2, _BREADTH // len(legal)))
        return max(legal, key=partial(self._after, share))

    def best_offer(self, offers: Actions, plan: Plan) -> Action[State] | None:
        """The offer that gains most over the plan, if any clearly gains."""
        self._spare = left_over(plan)
        best, hasty = None, Foresight(self._glanced, self._stops, breadth=2, samples=1)
        most = self._worth(self.table, plan) + self.table.prices.margin
        least = self._glance(self.state) - weights.HOPELESS
        for offer in offers:
            if self._after(hasty, offer) < least:
                continue
            if (worth := self._after(self._planning, offer)) > most:
                best, most = offer, worth
        return best

    def toll(self, moment: str) -> float:
        """What a moment's triggers would cost if they fired now."""
        return toll(self._glancing, moment, self.state)


def _may_have_luck(choice: Choice, terms: Terms) -> bool:
    named = [option for option in choice.values if isinstance(option, effects.Effect)]
    kinds = terms.effects.union(map(type, effects_in(named)))
    return (
        terms.has_code
        or bool(terms.force.before or terms.force.decisions)
        or not kinds.isdisjoint(_LUCKY)
    )
