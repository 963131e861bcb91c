"""Back in Time's actions and states as numbers."""

from collections.abc import Iterator
from operator import itemgetter

from .. import back_in_time as bit
from .._engine import encoding
from .._engine.actions import Action
from .._engine.encoding_parts import (
    Part,
    among,
    cached,
    joined,
    one_of,
    out_of,
    packed,
    part,
    share,
    squashed,
)
from ._pieces import Die, OpenAttempt, Player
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


def parts(start: bit.State) -> Iterator[Part[bit.State]]:
    """The parts of an observation of any state with the same rules and number of players."""
    rules, settings, seats = start.rules, start.rules.settings, range(len(start.players))
    turn = one_of(range(1, len(rules.schedule(len(seats))) + 1))
    love = one_of(range(settings.love_min, settings.love_max + 1))
    spot, place = one_of(range(len(rules.track.spots))), one_of(rules.ring)
    photo, steps = out_of(settings.photo_sections), out_of(10)
    flag, tokens, sites = out_of(1), out_of(settings.knockdown_tokens), cached(among(rules._sites))
    players = [part(itemgetter(seat), _player(rules)) for seat in seats]
    yield from encoding.shared_parts(start)
    yield lambda state: turn(state.turn) + love(state.love) + spot(state.delorean)
    yield lambda state: photo(state.photo) + steps(state.steps_left)
    yield lambda state: flag(state.biff_down) + tokens(state.knockdown_tokens)
    yield lambda state: place(state.george) + place(state.lorraine) + place(state.biff)
    yield lambda state: sites(state.parts + state.opportunities + state.troubles)
    yield part(lambda state: state.players, joined(*players))
    yield part(lambda state: state.attempt, joined(_attempt(rules), *_added_symbols(rules)))
    if settings.trouble_limit > 1:
        trouble = among(rules.troubles)
        yield lambda state: trouble(state.troubles[:1])  # It is the next to make room.
        yield encoding.next_task([PickTrouble])
    if rules._can("steps"):
        yield lambda state: packed(squashed(state.steps_left))


def _player(rules: bit.Ruleset) -> Part[Player]:
    character, place = one_of(rules.characters), one_of((*rules.ring, TOWN_SQUARE))
    flag, cards = out_of(1), among((*rules.tiles, *rules.items))
    tiles: object = None
    items: object = None
    hand = b""

    def player(one: Player) -> bytes:
        nonlocal tiles, items, hand
        if one.tiles is not tiles or one.items is not items:
            tiles, items, held = one.tiles, one.items, one.tiles + one.items
            hand = cards([card.id for card in held]) + cards([c.id for c in held if c.ready])
        return character(one.character) + flag(one.power_used) + place(one.location) + hand

    return player


def _attempt(rules: bit.Ruleset) -> Part[OpenAttempt | None]:
    named = cached(among((*bit.Challenge, *rules._sites, *bit.Kind)))
    flag, side, most = out_of(1), among((*bit.Kind, *bit.Face)), _most_dice(rules)
    no_die = side(()) + packed(0, 0)
    no_attempt = named(()) + flag(False) + no_die * most

    @cached
    def die(one: Die) -> bytes:
        return side((one.kind, one.face)) + packed(one.converted, share(one.extra_wilds, 4))

    def attempt(one: OpenAttempt | None) -> bytes:
        if one is None:
            return no_attempt
        head = named((one.challenge, one.target, *one.wild_kinds)) + flag(one.rerolled_all)
        return b"".join([head, *map(die, one.dice), no_die * (most - len(one.dice))])

    return attempt


def _added_symbols(rules: bit.Ruleset) -> Iterator[Part[OpenAttempt | None]]:
    """The symbols that effects have added, and what conversions have made of each symbol."""
    symbols = among(Symbol)

    def added(attempt: OpenAttempt | None) -> bytes:
        return packed(*[squashed(attempt.bonus.count(one) if attempt else 0) for one in Symbol])

    def converted(attempt: OpenAttempt | None) -> bytes:
        made = [attempt._modified((one,), ()) if attempt else () for one in Symbol]
        return b"".join(map(symbols, made))

    if rules._can("add-symbol"):
        yield added
    if rules._can("convert") or bit.Modifier.CONVERT in rules._modifiers.values():
        yield converted
