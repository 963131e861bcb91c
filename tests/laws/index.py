"""Where each clause is cited by the engine, and claimed by a test. The docs link to both."""

import ast
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/bttf_rules"
_CITED = re.compile(r"""["`]((?:bit|dtt)\.[a-z-]+\.[a-z-]+)["`]""")


class Place(NamedTuple):
    path: Path
    line: int
    name: str


def _enclosing(tree, line):
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    for node in functions:
        if min(n.lineno for n in (node, *node.decorator_list)) <= line <= node.end_lineno:
            return node.name
    return ""


def _mentions(paths):
    """An effect cites its own clause, but not the one that governs it."""
    found = defaultdict(list)
    for path in sorted(paths):
        text = path.read_text("utf-8")
        tree = ast.parse(text)
        for number, line in enumerate(text.splitlines(), 1):
            for id_ in _CITED.findall(line)[: 1 if "clause, _governing" in line else None]:
                found[id_].append(Place(path, number, _enclosing(tree, number)))
    return dict(found)


def citations():
    """By clause, the engine's lines that cite it: in an event, a refusal or a docstring."""
    patterns = ("_engine/*.py", "*_time/*.py", "*_time/_rules/*.py")
    paths = (path for pattern in patterns for path in PACKAGE.glob(pattern))
    return _mentions(path for path in paths if path.name != "_governing.py")


def law_files():
    return sorted([*PACKAGE.glob("_laws/*.py"), *PACKAGE.glob("*/_laws/*.py")])


def laws():
    """By clause, the lines of the laws that name it."""
    return _mentions(law_files())


def property_tests():
    """By clause, the tests that claim it with the `clause` marker."""
    found = defaultdict(list)
    for path in sorted(ROOT.glob("tests/*/laws/test_*.py")):
        for node in ast.parse(path.read_text("utf-8")).body:
            for mark in getattr(node, "decorator_list", ()):
                if isinstance(mark, ast.Call) and ast.unparse(mark.func) == "pytest.mark.clause":
                    for id_ in mark.args:
                        found[ast.literal_eval(id_)].append(Place(path, node.lineno, node.name))
    return dict(found)
