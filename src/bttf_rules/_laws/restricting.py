"""The laws' own reading of conditions, bans and limits, for both games."""

from collections.abc import Iterable
from typing import Any

import attrs

from .._core.abilities import Ability, Condition, Period, Range
from .._core.state import Use
from ..back_in_time import _state as bit
from ..back_in_time._vocabulary import TOWN_SQUARE, Face
from ..dice_through_time import _state as dtt
from .reading import in_force


def holds(state: Any, condition: Condition | None) -> bool:
    """Whether every part of a condition is true. No condition always holds."""
    return all(verdicts(state, condition))


def verdicts(state: Any, condition: Any) -> list[bool]:
    """Whether each part of a condition is true."""
    if condition is None:
        return []
    is_true = _true_in_town if state.rules.game == "back-in-time" else _true_in_time
    parts = attrs.asdict(condition, recurse=False).items()
    return [is_true(state, name, wanted) for name, wanted in parts if wanted is not None]


def use_of(state: Any, ability: Ability) -> tuple[Use, ...]:
    """What one use of an ability, now, leaves on record: nothing, unless it has a limit."""
    if ability.limit is None:
        return ()
    per = ability.limit.per
    return (Use(ability.id, per, state.active if per is Period.PLAYER else None),)


def uses_left(state: Any, ability: Ability) -> int | None:
    """What is left of an ability's limit, or `None` if it has none."""
    if ability.limit is None:
        return None
    used: int = state._uses.count(*use_of(state, ability))
    return max(0, ability.limit.times - used)


def limiting(state: Any, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose limit counts an action with these tags."""
    named = set(tags)
    return [a for a in in_force(state) if named.intersection(a.action) and holds(state, a.when)]


def forbidding(state: Any, tags: Iterable[str]) -> list[Ability]:
    """The abilities in force whose ban or spent limit names one of the tags."""
    named = set(tags)
    return [
        ability
        for ability in in_force(state)
        if named.intersection(ability.ban)
        or (named.intersection(ability.action) and uses_left(state, ability) == 0)
        if holds(state, ability.when)
    ]


def allowance(state: Any, tag: str) -> int | None:
    """How many more times something may be done: 0 under a ban, `None` if nothing restricts it."""
    if forbidding(state, [tag]):
        return 0
    return min((uses_left(state, a) or 0 for a in limiting(state, [tag])), default=None)


def _matches(value: Any, wanted: object) -> bool:
    if not isinstance(wanted, Range):
        return bool(value == wanted)
    too_low = wanted.at_least is not None and value < wanted.at_least
    too_high = wanted.at_most is not None and value > wanted.at_most
    return not (too_low or too_high)


def _true_in_town(state: bit.State, name: str, wanted: Any) -> bool:
    settings, you = state.rules.settings, state.players[state.active]
    if name == "biff_within":
        return state.biff in _within(state, you.location, wanted)
    if name in ("love", "delorean") and isinstance(wanted, str):
        return {
            "heart-zone": state.love >= settings.heart_zone,
            "not-in-love": state.love < settings.heart_zone,
            "double-photo-zone": state.love <= settings.double_photo_zone,
            "ready-zone": state.delorean >= len(state.rules.track.spots) - settings.ready_zone,
        }[wanted]
    dice = state.attempt.dice if state.attempt else ()
    facts = {
        "love": state.love,
        "photo": state.photo,
        "delorean": state.delorean,
        "parts": len(state.parts),
        "turn": state.turn,
        "players": len(state.players),
        "tiles": len(you.tiles),
        "biff": "down" if state.biff_down else "standing",
        "together": state.george == state.lorraine,
        "trouble": state.trouble is not None,
        "character": you.character,
        "at": you.location,
        "challenge": state.attempt and state.attempt.challenge,
        "dice": len(dice),
        "biff_dice": sum(die.face is Face.BIFF for die in dice),
    }
    return _matches(facts[name], wanted)


def _within(state: bit.State, place: str, steps: int) -> set[str]:
    board = state.rules.board
    borders = [{board.ring[n - 1], here} for n, here in enumerate(board.ring)]
    borders += [{TOWN_SQUARE, link} for link in board.square_links]
    reached = {place}
    for _ in range(steps):
        reached = reached.union(*(pair for pair in borders if pair & reached))
    return reached


def _true_in_time(state: dtt.State, name: str, wanted: object) -> bool:
    you = state.players[state.active]
    facts = {
        "outatime": state.outatime,
        "round": state.round,
        "players": len(state.players),
        "covered": len({card.space for card in state.event_cards}),
        "paradoxes": len(state.paradoxes),
        "einstein": len(state.einstein),
        "returned": len(state.returned),
        "items": len(you.items),
        "dice": len(you.dice),
        "year": you.space.year,
        "color": you.color,
        "at": state.rules.years[you.space.year].locations[you.space.column],
        "biff_here": you.space in state.biffs,
    }
    return _matches(facts[name], wanted)
