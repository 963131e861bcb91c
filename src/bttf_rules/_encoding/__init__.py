"""A ruleset's actions as a fixed list, and its states as fixed-length lists of numbers."""
