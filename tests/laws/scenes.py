"""The strategy that the property tests draw on, and that `bttf_rules.testing` is built from."""

from bttf_rules.testing import _scenes as scenes

__all__ = ["scenes"]
