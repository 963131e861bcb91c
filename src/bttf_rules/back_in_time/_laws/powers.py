"""Character powers, and the Items that are used on your turn."""

from collections.abc import Iterator

from ..._engine.actions import Action
from ..._laws.abilities import opening
from ..._laws.in_force import holds, partner_of, uses_left, works
from ..._laws.possible import partners
from ..._laws.step import Cases, Step, require
from .._actions import UseItem, UsePower
from .._state import State
from .._vocabulary import TOWN_SQUARE
from ..components import Character
from ..effects import Mover, Place, Pull, Push, RemoteAttempt
from . import BOOK
from .abilities import used
from .board import car, distance, here, ring_distance, where
from .hands import exhausts, is_ready

Use = UsePower | UseItem


def _power(state: State) -> Character:
    return state.rules.characters[state.players[state.active].character]


def _is_playing(state: State, clause: str) -> bool:
    """Whether the effect at hand is that of the power or Item which this clause states."""
    cause = state._causes[-1].id if state._causes else ""
    card = state.rules.characters.get(cause) or state.rules.items.get(cause)
    return card is not None and card.clause == clause


@BOOK.probe((UsePower, UseItem))
def the_power_and_every_item(state: State) -> Iterator[Action[State]]:
    yield UsePower()
    held = [card.id for player in state.players for card in player.items]
    yield from map(UseItem, [*held, *list(state.rules.items)[:1], _power(state).id])


@BOOK.restriction("bit.power.once", on=UsePower, refuses=["already used"], allows=["unused"])
def a_power_is_used_once_a_turn(state: State, action: UsePower) -> str:
    return "already used" if state.players[state.active].power_used else "unused"


@BOOK.change("bit.power.once", "used", on=UsePower)
def a_power_costs_no_tile(step: Step[State]) -> Cases:
    state = step.before
    step.sets_player(state.active, power_used=True, tiles=state.players[state.active].tiles)
    step.then(opening(state, _power(state)))
    require(step.stays, "play goes on where it was")
    yield "used"


@BOOK.restriction(
    "bit.power.must-move", on=UsePower, refuses=["nobody would move"], allows=["someone moves"]
)
def a_power_has_to_move_someone(state: State, action: UsePower) -> str:
    return "someone moves" if partners(state, _power(state)) else "nobody would move"


def _stage(state: State) -> str | None:
    if state.attempt is None:
        return None
    return "after the roll" if state.attempt.rolled else "before the roll"


@BOOK.restriction(
    "bit.power.mid-roll",
    on=(UsePower, UseItem),
    refuses=["the option holds back a power", "the option holds back an Item"],
    allows=["before the roll", "after the roll"],
)
def a_power_works_during_an_attempt(state: State, action: Use) -> str | None:
    is_power = isinstance(action, UsePower)
    if state.attempt and not state.rules.settings.powers_mid_roll:
        return "the option holds back a power" if is_power else "the option holds back an Item"
    return _stage(state) if is_power else None


@BOOK.restriction(
    "bit.item.mid-roll",
    on=UseItem,
    refuses=["before the roll", "after the roll"],
    allows=["the option frees it"],
)
def an_item_waits_until_the_attempt_is_over(state: State, action: UseItem) -> str | None:
    settings = state.rules.settings
    if state.attempt and settings.powers_mid_roll and settings.items_mid_roll:
        return "the option frees it"
    return _stage(state)


@BOOK.change("bit.assist.no-powers", "another player stands by", on=UsePower)
def only_the_active_players_power_is_used(step: Step[State]) -> Cases:
    state = step.before
    for seat, other in enumerate(state.players):
        if seat != state.active:
            theirs = opening(state, state.rules.characters[other.character])
            require(theirs not in step.follow, f"it is not {other.character}'s turn")
            step.sets_player(seat, power_used=other.power_used)
            if other.location == here(state):
                yield "another player stands by"


@BOOK.restriction("bit.item.use", on=UseItem, refuses=["not held", "exhausted"], allows=["ready"])
def an_item_must_be_held_and_ready(state: State, action: UseItem) -> str:
    ready = {held.id: held.ready for held in state.players[state.active].items}
    if action.item not in ready:
        return "not held"
    return "ready" if ready[action.item] else "exhausted"


@BOOK.change("bit.item.once", "used", on=UseItem)
def an_item_cannot_be_used_again(step: Step[State]) -> Cases:
    require(is_ready(step.before, step.action.item), "the Item had been used")
    require(not is_ready(step.after, step.action.item), "the Item could be used again")
    yield "used"


@BOOK.restriction("bit.item.passive", on=UseItem, refuses=["it takes no action"])
def an_item_that_works_by_itself_is_never_used(state: State, action: UseItem) -> str | None:
    card = state.rules.items.get(action.item)
    return "it takes no action" if card and not (card.offer or card.modifier) else None


@BOOK.restriction("bit.modify.use", on=UseItem, refuses=["an Item for a roll is a modifier"])
def a_modifier_is_used_only_on_dice(state: State, action: UseItem) -> str | None:
    card = state.rules.items.get(action.item)
    return "an Item for a roll is a modifier" if card and card.modifier else None


@BOOK.change("bit.item.use", "used", on=UseItem)
def using_an_item_exhausts_it(step: Step[State]) -> Cases:
    exhausts(step, step.action.item)
    step.then(opening(step.before, step.before.rules.items[step.action.item]))
    require(step.stays, "play goes on where it was")
    yield "used"


