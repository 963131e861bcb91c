"""Asking the engine in the position at hand, for rules whose answers depend on it."""

from collections.abc import Callable

from attrs import evolve

from ..._engine.supposing import suppose
from .. import Challenge, State
from . import weights
from .dice import Kit
from .errands import Agenda
from .outlook import Outlook
from .plans import Plan, priced, rests
from .pools import Lazy
from .probes import Aim, Change, Probes, gap_of
from .situation import Situation

_RIVALS, LAST_TILES = 8, 2


def _standing_at(state: State, place: str, **changes: object) -> State:
    players = [evolve(one, location=place) if one is state.player else one for one in state.players]
    return suppose(state, players=tuple(players), **changes)


class PositionProbes(Probes):
    """Its changes are in love, shield and gap, with all else summed up by its worth."""

    def __init__(
        self, state: State, worth: Callable[[State], float], outlook: Outlook, kit: Kit
    ) -> None:
        super().__init__(state, worth, kit)
        self._outlook = outlook
        self._before: dict[int, tuple[State, float]] = {}
        self._ready = Lazy(self._placed_for)

    def _ready_for(self, aim: Aim) -> State:
        return self._ready[aim]

    def _placed_for(self, aim: Aim) -> State:
        state, (challenge, target) = self.state, aim
        if state.attempt:
            return state
        if target is not None:
            rules = state.rules
            card = (
                rules.parts.get(target) or rules.troubles.get(target) or rules.opportunities[target]
            )
            return _standing_at(state, card.location)
        if challenge is Challenge.INFLUENCE_LOVE:
            return _standing_at(state, state.george, lorraine=state.george)
        is_fight = challenge is Challenge.FIGHT_BIFF
        return _standing_at(state, state.biff if is_fight else state.delorean_location)

    def _difference(self, before: State, after: State) -> Change:
        love, shield, gap = super()._difference(before, after)[:3]
        other = self.worth(after) - self._core(after, before.photo)
        if id(before) not in self._before:
            self._before[id(before)] = before, self.worth(before) - self._core(before, before.photo)
        return Change(love, shield, gap, other=other - self._before[id(before)][1])

    def _core(self, state: State, photo: int) -> float:
        """The part of the worth that plans work out from love, shield and gap."""
        love, (worths, at_risk) = (
            state.love - state.rules.settings.love_min,
            self._outlook.love[photo],
        )
        exposure = self._outlook.exposure[state.biff_down + state.knockdown_tokens][gap_of(state)]
        return worths[love] - at_risk[love] * exposure


def second_thoughts(
    state: State, agenda: Agenda, situation: Situation, extra: Callable[[State], float]
) -> list[Plan]:
    """The plans that gain, counting what `extra` makes of where each leaves everyone."""
    stakes, now, bonuses, found = agenda.stakes, extra(state), dict[object, float](), []
    errands = agenda.errands(situation, escorts=True)[:_RIVALS]
    if len(situation.hand) <= LAST_TILES and not situation.waived:
        errands += rests(stakes, situation, anywhere=True)
    for errand in errands:
        if plan := priced(stakes, situation, errand):
            if (ends := (plan.place, plan.george, plan.lorraine)) not in bonuses:
                me, george, lorraine = (stakes.town.names[place] for place in ends)
                bonuses[ends] = (
                    extra(_standing_at(state, me, george=george, lorraine=lorraine)) - now
                )
            if (gain := plan.gain + bonuses[ends]) > weights.LEAST_GAIN:
                found.append(plan._replace(score=plan.score + bonuses[ends], gain=gain))
    return sorted(found, key=lambda plan: -plan.score)
