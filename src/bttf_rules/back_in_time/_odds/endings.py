"""What a roll is worth when it stops, with its modifiers used as well as they can be.

While the rules are steady, a modifier loses nothing by waiting until the rerolls are over. The
engine itself applies them to one die at a time, in every order, and a roll is the sum of its dice.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from math import prod
from operator import or_

from attrs import evolve

from ..._engine.limits import Tags, restriction
from ..._engine.prices import ANY
from ..._engine.speed import cached
from ..._text.errors import ArgumentError
from .._actions import Modify
from .._pieces import PRINTED_WORTH, Die, OpenAttempt
from .._rules import scoring
from .._rules.modifiers import ALL_TO_WILD, CONVERT, MODIFY, source_of
from .._vocabulary import Kind, Symbol
from .roll import Roll, holding
from .stages import Stage, spent

Sums = tuple[frozenset[int], ...]
"""What some dice can come to, for each way to use the modifiers that act on the whole roll.

A sum packs the count of each symbol, and above them how many of each modifier it takes.
"""

_modify = cached(Modify)
_MOST_WAYS = 300
_BITS, _FIELD = 12, (1 << 12) - 1
_SYMBOLS = (Symbol.BIFF, *(symbol for symbol in Symbol if symbol is not Symbol.BIFF))
_CARDS = _BITS * len(_SYMBOLS)
_SHOWN = (1 << _CARDS) - 1


class Endings:
    def __init__(self, roll: Roll) -> None:
        self._table = table = roll.table
        self._need, self._wild_for = roll.needed(table), scoring.wild(table)
        self._units = self._counting()
        worths = dict(PRINTED_WORTH)
        for kind in dict.fromkeys(die.kind for die in roll.attempt.dice):
            for face in dict.fromkeys(table.rules.dice[kind].faces):
                worths[kind, face] = scoring.face_worth(table, Die(kind, face))
        self._empty = evolve(roll.attempt, dice=(), worths=worths)

        cards = [card for card in roll.cards if not roll.is_reroll_all(card)]
        tags_of = {card: roll.tags(card) for card in cards}
        cards = [card for card in cards if not restriction(table, tags_of[card])]
        limited = {tag for one in table._in_force.restrictions for tag in one.action}
        self.is_limited = any(limited.intersection(tags_of[card]) for card in cards)
        """Whether a limit bears on which modifiers can be used together."""
        alike: dict[object, list[str]] = {}
        for card in self._left_after_sure_gains(cards):
            source, tags = source_of(table, card), limited.intersection(tags_of[card])
            key = (source.modifier, source.symbol, source.convert, frozenset(tags))
            alike.setdefault(key, []).append(card)
        firsts = [some[0] for some in alike.values()]
        self._cards = [(self._use(card), _CARDS + _BITS * n) for n, card in enumerate(firsts)]
        self._tags = [tags_of[card] for card in firsts]
        # Taking more of a modifier than there are carries into the top bit of its field.
        top, shifts = 1 << _BITS - 1, [shift for _, shift in self._cards]
        self._too_many = sum(top << shift for shift in shifts)
        room = (top - 1 - len(some) for some in alike.values())
        self._room = sum(n << shift for n, shift in zip(room, shifts, strict=True))

        ways = self._modified(self._empty)
        self._ways = [_way(one, whole) for one, whole, _ in ways]
        self.no_dice: Sums = tuple(
            frozenset([self._packed(one._shown()) + whole]) for one, whole, _ in ways
        )
        self._verdicts: dict[int, int] = {}
        self._allowed: dict[tuple[Stage, int], bool] = {}

    def _counting(self) -> dict[str, int]:
        """Symbols that the cost does not name are all alike, which leaves fewer positions."""
        units: dict[str, int] = {one: 1 << _BITS * n for n, one in enumerate(_SYMBOLS)}
        others = [kind for kind in Kind if kind not in self._need]
        filler = units[others[0]] if others and ANY in self._need else 0
        return units | dict.fromkeys(others, filler)

    def _packed(self, symbols: Sequence[str]) -> int:
        return sum([self._units[symbol] for symbol in symbols])

    def _left_after_sure_gains(self, cards: Sequence[str]) -> Sequence[str]:
        """Turn into Wilds at once whatever a Wild can stand for, if that can have no drawback."""
        sources = [source_of(self._table, card) for card in cards]
        if self.is_limited or self._empty.conversions or any(one.convert for one in sources):
            return cards
        sure = [s.id for s in sources if s.modifier is ALL_TO_WILD and s.symbol in self._wild_for]
        for card in sure:
            self._empty = self._after(self._empty, self._use(card)) or self._empty
        return [card for card in cards if card not in sure]

    def _use(self, card: str) -> Modify:
        """The action that applies a modifier to an attempt of one die."""
        is_whole = source_of(self._table, card).modifier in (ALL_TO_WILD, CONVERT)
        return _modify(card, None if is_whole else 0)

    def _after(self, attempt: OpenAttempt, action: Modify) -> OpenAttempt | None:
        draft = holding(self._table, attempt)
        if MODIFY.refusal and MODIFY.refusal(draft, action):
            return None
        MODIFY.perform(draft, action)
        return draft.attempt

    def _modified(self, attempt: OpenAttempt) -> list[tuple[OpenAttempt, int, int]]:
        """Each attempt that modifiers can make, with those taken for all dice and for its one."""
        found = [(attempt, 0, 0)]
        seen = set(found)
        for before, whole, own in found:
            for action, shift in self._cards:
                is_whole = action.die is None
                if self._is_too_many(whole + own + (one := 1 << shift)):
                    continue
                if (is_whole or before.dice) and (after := self._after(before, action)):
                    new = (after, whole + one * is_whole, own + one * (not is_whole))
                    if new not in seen:
                        seen.add(new)
                        found.append(new)
            if not attempt.dice and len(found) > _MOST_WAYS:
                raise ArgumentError(
                    "there are too many ways to combine the ready modifiers that convert symbols "
                    "for exact odds; use one of them first"
                )
        return found

    def _is_too_many(self, taken: int) -> int:
        return (taken + self._room) & self._too_many

    def of(self, die: Die) -> Sums:
        if not self._cards:
            return (frozenset([self._packed(self._empty.shown_on(die))]),)
        sums: dict[object, dict[int, list[int]]] = {way: {} for way in self._ways}
        for attempt, whole, own in self._modified(evolve(self._empty, dice=(die,))):
            shown = self._packed(attempt.shown_on(attempt.dice[0]))
            sums[_way(attempt, whole)].setdefault(shown, []).append(own)
        return tuple(
            frozenset(shown + own for shown, ways in some.items() for own in _cheapest(ways))
            for some in sums.values()
        )

    def added(self, sums: Sums, more: Sums) -> Sums:
        room, too_many = self._room, self._too_many
        return tuple(
            [
                frozenset([a + b for a in some for b in others if not (a + b + room) & too_many])
                for some, others in zip(sums, more)  # noqa: B905 (`strict` is slow)
            ]
        )

    def best(self, groups: Sequence[Sequence[Sums]], stage: Stage) -> list[tuple[int, int]]:
        """The hits and Biffs that it is best to stop with, for each choice of one from each group.

        Each choice has a field in one long number, with a bit set for each end that it can have.
        The higher the bit, the better the end, so each Biff is a shift to the right.
        """
        most = sum(_most_biffs(hands) for hands in ([self.no_dice], *groups))
        size, every = (most + 4) // 4, 0  # In bytes.
        for way, (start,) in enumerate(self.no_dice):
            hands = [[sums[way] for sums in group] for group in groups]
            every |= self._ends(hands, stage, most, 8 * size)(start & ~_FIELD) >> (start & _FIELD)
        packed = every.to_bytes(size * prod(map(len, groups)), "little")
        fields = [packed[at : at + size] for at in range(0, len(packed), size)]
        ends = {}
        for field in set(fields):
            hits, spared = divmod(int.from_bytes(field, "little").bit_length() - 1, most + 1)
            ends[field] = hits, most - spared
        return [ends[field] for field in fields]

    def _ends(
        self, groups: Sequence[Sequence[frozenset[int]]], stage: Stage, most: int, bits: int
    ) -> Callable[[int], int]:
        """From a sum without Biffs, the fields for each way in which these groups may add to it."""
        if not groups:

            def end(total: int) -> int:
                if self.is_limited and not self._is_allowed(stage, total):
                    return 0
                return 1 << self._hits(total & _SHOWN) * (most + 1) + most

            return cache(end)
        rest, width = self._ends(groups[1:], stage, most, bits), bits * prod(map(len, groups[1:]))
        hands = [[(one & ~_FIELD, one & _FIELD) for one in hand] for hand in reversed(groups[0])]
        room, too_many, kept = self._room, self._too_many, self._still_counted(groups[1:])

        def ends(so_far: int) -> int:
            fields = 0
            for hand in hands:
                fields <<= width
                for more, biffs in hand:
                    if not (so_far + more + room) & too_many:
                        fields |= rest(so_far + more & kept) >> biffs
            return fields

        return cache(ends)

    def _still_counted(self, groups: Sequence[Sequence[frozenset[int]]]) -> int:
        """A mask that forgets the modifiers which neither these groups nor a limit care about."""
        taken = reduce(or_, (one for group in groups for hand in group for one in hand), 0)
        fields = (_FIELD << shift for _, shift in self._cards)
        return _SHOWN + sum(field for field in fields if self.is_limited or taken & field)

    def _is_allowed(self, stage: Stage, taken: int) -> bool:
        if (key := (stage, taken >> _CARDS)) not in self._allowed:
            counts = (taken >> shift & _FIELD for _, shift in self._cards)
            actions: list[Tags] = []
            for tags, n in zip(self._tags, counts, strict=True):
                actions += [tags] * n
            self._allowed[key] = spent(stage.table, actions) is not None
        return self._allowed[key]

    def _hits(self, packed: int) -> int:
        if packed not in self._verdicts:
            shown: list[str] = []
            for n, symbol in enumerate(_SYMBOLS):
                shown += [symbol] * (packed >> _BITS * n & _FIELD)
            self._verdicts[packed] = scoring.hits(shown, self._need, None, self._wild_for)
        return self._verdicts[packed]


def is_only_biffs(sums: Sums) -> bool:
    """Whether a die shows Biff symbols and nothing else, whatever is done."""
    return len(every := frozenset().union(*sums)) == 1 and max(every) <= _FIELD


def has_no_biff(sums: Sums) -> bool:
    return not _most_biffs([sums])


def _most_biffs(hands: Sequence[Sums]) -> int:
    return max(one & _FIELD for sums in hands for some in sums for one in some)


def _way(attempt: OpenAttempt, taken: int) -> object:
    return attempt.conversions, attempt.wild_kinds, taken


def _cheapest(ways: list[int]) -> list[int]:
    """No modifier is spent on what a die shows without one."""
    return [0] if 0 in ways else ways