@BOOK.restriction(
    "bit.rule.condition", on=(UsePower, UseItem), refuses=["an offer's condition is false"]
)
def a_power_or_item_needs_its_condition(state: State, action: Use) -> str | None:
    card = used(state, action)
    return "an offer's condition is false" if card and not works(state, card) else None


@BOOK.restriction("bit.rule.limit", on=(UsePower, UseItem), refuses=["an offer is used up"])
def a_power_or_item_keeps_to_its_limit(state: State, action: Use) -> str | None:
    card = used(state, action)
    return "an offer is used up" if card and card.offer and uses_left(state, card) == 0 else None


@BOOK.restriction("bit.rule.futile", on=UseItem, refuses=["an Item has nothing to work on"])
def an_item_must_be_possible(state: State, action: UseItem) -> str | None:
    card = used(state, action)
    return "an Item has nothing to work on" if card and not partners(state, card) else None


def _draws_near(step: Step[State], mover: Mover) -> Cases:
    """Require that a pull, if it asked, took its mover some steps closer and no further."""
    if step.task.pull is not mover or step.action is None:
        return
    state, partner = step.before, partner_of(step.before)
    start, end = (where(one, mover, partner) for one in (state, step.after))
    you = here(state)
    measure = distance if mover is Mover.PARTNER else ring_distance
    require(mover is Mover.PARTNER or end != TOWN_SQUARE, f"{mover} stays out of Town Square")
    steps = measure(state, start, end)
    require(1 <= steps <= step.task.up_to, f"{mover} moved {steps} spaces")
    gap = distance if you == TOWN_SQUARE else measure
    require(gap(state, end, you) == gap(state, start, you) - steps, "each step comes closer")
    yield "the whole way" if steps == step.task.up_to else "part of the way"


@BOOK.change("bit.power.marty", "the whole way", "part of the way", on=Pull)
def marty_draws_lorraine_near(step: Step[State]) -> Cases:
    if _is_playing(step.before, "bit.power.marty"):
        yield from _draws_near(step, Mover.LORRAINE)


@BOOK.change("bit.power.jennifer", "the whole way", "part of the way", on=Pull)
def jennifer_draws_another_character_near(step: Step[State]) -> Cases:
    if _is_playing(step.before, "bit.power.jennifer"):
        yield from _draws_near(step, Mover.PARTNER)


@BOOK.change("bit.item.notebook", "the whole way", "part of the way", on=Pull)
def the_notebook_draws_george_near(step: Step[State]) -> Cases:
    if _is_playing(step.before, "bit.item.notebook"):
        yield from _draws_near(step, Mover.GEORGE)


@BOOK.change("bit.power.doc", "alone", "leaving George or Lorraine", on=Place)
def doc_goes_to_the_delorean_alone(step: Step[State]) -> Cases:
    state = step.before
    if _is_playing(state, "bit.power.doc") and step.task == Place(Mover.YOU, "delorean"):
        step.sets_player(state.active, location=car(state))
        step.sets(george=state.george, lorraine=state.lorraine)
        had_company = here(state) in (state.george, state.lorraine)
        yield "leaving George or Lorraine" if had_company else "alone"


@BOOK.change("bit.power.einstein", "the whole way", "part of the way", on=Push)
def einstein_drives_biff_around_the_ring(step: Step[State]) -> Cases:
    state = step.before
    if _is_playing(state, "bit.power.einstein") and step.task.push is Mover.BIFF:
        require(step.after.biff != TOWN_SQUARE, "Biff stays out of Town Square")
        steps = ring_distance(state, state.biff, step.after.biff)
        require(1 <= steps <= step.task.up_to, f"Biff moved {steps} spaces")
        yield "the whole way" if steps == step.task.up_to else "part of the way"


def _barking_range(state: State) -> int | None:
    power = _power(state)
    is_einsteins = power.clause == "bit.power.einstein"
    return getattr(power.when, "biff_within", None) if is_einsteins else None


@BOOK.restriction("bit.power.einstein", on=UsePower, refuses=["Biff is too far"])
def einstein_needs_biff_in_range(state: State, action: UsePower) -> str | None:
    power = _power(state)
    is_out = power.clause == "bit.power.einstein" and not holds(state, power.when)
    return "Biff is too far" if is_out else None


@BOOK.restriction(
    "bit.power.einstein-range",
    on=UsePower,
    allows=["from Biff's space", "from the ring", "from Town Square"],
)
def einstein_barks_from_any_space_in_range(state: State, action: UsePower) -> str | None:
    if _barking_range(state) is None:
        return None
    if here(state) == state.biff:
        return "from Biff's space"
    return "from Town Square" if here(state) == TOWN_SQUARE else "from the ring"


@BOOK.change("bit.power.einstein-range", "driven out of range", on=(UsePower, Push))
def the_range_is_checked_only_before_biff_moves(step: Step[State]) -> Cases:
    state = step.before
    if (reach := _barking_range(state)) is None:
        return
    old, new = (distance(state, here(state), one.biff) for one in (state, step.after))
    if isinstance(step.action, UsePower):
        require(old <= reach, "Biff is out of range")
    elif _is_playing(state, "bit.power.einstein") and new > reach:
        yield "driven out of range"


@BOOK.change("bit.item.remote-control", "with the car", "from afar", on=RemoteAttempt)
def the_remote_control_gives_one_attempt(step: Step[State]) -> Cases:
    state, attempt = step.before, step.after.attempt
    if _is_playing(state, "bit.item.remote-control") and step.action is not None:
        require(attempt and attempt.challenge is step.task.attempt, "the card names the challenge")
        require(not step.stays, "the card gives just one attempt")
        step.sets_player(state.active, location=here(state))
        yield "with the car" if here(state) == car(state) else "from afar"
