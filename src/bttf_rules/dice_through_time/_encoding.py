"""Dice Through Time's actions and states as numbers."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product
from typing import get_args

from .. import dice_through_time as dtt
from .._engine import encoding
from .._engine.actions import Action
from .._engine.encoding import Numbers, among, counts, share
from ._actions import Costly
from ._rules.payment import wild_in


def actions(rules: dtt.Ruleset, players: list[str]) -> Iterator[Action[dtt.State]]:
    """Every action that a player could ever take. Some come more than once."""
    sizes, columns = range(1, rules._most_dice + 1), range(rules.columns)
    hands = [hand for n in sizes for hand in combinations_with_replacement(dtt.Face, n)]
    yield from (dtt.EndTurn(), dtt.Clear(), dtt.FinishReclaiming())
    yield from (verb(column) for verb in (dtt.Walk, dtt.Drive, dtt.MoveBiff) for column in columns)
    yield from map(dtt.TimeTravel, rules.years)
    yield from map(dtt.Reroll, hands)
    for size in range(encoding.highest(rules, "paradoxes-removed", 3)):
        yield from map(dtt.RemoveParadoxes, combinations(rules.spaces, size + 1))
    for face in dtt.Face:
        rippled = [dtt.Resource(face, color, year) for color in players for year in rules.years]
        like = [dtt.Resource(face), dtt.Resource(face, "einstein"), *rippled]
        yield from map(dtt.Pay, (*zip(like), *combinations_with_replacement(like, 2)))
        yield from (dtt.Ripple(face), *(dtt.Reclaim(face, space) for space in rules.spaces))
    yield from map(dtt.ReturnItem, rules.items)
    yield from map(dtt.UseRule, encoding.offers(rules, [rules.specials.values()]))
    for options in (players, rules.events, map(str, rules.spaces), map(",".join, hands)):
        yield from map(dtt.Choose, options)
    yield from map(dtt.Choose, encoding.shared_options(rules, items=rules.items))
    if rules.settings.one_by_one:
        yield from map(dtt.Clear, rules.events)


def numbers(state: dtt.State, seat: int) -> Numbers:
    """The state as one seat sees it. How many there are depends on the rules and players alone."""
    rules, settings = state.rules, state.rules.settings
    yield from encoding.shared_numbers(state, seat)
    yield from (share(state.outatime, settings.game_over), share(state.round, 50))
    yield from among([state.first_player], range(len(state.players)))
    yield from among(state.biffs, rules.spaces)
    yield from among(state.paradoxes, rules.spaces)
    yield from among({card.id for card in state.event_cards}, rules.events)
    ends = dict(zip(state.specials, state.expiries, strict=True))
    for card in rules.specials.values():
        left = ends[card.id] - state.round + 1 if card.id in ends else 0
        yield share(left, card.delay + card.rounds)
    yield from among(state.returned, rules.items)
    yield from counts(state.einstein, dtt.Face, max(rules.einstein.tokens.values(), default=0))
    yield from among({die.space for die in state.ripples if die.fresh}, rules.spaces)
    for owner, player in enumerate(state.players):
        rippled = [(die.space, die.face) for die in state.ripples if die.owner == owner]
        yield from among([player.color], [year.color for year in rules.years.values()])
        yield from among([player.space], rules.spaces)
        yield from among(player.items, rules.items)
        yield from counts(player.dice, dtt.Face, rules._most_dice)
        yield from counts(rippled, product(rules.spaces, dtt.Face), rules._most_dice)
    yield from _payment(state)


def _payment(state: dtt.State) -> Numbers:
    rules = state.rules
    payment = state.pending if isinstance(state.pending, dtt.Payment) else None
    action = payment.action if payment else None
    yield from among([type(action)], get_args(Costly))
    yield from counts(payment.icons if payment else (), (*dtt.Face, "any"), 10)
    yield from among([getattr(action, "column", None)], range(rules.columns))
    yield from among([getattr(action, "year", None)], rules.years)
    yield from among(getattr(action, "spaces", ()), rules.spaces)
    yield from counts(getattr(action, "faces", ()), dtt.Face, rules._most_dice)
    if rules.settings.one_by_one:
        yield from among([getattr(action, "event", None)], rules.events)
    if "cost" in rules._decided:
        yield from among([getattr(action, "item", None)], rules.items)
    yield from among([getattr(action, "rule", None)], rules._memo[_priced_offers,])
    if "wild" in rules._decided:
        yield from among(wild_in(payment) if payment else (), dtt.Face)


def _priced_offers(rules: dtt.Ruleset) -> list[str]:
    offers = encoding.offers(rules, [rules.specials.values()])
    is_decided = "cost" in rules._decided
    return [id for id in offers if is_decided or getattr(rules._abilities[id], "cost", None)]
