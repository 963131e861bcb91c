"""The laws' own reading of each part of an `if`."""

from typing import Any

from ..._laws import restrictions
from ..._laws.in_force import matches
from .._state import State
from .._vocabulary import Face
from .geometry import distance


@restrictions.is_true.register
def is_true(state: State, name: str, wanted: Any) -> bool:
    settings, you = state.rules.settings, state.players[state.active]
    if name == "biff_within":
        return bool(distance(state, you.location, state.biff) <= wanted)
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
    return matches(facts[name], wanted)
