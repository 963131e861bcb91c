"""The Turn Tracker, Movement Cards, and how one turn leads to the next."""

from ..._engine.tasks import Moment, Play, Task
from ..._engine.turn_order import FindPlayer
from ..._laws.in_force import every_ability, is_decided
from ..._laws.step import Cases, Step, require
from .. import _tasks as tasks
from .. import decisions
from .._actions import EndTurn
from .._state import Held, State
from .._tasks import CheckLove, DrawMovement, NextTurn, StartTurn
from .._vocabulary import MOVEMENT, Icon
from ..effects import MovementCards, NewTrouble
from . import BOOK

_ICONS: dict[Icon, tuple[Task, ...]] = {
    Icon.TROUBLE_1: (NewTrouble(1),),
    Icon.TROUBLE_2: (NewTrouble(2),),
    Icon.TROUBLE_3: (NewTrouble(3),),
    Icon.MOVEMENT: (DrawMovement(),),
    Icon.MOVEMENT_TWICE: (DrawMovement(), DrawMovement()),
    Icon.LOVE_CHECK: (CheckLove(),),
    Icon.LOVE_CHECK_TWICE: (CheckLove(), CheckLove()),
}


def columns(state: State) -> tuple[tuple[Icon, ...], ...]:
    """The icons of each turn. A player count that has no side of its own uses the longest."""
    count, numbers = len(state.players), state.rules.settings
    sides = list(state.rules.trackers.values())
    own = [side for side in sides if count in side.players]
    spaces = max((side.columns for side in own or sides), key=len)
    return spaces[numbers.tracker_start[count] :] + ((),) * numbers.extra_turns


def is_last_turn(state: State) -> bool:
    return state.turn == len(columns(state))


def _column(state: State) -> tuple[Icon, ...]:
    return columns(state)[state.turn - 1]


def _resolves_its_column(step: Step[State]) -> None:
    icons = [task for icon in _column(step.before) for task in _ICONS[icon]]
    step.then(Moment("turn-start"), *icons, Moment("action-phase"), tasks.ActionPhase())


@BOOK.change("bit.setup.tracker", "the first space", "a later space", on=StartTurn)
def the_cube_starts_on_the_space_for_the_player_count(step: Step[State]) -> Cases:
    state = step.before
    if state.turn == 1:
        _resolves_its_column(step)
        is_later = state.rules.settings.tracker_start[len(state.players)]
        yield "a later space" if is_later else "the first space"


@BOOK.change(
    "bit.tracker.column",
    *("no icon", "one icon", "several icons", "Trouble", "the first turn"),
    on=StartTurn,
)
def icons_are_resolved_from_top_to_bottom(step: Step[State]) -> Cases:
    _resolves_its_column(step)
    column = _column(step.before)
    yield "several icons" if len(column) > 1 else "one icon" if column else "no icon"
    if any(isinstance(task, NewTrouble) for task in step.follow):
        yield "Trouble"
    if column and step.before.turn == 1:
        yield "the first turn"


def _counts(step: Step[State], task: Task, once: Icon, twice: Icon) -> bool:
    """Require the task once for each plain icon and twice for each x2. Is there an x2?"""
    column = _column(step.before)
    due = column.count(once) + 2 * column.count(twice)
    require(step.follow.count(task) == due, f"{task} is due {due} times")
    return twice in column


@BOOK.change("bit.love.check-twice", "x2", "x2 in the Double Photo Zone", on=StartTurn)
def a_double_love_check_is_two_checks(step: Step[State]) -> Cases:
    if _counts(step, CheckLove(), Icon.LOVE_CHECK, Icon.LOVE_CHECK_TWICE):
        is_cold = step.before.love <= step.before.rules.settings.double_photo_zone
        yield "x2 in the Double Photo Zone" if is_cold else "x2"


@BOOK.change("bit.movement.draw", "x2", on=StartTurn)
def a_double_movement_icon_is_two_draws(step: Step[State]) -> Cases:
    if _counts(step, DrawMovement(), Icon.MOVEMENT, Icon.MOVEMENT_TWICE):
        yield "x2"


@BOOK.change("bit.movement.draw", "a card is followed", on=DrawMovement)
def a_movement_card_is_followed_as_printed(step: Step[State]) -> Cases:
    if step.action is not None:
        card = step.action.card
        step.discards(MOVEMENT, card)
        step.then(Play(card, step.before.rules.movements[card].do), Moment("movement-card"))
        yield "a card is followed"


@BOOK.change("bit.effect.draw", "Movement Cards", on=MovementCards)
def an_effect_draws_movement_cards_one_at_a_time(step: Step[State]) -> Cases:
    step.then(*[DrawMovement()] * step.task.movement)
    yield "Movement Cards"


@BOOK.change("bit.turn.end", "with tiles unused", "with every tile spent", on=EndTurn)
def a_turn_may_be_ended_at_will(step: Step[State]) -> Cases:
    require(not step.stays, "the Action Phase goes on")
    step.then(Moment("turn-end"), tasks.RefreshAll(), tasks.DiscardDown(), NextTurn())
    tiles = step.before.players[step.before.active].tiles
    yield "with tiles unused" if any(held.ready for held in tiles) else "with every tile spent"


@BOOK.change("bit.turn.refresh", "tiles", "Items", "nobody else's", on=tasks.RefreshAll)
def only_the_active_player_refreshes(step: Step[State]) -> Cases:
    for seat, player in enumerate(step.before.players):
        if seat != step.before.active:
            require(step.after.players[seat] == player, f"{player.character} was refreshed")
            if not all(held.ready for held in player.tiles + player.items):
                yield "nobody else's"
            continue
        tiles = tuple(Held(held.id, True) for held in player.tiles)
        items = tuple(Held(held.id, True) for held in player.items)
        step.sets_player(seat, tiles=tiles, items=items, power_used=False)
        if tiles != player.tiles:
            yield "tiles"
        if items != player.items:
            yield "Items"


@BOOK.change("bit.tracker.advance", "one space", on=NextTurn)
def the_cube_advances_one_space(step: Step[State]) -> Cases:
    step.sets(turn=step.before.turn + 1)
    yield "one space"


@BOOK.change("bit.tracker.advance", "the first turn stays put", on=StartTurn)
def starting_a_turn_does_not_move_the_cube_again(step: Step[State]) -> Cases:
    step.sets(turn=step.before.turn)
    if step.before.turn == 1 and not is_last_turn(step.before):
        yield "the first turn stays put"


def _has_another_order(state: State) -> bool:
    """Rounds are kept track of even while the card that needs them is not in force."""
    return is_decided(state, decisions.next_player, every_ability(state))


@BOOK.change("bit.rule.next-player", "the round goes on", "the round is over", on=NextTurn)
def a_round_is_over_when_everyone_has_played(step: Step[State]) -> Cases:
    state = step.before
    if not is_last_turn(state) and _has_another_order(state):
        played = [n for n in range(len(state.players)) if n == state.active or n in state.played]
        is_over = len(played) == len(state.players)
        step.sets(played=() if is_over else tuple(played))
        step.then(FindPlayer(), StartTurn())
        yield "the round is over" if is_over else "the round goes on"


@BOOK.change("bit.turn.order", "to the next seat", "round to the first seat", on=NextTurn)
def turns_pass_clockwise(step: Step[State]) -> Cases:
    if not is_last_turn(step.before) and not _has_another_order(step.before):
        seat = (step.before.active + 1) % len(step.before.players)
        step.sets(active=seat)
        step.then(StartTurn())
        yield "to the next seat" if seat else "round to the first seat"
