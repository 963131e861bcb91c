"""Rolling dice for challenges: declaring, gathering, rolling, rerolling and resolving."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from attrs import evolve

from ..._core.abilities import Period
from ..._core.caching import remembered
from ..._core.handlers import Verb
from ..._core.limits import Tags, restriction
from ..._core.pending import AwaitedDie
from ..._core.refusal import Refusal, refuse
from ..._core.state import replaced
from ..._core.tasks import Moment, Tasks
from .. import _effects as effects
from .._actions import AddDice, Attempt, Reroll, Resolve, Roll
from .._state import Die, Draft, OpenAttempt, Table, Waiver
from .._tasks import ApplyResult, FinishAttempt, Gathering, RollDie, Rolling
from .._vocabulary import Challenge, Face, Kind
from ..events import AttemptDeclared, DiceAdded, DieRolled
from . import challenges, holdings
from .biff import BIFF_SYMBOL

_attempt, _add_dice, _reroll = remembered(Attempt), remembered(AddDice), remembered(Reroll)
_ROLL, _RESOLVE = (Roll(),), (Resolve(),)


def open_attempt(table: Table) -> OpenAttempt:
    assert table.attempt is not None  # Only tasks within an attempt ask.
    return table.attempt


def _waived(table: Table) -> Challenge | None:
    return table.pending.challenge if isinstance(table.pending, Waiver) else None


def _attempts(table: Table) -> Iterator[Attempt]:
    return _attempts_with(table, _waived(table))


def _attempts_with(table: Table, waived: Challenge | None) -> Iterator[Attempt]:
    here, tiles = table.player.location, table.rules.tiles
    for challenge, target, location in challenges.on_board(table):
        if challenge is waived if waived else location == here:
            for tile in holdings.ready_tiles(table):
                for dice in tiles[tile].pools:
                    yield _attempt(challenge, tile, dice, target)


def _attempt_refusal(table: Table, action: Attempt) -> Refusal | None:
    return _refusal_with(table, action, _waived(table))


def _refusal_with(table: Table, action: Attempt, waived: Challenge | None) -> Refusal | None:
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
    table: Table, tile: str, dice: tuple[Kind, ...], pool: Sequence[Die]
) -> Refusal | None:
    if not dice:
        return refuse("bit.dice.at-least-one", "a tile spent for dice must give at least one")
    if tile not in table.rules.tiles or dice not in table.rules.tiles[tile].pools:
        return refuse("bit.dice.pool", "{card} does not give {dice}", card=tile, dice=dice)
    kinds, most = [*dice, *[die.kind for die in pool]], table.settings.dice_per_color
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
    draft.attempt = OpenAttempt(action.challenge, action.target, ())
    declared = AttemptDeclared(
        "bit.challenge.declare", draft.active, action.challenge, action.target
    )
    draft.emit(declared)
    _take_dice(draft, action)
    return (Gathering(),)


def waiver(table: Table, effect: effects.RemoteAttempt) -> Waiver | None:
    """What a remote attempt waits for, if such an attempt can be made at all."""
    possible = table.attempt is None and any(
        not (restriction(table, ATTEMPT.tags(table, a)) or _refusal_with(table, a, effect.attempt))
        for a in _attempts_with(table, effect.attempt)
    )
    return Waiver(effect.attempt) if possible else None


def _additions(table: Table) -> Iterator[AddDice]:
    tiles = table.rules.tiles
    for card in holdings.within_reach(table):
        if card in tiles:
            yield from (_add_dice(card, dice) for dice in tiles[card].pools)


def _addition_refusal(table: Table, action: AddDice) -> Refusal | None:
    return holdings.lending_refusal(table, action.tile) or _pool_refusal(
        table, action.tile, action.dice, open_attempt(table).dice
    )


def _take_dice(draft: Draft, action: Attempt | AddDice) -> Tasks:
    seat, attempt = holdings.owner(draft, action.tile), open_attempt(draft)
    clause = "bit.dice.pool" if seat == draft.active else "bit.assist.dice"
    holdings.flip(draft, seat, action.tile, clause)
    draft.attempt = evolve(attempt, dice=(*attempt.dice, *map(Die, action.dice)))
    draft.emit(DiceAdded(clause, seat, action.dice))
    return ()


def _roll(draft: Draft, action: Roll) -> Tasks:
    attempt = draft.attempt = evolve(open_attempt(draft), rolled=True)
    return (*map(RollDie, range(len(attempt.dice))), Moment("first-roll"), Rolling())


def throw(draft: Draft, indexes: Sequence[int]) -> Tasks:
    """Pick dice up again, wiping what modifiers did to them (:clause:`bit.modify.order`)."""
    attempt = open_attempt(draft)
    dice = tuple([Die(die.kind) if n in indexes else die for n, die in enumerate(attempt.dice)])
    draft.attempt = evolve(attempt, dice=dice)
    return tuple(map(RollDie, indexes))


def awaited_die(table: Table, task: RollDie) -> AwaitedDie:
    kind = open_attempt(table).dice[task.index].kind
    return AwaitedDie(kind, task.index, table.rules.dice[kind].faces)


def land(draft: Draft, task: RollDie, face: str) -> Tasks:
    attempt = open_attempt(draft)
    die = Die(attempt.dice[task.index].kind, Face(face))
    draft.attempt = evolve(attempt, dice=replaced(attempt.dice, task.index, die))
    draft.emit(DieRolled("bit.dice.faces", task.index, die.kind, Face(face)))
    return ()


def subsets(indexes: Sequence[int]) -> list[tuple[int, ...]]:
    """Every choice of one or more, the smallest first."""
    return [some for size in range(len(indexes)) for some in combinations(indexes, size + 1)]


def _rerolls(table: Table) -> Iterable[Reroll]:
    unlocked = [n for n, die in enumerate(open_attempt(table).dice) if die.face != "biff"]
    return map(_reroll, subsets(unlocked))


def _reroll_refusal(table: Table, action: Reroll) -> Refusal | None:
    dice = open_attempt(table).dice
    if not 0 < len(action.dice) == len(set(action.dice)):
        return refuse("bit.dice.reroll", "name one or more dice, each once")
    for index in action.dice:
        if not 0 <= index < len(dice):
            return refuse("bit.dice.reroll", "the attempt has no die {n}", n=index)
        if dice[index].face == "biff":
            return refuse("bit.dice.lock", "die {n} shows Biff and is locked", n=index)
    return None


def _reroll_dice(draft: Draft, action: Reroll) -> Tasks:
    return throw(draft, action.dice)


def _resolve(draft: Draft, action: Resolve) -> Tasks:
    """The result first, and the Biff symbols after it (:clause:`bit.dice.resolve`)."""
    return (ApplyResult(), FinishAttempt())


def finish_attempt(draft: Draft, task: FinishAttempt) -> Tasks:
    biffs = open_attempt(draft).biffs
    draft.attempt = None
    draft.forget_uses(Period.ATTEMPT)
    return (BIFF_SYMBOL,) * biffs


def _assisting(table: Table, action: AddDice) -> Tags:
    return holdings.assist_tag(table, action.tile)


def _lender(table: Table, action: AddDice) -> int:
    return holdings.owner(table, action.tile)


ATTEMPT = Verb(Attempt, _attempts, _declare, refusal=_attempt_refusal, tags=_challenge_tag)
ADD_DICE = Verb(
    AddDice, _additions, _take_dice, refusal=_addition_refusal, tags=_assisting, owner=_lender
)
ROLL = Verb(Roll, lambda _: _ROLL, _roll)
REROLL = Verb(Reroll, _rerolls, _reroll_dice, refusal=_reroll_refusal)
RESOLVE = Verb(Resolve, lambda _: _RESOLVE, _resolve)
