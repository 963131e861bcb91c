"""Dice Through Time's actions and states as numbers."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations, combinations_with_replacement, product
from typing import get_args

from .. import dice_through_time as dtt
from .._engine import encoding
from .._engine.actions import Action
from .._engine.encoding_parts import (
    Part,
    among,
    cached,
    counts,
    joined,
    one_of,
    out_of,
    packed,
    part,
    share,
)
from ._actions import Costly
from ._pieces import Player, RippledDie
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


def parts(start: dtt.State) -> Iterator[Part[dtt.State]]:
    """The parts of an observation of any state with the same rules and number of players."""
    rules, seats = start.rules, range(len(start.players))
    outatime, rounds, seat = out_of(rules.settings.game_over), out_of(50), one_of(seats)
    spaces, events = among(rules.spaces), among(rules.events)
    tokens = counts(dtt.Face, max(rules.einstein.tokens.values(), default=0))
    yield from encoding.shared_parts(start)
    yield lambda state: outatime(state.outatime) + rounds(state.round) + seat(state.first_player)
    yield part(lambda state: state.biffs, spaces)
    yield part(lambda state: state.paradoxes, spaces)
    yield part(lambda state: state.event_cards, lambda cards: events([one.id for one in cards]))
    yield _specials(rules)
    yield part(lambda state: state.returned, among(rules.items))
    yield part(lambda state: state.einstein, tokens)
    yield part(lambda state: state.ripples, lambda dice: spaces([d.space for d in dice if d.fresh]))
    for owner in seats:
        yield from _holdings(rules, owner)
    yield part(lambda state: state.pending, _payment(rules))


def _specials(rules: dtt.Ruleset) -> Part[dtt.State]:
    @cached
    def time_left(specials: tuple[str, ...], expiries: tuple[int, ...], now: int) -> bytes:
        left = {id: last - now + 1 for id, last in zip(specials, expiries, strict=True)}
        cards = rules.specials.values()
        return packed(*[share(left.get(card.id, 0), card.delay + card.rounds) for card in cards])

    return lambda state: time_left(state.specials, state.expiries, state.round)


def _holdings(rules: dtt.Ruleset, seat: int) -> Iterator[Part[dtt.State]]:
    """One player, and the dice that they have rippled."""
    color, space = one_of(year.color for year in rules.years.values()), one_of(rules.spaces)
    items, dice = cached(among(rules.items)), counts(dtt.Face, rules._most_dice)
    left = counts(product(rules.spaces, dtt.Face), rules._most_dice)

    def player(one: Player) -> bytes:
        return color(one.color) + space(one.space) + items(one.items) + dice(one.dice)

    def rippled(every: tuple[RippledDie, ...]) -> bytes:
        return left(tuple([(die.space, die.face) for die in every if die.owner == seat]))

    yield part(lambda state: state.players[seat], player)
    yield part(lambda state: state.ripples, rippled)


def _payment(rules: dtt.Ruleset) -> Part[object]:
    verb, icons = one_of(get_args(Costly)), counts((*dtt.Face, "any"), 10)
    about, wild = (
        cached(joined(*_details(rules))),
        among(dtt.Face if "wild" in rules._decided else ()),
    )
    nothing = verb(None) + icons(()) + about(None) + wild(())

    def payment(one: object) -> bytes:
        if not isinstance(one, dtt.Payment):
            return nothing
        return verb(type(one.action)) + icons(one.icons) + about(one.action) + wild(wild_in(one))

    return payment


def _details(rules: dtt.Ruleset) -> Iterator[Part[object]]:
    """The fields of the action that is being paid for."""

    def named(field: str, options: Iterable[Hashable]) -> Part[object]:
        return part(lambda action: getattr(action, field, None), one_of(options))

    yield from (named("column", range(rules.columns)), named("year", rules.years))
    yield part(lambda action: getattr(action, "spaces", ()), among(rules.spaces))
    yield part(lambda action: getattr(action, "faces", ()), counts(dtt.Face, rules._most_dice))
    if rules.settings.one_by_one:
        yield named("event", rules.events)
    if "cost" in rules._decided:
        yield named("item", rules.items)
    yield named("rule", _priced_offers(rules))


def _priced_offers(rules: dtt.Ruleset) -> list[str]:
    offers = encoding.offers(rules, [rules.specials.values()])
    is_decided = "cost" in rules._decided
    return [id for id in offers if is_decided or getattr(rules._abilities[id], "cost", None)]
