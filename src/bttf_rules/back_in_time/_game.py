"""Back in Time, assembled."""

from .._core.game import Game
from ._machine import MACHINE
from ._position import layout, mistakes
from ._schema import SCHEMA
from ._starting import STANDARD

GAME = Game(MACHINE, SCHEMA, STANDARD, mistakes, layout, open_phase="actions")
