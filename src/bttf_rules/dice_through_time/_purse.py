"""Whether a cost can be met: exact faces, Wrenches and Mr. Fusion."""

from itertools import combinations

from .._core.caching import remembered
from ._vocabulary import ANY_FACE, Face

Faces = tuple[Face, ...]
Allowances = tuple[int | None, ...]
"""How many fusions, Einstein tokens and rippled dice may be used. `None` is no limit."""

UNRESTRICTED: Allowances = (None, None, None)
_EVERY_ICON, _WRENCH = frozenset((*Face, ANY_FACE)), Face.WRENCH
_ON_NO_DIE = ""
"""An icon that only a pair can pay."""


class Purse:
    """What is within the active player's reach, and how much of it may be used."""

    __slots__ = ("allowances", "buys", "mixed_pairs", "own", "ripples", "tokens")

    def __init__(
        self, own: Faces, tokens: Faces, ripples: Faces, mixed_pairs: bool, allowances: Allowances
    ) -> None:
        self.own, self.tokens, self.ripples = own, tokens, ripples
        self.mixed_pairs, self.allowances = mixed_pairs, allowances
        self.buys = self._single_icons()
        """The icons that it could pay, each on its own, for an action."""

    def _single_icons(self) -> frozenset[str]:
        if self.can_pay((_ON_NO_DIE,), clearing=False):
            return _EVERY_ICON
        _, most_tokens, most_ripples = self.allowances
        faces = self.own + self.tokens * (most_tokens != 0) + self.ripples * (most_ripples != 0)
        return frozenset((*faces, ANY_FACE) if faces else ())

    def can_pay(self, icons: tuple[str, ...], *, clearing: bool) -> bool:
        """Whether every icon can be paid. Wrenches are wild only when `clearing`."""
        if len(icons) > len(self.own + self.tokens + self.ripples):
            return False
        _, most_tokens, most_ripples = self.allowances
        for tokens in _selections(self.tokens, most_tokens):
            for ripples in _selections(self.ripples, most_ripples):
                if self._icons_paid(tokens + ripples, icons, clearing) >= len(icons):
                    return True
        return False

    def _icons_paid(self, borrowed: Faces, icons: tuple[str, ...], clearing: bool) -> int:
        """The most icons that can be paid.

        A face is best spent on its own icon, and only its surplus on pairs, any number of which
        may go into one payment (:clause:`dtt.fusion.at-once`).
        """
        faces, most_fusions = self.own + borrowed, self.allowances[0]
        if icons == (ANY_FACE,):
            return len(faces)
        singles = pairs = 0
        for face in set(faces):
            held = faces.count(face)
            used = held if clearing and face is _WRENCH else min(held, icons.count(face))
            fusable = held - used if self.mixed_pairs else min(held - used, self.own.count(face))
            singles += used
            pairs += fusable // 2
        return singles + (pairs if most_fusions is None else min(pairs, most_fusions))


def _selections(faces: Faces, most: int | None) -> set[Faces]:
    return {faces} if most is None or most >= len(faces) else set(combinations(faces, most))


purse_of = remembered(Purse)
EMPTY_PURSE = Purse((), (), (), True, UNRESTRICTED)
