"""Cards in force and house rules: what Dice Through Time adds to the laws both games share."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from ..._engine.abilities import Ability, Period
from ..._engine.actions import Action, verb_of
from ..._laws.abilities import FOREIGN, forbidden_by, offered
from ..._laws.both_games import Game, adopt
from ..._laws.in_force import in_force
from ..._laws.restrictions import holds
from .. import _actions as act
from .._ruleset import Ruleset
from .._state import State
from .._tasks import FinishTurn, PassMarker
from .._vocabulary import Face
from ..components import SpecialCard
from . import BOOK
from .phases import ACTIONS
from .possible import has_work, is_related
from .table import here


def _faces(state: State) -> tuple[Face, ...]:
    return state.rules.die.faces


def _abilities(rules: Ruleset) -> list[Ability]:
    return [*rules.house_rules.values(), *rules.specials.values()]


def _used(state: State, action: Action[State] | None) -> Ability | None:
    return offered(state, action.rule) if isinstance(action, act.UseRule) else None


def _tags(state: State, action: Action[State] | None) -> list[str]:
    if action is None:
        return []
    there = None
    match action:
        case act.Walk(column) | act.Drive(column):
            there = here(state)._replace(column=column)
        case act.TimeTravel(year):
            there = here(state)._replace(year=year)
    meets = any(
        one.space == there for seat, one in enumerate(state.players) if seat != state.active
    )
    return [verb_of(type(action)), "meet"] if meets else [verb_of(type(action))]


def _payments(action: Action[State] | None) -> list[str]:
    if not isinstance(action, act.Pay):
        return []
    borrowed = [one for one in action.resources if one.origin != act.OWN]
    tags = ["einstein" if one.origin == act.TOKEN else "rippled-die" for one in borrowed]
    return ["fusion", *tags] if len(action.resources) > 1 else tags


GAME = Game(
    actions=ACTIONS,
    faces=_faces,
    lasting=SpecialCard,
    abilities=_abilities,
    used=_used,
    tags=_tags,
    is_related=is_related,
    has_work=has_work,
    endings={FinishTurn: Period.TURN, PassMarker: Period.ROUND},
    payments=_payments,
)
adopt(
    BOOK,
    GAME,
    *("dtt.rule.actions", "dtt.rule.in-force", "dtt.rule.sequence", "dtt.rule.condition"),
    *("dtt.rule.trigger", "dtt.rule.ban", "dtt.rule.limit", "dtt.rule.offer"),
    *("dtt.rule.partner", "dtt.rule.futile", "dtt.effect.either", "dtt.effect.manual"),
)


@BOOK.probe(act.UseRule)
def every_rule(state: State) -> Iterator[Action[State]]:
    offers = [card.id for card in state.rules.specials.values() if card.offer]
    yield from map(act.UseRule, [*state.rules.house_rules, *offers, *state.specials, act.OWN])


@BOOK.probe(FOREIGN)
def the_other_game(state: State) -> list[Action[Any]]:
    return [kind() for kind in FOREIGN]


@BOOK.restriction("dtt.rule.actions", on=FOREIGN, refuses=["the other game's"])
def the_other_games_actions_are_refused(state: State, action: Action[Any]) -> str:
    return "the other game's"


@BOOK.restriction("dtt.rule.ban", on=ACTIONS, refuses=["although a later rule allows it"])
def nothing_lifts_a_ban(state: State, action: Action[State]) -> str | None:
    """A limit is the nearest that a rule comes to a permission: so many times are allowed."""
    rules = [rule for rule in in_force(state) if rule.id in state.rules.house_rules]
    for earlier, later in combinations(rules, 2):
        both = set(earlier.ban).intersection(later.action)
        if both and both.intersection(_tags(state, action)) and holds(state, earlier.when):
            return "although a later rule allows it"
    return None


@BOOK.restriction("dtt.special.lasting", on=ACTIONS, refuses=["a Special Event forbids it"])
def a_lasting_special_forbids(state: State, action: Action[State]) -> str | None:
    is_forbidden = any(card.id in state.specials for card in forbidden_by(GAME, state, action))
    return "a Special Event forbids it" if is_forbidden else None
