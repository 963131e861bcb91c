"""The state before the first card is drawn."""

from collections import Counter

from ..._engine.looking import TurnUp
from ..._engine.pending import AwaitedCard
from ..._engine.tasks import Moment, Tasks
from ..._laws.book import Keywords
from ..._laws.new_games import paused
from ..._laws.step import Cases, Step, require
from .._schema import SCHEMA
from .._starting import new_game
from .._state import Held, State
from .._tasks import DrawOpportunity, StartTurn
from .._vocabulary import OPPORTUNITY, TOWN_SQUARE
from . import BOOK
from .board import troubles
from .game import decks

_OPENING = (DrawOpportunity(), Moment("game-start"), StartTurn())


def _bare_tasks(state: State) -> Tasks:
    """Its tasks, without what rules are shown of a moment or turn up for a draw."""
    tasks = (task for task in state._tasks if not isinstance(task, TurnUp))
    return tuple(Moment(task.name) if isinstance(task, Moment) else task for task in tasks)


def _has_opportunities(state: State) -> bool:
    """Whether it waits for one, as it does unless there are none or a rule ends it at once."""
    is_cut_short = state.outcome is not None and state.outcome.clause == "bit.rule.outcome"
    numbers = state.rules.settings
    return bool(numbers.opportunities and state.rules.opportunities) and not is_cut_short


def _as_laid_out(state: State, arguments: Keywords) -> State:
    """With no Opportunity to wait for, a new game is already under way when it is first seen."""
    return state if _has_opportunities(state) else paused(state, arguments, new_game, SCHEMA)


@BOOK.setup("bit.game.players", "as picked")
def the_characters_picked_are_the_players(state: State, arguments: Keywords) -> Cases:
    cast, picked = [player.character for player in state.players], arguments["players"]
    is_right = len(cast) == picked if isinstance(picked, int) else cast == list(picked)
    require(is_right, f"the players are {cast}")
    yield "as picked"


@BOOK.setup("bit.turn.order", "the team picks who goes first")
def the_player_picked_goes_first(state: State, arguments: Keywords) -> Cases:
    state = _as_laid_out(state, arguments)
    first = arguments.get("first_player", 0)
    active = (state.active, state.players[state.active].character)
    require(first in active, f"{first} should go first")
    yield "the team picks who goes first"


@BOOK.setup("bit.setup.players", "in Town Square with their starters")
def players_start_with_their_own_tiles(state: State, arguments: Keywords) -> Cases:
    state = _as_laid_out(state, arguments)
    for player in state.players:
        who = player.character
        own = {Held(key, True) for key, tile in state.rules.tiles.items() if tile.starter == who}
        require(Counter(player.tiles) == Counter(own), f"{who} has other tiles")
        require(player.location == TOWN_SQUARE, f"{who} starts at {player.location}")
        require(not player.items and not player.power_used, f"{who} has an Item, or no power")
    yield "in Town Square with their starters"


@BOOK.setup("bit.setup.movers", "at their own locations")
def the_movers_start_where_the_board_says(state: State, arguments: Keywords) -> Cases:
    state = _as_laid_out(state, arguments)
    board, found = state.rules.board, (state.george, state.lorraine, state.biff)
    require(found == (board.george, board.lorraine, board.biff), f"they start at {found}")
    require(not state.biff_down and not state.knockdown_tokens, "Biff starts knocked down")
    yield "at their own locations"


@BOOK.setup("bit.setup.delorean", "on the first spot, without parts")
def the_delorean_starts_unprepared(state: State, arguments: Keywords) -> Cases:
    state = _as_laid_out(state, arguments)
    require(state.delorean == 0, f"the DeLorean starts on spot {state.delorean}")
    require(not state.parts, f"the team starts with {state.parts}")
    yield "on the first spot, without parts"


@BOOK.setup("bit.setup.love", "on Start, with the whole photo")
def the_meter_and_the_photo_start_as_set(state: State, arguments: Keywords) -> Cases:
    state = _as_laid_out(state, arguments)
    numbers = state.rules.settings
    require(state.love == numbers.love_start, f"the Love Meter starts at {state.love}")
    require(state.photo == numbers.photo_sections, f"{state.photo} sections are face up")
    yield "on Start, with the whole photo"


@BOOK.setup("bit.tracker.advance", "not on the first turn")
def the_first_turn_is_played_on_the_starting_space(state: State, arguments: Keywords) -> Cases:
    state = _as_laid_out(state, arguments)
    require(state.turn == 1 and state._tasks[-1] == StartTurn(), "the cube has left its start")
    yield "not on the first turn"


@BOOK.setup("bit.setup.piles", "whole piles and no Trouble")
def every_pile_starts_whole(state: State, arguments: Keywords) -> Cases:
    state = _as_laid_out(state, arguments)
    whole = {name: (len(deck), tuple(deck), ()) for name, deck in decks(state.rules).items()}
    found = {pile.id: (pile.size, pile._bag, pile.discards) for pile in state.piles}
    require(found == whole, f"the piles are {state.piles}")
    require(not troubles(state), f"{troubles(state)} is in play")
    yield "whole piles and no Trouble"


@BOOK.setup("bit.setup.opportunities", "the first is awaited")
def the_game_opens_by_drawing_opportunities(state: State, arguments: Keywords) -> Cases:
    if _has_opportunities(state):
        require(not state.opportunities, f"{state.opportunities} was never drawn")
        require(state.pending == AwaitedCard(OPPORTUNITY), f"the game awaits {state.pending}")
        require(_bare_tasks(state) == _OPENING, f"the game opens with {state._tasks}")
        yield "the first is awaited"


@BOOK.change("bit.setup.opportunities", "one is laid out", "all are out", on=DrawOpportunity)
def play_starts_once_the_opportunities_are_out(step: Step[State]) -> Cases:
    if _bare_tasks(step.before) != _OPENING:
        return
    out, rules = step.after.opportunities, step.before.rules
    if step.action is not None:
        require(set(out) == {*step.before.opportunities, step.action.card}, f"{out} is laid out")
        yield "one is laid out"
    if not step.follow:
        due = min(rules.settings.opportunities, len(rules.opportunities))
        require(len(out) == due, f"play starts with {len(out)} Opportunities, not {due}")
        yield "all are out"
