"""The players, the box and the board."""

from ..._engine.looking import Keep, TurnUp
from ..._engine.pending import Choice
from ..._laws.step import Cases, Step, require
from .._actions import Walk
from .._ruleset import Ruleset
from .._state import State
from .._vocabulary import MOVEMENT, OPPORTUNITY, TILES, TOWN_SQUARE, TOWNSFOLK, TROUBLE
from ..effects import Push
from . import BOOK
from .board import around, here, places, troubles


def decks(rules: Ruleset) -> dict[str, list[str]]:
    """Everything that belongs to each pile, sorted."""
    cards = {
        MOVEMENT: list(rules.movements),
        OPPORTUNITY: list(rules.opportunities),
        TILES: [key for key, tile in rules.tiles.items() if tile.starter is None],
    }
    for level, pile in TROUBLE.items():
        cards[pile] = [key for key, card in rules.troubles.items() if card.level == level]
    return {pile: sorted(deck) for pile, deck in cards.items()}


@BOOK.invariant("bit.game.players", "the fewest players", "the most players")
def each_player_is_a_different_character(state: State) -> Cases:
    cast, counts = [one.character for one in state.players], state.rules.settings.tracker_start
    require(len(cast) in counts, f"the game is not for {len(cast)} players")
    require(len(set(cast) & set(state.rules.characters)) == len(cast), f"the players are {cast}")
    if len(cast) == min(counts):
        yield "the fewest players"
    if len(cast) == max(counts):
        yield "the most players"


@BOOK.invariant("bit.game.components", "cards and tiles")
def every_card_and_tile_is_in_one_place(state: State) -> Cases:
    rules = state.rules
    tiles = [held.id for player in state.players for held in player.tiles]
    items = [held.id for player in state.players for held in player.items]
    for held, box in ((tiles, rules.tiles), (items, rules.items)):
        require(len(set(held) & set(box)) == len(held), f"the players hold {held}")
    out = {TILES: [tile for tile in tiles if rules.tiles[tile].starter is None]}
    out[OPPORTUNITY] = list(state.opportunities)
    for card in troubles(state):
        out.setdefault(TROUBLE[rules.troubles[card].level], []).append(card)
    for task in state._tasks:
        if isinstance(task, TurnUp | Keep):
            out.setdefault(task.pile, []).extend(task.cards)
    for name, deck in decks(rules).items():
        pile = state.pile(name)
        found = sorted([*pile._bag, *pile.discards, *out.get(name, ())])
        require(found == deck, f"{name} should be made up of {deck}, not {found}")
        require(pile.size == len(pile._bag), f"{name} has the wrong size")
    yield "cards and tiles"


@BOOK.invariant("bit.game.components", "tokens, sections and parts")
def no_more_pieces_are_used_than_there_are(state: State) -> Cases:
    numbers = state.rules.settings
    tokens = numbers.knockdown_tokens if state.biff_down else 0
    require(0 <= state.knockdown_tokens <= tokens, f"Biff has {state.knockdown_tokens} tokens")
    require(0 <= state.photo <= numbers.photo_sections, f"the photo has {state.photo} sections")
    parts = state.parts
    require(len(set(parts) & set(state.rules.parts)) == len(parts), f"the parts are {parts}")
    yield "tokens, sections and parts"


@BOOK.invariant("bit.game.board", "everyone is on a space")
def every_player_is_on_a_space(state: State) -> Cases:
    for player in state.players:
        require(player.location in places(state), f"{player.character} is off the board")
    yield "everyone is on a space"


@BOOK.change("bit.game.board", "along the ring", "to or from Town Square", on=Walk)
def steps_cross_a_border(step: Step[State]) -> Cases:
    state = step.before
    start, end = here(state), here(step.after)
    if TOWN_SQUARE in (start, end):
        outer = end if start == TOWN_SQUARE else start
        require(outer in state.rules.board.square_links, f"{outer} does not adjoin Town Square")
        yield "to or from Town Square"
    else:
        require(end in (around(state, start, 1), around(state, start, -1)), f"{end} is too far")
        yield "along the ring"


@BOOK.invariant("bit.game.town-square", "on the ring")
def george_lorraine_and_biff_keep_to_the_ring(state: State) -> Cases:
    for place in (state.george, state.lorraine, state.biff):
        require(place in state.rules.board.ring, f"George, Lorraine or Biff is at {place}")
    yield "on the ring"


@BOOK.change("bit.game.town-square", *TOWNSFOLK, on=Push)
def town_square_is_no_option_even_from_next_door(step: Step[State]) -> Cases:
    state, who = step.before, step.task.push
    if who in TOWNSFOLK and isinstance(state.pending, Choice):
        require(TOWN_SQUARE not in state.pending.options, f"{who} could enter Town Square")
        if getattr(state, who) in state.rules.board.square_links:
            yield str(who)
