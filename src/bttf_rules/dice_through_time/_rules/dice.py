"""Rerolling with Lightning, and the effects that change the dice in your hand."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import without
from ..._engine.tasks import Effect, Question, Tasks, Times
from ..._engine.verbs import Verb
from ..._text.phrases import N_, Phrase, count
from .._actions import Reroll, Resource
from .._purse import Faces
from .._tasks import BEFORE_ROLL, RollDie
from .._vocabulary import MOST_DICE, Face
from ..events import DieGained, DieTurned, Spent
from .costs import open_payment, unaffordable, whole_purse
from .prices import ICONS

if TYPE_CHECKING:
    from .._state import Draft, Table

_reroll = cached(Reroll)
_LIGHTNING = (ICONS[Reroll],)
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
    """Where a rule decides what a reroll costs, it is for the verb's `price` to say."""
    is_repriced = "reroll" in table._in_force.repriced
    return is_repriced or "lightning" in table._purse.setting_aside(rerolled).buys


def _rerolls(table: Table) -> Iterable[Reroll]:
    hand = table.player.dice
    if _leaves_enough(table, hand):  # Tokens or rippled dice can pay for any of them.
        return _every_reroll(hand)
    return [reroll for reroll in _every_reroll(hand) if _leaves_enough(table, reroll.faces)]


def _cost(table: Table) -> Refusal | None:
    is_payable = "lightning" in table._purse.buys or "reroll" in table._in_force.repriced
    return None if is_payable else _UNPAYABLE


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


@frozen
class FreeReroll(Question):
    """Reroll any of your dice. Only `true` is allowed."""

    clause, _governing, _about = "dtt.effect.reroll", "dtt.action.reroll", "dice"
    sentence = N_("reroll any of your dice")
    _personal = True
    reroll: bool

    def _options(self, table: Table) -> tuple[Faces, ...]:
        return _selections(table.player.dice)

    def _take(self, draft: Draft, faces: Faces) -> Tasks:
        return reroll(draft, Reroll(faces))


@frozen
class Spend(Question):
    """Spend so many of your dice. With `face`, they must show that face."""

    clause, _governing, _about = "dtt.effect.spend", "dtt.action.spend", "face"
    _personal = True
    spend: Times
    face: Face | None = None

    def phrase(self) -> Phrase:
        if self.face:
            return self._say("spend {spend} of your {face} dice")
        return count(self.spend, "spend {n} of your dice", "spend {n} of your dice")

    def _fitting(self, table: Table) -> list[Face]:
        return [face for face in table.player.dice if self.face in (None, face)]

    def _is_possible(self, table: Table) -> bool:
        return len(self._fitting(table)) >= self.spend

    def _options(self, table: Table) -> list[Face]:
        return [*dict.fromkeys(self._fitting(table))]

    def _take(self, draft: Draft, face: Face) -> Tasks:
        _pick_up(draft, [face])
        draft.emit(Spent, self.clause, draft.active, (Resource(face),))
        return (Spend(self.spend - 1, self.face),) if self.spend > 1 else ()


@frozen
class TurnDie(Question):
    """Turn one of your dice to this face."""

    clause, _governing, _about = "dtt.effect.turn-die", "dtt.action.reroll", "face"
    sentence = N_("turn one of your dice to {turn_die}")
    _personal = True
    turn_die: Face

    def _options(self, table: Table) -> list[Face]:
        return [face for face in dict.fromkeys(table.player.dice) if face is not self.turn_die]

    def _take(self, draft: Draft, face: Face) -> Tasks:
        hand = without(draft.player.dice, face)
        draft.set_dice(draft.active, tuple(sorted((*hand, self.turn_die))))
        draft.emit(DieTurned, self.clause, draft.active, face, self.turn_die)
        return ()


@frozen
class AddDie(Effect):
    """Gain one more die for this round, showing this face."""

    clause, _governing, _personal = "dtt.effect.add-die", "dtt.roll.which-dice", True
    sentence = N_("gain one {add_die} die")
    add_die: Face

    def _is_possible(self, table: Table) -> bool:
        rippled = sum(die.owner == table.active for die in table.ripples)
        is_rolled = not any(isinstance(task, BEFORE_ROLL) for task in table._tasks)
        return is_rolled and len(table.player.dice) + rippled < MOST_DICE

    def _run(self, draft: Draft) -> Tasks:
        if self._is_possible(draft):
            draft.set_dice(draft.active, tuple(sorted((*draft.player.dice, self.add_die))))
            draft.emit(DieGained, self.clause, draft.active, self.add_die)
        return ()


REROLL = Verb(
    Reroll,
    _rerolls,
    _begin,
    refusal=_refusal,
    cost=_cost,
    price=partial(unaffordable, printed=_UNPAYABLE),
    screened=True,
    depends_on=whole_purse,
)
