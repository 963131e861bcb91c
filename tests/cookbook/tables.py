"""Seedless positions under one rules file, so that a test says what each die and card is."""

from pathlib import Path

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import play

COOKBOOK = Path(__file__).parents[2] / "examples/cookbook"
UNFORESEEN = Path(__file__).with_name("unforeseen")
NO_BIFF, THREE_BIFFS = "movement-15", "movement-23"
"""Movement Cards."""


def rules_in(folder, name):
    path = folder / f"{name}.toml"
    game = bit if "[back-in-time." in path.read_text("utf-8") else dtt
    return bttf.load_rules(path, base=game.STANDARD)


def town(rules, players=("marty", "doc"), **position):
    """The first player's Action Phase, with no card on the board and the townsfolk at home."""
    state = bit.arrange(bit.new_game(players, seed=0), rules=rules, trouble=None, opportunities=[])
    start = {"george": "georges-house", "lorraine": "lorraines-house", "biff": "clock-tower"}
    start |= {"phase": "actions", "love": 3, "discards": {"movement-deck": []}}
    return bit.arrange(bttf.with_seed(state, None), **start | position)


def roll(state, challenge, target=None, **faces):
    """Attempt a challenge with one die from each tile named, as in `marty_love="wild"`."""
    tiles = [name.replace("_", "-") for name in faces]
    first, *more = [(tile, state.rules.tiles[tile].dice[:1]) for tile in tiles]
    gathering = [bit.Attempt(challenge, *first, target), *(bit.AddDice(*one) for one in more)]
    return play(state, *gathering, bit.Roll(), *map(bit.Rolled, faces.values()))


def attempt(state, challenge, target=None, **faces):
    return play(roll(state, challenge, target, **faces), bit.Resolve())


def challenges(state):
    return {a.challenge for a in bttf.legal_actions(state) if isinstance(a, bit.Attempt)}


def exhausted(player):
    return {held.id for held in player.tiles if not held.ready}


def timeline(rules, players=("brown", "blue"), **position):
    """The first player's turn on an empty board. All start at the Clock Tower, in column 2."""
    state = dtt.new_game(players, seed=0)
    start = {"phase": "turn", "outatime": 0, "discards": [], "einstein": []}
    start |= {"event_cards": [], "specials": [], "paradoxes": []}
    start["biffs"] = [(year, 4) for year in rules.years]
    start["spaces"] = {row.color: (y, 2) for y, row in rules.years.items() if row.color in players}
    state = dtt.arrange(bttf.with_seed(state, None), **start)
    return dtt.arrange(state, rules=rules, **position)


def pay(state, action, *resources):
    return play(state, action, *(dtt.Pay([one]) for one in resources))


def draw_events(state):
    """Answer a round's draws with Location Events from as many years as possible."""
    while getattr(state.pending, "pile", None) == "event-deck":
        cards, years = state.rules.events, [card.space.year for card in state.event_cards]
        left = [draw.card for draw in bttf.legal_actions(state) if draw.card in cards]
        state = play(state, dtt.Drawn(min(left, key=lambda card: years.count(cards[card].year))))
    return state


def roll_all(state, face="arrow"):
    while isinstance(state.pending, bttf.AwaitedDie):
        state = play(state, dtt.Rolled(face))
    return state


def is_legal(state, action):
    return action in bttf.legal_actions(state)
