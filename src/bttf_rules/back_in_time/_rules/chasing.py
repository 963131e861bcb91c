"""Whom Biff chases, and the step that he takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._engine.decisions import Decision, one_of
from ..._text.phrases import N_, Phrase, say
from .._vocabulary import BIFF, GEORGE, LORRAINE, TOWN_SQUARE
from .movers import relocate

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, State, Table

NAMED_TARGETS = {
    "nearest-parent": N_("Biff chases the nearer of George and Lorraine"),
    "farthest-parent": N_("Biff chases the farther of George and Lorraine"),
    "nearest-player": N_("Biff chases the nearest player"),
    "active-player": N_("Biff chases the active player"),
}


def _nearer_parent(table: Table) -> str:
    distance = table.rules._ring_distances[table.biff]
    return GEORGE if distance[table.george] < distance[table.lorraine] else LORRAINE


def _gap(rules: Ruleset, start: str, place: str) -> int:
    """Along the ring. Town Square is one step beyond the nearest location that adjoins it."""
    if place == TOWN_SQUARE:
        return 1 + min(rules.ring_distance(start, link) for link in rules.board.square_links)
    return rules.ring_distance(start, place)


def _place_of(table: Table, target: str) -> str:
    if target in (GEORGE, LORRAINE):
        return table.george if target == GEORGE else table.lorraine
    seated = {player.character: player.location for player in table.players}
    return table.delorean_location if target == "delorean" else seated.get(target, target)


def _targets(table: Table) -> tuple[str, ...]:
    seated = (player.character for player in table.players)
    return (GEORGE, LORRAINE, *seated, "delorean", *table.rules.ring, TOWN_SQUARE)


def _named(name: str, table: Table, so_far: str) -> str:
    """:clause:`bit.biff.other-target`"""

    def gap(target: str) -> int:
        return _gap(table.rules, table.biff, _place_of(table, target))

    players = table.players[table.active :] + table.players[: table.active]
    match name:
        case "nearest-parent":
            return _nearer_parent(table)
        case "farthest-parent":
            return max(LORRAINE, GEORGE, key=gap)
        case "nearest-player":
            return min((player.character for player in players), key=gap)
        case "active-player":
            return table.player.character
    return name if name in _targets(table) else so_far


def _words(name: str) -> list[Phrase]:
    return [say(NAMED_TARGETS.get(name, N_("Biff chases {who}")), who=name)]


biff_target: Decision[State, str] = Decision(
    "biff-target",
    ("bit.biff.chase", "bit.biff.tie"),
    N_("whom Biff chases"),
    printed=_nearer_parent,
    named=_named,
    checked=lambda answer, table, so_far: one_of(answer, _targets(table)),
    words=_words,
)


def _step(rules: Ruleset, start: str, quarry: str) -> str:
    """One step around the ring (:clause:`bit.biff.distance`); clockwise if both ways are equal."""
    steps = (rules.around(start, 1), rules.around(start, -1))
    return next((s for s in steps if _gap(rules, s, quarry) < _gap(rules, start, quarry)), start)


def chase(draft: Draft) -> None:
    target = parent = _nearer_parent(draft)
    if biff_target.name in draft._in_force.deciders:
        target = biff_target(draft)
    distance = draft.rules._ring_distances[draft.biff]
    clause = (
        "bit.biff.tie" if distance[draft.george] == distance[draft.lorraine] else "bit.biff.chase"
    )
    step = draft.rules._memo[_step, draft.biff, _place_of(draft, target)]
    relocate(draft, BIFF, step, clause if target == parent else "bit.biff.other-target")
