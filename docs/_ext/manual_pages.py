"""The parts of the manual that list the commands and the public modules."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from typing import Any

from typer.main import get_command

from bttf_rules._cli.app import app

_MODULES = {
    "bttf_rules": "Both games",
    "bttf_rules.back_in_time": "Back in Time",
    "bttf_rules.back_in_time.events": "Back in Time's events",
    "bttf_rules.dice_through_time": "Dice Through Time",
    "bttf_rules.dice_through_time.events": "Dice Through Time's events",
    "bttf_rules.lab": "Verifying and simulating",
    "bttf_rules.svg": "Pictures",
    "bttf_rules.testing": "Testing",
    "bttf_rules.rl": "Reinforcement learning",
}


def markdown_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (head, ["---"] * len(head), *rows)
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in row)} |" for row in lines)


def api() -> str:
    return "\n".join(
        f"## {title}\n\n`{module}`\n\n```{{eval-rst}}\n.. automodule:: {module}\n```\n"
        for module, title in _MODULES.items()
        if find_spec(module)
    )


def commands() -> str:
    return "\n\n".join(_command("bttf-rules", get_command(app))) + "\n"


def _plain(text: str | None) -> str:
    return " ".join((text or "").split()).replace("<", "&lt;").replace("*", r"\*")


def _command(name: str, command: Any) -> Iterator[str]:
    yield f"### `{name}`"
    yield from map(_plain, inspect.cleandoc(command.help or "").split("\n\n"))
    if shown := [param for param in command.params if not getattr(param, "hidden", False)]:
        yield markdown_table(("Argument or option", "Default", "Meaning"), map(_parameter, shown))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _parameter(param: Any) -> tuple[str, str, str]:
    if param.param_type_name == "argument":
        names = f"`{param.metavar or param.name.upper()}`"
    else:
        value = "" if param.is_flag else f" {param.metavar or param.type.name.upper()}"
        names = ", ".join(f"`{word}{value}`" for word in (*param.opts, *param.secondary_opts))
    is_unset = param.default is None or param.default is False or param.default in ("", (), [])
    default = "required" if param.required else "" if is_unset else f"`{param.default}`"
    choices = ", ".join(f"`{choice}`" for choice in getattr(param.type, "choices", ()))
    return names, default, _plain(param.help) + (f" One of {choices}." if choices else "")
