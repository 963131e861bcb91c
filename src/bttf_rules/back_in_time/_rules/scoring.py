"""What a challenge costs, and what a roll is worth against that."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from attrs import evolve

from ..._engine.decisions import Decision, some_of
from ..._engine.prices import ANY, DEAREST, price_words, repriced
from ..._text.phrases import N_, Phrase, joined, say
from .._pieces import PRINTED_WORTH, Die, OpenAttempt, Symbols, Worths
from .._vocabulary import Challenge, Face, Kind, Symbol

if TYPE_CHECKING:
    from ..._engine.in_force import ActiveAbilities
    from .._ruleset import Ruleset
    from .._state import Draft, State, Table

COUNTED = {
    Challenge.INFLUENCE_LOVE: Kind.LOVE,
    Challenge.MOVE_DELOREAN: Kind.SPEED,
    Challenge.FIGHT_BIFF: Kind.COURAGE,
}
OWN = "own"
"""In a file's `face-worth`, the symbol of the die's own color."""
_KINDS = tuple(Kind)


def _printed_cost(table: Table, challenge: Challenge, target: str | None) -> tuple[str, ...]:
    """One symbol does for a challenge in which every symbol counts."""
    rules = table.rules
    if target is None:
        return (COUNTED[challenge],)
    if challenge is Challenge.PREPARE_DELOREAN:
        return (Kind.KNOWLEDGE,) * rules.parts[target].cost
    cards = rules.opportunities if challenge is Challenge.OPPORTUNITY else rules.troubles
    return cards[target].cost


cost: Decision[State, tuple[str, ...], Challenge, str | None] = Decision(
    "cost",
    ("bit.challenge.cost",),
    N_("what a challenge costs"),
    printed=_printed_cost,
    named=lambda prices, table, kind, target, so_far: repriced(prices, ("attempt", kind), so_far),
    checked=lambda answer, table, kind, target, so_far: some_of(answer, (*Kind, ANY), DEAREST),
    words=price_words,
)


def _wild_words(kinds: tuple[Kind, ...]) -> list[Phrase]:
    if not kinds:
        return [say("a Wild counts for nothing")]
    return [say("a Wild counts only as {kinds}", kinds=joined(N_("{a} or {b}"), kinds))]


wild: Decision[State, tuple[Kind, ...]] = Decision(
    "wild",
    ("bit.dice.wild",),
    N_("what a Wild stands for"),
    printed=lambda table: _KINDS,
    named=lambda kinds, table, so_far: kinds,
    checked=lambda answer, table, so_far: some_of(answer, Kind),
    words=_wild_words,
)


def _named_worth(
    worths: Mapping[Face | None, tuple[str, ...]], table: object, die: Die, so_far: Symbols
) -> Symbols:
    if die.face not in worths:
        return so_far
    return tuple(Symbol(die.kind if word == OWN else word) for word in worths[die.face])


def _worth_words(worths: Mapping[Face, tuple[str, ...]]) -> Iterator[Phrase]:
    for face, words in worths.items():
        symbols = tuple(say("its own symbol") if word == OWN else word for word in words)
        yield say("a die that shows {face} counts as {symbols}", face=face, symbols=symbols)


face_worth: Decision[State, tuple[Symbol, ...], Die] = Decision(
    "face-worth",
    ("bit.dice.faces",),
    N_("what a face is worth"),
    printed=lambda table, die: PRINTED_WORTH[die.kind, die.face],
    named=_named_worth,
    checked=lambda answer, table, die, so_far: some_of(answer, Symbol, 10),
    words=_worth_words,
)


def _fixed_worths(rules: Ruleset, force: ActiveAbilities[Any]) -> Worths:
    worths = dict(PRINTED_WORTH)
    for ability in force.deciders.get(face_worth.name, ()):
        assert ability.decide
        named = ability.decide._given()[face_worth.name]
        worths = {side: _named_worth(named, None, Die(*side), was) for side, was in worths.items()}
    return worths


def value_dice(draft: Draft) -> None:
    """Let the attempt know what its faces are worth. The decision itself sees printed values."""
    if (attempt := draft.attempt) is None or face_worth.name not in draft.rules._decided:
        return
    if face_worth._is_fixed(draft):
        if attempt._worths is not (fixed := draft.rules._memo[_fixed_worths, draft._in_force]):
            draft.attempt = evolve(attempt, worths=fixed)
        return
    draft.attempt = evolve(attempt, worths=PRINTED_WORTH)
    shown = dict.fromkeys((die.kind, die.face) for die in attempt.dice if die.face)
    worths: Worths = {side: face_worth(draft, Die(*side)) for side in shown}
    draft.attempt = evolve(attempt, worths={**PRINTED_WORTH, **worths})


def hits_of(table: Table, attempt: OpenAttempt) -> int:
    """0 for a failure, and 1 for a success, with 1 more for each further symbol that counts."""
    challenge, target = attempt.challenge, attempt.target
    if table._in_force.deciders:
        needed, wild_for = cost(table, challenge, target), wild(table)
    else:
        needed, wild_for = _printed_cost(table, challenge, target), _KINDS
    return hits(attempt._shown(), needed, COUNTED.get(challenge), wild_for)


def hits(
    shown: Sequence[str], needed: Sequence[str], counted: Kind | None, wild_for: Sequence[str]
) -> int:
    """:clause:`bit.challenge.cost`, :clause:`bit.dice.wild`, :clause:`bit.challenge.other-cost`"""
    left = [symbol for symbol in shown if symbol != "biff" and (wild_for or symbol != "wild")]
    for kind in needed:
        if kind in left:
            left.remove(kind)
        elif kind in wild_for and "wild" in left:
            left.remove("wild")
        elif kind != ANY:
            return 0
    spare = len(left) - needed.count(ANY)
    if spare < 0 or counted is None:
        return int(spare >= 0)
    return 1 + min(spare, left.count(counted) + left.count("wild") * (counted in wild_for))
