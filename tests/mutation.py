"""Mutation testing of the rule modules, as a pytest plugin. It is not part of the test run.

    pytest -p tests.mutation --mutants 200 tests/laws tests/back_in_time tests/dice_through_time \\
        tests/test_examples.py tests/engine tests/cookbook

The tests are collected once. Each mutant is then patched into a forked copy of the process,
which runs tests until one fails. mutmut would rerun far more of the suite for each mutant.
Survivors that `equivalent-mutants.txt` does not excuse are listed at the end.
"""

import ast
import copy
import gc
import multiprocessing
import os
import random
import signal
import sys
import types
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from _pytest.runner import runtestprotocol
from hypothesis import Phase, settings

from bttf_rules import back_in_time, dice_through_time
from tests.laws.claims import named
from tests.laws.index import ROOT, citations

PACKAGE = ROOT / "src/bttf_rules"
RULE_MODULES = (
    *("*/_rules/*.py", "*/conditions.py", "*/_purse.py"),
    *("_engine/limits.py", "_engine/playing.py", "_engine/handlers.py", "_engine/verbs.py"),
    *("_engine/phases.py", "_engine/tasks.py", "_engine/conditions.py", "_engine/combining.py"),
    *("_engine/counting.py", "_engine/upcoming.py", "_engine/looking.py", "_engine/prices.py"),
    *("_engine/reviewing.py", "_engine/screening.py", "_engine/stepping.py"),
    "_engine/turn_order.py",
)
BUILT_AT_IMPORT = (
    *("costing", "offering", "handler_of", "_listing", "only_if"),
    *("shared_handlers", "upcoming_handlers", "looking_handlers", "turn_order_handlers"),
    *("draw_decision", "next_player_decision"),
)
SECONDS_PER_TEST = 120
SWAPS = {
    ast.Lt: ast.LtE,
    ast.Gt: ast.GtE,
    ast.Eq: ast.NotEq,
    ast.In: ast.NotIn,
    ast.Is: ast.IsNot,
    ast.Add: ast.Sub,
    ast.And: ast.Or,
    ast.Mult: ast.FloorDiv,
}
SWAPS |= {new: old for old, new in SWAPS.items()}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
ITEMS = []


class Mutant(NamedTuple):
    path: Path
    function: ast.FunctionDef
    node: int
    """An index into `ast.walk(function)`."""
    new: ast.AST

    def __str__(self):
        old = list(ast.walk(self.function))[self.node]
        where = f"{self.path.relative_to(PACKAGE)}:{self.function.name}"
        return f"{where}: {ast.unparse(old)} -> {ast.unparse(self.new)}".replace("\n", " ")


