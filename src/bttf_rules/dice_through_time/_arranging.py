"""Laying a position out."""

from collections.abc import Iterable, Mapping
from typing import Literal

import attrs

from .._engine import arranging
from .._engine.arranging import ByPlayer, Counters, listed, mapping, one_of, some_of, whole
from .._engine.looking import turned_up
from .._engine.periods import Period
from .._engine.tasks import Tasks
from .._text.errors import SetupError
from .._text.phrases import N_, fault, quoted, say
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
    biffs_away: Iterable[int] | None = None,
    delays: Mapping[str, int] | None = None,
    counters: Counters | None = None,
    played: Iterable[int | str] | None = None,
) -> State:
    """`state` with the things named changed.

    `spaces`, `dice` and `items` are by seat or colour. `biffs` moves the Biff of each year
    named. A ripple may be given as (owner, face, space). `discards` is by pile, or just the
    Event deck's. A card or token taken off the table goes back into its pile, and one put on the
    table comes out of it, without its immediate effect.

    `biffs_away` is the years whose Biff is off the board. A Special Event that is put on the
    table waits out its whole `delay`, unless `delays` says how many rounds are left of that.
    `counters` is by name. One that is kept for each player takes the active player's count, a
    list by seat, or a mapping by seat or colour. `played` is who has had their turn this round,
    if a rule decides who plays next.

    Whatever is half resolved carries on, unless `phase` starts a step of the round afresh:
    "events", "roll", the active player's "turn", or "outatime". Changing `active` starts that
    player's "turn".

    :raises SetupError: if no game could be like that.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    """
    if not isinstance(state, State):
        raise SetupError(
            fault("expected a state of Dice Through Time, not {state}", state=quoted(state))
        )
    draft = MACHINE.thaw(state)
    if rules is not None:
        arranging.change_rules(draft, arranging.ruleset(rules, Ruleset))
    rules, colors = draft.rules, [player.color for player in draft.players]
    seat = None if active is None else arranging.seat("active", active, colors)
    if first_player is not None:
        draft.first_player = arranging.seat("first_player", first_player, colors)
    if phase is not None or seat not in (None, state.active):
        _restart(draft, one_of("phase", "turn" if phase is None else phase, _PHASES), seat)
    elif state.outcome:
        raise SetupError(fault("the game is over; give a `phase` to play on from"))
    for name, number in {"round": round, "outatime": outatime}.items():
        if number is not None:
            setattr(draft, name, whole(name, number))
    _arrange_biffs(draft, biffs, biffs_away)
    _arrange_board(draft, paradoxes, ripples)
    _arrange_events(draft, event_cards)
    _arrange_specials(draft, specials, delays)
    arranging.set_counters(draft, counters)
    arranging.set_played(draft, played)
    if einstein is not None:
        draft.einstein = tuple(sorted(some_of("einstein", einstein, Face)))
    if returned is not None:
        draft.returned = some_of("returned", returned, rules.items)
    _arrange_players(draft, spaces, dice, items)
    _restock(draft, discards)
    return MACHINE.settle(arranging.checked(draft, mistakes))


def _restart(draft: Draft, phase: str, active: int | None) -> None:
    arranging.restart_turn(draft, active)
    draft._tasks = _PHASES[phase]
    draft.discard(EVENTS, *draft.set_aside)
    draft.set_aside = ()
    draft.ripples = tuple(attrs.evolve(die, fresh=False) for die in draft.ripples)
    if phase != "turn":
        draft.played = ()
    if phase == "events":
        draft._tallies = tuple(one for one in draft._tallies if one.per is not Period.ROUND)
    for seat in range(len(draft.players)) if phase == "roll" else ():
        draft.set_dice(seat, ())


def _space(name: str, place: object, rules: Ruleset) -> Space:
    parts = listed(name, place)
    if len(parts) != len(Space._fields):
        template = N_("{name}: a space is a year and a column, not {value}")
        raise SetupError(arranging.wrong(template, name, place))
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
        raise SetupError(
            fault("ripples: give an owner, a face and a space, not {die}", die=quoted(die))
        )
    owner = arranging.seat("ripples", parts[0], [player.color for player in draft.players])
    space = _space("ripples", parts[2], draft.rules)
    return RippledDie(space, owner, one_of("ripples", parts[1], Face), fresh)


def _arrange_biffs(draft: Draft, biffs: object, away: object) -> None:
    rules = draft.rules
    moved = [] if biffs is None else [_space("biffs", at, rules) for at in listed("biffs", biffs)]
    gone = () if away is None else some_of("biffs_away", away, rules.years)
    if gone and not rules._can("remove-biff"):
        raise SetupError(fault("biffs_away: nothing in these rules takes Biff off the board"))
    named = {*gone, *(to.year for to in moved)}
    draft.biffs = tuple(sorted(moved + [biff for biff in draft.biffs if biff.year not in named]))
    for year in () if away is None else rules.years:
        if (year in gone) == any(biff.year == year for biff in draft.biffs):
            raise SetupError(
                fault("name the Biff of {year} in either `biffs` or `biffs_away`", year=year)
            )


def _arrange_board(draft: Draft, paradoxes: object, ripples: object) -> None:
    if paradoxes is not None:
        places = listed("paradoxes", paradoxes)
        draft.paradoxes = tuple(sorted(_space("paradoxes", at, draft.rules) for at in places))
    if ripples is not None:
        draft.ripples = tuple(sorted(_ripple(draft, one) for one in listed("ripples", ripples)))


def _arrange_events(draft: Draft, event_cards: object) -> None:
    rules = draft.rules
    given = draft.event_cards if event_cards is None else listed("event_cards", event_cards)
    ids = [card.id if isinstance(card, PlacedEvent) else card for card in given]
    cards = some_of("event_cards", ids, rules.events)
    draft.event_cards = tuple(PlacedEvent(card, rules.home(card)) for card in cards)


def _arrange_specials(draft: Draft, specials: object, delays: object) -> None:
    """Where cards can wait, none has longer to go than if it had been revealed this round."""
    cards, ends = draft.rules.specials, dict(zip(draft.specials, draft.expiries, strict=True))
    draft.specials = some_of("specials", draft.specials if specials is None else specials, cards)
    for card in draft.specials:
        latest = draft.round + cards[card].delay + cards[card].rounds - 1
        end = ends.get(card, latest)
        ends[card] = min(end, latest) if draft.rules._has_delays else end
    for key, value in mapping("delays", delays).items():
        card, wait = one_of("delays", key, draft.specials), whole("delays", value)
        name = say("the delay of {card}", card=repr(card))
        for mistake in arranging.out_of_range(name, wait, 0, cards[card].delay):
            raise SetupError(mistake)
        last = draft.round + wait + cards[card].rounds - 1
        ends[card] = last if wait else min(ends[card], last)
    draft.expiries = tuple(ends[card] for card in draft.specials)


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
        left = dealt - len(out[pile]) - len(turned_up(draft, pile))
        draft.put_pile(attrs.evolve(draft.pile(pile), size=max(0, left)))
