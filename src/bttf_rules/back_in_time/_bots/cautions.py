"""How much care the rules in force call for. With none, the bots take every short cut."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..._engine.abilities import Ability, HouseRule
from ..._engine.in_force import InForce
from ..._planning import effects_in
from .. import Challenge, Condition, effects

SCHEDULED = ("turn-end", "turn-start", "action-phase")
"""The moments that come once in every turn."""
_WALKING = ("move", "walk", "moved", "escort", "enter-square")
TOLLED = (*_WALKING, "add-dice", "assist", "die-rolled", "reroll")
"""The moments of an errand that a supposed attempt leaves out."""
_BETWEEN_TURNS = (*SCHEDULED, "game-start", "love-check", "movement-card", "trouble-placed")
_USING = ("use-power", "use-item", "use-rule", "modify", "reroll-all")
_PLANNED_BANS = (*Challenge, "escort", "assist", "use-power", "use-item", "enter-square")
_ABOUT_ROLLS = ("biff_target", "biff_symbol", "face_worth", "wild", "locks", "cost")
_OF_SYMBOLS = (
    *("biff-symbol", "biff-moves", "biff-stands", "love-falls"),
    *("biff_target", "biff_symbol", "biff-damage"),
)
_OF_RESULTS = (
    *(*Challenge, "attempt", "first-roll", "success", "failure", "love-rises", "knockdown"),
    *("part-gained", "tile-gained", "item-gained", "delorean-advances"),
    *("wild", "locks", "cost"),
)
"""Moments, decisions and numbers that bear on just one of the two."""
_PLACES = ("at", "located", "together", "biff_within", "helpers")
_PLAIN = (effects.Love, effects.Photo, effects.Delorean, effects.Tiles)
_BRANCHING = (effects.If, effects.Try, effects.ForEach, effects.EachPlayer)
_GIVING = (effects.Steps, effects.Refresh, effects.Trade, effects.Tiles)


class Cautions(NamedTuple):
    results_vary: bool
    """An attempt may do otherwise here than in a neutral position."""
    symbols_vary: bool
    """So may a Biff symbol."""
    turn_ends_vary: bool
    """What happens between turns depends on how this one ends."""
    places_matter: bool
    """Some condition asks where somebody is."""
    moves_are_heard: bool
    """A power that moves someone may set more off."""
    plans_may_fail: bool
    """An action in the middle of a plan may turn out to be illegal."""
    may_be_free: bool
    """A player may act and be no poorer for it."""


@lru_cache(maxsize=1 << 11)
def cautions(force: InForce) -> Cautions:
    if any(getattr(one, "python_version", None) is not None for one in force.abilities):
        # Calling Python is slow, so what it does between turns is asked only of places.
        return Cautions(True, True, False, *[True] * 4)
    varying = [one for one in force.abilities if _varies_rolls(one)]
    return Cautions(
        any(not _keeps_to(one, _OF_SYMBOLS) for one in varying),
        any(not _keeps_to(one, _OF_RESULTS) for one in varying),
        any(one.on in SCHEDULED and _branches(one) for one in force.abilities),
        any(_asks_where(one) for ability in force.abilities for one in _conditions(ability)),
        any(moment in (*_USING, "moved", "biff-moves") for moment in force.moments),
        any(map(_may_upset, force.abilities)),
        any(map(_may_be_free, force.abilities)),
    )


def _varies_rolls(ability: Ability) -> bool:
    is_constant = isinstance(ability, HouseRule) and not ability.when
    if getattr(ability.decide, "biff_target", None):
        return True
    if any(getattr(ability.decide, key, None) is not None for key in _ABOUT_ROLLS):
        return not is_constant or bool(ability.do)
    if "biff-damage" in ability.adjust and ability.when:
        return True
    if (ability.on or ability.before) in (None, *_BETWEEN_TURNS, *TOLLED, *_USING):
        return False
    is_plain = all(isinstance(effect, _PLAIN) for effect in ability.do)
    return not (is_constant and is_plain) or bool(ability.limit or ability.each)


def _keeps_to(ability: Ability, words: tuple[str, ...]) -> bool:
    """Never true of a card, since the neutral position does not hold it."""
    decided = [key for key in _ABOUT_ROLLS if getattr(ability.decide, key, None) is not None]
    named = filter(None, [ability.on, ability.before, *decided, *ability.adjust])
    return isinstance(ability, HouseRule) and all(word in words for word in named)


def _branches(ability: Ability) -> bool:
    return bool(ability.when) or any(isinstance(one, _BRANCHING) for one in effects_in(ability.do))


def _conditions(ability: Ability) -> Iterator[Condition]:
    return filter(None, [getattr(one, "when", None) for one in (ability, *effects_in(ability.do))])


def _asks_where(test: Condition) -> bool:
    parts = (*(test.any or ()), *(test.all or ()), *filter(None, [test.not_]))
    return any(getattr(test, key) is not None for key in _PLACES) or any(map(_asks_where, parts))


def _may_upset(ability: Ability) -> bool:
    if (ability.on or ability.before) not in (None, *_BETWEEN_TURNS):
        return True
    is_conditional = ability.when and (ability.ban or ability.adjust)
    is_strange = any(tag not in _PLANNED_BANS for tag in ability.ban)
    return bool(is_conditional or is_strange or ability.decide or ability.must or ability.action)


def _may_be_free(ability: Ability) -> bool:
    is_giving = any(isinstance(effect, _GIVING) for effect in effects_in(ability.do))
    return not ability.limit and bool(ability.offer or is_giving)
