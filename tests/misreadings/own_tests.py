"""Running the tests that claim a clause, to see whether a law stops them."""

from functools import cache
from importlib import import_module

from hypothesis import Phase, settings

from bttf_rules._audit.audit import Malfunction, Violation
from tests.laws.claims import Proof
from tests.laws.index import ROOT, property_tests


@cache
def own_tests():
    """By clause, the test functions that claim it."""
    return {
        clause: [getattr(import_module(_module(place.path)), place.name) for place in places]
        for clause, places in property_tests().items()
    }


def _module(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def run(test, first_seed=0):
    """Play a test's scenes as pytest would, but stop at the first failure without shrinking it."""
    claimed = [id_ for mark in test.pytestmark if mark.name == "clause" for id_ in mark.args]
    usual = settings.get_profile("default")
    options = settings(usual, phases=[Phase.generate], report_multiple_bugs=False)
    test(Proof(claimed, options, first_seed))


def first_violation(clause, first_seed=0):
    """The violation that fails one of the clause's tests, or `None` if no law objects.

    An engine that crashes or contradicts itself follows no reading, so that is raised instead.
    """
    for test in own_tests()[clause]:
        try:
            run(test, first_seed)
        except AssertionError as failure:
            violation = failure.__context__
            if not isinstance(violation, Violation) or isinstance(violation, Malfunction):
                raise
            return violation
    return None
