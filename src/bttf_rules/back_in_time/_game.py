"""Back in Time, assembled."""

from pathlib import Path

from .._core.game import Game, bundled
from ._machine import MACHINE
from ._position import layout, mistakes
from ._ruleset import Ruleset
from ._schema import SCHEMA

STANDARD: Ruleset = bundled(SCHEMA, Path(__file__).parent / "data")
"""The printed rules. Most of the cards, tiles and tracks are stand-ins."""

GAME = Game(MACHINE, SCHEMA, STANDARD, mistakes, layout)
