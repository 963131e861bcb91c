"""From rules documents to a checked ruleset."""

import tomllib
from collections.abc import Iterable, Mapping

import attrs

from .._engine.abilities import Ability
from .._engine.fields import Path, file_keys, to_data
from .._engine.frozen_map import FrozenMap
from .._engine.python_rules import Code
from .._engine.ruleset import R, Ruleset
from .._text.clauses import all_clauses
from .._text.errors import Problem, RulesError
from .._text.phrases import fault, quoted, say
from .entries import LARGEST_PILE, kind_of
from .files import tidy_keys
from .overlay import Change, Overlay
from .rule_checks import check_entry
from .schema import Mistakes, Schema, unknown, unknown_word
from .strict import Entry, Invalid, Mistake, few_hints, hint

Codes = Mapping[str, Code]
_NO_CODE: Codes = FrozenMap()
_NO_CLAUSE = say("is not a clause")
Sections = Iterable[tuple[str, Mapping[str, object]]]
"""The sections for one game, each with the name of its file."""


def bundled(schema: Schema, kind: type[R]) -> R:
    """The ruleset that the TOML files in the game's data folder add up to.

    The checks between its tables are left to the tests, since every import would pay for them.
    """
    document: Entry = {}
    for path in sorted((schema.folder / "data").glob("*.toml")):
        document |= tomllib.loads(path.read_text("utf-8"))[kind.game]
    rules = schema.converter.structure(document, kind)
    object.__setattr__(rules, "settings", rules.base_settings)  # Nobody has seen it yet.
    return rules


def reloaded(schema: Schema, rules: Ruleset) -> Ruleset:
    """A ruleset that was put together in Python, with every check that a stored one gets."""
    try:
        with few_hints():
            held = rules.house_rules.items() if isinstance(rules.house_rules, Mapping) else ()
            codes = {key: code for key, rule in held if (code := getattr(rule, "_code", None))}
            return build(schema, tidy_keys(to_data(rules)), codes)
    except Invalid as error:
        raise RulesError(problems_in("", error, (rules.game,))) from None


