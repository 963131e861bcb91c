"""Whether a cost can be met: exact faces, wild ones and Mr. Fusion."""

from itertools import chain, combinations

from .._engine.speed import Memo, cached
from ._vocabulary import ANY_FACE, Face

Faces = tuple[Face, ...]
Allowances = tuple[int | None, ...]
"""How many fusions, Einstein tokens and rippled dice may be used. `None` is no limit."""

UNRESTRICTED: Allowances = (None, None, None)
_EVERY_ICON = frozenset((*Face, ANY_FACE))
_ON_NO_DIE = ""
"""An icon that only a pair can pay."""


@cached
def _shared(icons: frozenset[str]) -> frozenset[str]:
    """One copy of each set of icons, which makes comparing them free."""
    return icons


class Purse:
    """What is within the active player's reach, and how much of it may be used."""

    __slots__ = ("_hands", "allowances", "buys", "mixed_pairs", "own", "ripples", "tokens")

    def __init__(
        self, own: Faces, tokens: Faces, ripples: Faces, mixed_pairs: bool, allowances: Allowances
    ) -> None:
        self.own, self.tokens, self.ripples = own, tokens, ripples
        self.mixed_pairs, self.allowances = mixed_pairs, allowances
        self._hands = _hands(own, tokens, ripples, allowances)
        """Each largest set of faces that one payment may draw on."""
        self.buys = _shared(self._single_icons())
        """The icons that it could pay, each on its own, for an action."""

    def _single_icons(self) -> frozenset[str]:
        if self.can_pay((_ON_NO_DIE,), wild=()):
            return _EVERY_ICON
        faces = frozenset(chain(*self._hands))
        return faces | {ANY_FACE} if faces else faces

    def setting_aside(self, dice: Faces) -> "Purse":
        """What is left to pay with, apart from some of the player's own dice."""
        own = [*self.own]
        for face in dice:
            own.remove(face)
        return PURSES[tuple(own), self.tokens, self.ripples, self.mixed_pairs, self.allowances]

    def can_pay(self, icons: tuple[str, ...], *, wild: Faces) -> bool:
        """Whether every icon can be paid. A `wild` face pays any icon."""
        for faces in self._hands:
            if len(icons) <= len(faces) and self._covers(faces, icons, wild):
                return True
        return False

    def _covers(self, faces: Faces, icons: tuple[str, ...], wild: Faces) -> bool:
        """A face is best spent on its own icon, and only its surplus on pairs.

        Any number of those may go into one payment (:clause:`dtt.fusion.at-once`).
        """
        owed, pairs = len(icons) - icons.count(ANY_FACE), 0
        for face in set(faces):
            held = faces.count(face)
            wanted = held if face in wild else icons.count(face)
            if held <= wanted:
                owed -= held
            else:
                owed, surplus = owed - wanted, held - wanted
                pairs += (surplus if self.mixed_pairs else min(surplus, self.own.count(face))) // 2
        most_fusions = self.allowances[0]
        fusions = pairs if most_fusions is None else min(pairs, most_fusions)
        return owed <= fusions and len(icons) + max(0, owed) <= len(faces)


def _hands(own: Faces, tokens: Faces, ripples: Faces, allowances: Allowances) -> list[Faces]:
    _, most_tokens, most_ripples = allowances
    if most_tokens is None and most_ripples is None:
        return [own + tokens + ripples]
    return [
        own + some_tokens + some_ripples
        for some_tokens in _selections(tokens, most_tokens)
        for some_ripples in _selections(ripples, most_ripples)
    ]


def _selections(faces: Faces, most: int | None) -> set[Faces]:
    return {faces} if most is None or most >= len(faces) else set(combinations(faces, most))


PURSES = Memo(Purse)
UNCOUNTED = Purse((), (), (), True, UNRESTRICTED)
