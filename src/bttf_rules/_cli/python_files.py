"""Running a file that the user has named with `--python`, for the `Rule`s in it.

Nothing else in the library runs a file, and no path gets here but from the command's own options.
"""

import os
import re
import runpy
import sys
import traceback
from contextlib import redirect_stdout

from .._api.rules_files import AnyRule
from .._engine.python_calls import told
from .._engine.python_rules import Rule
from .._text.errors import Error, FileError, Problem
from .._text.phrases import quoted, slug, suggest

_SPELLING = re.compile(r"(.*\.py)(?::([^/\\]*))?", re.IGNORECASE | re.DOTALL)
Found = dict[str, AnyRule]
"""A file's rules, by the names of their variables."""


def is_python(typed: str) -> bool:
    return bool(_SPELLING.fullmatch(typed))


def file_of(typed: str) -> str:
    return _split(typed)[0]


def _split(typed: str) -> tuple[str, str | None]:
    match = _SPELLING.fullmatch(typed)
    return (match[1], match[2]) if match else (typed, None)


class PythonFiles:
    """Each file is run once, however often it is named."""

    def __init__(self) -> None:
        self._found: dict[str, Found | FileError] = {}

    def rules(self, typed: str) -> list[AnyRule]:
        """The rules of `FILE.py`, or the one of `FILE.py:NAME`, by its variable or its id."""
        if not is_python(typed):
            raise _mistake("--python", f"expected FILE.py or FILE.py:NAME, not {quoted(typed)}")
        file, name = _split(typed)
        if not os.path.isfile(file):
            raise _mistake(file, "there is no such file")
        if (path := os.path.realpath(file)) not in self._found:
            self._found[path] = _run(file)
        if isinstance(found := self._found[path], FileError):
            raise found
        if not found:
            example = 'mine = bit.Rule("mine", version=1)'
            raise _mistake(file, f"has no `Rule`; make one at its top level, as in {example}")
        if name is None:
            return list(dict.fromkeys(found.values()))
        known = {rule.id: rule for rule in found.values()} | found
        if rule := known.get(name) or known.get(slug(name)):
            return [rule]
        raise _mistake(file, f"has no `Rule` called {quoted(name)}{suggest(name, known)}")


def _mistake(file: str, message: str, place: str = "") -> FileError:
    return FileError([Problem(file, place, message)])


def _run(file: str) -> Found | FileError:
    """It may import the modules beside it. What it prints must not get into `--json`."""
    if (folder := os.path.dirname(os.path.realpath(file))) not in sys.path:
        sys.path.append(folder)
    try:
        with redirect_stdout(sys.stderr):
            names = runpy.run_path(file, run_name="__house_rules__")
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == file]
        message = str(error) if isinstance(error, Error) else told(error)
        if isinstance(error, SyntaxError) and not lines and error.lineno:
            lines, message = [error.lineno], f"{type(error).__name__}: {error.msg}"
        return _mistake(file, message, f"line {lines[-1]}" if lines else "")
    return {name: value for name, value in names.items() if isinstance(value, Rule)}
