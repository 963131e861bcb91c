"""The state before the first card is drawn."""

from typing import cast

from ..._engine.tasks import Moment, Seen
from ..._laws.book import Keywords
from ..._laws.new_games import paused
from ..._laws.step import Cases, require
from .. import arrange
from .._schema import SCHEMA
from .._starting import new_game
from .._state import State
from .._tasks import StartRound
from .._vocabulary import EINSTEIN, EVENTS, Difficulty, Space, item_deck
from . import BOOK
from .board import found_items, turned_up


def _as_laid_out(state: State, arguments: Keywords) -> State:
    """A trigger or a decision may have changed a new game by the time that it is first seen."""
    rules = state.rules.house_rules.values()
    acts = any(one.do or one.decide or one.python_version is not None for one in rules)
    return paused(state, arguments, new_game, SCHEMA) if acts else state


@BOOK.setup("dtt.setup.table", "laid out")
def everything_starts_face_down_or_in_the_supply(state: State, arguments: Keywords) -> Cases:
    state, rules = _as_laid_out(state, arguments), state.rules
    events, tokens = len(rules.events) + len(rules.specials), sum(rules.einstein.tokens.values())
    for name, size in {EVENTS: events, EINSTEIN: tokens}.items():
        pile = state.pile(name)
        require(pile.size == len(pile._bag) == size and not pile.discards, f"{name} is not whole")
    out = (state.event_cards, state.specials, state.set_aside, state.paradoxes, state.ripples)
    require(not any((*out, state.einstein, state.einstein_spent)), "the board is not bare")
    require(state.outatime == 0, "the marker is not on its start")
    yield "laid out"


@BOOK.setup("dtt.setup.biff", "at Biff Start")
def each_biff_starts_at_his_mark(state: State, arguments: Keywords) -> Cases:
    rows = sorted(state.rules.years.items())
    marks = tuple(Space(year, row.locations.index(row.biff)) for year, row in rows)
    require(_as_laid_out(state, arguments).biffs == marks, f"the Biffs should start at {marks}")
    yield "at Biff Start"


@BOOK.setup("dtt.setup.items", *Difficulty)
def the_difficulty_sizes_the_item_decks(state: State, arguments: Keywords) -> Cases:
    state, level = _as_laid_out(state, arguments), arguments.get("difficulty", state.difficulty)
    require(state.difficulty == level, f"the difficulty should be {level}")
    for year in state.rules.years:
        deck, dealt = state.pile(item_deck(year)), state.rules.settings.items_per_year[level]
        cards = sorted(item.id for item in state.rules.items.values() if item.deck == year)
        require(deck.size == dealt, f"{year} should be dealt {dealt} Items, not {deck.size}")
        require(list(deck._bag) == cards, f"any Item of {year} may have been dealt, and no other")
    yield level


@BOOK.invariant("dtt.setup.items", "a deck run out")
def the_items_left_in_the_box_take_no_part(state: State) -> Cases:
    rules = state.rules
    found = found_items(state)
    for year in rules.years:
        left, out = state.pile(item_deck(year)).size, [rules.items[i].deck for i in found]
        left += len(turned_up(state, item_deck(year)))
        dealt = rules.settings.items_per_year[state.difficulty]
        require(left >= 0 and left + out.count(year) == dealt, f"{year} should have {dealt} Items")
        if not left:
            yield "a deck run out"


@BOOK.setup("dtt.setup.players", "every color taken", "a color left over")
def each_delorean_starts_in_the_year_of_its_color(state: State, arguments: Keywords) -> Cases:
    players, asked = _as_laid_out(state, arguments).players, arguments["players"]
    rows = state.rules.years.items()
    starts = {row.color: Space(year, row.locations.index(row.start)) for year, row in rows}
    colors = [player.color for player in players]
    require(len(colors) == asked if isinstance(asked, int) else colors == list(asked), "who plays?")
    require(len(set(colors)) == len(colors), "two players share a color")
    for player in players:
        require(player.space == starts[player.color], f"{player.color} starts at {player.space}")
        require(not player.items and not player.dice, f"{player.color} starts with something")
    yield "every color taken" if len(colors) == len(starts) else "a color left over"


@BOOK.setup("dtt.setup.players", "the first seat starts", "another seat starts")
def the_player_named_goes_first(state: State, arguments: Keywords) -> Cases:
    named, seat = arguments.get("first_player", 0), state.first_player
    require(named in (seat, state.players[seat].color), f"{named} should have the marker")
    yield "another seat starts" if seat else "the first seat starts"


def _opened(table: State, seen: Seen | None) -> State:
    draft = table._machine.thaw(table)
    draft._tasks, draft._causes = (Moment("game-start", seen), StartRound()), ()
    return cast("State", table._machine.settle(draft))


@BOOK.setup("dtt.round.steps", "the first round", "a rule at the start of the game")
def the_game_starts_and_then_its_first_round(state: State, arguments: Keywords) -> Cases:
    require(state.round == 1, "rounds count from 1")
    table = arrange(_as_laid_out(state, arguments), rules=state.rules)
    rules = [rule for rule in state.rules.house_rules.values() if rule.on == "game-start"]
    is_read = any(rule.when and rule.when.amount for rule in rules)
    # A moment need not show anything to triggers that do not look.
    opened = (_opened(table, seen) for seen in ([Seen()] if is_read else [None, Seen()]))
    require(state in opened, "the game opens in some other way")
    yield "a rule at the start of the game" if rules else "the first round"
