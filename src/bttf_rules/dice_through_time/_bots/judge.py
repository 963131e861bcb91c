"""Judging offers, choices and triggers by trying them on the engine."""

from collections.abc import Callable, Sequence

from ... import Action, AwaitedCard, AwaitedDie, Choice
from ..._planning import Foresight, aims, effects_in
from .. import Pay, Payment, Reclaiming, State, effects
from . import uses, weights
from .purses import TOTAL
from .table import Table
from .teamwork import Plan, Team
from .tolls import Tolls, printed_tolls
from .triggers import charge_aims, charges_of, toll

Actions = Sequence[Action[State]]

_BREADTH = 12
_MOST_ROLLS = 6
"""Of each die in a turn. Hope alone would keep a free reroll going for very long."""
_MOST_RELIEF = 2
"""How far the turns still to come are taken to hold the marker back."""
_PICKS = ("space", "card")


class Judge:
    """Weighs what might follow from one position, all at that position's prices."""

    def __init__(self, state: State, team: Team, vetoed: int = 0) -> None:
        self.state, self.team, self.table, self._vetoed = state, team, Table(state), vetoed
        self._aims: Callable[[State], float] | None = None
        self._minds_events = True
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

    def glance(self, state: State) -> float:
        """The worth of a state, at a flat price for each die still to be played."""
        if state.outcome:
            return 4 * weights.GAME * (1 if state.outcome.won else -1)
        table = self.table if state is self.state else Table(state, self.table.prices)
        coming = table.seats[table.turn :]
        dice = sum([purse >> TOTAL for _, purse, _ in coming])
        worth = table.standing() + sum(map(table.seated, coming)) + weights.DIE * dice
        relief = min(len(coming), _MOST_RELIEF) if state.dice_rolled else 0
        worth += table.team(table.covered, 0, table.marker, 0, relief)
        return worth + self._aims(state) if self._aims else worth

    def planned(self, state: State) -> float:
        """The worth of a state after the best plan for the rest of its round."""
        if state.outcome or state.pending:
            return self.glance(state)
        table = Table(state, self.table.prices)
        return self._worth(table, self._plan(table))

    def _worth(self, table: Table, plan: Plan) -> float:
        return table.standing() + plan.worth + (self._aims(table.state) if self._aims else 0.0)

    def _stops(self, state: State) -> bool:
        """A round's own luck is the same whatever was chosen, so it is not worth imagining."""
        pending = state.pending
        if isinstance(pending, AwaitedCard):
            return pending.pile == "event-deck" and not self._minds_events
        return isinstance(pending, Reclaiming) or (
            isinstance(pending, AwaitedDie) and not state.dice_rolled
        )

    @property
    def _glancing(self) -> Foresight[State]:
        return Foresight(self.glance, self._stops, _BREADTH, samples=2)

    @property
    def _planning(self) -> Foresight[State]:
        return Foresight(self.planned, self._stops, _BREADTH)

    def choose(self, legal: Actions) -> Action[State]:
        """The best answer to a choice or a payment, or the best way to meet an obligation."""
        state, terms, pending = self.state, self.table.terms, self.state.pending
        if isinstance(pending, Payment):
            legal = _thriftiest(pending, legal)
            return legal[0] if len(legal) == 1 else self._planning.best(state, legal)
        named = pending.values if isinstance(pending, Choice) else ()
        offered = {
            *map(type, effects_in([one for one in named if isinstance(one, effects.Effect)]))
        }
        self._minds_events = (
            terms.has_code
            or effects.MoreEvents in terms.effects | offered
            or "draw" in terms.force.decisions
        )
        foresight = self._planning if state.dice_rolled else self._glancing
        about = pending.about if isinstance(pending, Choice) else None
        if about == "may":
            yes, no = (foresight.after(state, action) for action in legal)
            return legal[yes <= no + self.table.prices.margin / 2]
        if about in _PICKS and not (state.dice_rolled or terms.force.moments):
            foresight = Foresight(self.glance, lambda _: True)
        return foresight.best(state, legal)

    def best_offer(self, offers: Actions, plan: Plan) -> Action[State] | None:
        """The offer that gains most over the plan, if any clearly gains."""
        state, best = self.state, None
        most, now = self._worth(self.table, plan) + self.table.prices.margin, self.glance(state)
        for offer in offers:
            if (
                Foresight(self.glance, self._stops, 2, samples=1).after(state, offer)
                < now - weights.HOPELESS
            ):
                continue
            if (worth := self._planning.after(state, offer)) > most:
                best, most = offer, worth
        return best

    def toll(self, moment: str) -> float:
        """What a moment's triggers would cost if they fired now."""
        return toll(self._glancing, moment, self.state)


def _thriftiest(payment: Payment, legal: Actions) -> Actions:
    """One `Pay` for each choice of faces, or just the die that shows the icon."""
    found: dict[tuple[str, int], Pay] = {}
    for pay in sorted([action for action in legal if isinstance(action, Pay)], key=_expense):
        found.setdefault((pay.resources[0].face, len(pay.resources)), pay)
    exact = found.get((payment.icons[0], 1))
    return [exact] if exact and exact.resources[0].origin != "einstein" else [*found.values()]


def _expense(pay: Pay) -> tuple[int, int]:
    """A rippled die cannot be carried along, and a token keeps until another round."""
    spent = pay.resources
    return sum([{"own": 1, "einstein": 3}.get(r.origin, 0) for r in spent]), -(spent[0].year or 0)
