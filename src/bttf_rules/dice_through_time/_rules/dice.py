"""Rerolling with Lightning, and the effects that change the dice in your hand."""

from collections.abc import Iterable
from itertools import combinations

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import without
from ..._engine.tasks import Tasks
from ..._engine.verbs import Verb
from .. import _effects as effects
from .._actions import Reroll, Resource
from .._purse import Faces
from .._state import Draft, Table
from .._tasks import RollDie
from .._vocabulary import Face
from ..events import DieTurned, Spent
from .costs import open_payment, whole_purse

_reroll = cached(Reroll)
_LIGHTNING = (Face.LIGHTNING,)
_UNPAYABLE = refuse(
    "dtt.action.reroll", "this needs a Lightning or a pair, besides the dice rerolled"
)


@cached
def _selections(dice: Faces) -> tuple[Faces, ...]:
    """Every choice of one or more dice, the smallest first."""
    choices = (some for n in range(len(dice)) for some in combinations(dice, n + 1))
    return tuple(dict.fromkeys(choices))


@cached
def _every_reroll(dice: Faces) -> tuple[Reroll, ...]:
    return tuple(map(_reroll, _selections(dice)))


def _leaves_enough(table: Table, rerolled: Faces) -> bool:
    return "lightning" in table._purse.setting_aside(rerolled).buys


def _rerolls(table: Table) -> Iterable[Reroll]:
    hand = table.player.dice
    if _leaves_enough(table, hand):  # Tokens or rippled dice can pay for any of them.
        return _every_reroll(hand)
    return [reroll for reroll in _every_reroll(hand) if _leaves_enough(table, reroll.faces)]


def _cost(table: Table) -> Refusal | None:
    return None if "lightning" in table._purse.buys else _UNPAYABLE


def _refusal(table: Table, action: Reroll) -> Refusal | None:
    faces, hand = action.faces, table.player.dice
    if not faces or any(faces.count(face) > hand.count(face) for face in faces):
        return refuse("dtt.action.reroll-own", "choose one or more of your own unspent dice")
    return None if _leaves_enough(table, faces) else _UNPAYABLE


def _begin(draft: Draft, action: Reroll) -> Tasks:
    draft._purse = draft._purse.setting_aside(action.faces)
    return open_payment(draft, action, _LIGHTNING)


def _pick_up(draft: Draft, faces: Iterable[Face]) -> None:
    hand = draft.player.dice
    for face in faces:
        hand = without(hand, face)
    draft.set_dice(draft.active, hand)


def reroll(draft: Draft, action: Reroll) -> Tasks:
    _pick_up(draft, action.faces)
    return (RollDie(draft.active),) * len(action.faces)


def reroll_options(table: Table, effect: effects.FreeReroll) -> list[str]:
    return [",".join(faces) for faces in _selections(table.player.dice)]


def free_reroll(draft: Draft, effect: effects.FreeReroll, option: str) -> Tasks:
    return reroll(draft, Reroll(option))


def spend_options(table: Table, effect: effects.Spend) -> list[str]:
    return [str(face) for face in dict.fromkeys(table.player.dice)]


def can_spend(table: Table, effect: effects.Spend) -> bool:
    return len(table.player.dice) >= effect.spend


def spend(draft: Draft, effect: effects.Spend, face: str) -> Tasks:
    _pick_up(draft, [Face(face)])
    draft.emit(Spent, "dtt.effect.spend", draft.active, (Resource(face),))
    return (effects.Spend(effect.spend - 1),) if effect.spend > 1 else ()


def turn_options(table: Table, effect: effects.TurnDie) -> list[str]:
    return [str(face) for face in dict.fromkeys(table.player.dice) if face is not effect.turn_die]


def turn_die(draft: Draft, effect: effects.TurnDie, face: str) -> Tasks:
    hand = without(draft.player.dice, Face(face))
    draft.set_dice(draft.active, tuple(sorted((*hand, effect.turn_die))))
    draft.emit(DieTurned, "dtt.effect.turn-die", draft.active, Face(face), effect.turn_die)
    return ()


REROLL = Verb(
    Reroll, _rerolls, _begin, refusal=_refusal, cost=_cost, screened=True, depends_on=whole_purse
)
