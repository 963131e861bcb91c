"""Laying a position out."""

from collections.abc import Iterable, Mapping
from typing import Literal

import attrs

from .._engine import arranging
from .._engine.arranging import ByPlayer, listed, mapping, one_of, some_of, whole
from .._engine.periods import Period
from .._engine.tasks import Tasks
from .._text.errors import SetupError
from .._text.phrases import quoted
from ._machine import MACHINE
from ._position import mistakes, out_of_piles
from ._rules.rounds import END_OF_ROUND
from ._ruleset import Ruleset
from ._state import Draft, PlacedEvent, RippledDie, State
from ._tasks import OfferReclaim, StartRound, Turn
from ._vocabulary import EVENTS, Face, Space, item_deck

Place = tuple[int, int | str]
"""A year, and a column or a location's id."""

_PHASES: dict[str, Tasks] = {
    "events": (StartRound(),),
    "roll": (OfferReclaim(0),),
    "turn": (Turn(),),
    "outatime": END_OF_ROUND,
}


def arrange(
    state: State,
    *,
    rules: Ruleset | None = None,
    phase: Literal["events", "roll", "turn", "outatime"] | None = None,
    round: int | None = None,
    first_player: int | str | None = None,
    active: int | str | None = None,
    outatime: int | None = None,
    biffs: Iterable[Place] | None = None,
    paradoxes: Iterable[Place] | None = None,
    event_cards: Iterable[str | PlacedEvent] | None = None,
    specials: Iterable[str] | None = None,
    ripples: Iterable[RippledDie | tuple[int | str, str, Place]] | None = None,
    einstein: Iterable[str] | None = None,
    returned: Iterable[str] | None = None,
    spaces: ByPlayer[Place] | None = None,
    dice: ByPlayer[Iterable[str]] | None = None,
    items: ByPlayer[Iterable[str]] | None = None,
    discards: Mapping[str, Iterable[str]] | Iterable[str] | None = None,
) -> State:
    """`state` with the things named changed, or `SetupError` if no game could be like that.

    `spaces`, `dice` and `items` are by seat or colour. `biffs` moves the Biff of each year
    named. A ripple may be given as (owner, face, space). `discards` is by pile, or just the
    Event deck's. A card or token taken off the table goes back into its pile, and one put on the
    table comes out of it, without its immediate effect.

    Whatever is half resolved carries on, unless `phase` starts a step of the round afresh:
    "events", "roll", the active player's "turn", or "outatime". Changing `active` starts that
    player's "turn".
    """
    if not isinstance(state, State):
        raise SetupError(f"expected a state of Dice Through Time, not {quoted(state)}")
    draft = MACHINE.thaw(state)
    draft.rules = rules = state.rules if rules is None else arranging.ruleset(rules, Ruleset)
    colors = [player.color for player in draft.players]
    for name, player in {"active": active, "first_player": first_player}.items():
        if player is not None:
            setattr(draft, name, arranging.seat(name, player, colors))
    if phase is not None or draft.active != state.active:
        _restart(draft, one_of("phase", "turn" if phase is None else phase, _PHASES))
    elif state.outcome:
        raise SetupError("the game is over; give a `phase` to play on from")
    for name, number in {"round": round, "outatime": outatime}.items():
        if number is not None:
            setattr(draft, name, whole(name, number))
    _arrange_board(draft, biffs, paradoxes, ripples)
    _arrange_cards(draft, event_cards, specials)
    if einstein is not None:
        draft.einstein = tuple(sorted(some_of("einstein", einstein, Face)))
    if returned is not None:
        draft.returned = some_of("returned", returned, rules.items)
    _arrange_players(draft, spaces, dice, items)
    _restock(draft, discards)
    return MACHINE.settle(arranging.checked(draft, mistakes))


