"""What the rules in force say of costs and reach, and what else they may do to a plan."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from attrs import evolve

from ..._engine.in_force import InForce
from ..._engine.supposing import in_force, suppose
from ..._planning import effects_in
from .. import (
    Clear,
    Drive,
    MoveBiff,
    RemoveParadoxes,
    Reroll,
    ReturnItem,
    Ruleset,
    Space,
    State,
    TimeTravel,
    Walk,
    decisions,
    effects,
)
from . import uses
from .board import board_of
from .purses import FACES, Fare, fare_of

T = TypeVar("T")

_GIFTS = (effects.AddDie, effects.Free, effects.Einstein)
_LOCAL = (
    *(effects.DrawItems, effects.Free, effects.Place, effects.Paradoxes, effects.Trade),
    *(effects.RemoveBiff, effects.ShiftBiffs, effects.If, effects.ForEach, effects.EachPlayer),
)
_WILD = ("wrench",)


class Fares(NamedTuple):
    walk: Fare
    drive: Fare
    time_travel: Fare
    move_biff: Fare
    reroll: Fare
    remove_paradoxes: Fare
    return_item: Fare


class Terms:
    """What stays the same for as long as the same rules and cards are in force."""

    def __init__(self, rules: Ruleset, force: InForce) -> None:
        self.force, self.board = force, board_of(tuple(rules.years), rules.columns)
        self.homes = {id_: self.board.numbers[rules.home(id_)] for id_ in rules.items}
        self._events = {
            id_: (self.board.numbers[rules.home(id_)], fare_of(tuple(sorted(card.icons)), _WILD))
            for id_, card in rules.events.items()
        }
        decks = [*rules.decks]
        self.decks = [decks.index(f"item-deck-{year}") for year in rules.years]
        """Where each year's Items are among a state's piles."""

        abilities = force.abilities
        self.effects = {type(one) for ability in abilities for one in effects_in(ability.do)}
        self.has_code = any(getattr(one, "python_version", None) is not None for one in abilities)
        self.has_conditions = self.has_code or any(ability.when for ability in abilities)
        self.has_offers = (
            self.has_code or rules.settings.one_by_one or any(one.offer for one in abilities)
        )
        self.has_obligations = any(ability.must for ability in abilities)
        self.has_costs = not {"cost", "wild"}.isdisjoint(force.decisions)
        self.is_local = self.has_code or not self.effects.isdisjoint(_LOCAL)
        """Whether what an offer does may depend on where the player has got to."""
        self.is_printed = not (force.moments or force.decisions or force.restricted)
        """Whether every step costs and does just what the rulebook says."""
        self.may_be_free = (
            self.has_code
            or "cost" in force.decisions
            or any(one.offer and not one.limit for one in abilities)
            or bool(force.moments and self.effects.intersection(_GIFTS))
        )
        """Whether a player might act, and be no poorer for it."""
        self.may_surprise = bool(force.moments or "outcome" in force.decisions) and (
            self.has_conditions or effects.If in self.effects
        )
        """Whether a trigger might do otherwise in the course of a plan than it would now."""
        heard = {use for moment in force.moments for use in uses.MOMENTS.get(moment, ())}
        self.heard = sum(map(uses.field, heard))
        """The uses that set off a trigger."""
        self._fares: Fares | None = None
        self._futures: tuple[int, ...] = ()

    def fares(self, state: State) -> Fares:
        """One action of each kind, as it would cost from here, stands for them all."""
        if not self._fares or (self.has_conditions and self.has_costs):
            (year, column), player = state.player.space, state.player
            column += -1 if column else 1
            year = next((other for other in self.board.years if other != year), year)
            actions: list[decisions.Payable] = [
                *(Walk(column), Drive(column), TimeTravel(year), MoveBiff(column)),
                *(Reroll(player.dice[:1] or ["doc"]), RemoveParadoxes([player.space])),
                ReturnItem(next(iter(player.items or self.homes))),
            ]
            self._fares = fares = Fares(*[_fare(state, action) for action in actions])
            return fares
        return self._fares

    def futures(self, state: State) -> tuple[int, ...]:
        """For each space, where a die that is rippled there can be spent."""
        board = self.board
        if "ripple-reach" not in self.force.decisions:
            return board.later
        if self.has_conditions or not self._futures:
            reach = {at: standing_at(state, at, decisions.ripple_reach) for at in board.spaces}
            self._futures = tuple(board.mask(b for b in reach if a in reach[b]) for a in reach)
        return self._futures

    def stacks(self, state: State) -> dict[int, Fare]:
        """What it costs to clear each covered space."""
        numbers = self.board.numbers
        if self.has_costs:
            return {numbers[at]: standing_at(state, at, _clearing) for at in state.covered}
        stacks: dict[int, Fare] = {}
        for card in state.event_cards:
            at, fare = self._events[card.id]
            stacks[at] = _stacked(stacks[at], fare) if at in stacks else fare
        return stacks


_terms = lru_cache(maxsize=1024)(Terms)


def terms_of(state: State) -> Terms:
    return _terms(state.rules, in_force(state))


def standing_at(state: State, space: Space, ask: Callable[[State], T]) -> T:
    """The answer to a question, if the active player were on this space."""
    players = [*state.players]
    players[state.active] = evolve(state.player, space=space)
    return ask(suppose(state, players=tuple(players)))


def _fare(state: State, action: decisions.Payable) -> Fare:
    return fare_of(decisions.cost(state, action), decisions.wild(state, action))


def _clearing(state: State) -> Fare:
    return _fare(state, Clear())


@lru_cache(maxsize=10_000)
def _stacked(one: Fare, other: Fare) -> Fare:
    icons = [FACES[owed] for owed, _, _ in (*one.parts, *other.parts) if owed is not None]
    return fare_of(tuple(sorted(icons)), _WILD)