def replacements(node):
    """The small faults that one node could have."""

    def changed(**fields):
        new = copy.copy(node)
        vars(new).update(fields)
        return new

    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                yield changed(ops=[*ops[:n], SWAPS[type(op)](), *ops[n + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield changed(op=SWAPS[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield changed(body=orelse, orelse=body)
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Constant(value=str(value)) if value[:4] in ("bit.", "dtt.") and " " not in value:
            yield ast.Constant(value[:4] + "end.over")
        case ast.Name(id=name) if name in OPPOSITES:
            yield changed(id=OPPOSITES[name])
        case ast.Expr(value=ast.Call()) | ast.Assign(targets=[ast.Attribute()]):
            yield ast.Pass()
        case ast.If(orelse=[]):
            yield changed(test=ast.Constant(False), body=[ast.Pass()])


def all_mutants():
    for path in sorted({path for pattern in RULE_MODULES for path in PACKAGE.glob(pattern)}):
        top = ast.parse(path.read_text("utf-8")).body
        inside = [node for outer in top if isinstance(outer, ast.ClassDef) for node in outer.body]
        # Constructors and the like have already run by the time a mutant can be patched in.
        for function in (node for node in top + inside if isinstance(node, ast.FunctionDef)):
            if function.name not in BUILT_AT_IMPORT and (
                function.name != "__init__" or path.name == "_purse.py"
            ):
                body = {id(node) for statement in function.body for node in ast.walk(statement)}
                for index, node in enumerate(ast.walk(function)):
                    for new in replacements(node) if id(node) in body else ():
                        yield Mutant(path, function, index, new)


def patch(mutant):
    function = copy.deepcopy(mutant.function)
    target = list(ast.walk(function))[mutant.node]

    class Swap(ast.NodeTransformer):
        def visit(self, node):
            return mutant.new if node is target else self.generic_visit(node)

    module = ast.fix_missing_locations(ast.Module([Swap().visit(function)], []))
    first = min(node.lineno for node in (function, *function.decorator_list))
    (live,) = [
        f
        for f in gc.get_objects()
        if isinstance(f, types.FunctionType)
        and (f.__code__.co_filename, f.__code__.co_name) == (str(mutant.path), function.name)
        and f.__code__.co_firstlineno == first
    ]
    if live.__closure__:  # It calls super(), which needs a class around it.
        module = ast.parse("class Holder: pass")
        module.body[0].body = [function]
    code = compile(module, str(mutant.path), "exec")
    while code.co_name != function.name:
        code = next(c for c in reversed(code.co_consts) if isinstance(c, types.CodeType))
    live.__code__ = code
    for cached in [f for f in gc.get_objects() if type(f).__name__ == "_lru_cache_wrapper"]:
        if getattr(cached, "__wrapped__", None) is live:
            cached.cache_clear()
    for game in (back_in_time, dice_through_time):
        game.STANDARD._memo.clear()
        game.STANDARD._forces.clear()
        game.STANDARD._listings.clear()
    sys.modules["bttf_rules.dice_through_time._purse"].PURSES.clear()


def tests_for(mutant):
    """The broad, quick tests of the mutant's game, then the properties of its module's clauses."""
    cited = {id_ for id_, places in citations().items() if mutant.path in [p.path for p in places]}
    if "_rules" not in mutant.path.parts:
        cited |= {id_ for id_ in citations() if ".rule." in id_}
    other = {"back_in_time": "dice", "dice_through_time": "back"}.get(
        mutant.path.relative_to(PACKAGE).parts[0], "neither"
    )
    ours = [i for i in ITEMS if f"{other}-" not in i.nodeid and f"{other}_" not in i.nodeid]
    first = ("test_sampled_scenes", "test_events")
    slow = ("test_whole_games", "test_claims", "test_completeness", "test_payment", "test_verdicts")
    broad = [i for i in ours if not named(i, "clause") and i.path.stem not in slow]
    broad.sort(key=lambda item: (item.path.stem not in first, item.name.rpartition("[")[2]))
    return broad + [item for item in ours if cited.intersection(named(item, "clause"))]


def is_killed(index):
    mutant = list(all_mutants())[index]
    if (child := os.fork()) == 0:
        status = 2
        try:
            patch(mutant)
            status = 0
            for item in tests_for(mutant):
                signal.alarm(SECONDS_PER_TEST)
                if any(report.failed for report in runtestprotocol(item, log=False)):
                    status = 1
                    break
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status != 2, f"could not patch {mutant}"
    return status != 0


def pytest_addoption(parser):
    parser.addoption("--mutants", type=int, default=200, help="how many to sample")
    parser.addoption("--mutants-like", type=Path, help="only those listed in this file")
    parser.addoption("--workers", type=int, default=os.cpu_count())


def pytest_runtestloop(session):
    option = session.config.option
    settings.register_profile("mutation", settings(), phases=[Phase.generate])
    settings.load_profile("mutation")
    ITEMS[:] = session.items
    mutants = list(all_mutants())
    sample = sorted(random.Random(0).sample(range(len(mutants)), option.mutants))
    if option.mutants_like:
        sample = [n for n in sample if str(mutants[n]) in option.mutants_like.read_text("utf-8")]
    excused = (ROOT / "tests/equivalent-mutants.txt").read_text("utf-8").splitlines()
    killed = equivalent = 0
    with ProcessPoolExecutor(option.workers, multiprocessing.get_context("fork")) as pool:
        for index, is_dead in zip(sample, pool.map(is_killed, sample), strict=True):
            killed += is_dead
            if not is_dead:
                equivalent += (is_excused := str(mutants[index]) in excused)
                print("equivalent" if is_excused else "SURVIVED", mutants[index], flush=True)
    print(f"\n{killed} of {len(sample)} killed, out of {len(mutants)}; {equivalent} equivalent")
    return True
