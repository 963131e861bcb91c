"""What is good for the players of Dice Through Time."""

from collections import Counter

from .._engine.pending import AwaitedDie
from .._engine.scoreboard import counter_assets
from .._laws.luck import Luck
from . import Clear, Drive, Face, MoveBiff, Player, Ruleset, Space, State, TimeTravel
from ._actions import Payable
from ._elsewhere import standing_at
from ._rules.prices import cost
from ._vocabulary import item_deck

_MOST_COUNTED = 12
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
    needs = Counter(_needs(state, die.index)) - Counter[str](player.dice)
    wanted = [face for face in needs if face in die.faces]
    if wanted and not luck.one_in(8):
        return wanted[0]
    handy = [face for face in (Face.WRENCH, Face.FLUX, Face.ARROW) if face in die.faces]
    return luck.pick([*die.faces, *handy * 3])


def _needs(state: State, seat: int) -> list[str]:
    """The faces for clearing this space, then for going to the nearest goal and clearing that."""
    player = state.players[seat]
    here = player.space
    goals = [goal for goal in _goals(state, player) if goal != here]
    needs = _cost(state, seat, here, _work(state, here))
    if goals:
        goal = min(goals, key=lambda goal: _effort(state, here, goal))
        journey: list[Payable] = [TimeTravel(goal.year)] if goal.year != here.year else []
        journey += [Drive(goal.column)] * (goal.column != here.column)
        needs += _cost(state, seat, here, journey) + _cost(state, seat, goal, _work(state, goal))
    return needs


def _work(state: State, space: Space) -> list[Payable]:
    aside = MoveBiff((space.column + 1) % state.rules.columns)
    work: list[Payable] = [aside] if space in state.biffs else []
    return work + [Clear()] * (space in state.covered)


def _cost(state: State, seat: int, space: Space, actions: list[Payable]) -> list[str]:
    there = standing_at(state, space, seat)
    return [icon for action in actions for icon in cost(there, action)]


def _effort(state: State, start: Space, goal: Space) -> int:
    stack = [state.rules.events[card.id] for card in state.event_cards if card.space == goal]
    work = (goal in state.biffs) + sum(len(card.icons) for card in stack)
    return (start.year != goal.year) + (start.column != goal.column) + work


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
    worth += sum(max(-_MOST_COUNTED, min(n, _MOST_COUNTED)) for n in counter_assets(state)) / 4
    for player in state.players:
        efforts = [_effort(state, player.space, goal) for goal in _goals(state, player)]
        nearest, following, *_ = sorted([*efforts, 5, 5])
        worth += 3.5 * len(player.items) - 0.6 * nearest - 0.3 * following
    return worth


def assets(state: State) -> tuple[int, ...]:
    items = sum(len(player.items) for player in state.players) + len(state.returned)
    dice = sum(len(player.dice) for player in state.players) + len(state.ripples)
    threats = (state.outatime, len(state.event_cards), len(state.paradoxes), len(state.biffs))
    goods = (items, len(state.returned), dice, len(state.einstein), *counter_assets(state))
    return (*goods, *(-n for n in threats))
