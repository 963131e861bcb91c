"""Every command's options, read from the command line itself."""

import inspect
from collections.abc import Iterator
from textwrap import dedent

from markup import markdown_table
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption
from typer.main import get_command

from bttf_rules._cli.app import app

Parameter = TyperArgument | TyperOption


def commands() -> str:
    return "\n\n".join(_command("bttf-rules", get_command(app))) + "\n"


def _plain(text: str | None) -> str:
    return " ".join((text or "").split()).replace("<", "&lt;").replace("*", r"\*")


def _command(name: str, command: object) -> Iterator[str]:
    assert isinstance(command, TyperCommand | TyperGroup)
    yield f"### `{name}`"
    yield from map(_paragraph, inspect.cleandoc(command.help or "").split("\n\n"))
    if shown := [p for p in command.params if isinstance(p, Parameter) and not p.hidden]:
        yield markdown_table(("Argument or option", "Default", "Meaning"), map(_parameter, shown))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _paragraph(text: str) -> str:
    """Click keeps the lines of a paragraph that opens with a backspace: here, sample commands."""
    first, _, rest = text.partition("\n")
    return f"```console\n{dedent(rest)}\n```" if first.strip() == "\b" else _plain(text)


def _parameter(param: Parameter) -> tuple[str, str, str]:
    if isinstance(param, TyperArgument):
        names = f"`{param.metavar or str(param.name).upper()}`"
    else:
        value = "" if param.is_flag else f" {param.metavar or 'VALUE'}"
        names = ", ".join(f"`{word}{value}`" for word in (*param.opts, *param.secondary_opts))
    return names, _default(param), _plain(param.help)


def _default(param: Parameter) -> str:
    if param.required:
        return "required"
    if isinstance(param.show_default, str):
        return _plain(param.show_default)
    return "" if param.default is False or param.default in (None, "") else f"`{param.default}`"
