"""Pricing the triggers and the endings that house rules add, by what they would do now."""

from collections.abc import Callable
from functools import lru_cache, partial

from attrs import evolve

from ..._engine.calls import apply, legal_actions
from ..._engine.pending import Choice
from ..._engine.supposing import suppose
from ..._planning import Foresight
from ..._text.errors import RunawayError
from .. import State, effects
from . import uses, weights
from .purses import ANY, Fare, Memo, Part
from .terms import Fares, Terms, standing_at
from .tolls import Charges

_FARES = {uses.WALK: 0, uses.DRIVE: 1, uses.TIME_TRAVEL: 2, uses.MOVE_BIFF: 3}
"""Where in `Fares` the actions are that prepare for others, which a lost die would spoil."""
_LONGEST_CHAIN = 10


def charges_of(state: State, terms: Terms, foresight: Foresight[State]) -> Charges:
    charges, moments = Charges(terms.fares(state)), terms.force.moments
    for moment in moments:
        if moment in uses.MOMENTS:
            _charge(charges, state, terms, foresight, moment)
        elif moment == "reclaim":
            cost = max(0.0, toll(foresight, moment, state))
            charges.add(uses.RIPPLE, min(cost, weights.STRANDED) * weights.WARINESS)
    endings = [moment for moment in ("turn-end", "round-end") if moment in moments]
    if endings and terms.may_surprise:
        _charge_stays(charges, state, terms, partial(toll, foresight, endings[0]))
    return charges


def toll(foresight: Foresight[State], moment: str, state: State) -> float:
    """What a moment's triggers would cost if they fired now."""
    return foresight.worth(state) - foresight.supposing(state, moment)


def _charge(
    charges: Charges, state: State, terms: Terms, foresight: Foresight[State], moment: str
) -> None:
    """Spaces of the tracker and dice are charged in kind, since only a plan knows their worth."""
    set_off, advance, dice, cost = uses.MOMENTS[moment], 0, 0, 0.0
    after = _one_way(state, moment)
    if not after.outcome and terms.effects.isdisjoint((effects.May, effects.Either)):
        advance = after.outatime - state.outatime
        if set_off[0] in _FARES:
            dice = max(0, len(state.player.dice) - len(after.players[state.active].dice))
    if after.outcome or terms.has_code or terms.effects != {effects.Outatime}:
        before = suppose(state, outatime=after.outatime) if advance else state
        cost = foresight.worth(before) - foresight.supposing(state, moment) - dice * weights.DIE
    if set_off[0] in _FARES and effects.Place in terms.effects and _moves_you(terms, moment):
        cost = max(0.0, cost) + weights.DETOUR
    for use in set_off:
        charges.add(use, cost * weights.WARINESS if cost > 0 else cost, advance)
        if dice:
            fares = [*charges.fares]
            fares[_FARES[use]] = _dearer(fares[_FARES[use]], dice)
            charges.fares = Fares(*fares)


def _charge_stays(
    charges: Charges, state: State, terms: Terms, ending: Callable[[State], float]
) -> None:
    players, spaces = [*state.players], terms.board.spaces
    players[state.active] = evolve(state.player, dice=())
    spent = suppose(state, players=tuple(players))
    charges.stays = Memo(lambda space: standing_at(spent, spaces[space], ending))
    if dice := len(state.player.dice):
        charges.add(uses.RIPPLE, (ending(spent) - ending(state)) / dice)


def charge_aims(charges: Charges, state: State, aims: Callable[[State], float]) -> float:
    """Adds what each use does toward a house rule's ending, and gives that of a tracker space."""
    now, removed = aims(state), state.settings.paradoxes_removed
    changes: dict[int, dict[str, object]] = {
        uses.RETURN: {"returned": (*state.returned, "")},
        uses.CLEAR: {"event_cards": state.event_cards[1:]},
        uses.DOC: {"paradoxes": state.paradoxes[removed:]},
        uses.TOKEN: {"einstein": state.einstein[1:]},
    }
    for use, change in changes.items():
        if cost := now - aims(suppose(state, **change)):
            charges.add(use, cost)
    return now - aims(suppose(state, outatime=state.outatime + 1))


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


def _moves_you(terms: Terms, moment: str) -> bool:
    done = [one for ability in terms.force.abilities if ability.on == moment for one in ability.do]
    return any(isinstance(one, effects.Place) and one.place is effects.Mover.YOU for one in done)


@lru_cache(maxsize=256)
def _dearer(fare: Fare, dice: int) -> Fare:
    return Fare([*fare.parts, *[Part(ANY)] * dice], fare.wild)
