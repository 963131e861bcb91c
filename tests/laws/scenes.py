"""The scenes that the property tests draw on, and that `bttf_rules.testing` is built from."""

from attrs import evolve

from bttf_rules._audit.scene import opening, played
from bttf_rules._games import game_named
from bttf_rules._laws.luck import Luck
from bttf_rules.testing import _scenes as scenes
from bttf_rules.testing import _variant

__all__ = ["scenes", "seeded_scenes"]


def seeded_scenes(game, seeds):
    """One scene for each seed; two in three are under generated rules."""
    for seed in seeds:
        luck = Luck.seeded(seed)
        rules, source = _variant(luck, game) if seed % 3 else (game_named(game).standard, {})
        scene = evolve(opening(luck, rules, from_setup=seed % 20 == 0), rules_file=source)
        yield played(luck, scene, 25, {})
