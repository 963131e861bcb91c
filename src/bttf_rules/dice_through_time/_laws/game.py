"""The players, the board and the pieces."""

from collections import Counter
from collections.abc import Iterable

from ..._laws.in_force import every_ability
from ..._laws.step import Cases, Step, require
from .._actions import Pay, TimeTravel
from .._state import PlacedEvent, State
from .._tasks import DrawEvent, Perform
from .._vocabulary import EINSTEIN, EVENTS, item_deck
from ..effects import AddDie, RemoveBiff
from . import BOOK
from .board import dice_of, found_items, has_biff, here, home, name_of, turned_up
from .whole_ruleset import may_do

PLAYER_COUNTS = ("the fewest players", "a number between", "the most players")


def player_count(state: State) -> str:
    """Where the number of players lies among those that the rules allow."""
    counts = state.rules.settings.events_per_round
    names = {max(counts): "the most players", min(counts): "the fewest players"}
    return names.get(len(state.players), "a number between")


def _nobody_starts_in(state: State, year: int) -> bool:
    row = state.rules.years.get(year)
    return row is not None and all(player.color != row.color for player in state.players)


def _same(what: str, found: Iterable[object], expected: Iterable[object]) -> None:
    have, want = Counter(iter(found)), Counter(iter(expected))
    require(have == want, f"{what}: {list(have - want)} extra, {list(want - have)} missing")


@BOOK.invariant("dtt.game.players", *PLAYER_COUNTS)
def every_year_is_in_use_however_many_play(state: State) -> Cases:
    rules = state.rules
    require(len(state.players) in rules.settings.events_per_round, "too few or too many players")
    away = [year for year in rules.years if not has_biff(state, year)]
    away = away if away and may_do(state, RemoveBiff) else []
    _same("the Biffs' years", [*away, *(biff.year for biff in state.biffs)], rules.years)
    piles = [EVENTS, EINSTEIN, *map(item_deck, rules.years)]
    _same("the piles", (pile.id for pile in state.piles), piles)
    yield player_count(state)


@BOOK.change("dtt.game.players", "an Event where nobody starts", on=DrawEvent)
def events_land_in_every_year(step: Step[State]) -> Cases:
    state = step.before
    card = state.rules.events.get(step.action.card) if step.action else None
    if card and _nobody_starts_in(state, card.year):
        step.sets(event_cards=(*state.event_cards, PlacedEvent(card.id, home(state, card))))
        yield "an Event where nobody starts"


@BOOK.restriction("dtt.game.players", on=TimeTravel, allows=["a trip to where nobody starts"])
def every_year_can_be_visited(state: State, action: TimeTravel) -> str | None:
    return "a trip to where nobody starts" if _nobody_starts_in(state, action.year) else None


@BOOK.change("dtt.game.board", "its name is in another column", on=Perform)
def a_trip_keeps_to_the_column_and_not_the_name(step: Step[State]) -> Cases:
    state, action = step.before, step.task.action
    if isinstance(action, TimeTravel):
        to, name = here(state)._replace(year=action.year), name_of(state, here(state))
        step.sets_player(state.active, space=to)
        if name != name_of(state, to) and name in state.rules.years[to.year].locations:
            yield "its name is in another column"


@BOOK.restriction("dtt.game.board", on=Pay, allows=["a die left under another name"])
def a_rippled_die_serves_its_column_under_any_name(state: State, action: Pay) -> str | None:
    years = [one.year for one in action.resources if one.year in state.rules.years]
    names = {name_of(state, here(state)._replace(year=year)) for year in years if year}
    return "a die left under another name" if names - {name_of(state, here(state))} else None


@BOOK.invariant("dtt.game.board", "a piece at the end of a row", "a piece within a row")
def every_piece_is_on_rows_that_line_up(state: State) -> Cases:
    width, *others = {len(year.locations) for year in state.rules.years.values()}
    require(not others, "the rows differ in length")
    spaces = [*state.biffs, *state.paradoxes, *(player.space for player in state.players)]
    spaces += [card.space for card in state.event_cards] + [die.space for die in state.ripples]
    for year, column in spaces:
        require(year in state.rules.years and 0 <= column < width, f"{year}:{column} is no space")
        yield "a piece within a row" if 0 < column < width - 1 else "a piece at the end of a row"


@BOOK.invariant("dtt.game.pieces", "Events in play", "Events discarded")
def each_event_is_in_one_place(state: State) -> Cases:
    deck = state.pile(EVENTS)
    in_play = [*(card.id for card in state.event_cards), *state.specials, *state.set_aside]
    box = [*state.rules.events, *state.rules.specials]
    _same("the Events", [*deck._bag, *deck.discards, *turned_up(state, EVENTS), *in_play], box)
    require(deck.size == len(deck._bag), "the Event deck is miscounted")
    if in_play:
        yield "Events in play"
    if deck.discards:
        yield "Events discarded"


@BOOK.invariant("dtt.game.pieces", "Items found")
def each_item_is_in_one_place(state: State) -> Cases:
    rules = state.rules
    found = found_items(state)
    for year in rules.years:
        deck, out = state.pile(item_deck(year)), [i for i in found if rules.items[i].deck == year]
        box = [item.id for item in rules.items.values() if item.deck == year]
        out += turned_up(state, deck.id)
        _same(f"the Items of {year}", [*deck._bag, *deck.discards, *out], box)
    if found:
        yield "Items found"


def _most_dice(state: State) -> int:
    """As many as the cards and house rules could ever give one player."""
    more = sum(max(0, one.adjust.get("dice", 0)) for one in every_ability(state))
    return 8 if may_do(state, AddDie) else min(8, state.rules.settings.dice + more)


@BOOK.invariant("dtt.game.pieces", "Einstein tokens out of the game", "dice on the board")
def no_token_or_die_is_added(state: State) -> Cases:
    rules, supply = state.rules, state.pile(EINSTEIN)
    tokens = [*supply._bag, *supply.discards, *state.einstein, *state.einstein_spent]
    tokens += turned_up(state, EINSTEIN)
    _same("the Einstein tokens", tokens, Counter(dict(rules.einstein.tokens)).elements())
    require(supply.size == len(supply._bag), "the Einstein tokens are miscounted")
    require(len(state.paradoxes) <= rules.settings.paradox_tokens, "a Paradox token was added")
    for seat, player in enumerate(state.players):
        if (dice := dice_of(state, seat)) > rules.settings.dice:
            require(dice <= _most_dice(state), f"{player.color} has {dice} dice")
    if state.einstein_spent:
        yield "Einstein tokens out of the game"
    if state.ripples:
        yield "dice on the board"
