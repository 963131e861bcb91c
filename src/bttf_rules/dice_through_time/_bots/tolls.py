"""What the bans, limits and triggers in force add to each step of a plan."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import inf

from attrs import evolve

from ... import Choice, RunawayError, allowance, apply, legal_actions, suppose
from ..._planning import Foresight
from .. import State, effects
from . import uses, weights
from .board import atlas_of
from .purses import ANY, Fare, Memo, Part
from .table import Table
from .terms import Fares, standing_at

_FARES = {uses.WALK: 0, uses.DRIVE: 1, uses.TIME_TRAVEL: 2, uses.MOVE_BIFF: 3}
"""Where in `Fares` the actions are that prepare for others, which a lost die would spoil."""
_LONGEST_CHAIN = 10


class Tolls:
    """The terms on which this turn is planned."""

    def __init__(self, table: Table, vetoed: int = 0) -> None:
        """The `vetoed` uses are taken for banned."""
        state, terms = table.state, table.terms
        self.fares, self.futures = terms.fares(state), terms.futures(state)
        self.allowed = {use: 0 for use, _ in uses.counted(vetoed)} if vetoed else {}
        self.costs: dict[int, float] = {}
        self.advances: dict[int, int] = {}
        """How far a use's triggers move the marker, which is not part of its cost."""
        self.stays: Memo[int, float] | None = None
        """The cost of ending the turn on each space, if that may vary."""
        self.haste = 0.0
        for word in terms.force.restricted:
            if word in uses.ACTIONS and (left := allowance(state, word)) is not None:
                self.allowed.setdefault(uses.ACTIONS[word], left)
            elif word == "reclaim" and allowance(state, word) is not None:
                self.allowed[uses.RIPPLE] = 0  # The die might be lost for good.
        self._table = table
        self.close()

    def close(self) -> None:
        """Work out what follows from the costs so far."""
        table, fares = self._table, self.fares
        self.watched = sum(map(uses.field, {*self.allowed, *self.costs}))
        """The uses that matter."""
        self.of = Memo(self._total)
        """For the watched uses of a plan, their cost and how far they move the marker."""
        is_plain = table.terms.is_plain and not self.watched & uses.field(uses.WALK | uses.DRIVE)
        self.atlas = atlas_of(table.board, fares.walk, fares.drive, fares.time_travel, is_plain)

    def _total(self, used: int) -> tuple[float, int]:
        cost, advance = 0.0, 0
        for use, times in uses.counted(used):
            if times > self.allowed.get(use, times):
                return inf, 0
            cost += times * self.costs.get(use, 0.0)
            advance += times * self.advances.get(use, 0)
        return cost, advance

    def allows(self, use: int) -> bool:
        return self.allowed.get(use) != 0

    def charge(self, use: int, cost: float) -> None:
        self.costs[use] = self.costs.get(use, 0.0) + cost

    def hear(self, foresight: Foresight[State]) -> None:
        """Price each trigger by what it would do if it fired now."""
        state, terms = self._table.state, self._table.terms
        for moment in terms.force.moments:
            if moment in uses.MOMENTS:
                self._price(moment, foresight)
            elif moment == "reclaim":
                self.charge(uses.RIPPLE, max(0.0, _toll(foresight, moment, state)))
        endings = [moment for moment in ("turn-end", "round-end") if moment in terms.force.moments]
        if endings and terms.may_surprise:
            self._price_stays(partial(_toll, foresight, endings[0]))

    def _price(self, moment: str, foresight: Foresight[State]) -> None:
        state, set_off = self._table.state, uses.MOMENTS[moment]
        after = _one_way(state, moment)
        advance, dice, player = after.outatime - state.outatime, 0, after.players[state.active]
        if set_off[0] in _FARES and not after.outcome:
            dice = max(0, len(state.player.dice) - len(player.dice))
        if after.outcome or self._table.terms.effects & {effects.May, effects.Either}:
            advance = dice = 0
        before = suppose(state, outatime=after.outatime) if advance else state
        cost = foresight.worth(before) - foresight.supposing(state, moment) - dice * weights.DIE
        if set_off[0] in _FARES and effects.Place in self._table.terms.effects:
            cost += weights.DETOUR * _moves_you(self._table, moment)
        for use in set_off:
            self.charge(use, cost * weights.WARINESS if cost > 0 else cost)
            self.advances[use] = self.advances.get(use, 0) + advance
            if dice:
                fares = [*self.fares]
                fares[_FARES[use]] = _dearer(fares[_FARES[use]], dice)
                self.fares = Fares(*fares)

    def _price_stays(self, toll: Callable[[State], float]) -> None:
        state, spaces = self._table.state, self._table.board.spaces
        players = [*state.players]
        players[state.active] = evolve(state.player, dice=())
        spent = suppose(state, players=tuple(players))
        self.stays = Memo(lambda space: standing_at(spent, spaces[space], toll))
        if dice := len(state.player.dice):
            self.charge(uses.RIPPLE, (toll(spent) - toll(state)) / dice)

    def aim(self, aims: Callable[[State], float]) -> None:
        """Price what each use does toward an ending that a house rule adds."""
        state = self._table.state
        now, removed = aims(state), state.settings.paradoxes_removed
        changes: dict[int, dict[str, object]] = {
            uses.RETURN: {"returned": (*state.returned, "")},
            uses.CLEAR: {"event_cards": state.event_cards[1:]},
            uses.DOC: {"paradoxes": state.paradoxes[removed:]},
            uses.TOKEN: {"einstein": state.einstein[1:]},
        }
        for use, change in changes.items():
            if cost := now - aims(suppose(state, **change)):
                self.charge(use, cost)
        self.haste = now - aims(suppose(state, outatime=state.outatime + 1))


def _toll(foresight: Foresight[State], moment: str, state: State) -> float:
    return foresight.worth(state) - foresight.supposing(state, moment)


def _one_way(state: State, moment: str) -> State:
    """One way for a moment's triggers to turn out."""
    try:
        after = suppose(state, moment)
        for _ in range(_LONGEST_CHAIN):
            if isinstance(after.pending, Choice):
                after = apply(after, legal_actions(after)[0])
    except RunawayError:
        return state
    return after


def _moves_you(table: Table, moment: str) -> bool:
    done = [ability.do for ability in table.terms.force.abilities if ability.on == moment]
    found = (one for do in done for one in do if isinstance(one, effects.Place))
    return any(place.place is effects.Mover.YOU for place in found)


@lru_cache(maxsize=256)
def _dearer(fare: Fare, dice: int) -> Fare:
    return Fare([*fare.parts, *[Part(ANY)] * dice], fare.wild)
