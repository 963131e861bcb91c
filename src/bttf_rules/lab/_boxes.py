"""Other plausible boxes: rulesets that differ from one only in its made-up values."""

from contextlib import suppress
from math import exp

from attrs import frozen

from .._engine.arranging import whole
from .._engine.chance import MASK, mix
from .._engine.ruleset import R, Ruleset
from .._formats.loading import build
from .._formats.strict import Entry, Invalid
from .._game import Boxes
from .._games import game_for
from .._stand_ins import Box
from ._arguments import checked_count, checked_rules

_FAIR = (0.42, 0.76)
"""The predicted win rates that a box may have. True ones stray some points further."""
_DRAWS = 16


@frozen
class Dial:
    """A number that sums up some of a ruleset's stand-ins, and that an owner can look up."""

    key: str
    """Where the answer goes in the game's section of a rules file, as "settings.game-over"."""
    question: str
    value: float


def dials(rules: Ruleset) -> tuple[Dial, ...]:
    """What is still unknown of a box, with the values that these rules give it."""
    box = Box(checked_rules(rules)._data)
    counted = [f"totals.{key}" for key in box["totals"]]
    return tuple(
        Dial(unknown.key, unknown.question, unknown.read(box))
        for unknown in game_for(rules).boxes().UNKNOWNS
        if unknown.is_open(box) and unknown.key not in counted
    )


def boxes(rules: R, count: int, seed: int = 0) -> tuple[R, ...]:
    """`count` rulesets that differ from `rules` only in made-up values.

    Each is a box that the rulebook and the reviews allow, and that is neither trivial nor
    hopeless without house rules. Ids, house rules and all that is not a stand-in stay. A box
    depends on its place and the `seed`, but neither on `count` nor on the house rules, unless
    those make it impossible: then it keeps the settings of `rules`.

    :raises ArgumentError: for an argument that it cannot use.
    """
    maker = game_for(checked_rules(rules)).boxes()
    count, key = checked_count("count", count), mix(whole("seed", seed) & MASK)
    drawn = (_fair_box(maker, rules._data, mix(key ^ number)) for number in range(count))
    return tuple(_built(rules, box.document) for box in drawn)


def predicted_win_rate(maker: Boxes, box: Box) -> float:
    """Of the default bot, over the player counts, by a logistic model of the unknowns."""
    odds = maker.BASE_LOG_ODDS + sum(one.weight * one.read(box) for one in maker.UNKNOWNS)
    return 1 / (1 + exp(-max(odds, -50)))


def _fair_box(maker: Boxes, document: Entry, seed: int) -> Box:
    """The first fair draw. An owner's values may leave none, and then the nearest will do."""
    misses: list[tuple[float, Box]] = []
    for attempt in range(_DRAWS):
        maker.vary(box := Box(document, mix(seed ^ attempt)))
        rate = predicted_win_rate(maker, box)
        if (miss := max(_FAIR[0] - rate, rate - _FAIR[1])) <= 0:
            return box
        misses.append((miss, box))
    return min(misses, key=lambda pair: pair[0])[1]


def _built(rules: R, document: Entry) -> R:
    """A house rule may rule a value out, as a shorter Love Meter does a high start."""
    for candidate in (document, document | {"settings": rules._data["settings"]}):
        with suppress(Invalid):
            box = build(game_for(rules).schema, candidate, rules._codes)
            assert isinstance(box, type(rules))
            return box
    return rules
