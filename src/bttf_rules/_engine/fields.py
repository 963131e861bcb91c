"""What a field says about its place in a file."""

from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Annotated, Any, NamedTuple, TypeVar

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn_from_attrs, override

from .speed import cached

T = TypeVar("T")
Path = tuple[str | int, ...]
Keys = dict[str, "attrs.Attribute[object]"]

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
def file_keys(cls: type) -> Keys:
    """The fields of an attrs class that files hold, by their names there."""
    named = ((f.metadata.get(KEY, f.alias.replace("_", "-")), f) for f in attrs.fields(cls))
    return {key: field for key, field in named if key and field.init}


def table_writer(
    cls: type[T], converter: Converter, keys: Keys | None = None
) -> Callable[[T], dict[str, object]]:
    """Defaults are left out, so that a field added later changes no older file."""
    keys = keys or file_keys(cls)
    # Each value goes by its own class, since `attrs.evolve` may have put anything in a field.
    overrides: dict[str, Any] = {
        field.name: override(omit_if_default=True, rename=key, unstruct_hook=converter.unstructure)
        for key, field in keys.items()
    }
    generated = make_dict_unstructure_fn_from_attrs([*keys.values()], cls, converter, **overrides)

    def unstructure(value: T) -> dict[str, object]:
        table = generated(value)
        return {key: table[key] for key in keys if key in table}  # In the order of the fields.

    return unstructure


def writing_converter() -> Converter:
    """A converter that unstructures to what JSON and TOML can hold."""
    converter = Converter(forbid_extra_keys=True)
    write = converter.unstructure
    converter.register_unstructure_hook(str, str)
    converter.register_unstructure_hook(tuple, lambda parts: [*map(write, parts)])
    converter.register_unstructure_hook(Mapping, lambda m: {str(k): write(m[k]) for k in m})
    converter.register_unstructure_hook_factory(attrs.has, lambda c: table_writer(c, converter))
    return converter


to_data = writing_converter().unstructure
"""Plain data that a game's converter reads back as the same value."""
