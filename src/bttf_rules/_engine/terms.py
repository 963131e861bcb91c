"""Enums whose members carry their own wording."""

from enum import StrEnum
from typing import Self


class Term(StrEnum):
    """A member is written as its value in a file, then its English for `describe`."""

    _wording: str

    def __new__(cls, value: str, wording: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member._wording = value, wording
        return member
