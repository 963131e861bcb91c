"""Small changes to the engine's functions, made in the running process and then undone.

A function's code is swapped in place, because the machine holds the functions themselves and
would not notice a module's attribute being replaced.
"""

import ast
import builtins
import copy
import dis
import gc
import re
import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple
from unittest.mock import patch

from bttf_rules._engine.ruleset import Ruleset
from bttf_rules._engine.speed import Memo
from bttf_rules._games import game_named


class StaleEdit(Exception):
    """An edit does not fit the engine as it now is."""


class Edit(NamedTuple):
    function: str
    old: str | None
    new: str
    helpers: dict


def replace(function, old, new, **helpers):
    """In the function of this name, write `new` for the expression or the one statement `old`.

    The name is `clear`, `Purse.can_pay`, or `costing.cost` for a closure made on import. Of the
    functions so named in the game and the core, exactly one must hold `old`, exactly once.
    Layout does not matter. `new` may use `OLD` for what it replaces, the `helpers`, and any name
    of the engine, whichever module defines it.
    """
    return Edit(function, old, new, helpers)


def prepend(function, new, **helpers):
    """Begin the only function of this name with the statements `new`."""
    return Edit(function, None, new, helpers)


@contextmanager
def edited(game, edits):
    """The game's engine with these edits. Nothing cached on one side is seen on the other."""
    trees, helpers = {}, defaultdict(dict)
    for edit in edits:
        code = _code_for(game, edit)
        tree = trees.setdefault(code, copy.deepcopy(_definition(code)))
        _rewrite(tree, edit)
        helpers[code] |= edit.helpers
    with ExitStack() as undo:
        undo.callback(empty_caches, game)
        for code, tree in trees.items():
            new, live = _compiled(tree, code), _functions(game)[code]
            module = sys.modules[live[0].__globals__["__name__"]]
            for name, value in _missing_names(game, new, vars(module), helpers[code]).items():
                undo.enter_context(patch.object(module, name, value, create=True))
            for function in live:
                undo.callback(setattr, function, "__code__", code)
                function.__code__ = new
        empty_caches(game)
        yield


def empty_caches(game):
    """Forget every answer that the game's rules have given."""
    for module in _modules(game):
        for value in vars(module).values():
            if isinstance(value, Memo):
                value.clear()
            elif hasattr(value, "cache_parameters") and _is_about_play(value):
                value.cache_clear()
    for rules in _lasting_rulesets(len(sys.modules)):
        for name in [*vars(rules)]:
            if isinstance(getattr(type(rules), name, None), cached_property) and name != "_data":
                del vars(rules)[name]
    if starting := sys.modules.get("bttf_rules._laws.new_games"):
        starting._pausing.cache_clear()


def _is_about_play(cached):
    """An unbounded cache holds classes or the spec, which are slow to make and are no rules."""
    return cached.cache_parameters()["maxsize"] is not None


@lru_cache(maxsize=1)
def _lasting_rulesets(modules_imported):
    """Those that modules hold. Any other is made within one test, and goes with it."""
    return [value for value in gc.get_objects() if issubclass(type(value), Ruleset)]


@cache
def _modules(game):
    """The engine's and the game's rules, without its laws, bots and other tools."""
    package = re.escape(game_named(game).module)
    tools = "_laws|_bots|_drawing|_sampling|_encoding|_fortune|_terminal"
    pattern = rf"bttf_rules\._engine\.(?!encoding)|{package}\.(?!{tools})"
    return [module for name, module in [*sys.modules.items()] if re.match(pattern, name)]


@cache
def _functions(game):
    """The engine's functions by their code, which the closures of one definition share."""
    files, found = {module.__file__ for module in _modules(game)}, defaultdict(list)
    for value in gc.get_objects():
        if type(value) is FunctionType and value.__code__.co_filename in files:
            found[value.__code__].append(value)
    return dict(found)


@cache
def _parsed(file):
    return ast.parse(Path(file).read_text("utf-8"))


def _definition(code):
    return next(
        node
        for node in ast.walk(_parsed(code.co_filename))
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name
        if min(part.lineno for part in (node, *node.decorator_list)) == code.co_firstlineno
    )


def _code_for(game, edit):
    found = [
        code
        for code in _functions(game)
        if code.co_qualname.replace(".<locals>", "") == edit.function
        if edit.old is None or _matches(_definition(code), edit.old)
    ]
    if len(found) != 1:
        holding = f" hold `{edit.old}`" if edit.old else " exist"
        raise StaleEdit(f"{len(found)} functions called {edit.function}{holding}")
    return found[0]


def _matches(function, old):
    (statement,) = ast.parse(old).body
    wanted = statement.value if isinstance(statement, ast.Expr) else statement
    dump = ast.dump(wanted)
    nodes = (node for part in function.body for node in ast.walk(part))
    return [node for node in nodes if type(node) is type(wanted) and ast.dump(node) == dump]


class _Swap(ast.NodeTransformer):
    def __init__(self, is_target, new):
        self._is_target, self._new = is_target, new

    def visit(self, node):
        return self._new if self._is_target(node) else self.generic_visit(node)


def _rewrite(function, edit):
    new = ast.parse(edit.new)
    if edit.old is None:
        function.body[:0] = new.body
        return
    found = _matches(function, edit.old)
    if len(found) != 1:
        raise StaleEdit(f"{edit.function} holds `{edit.old}` {len(found)} times")
    (old,) = found
    old = next((n for n in ast.walk(function) if type(n) is ast.Expr and n.value is old), old)
    if isinstance(old, ast.stmt):
        _Swap(lambda node: type(node) is ast.Expr and _is_old(node.value), old).visit(new)
        _Swap(lambda node: node is old, new.body).visit(function)
    else:
        expression = _Swap(_is_old, old).visit(ast.parse(edit.new, mode="eval")).body
        _Swap(lambda node: node is old, expression).visit(function)


def _is_old(node):
    return isinstance(node, ast.Name) and node.id == "OLD"


def _compiled(function, like):
    """The function's code, closing over the same variables as the code that it stands in for."""
    free = ", ".join(like.co_freevars)
    outer = ast.parse(f"def outer({free}): pass")
    function.body += ast.parse(f"if False: ({free})").body
    function.decorator_list = []
    outer.body[0].body = [function]
    code = compile(ast.unparse(outer), f"<edited {like.co_qualname}>", "exec")
    for name in ("outer", function.name):
        code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
    return code


def _globals_read(code):
    for instruction in dis.get_instructions(code):
        if instruction.opname == "LOAD_GLOBAL":
            yield instruction.argval
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _globals_read(inner)


def _missing_names(game, code, scope, helpers):
    """What edited code reads that its own module does not define."""
    found = {}
    for name in _globals_read(code):
        if name in helpers:
            found[name] = helpers[name]
        elif name not in scope and not hasattr(builtins, name):
            found[name] = _engine_name(game, name)
    return found


def _engine_name(game, name):
    """The game's own meaning of a name comes before the core's."""
    for package in (game_named(game).module, "bttf_rules._engine"):
        scopes = [vars(m) for m in _modules(game) if m.__name__.startswith(package)]
        meanings = {id(scope[name]): scope[name] for scope in scopes if name in scope}
        if len(meanings) > 1:
            raise StaleEdit(f"the engine has {len(meanings)} things called {name}")
        if meanings:
            return meanings.popitem()[1]
    raise StaleEdit(f"the engine has nothing called {name}")
