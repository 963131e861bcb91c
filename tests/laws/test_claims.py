"""A test that names a clause cannot pass without reaching it, and a wrong engine cannot pass."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules._audit.audit import Audit
from bttf_rules._games import game_named
from tests.laws.index import ROOT

HEADER = """
import pytest
from bttf_rules import back_in_time as bit
from tests.laws import claims
from tests.laws.scenes import scenes
claims.MOST_ROUNDS = 2
"""


@pytest.fixture
def run(pytester, monkeypatch):
    def run(body, *options):
        monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=":")
        pytester.makepyfile(HEADER + body)
        return pytester.runpytest_subprocess("-p", "tests.laws.claims", *options)

    return run


def test_vacuous_tests_fail(run):
    result = run("""
@pytest.mark.clause("bit.love.check")
def test_only_mentions_it():
    assert bit.STANDARD

@pytest.mark.clause("bit.love.check")
def test_never_gets_there(prove):
    prove(scenes(bit, from_setup=True, steps=1))

@pytest.mark.clause("bit.love.check")
def test_is_skipped():
    pytest.skip()
""")
    result.assert_outcomes(failed=3)
    result.stdout.fnmatch_lines(["*never reached*", "*bit.love.check: *"])


def test_a_planted_fault_is_reported_with_its_clause_and_a_reproduction(run):
    result = run("""
from bttf_rules.back_in_time._rules import love

@pytest.mark.clause("bit.love.check")
def test_love_checks(prove, monkeypatch):
    real = love.change_photo
    monkeypatch.setattr(love, "change_photo", lambda draft, by, clause: real(draft, 0, clause))
    prove(scenes(bit, prefer={"end-turn": 999}))
""")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        ["*bit.love.check*", "*A love check turns*", "*bit.arrange(state,*"]
    )


def test_setup_is_checked_even_if_a_new_game_has_already_played_on():
    rules = bttf.load_rules({"back-in-time": {"settings": {"opportunities": 0}}})
    audit = Audit(game_named(rules.game).laws())
    audit.check_setup(bit.new_game(2, seed=None, rules=rules), {"players": 2})
    assert {"bit.setup.love", "bit.setup.piles"} <= {clause for clause, _ in audit.seen}


def test_a_clause_or_a_prefix_selects_its_tests(run):
    tests = """
@pytest.mark.illustrates("bit.love.check")
def test_one(): assert bit
@pytest.mark.illustrates("bit.love.limits")
def test_two(): assert bit
@pytest.mark.illustrates("bit.biff.tie")
def test_three(): assert bit
"""
    run(tests, "--clause", "bit.love").assert_outcomes(passed=2, deselected=1)
