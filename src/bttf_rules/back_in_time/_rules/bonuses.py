"""The effects that add to the roll in progress, or change what its symbols count as."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from ..._engine.frozen_map import FrozenMap
from ..._engine.tasks import Effect, Tasks
from ..._text.phrases import N_, Phrase, Worded, fault, say
from .._pieces import Conversion, Die, OpenAttempt
from .._tasks import RollDie
from .._vocabulary import Kind, Symbol
from ..events import DiceAdded, SymbolAdded, SymbolsConverted

if TYPE_CHECKING:
    from .._state import Draft, Table


@frozen
class AddSymbol(Effect):
    """Add a symbol to the attempt in progress."""

    clause, _governing = "bit.effect.add-symbol", "bit.dice.faces"
    sentence = N_("add one {add_symbol} symbol to the roll")
    add_symbol: Symbol

    def _is_possible(self, table: Table) -> bool:
        return table.attempt is not None

    def _run(self, draft: Draft) -> Tasks:
        if attempt := draft.attempt:
            draft.attempt = evolve(attempt, bonus=tuple(sorted((*attempt.bonus, self.add_symbol))))
            draft.emit(SymbolAdded, self.clause, self.add_symbol)
        return ()


@frozen
class AddDie(Effect):
    """Add a die to the attempt in progress, within the limit on dice of its color."""

    clause, _governing = "bit.effect.add-die", "bit.dice.pool"
    sentence = N_("add one {add_die} die to the roll")
    add_die: Kind

    def _is_possible(self, table: Table) -> bool:
        kinds = [die.kind for die in table.attempt.dice] if table.attempt else None
        return kinds is not None and kinds.count(self.add_die) < table.settings.dice_per_color

    def _run(self, draft: Draft) -> Tasks:
        if not ((attempt := draft.attempt) and self._is_possible(draft)):
            return ()
        draft.change_dice((*attempt.dice, Die(self.add_die)), rolled=attempt.rolled)
        draft.emit(DiceAdded, self.clause, draft.active, (self.add_die,))
        return (RollDie(len(attempt.dice)),) if attempt.rolled else ()


def conversion_words(changes: Mapping[Symbol, Symbol]) -> Phrase:
    pairs = [say("every {symbol} into {into}", symbol=a, into=b) for a, b in changes.items()]
    return say("turn {pairs}", pairs=tuple(pairs))


def convert(draft: Draft, attempt: OpenAttempt, changes: Mapping[Symbol, Symbol]) -> None:
    made = tuple(Conversion(symbol, into) for symbol, into in changes.items())
    draft.attempt = evolve(attempt, conversions=attempt.conversions + made)
    for one in made:
        draft.emit(SymbolsConverted, Convert.clause, one.symbol, one.into)


def conversion_problems(changes: Mapping[Symbol, Symbol]) -> list[Worded]:
    if len(changes) == 1 and all(symbol is not into for symbol, into in changes.items()):
        return []
    return [fault('`convert` turns one symbol into another, as in `convert.wild = "knowledge"`')]


@frozen
class Convert(Effect):
    """For the rest of the attempt, one symbol counts as another: `convert.wild = "love"`."""

    clause, _governing = "bit.modify.convert", "bit.dice.faces"
    convert: FrozenMap[Symbol, Symbol]

    def problems(self) -> list[Worded]:
        return conversion_problems(self.convert)

    def phrase(self) -> Phrase:
        return conversion_words(self.convert)

    def _is_possible(self, table: Table) -> bool:
        return table.attempt is not None

    def _run(self, draft: Draft) -> Tasks:
        if draft.attempt:
            convert(draft, draft.attempt, self.convert)
        return ()
