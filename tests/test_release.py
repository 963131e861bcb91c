"""What a release promises: its names, its light install, and states that threads can share."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import get_type_hints

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._engine import speed
from tests.public_api import promised, promises

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])


def test_nothing_public_is_removed_or_changed():
    assert sorted(promised() - set(promises())) == []


def test_nothing_becomes_public_by_accident():
    """If it is meant, run `python -m tests.public_api`."""
    assert sorted(set(promises()) - promised()) == []


@both
def test_the_bundled_rules_pass_every_check_that_a_users_would(game):
    checked = bttf.load_rules(base=game.STANDARD)
    assert (checked, checked.settings) == (game.STANDARD, game.STANDARD.settings)


def test_the_plain_install_loads_no_other_package():
    """loky uses psutil if it happens to be there."""
    program = """
import sys, attrs, cattrs, cattrs.strategies
before = set(sys.modules)
import bttf_rules as bttf
from bttf_rules import back_in_time as bit, dice_through_time as dtt, lab, svg
for game in (bit, dtt):
    state = bttf.loads(bttf.dumps(game.new_game(2, seed=0)))
    svg.board(state), bttf.describe(lab.default_bot(state), lang="es")
    lab.verify(state.rules, scenes=1)
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    packages = {name for name in loaded if not name.startswith(("__mp_main__", "_sysconfigdata"))}
    assert packages <= {"bttf_rules", "cloudpickle", "loky", "psutil"}


@pytest.mark.parametrize(("module", "package"), [("rl", "pettingzoo"), ("testing", "hypothesis")])
def test_a_missing_extra_is_named_with_its_install_command(module, package):
    program = f"import sys; sys.modules[{package!r}] = None; import bttf_rules.{module}"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"pip install '.[{module}]'" in run.stderr.splitlines()[-1]


@both
def test_threads_that_share_states_get_what_one_thread_gets(game):
    start = game.new_game(3, seed=1, rules=bttf.load_rules(base=game.STANDARD))

    def play(seed):
        state, seen, rng = start, [], Random(seed % 6)
        while legal := bttf.legal_actions(state):
            state, events = bttf.step(state, rng.choice(legal))
            seen.append((state, legal, events))
        return seen

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(6) as threads:
            together = list(threads.map(play, range(12)))
    finally:
        sys.setswitchinterval(usual)
    assert together == [play(seed) for seed in range(12)]


@both
def test_caches_keep_to_their_bound_and_emptying_them_changes_no_game(game, monkeypatch):
    def play(rules):
        for seed in range(10):
            state, rng = game.new_game(3, seed=seed, rules=rules), Random(seed)
            while legal := bttf.legal_actions(state):
                state = bttf.apply(state, rng.choice(legal))
                yield legal, state

    usual, rules = list(play(game.STANDARD)), bttf.load_rules(base=game.STANDARD)
    monkeypatch.setattr(speed, "KEPT", 3)
    for step, expected in zip(play(rules), usual, strict=True):
        assert step == expected
        assert len(rules._memo) <= 3
        assert sum(map(len, rules._listings.values())) <= 2 * 3


@both
def test_a_states_type_hints_resolve(game):
    assert get_type_hints(game.State)["rules"] is game.Ruleset
