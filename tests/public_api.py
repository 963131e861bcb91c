"""Everything public, one promise a line. `python -m tests.public_api` adds the new ones."""

import inspect
import types
from enum import Enum
from functools import cached_property
from importlib import import_module
from pathlib import Path

import attrs
import typer

import bttf_rules as bttf
from bttf_rules import back_in_time, rl
from bttf_rules._cli.app import app

SNAPSHOT = Path(__file__).with_name("public-api.txt")
SLOT = types.MemberDescriptorType
MODULES = (
    *("", ".lab", ".rl", ".svg", ".testing"),
    *(".back_in_time", ".back_in_time.components", ".back_in_time.events"),
    *(".back_in_time.conditions", ".back_in_time.decisions", ".back_in_time.effects"),
    *(".dice_through_time", ".dice_through_time.components", ".dice_through_time.events"),
    *(
        ".dice_through_time.conditions",
        ".dice_through_time.decisions",
        ".dice_through_time.effects",
    ),
)


def parameters(name, function):
    """A parameter's name, place and default. Only one with a default may be added."""
    found = inspect.signature(function).parameters.values()
    required = [one.name for one in found if one.default is one.empty]
    yield f"{name}() needs: {' '.join(required)}".rstrip()
    for place, one in enumerate(found):
        where = "keyword" if one.kind is one.KEYWORD_ONLY else f"argument {place}"
        is_plain = isinstance(one.default, int | str | tuple | None)
        yield f"{name}({one.name}) {where}{f' = {one.default!r}' if is_plain else ''}"


def members(name, cls):
    if issubclass(cls, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
        return
    for base in cls.__mro__[1:]:
        if base.__name__ in bttf.__all__ or (base.__module__ == "builtins" and base is not object):
            yield f"{name} is a {base.__name__}"
    if issubclass(cls, bttf.Action) and hasattr(cls, "notation"):
        yield f"{name} is written: {cls.notation}"
    if hasattr(cls, "notation") or cls.__name__ in ("Record", "Resource", "Space"):
        yield from parameters(name, cls)
    ours = [base for base in cls.__mro__ if base.__module__.startswith("bttf_rules")]
    declared = {
        key: str(hint) for base in ours for key, hint in inspect.get_annotations(base).items()
    }
    fields = set(attrs.fields_dict(cls) if attrs.has(cls) else declared)
    data = {field for field in fields if "ClassVar" not in declared.get(field, "")}
    for member in sorted(fields | {member for base in ours for member in vars(base)}):
        value = inspect.getattr_static(cls, member, None)
        if member.startswith("_") or member in NOT_PROMISED - data:
            continue
        if inspect.isfunction(value):
            yield from parameters(f"{name}.{member}", value)
        elif member in fields or isinstance(value, property | cached_property | SLOT):
            yield f"{name}.{member}"


# How the library puts its own values into words and checks them. A field so named is promised.
NOT_PROMISED = {"phrase", "sentence", "notation", "label", "problems", "reading", "words", "holds"}


def flags(name, command):
    """An option is promised by its flags, and an argument by its place."""
    yield name
    options = [one for one in command.params if one.param_type_name == "option"]
    for one in options:
        yield from (f"{name} {flag}" for flag in (*one.opts, *one.secondary_opts))
    for place, one in enumerate(one for one in command.params if one not in options):
        yield f"{name} argument {place}{' and more' * (one.nargs != 1)}"
    for sub_name, sub in getattr(command, "commands", {}).items():
        yield from flags(f"{name} {sub_name}", sub)


def promises():
    for suffix in MODULES:
        module = import_module(f"bttf_rules{suffix}")
        for short in module.__all__:
            yield (name := f"{module.__name__}.{short}")
            if isinstance(value := getattr(module, short), type):
                yield from members(name, value)
            elif inspect.isfunction(value):
                yield from parameters(name, value)
    env = rl.env(back_in_time.STANDARD)
    yield from (f"rl.env().{name}" for name in ("actions", "position") if hasattr(env, name))
    yield from flags("bttf-rules", typer.main.get_command(app))
    # Rules files and saves name clauses, and users link to them.
    yield from (f"clause {clause.id}" for clause in bttf.clauses())


def promised():
    return set(SNAPSHOT.read_text("utf-8").splitlines()) if SNAPSHOT.exists() else set()


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(sorted(promised() | set(promises()))) + "\n", "utf-8")
