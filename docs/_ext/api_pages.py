"""The API's pages and their index: which public name is described where."""

import inspect
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import UnionType
from typing import NamedTuple, get_args

from markupsafe import Markup

import bttf_rules as bttf
from bttf_rules._games import GAMES, game_named
from bttf_rules._presenting.markup import listed, tag

ROOT = bttf.__name__
# Autodoc would show the reprs of these, and no links.
_CONSTANTS = {
    "STANDARD": "The printed rules, with stand-ins for what the rulebook does not show.",
    "Payable": "An action that has a cost, or that a rule can give one.",
    "Effect": "Any of this game's effects. A `match` on it can be checked for a missing case.",
    "Bot": "A function that picks a legal action, in a seedless state in which a player is to act.",
}


class ApiPage(NamedTuple):
    name: str
    title: str
    module: str
    sources: tuple[str, ...] = ()
    """It takes the names that are defined in these modules. Without any, it takes what is left."""
    functions: bool = False
    """Whether it takes the functions that are left, too."""


def _of_game(name: str) -> Iterator[ApiPage]:
    game = game_named(name)
    short, title, module = game.short_name, game.title, game.module
    yield ApiPage(short, title, module, ("_state", "_ruleset", "_python_rule"), functions=True)
    yield ApiPage(f"{short}-actions", f"{title}: actions", module, ("_actions",))
    yield ApiPage(f"{short}-pieces", f"{title}: parts of a state", module)
    for part in ("components", "effects", "conditions", "decisions", "events"):
        yield ApiPage(f"{short}-{part}", f"{title}: {part}", f"{module}.{part}")


PAGES = (
    ApiPage("playing", "Playing either game", ROOT, ("calls", "supposing", "describing")),
    ApiPage("saving", "Saving and loading", ROOT, ("saves", "record", "rules_files")),
    ApiPage(
        "states", "States and rulesets", ROOT, ("state", "actions", "events", "pending", "ruleset")
    ),
    ApiPage("cards", "Cards and house rules", ROOT),
    ApiPage("clauses", "Clauses", ROOT, ("clauses",), functions=True),
    ApiPage("errors", "Errors", ROOT, ("errors",)),
    *(page for game in GAMES for page in _of_game(game)),
    ApiPage("lab", "Verifying and simulating", f"{ROOT}.lab", ("abc",), functions=True),
    ApiPage("lab-reports", "The lab's verdicts", f"{ROOT}.lab", ("_report", "_headline")),
    ApiPage("lab-results", "The lab's win rates", f"{ROOT}.lab"),
    ApiPage("svg", "Pictures", f"{ROOT}.svg"),
    ApiPage("testing", "Testing", f"{ROOT}.testing"),
    ApiPage("rl", "Reinforcement learning", f"{ROOT}.rl"),
)


def _exports(module: str) -> dict[str, object]:
    found = import_module(module)
    values = {name: getattr(found, name) for name in found.__all__}
    return {name: value for name, value in values.items() if not inspect.ismodule(value)}


def _page_for(module: str, value: object) -> ApiPage:
    pages = [page for page in PAGES if page.module == module]
    source = getattr(value, "__module__", "").rpartition(".")[2]
    return next(
        iter(
            [page for page in pages if source in page.sources]
            or [page for page in pages if page.functions and inspect.isfunction(value)]
            or [page for page in pages if not page.sources]
        )
    )


@cache
def described() -> dict[str, str]:
    """By each public name in full, the name under which it is described.

    They differ where two modules export one thing. It belongs to the root, or else to the deeper.
    """
    modules = sorted({page.module for page in PAGES}, key=lambda m: (m != ROOT, -m.count("."), m))
    names = {f"{m}.{name}": value for m in modules for name, value in _exports(m).items()}
    first = {id(value): name for name, value in reversed(names.items())}
    return {name: first[id(value)] for name, value in names.items()}


def _contents(page: ApiPage) -> dict[str, object]:
    """What the page describes, with its functions first."""
    exports = _exports(page.module).items()
    ordered = sorted(exports, key=lambda pair: not inspect.isfunction(pair[1]))
    return {name: value for name, value in ordered if _page_for(page.module, value) == page}


def _directive(name: str, value: object) -> str:
    if name in _CONSTANTS and not isinstance(value, type):
        members = get_args(value) if isinstance(value, UnionType) else ()
        union = ", ".join(f":py:class:`{member.__name__}`" for member in members)
        text = f"{_CONSTANTS[name]} It is one of {union}." if union else _CONSTANTS[name]
        return f".. py:data:: {name}\n\n   {text}"
    if inspect.isfunction(value):
        return f".. autofunction:: {name}"
    if isinstance(value, type) and issubclass(value, Exception):
        return f".. autoexception:: {name}\n   :show-inheritance:"
    if isinstance(value, type) and issubclass(value, bttf.Sourced) and value is not bttf.Sourced:
        # What every card has is told once, under its base.
        shared = ":inherited-members: Sourced,Component,Ability"
        return f".. autoclass:: {name}\n   :show-inheritance:\n   {shared}"
    return f".. {'autoclass' if isinstance(value, type) else 'autodata'}:: {name}"


def _text(page: ApiPage) -> str:
    contents = _contents(page)
    elsewhere = [name for name in contents if described()[full := f"{page.module}.{name}"] != full]
    is_first = page == next(one for one in PAGES if one.module == page.module)
    blocks = [f"{page.title}\n{'=' * len(page.title)}", f"In ``{page.module}``."]
    if is_first:
        blocks.append(f".. automodule:: {page.module}\n   :no-members:\n   :no-inherited-members:")
    blocks.append(f".. py:currentmodule:: {page.module}")
    if elsewhere:
        links = (f":py:obj:`~{described()[f'{page.module}.{name}']}`" for name in elsewhere)
        blocks.append(f"It also exports {', '.join(links)}.")
    blocks += [_directive(*pair) for pair in contents.items() if pair[0] not in elsewhere]
    return "\n\n".join(blocks) + "\n"


def api_pages() -> Iterator[tuple[str, str]]:
    """Each page's path and its reStructuredText."""
    return ((f"api/{page.name}.rst", _text(page)) for page in PAGES)


def _entry(page: ApiPage, name: str) -> Markup:
    full = f"{page.module}.{name}"
    module, _, own = described()[full].rpartition(".")
    home = _page_for(module, _exports(module)[own])
    return tag("a", tag("code", name), href=f"api/{home.name}.html#{described()[full]}", id=full)


def api() -> str:
    """The index. Each name has its full name as an anchor here too."""
    rows = (
        tag("dt", tag("a", page.title, href=f"api/{page.name}.html"))
        + tag("dd", listed(_entry(page, name) for name in _contents(page)))
        for page in PAGES
    )
    names = "\n".join(f"api/{page.name}" for page in PAGES)
    index = tag("dl", *rows, class_="api-index")
    return f"```{{raw}} html\n{index}\n```\n\n```{{toctree}}\n:hidden:\n\n{names}\n```\n"