def place(path: Path) -> str:
    """A path as a rules file would write it. Entries of a list count from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    return "".join(steps).removeprefix(".")


def problems_in(file: str, error: Invalid, prefix: Path = ()) -> list[Problem]:
    return [Problem(file, place((*prefix, *path)), message) for path, message in error.problems]


def overlaid(schema: Schema, base: Ruleset, files: Sections, codes: Codes = _NO_CODE) -> Ruleset:
    """`base` with each named section laid over it, or a `RulesError` with every mistake."""
    return with_changes(schema, base, files, codes)[0]


def with_changes(
    schema: Schema, base: Ruleset, files: Sections, codes: Codes = _NO_CODE
) -> tuple[Ruleset, list[Change]]:
    """What `overlaid` returns, and what each entry of the files did."""
    game = schema.ruleset.game
    overlay, problems = Overlay(schema, to_data(base)), []
    files = list(files)
    for _, section in files:
        overlay.foresee(section)
    with few_hints():
        for file, section in files:
            try:
                overlay.add(file, section)
            except Invalid as error:
                problems += problems_in(file, error, (game,))
        mistakes = list(overlay.finish())
        try:
            rules = build(schema, overlay.document, {**base._codes, **codes})
        except Invalid as error:
            mistakes += error.problems
    for path, message in mistakes:
        blamed = (overlay.origins.get(path[:n]) for n in (3, 2, 1))
        file = next(filter(None, blamed), None) or ", ".join(
            dict.fromkeys(overlay.origins.values())
        )
        problems.append(Problem(file, place((game, *path)), message))
    if problems:
        raise RulesError(dict.fromkeys(problems))
    return rules, overlay.changes


def build(schema: Schema, document: Entry, codes: Codes = _NO_CODE) -> Ruleset:
    """A whole document as a ruleset, or `Invalid` with every mistake that can be told apart.

    `codes` has the functions of its Python rules. Nothing in a document can bring any.
    """
    try:
        rules = schema.converter.structure(document, schema.ruleset)
    except Invalid as error:
        raise Invalid(error.problems + _other_mistakes(schema, document, codes, error)) from None
    mistakes = [*_attach(rules, codes), *_apply_sets(schema, rules), *_check_shared(schema, rules)]
    between = list(schema.check(rules))
    mistakes += between
    if not any(path[0] in (schema.rows[0], "die") for path, _ in between):  # The board is sound.
        for path, entry in rules._tables():
            mistakes += check_entry(schema, rules, path, entry)
            mistakes += schema.check_conditions(rules, path, entry)
    if mistakes:
        raise Invalid(mistakes)
    return rules


def _other_mistakes(schema: Schema, document: Entry, codes: Codes, error: Invalid) -> list[Mistake]:
    """The mistakes in the entries that did read, so that one run reports them all."""
    # Only an entry can be left out: neither a table of values nor a row of the board.
    entries = {name for name in file_keys(schema.ruleset) if not kind_of(schema, name)[1]}
    entries.discard(schema.rows[0])
    broken = {path[:2] for path, _ in error.problems}
    if any(len(path) < 2 or path[0] not in entries for path in broken):
        return []
    rest = {
        name: {key: entry for key, entry in table.items() if (name, key) not in broken}
        for name, table in document.items()
    }
    try:
        build(schema, rest, codes)
    except Invalid as other:
        # Leaving a card out must not be reported as a mistake of its own.
        ids = {quoted(key) for _, key in broken}
        return [
            (path, message)
            for path, message in other.problems
            if len(path) > 1 and path[:2] not in broken and unknown_word(message) not in ids
        ]
    return []


def _attach(rules: Ruleset, codes: Codes) -> Mistakes:
    for rule in rules.house_rules.values():
        if rule.python_version is None:
            continue
        if rule.id not in codes:
            cure = say("give its `Rule` to `load_rules`, and a save that ruleset as `rules=`")
            yield (
                ("rule", rule.id),
                fault(
                    "is version {version} of a Python rule; {cure}",
                    version=rule.python_version,
                    cure=cure,
                ),
            )
        elif rule.is_lasting or rule.do or rule.set:
            yield (
                ("rule", rule.id),
                fault("is a Python rule; give what a file says a rule of its own"),
            )
        else:
            code = codes[rule.id]
            named = code if code.rule == rule.id else attrs.evolve(code, rule=rule.id)
            object.__setattr__(rule, "_functions", named)  # Nobody has seen it yet.


def _apply_sets(schema: Schema, rules: Ruleset) -> Mistakes:
    """Work out `rules.settings` from the base settings and each house rule's `set`."""
    kind = type(rules.base_settings)
    keys = {k: f for k, f in file_keys(kind).items() if k not in ("source", "sources")}
    values = {key: to_data(getattr(rules.base_settings, field.name)) for key, field in keys.items()}
    setters: dict[str, tuple[str, object]] = {}
    for rule in rules.house_rules.values():
        for dotted, value in rule.set.items():
            path, (key, _, entry) = ("rule", rule.id, "set", dotted), dotted.partition(".")
            other, earlier = setters.setdefault(dotted, (rule.id, value))
            if key not in keys:
                yield path, fault("unknown setting{hint}", hint=hint(key, keys))
            elif earlier != value:
                yield (
                    path,
                    fault(
                        "is {value} here, but {earlier} in rule {other}",
                        value=quoted(value),
                        earlier=quoted(earlier),
                        other=repr(other),
                    ),
                )
            elif entry and not isinstance(values[key], dict):
                yield path, fault("{key} is a single value, not a table", key=key)
            else:
                new = values[key] | {entry: value} if entry else value
                try:
                    schema.read(new, keys[key].type)
                    values[key] = new
                except Invalid as error:
                    yield from ((path, message) for _, message in error.problems)
    read = {f.name: schema.read(values[k], f.type) for k, f in keys.items()}
    settings = attrs.evolve(rules.base_settings, **read)
    object.__setattr__(rules, "settings", settings)  # Still ours alone: nobody has seen it.
    blamed = ("rule", next(iter(setters.values()))[0], "set") if setters else ("settings",)
    yield from ((blamed, message) for message in settings.problems())


def _check_shared(schema: Schema, rules: Ruleset) -> Mistakes:
    seen: dict[str, str] = {}
    own: dict[str, None] = {}
    for path, entry in rules._tables():
        if isinstance(entry, Ability) or path[0] in schema.decks:
            table, key = path
            if seen.setdefault(key, table) != table:
                other = f"{seen[key]}.{key}"
                yield (
                    path,
                    fault(
                        "the id {key} is taken by {other}; choose another",
                        key=repr(key),
                        other=other,
                    ),
                )
    for rule in rules.house_rules.values():
        for clause in rule.changes:
            own = own or {known: None for known in all_clauses() if known.startswith(schema.prefix)}
            yield from unknown(("rule", rule.id, "changes"), clause, own, _NO_CLAUSE)
    for pile, deck in rules.decks.items():
        if len(deck) > LARGEST_PILE:
            yield (
                (),
                fault(
                    "the {pile} pile has {n} cards; the most is {most}",
                    pile=pile,
                    n=len(deck),
                    most=LARGEST_PILE,
                ),
            )
