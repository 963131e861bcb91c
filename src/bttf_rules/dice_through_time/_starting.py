"""The standard rules, and starting a game."""

from collections.abc import Sequence
from functools import partial

from .._engine import arranging
from .._engine.arranging import one_of
from .._formats.loading import bundled, reloaded
from .._formats.rule_checks import vetted
from ._machine import MACHINE
from ._rules.setup import set_up
from ._ruleset import Ruleset
from ._schema import SCHEMA
from ._state import State
from ._vocabulary import Difficulty

Ruleset._reloaded, Ruleset._vetted = partial(reloaded, SCHEMA), partial(vetted, SCHEMA)

STANDARD: Ruleset = bundled(SCHEMA, Ruleset)
"""The printed rules. Most of the cards and locations are stand-ins."""


def cast(rules: Ruleset) -> list[str]:
    """The colours, in the order in which a count of players takes them."""
    return [row.color for row in rules.years.values()]


def new_game(
    players: int | Sequence[str],
    *,
    seed: int | None,
    difficulty: Difficulty | str = Difficulty.STANDARD,
    rules: Ruleset = STANDARD,
    first_player: int | str = 0,
) -> State:
    """A game just set up, for so many players or for these colours in clockwise order.

    With a `seed`, every die and card follows from it. With `None`, the game stops at each
    one and asks what came up.

    :raises SetupError: if no game could be like that.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    """
    rules = arranging.ruleset(rules, Ruleset)
    level = one_of("difficulty", difficulty, Difficulty)
    colors = arranging.seating(players, cast(rules), rules, "dtt.game.players")
    first = arranging.seat("first_player", first_player, colors)
    return MACHINE.start(rules._memo[set_up, colors, first, level], seed)
