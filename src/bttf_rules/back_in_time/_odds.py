"""The exact odds of a roll."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from attrs import frozen

from .._engine import arranging
from .._engine.limits import allowance, restriction
from .._text.errors import ArgumentError, SetupError
from ._actions import Modify
from ._rules import holdings, modifiers, scoring
from ._ruleset import Ruleset
from ._solver import BIFF, IN_AIR, Dice, Node, Shown, Side, Solver
from ._starting import STANDARD
from ._state import Die, State
from ._vocabulary import Face, Kind, Modifier
from .components import ItemCard, Tile

_MOST_DICE, _MOST_REROLL_ALLS = 12, 8
_SIDES = {Face.SINGLE: (1, 0), Face.DOUBLE: (2, 0), Face.WILD: (0, 1), Face.BIFF: BIFF}


@frozen
class Odds:
    """What to expect of a roll that is played for success, and then for the fewest Biffs."""

    success: Fraction
    biffs: Fraction
    """The mean number of Biff symbols showing at the end."""
    reroll: tuple[int, ...]
    """The indexes of the dice to roll next: Biff dice with a Reroll All, others with a reroll.

    Empty when it is best to stop, or when the dice have yet to land.
    """


def odds(
    state: State | None = None,
    *,
    dice: Iterable[str] | None = None,
    need: Iterable[str] | None = None,
    reroll_alls: int = 0,
    rules: Ruleset = STANDARD,
) -> Odds:
    """The odds of rolling `need` under best rerolling.

    For a bare pool, give `dice` and `need` as kinds, and any `reroll_alls`. For an attempt in
    progress, give its `state`: every ready modifier at the location is counted on, a helper's
    too, as are bans and limits on rerolling. `need` then defaults to what the challenge asks
    for, or to one symbol where every symbol counts. A power or Item that might yet bring a
    helper or refresh a tile is not counted on.

    Only one Reroll All counts in an attempt, unless the rules set `second-reroll-all`.
    """
    try:
        if state is None:
            return _of_pool(arranging.ruleset(rules, Ruleset), dice, need, reroll_alls)
        if not isinstance(state, State) or state.attempt is None:
            raise ArgumentError("odds needs a state of Back in Time with an attempt in progress")
        if dice is not None or reroll_alls or rules is not STANDARD:
            raise ArgumentError("a state has its own dice, modifiers and rules: give only `need`")
        return _of_attempt(state, None if need is None else arranging.some_of("need", need, Kind))
    except SetupError as error:
        raise ArgumentError(*error.args) from None


def _of_pool(rules: Ruleset, dice: object, need: object, reroll_alls: int) -> Odds:
    kinds, most = arranging.some_of("dice", dice, Kind), rules.settings.dice_per_color
    if not kinds or max(Counter(kinds).values()) > most:
        raise ArgumentError(f"a pool has at least one die, and at most {most} of each kind")
    if not 0 <= arranging.whole("reroll_alls", reroll_alls) <= _MOST_REROLL_ALLS:
        raise ArgumentError(f"reroll_alls must be from 0 to {_MOST_REROLL_ALLS}")
    roll = _Roll(rules, arranging.some_of("need", need, Kind), (), [])
    usable = reroll_alls if rules.settings.second_reroll_all else min(reroll_alls, 1)
    return roll.odds([Die(kind) for kind in kinds], usable, None)


def _of_attempt(state: State, need: Sequence[Kind] | None) -> Odds:
    attempt, rules = state.attempt, state.rules
    assert attempt is not None
    if need is None:
        need = scoring.cost(state, attempt.challenge, attempt.target)
    helps = [
        modifiers.source_of(state, card)
        for card in holdings.within_reach(state)
        if not restriction(state, modifiers.MODIFY.tags(state, Modify(card)))
    ]
    limits = [sum(card.modifier is Modifier.REROLL_ALL for card in helps)]
    limits += [n for tag in ("reroll-all", "modify") if (n := allowance(state, tag)) is not None]
    limits += [] if rules.settings.second_reroll_all else [int(not attempt.rerolled_all)]
    roll = _Roll(rules, need or (), attempt.wild_kinds, helps)
    return roll.odds(attempt.dice, min(limits), allowance(state, "reroll"))


class _Roll:
    """What a roll needs, and the modifiers that can be applied once it is over."""

    def __init__(
        self,
        rules: Ruleset,
        need: Sequence[Kind],
        wild_kinds: Iterable[Kind],
        helps: Sequence[Tile | ItemCard],
    ) -> None:
        self.rules, self.need = rules, Counter[str](need)
        self.wild_kinds = {*wild_kinds, *(c.symbol for c in helps if c.modifier == "all-to-wild")}
        self.to_wild = Counter(str(c.symbol) for c in helps if c.modifier is Modifier.TO_WILD)
        self.doublings = sum(card.modifier is Modifier.DOUBLE_WILD for card in helps)

    def odds(self, dice: Sequence[Die], reroll_alls: int, rerolls: int | None) -> Odds:
        if len(dice) > _MOST_DICE:
            raise ArgumentError(f"exact odds are limited to {_MOST_DICE} dice")
        sides = {self._type(kind): self._sides(kind) for kind in Kind}
        shown: list[Shown | None] = [(self._type(die.kind), self._side(die)) for die in dice]
        start = Node(tuple(sorted(filter(None, shown))), reroll_alls, rerolls)
        best, indexes = Solver(sides, self._succeeds).solve(start), []
        for die in best.reroll:
            indexes.append(shown.index(die))
            shown[indexes[-1]] = None
        return Odds(Fraction(best.value[0]), Fraction(-best.value[1]), tuple(sorted(indexes)))

    def _matters(self, kind: Kind) -> bool:
        return kind in self.need or kind in self.to_wild

    def _type(self, kind: Kind) -> str:
        """Dice whose own symbols are of no use are all alike, which leaves fewer positions."""
        return kind if self._matters(kind) else repr(sorted(self._sides(kind)))

    def _sides(self, kind: Kind) -> list[Side]:
        return [self._side(Die(kind, face)) for face in self.rules.dice[kind].faces]

    def _side(self, die: Die) -> Side:
        if die.face is None or die.face is Face.BIFF:
            return IN_AIR if die.face is None else BIFF
        symbols, wilds = _SIDES[die.face]
        if die.converted or die.kind in self.wild_kinds:
            return 0, symbols + wilds + die.extra_wilds
        return symbols * self._matters(die.kind), wilds + die.extra_wilds

    def _succeeds(self, dice: Dice) -> bool:
        """A Wild is never worse than a symbol, so each to-Wild modifier takes the best die."""
        wilds, short, conversions = 0, dict(self.need), dict(self.to_wild)
        for kind, (symbols, more) in reversed(dice):
            wilds += more
            if symbols > 0 and conversions.get(kind):
                conversions[kind] -= 1
                wilds += symbols
            elif symbols > 0 and kind in short:
                short[kind] = max(0, short[kind] - symbols)
        return (wilds and wilds + self.doublings) >= sum(short.values())
