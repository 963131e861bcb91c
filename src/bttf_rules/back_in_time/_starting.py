"""The standard rules, and starting a game."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from .._engine import arranging
from .._formats.loading import bundled, reloaded
from .._formats.rule_checks import vetted
from ._machine import MACHINE
from ._rules.setup import set_up
from ._ruleset import Ruleset
from ._schema import SCHEMA
from ._state import State

Ruleset._reloaded, Ruleset._vetted = partial(reloaded, SCHEMA), partial(vetted, SCHEMA)

STANDARD: Ruleset = bundled(SCHEMA, Ruleset)
"""The printed rules. Most of the cards, tiles and tracks are stand-ins."""


def cast(rules: Ruleset) -> list[str]:
    """The characters, in the order in which a count of players takes them."""
    return [one.id for one in sorted(rules.characters.values(), key=attrgetter("order"))]


def new_game(
    players: int | Sequence[str],
    *,
    seed: int | None,
    rules: Ruleset = STANDARD,
    first_player: int | str = 0,
) -> State:
    """A game just set up, for so many players or for these characters in clockwise order.

    With a `seed`, every die and card follows from it. With `None`, the game stops at each
    one and asks what came up.

    :raises SetupError: if no game could be like that.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    """
    rules = arranging.ruleset(rules, Ruleset)
    characters = arranging.seating(players, cast(rules), rules, "bit.game.players")
    first = arranging.seat("first_player", first_player, characters)
    return MACHINE.start(rules._memo[set_up, characters, first], seed)
