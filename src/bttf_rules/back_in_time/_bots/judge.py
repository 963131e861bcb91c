"""Valuing the states of one turn: as they stand, and with the best use of what is left of it."""

from collections.abc import Callable
from math import fsum

from ..._engine.pending import AwaitedDie, Choice
from ..._engine.supposing import in_force
from ..._planning import Foresight, aims
from .. import Discarding, Held, State, Waiver
from . import weights
from .cautions import SCHEDULED, TOLLED, cautions
from .dice import kit_of
from .errands import Agenda
from .outlook import outlook_of
from .plans import Plan, plans
from .pools import Hand
from .position_probes import LAST_TILES, PositionProbes, second_thoughts
from .probes import Probes, neutral, rested
from .rolls import best_throw
from .search import deepened
from .situation import Progress, Situation, progress_of
from .stakes import Stakes
from .tiles import qualities
from .town import town_of

_WIN = 1000.0
_REPEATS = 3
_PLANS, _DEEP_PLANS = 3, 6


class Judge:
    """It is made for one state, and serves those that follow while `suits` says so."""

    def __init__(self, state: State, deep: bool) -> None:
        rules, self.force, self.deep = state.rules, in_force(state), deep
        self.town, self._turn, self._seat = town_of(rules), state.turn, state.active
        self.cautions = cautions(self.force)
        self.outlook = outlook_of(self.town, len(state.players), state.turn)
        self._stakes: dict[Progress, Stakes] = {}
        self._agendas: dict[Stakes, Agenda] = {}
        self._staked: tuple[State, Stakes] | None = None
        self._seen: tuple[State, Situation] | None = None
        self._hands: dict[int, tuple[tuple[Held, ...], Hand]] = {}
        self._qualities: dict[int, tuple[tuple[Held, ...], float]] = {}
        self._plans: dict[tuple[Stakes, Situation], list[Plan]] = {}
        self._extras: list[Callable[[State], float]] = []
        self.tolls: dict[str, float] = {}
        self._here: PositionProbes | None = None
        self._is_fleeting, self._is_rolling = False, state.attempt is not None
        # What is asked in a neutral position does not depend on the number of players.
        players, troubles = self.town.fewest_players, state.troubles
        self._results: Probes = neutral(self.town, players, ())
        adjusting = tuple([card for card in troubles if rules.troubles[card].adjust])
        self._symbols = neutral(self.town, players, adjusting) if adjusting else self._results
        if self.force.abilities:
            self._heed_the_rules(state)

    def _heed_the_rules(self, state: State) -> None:
        """Price what the triggers, counters and endings in force add to the printed game."""
        # A choice that is open would otherwise count toward whatever is supposed.
        state = rested(state) if isinstance(state.pending, Choice) else state
        force, plain = self.force, Foresight(self._standing, self._can_judge, 6, 2)
        if aim := aims(state, plain, weights.NEW_ENDING):
            self._extras.append(aim)
        if self.cautions.turn_ends_vary:
            self._extras.append(self._between_turns)
        if force.moments:
            self.tolls = _tolls(state, plain._replace(worth=self.worth))
        self._stakes, self._staked = {}, None
        self._is_fleeting = bool(self._extras or self.tolls)
        results_vary = self._extras or self.cautions.results_vary
        symbols_vary = self._extras or self.cautions.symbols_vary
        if results_vary or symbols_vary:
            kit = kit_of(state) if force.decisions else self._results.kit
            self._here = here = PositionProbes(state, self.worth, self.outlook, kit)
            self._results = here if results_vary else self._results
            self._symbols = here if symbols_vary else self._symbols
            self._is_fleeting = True

    def close(self) -> None:
        """Its parts refer to each other, and the garbage collector is slow to find that out."""
        if self._here:
            vars(self._here).clear()
        vars(self).clear()

    def _between_turns(self, state: State) -> float:
        """What the triggers that come in every turn would gain, if they fired now."""
        plain = Foresight(self._standing, self._can_judge, 6, 2)
        return -fsum(plain.tolls(state, SCHEDULED).values())

    @property
    def foresight(self) -> Foresight[State]:
        return Foresight(self.prospects, self._can_judge, 8 if self.deep else 3, 1)

    @property
    def careful(self) -> Foresight[State]:
        """For offers and choices, whose luck may matter."""
        return Foresight(self.prospects, self._can_judge, 18, 6)

    def suits(self, state: State) -> bool:
        """What was asked in one position holds until the attempt that it led to is over."""
        is_rolling = state.attempt is not None and self._is_rolling and not self.tolls
        return (is_rolling or not self._is_fleeting) and in_force(state) is self.force

    def _can_judge(self, state: State) -> bool:
        if isinstance(state.pending, Waiver | Discarding) or state.turn != self._turn:
            return True
        return isinstance(state.pending, AwaitedDie)

    def stakes(self, state: State) -> Stakes:
        if not self._staked or state is not self._staked[0]:
            progress = progress_of(self.town, state, in_force(state))
            if progress not in self._stakes:
                probes = self._results, self._symbols
                self._stakes[progress] = Stakes(
                    self.outlook, *probes, progress, state.settings, self.tolls
                )
            self._staked = state, self._stakes[progress]
        return self._staked[1]

    def agenda(self, state: State) -> Agenda:
        if (stakes := self.stakes(state)) not in self._agendas:
            self._agendas[stakes] = Agenda(stakes)
        return self._agendas[stakes]

    def situation(self, state: State) -> Situation:
        if not self._seen or state is not self._seen[0]:
            self._seen = state, self._situation(state)
        return self._seen[1]

    def _situation(self, state: State) -> Situation:
        number, players, active = self.town.number, state.players, state.active
        helpers = [
            (
                number[other.location],
                self._ready(other.tiles),
                other.character,
                (seat - active) % len(players),
            )
            for seat, other in enumerate(players)
            if seat != active
        ]
        return Situation(
            number[players[active].location],
            number[state.george],
            number[state.lorraine],
            number[state.biff],
            state.steps_left,
            self._ready(players[active].tiles),
            tuple(helpers),
            players[active].character,
            state.pending.challenge if type(state.pending) is Waiver else None,
        )

    def _ready(self, tiles: tuple[Held, ...]) -> Hand:
        """States share the hands that have not changed, and an id is far quicker to hash."""
        found = self._hands.get(id(tiles))
        if found is None:
            pieces = self.town.pieces
            found = self._hands[id(tiles)] = tiles, tuple([pieces[t.id] for t in tiles if t.ready])
        return found[1]

    def _quality(self, tiles: tuple[Held, ...]) -> float:
        """Of those that can be kept."""
        found = self._qualities.get(id(tiles))
        if found is None:
            pieces, quality = self.town.pieces, qualities()
            kept = sorted([quality[pieces[one.id]] for one in tiles], reverse=True)
            total = fsum(kept[: self.town.rules.settings.tile_limit])
            found = self._qualities[id(tiles)] = tiles, total
        return found[1]

    def plans(self, state: State) -> list[Plan]:
        """The plans that gain something, the best first."""
        situation = self.situation(state)
        found = self._plans_for(state, self.stakes(state), situation)
        is_deep = self.deep and not self._placing(situation)
        return deepened(self.agenda(state), situation, found) if is_deep else found

    def _plans_for(self, state: State, stakes: Stakes, situation: Situation) -> list[Plan]:
        found = self._plans.get((stakes, situation))
        if found is None:
            agenda = self.agenda(state)
            if extra := self._placing(situation):
                found = second_thoughts(state, agenda, situation, extra)
            else:
                found = plans(agenda, situation, _DEEP_PLANS if self.deep else _PLANS)
            self._plans[stakes, situation] = found
        return found

    def _placing(self, situation: Situation) -> Callable[[State], float] | None:
        """What house rules make of where everyone stands, if that may matter yet."""
        if not self.cautions.places_matter:
            return None
        if self._extras:
            return self._extra
        is_heard = any(moment in SCHEDULED for moment in self.force.moments)
        return self._between_turns if is_heard and len(situation.hand) <= LAST_TILES else None

    def worth(self, state: State) -> float:
        """A state as it stands, with a flat price on the active player's ready tiles."""
        return self._standing(state) + self._extra(state)

    def _extra(self, state: State) -> float:
        return 0.0 if state.outcome else fsum([extra(state) for extra in self._extras])

    def _standing(self, state: State) -> float:
        if state.outcome:
            return _WIN if state.outcome.won else -_WIN
        stakes, situation = self.stakes(state), self.situation(state)
        return self._board(state, stakes, situation) + stakes.price_of(situation.hand)

    def _board(self, state: State, stakes: Stakes, situation: Situation) -> float:
        outlook, count = self.outlook, len(state.players)
        worth = stakes.standing(situation.george, situation.lorraine, situation.biff)
        for seat, player in enumerate(state.players):
            later = outlook.holding[(seat - self._seat) % count]
            worth += later * self._quality(player.tiles)
            for held in player.items:
                worth += later * weights.ITEM + weights.READY_ITEM * held.ready
        for _, hand, _, seat in situation.helpers:
            worth += weights.HELPERS_TILE * len(hand) * bool(outlook.own_turns[seat])
        return worth

    def prospects(self, state: State) -> float:
        """A state with the best that the rest of the turn can make of it."""
        if state.outcome or state.turn != self._turn or state.active != self._seat:
            return self.worth(state)
        stakes, situation = self.stakes(state), self.situation(state)
        worth = self._board(state, stakes, situation) + (self._extra(state) if self._extras else 0)
        if state.attempt:
            return worth + best_throw(state, stakes).gain + stakes.spare(situation.hand)
        found = self._plans_for(state, stakes, situation)
        return worth + max([plan.score for plan in found], default=0.0)


def _tolls(state: State, foresight: Foresight[State]) -> dict[str, float]:
    """A plan may pay a toll several times, and the later times may hurt more than the first."""
    tolls = foresight.tolls(state, TOLLED)
    for moment, first in tolls.items():
        if first >= 0:
            several = foresight.worth(state) - foresight.supposing(state, *[moment] * _REPEATS)
            tolls[moment] = weights.WARINESS * max(first, several / _REPEATS)
    return tolls
