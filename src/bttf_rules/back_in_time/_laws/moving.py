"""Moving with a Power Tile, and escorting."""

from collections.abc import Iterator

from ..._laws.step import Cases, Step, require
from .._actions import Attempt, EndTurn, Move, UseItem, UsePower, UseRule, Walk
from .._state import State
from .._tasks import ActionPhase, FirstStep, NextTurn
from .._vocabulary import BIFF, GEORGE, LORRAINE, TOWN_SQUARE
from ..effects import Steps
from . import BOOK
from .board import here, is_free_to_act, neighbors, places, settings


@BOOK.probe(Move)
def your_tiles_and_one_of_each_other_players(state: State) -> Iterator[Move]:
    if is_free_to_act(state):
        for seat, player in enumerate(state.players):
            tiles = player.tiles + player.items if seat == state.active else player.tiles[:1]
            yield from (Move(held.id) for held in tiles)


@BOOK.probe(Walk)
def every_step_with_every_companion(state: State) -> Iterator[Walk]:
    if state.steps_left:
        yield from map(Walk, (*places(state), "nowhere"))
        other = state.players[state.active - 1].character
        for to in sorted(neighbors(state, here(state))):
            yield from (Walk(to, escort) for escort in (GEORGE, LORRAINE, BIFF, other))


def steps_of(state: State, tile: str) -> int:
    return max(1, state.rules.tiles[tile].move + settings(state).move_bonus)


@BOOK.change("bit.move.tile", "the tile's number", "an adjusted number", on=Move)
def a_tile_gives_its_number_of_steps(step: Step[State]) -> Cases:
    step.sets(steps_left=steps_of(step.before, step.action.tile))
    yield "an adjusted number" if settings(step.before).move_bonus else "the tile's number"


@BOOK.change("bit.move.tile", "a step is spent", "the last step is spent", on=Walk)
def each_step_is_counted(step: Step[State]) -> Cases:
    step.sets(steps_left=step.before.steps_left - 1)
    yield "a step is spent" if step.after.steps_left else "the last step is spent"


@BOOK.restriction("bit.move.tile", on=Walk, refuses=["no step is left"])
def a_step_needs_a_step_left(state: State, action: Walk) -> str | None:
    return None if state.steps_left else "no step is left"


@BOOK.change("bit.move.any-tile", "a tile with dice", "a tile with a modifier", on=Move)
def every_tile_moves(step: Step[State]) -> Cases:
    require(step.after.steps_left > 0, f"{step.action.tile} gives no steps")
    tile = step.before.rules.tiles[step.action.tile]
    if tile.dice:
        yield "a tile with dice"
    if tile.modifier:
        yield "a tile with a modifier"


@BOOK.change("bit.move.at-least-one", "a step is owed", "it is taken", on=(Move, FirstStep))
def a_move_owes_one_step(step: Step[State]) -> Cases:
    if isinstance(step.action, Move):
        step.then(FirstStep())
        yield "a step is owed"
    else:
        require(isinstance(step.action, Walk) and not step.stays, "one step settles it")
        yield "it is taken"


@BOOK.restriction("bit.move.step", on=Walk, refuses=["standing still", "not adjacent"])
def a_step_goes_to_an_adjacent_space(state: State, action: Walk) -> str | None:
    if action.to in neighbors(state, here(state)):
        return None
    return "standing still" if action.to == here(state) else "not adjacent"


@BOOK.change("bit.move.step", "onto the ring", "into Town Square", on=Walk)
def a_step_takes_your_character_there(step: Step[State]) -> Cases:
    step.sets_player(step.before.active, location=step.action.to)
    yield "into Town Square" if step.action.to == TOWN_SQUARE else "onto the ring"


@BOOK.change(
    "bit.move.forfeit",
    *("another move", "a power", "another action", "the end of the turn"),
    on=(ActionPhase, Attempt, UsePower, UseItem, UseRule),
)
def any_other_action_loses_the_steps_left(step: Step[State]) -> Cases:
    if isinstance(step.action, Walk) or not step.before.steps_left:
        return
    if isinstance(step.action, Move):
        fresh = steps_of(step.before, step.action.tile)
        require(step.after.steps_left <= fresh, "steps were carried over")
        yield "another move"
    else:
        step.sets(steps_left=0)
        cases = {UsePower: "a power", EndTurn: "the end of the turn"}
        yield cases.get(type(step.action), "another action")


@BOOK.change("bit.effect.steps", "given", "taken", "too few", "too many", on=Steps)
def an_effect_changes_the_steps_left(step: Step[State]) -> Cases:
    aim = step.before.steps_left + step.task.steps
    step.sets(steps_left=sorted((0, aim, 40))[1])
    if aim == step.after.steps_left:
        yield "taken" if step.task.steps < 0 else "given"
    else:
        yield "too few" if aim < 0 else "too many"


@BOOK.change("bit.effect.steps", "lost with the turn", on=NextTurn)
def no_step_is_left_for_the_next_turn(step: Step[State]) -> Cases:
    if step.before.steps_left and step.after.outcome is None:
        step.sets(steps_left=0)
        yield "lost with the turn"


@BOOK.restriction("bit.escort.step", on=Walk, refuses=["they are elsewhere"])
def a_companion_starts_where_you_do(state: State, action: Walk) -> str | None:
    if action.escort in (GEORGE, LORRAINE) and getattr(state, action.escort) != here(state):
        return "they are elsewhere"
    return None


@BOOK.change("bit.escort.step", "George", "Lorraine", "left behind", on=Walk)
def a_companion_comes_along(step: Step[State]) -> Cases:
    if step.action.escort:
        step.sets(**{step.action.escort: step.action.to})
        yield "George" if step.action.escort == GEORGE else "Lorraine"
    elif here(step.before) in (step.before.george, step.before.lorraine):
        yield "left behind"


@BOOK.restriction("bit.escort.who", on=Walk, refuses=["Biff", "somebody else"])
def only_george_or_lorraine_is_escorted(state: State, action: Walk) -> str | None:
    if action.escort in (None, GEORGE, LORRAINE):
        return None
    return "Biff" if action.escort == BIFF else "somebody else"


@BOOK.change("bit.escort.who", "one of the two", on=Walk)
def only_one_is_escorted(step: Step[State]) -> Cases:
    if step.action.escort and step.before.george == step.before.lorraine:
        require(step.after.george != step.after.lorraine, "both came along")
        yield "one of the two"


@BOOK.restriction("bit.escort.town-square", on=Walk, refuses=["in company"], allows=["alone"])
def town_square_is_entered_alone(state: State, action: Walk) -> str | None:
    if action.to != TOWN_SQUARE:
        return None
    return "alone" if action.escort is None else "in company"
