"""Whether the rules' answers hold for a whole roll, or may change as it is played.

Rules are pure. So an answer that was given without a look at anything that a reroll or a modifier
changes is the answer in every position of the roll, whether a file or a Python function gave it.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve, fields

from ..._engine.limits import applies
from ..._text.errors import HouseRuleError
from .._pieces import PRINTED_WORTH, Die, Held
from .._rules import scoring
from .._rules.dice import REROLL, RESOLVE, locks
from .._rules.modifiers import MODIFY
from .._state import Table
from .roll import Roll, holding

T = TypeVar("T", bound=Any)
_ACTIONS = REROLL.names | MODIFY.names | RESOLVE.names


class Watch:
    """Asks the rules about a copy of a roll that notes what is read."""

    def __init__(self, roll: Roll) -> None:
        self._roll, self._looked = roll, False
        self._kinds: dict[tuple[object, ...], type] = {}
        self._modified = ("converted", "extra_wilds") * bool(roll.cards)

    @property
    def _sides(self) -> list[Die]:
        kinds, designs = [die.kind for die in self._roll.attempt.dice], self._roll.table.rules.dice
        return [*dict.fromkeys(Die(kind, face) for kind in kinds for face in designs[kind].faces)]

    def are_moves_steady(self) -> bool:
        """Whether a die's own face settles if it can be rerolled, and no ban comes or goes."""
        force = self._roll.table._in_force
        if any(_ACTIONS.intersection(one.must) for one in force.obligations):
            return False
        limits = [one for one in force.restrictions if _ACTIONS.intersection(one.ban + one.action)]
        if any(RESOLVE.name in one.ban + one.action for one in limits):
            return False
        if locks.name not in force.deciders and not any(one.when for one in limits):
            return True

        def ask(table: Table) -> None:
            for one in limits:
                applies(table, one)
            for die in self._sides:
                locks(table, self._watched(die, *self._modified))

        return self._is_steady(ask)

    def is_scoring_steady(self) -> bool:
        def ask(table: Table) -> None:
            self._roll.needed(table)
            scoring.wild(table)
            for die in self._sides:
                scoring.face_worth(table, die)

        return not self._roll.table._in_force.deciders or self._is_steady(ask)

    def _is_steady(self, ask: Callable[[Table], None]) -> bool:
        table = self._table()
        self._looked = False
        try:
            ask(table)
        except HouseRuleError:
            # It may only have met dice in the air. A true fault is met again in the search.
            if not self._looked:
                raise
        return not self._looked

    def _table(self) -> Table:
        roll = self._roll
        dice = tuple(self._watched(die, "face", *self._modified) for die in roll.attempt.dice)
        changing = ("wild_kinds", "conversions") * bool(roll.cards)
        changing += ("rerolled_all",) * bool(roll.cards or roll.spares)
        attempt = evolve(roll.attempt, dice=dice, worths=PRINTED_WORTH)
        table = holding(roll.table, self._watched(attempt, *changing))

        def hand(some: tuple[Held, ...]) -> tuple[Held, ...]:
            return tuple(self._watched(h, "ready") if h.id in roll.cards else h for h in some)

        table.players = tuple(
            evolve(one, tiles=hand(one.tiles), items=hand(one.items)) for one in table.players
        )
        return table

    def _watched(self, thing: T, *names: str) -> T:
        """A copy that notes when one of these fields is read."""
        if not names:
            return thing
        kind = type(thing)

        def read(copy: object, name: str) -> object:
            self._looked |= name in names
            return kind if name == "__class__" else object.__getattribute__(copy, name)

        if (key := (kind, *names)) not in self._kinds:
            body = {"__slots__": (), "__getattribute__": read}
            self._kinds[key] = type(kind.__name__, (kind,), body)
        copy: T = self._kinds[key](**{one.alias: getattr(thing, one.name) for one in fields(kind)})
        return copy
