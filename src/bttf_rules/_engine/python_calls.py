"""Calling a Python rule's function, so that whatever it does wrong is laid at the rule's door."""

import os
import traceback
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, TypeVar

from attrs import field, frozen
from attrs.exceptions import FrozenError

from .._text.errors import HouseRuleError
from .._text.phrases import quoted
from .decisions import Unfit
from .tasks import ActAs, Task

if TYPE_CHECKING:
    from .state import Table

A = TypeVar("A")
Function = Callable[..., object]

_LIBRARY = os.path.dirname(os.path.dirname(__file__)) + os.sep
_LONGEST_MESSAGE = 300


@frozen
class _Midway(Task):
    """Tops the stack of the state that a function gets. It has no handler, so nothing can play."""

    asking: tuple[Hashable, ...] = field(eq=False)
    """The questions that functions are busy answering."""


def name_of(function: Function) -> str:
    return getattr(getattr(function, "func", function), "__name__", type(function).__name__)


def answer_of(
    rule: str,
    function: Function,
    checked: Callable[[object], A],
    table: "Table",
    *arguments: object,
    question: Hashable = None,
) -> A:
    """It is called twice, since a game can be replayed only if its rules are pure."""
    name, answers = name_of(function), []
    asking = next((task.asking for task in table._tasks[:1] if isinstance(task, _Midway)), ())
    if (rule, question) in asking:
        cure = "its last argument is the answer so far, and `printed` gives the rulebook's"
        raise HouseRuleError(rule, f"{name} asks the decision that it is answering; {cure}")
    for _ in range(2):
        try:
            answer = function(_view(table, (*asking, (rule, question))), *arguments)
        except HouseRuleError:
            raise
        except (Exception, SystemExit) as error:
            raise HouseRuleError(rule, f"{name} {_misdeed(error)}{_where(error)}") from error
        try:
            answers.append(checked(answer))
        except Exception as error:  # Even comparing an answer runs the user's code.
            reason = error if isinstance(error, Unfit) else f"it is of no use ({told(error)})"
            raise HouseRuleError(rule, f"{name} returned {quoted(answer)}: {reason}") from None
    if answers[0] != answers[1]:
        both = " and then ".join(map(quoted, answers))
        cure = "it may depend only on its arguments"
        raise HouseRuleError(rule, f"{name} is not pure: it returned {both}; {cure}")
    return answers[0]


def _view(table: "Table", asking: tuple[Hashable, ...]) -> "Table":
    """The position alone: it is the same whether an action is being listed or carried out."""
    view = table._machine.thaw(table)
    view._tasks = (_Midway(asking), *[task for task in table._tasks if type(task) is ActAs])
    view._seed = view.pending = None
    frozen_view: Table = table._machine.freeze(view)
    return frozen_view


def _misdeed(error: BaseException) -> str:
    if isinstance(error, KeyError) and any(part is _Midway for part in error.args):
        return "tried to list actions, play or save, but its state is in the middle of a step"
    if isinstance(error, FrozenError):
        return "tried to change something frozen; return an answer or effects instead"
    return f"raised {told(error)}"


def told(error: BaseException) -> str:
    """An exception's kind and message, on one line."""
    words = " ".join(str(error).split())[:_LONGEST_MESSAGE]
    return f"{type(error).__name__}: {words}" if words else type(error).__name__


def _where(error: BaseException) -> str:
    """The innermost line of the file that the function is in."""
    frames = traceback.walk_tb(error.__traceback__)
    # A function that was sent to a worker knows its file only through its globals.
    lines = [(str(f.f_globals.get("__file__") or f.f_code.co_filename), n) for f, n in frames]
    own = [(file, line) for file, line in lines if not file.startswith(_LIBRARY)]
    if not own:
        return ""
    line = [line for file, line in own if file == own[0][0]][-1]
    return f" ({os.path.basename(own[0][0])}, line {line})"
