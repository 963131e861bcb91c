"""Verifying house rules in the test's own process."""

from concurrent.futures import ThreadPoolExecutor

from bttf_rules import lab


def verify(rules, scenes=20, seed=0):
    with ThreadPoolExecutor(1) as one:
        return lab.verify(rules, seed, scenes=scenes, executor=one)
