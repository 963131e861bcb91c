"""A Python rule in saves, in pickles and on workers."""

import copy
import importlib
import json
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab, rl
from tests.saving.test_schemas import SAVE, complaints

embedded = pytest.mark.parametrize("embed", [True, False], ids=["embedded", "digest"])
CURE = "`load_rules`.*`rules=`"


def quick_end(won=True, version=1, id="quick", game=dtt):
    """The game is over once its second round, or turn, begins."""
    rule, clock = game.Rule(id, version=version), "round" if game is dtt else "turn"
    rule.decides(game.decisions.outcome)(lambda s, end: won if getattr(s, clock) > 1 else end)
    return rule


def finished(state):
    while not state.outcome:
        state = bttf.apply(state, bttf.legal_actions(state)[-1])
    return state


def stored(rules):
    state = dtt.new_game(2, seed=1, rules=rules)
    return state, finished(state), bttf.Record(state, ["end-turn"]), rules


@embedded
def test_a_save_opens_with_the_functions_that_are_passed_in(embed):
    rules = bttf.load_rules(quick_end())
    for value in stored(rules):
        text = bttf.dumps(value, embed_rules=embed)
        assert bttf.loads(text, rules=rules) == value
        assert bttf.loads(text.replace("python-", "Python "), rules=rules) == value
        assert complaints(SAVE, json.loads(text)) == []
    text = bttf.dumps(stored(rules)[0], embed_rules=embed)
    for won in (True, False):
        assert finished(bttf.loads(text, rules=bttf.load_rules(quick_end(won)))).outcome.won == won


@embedded
@pytest.mark.parametrize(
    ("given", "words"),
    [
        (None, "version 1 of the Python rule 'quick', which was not given"),
        ([{}], "version 1 of the Python rule 'quick', which was not given"),
        ([quick_end(game=bit)], "version 1 of the Python rule 'quick', which was not given"),
        ([quick_end(version=2)], "version 1 of the Python rule 'quick', but version 2 was given"),
        ([quick_end(), quick_end(id="extra")], "without the Python rule 'extra'"),
    ],
)
def test_other_python_rules_are_refused_by_name(embed, given, words):
    for value in stored(bttf.load_rules(quick_end())):
        with pytest.raises(bttf.SaveError, match=f"{words}; .*{CURE}"):
            bttf.loads(
                bttf.dumps(value, embed_rules=embed), rules=given and bttf.load_rules(*given)
            )


@embedded
def test_the_rest_of_the_ruleset_must_match_too(embed):
    more = {"dice-through-time": {"settings": {"dice": 3}}}
    text = bttf.dumps(stored(bttf.load_rules(quick_end(), more))[0], embed_rules=embed)
    with pytest.raises(bttf.SaveError, match=r"other rules|not the rules"):
        bttf.loads(text, rules=bttf.load_rules(quick_end()))


@embedded
@pytest.mark.parametrize("version", [None, True, "1", -1, 10**30, 1.5, [], {}])
def test_a_damaged_version_is_refused(embed, version):
    rules = bttf.load_rules(quick_end())
    text = bttf.dumps(stored(rules)[0], embed_rules=embed)
    key = '"python-version":' if embed else '"quick":'
    with pytest.raises(bttf.SaveError):
        bttf.loads(text.replace(f"{key}1", key + json.dumps(version)), rules=rules)


@embedded
def test_a_save_that_names_a_module_imports_nothing(embed, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    text = bttf.dumps(stored(bttf.load_rules(quick_end(id="planted")))[0], embed_rules=embed)
    with pytest.raises(bttf.SaveError, match="planted"):
        bttf.loads(text)
    assert "planted" not in sys.modules
    assert "lambda" not in text


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_is_equal_and_plays_alike(copied):
    state = dtt.new_game(2, seed=1, rules=bttf.load_rules(quick_end()))
    assert {copied(state), state} == {state}
    assert finished(copied(state)).outcome.won


def test_what_cannot_be_pickled_is_laid_at_the_rules_door():
    lock, rule = threading.Lock(), dtt.Rule("locked", version=1)
    rule.decides(dtt.decisions.outcome)(lambda state, printed: not lock.locked())
    rules = bttf.load_rules(rule)
    with pytest.raises(bttf.HouseRuleError, match=r"'locked' .* cannot be pickled.*lock"):
        pickle.dumps(rules)
    assert lab.simulate(rules, games=20, bot="random").wins == 20  # In this process, then.


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_the_lab_and_the_environment_play_by_the_newest_function(game):
    wins, loses = (bttf.load_rules(quick_end(won, game=game)) for won in (True, False))
    assert [lab.simulate(rules, games=2).wins for rules in (wins, loses)] == [2, 0]
    assert lab.compare(wins, loses, games=3, bot="random").gained == 3
    last_rewards = []
    for rules in (wins, loses):
        env = rl.env(rules)
        env.reset(seed=1)
        while not env.last()[2]:
            env.step(env.last()[0]["action_mask"].nonzero()[0][-1])
        last_rewards.append(env.last()[1])
    assert last_rewards[0] > last_rewards[1]


MODULE = """
from functools import cache

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from bttf_rules.dice_through_time.decisions import outcome

WON, rule = True, dtt.Rule("quick", version=1)

@cache
def is_late(round):
    return round > 1 or round > 5 and is_late(round - 1)

@rule.decides(outcome)
def end(state, printed):
    is_over = is_late(state.round) and rule.id in rules.house_rules
    return WON if is_over else outcome.printed(state)

rules = bttf.load_rules(rule)
"""


def test_a_lasting_worker_needs_no_module_and_keeps_no_old_function(tmp_path, monkeypatch):
    (file := tmp_path / "my_house_rule.py").write_text(MODULE, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    module = importlib.import_module("my_house_rule")
    file.unlink()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for module.WON, wins in ((True, 3), (False, 0)):
            assert lab.simulate(module.rules, games=3, bot="random", executor=pool).wins == wins
        module.WON = "maybe"
        with pytest.raises(bttf.HouseRuleError, match="'quick' failed: end returned 'maybe'"):
            lab.simulate(module.rules, games=3, bot="random", executor=pool)
    del sys.modules[module.__name__]


def test_a_rule_without_a_file_runs_on_all_cores():
    """As in a notebook: the functions live in `__main__`, and have no source to import."""
    script = """
import os
from bttf_rules import lab
from bttf_rules.lab import _parallel
_parallel.cores = lambda: 2
print(lab.simulate(rules, games=20, bot="random").wins)
here = os.getpid()
@rule.decides(outcome)
def end(state, printed):
    return os.getpid() == here
print(lab.simulate(bttf.load_rules(rule), games=20, bot="random").wins)
"""
    ran = subprocess.run([sys.executable, "-c", MODULE + script], capture_output=True, text=True)
    assert ran.stdout.split() == ["20", "0"], ran.stderr


def test_a_dask_cluster_plays_by_the_newest_function():
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=1, **options) as cluster, Client(cluster) as client:
        how = {"games": 3, "bot": "random", "executor": client}
        wins = [lab.simulate(bttf.load_rules(quick_end(won)), **how).wins for won in (True, False)]
        with pytest.raises(bttf.HouseRuleError, match="'quick'"):
            lab.simulate(bttf.load_rules(quick_end("maybe")), **how)
    assert wins == [3, 0]
