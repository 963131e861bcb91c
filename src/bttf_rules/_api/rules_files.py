"""Loading house rules and an owner's own components."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, overload

from .._engine.ruleset import FORMAT, Ruleset
from .._formats.files import read_toml, tidy_keys
from .._formats.loading import overlaid, problems_in
from .._formats.strict import Collector, Invalid, expect_table, few_hints, hint
from .._games import GAMES, game_named
from .._text.errors import ArgumentError, Problem, RulesError
from .._text.phrases import quoted

if TYPE_CHECKING:
    from .. import back_in_time

R = TypeVar("R", bound=Ruleset)
RulesSource = str | os.PathLike[str] | Mapping[str, Any]


def read_document(source: RulesSource, number: int = 1) -> tuple[str, dict[str, Any]]:
    """The name and the tidied content of a rules file or mapping."""
    if not isinstance(source, str | os.PathLike | Mapping):
        raise ArgumentError(f"expected a path or a mapping in each argument, not {quoted(source)}")
    if isinstance(source, str) and "\n" in source:
        raise ArgumentError(
            "expected a path, not a file's text; for that, pass tomllib.loads(text)"
        )
    name = f"mapping {number}" if isinstance(source, Mapping) else os.fsdecode(source)
    try:
        if isinstance(source, Mapping):
            # A mapping is written for the library at hand, so it may leave its format out.
            return name, tidy_keys({"format": FORMAT, **source})
        return name, tidy_keys(read_toml(source))
    except Invalid as error:
        raise RulesError(problems_in(name, error)) from None


@overload
def load_rules(*paths_or_mappings: RulesSource) -> "back_in_time.Ruleset": ...
@overload
def load_rules(*paths_or_mappings: RulesSource, base: R) -> R: ...
def load_rules(*paths_or_mappings: RulesSource, base: Ruleset | None = None) -> Ruleset:
    """`base`, by default Back in Time's standard rules, with these rules files laid over it.

    A file may hold sections for both games; the one for `base` is used, and the other is
    checked against its game's standard rules. Raises `RulesError`, which lists every mistake.
    """
    if base is None:
        base = game_named(GAMES[0]).standard
    if not isinstance(base, Ruleset):
        raise ArgumentError(f"base must be a ruleset, not {quoted(base)}")
    problems: list[Problem] = []
    sections: dict[str, list[tuple[str, Mapping[str, Any]]]] = {base.game: []}
    for number, source in enumerate(paths_or_mappings, 1):
        try:
            name, document = read_document(source, number)
        except RulesError as error:
            problems += error.problems
            continue
        problems += _header_problems(name, document, base.game)
        newer = type(document.get("format")) is int and document["format"] > FORMAT
        for game in GAMES:
            if isinstance(document.get(game), Mapping) and not newer:
                sections.setdefault(game, []).append((name, document[game]))
    loaded: dict[str, Ruleset] = {}
    for game, found in sections.items():
        box = game_named(game)
        try:
            loaded[game] = overlaid(box.schema, base if game == base.game else box.standard, found)
        except RulesError as error:
            problems += error.problems
    if problems:
        raise RulesError(problems)
    return loaded[base.game]


def _header_problems(name: str, document: Mapping[str, Any], game: str) -> list[Problem]:
    try:
        check_header(document)
    except Invalid as error:
        return problems_in(name, error)
    others = [other for other in GAMES if other in document]
    if others and game not in others:
        module = others[0].replace("-", "_")
        reason = f"the file has no section for {game}; for this one, pass base={module}.STANDARD"
        return [Problem(name, others[0], reason)]
    return []


@few_hints()
def check_header(document: Mapping[str, Any]) -> None:
    parts = Collector()
    version = document.get("format")
    if version is None:
        parts.add("format", f"is missing; begin the file with `format = {FORMAT}`")
    elif type(version) is not int or version < 1:
        parts.add("format", f"expected {FORMAT}, not {quoted(version)}")
    elif version > FORMAT:
        parts.add("format", f"{quoted(version)} is newer than format {FORMAT}; upgrade bttf-rules")
        parts.finish()
    for key, section in document.items():
        if key in GAMES:
            parts.read(key, lambda value, _: expect_table(value), section, None)
        elif key != "format":
            parts.add(key, f"unknown key{hint(key, ('format', *GAMES))}")
    parts.finish()
