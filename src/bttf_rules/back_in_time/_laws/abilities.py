"""Cards in force and house rules: what Back in Time adds to the shared laws."""

from collections.abc import Iterator

import attrs

from ..._engine.abilities import Ability
from ..._engine.actions import Action, verb_of
from ..._engine.calls import legal_actions
from ..._engine.periods import Period
from ..._laws.abilities import offered
from ..._laws.game_facts import GameFacts
from ..._laws.in_force import forbidden_by, forbidding, in_force, limiting, partner_of, use_of
from ..._laws.index import register
from ..._laws.possible import partners
from ..._laws.step import Cases, Step, require
from .. import _actions as act
from .._state import Held, State, Waiver
from .._tasks import FinishAttempt, NextTurn
from .._vocabulary import TOWN_SQUARE, TOWNSFOLK, Challenge, Modifier
from ..components import TroubleCard
from ..effects import EachPlayer, Place
from . import BOOK
from .board import car, here, troubles, where
from .conditions import is_true, numbers
from .dice import faces
from .effect_targets import has_work, is_related
from .hands import helper, printed, turned
from .moving import steps_of
from .phases import ACTIONS
from .reactions import REACTIONS


def _cards(state: State) -> list[Ability]:
    rules = state.rules
    return [*rules.troubles.values(), *rules.items.values(), *rules.characters.values()]


def _cards_in_force(state: State) -> list[Ability]:
    trouble = [state.rules.troubles[card] for card in troubles(state)]
    items = [state.rules.items[held.id] for held in state.players[state.active].items]
    return [*trouble, *(item for item in items if item.offer is None and item.modifier is None)]


def used(state: State, action: Action[State] | None) -> Ability | None:
    """The ability that an action would use, if any."""
    match action:
        case act.UseRule(rule):
            return offered(state, rule)
        case act.UseItem(item):
            return state.rules.items.get(item)
        case act.UsePower():
            return state.rules.characters[state.players[state.active].character]
    return None


def _tags(state: State, action: Action[State]) -> list[str]:
    more: dict[str, object] = {}
    match action:
        case act.Walk(to, escort):
            more = {"escort": escort, "enter-square": to == TOWN_SQUARE}
        case act.Attempt(challenge):
            more = {challenge: True}
        case act.AddDice(tile):
            more = {"assist": helper(state, tile) is not None}
        case act.Modify(source):
            card = printed(state, source)
            more = {
                "assist": helper(state, source) is not None,
                "reroll-all": card and card.modifier is Modifier.REROLL_ALL,
                "use-item": source in state.rules.items,
            }
    return [verb_of(type(action)), *(tag for tag, applies in more.items() if applies)]


FACTS = GameFacts[State](
    prefix=BOOK.prefix,
    actions=ACTIONS,
    faces=faces,
    lasting=TroubleCard,
    settings=lambda state: state.settings,
    cards=_cards,
    cards_in_force=_cards_in_force,
    is_true=is_true,
    readable=numbers,
    own_numbers=("tiles", "ready-tiles", "items", "helpers"),
    used=lambda step: used(step.before, step.action),
    tags=_tags,
    is_related=is_related,
    has_work=has_work,
    endings={FinishAttempt: Period.ATTEMPT, NextTurn: Period.TURN},
    each_player=EachPlayer,
    reactions=REACTIONS,
)
register(BOOK, State, FACTS)


@BOOK.probe(act.UseRule)
def every_rule(state: State) -> Iterator[Action[State]]:
    offers = [card.id for card in state.rules.troubles.values() if card.offer]
    you = state.players[state.active].character
    yield from map(act.UseRule, [*state.rules.house_rules, *offers, state.trouble or you, you])


@BOOK.restriction(
    "bit.rule.offer", on=act.UseRule, refuses=["not its time"], allows=["own-turn", "mid-roll"]
)
def an_offer_is_taken_at_the_time_it_names(state: State, action: act.UseRule) -> str | None:
    if not (ability := offered(state, action.rule)):
        return None
    is_rolled = state.attempt is not None and state.attempt.rolled
    is_time = is_rolled if ability.offer == "mid-roll" else state.attempt is None
    return ability.offer if is_time else "not its time"


@BOOK.restriction("bit.trouble.effect", on=ACTIONS, refuses=["Trouble forbids it"])
def trouble_forbids_everywhere(state: State, action: Action[State]) -> str | None:
    against = forbidden_by(state, action) + _against_any_step(state, action)
    return "Trouble forbids it" if any(a.id in troubles(state) for a in against) else None


@BOOK.restriction("bit.rule.ban", on=act.Move, refuses=["every step is banned"])
def no_move_while_steps_are_banned(state: State, action: act.Move) -> str | None:
    is_banned = any(ability.ban for ability in _against_any_step(state, action))
    return "every step is banned" if is_banned else None


@BOOK.restriction("bit.rule.ban", on=act.UseItem, refuses=["a ready Item is banned"])
def an_item_does_not_lift_a_ban(state: State, action: act.UseItem) -> str | None:
    item, yours = state.rules.items.get(action.item), state.players[state.active].items
    if item is None or not item.offer or Held(item.id, True) not in yours:
        return None
    bans = [a for a in forbidden_by(state, action) if a.ban and a.id not in troubles(state)]
    return "a ready Item is banned" if bans and partners(state, item) else None


@BOOK.restriction("bit.rule.limit", on=act.Move, refuses=["the steps are used up"])
def no_move_once_steps_are_used_up(state: State, action: act.Move) -> str | None:
    are_spent = any(ability.action for ability in _against_any_step(state, action))
    return "the steps are used up" if are_spent else None


def _against_any_step(state: State, action: Action[State]) -> list[Ability]:
    """If no step could follow a move, once it has begun, what forbids one or another.

    There is always a step alone along the ring, so only what names `walk` can forbid them all.
    """
    if not isinstance(action, act.Move) or action.tile not in state.rules.tiles:
        return []
    if not any("walk" in (*ability.ban, *ability.action) for ability in in_force(state)):
        return []
    you = state.players[state.active]
    spent = attrs.evolve(you, tiles=turned(you.tiles, action.tile, ready=False))
    uses = [use for ability in limiting(state, ["move"]) for use in use_of(state, ability)]
    moved = attrs.evolve(
        state,
        players=tuple(spent if player is you else player for player in state.players),
        steps_left=steps_of(state, action.tile),
        uses=(*state._uses, *uses),
    )
    return forbidding(moved, ["walk"]) and forbidding(moved, ["walk", "enter-square"])


@BOOK.invariant("bit.game.card-beats-rule", "a card beats a rule", "a ban beats a card")
def a_card_beats_a_rule_and_a_ban_beats_both(state: State) -> Cases:
    you, legal = state.players[state.active], legal_actions(state)
    if state.pending == Waiver(Challenge.MOVE_DELOREAN):
        require(any(isinstance(one, act.Attempt) for one in legal), "the card allows an attempt")
        if here(state) != car(state):
            yield "a card beats a rule"
    for held in you.items:
        use = act.UseItem(held.id)
        if held.ready and state.rules.items[held.id].offer and forbidden_by(state, use):
            require(use not in legal, f"`{use}` is forbidden, whatever its card allows")
            yield "a ban beats a card"


@BOOK.change("bit.game.card-beats-rule", "Town Square stays closed", on=Place)
def no_card_lifts_the_town_square_ban(step: Step[State]) -> Cases:
    state, mover = step.before, step.task.place
    if mover in TOWNSFOLK and where(state, step.task.at, partner_of(state)) == TOWN_SQUARE:
        step.sets(**{mover: getattr(state, mover)})
        yield "Town Square stays closed"
