"""What autodoc shows of a public name: no internals, and a link for each name that it mentions."""

import inspect
import re
from pkgutil import resolve_name
from typing import Any

import attrs
from api_pages import ROOT, described
from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

import bttf_rules as bttf
from bttf_rules._games import GAMES, game_named

_INTERNAL_METHODS = {"holds", "label", "phrase", "problems", "reading"}
_INTERNAL_CONSTANTS = {"cites", "sentence", "tests", "words"}
_MADE_BY_THE_ENGINE = (bttf.State, bttf.Ruleset, bttf.Event, bttf.Sourced)
_PACKAGES = {"bttf": ROOT} | {game_named(g).short_name: game_named(g).module for g in GAMES}
_TYPE_VARIABLES = {"S": "State", "R": "Ruleset"}
_MENTION = re.compile(r"(?<![:`\w])`([A-Za-z][\w.]*)(\([^`]*\))?`(?!`)")


def _skip_internal(app: Sphinx, what: str, name: str, member: object, *_: object) -> bool | None:
    """A field that shares its name with one of the engine's methods is still shown."""
    internal = _INTERNAL_METHODS if callable(member) else _INTERNAL_CONSTANTS
    return True if name in internal else None


def _tidy_signature(
    app: Sphinx, what: str, name: str, obj: Any, options: object, given: str | None, _: object
) -> tuple[str, None] | None:
    """Hide the constructors that are not promised, and spell out the defaults of attrs."""
    if not isinstance(obj, type) or not attrs.has(obj) or not given:
        return None
    fields = attrs.fields_dict(obj)
    if issubclass(obj, _MADE_BY_THE_ENGINE) or any(field[0] == "_" for field in fields):
        return "", None
    given = re.sub(r"attr_dict\['(\w+)'\]\.default", lambda m: repr(fields[m[1]].default), given)
    # Sphinx links no type in a signature that it cannot parse, as with an enum's repr.
    return re.sub(r"<(\w+\.\w+): '[^']*'>", r"\1", given), None


def _public_bases(app: Sphinx, name: str, obj: type, options: object, bases: list[type]) -> None:
    """A base that is not exported gives way to its own."""

    def public(cls: type) -> list[type]:
        if cls.__module__.startswith(ROOT) and getattr(bttf, cls.__name__, None) is not cls:
            return [found for base in cls.__bases__ for found in public(base)]
        return [cls]

    if issubclass(obj, Exception | bttf.Sourced):
        bases[:] = [found for base in obj.__bases__ for found in public(base)]


def _target(word: str, place: str) -> str | None:
    """The public name that `word` means in the module or the docstring named `place`."""
    head, dot, rest = word.partition(".")
    if head in _PACKAGES:
        return described().get(_PACKAGES[head] + dot + rest)
    parts = place.split(".")
    scopes = [".".join(parts[:end]) for end in range(len(parts), 0, -1)]
    # A lower-case word in another module, such as `cost`, is more likely a key of a file.
    if word[0].isupper() and len(parts) > 1:
        modules = dict.fromkeys(name.rpartition(".")[0] for name in described())
        scopes += [module for module in modules if module.startswith(f"{scopes[-2]}.")]
    return next(filter(None, (described().get(f"{scope}.{word}") for scope in scopes)), None)


def _own_words(name: str, obj: Any) -> set[str]:
    """The parameters and attributes that a docstring may mean, rather than public names."""
    owner = name if name in described() else name.rpartition(".")[0]
    cls = resolve_name(owner) if owner in described() else None
    members = dir(cls) if isinstance(cls, type) else ()
    return {*members, *(inspect.signature(obj).parameters if inspect.isfunction(obj) else ())}


def _link_names(
    app: Sphinx, what: str, name: str, obj: object, options: object, lines: list[str]
) -> None:
    own = _own_words(name, obj)

    def link(match: re.Match[str]) -> str:
        word = match[1]
        found = _target(word, name) or _target(word.rpartition(".")[0] or word, name)
        if not found or found == name or word in own:
            return match[0]
        return f":py:obj:`{word}{match[2] or ''} <{found}>`"

    # In reStructuredText, a letter cannot follow a closing backtick without an escaped space.
    spaced = (re.sub(r"(?<!\S)(`[^`\s]+`)(?=\w)", r"\1\\ ", line) for line in lines)
    lines[:] = [_MENTION.sub(link, line) for line in spaced]


def _link_type(
    app: Sphinx, env: BuildEnvironment, node: pending_xref, text: nodes.Element
) -> nodes.reference | None:
    """Link an error or a type that a signature names without its module."""
    word = _TYPE_VARIABLES.get(node["reftarget"].rpartition(".")[2], node["reftarget"])
    if node.get("refdomain") != "py" or not word[0].isupper():
        return None
    if not (found := _target(word, node.get("py:module") or ROOT)):
        return None
    python = env.get_domain("py")
    return python.resolve_xref(env, node["refdoc"], app.builder, "obj", found, node, text)


def connect(app: Sphinx) -> None:
    app.connect("autodoc-skip-member", _skip_internal)
    app.connect("autodoc-process-signature", _tidy_signature)
    app.connect("autodoc-process-bases", _public_bases)
    app.connect("autodoc-process-docstring", _link_names)
    app.connect("missing-reference", _link_type)
