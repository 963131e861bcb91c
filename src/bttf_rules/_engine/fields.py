"""What a field says about its place in a file."""

from collections.abc import Mapping
from numbers import Integral
from typing import Annotated, Any, NamedTuple, TypeVar

import attrs

from .speed import cached

T = TypeVar("T")
Path = tuple[str | int, ...]

KEY = "key"
"""Field metadata: the field's name in a file, or `None` if files do not hold it."""
ONE_OR_MANY = "one or many"
"""Marks a tuple that a file may also give as a single value."""
Id = Annotated[str, "id"]


class Between(NamedTuple):
    """Bounds on an `Annotated` integer, or on the length of an `Annotated` tuple."""

    least: int
    most: int


def plain_int(value: T) -> T | int:
    """`value`, as an `int` if it is another library's integer, such as NumPy's."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, int) else value


@cached
def file_keys(cls: Any) -> dict[str, "attrs.Attribute[Any]"]:
    """The fields of an attrs class that files hold, by their names there."""
    named = ((f.metadata.get(KEY, f.alias.replace("_", "-")), f) for f in attrs.fields(cls))
    return {key: field for key, field in named if key and field.init}


def to_data(value: object) -> Any:
    """Plain data that the converter reads back as `value`. Defaults are left out."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return [to_data(part) for part in value]
    if isinstance(value, Mapping):
        return {str(key): to_data(part) for key, part in value.items()}
    if attrs.has(type(value)):
        held = ((k, f.default, getattr(value, f.name)) for k, f in file_keys(type(value)).items())
        return {key: to_data(part) for key, default, part in held if part != default}
    return value
