"""Verifying house rules in the test's own process."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch
from zlib import crc32

from hypothesis import settings

from bttf_rules import lab
from bttf_rules.lab._verify import _trials


def verify(rules, scenes=20, seed=0):
    with ThreadPoolExecutor(1) as one:
        return lab.verify(rules, seed, scenes=scenes, executor=one)


def verify_one_of_many(rules, scenes):
    """In the quick profile, whole games are played at one player count, which varies by rule."""
    if settings().max_examples > settings.get_profile("quick").max_examples:
        return verify(rules, scenes)
    pick = crc32(" ".join(rules.house_rules).encode()) % len(rules.player_counts)
    with patch("bttf_rules.lab._verify._trials", lambda *given: _trials(*given)[pick : pick + 1]):
        return verify(rules, scenes)
