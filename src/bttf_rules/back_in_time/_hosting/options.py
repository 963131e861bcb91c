"""What a player of Back in Time may choose between, with what each costs and is likely to bring."""

from collections.abc import Iterator
from contextlib import suppress

from ..._engine.actions import Action
from ..._engine.calls import apply, step, why_not
from ..._engine.pending import Choice
from ..._hosting.host import Piece, Step
from ..._terminal.text import percent
from ..._text.errors import ArgumentError
from ..._text.phrases import N_, Phrase, count, say
from .. import _actions as do
from .._odds import Odds, odds
from .._rules.scoring import COUNTED
from .._state import State
from .._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE, Challenge, Kind, Modifier, dice_by_number
from . import position


def goal(action: Action[State]) -> Phrase | None:
    if not isinstance(action, do.Attempt):
        return None
    return say("Attempt {what}", what=action.target or action.challenge)


def _tile(state: State, tile: str) -> Step:
    return Step(state.rules.tiles[tile], None, tile)


def _lent(state: State, card: str) -> list[Step]:
    owners = [p.id for p in state.players if card in [one.id for one in p.tiles + p.items]]
    helpers = [Step(say("help from {who}", who=who)) for who in owners if who != state.player.id]
    if item := state.rules.items.get(card):
        return [*helpers, Step(item.label(), item.reading(), card)]
    return [*helpers, _tile(state, card)]


def _taking(state: State, tile: str, dice: tuple[Kind, ...]) -> list[Step]:
    return [Step(say("take {dice}", dice=dice))] * (len(state.rules.tiles[tile].pools) > 1)


def steps(state: State, action: Action[State]) -> list[Step]:
    rules, title = state.rules, Step(None)
    match action:
        case do.Walk(to, escort):
            place = Step(to, tuple(position.found_at(state, to)) or None)
            return [title, place, Step(action)] if escort else [title, place]
        case do.Move(tile) | do.Discard(tile):
            return [title, _tile(state, tile)]
        case do.Attempt(_, tile, dice, target):
            reward = getattr(rules._components.get(target or ""), "reward", None)
            note = reward and say("reward: {reward}", reward=reward)
            return [Step(None, note, target), _tile(state, tile), *_taking(state, tile, dice)]
        case do.AddDice(tile, dice):
            return [title, *_lent(state, tile), *_taking(state, tile, dice)]
        case do.Reroll(dice):
            return [title, Step(dice_by_number(dice))]
        case do.Modify(source, die):
            on = [] if die is None else [Step(position.dice(state)[die].label)]
            return [title, *_lent(state, source), *on]
        case do.UsePower():
            return [Step(action, rules.characters[state.player.id].reading(), state.player.id)]
        case do.UseItem(item):
            return [Step(action, rules.items[item].reading(), item)]
    return []


def pieces(state: State, action: Action[State]) -> list[Piece]:
    indexes: object = action.dice if isinstance(action, do.Reroll) else None
    if isinstance(action, do.Choose) and isinstance(state.pending, Choice):
        indexes = state.pending._value(action.option)
    if not isinstance(indexes, tuple):
        return []
    dice = position.dice(state)
    return [dice[index] for index in indexes]


def price(state: State, action: Action[State]) -> Phrase | None:
    if not isinstance(action, do.Attempt):
        return None
    return position.needed(state, action.challenge, action.target)


def _odds(state: State) -> Odds | None:
    """`None` where there are too many dice to work them out."""
    with suppress(ArgumentError):
        return odds(state)
    return None


def _figure(text: str) -> Phrase:
    """Languages mark their decimals differently."""
    whole, _, part = text.partition(".")
    return say("{whole}.{part}", whole=whole, part=part)


def odds_words(found: Odds) -> Phrase:
    template = N_("With the best rerolls: {chance} to succeed, and {n} Biff symbols on average.")
    chance, biffs = _figure(percent(found.success)), _figure(f"{float(found.biffs):.2f}")
    return say(template, chance=chance, n=biffs)


def forecast(state: State, action: Action[State]) -> Iterator[object]:
    match action:
        case do.Move():
            yield count(apply(state, action).steps_left, "{n} step", "{n} steps")
        case do.Attempt() | do.AddDice() | do.Modify():
            if found := _odds(apply(state, action)):
                yield say("{chance} to succeed", chance=_figure(percent(found.success)))
        case do.Roll() if found := _odds(state):
            yield odds_words(found)
        case do.Resolve():
            yield from step(state, action)[1]


def advice(state: State) -> Phrase | None:
    found = None if state.pending else _odds(state)
    if not (found and found.reroll):
        return None
    dice, chance = dice_by_number(found.reroll), _figure(percent(found.success))
    if why_not(state, do.Reroll(found.reroll)):
        return say(
            "Best: use Reroll All on {dice} ({chance} to succeed).", dice=dice, chance=chance
        )
    return say("Best: reroll {dice} ({chance} to succeed).", dice=dice, chance=chance)


def wishes(state: State) -> Iterator[Action[State]]:
    yield from _mid_attempt(state) if state.attempt else _between_attempts(state)
    yield from (do.UsePower(), do.EndTurn())
    yield from (do.UseItem(one.id) for one in state.player.items if state.rules.items[one.id].offer)
    yield from map(do.UseRule, state._in_force.offers)


def _between_attempts(state: State) -> Iterator[Action[State]]:
    rules, player = state.rules, state.player
    for place in (*rules.ring, TOWN_SQUARE):
        is_next = rules.distance(player.location, place) == 1
        escorts = (None, GEORGE, LORRAINE) if is_next else (None,) * (place != player.location)
        yield from (do.Walk(place, escort) for escort in escorts)
    yield from (do.Move(tile.id) for tile in player.tiles)
    missing = [part for part in rules.parts if part not in state.parts]
    goals: list[tuple[Challenge, str | None]] = [(challenge, None) for challenge in COUNTED]
    goals += [rules._sites[id][:2] for id in (*missing, *state.opportunities, *state.troubles)]
    pools = [(held.id, pool) for held in player.tiles for pool in rules.tiles[held.id].pools[-1:]]
    for challenge, target in goals:
        yield from (do.Attempt(challenge, tile, pool, target) for tile, pool in pools)


def _mid_attempt(state: State) -> Iterator[Action[State]]:
    assert state.attempt
    rules, dice = state.rules, range(len(state.attempt.dice))
    held = [one.id for player in state.players for one in player.tiles + player.items]
    for tile in (rules.tiles[card] for card in held if card in rules.tiles):
        yield from (do.AddDice(tile.id, pool) for pool in tile.pools)
    yield from (do.Roll(), *(do.Reroll([die]) for die in dice), do.Resolve())
    for card in filter(rules._modifiers.__contains__, held):
        is_on_one = rules._modifiers[card] in (Modifier.TO_WILD, Modifier.DOUBLE_WILD)
        yield from (do.Modify(card, die) for die in (dice if is_on_one else [None]))
    yield from (do.Move(tile.id) for tile in state.player.tiles)
