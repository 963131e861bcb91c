"""Back in Time's actions and states as numbers."""

from collections.abc import Iterator

from .. import back_in_time as bit
from .._engine import encoding
from .._engine.actions import Action
from .._engine.encoding import Numbers, among, share, squashed
from ._pieces import OpenAttempt
from ._rules.dice import subsets
from ._rules.scoring import COUNTED
from ._tasks import PickTrouble
from ._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE, Symbol


def _most_dice(rules: bit.Ruleset) -> int:
    return len(bit.Kind) * encoding.highest(rules, "dice-per-color", 4)


def actions(rules: bit.Ruleset, players: list[str]) -> Iterator[Action[bit.State]]:
    """Every action that a player could ever take. Some come more than once."""
    places, dice = (*rules.ring, TOWN_SQUARE), range(_most_dice(rules))
    pools = [(tile.id, pool) for tile in rules.tiles.values() for pool in tile.pools]
    targets: list[tuple[bit.Challenge, str | None]] = [(challenge, None) for challenge in COUNTED]
    targets += [site[:2] for site in rules._sites.values()]
    yield from (bit.EndTurn(), bit.UsePower(), bit.Roll(), bit.Resolve())
    yield from (bit.Walk(to, escort) for to in places for escort in (None, GEORGE, LORRAINE))
    yield from (verb(tile) for verb in (bit.Move, bit.Discard) for tile in rules.tiles)
    for challenge, target in targets:
        yield from (bit.Attempt(challenge, tile, pool, target) for tile, pool in pools)
    yield from (bit.AddDice(tile, pool) for tile, pool in pools)
    yield from map(bit.Reroll, subsets(dice))
    yield from (bit.Modify(card, die) for card in rules._modifiers for die in (None, *dice))
    yield from (bit.UseItem(item.id) for item in rules.items.values() if item.offer)
    yield from map(bit.UseRule, encoding.offers(rules, [rules.troubles.values()]))
    for options in (places, players, rules.tiles, rules.parts, rules.opportunities):
        yield from map(bit.Choose, options)
    yield from (bit.Choose(",".join(map(str, some))) for some in subsets(dice))
    yield from map(bit.Choose, encoding.shared_options(rules, tiles=rules.tiles, items=rules.items))
    if rules.settings.trouble_limit > 1:
        yield from map(bit.Choose, rules.troubles)


def numbers(state: bit.State, seat: int) -> Numbers:
    """The state as one seat sees it. How many there are depends on the rules and players alone."""
    rules, settings = state.rules, state.rules.settings
    yield from encoding.shared_numbers(state, seat)
    yield from among([state.turn - 1], range(len(rules.schedule(len(state.players)))))
    yield from among([state.love], range(settings.love_min, settings.love_max + 1))
    yield from among([state.delorean], range(len(rules.track.spots)))
    yield from (share(state.photo, settings.photo_sections), share(state.steps_left, 10))
    yield from (float(state.biff_down), share(state.knockdown_tokens, settings.knockdown_tokens))
    for location in (state.george, state.lorraine, state.biff):
        yield from among([location], rules.ring)
    yield from among((*state.parts, *state.opportunities, *state.troubles), rules._sites)
    for player in state.players:
        held, cards = player.tiles + player.items, (*rules.tiles, *rules.items)
        yield from among([player.character], rules.characters)
        yield float(player.power_used)
        yield from among([player.location], (*rules.ring, TOWN_SQUARE))
        yield from among({card.id for card in held}, cards)
        yield from among({card.id for card in held if card.ready}, cards)
    yield from _attempt(state)
    yield from _added_symbols(state.rules, state.attempt)
    if settings.trouble_limit > 1:
        yield from among(state.troubles[:1], rules.troubles)  # It is the next to make room.
        yield from among([type(task) for task in state._tasks[:1]], [PickTrouble])
    if rules._can("steps"):
        yield squashed(state.steps_left)


def _attempt(state: bit.State) -> Numbers:
    attempt = state.attempt
    named = (attempt.challenge, attempt.target, *attempt.wild_kinds) if attempt else ()
    yield from among(named, (*bit.Challenge, *state.rules._sites, *bit.Kind))
    yield float(bool(attempt and attempt.rerolled_all))
    dice = attempt.dice if attempt else ()
    for die in (*dice, *[None] * (_most_dice(state.rules) - len(dice))):
        yield from among((die.kind, die.face) if die else (), (*bit.Kind, *bit.Face))
        yield from (float(die.converted), share(die.extra_wilds, 4)) if die else (0.0, 0.0)


def _added_symbols(rules: bit.Ruleset, attempt: OpenAttempt | None) -> Numbers:
    """The symbols that effects have added, and what conversions have made of each symbol."""
    if rules._can("add-symbol"):
        yield from (squashed(attempt.bonus.count(symbol) if attempt else 0) for symbol in Symbol)
    if rules._can("convert") or bit.Modifier.CONVERT in rules._modifiers.values():
        for symbol in Symbol:
            yield from among(attempt._modified((symbol,), ()) if attempt else (), Symbol)
