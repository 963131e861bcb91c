"""A pytest plugin that holds a test to the clauses it names.

`@pytest.mark.clause(*ids)` is a claim: the test fails unless, while it ran, the laws of those
clauses saw every one of their cases. `@pytest.mark.illustrates(*ids)` claims nothing, but is
selected by `--clause` too.
"""

import textwrap

import pytest
from attrs import evolve
from hypothesis import HealthCheck, given, seed, settings

import bttf_rules as bttf
from bttf_rules._audit.audit import Audit, Violation
from bttf_rules._games import game_named

GAMES = {"bit": "back-in-time", "dtt": "dice-through-time"}
MOST_ROUNDS = 60
AUDIT = pytest.StashKey()

_QUIET = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("default", max_examples=20, derandomize=True, **_QUIET)
settings.register_profile("quick", max_examples=8, derandomize=True, **_QUIET)
settings.register_profile("deep", max_examples=160, derandomize=True, **_QUIET)
settings.load_profile("default")


def pytest_addoption(parser):
    parser.addoption(
        "--clause", action="append", metavar="ID", help="run the tests of a clause id or prefix"
    )
    parser.addoption(
        "--misreading-runs",
        type=int,
        default=1,
        metavar="N",
        help="each misreading must be caught in this many runs, from different seeds",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "clause(*ids): the test reaches every case of these clauses")
    config.addinivalue_line("markers", "illustrates(*ids): the test is an example of these clauses")


def named(item, *markers):
    return [id_ for name in markers for mark in item.iter_markers(name) for id_ in mark.args]


def pytest_collection_modifyitems(config, items):
    if not (wanted := tuple(config.getoption("--clause") or ())):
        return
    for prefix in wanted:
        if not any(clause.id.startswith(prefix) for clause in bttf.clauses()):
            raise pytest.UsageError(f"no clause id begins with {prefix!r}")
    chosen = [
        item
        for item in items
        if any(id_.startswith(wanted) for id_ in named(item, "clause", "illustrates"))
    ]
    config.hook.pytest_deselected(items=[item for item in items if item not in chosen])
    items[:] = chosen


def unreached(audit, clauses):
    cases = audit.book.cases()
    return [
        f"{clause}: {case}"
        for clause in clauses
        for case in cases.get(clause) or ["it has no law"]
        if not audit.seen[clause, case]
    ]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    if clauses := named(item, "clause"):
        audit = item.stash.get(AUDIT, None)
        if missing := unreached(audit, clauses) if audit else clauses:
            pytest.fail("never reached:\n  " + "\n  ".join(missing), pytrace=False)
    return result


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and named(item, "clause"):
        report.outcome, report.longrepr = "failed", "a test that names a clause must run and pass"
    return report


def explain(violation, scene):
    """The clause, its text, what went wrong, and how to see it again."""
    text = textwrap.fill(bttf.clause(violation.clause).text, 96)
    return f"{violation.clause}\n{text}\n\n{violation.complaint}\n\n{scene.code()}"


def check(audit, scene):
    """Play a scene under the laws. A failure is cut off at the action that shows it."""
    try:
        audit.play(scene)
    except Violation as violation:
        short = evolve(scene, actions=scene.actions[: audit.actions_played])
        raise AssertionError(explain(violation, short)) from None


class Proof:
    """`proof(*strategies)` checks their scenes against the laws of some clauses.

    It goes on, with fixed seeds, until every case has been seen. So a rare case costs time,
    but does not come and go with Hypothesis's version.
    """

    def __init__(self, clauses, options=None, first_seed=0):
        self.audit = Audit(game_named(GAMES[clauses[0][:3]]).laws(), clauses, most_actions=1000)
        self.rounds = 0
        self._clauses, self._options, self._first_seed = clauses, options or settings(), first_seed

    def __call__(self, *strategies):
        for round_ in range(MOST_ROUNDS):
            self.rounds += 1
            for scenes in strategies:
                test = given(scenes)(lambda scene: check(self.audit, scene))
                seed(self._first_seed + round_)(self._options(test))()
            if not unreached(self.audit, self._clauses):
                break


@pytest.fixture
def prove(request):
    """A `Proof` of the test's clauses."""
    proof = Proof(named(request.node, "clause"))
    request.node.stash[AUDIT] = proof.audit
    yield proof
    request.node.user_properties.append(("rounds", proof.rounds))
