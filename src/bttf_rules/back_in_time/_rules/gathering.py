"""Declaring a challenge and gathering its dice, a helper's too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.limits import Tags, restriction
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.tasks import Effect, Tasks
from ..._engine.verbs import Verb
from ..._text.phrases import N_
from .._actions import AddDice, Attempt
from .._pieces import PRINTED_WORTH, Die, Site, Waiver, new_attempt
from .._tasks import Gathering
from .._vocabulary import Challenge, Kind
from ..events import AttemptDeclared, DiceAdded
from . import challenges, holdings
from .dice import open_attempt

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, Table

_attempt, _add_dice, _die = cached(Attempt), cached(AddDice), cached(Die)
_GATHERING = (Gathering(),)
_OWN_DIE = refuse("bit.dice.at-least-one", "an attempt opens with a die of the active player's")


def _waived(table: Table) -> Challenge | None:
    return table.pending.challenge if isinstance(table.pending, Waiver) else None


def _attempts(table: Table) -> list[Attempt]:
    if table.pending and (waived := _waived(table)):
        return _remote_attempts(table, waived)
    return _attempts_at(table, challenges.at(table, table.players[table.active].location))


def _remote_attempts(table: Table, challenge: Challenge) -> list[Attempt]:
    sites = challenges.on_board(table)
    return _attempts_at(table, [site for site in sites if site.challenge is challenge])


def _attempts_at(table: Table, sites: list[Site]) -> list[Attempt]:
    """Each of these challenges that can be attempted, with each set of dice that can open it."""
    found: list[Attempt] = []
    for site in sites:
        if not challenges.obstacle(table, site):
            openings = table.rules._memo[_openings, site, table.settings.dice_per_color]
            for held in table.players[table.active].tiles:
                if held.ready:
                    found += openings[held.id]
    return found


def _openings(rules: Ruleset, site: Site, most: int) -> dict[str, list[Attempt]]:
    """By tile, the ways in which it can open this challenge."""
    return {
        tile: [_attempt(site.challenge, tile, way.dice, site.target) for way in ways]
        for tile, ways in _additions_to(rules, (), most).items()
    }


def _additions_to(rules: Ruleset, pool: tuple[Kind, ...], most: int) -> dict[str, list[AddDice]]:
    """By tile, the ways in which it can add to the dice gathered."""
    return {
        tile.id: [_add_dice(tile.id, d) for d in tile.pools if not _too_many(d, pool, most)]
        for tile in rules.tiles.values()
    }


def _attempt_refusal(table: Table, action: Attempt) -> Refusal | None:
    waived = _waived(table)
    if waived and action.challenge is not waived:
        return refuse("bit.effect.attempt", "the attempt must be {what}", what=waived)
    refusal = challenges.requirement(table, action.challenge, action.target, remote=bool(waived))
    if refusal:
        return refusal
    if refusal := holdings.own_tile_refusal(table, action.tile):
        is_a_helpers = holdings.assist_tag(table, action.tile)
        return _OWN_DIE if is_a_helpers else refusal
    return _pool_refusal(table, action.tile, action.dice, ())


def _pool_refusal(
    table: Table, tile: str, dice: tuple[Kind, ...], pool: tuple[Kind, ...]
) -> Refusal | None:
    if not dice:
        return refuse("bit.dice.at-least-one", "a tile spent for dice must give at least one")
    if tile not in table.rules.tiles or dice not in table.rules.tiles[tile].pools:
        return refuse("bit.dice.pool", "{card} does not give {dice}", card=tile, dice=dice)
    return _too_many(dice, pool, table.settings.dice_per_color)


def _too_many(dice: tuple[Kind, ...], pool: tuple[Kind, ...], most: int) -> Refusal | None:
    for kind in dice:
        if (dice + pool).count(kind) > most:
            return refuse(
                "bit.dice.color-limit", "the limit on {kind} dice is {n}", n=most, kind=kind
            )
    return None


def _challenge_tag(table: Table, action: Attempt) -> Tags:
    return (action.challenge,)


def _declare(draft: Draft, action: Attempt) -> Tasks:
    draft.steps_left = 0
    draft.attempt = new_attempt(
        action.challenge, action.target, (), False, (), False, (), (), PRINTED_WORTH
    )
    draft.emit(
        AttemptDeclared, "bit.challenge.declare", draft.active, action.challenge, action.target
    )
    _take_dice(draft, action)
    return _GATHERING


@frozen
class RemoteAttempt(Effect):
    """Attempt this challenge from wherever you are."""

    clause, _governing = "bit.effect.attempt", "bit.challenge.declare"
    sentence, _personal = N_("attempt {attempt} from wherever you are"), True
    attempt: Challenge

    def _is_possible(self, table: Table) -> bool:
        attempts = [] if table.attempt else _remote_attempts(table, self.attempt)
        return any(not restriction(table, ATTEMPT.tags(table, one)) for one in attempts)


def waiver(table: Table, effect: RemoteAttempt) -> Waiver | None:
    return Waiver(effect.attempt) if effect._is_possible(table) else None


def _gathered(table: Table) -> tuple[Kind, ...]:
    return tuple(sorted([die.kind for die in open_attempt(table).dice]))


def _additions(table: Table) -> list[AddDice]:
    ways = table.rules._memo[_additions_to, _gathered(table), table.settings.dice_per_color]
    found: list[AddDice] = []
    for player in holdings.present(table):
        for held in player.tiles:
            if held.ready:
                found += ways[held.id]
    return found


def _addition_refusal(table: Table, action: AddDice) -> Refusal | None:
    return holdings.lending_refusal(table, action.tile) or _pool_refusal(
        table, action.tile, action.dice, _gathered(table)
    )


def _take_dice(draft: Draft, action: Attempt | AddDice) -> Tasks:
    seat, attempt = holdings.owner(draft, action.tile), open_attempt(draft)
    clause = "bit.dice.pool" if seat == draft.active else "bit.assist.dice"
    holdings.flip(draft, seat, action.tile, clause)
    draft.change_dice(attempt.dice + tuple(map(_die, action.dice)), rolled=False)
    draft.emit(DiceAdded, clause, seat, action.dice)
    return ()


def _assisting(table: Table, action: AddDice) -> Tags:
    return holdings.assist_tag(table, action.tile)


def _lender(table: Table, action: AddDice) -> int:
    return holdings.owner(table, action.tile)


ATTEMPT = Verb(
    Attempt,
    _attempts,
    _declare,
    refusal=_attempt_refusal,
    screened=True,
    tags=_challenge_tag,
    aliases=Challenge,
)
ADD_DICE = Verb(
    AddDice,
    _additions,
    _take_dice,
    refusal=_addition_refusal,
    screened=True,
    tags=_assisting,
    aliases=["assist"],
    owner=_lender,
)
