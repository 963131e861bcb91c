"""What is good for the players of Dice Through Time."""

from collections import Counter

from .._engine.pending import AwaitedDie
from .._laws.luck import Luck
from . import Face, Player, Ruleset, Space, State
from ._vocabulary import item_deck

FREE_VERBS: tuple[str, ...] = ()
_OPTIONAL = ("ripple", "time-travel", "meet", "fusion", "einstein", "reroll")
HABITS: tuple[tuple[str, ...], ...] = tuple((tag,) for tag in _OPTIONAL)


def optimism(rules: Ruleset) -> dict[str, object]:
    """The dice have landed before anyone acts, so there is nothing to hope for."""
    return {}


def lucky_face(luck: Luck, state: State) -> str:
    """Often a face that the owner's next errands call for, and otherwise any."""
    die = state.pending
    assert isinstance(die, AwaitedDie)
    player = state.players[die.index]
    needs = Counter(_needs(state, player)) - Counter(player.dice)
    wanted = [face for face in needs if face in die.faces]
    if wanted and not luck.one_in(8):
        return wanted[0]
    handy = [face for face in (Face.WRENCH, Face.FLUX, Face.ARROW) if face in die.faces]
    return luck.pick([*die.faces, *handy * 3])


def _needs(state: State, player: Player) -> list[Face]:
    """The faces for clearing this space, then for going to the nearest goal and clearing that."""
    here = player.space
    goals = [goal for goal in _goals(state, player) if goal != here]
    needs = _price(state, here)
    if goals:
        goal = min(goals, key=lambda goal: _effort(state, here, goal))
        needs += [Face.FLUX] * (goal.year != here.year)
        needs += [Face.ARROW] * (goal.column != here.column) + _price(state, goal)
    return needs


def _price(state: State, space: Space) -> list[Face]:
    stack = [state.rules.events[card.id] for card in state.event_cards if card.space == space]
    return [Face.FIST] * (space in state.biffs) + [icon for card in stack for icon in card.icons]


def _effort(state: State, start: Space, goal: Space) -> int:
    return (start.year != goal.year) + (start.column != goal.column) + len(_price(state, goal))


def _goals(state: State, player: Player) -> list[Space]:
    """Where the player's Items belong, and where another can be found."""
    homes = [state.rules.home(item) for item in player.items]
    if len(homes) >= state.settings.item_limit:
        return homes
    return homes + [at for at in state.covered if state.pile(item_deck(at.year)).size]


def prospects(state: State) -> float:
    covered = state.covered
    by_year = Counter(space.year for space in covered)
    worth = 6.0 * len(state.returned) + 0.7 * len(state.einstein) - 2 * state.outatime
    worth -= 2 * max(by_year.values(), default=0) + 0.3 * len(covered) + len(state.paradoxes)
    worth -= len(state.specials) + 0.1 * len(state.event_cards)
    for player in state.players:
        efforts = [_effort(state, player.space, goal) for goal in _goals(state, player)]
        nearest, following, *_ = sorted([*efforts, 5, 5])
        worth += 3.5 * len(player.items) - 0.6 * nearest - 0.3 * following
    return worth


def assets(state: State) -> tuple[int, ...]:
    items = sum(len(player.items) for player in state.players) + len(state.returned)
    dice = sum(len(player.dice) for player in state.players) + len(state.ripples)
    threats = (state.outatime, len(state.event_cards), len(state.paradoxes))
    return (items, len(state.returned), dice, len(state.einstein), *(-n for n in threats))
