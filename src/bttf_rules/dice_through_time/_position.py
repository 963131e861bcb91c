"""A position of Dice Through Time as a whole: where everything is, and whether it can be."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from .._engine.arranging import About, has_its_piles, miscounted, out_of_range, unknown_values
from .._engine.encoding import highest
from .._engine.looking import turned_up
from .._engine.scoreboard import shared_layout
from .._text.phrases import Worded, fault, say
from ._state import RippledDie, Table
from ._tasks import FinishTurn, RollDie, StartTurn, Turn
from ._unfinished import unfinished_mistakes
from ._vocabulary import EINSTEIN, EVENTS, Face, Space, item_deck


def layout(table: Table) -> dict[str, object]:
    players = table.players
    return {
        "round": table.round,
        "first_player": players[table.first_player].color,
        "active": table.player.color,
        "outatime": table.outatime,
        "biffs": [list(space) for space in table.biffs],
        "paradoxes": [list(space) for space in table.paradoxes],
        "event_cards": [card.id for card in table.event_cards],
        "specials": list(table.specials),
        "ripples": [[players[d.owner].color, str(d.face), list(d.space)] for d in table.ripples],
        "einstein": [str(face) for face in table.einstein],
        "returned": list(table.returned),
        "spaces": {player.color: list(player.space) for player in players},
        "dice": {player.color: [str(face) for face in player.dice] for player in players},
        "items": {player.color: list(player.items) for player in players},
        "discards": list(table.pile(EVENTS).discards),
        **_rarer_layout(table),
        **shared_layout(table),
    }


def _rarer_layout(table: Table) -> dict[str, object]:
    rules, found = table.rules, dict[str, object]()
    if rules._can("remove-biff"):
        present = [biff.year for biff in table.biffs]
        found["biffs_away"] = [year for year in rules.years if year not in present]
    if any(card.delay for card in rules.specials.values()):
        found["delays"] = {c: n for c, n in delays(table).items() if rules.specials[c].delay}
    return found


def delays(table: Table) -> dict[str, int]:
    """How many more rounds each Special Event on the table waits, this one included."""
    cards, ends = table.rules.specials, zip(table.specials, table.expiries, strict=True)
    return {card: max(0, last - cards[card].rounds + 1 - table.round) for card, last in ends}


def out_of_piles(table: Table) -> dict[str, list[str]]:
    """The cards and tokens that are in play or used up, by the pile they came from."""
    items = [*table.returned, *(item for player in table.players for item in player.items)]
    decks = {item_deck(year): table.rules.decks[item_deck(year)] for year in table.rules.years}
    return {
        EVENTS: [*(card.id for card in table.event_cards), *table.specials, *table.set_aside],
        EINSTEIN: [*table.einstein, *table.einstein_spent],
        **{pile: [item for item in items if item in deck] for pile, deck in decks.items()},
    }


def mistakes(table: Table) -> Iterator[Worded]:
    is_sound = has_its_piles(table)
    for mistake in chain(_in_players(table), _on_board(table)):
        is_sound = False
        yield mistake
    yield from _in_numbers(table)
    if is_sound:  # These checks look things up by name and by seat.
        yield from unfinished_mistakes(table)
        yield from _in_played(table)
    out = out_of_piles(table)
    yield from miscounted(table, out, list(map(item_deck, table.rules.years)))
    dealt = table.rules.settings.items_per_year[table.difficulty]
    for pile in table.piles:
        held = pile.size + len(out.get(pile.id, ())) + len(turned_up(table, pile.id))
        if pile.id not in (EVENTS, EINSTEIN) and held != dealt:
            yield fault(
                "{pile} must account for exactly {dealt} Items [dtt.setup.items]",
                pile=pile.id,
                dealt=dealt,
            )
        if pile.id != EVENTS and pile.discards:
            yield fault("{pile} has no discards", pile=pile.id)


def _in_players(table: Table) -> Iterator[Worded]:
    rules, players = table.rules, table.players
    yield from unknown_values("the number of players", [len(players)], rules.player_counts)
    seats: list[tuple[About, int]] = [
        ("active", table.active),
        ("first_player", table.first_player),
    ]
    seats += [(say("a die's owner"), die.owner) for die in table.ripples]
    for name, seat in seats:
        yield from out_of_range(name, seat, 0, len(players) - 1)
    colors = [row.color for row in rules.years.values()]
    for player in players:
        yield from unknown_values("color", [player.color], colors)
        yield from unknown_values("items", player.items, rules.items)
    if len({player.color for player in players}) < len(players):
        yield fault("two players have one color")


def _in_played(table: Table) -> Iterator[Worded]:
    if not (table.played and table._tasks):
        return
    step = table._tasks[-1]
    if not isinstance(step, StartTurn | Turn | FinishTurn):
        yield fault("`played` is empty until the round's first turn, and again after its last")
    elif not isinstance(step, StartTurn) and table._turn_seat in table.played:
        yield fault("`played` cannot hold the player whose turn it is [dtt.rule.next-player]")


def _on_board(table: Table) -> Iterator[Worded]:
    rules = table.rules
    pieces = [*table.biffs, *table.paradoxes, *(one.space for one in table.players)]
    pieces += [die.space for die in table.ripples]
    yield from unknown_values("spaces", pieces, rules.spaces)
    yield from unknown_values("returned", table.returned, rules.items)
    lasting = [card.id for card in rules.specials.values() if card.is_lasting]
    yield from unknown_values("specials", table.specials, lasting)
    yield from unknown_values("event_cards", [card.id for card in table.event_cards], rules.events)
    for card in table.event_cards:
        if card.id in rules.events and card.space != (space := rules.home(card.id)):
            yield fault("{card} belongs at {space}", card=repr(card.id), space=space)
    ordered: list[Sequence[Space | RippledDie | Face]] = [table.paradoxes, table.ripples]
    ordered += [table.einstein, *(player.dice for player in table.players)]
    if any(list(things) != sorted(things) for things in ordered):
        yield fault("paradoxes, ripples, einstein and each player's dice must be sorted")
    years = [biff.year for biff in table.biffs]
    if years != [year for year in rules.years if year in years or not rules._can("remove-biff")]:
        yield fault("each year needs exactly one Biff")
    if len(table.expiries) != len(table.specials):
        yield fault("each lasting Special Event needs its last round")
    for space, tokens in Counter(table.paradoxes).items():
        if tokens > 1:
            yield fault(
                "{space} has {tokens} Paradox tokens [dtt.paradox.limit]",
                space=space,
                tokens=tokens,
            )


def _in_numbers(table: Table) -> Iterator[Worded]:
    settings, over = table.rules.settings, table.outcome is not None
    yield from out_of_range("round", table.round, 1, 10**6)
    yield from out_of_range("outatime", table.outatime, 0, settings.game_over - (not over))
    tokens = len(table.paradoxes)
    yield from out_of_range("the number of paradoxes", tokens, 0, settings.paradox_tokens)
    if not over and table.items_to_return <= 0:
        yield fault("every Item is returned, so the game would be over [dtt.end.win]")
    most_dice, most_items = table.rules._most_dice, highest(table.rules, "item-limit", 100)
    for seat, player in enumerate(table.players[: len(table.rules.years)]):
        rippled = sum(die.owner == seat for die in table.ripples)
        dice = len(player.dice) + rippled + table._tasks.count(RollDie(seat))
        yield from out_of_range(
            say("the number of {color} dice", color=player.color), dice, 0, most_dice
        )
        items = len(player.items)
        yield from out_of_range(
            say("the number of {color}'s Items", color=player.color), items, 0, most_items
        )
