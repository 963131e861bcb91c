"""A roll whose odds are wanted, as a position about which the rules can be asked."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from ..._engine.limits import Tags
from ..._engine.speed import cached
from ..._engine.tasks import ActAs
from .._actions import Modify
from .._machine import MACHINE
from .._pieces import PRINTED_WORTH, Die, OpenAttempt
from .._rules import holdings, scoring
from .._rules.dice import RerollBiffs, open_attempt
from .._rules.modifiers import MODIFY, REROLL_ALL, source_of
from .._rules.setup import set_up
from .._ruleset import Ruleset
from .._starting import cast
from .._state import Draft, State, Table
from .._tasks import FinishAttempt, Gathering, Rolling
from .._vocabulary import Challenge, Kind
from .solver import Value

_modify = cached(Modify)
REROLL: Tags = ("reroll",)
THROW = RerollBiffs(True)
_REROLL_ALL: Tags = ("modify", "reroll-all")


class Answer(NamedTuple):
    value: Value
    reroll: tuple[int, ...]


class Roll(NamedTuple):
    table: Table
    """The position, with no die or choice awaited. Dice may be in the air."""
    need: Sequence[str] | None
    """What stands in for the challenge's cost, if anything."""
    cards: Sequence[str] = ()
    """The ready modifiers that are counted on."""
    spares: Sequence[Tags] = ()
    """The tags of each Reroll All that is counted on, but is on no card."""
    is_throwing: bool = False
    """Whether a Reroll All is paid for, and its dice are yet to be picked."""
    is_resolved: bool = False

    @property
    def attempt(self) -> OpenAttempt:
        return open_attempt(self.table)

    def needed(self, table: Table) -> Sequence[str]:
        if self.need is not None:
            return self.need
        return scoring.cost(table, self.attempt.challenge, self.attempt.target)

    @property
    def is_still(self) -> bool:
        """Whether every die has landed, and none has to be picked up."""
        return not self.is_throwing and all(die.face for die in self.attempt.dice)

    def ending(self, table: Table) -> Value:
        """What it is worth to resolve the roll as it stands on this table."""
        attempt = open_attempt(table)
        hits = scoring.hits(attempt._shown(), self.needed(table), None, scoring.wild(table))
        return hits, -attempt.biffs, 1

    def tags(self, card: str) -> Tags:
        return MODIFY.tags(self.table, _modify(card))

    def is_reroll_all(self, card: str) -> bool:
        return source_of(self.table, card).modifier is REROLL_ALL


def holding(table: Table, attempt: OpenAttempt) -> Draft:
    draft = MACHINE.thaw(table)
    draft.attempt = attempt
    return draft


def of_attempt(state: State, need: Sequence[str] | None) -> Roll:
    tasks, kinds = state._tasks, [type(task) for task in state._tasks]
    # The state that a Python rule is given has none of these.
    end = next((n for n, one in enumerate(kinds) if one in (Gathering, Rolling, FinishAttempt)), 0)
    table = holding(state, evolve(open_attempt(state), rolled=True))
    for task in tasks[:end]:
        if type(task) is ActAs:  # A trigger for each player is under way.
            table.make_active(task.seat)
    table._tasks, table.pending = tasks[end:], None
    if FinishAttempt in kinds[end : end + 1]:
        return Roll(table, need, is_resolved=True)
    cards = [card for card in holdings.within_reach(table) if card in state.rules._modifiers]
    return Roll(table, need, cards, is_throwing=THROW in tasks[:end])


def of_pool(rules: Ruleset, dice: Sequence[Kind], need: Sequence[str], reroll_alls: int) -> Roll:
    characters = tuple(cast(rules)[: min(rules.player_counts)])
    table = MACHINE.thaw(rules._memo[set_up, characters, 0])
    pool = tuple(map(Die, dice))
    table.attempt = OpenAttempt(*_fitting(table, need), pool, rolled=True, worths=PRINTED_WORTH)
    return Roll(table, need, spares=[_REROLL_ALL] * reroll_alls)


def _fitting(table: Table, need: Sequence[str]) -> tuple[Challenge, str | None]:
    """The challenge that a roll for `need` is taken to be."""
    rules = table.rules
    for challenge, kind in scoring.COUNTED.items():
        if set(need) == {kind}:
            return challenge, None
    targets = {
        Challenge.PREPARE_DELOREAN: rules.parts,
        Challenge.OPPORTUNITY: rules.opportunities,
        Challenge.TROUBLE: rules.troubles,
    }
    for challenge, some in targets.items() if table._in_force.abilities else ():
        for target in some:
            if sorted(scoring.cost.printed(table, challenge, target)) == sorted(need):
                return challenge, target
    is_knowledge = set(need) == {Kind.KNOWLEDGE}
    return Challenge.PREPARE_DELOREAN if is_knowledge else Challenge.OPPORTUNITY, None
