"""The API page: the public modules, less what only the engine has a use for."""

import re
from importlib import import_module
from typing import Any

import attrs
from sphinx.application import Sphinx

import bttf_rules as bttf

_MODULES = {
    "bttf_rules": "Both games",
    "bttf_rules.back_in_time": "Back in Time",
    "bttf_rules.back_in_time.components": "Back in Time's components",
    "bttf_rules.back_in_time.effects": "Back in Time's effects",
    "bttf_rules.back_in_time.conditions": "Back in Time's conditions",
    "bttf_rules.back_in_time.decisions": "Back in Time's decisions",
    "bttf_rules.back_in_time.events": "Back in Time's events",
    "bttf_rules.dice_through_time": "Dice Through Time",
    "bttf_rules.dice_through_time.components": "Dice Through Time's components",
    "bttf_rules.dice_through_time.effects": "Dice Through Time's effects",
    "bttf_rules.dice_through_time.conditions": "Dice Through Time's conditions",
    "bttf_rules.dice_through_time.decisions": "Dice Through Time's decisions",
    "bttf_rules.dice_through_time.events": "Dice Through Time's events",
    "bttf_rules.lab": "Verifying and simulating",
    "bttf_rules.svg": "Pictures",
    "bttf_rules.testing": "Testing",
    "bttf_rules.rl": "Reinforcement learning",
}
# Autodoc passes over a constant that its module only imports.
_IMPORTED = {
    "STANDARD": """

.. py:data:: STANDARD
   :type: Ruleset

   The printed rules, with stand-ins for what the rulebook does not show.""",
    "Payable": """

.. py:data:: Payable

   The union of the actions that have a cost, or that a rule can give one.""",
}
_INTERNAL_METHODS = {"holds", "label", "phrase", "problems", "reading"}
_INTERNAL_CONSTANTS = {"cites", "sentence", "tests", "words"}
_MADE_BY_THE_ENGINE = (bttf.State, bttf.Ruleset, bttf.Event, bttf.Sourced)


def api() -> str:
    blocks: list[str] = []
    shown: dict[type, str] = {}
    for path in _MODULES:
        module = import_module(path)
        classes = {n: x for n in module.__all__ if isinstance(x := getattr(module, n), type)}
        # A class that two modules export is described under the first.
        repeated = {name: shown[cls] for name, cls in classes.items() if cls in shown}
        shown = {cls: f"{path}.{name}" for name, cls in classes.items()} | shown
        directive = f".. automodule:: {path}"
        blocks += [f"## {_MODULES[path]}", f"`{path}`"]
        if repeated:
            links = ", ".join(f"{{py:class}}`~{first}`" for first in repeated.values())
            blocks.append(f"It also exports {links}.")
            directive += f"\n   :exclude-members: {', '.join(repeated)}"
        directive += "".join(text for name, text in _IMPORTED.items() if name in module.__all__)
        blocks.append(f"```{{eval-rst}}\n{directive}\n```")
    return "\n\n".join(blocks) + "\n"


def skip_internal(app: Sphinx, what: str, name: str, member: object, *_: object) -> bool | None:
    """A field that shares its name with one of the engine's methods is still shown."""
    internal = _INTERNAL_METHODS if callable(member) else _INTERNAL_CONSTANTS
    return True if name in internal else None


def tidy_signature(
    app: Sphinx, what: str, name: str, obj: Any, options: object, given: str | None, _: object
) -> tuple[str, None] | None:
    """Hide the constructors that are not promised, and spell out the defaults of attrs."""
    if not isinstance(obj, type) or not attrs.has(obj) or not given:
        return None
    if issubclass(obj, _MADE_BY_THE_ENGINE):
        return "", None
    fields = attrs.fields_dict(obj)
    return re.sub(
        r"attr_dict\['(\w+)'\]\.default", lambda m: repr(fields[m[1]].default), given
    ), None


def allow_plurals(
    app: Sphinx, what: str, name: str, obj: object, options: object, lines: list[str]
) -> None:
    """In reStructuredText, a letter cannot follow a closing backtick without an escaped space."""
    lines[:] = [re.sub(r"(?<!\S)(`[^`\s]+`)(?=\w)", r"\1\\ ", line) for line in lines]