def _restart(draft: Draft, phase: str) -> None:
    draft.abandon()
    draft.outcome, draft._tasks = None, _PHASES[phase]
    draft.discard(EVENTS, *draft.set_aside)
    draft.set_aside = ()
    draft.ripples = tuple(attrs.evolve(die, fresh=False) for die in draft.ripples)
    draft.forget_uses(Period.TURN)
    for seat in range(len(draft.players)) if phase == "roll" else ():
        draft.set_dice(seat, ())


def _space(name: str, place: object, rules: Ruleset) -> Space:
    parts = listed(name, place)
    if len(parts) != len(Space._fields):
        raise SetupError(f"{name}: a space is a year and a column, not {quoted(place)}")
    year, where = one_of(name, parts[0], rules.years), parts[1]
    if isinstance(where, str):
        return rules.space(year, one_of(name, where, rules.years[year].locations))
    return Space(year, one_of(name, where, range(rules.columns)))


def _ripple(draft: Draft, die: object) -> RippledDie:
    fresh = isinstance(die, RippledDie) and die.fresh
    parts = (
        [die.owner, die.face, die.space] if isinstance(die, RippledDie) else listed("ripples", die)
    )
    if len(parts) != 3:
        raise SetupError(f"ripples: give an owner, a face and a space, not {quoted(die)}")
    owner = arranging.seat("ripples", parts[0], [player.color for player in draft.players])
    space = _space("ripples", parts[2], draft.rules)
    return RippledDie(space, owner, one_of("ripples", parts[1], Face), fresh)


def _arrange_board(draft: Draft, biffs: object, paradoxes: object, ripples: object) -> None:
    if biffs is not None:
        moved = [_space("biffs", place, draft.rules) for place in listed("biffs", biffs)]
        stay = [biff for biff in draft.biffs if all(biff.year != to.year for to in moved)]
        draft.biffs = tuple(sorted(moved + stay))
    if paradoxes is not None:
        places = listed("paradoxes", paradoxes)
        draft.paradoxes = tuple(sorted(_space("paradoxes", at, draft.rules) for at in places))
    if ripples is not None:
        draft.ripples = tuple(sorted(_ripple(draft, die) for die in listed("ripples", ripples)))


def _arrange_cards(draft: Draft, event_cards: object, specials: object) -> None:
    rules = draft.rules
    given = draft.event_cards if event_cards is None else listed("event_cards", event_cards)
    ids = [card.id if isinstance(card, PlacedEvent) else card for card in given]
    cards = some_of("event_cards", ids, rules.events)
    draft.event_cards = tuple(PlacedEvent(card, rules.home(card)) for card in cards)
    if specials is not None:
        known = dict(zip(draft.specials, draft.expiries, strict=True))
        draft.specials = some_of("specials", specials, rules.specials)
        draft.expiries = tuple(
            known.get(card, draft.round + rules.specials[card].rounds - 1)
            for card in draft.specials
        )


def _arrange_players(draft: Draft, spaces: object, dice: object, items: object) -> None:
    rules, colors = draft.rules, [player.color for player in draft.players]
    for player, place in mapping("spaces", spaces).items():
        space = _space("spaces", place, rules)
        draft.set_space(arranging.seat("spaces", player, colors), space)
    for player, faces in mapping("dice", dice).items():
        hand = tuple(sorted(some_of("dice", faces, Face)))
        draft.set_dice(arranging.seat("dice", player, colors), hand)
    for player, cards in mapping("items", items).items():
        held = some_of("items", cards, rules.items)
        draft.set_items(arranging.seat("items", player, colors), held)


def _restock(draft: Draft, discards: object) -> None:
    out = out_of_piles(draft)
    is_by_pile = discards is None or isinstance(discards, Mapping)
    arranging.restock(draft, out, discards if is_by_pile else {EVENTS: discards})
    dealt = draft.rules.settings.items_per_year[draft.difficulty]
    for pile in map(item_deck, draft.rules.years):
        draft.put_pile(attrs.evolve(draft.pile(pile), size=max(0, dealt - len(out[pile]))))
