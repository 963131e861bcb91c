"""Loading house rules and an owner's own components."""

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, overload

import attrs

from .._engine.abilities import HouseRule
from .._engine.components import Component, Sourced
from .._engine.fields import file_keys, to_data
from .._engine.python_rules import Code, Rule
from .._engine.ruleset import FORMAT, R, Ruleset
from .._formats.displacing import values_of
from .._formats.entries import kind_of
from .._formats.files import check_format, read_toml, tidy_keys
from .._formats.loading import overlaid, problems_in
from .._formats.strict import Collector, Entry, Invalid, expect_table, few_hints, unknown_key
from .._games import GAMES, game_named, game_of, owner_of
from .._text.errors import ArgumentError, Problem, RulesError
from .._text.phrases import N_, fault, quoted, slug

if TYPE_CHECKING:
    from ..back_in_time import Rule as BitRule
    from ..back_in_time import _ruleset as bit
    from ..dice_through_time import Rule as DttRule
    from ..dice_through_time import _ruleset as dtt

AnyRule = Rule[Any, Any]
RulesSource = str | os.PathLike[str] | Mapping[str, object]


def read_document(source: RulesSource, number: int = 1, noun: str = "mapping") -> tuple[str, Entry]:
    """The name and the tidied content of a rules file or mapping."""
    if not isinstance(source, str | os.PathLike | Mapping):
        wanted = "a path or a mapping, or else a component, settings, a house rule or a `Rule`"
        advice = "; pass a ruleset as `base`" if isinstance(source, Ruleset) else ""
        raise ArgumentError(f"expected {wanted}, not {quoted(source)}{advice}")
    if isinstance(source, str) and "\n" in source:
        raise ArgumentError(
            "expected a path, not a file's text; for that, pass tomllib.loads(text)"
        )
    name = f"{noun} {number}" if isinstance(source, Mapping) else os.fsdecode(source)
    try:
        if name.lower().endswith(".py"):
            raise Invalid(
                fault("is Python, which is never run from here; import it, and pass its `Rule`")
            )
        if isinstance(source, Mapping):
            # A mapping is written for the library at hand, so it may leave its format out.
            return name, tidy_keys({"format": FORMAT, **source})
        return name, tidy_keys(read_toml(source))
    except Invalid as error:
        raise RulesError(problems_in(name, error)) from None


@overload
def load_rules(*paths_or_mappings: "RulesSource | bit.Piece | BitRule") -> "bit.Ruleset": ...  # type: ignore[overload-overlap]
@overload
def load_rules(*paths_or_mappings: "RulesSource | dtt.Piece | DttRule") -> "dtt.Ruleset": ...
@overload
def load_rules(*paths_or_mappings: RulesSource | Sourced | AnyRule) -> Ruleset: ...
@overload
def load_rules(*paths_or_mappings: RulesSource | Sourced | AnyRule, base: R) -> R: ...
def load_rules(
    *paths_or_mappings: RulesSource | Sourced | AnyRule, base: Ruleset | None = None
) -> Ruleset:
    """`base` with these rules files, mappings, components, house rules and `Rule`s laid over it.

    The default `base` is the standard rules of the objects' game, or else of Back in Time. A file
    may hold sections for both games; the one for `base` is used, and the other is checked against
    its game's standard rules.

    :raises RulesError: with every mistake that was found.
    :raises ArgumentError: for an argument that it cannot use.
    """
    sources = [one._house_rule() if isinstance(one, Rule) else one for one in paths_or_mappings]
    codes = codes_of(sources)
    if base is None:
        base = _standard_for([piece for piece in sources if isinstance(piece, Sourced)])
    if not isinstance(base, Ruleset):
        raise ArgumentError(f"base must be a ruleset, not {quoted(base)}")
    problems: list[Problem] = []
    sections: dict[str, list[tuple[str, Entry]]] = {base.game: []}
    for number, source in enumerate(sources, 1):
        try:
            if isinstance(source, Sourced):
                section = {base.game: _section(source, base)}
                name, document = read_document(section, number, type(source).__name__)
            else:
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
            start = base if game == base.game else box.standard
            loaded[game] = overlaid(box.schema, start, found, codes)
        except RulesError as error:
            problems += error.problems
    if problems:
        raise RulesError(problems)
    return loaded[base.game]


def codes_of(sources: Iterable[object]) -> dict[str, Code]:
    codes: dict[str, Code] = {}
    for rule in sources:
        if isinstance(rule, HouseRule) and rule._code:
            if (id := slug(str(rule.id))) in codes:
                raise ArgumentError(f"two Python rules have the id {id!r}")
            codes[id] = attrs.evolve(rule._code, rule=id)  # The rule may have been renamed.
    return codes


def _standard_for(pieces: list[Sourced]) -> Ruleset:
    """Only its id can tell the game of a location, since all games share that class."""
    games = [game for game in map(owner_of, pieces) if game]
    if pieces and not games:
        ids = [piece.id for piece in pieces if isinstance(piece, Component)]
        games = [g for g in map(game_named, GAMES) if any(id in ids for id in g.standard.locations)]
        if len(games) != 1:
            raise ArgumentError("these components could belong to either game; pass `base`")
    standard: Ruleset = (games[0] if games else game_named(GAMES[0])).standard
    return standard


def _section(piece: Sourced, base: Ruleset) -> Entry:
    """The section of a rules file that gives this object. What was edited loses its source."""
    game, noun = game_named(base.game), type(piece).__name__
    for name, table in file_keys(type(base)).items():
        kind, is_single = kind_of(game.schema, name)
        if not isinstance(piece, kind) or (kind is Component and owner_of(piece)):
            continue
        if is_single:
            old = getattr(base, table.name)
            changed = {
                key: getattr(piece, field.name)
                for key, field in file_keys(kind).items()
                if getattr(piece, field.name) != getattr(old, field.name)
            }
            return {name: to_data(values_of(changed))}
        if not isinstance(piece, Component):
            raise ArgumentError(f"this {noun} has no id; give it in a mapping, under {name!r}")
        if not isinstance(id := piece.id or piece.name, str) or not id:
            raise ArgumentError(f"this {noun} needs an `id` or a `name` in words, not {quoted(id)}")
        originals = [getattr(rules, table.name).get(id) for rules in (base, game.standard)]
        return {name: {id: to_data(piece) if piece in originals else values_of(to_data(piece))}}
    if isinstance(piece, HouseRule) and piece._code:
        raise ArgumentError(f"the rule {piece.id!r} is for {game_of(piece).name}, not {base.game}")
    raise ArgumentError(f"this {noun} is no part of {base.game}, the game being loaded")


def _header_problems(name: str, document: Mapping[str, object], game: str) -> list[Problem]:
    try:
        check_header(document)
    except Invalid as error:
        return problems_in(name, error)
    others = [other for other in GAMES if other in document]
    if others and game not in others:
        module = others[0].replace("-", "_")
        reason = N_(
            "the file is for the other game, and has no section for {game}; "
            "in Python, pass base={module}.STANDARD"
        )
        return [Problem(name, others[0], fault(reason, game=game, module=module))]
    return []


@few_hints()
def check_header(document: Mapping[str, object]) -> None:
    with Collector() as parts:
        if document.get("format") is None:
            parts.add(
                "format",
                fault("is missing; begin the file with `format = {format}`", format=FORMAT),
            )
        else:
            check_format(document["format"], parts)
        for key, section in document.items():
            if key in GAMES:
                parts.read(key, expect_table, section)
            elif key != "format":
                parts.add(key, unknown_key(key, ("format", *GAMES)))
