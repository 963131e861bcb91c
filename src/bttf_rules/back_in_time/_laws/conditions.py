"""The laws' own reading of the numbers and tests that a condition can name."""

from typing import Any

from ..._laws.in_force import matches
from .._state import State
from .._vocabulary import Face
from .board import car, distance
from .dice import shown


def _faces(state: State) -> list[Face | None]:
    return [die.face for die in state.attempt.dice] if state.attempt else []


def _first_ready_spot(state: State) -> int:
    return len(state.rules.track.spots) - state.rules.settings.ready_zone


def _turns(state: State) -> int:
    players, settings = len(state.players), state.rules.settings
    sides = [side for side in state.rules.trackers.values() if players in side.players]
    columns = max(len(side.columns) for side in sides or state.rules.trackers.values())
    return max(0, columns - settings.tracker_start[players]) + settings.extra_turns


def numbers(state: State) -> dict[str, int]:
    you = state.players[state.active]
    return {
        "love": state.love,
        "photo": state.photo,
        "delorean": state.delorean,
        "to-ready": max(0, _first_ready_spot(state) - state.delorean),
        "parts": len(state.parts),
        "turn": state.turn,
        "turns-left": max(0, _turns(state) - state.turn),
        "players": len(state.players),
        "helpers": sum(one is not you and one.location == you.location for one in state.players),
        "steps": state.steps_left,
        "tiles": len(you.tiles),
        "ready-tiles": len([held for held in you.tiles if held.ready]),
        "items": len(you.items),
        "knockdown-tokens": state.knockdown_tokens,
        "dice": len(_faces(state)),
        "biff-dice": _faces(state).count(Face.BIFF),
    }


def _are_located(state: State, wanted: Any) -> bool:
    places: dict[str, object] = {name: object() for name in state.rules.characters}
    places |= {player.character: player.location for player in state.players}
    places |= {"george": state.george, "lorraine": state.lorraine, "biff": state.biff}
    places |= {"you": state.players[state.active].location, "delorean": car(state)}
    seated = [place for place in places.values() if isinstance(place, str)]
    return all(places[a] in seated and places[a] == places.get(b, b) for a, b in wanted.items())


def is_true(state: State, name: str, wanted: Any) -> bool:
    settings, you = state.rules.settings, state.players[state.active]
    match name:
        case "biff_within":
            return bool(distance(state, you.location, state.biff) <= wanted)
        case "located":
            return _are_located(state, wanted)
        case "worth":
            roll = shown(state) if state.attempt else []
            return all(matches(roll.count(k) + roll.count("wild"), n) for k, n in wanted.items())
        case "showing":
            return all(matches(_faces(state).count(face), n) for face, n in wanted.items())
        case "love" | "delorean":
            return {
                "heart-zone": state.love >= settings.heart_zone,
                "not-in-love": state.love < settings.heart_zone,
                "double-photo-zone": state.love <= settings.double_photo_zone,
                "ready-zone": state.delorean >= _first_ready_spot(state),
            }[wanted]
    facts = {
        "biff": "down" if state.biff_down else "standing",
        "together": state.george == state.lorraine,
        "trouble": state.trouble is not None,
        "character": you.character,
        "at": you.location,
        "challenge": state.attempt and state.attempt.challenge,
        "target": state.attempt and state.attempt.target,
    }
    return matches(facts[name], wanted)
