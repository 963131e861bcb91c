"""Sampled scenes and the spec's worked examples, played under the laws.

Random play from setup seldom reaches the late game or a crowded location, so positions are also
laid out directly.
"""
