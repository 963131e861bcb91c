"""Laying a position out."""

from collections.abc import Iterable, Mapping
from typing import Literal

from .._engine import arranging
from .._engine.arranging import (
    KEEP,
    ByPlayer,
    Counters,
    Keep,
    flag,
    listed,
    mapping,
    one_of,
    some_of,
    whole,
)
from .._engine.tasks import Tasks
from .._text.errors import SetupError
from .._text.phrases import fault, quoted
from ._machine import MACHINE
from ._position import mistakes, out_of_piles
from ._ruleset import Ruleset
from ._state import Draft, Held, State
from ._tasks import ActionPhase, StartTurn
from ._vocabulary import TOWN_SQUARE

_PHASES: dict[str, Tasks] = {"tracker": (StartTurn(),), "actions": (ActionPhase(),)}


def arrange(
    state: State,
    *,
    rules: Ruleset | None = None,
    phase: Literal["tracker", "actions"] | None = None,
    turn: int | None = None,
    active: int | str | None = None,
    george: str | None = None,
    lorraine: str | None = None,
    biff: str | None = None,
    biff_down: bool | None = None,
    knockdown_tokens: int | None = None,
    love: int | None = None,
    photo: int | None = None,
    delorean: int | None = None,
    parts: Iterable[str] | None = None,
    opportunities: Iterable[str] | None = None,
    trouble: str | Keep | None = KEEP,
    locations: ByPlayer[str] | None = None,
    tiles: ByPlayer[Iterable[str | Held]] | None = None,
    items: ByPlayer[Iterable[str | Held]] | None = None,
    exhausted: Iterable[str] | None = None,
    power_used: bool | None = None,
    discards: Mapping[str, Iterable[str]] | None = None,
    older_trouble: Iterable[str] | None = None,
    counters: Counters | None = None,
    played: Iterable[int | str] | None = None,
) -> State:
    """`state` with the things named changed.

    `locations`, `tiles` and `items` are by seat or character. `exhausted` lists every tile and
    Item that is face down; without it, those newly handed out are ready. `power_used` is the
    active player's. `discards` is by pile. A card taken off the table goes back into its pile,
    and one put on the table comes out of its pile or discards, without its one-off effect.

    `trouble` is the newest Trouble Card, and `older_trouble` the others, oldest first;
    `trouble=None` alone takes them all away. `counters` is by name. One that is kept for each
    player takes the active player's count, a list by seat, or a mapping by seat or character.
    `played` is who has had a turn this round, if a rule decides who plays next.

    Whatever is half resolved carries on, unless `phase` starts the turn's "tracker" or
    "actions" phase afresh. Changing `active` starts that player's "actions" phase.

    :raises SetupError: if no game could be like that.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    """
    if not isinstance(state, State):
        raise SetupError(
            fault("expected a state of Back in Time, not {state}", state=quoted(state))
        )
    draft = MACHINE.thaw(state)
    if rules is not None:
        arranging.change_rules(draft, arranging.ruleset(rules, Ruleset))
    rules, ids = draft.rules, [player.id for player in draft.players]
    seat = None if active is None else arranging.seat("active", active, ids)
    if phase is not None or seat not in (None, state.active):
        arranging.restart_turn(draft, seat)
        draft._tasks = _PHASES[one_of("phase", "actions" if phase is None else phase, _PHASES)]
    elif state.outcome:
        raise SetupError(fault("the game is over; give a `phase` to play on from"))
    for name, location in {"george": george, "lorraine": lorraine, "biff": biff}.items():
        if location is not None:
            setattr(draft, name, one_of(name, location, rules.ring))
    if biff_down is not None:
        draft.biff_down = flag("biff_down", biff_down)
        draft.knockdown_tokens *= biff_down
    numbers = {"turn": turn, "love": love, "photo": photo, "delorean": delorean}
    for name, number in (numbers | {"knockdown_tokens": knockdown_tokens}).items():
        if number is not None:
            setattr(draft, name, whole(name, number))
    if parts is not None:
        draft.parts = tuple(sorted(some_of("parts", parts, rules.parts)))
    if opportunities is not None:
        draft.opportunities = some_of("opportunities", opportunities, rules.opportunities)
    _arrange_trouble(draft, trouble, older_trouble)
    arranging.set_counters(draft, counters)
    arranging.set_played(draft, played)
    if power_used is not None:
        draft.set_power_used(draft.active, flag("power_used", power_used))
    _arrange_players(draft, locations, tiles, items)
    if exhausted is not None:
        _exhaust(draft, listed("exhausted", exhausted))
    arranging.restock(draft, out_of_piles(draft), discards)
    return MACHINE.settle(arranging.checked(draft, mistakes))


def _arrange_trouble(draft: Draft, newest: str | Keep | None, older: object) -> None:
    known = draft.rules.troubles
    if newest is None:
        draft.older_trouble, draft.trouble = (), None
    elif newest is not KEEP:
        draft.trouble = one_of("trouble", newest, known)
        draft.older_trouble = tuple(card for card in draft.older_trouble if card != draft.trouble)
    if older is not None:
        draft.older_trouble = some_of("older_trouble", older, known)


def _arrange_players(draft: Draft, locations: object, tiles: object, items: object) -> None:
    rules, ids = draft.rules, [player.id for player in draft.players]
    down = [h.id for player in draft.players for h in player.tiles + player.items if not h.ready]
    for player, location in mapping("locations", locations).items():
        place = one_of("locations", location, (*rules.ring, TOWN_SQUARE))
        draft.set_location(arranging.seat("locations", player, ids), place)
    for player, cards in mapping("tiles", tiles).items():
        hand = _hand("tiles", cards, rules.tiles, down)
        draft.set_tiles(arranging.seat("tiles", player, ids), hand)
    for player, cards in mapping("items", items).items():
        hand = _hand("items", cards, rules.items, down)
        draft.set_items(arranging.seat("items", player, ids), hand)


def _hand(name: str, cards: object, known: Iterable[str], down: list[str]) -> tuple[Held, ...]:
    """A card given by its id alone keeps its side: it is ready unless it lay face `down`."""
    hand = []
    for card in listed(name, cards):
        if isinstance(card, Held):
            hand.append(Held(one_of(name, card.id, known), flag(name, card.ready)))
        else:
            hand.append(Held(id_ := one_of(name, card, known), id_ not in down))
    return tuple(hand)


def _exhaust(draft: Draft, cards: object) -> None:
    in_hands = [held.id for player in draft.players for held in player.tiles + player.items]
    down = some_of("exhausted", cards, in_hands)
    for seat, player in enumerate(draft.players):
        tiles, items = (
            tuple(Held(held.id, held.id not in down) for held in cards)
            for cards in (player.tiles, player.items)
        )
        draft.set_tiles(seat, tiles)
        draft.set_items(seat, items)
