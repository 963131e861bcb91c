"""Generating rulesets, positions and play.

Random play from setup seldom reaches the late game or a crowded location, so positions are
also laid out directly. Everything draws on a `Luck`, which is plain `random` for `lab.verify`
and Hypothesis for `bttf_rules.testing`.
"""
