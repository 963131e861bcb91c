"""The shared laws: importing a module writes them."""

from . import abilities, awaited, combining, deciding, limits, reacting, upcoming  # noqa: F401
from .game_facts import register

__all__ = ["register"]
