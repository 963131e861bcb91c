"""Declaring a challenge and gathering its dice, a helper's too."""

from ..._core.caching import remembered
from ..._core.limits import Tags, restriction
from ..._core.refusal import Refusal, refuse
from ..._core.tasks import Tasks
from ..._core.verbs import Verb
from .. import _effects as effects
from .._actions import AddDice, Attempt
from .._state import Die, Draft, Table, Waiver, new_attempt
from .._tasks import Gathering
from .._vocabulary import Challenge, Kind
from ..events import AttemptDeclared, DiceAdded
from . import challenges, holdings
from .dice import open_attempt

_add_dice, _die = remembered(AddDice), remembered(Die)
_GATHERING = (Gathering(),)


def _waived(table: Table) -> Challenge | None:
    return table.pending.challenge if isinstance(table.pending, Waiver) else None


def _attempts(table: Table) -> list[Attempt]:
    return _attempts_with(table, _waived(table) if table.pending else None)


def _attempts_with(table: Table, waived: Challenge | None) -> list[Attempt]:
    """Each challenge that can be attempted, with each set of dice that can open it."""
    player, found = table.players[table.active], []
    for challenge, target, location in challenges.on_board(table):
        is_near = challenge is waived if waived else location == player.location
        if is_near and not challenges.obstacle(table, challenge, target, location):
            openings = _openings(table, challenge, target)
            for held in player.tiles:
                if held.ready:
                    found += openings[held.id]
    return found


def _openings(table: Table, challenge: Challenge, target: str | None) -> dict[str, list[Attempt]]:
    """By tile, the ways in which it can open this challenge."""
    situation = (_openings, challenge, target, table._force.settings.dice_per_color)
    known: dict[str, list[Attempt]] | None = table.rules._memo.get(situation)
    if known is None:
        ways = _additions_to(table, ()).items()
        known = {
            tile: [Attempt(challenge, tile, m.dice, target) for m in more] for tile, more in ways
        }
        table.rules._remember(situation, known)
    return known


def _additions_to(table: Table, pool: tuple[Kind, ...]) -> dict[str, list[AddDice]]:
    """By tile, the ways in which it can add to the dice gathered."""
    situation = (_additions_to, pool, table._force.settings.dice_per_color)
    known: dict[str, list[AddDice]] | None = table.rules._memo.get(situation)
    if known is None:
        known = {
            tile.id: [
                _add_dice(tile.id, d)
                for d in tile.pools
                if not _pool_refusal(table, tile.id, d, pool)
            ]
            for tile in table.rules.tiles.values()
        }
        table.rules._remember(situation, known)
    return known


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


_OWN_DIE = refuse("bit.dice.at-least-one", "an attempt opens with a die of the active player's")


def _pool_refusal(
    table: Table, tile: str, dice: tuple[Kind, ...], pool: tuple[Kind, ...]
) -> Refusal | None:
    if not dice:
        return refuse("bit.dice.at-least-one", "a tile spent for dice must give at least one")
    if tile not in table.rules.tiles or dice not in table.rules.tiles[tile].pools:
        return refuse("bit.dice.pool", "{card} does not give {dice}", card=tile, dice=dice)
    kinds, most = dice + pool, table.settings.dice_per_color
    for kind in dice:
        if kinds.count(kind) > most:
            return refuse(
                "bit.dice.color-limit", "the limit on {kind} dice is {n}", n=most, kind=kind
            )
    return None


def _challenge_tag(table: Table, action: Attempt) -> Tags:
    return (action.challenge,)


def _declare(draft: Draft, action: Attempt) -> Tasks:
    draft.steps_left = 0
    draft.attempt = new_attempt(action.challenge, action.target, (), False, (), False)
    draft.emit(
        AttemptDeclared, "bit.challenge.declare", draft.active, action.challenge, action.target
    )
    _take_dice(draft, action)
    return _GATHERING


def waiver(table: Table, effect: effects.RemoteAttempt) -> Waiver | None:
    """What a remote attempt waits for, if such an attempt can be made at all."""
    attempts = [] if table.attempt else _attempts_with(table, effect.attempt)
    possible = any(not restriction(table, ATTEMPT.tags(table, one)) for one in attempts)
    return Waiver(effect.attempt) if possible else None


def _gathered(table: Table) -> tuple[Kind, ...]:
    return tuple(sorted([die.kind for die in open_attempt(table).dice]))


def _additions(table: Table) -> list[AddDice]:
    ways, found = _additions_to(table, _gathered(table)), []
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
