"""Opening a save or a record with the Python rules that `--python` names."""

from collections.abc import Iterable
from typing import TypeVar

from .._api.python_versions import OtherPythonRules
from .._api.saves import with_python
from .._engine.abilities import HouseRule
from .._text.errors import Problem, SaveError

T = TypeVar("T")


class NeedsPython(SaveError):
    """The file is a save, but was made with other Python rules than those named."""


def opened(name: str, content: bytes, kind: type[T], python: Iterable[HouseRule]) -> T:
    try:
        return with_python(name, content, kind, python)
    except SaveError as error:
        if not isinstance(cause := error.__cause__, OtherPythonRules):
            raise
        cure = "name the same rules as then, with --python FILE.py[:NAME]"
        raise NeedsPython(Problem(name, "", f"{why}; {cure}") for why in cause.reasons) from None
