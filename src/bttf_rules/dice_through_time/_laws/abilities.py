"""Cards in force and house rules: what Dice Through Time adds to the shared laws."""

from collections.abc import Iterator
from itertools import combinations

from ..._engine.abilities import Ability
from ..._engine.actions import Action
from ..._engine.periods import Period
from ..._laws.abilities import offered
from ..._laws.game_facts import GameFacts
from ..._laws.in_force import forbidden_by, holds, in_force
from ..._laws.index import register
from ..._laws.step import Step
from .. import _actions as act
from .._state import State
from .._tasks import FinishTurn, PassMarker
from ..components import SpecialCard
from ..effects import EachPlayer
from . import BOOK
from .board import specials_in_force, tags
from .conditions import is_true, numbers
from .effect_targets import has_work, is_related
from .free_moves import free_tags
from .phases import ACTIONS
from .purse import carried_out
from .reactions import REACTIONS


def _used(step: Step[State]) -> Ability | None:
    action = carried_out(step)
    return offered(step.before, action.rule) if isinstance(action, act.UseRule) else None


def _payments(action: Action[State] | None) -> list[str]:
    if not isinstance(action, act.Pay):
        return []
    borrowed = [one for one in action.resources if one.origin != act.OWN]
    ways = ["einstein" if one.origin == act.TOKEN else "rippled-die" for one in borrowed]
    return ["fusion", *ways] if len(action.resources) > 1 else ways


FACTS = GameFacts[State](
    prefix=BOOK.prefix,
    actions=ACTIONS,
    faces=lambda state: state.rules.die.faces,
    lasting=SpecialCard,
    settings=lambda state: state.settings,
    cards=lambda state: state.rules.specials.values(),
    cards_in_force=specials_in_force,
    is_true=is_true,
    readable=numbers,
    own_numbers=("items", "dice", "alike", "ripples", "year", "events-here", "others-here"),
    used=_used,
    tags=tags,
    is_related=is_related,
    has_work=has_work,
    endings={FinishTurn: Period.TURN, PassMarker: Period.ROUND},
    each_player=EachPlayer,
    reactions=REACTIONS,
    freely_taken=lambda step: free_tags(step.before, step.task, step.action),
    payments=_payments,
)
register(BOOK, State, FACTS)


@BOOK.probe(act.UseRule)
def every_rule(state: State) -> Iterator[Action[State]]:
    offers = [card.id for card in state.rules.specials.values() if card.offer]
    yield from map(act.UseRule, [*state.rules.house_rules, *offers, *state.specials, act.OWN])


@BOOK.restriction("dtt.rule.ban", on=ACTIONS, refuses=["although a later rule allows it"])
def nothing_lifts_a_ban(state: State, action: Action[State]) -> str | None:
    """A limit is the nearest that a rule comes to a permission: so many times are allowed."""
    rules = [rule for rule in in_force(state) if rule.id in state.rules.house_rules]
    for earlier, later in combinations(rules, 2):
        both = set(earlier.ban).intersection(later.action)
        if both and both.intersection(tags(state, action)) and holds(state, earlier.when):
            return "although a later rule allows it"
    return None


@BOOK.restriction("dtt.special.lasting", on=ACTIONS, refuses=["a Special Event forbids it"])
def a_lasting_special_forbids(state: State, action: Action[State]) -> str | None:
    is_forbidden = any(card.id in state.specials for card in forbidden_by(state, action))
    return "a Special Event forbids it" if is_forbidden else None
