"""Every command's options, read from the command line itself."""

import inspect
from collections.abc import Iterator
from textwrap import dedent
from typing import Any

from markup import markdown_table
from typer.main import get_command

from bttf_rules._cli.app import app


def commands() -> str:
    return "\n\n".join(_command("bttf-rules", get_command(app))) + "\n"


def _plain(text: str | None) -> str:
    return " ".join((text or "").split()).replace("<", "&lt;").replace("*", r"\*")


def _command(name: str, command: Any) -> Iterator[str]:
    yield f"### `{name}`"
    yield from map(_paragraph, inspect.cleandoc(command.help or "").split("\n\n"))
    if shown := [param for param in command.params if not getattr(param, "hidden", False)]:
        yield markdown_table(("Argument or option", "Default", "Meaning"), map(_parameter, shown))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _paragraph(text: str) -> str:
    """Click keeps the lines of a paragraph that opens with a backspace: here, sample commands."""
    first, _, rest = text.partition("\n")
    return f"```console\n{dedent(rest)}\n```" if first.strip() == "\b" else _plain(text)


def _parameter(param: Any) -> tuple[str, str, str]:
    if param.param_type_name == "argument":
        names = f"`{param.metavar or param.name.upper()}`"
    else:
        value = "" if param.is_flag else f" {param.metavar or 'VALUE'}"
        names = ", ".join(f"`{word}{value}`" for word in (*param.opts, *param.secondary_opts))
    return names, _default(param), _plain(param.help)


def _default(param: Any) -> str:
    if param.required:
        return "required"
    if isinstance(param.show_default, str):
        return _plain(param.show_default)
    return "" if param.default is False or param.default in (None, "") else f"`{param.default}`"
