"""Verifying house rules in the test's own process."""

from concurrent.futures import ThreadPoolExecutor

from bttf_rules import lab


def verify(rules, scenes=20):
    with ThreadPoolExecutor(1) as one:
        return lab.verify(rules, scenes=scenes, executor=one)
