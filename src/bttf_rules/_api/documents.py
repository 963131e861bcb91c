"""The JSON document around a saved value: its format, kind, game and ruleset."""

import json
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile

from .._engine.abilities import HouseRule
from .._engine.actions import Action
from .._engine.components import Component
from .._engine.events import Event
from .._engine.fields import file_keys, to_data
from .._engine.python_rules import Code
from .._engine.ruleset import FORMAT, Ruleset
from .._engine.state import State
from .._formats.entries import kind_of
from .._formats.files import check_format, tidy_keys
from .._formats.loading import Codes, build
from .._formats.released import earlier_forms
from .._formats.strict import LIST, Collector, Entry, Invalid, expect, expect_table, read_at
from .._games import GAMES, game_for, game_named, game_of
from .._text.errors import ArgumentError, RunawayError, SetupError, message_of
from .._text.phrases import fault, quoted, say, slug, suggest
from .python_versions import PYTHON, check_versions, saved_versions, versions_in
from .record import MOST_ACTIONS, Record, setup_of, stored
from .rules_files import codes_of, load_rules
from .values import MOST_MISTAKES, codec

BODIES = {
    "state": ("state",),
    "record": ("setup", "actions", "final"),
    "rules": (),
    "action": ("action",),
    "event": ("event",),
    "component": ("component",),
}
WITHOUT_RULES = ("action", "event", "component")
Given = Ruleset | tuple[HouseRule, ...] | None
"""The ruleset that a save should have, or only its Python rules, of either game."""


def canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def write(x: object, *, embed_rules: bool) -> Entry:
    rules: Ruleset | None = None
    body: Entry
    if isinstance(x, State):
        kind, rules, body = "state", x.rules, {"state": codec(x.rules.game).write_state(x)}
    elif isinstance(x, Record):
        kind, rules = "record", x.start.rules
        body = {
            "setup": {key.replace("_", "-"): value for key, value in setup_of(x.start).items()},
            "actions": list(map(str, x.actions)),
            "final": codec(x.start.rules.game).write_state(x.final),
        }
    elif isinstance(x, Ruleset):
        kind, rules, body, embed_rules = "rules", x, {}, True
    elif isinstance(x, Action):
        kind, body = "action", {"action": str(x)}
    elif isinstance(x, Event) and type(x) in game_of(x).events:
        kind, body = "event", {"event": codec(game_of(x).name).events.write(x)}
    elif isinstance(x, Component) and (name := _component_tables(game_of(x).name).get(type(x))):
        kind, body = "component", {"component": {name: {x.id or x.name: to_data(x)}}}
    else:
        wanted = "a state, record, ruleset, component, action or event"
        raise ArgumentError(f"expected {wanted}, not {quoted(x)}")
    if rules is None:
        return {"format": FORMAT, "kind": kind, "game": game_of(x).name, **body}
    reference: Entry = {"rules": rules._data} if embed_rules else {"digest": rules.digest}
    if rules._codes and not embed_rules:
        reference[PYTHON] = versions_in(rules)
    return {"format": FORMAT, "kind": kind, "game": rules.game, **reference, **body}


def read(raw: Entry, given: Given) -> tuple[str, str, object]:
    """A document's game, kind and value."""
    raw.pop("$schema", None)  # A hint for editors.
    document = {slug(key): value for key, value in raw.items()}
    if len(document) < len(raw):
        raise Invalid(fault("a key is given twice"))
    kind, game = _header(document)
    keys = ["format", "kind", "game", *BODIES[kind]]
    if kind not in WITHOUT_RULES:
        keys += ["rules", "digest", PYTHON]
    with Collector() as parts:
        for key in islice((key for key in document if key not in keys), MOST_MISTAKES + 1):
            parts.add(key, fault("unknown key{hint}", hint=suggest(key, keys)))
        if missing := [
            ((key,), fault("is missing")) for key in BODIES[kind] if key not in document
        ]:
            raise Invalid(missing)
        return game, kind, _body(kind, game, document, given)


def _body(kind: str, game: str, document: Entry, given: Given) -> object:
    body = {key: read_at(key, tidy_keys, document[key]) for key in BODIES[kind]}
    if kind == "action":
        return read_at("action", codec(game).read_action, body["action"])
    if kind == "event":
        return read_at("event", codec(game).events.read, body["event"])
    if kind == "component":
        return read_at("component", _component, game, body["component"])
    rules = _rules(game, document, given)
    if kind == "state":
        return read_at("state", codec(game).read_state, rules, body["state"])
    return _record(rules, body) if kind == "record" else rules


def _component_tables(game: str) -> dict[type, str]:
    schema = game_named(game).schema
    tables = {kind_of(schema, name)[0]: name for name in file_keys(schema.ruleset)}
    return {kind: name for kind, name in tables.items() if issubclass(kind, Component)}


def _component(game: str, section: object) -> object:
    """It is written as a rules file would give it. What it names is checked when it is loaded."""
    schema, tables = game_named(game).schema, [*expect_table(section).items()]
    if len(tables) != 1 or tables[0][0] not in _component_tables(game).values():
        raise Invalid(
            fault("expected one of: {names}", names=", ".join(_component_tables(game).values()))
        )
    [(name, table)] = tables
    if len(read_at(name, expect_table, table)) != 1:
        raise Invalid(fault("expected just one entry"), name)
    kind = file_keys(schema.ruleset)[name].type
    [component] = read_at(name, schema.converter.get_structure_hook(kind), table, kind).values()
    return component


def _header(document: Entry) -> tuple[str, str]:
    with Collector() as parts:
        check_format(document.get("format"), parts)
        for key, known in (("kind", BODIES), ("game", GAMES)):
            word = slug(raw) if isinstance(raw := document.get(key), str) else ""
            if word not in known:
                parts.add(
                    key,
                    fault(
                        "{word} is not known here{hint}",
                        word=quoted(raw),
                        hint=suggest(word, known),
                    ),
                )
    return slug(document["kind"]), slug(document["game"])


def _rules(game: str, document: Entry, given: Given) -> Ruleset:
    if ("rules" in document) == ("digest" in document):
        raise Invalid(fault("a save holds either its `rules` or their `digest`"))
    if isinstance(given, tuple):
        python = {rule.id: rule for rule in given if game_of(rule).name == game}
        given = None
    else:
        python = dict(given.house_rules) if given and given.game == game else {}
    check_versions(saved_versions(game, document), python.values())
    if "rules" in document:
        text = canonical(document["rules"])
        if not (codes := codes_of(python.values())):
            rules = read_at("rules", _embedded, game, text)
        elif given and text == canonical(given._data):
            return given
        else:
            rules = read_at("rules", _built, game, document["rules"], codes)
        if given is None:
            return rules
        if found := as_saved(game, given, rules.digest):
            return found
        raise Invalid(fault("are not the rules that were passed in"), "rules")
    digest = read_at("digest", expect, document["digest"], str, say("text")).strip().lower()
    standard = game_named(game).standard
    given = given or (load_rules(*python.values(), base=standard) if python else standard)
    if found := as_saved(game, given, digest):
        return found
    advice = say("pass the ruleset that it was saved with as `rules=`")
    raise Invalid(fault("the save was made with other rules; {advice}", advice=advice), "digest")


def _built(game: str, data: object, codes: Codes) -> Ruleset:
    return build(game_named(game).schema, expect_table(tidy_keys(data)), codes)


def as_saved(game: str, rules: Ruleset, digest: str) -> Ruleset | None:
    """`rules`, or what the same files gave under an earlier release, if it has this digest."""
    if rules.game != game:
        return None
    if rules.digest == digest:
        return rules
    return _earlier(rules, tuple(rules._codes.values())).get(digest)


@lru_cache(maxsize=8)
def _earlier(rules: Ruleset, codes: tuple[Code, ...]) -> dict[str, Ruleset]:
    """`codes` keeps apart equal rulesets whose Python rules have other functions."""
    found: dict[str, Ruleset] = {}
    game = game_for(rules)
    for document in earlier_forms(game.schema, game.standard._data, rules._data):
        with suppress(Invalid):
            earlier = build(game.schema, tidy_keys(document), rules._codes)
            found[earlier.digest] = earlier
    return found


@lru_cache(maxsize=8)
def _embedded(game: str, text: str) -> Ruleset:
    """Many saves share a ruleset, and building one takes far longer than reading a state."""
    found = game_named(game)
    if text == canonical(found.standard._data):
        standard: Ruleset = found.standard
        return standard
    return _built(game, json.loads(text), {})


def _start(rules: Ruleset, setup: object) -> State:
    table = expect_table(setup)
    keys = ["players", "first-player", *["difficulty"] * bool(game_for(rules).difficulties)]
    if sorted(table) != sorted(keys) or not isinstance(table["players"], list):
        raise Invalid(
            fault("expected exactly {names}, with the players as a list", names=", ".join(keys))
        )
    try:
        arguments = {key.replace("-", "_"): value for key, value in table.items()}
        return game_for(rules).new_game(**arguments, rules=rules, seed=None)
    except (SetupError, RunawayError) as error:
        raise Invalid(message_of(error)) from None


def _actions(game: str, notations: object) -> tuple[Action[State], ...]:
    if len(texts := expect(notations, list, LIST)) > MOST_ACTIONS:
        raise Invalid(
            fault("a record holds at most {most} actions, not {n}", most=MOST_ACTIONS, n=len(texts))
        )
    with Collector() as parts:
        read = (parts.read(n, codec(game).read_action, text) for n, text in enumerate(texts))
        return tuple(filter(None, takewhile(lambda _: len(parts.problems) <= MOST_MISTAKES, read)))


def _record(rules: Ruleset, body: Entry) -> Record[State]:
    with Collector() as parts:
        start = parts.read("setup", _start, rules, body["setup"])
        actions = parts.read("actions", _actions, rules.game, body["actions"])
        final = read_at("final", codec(rules.game).read_state, rules, body["final"])
        if final._seed is not None:
            parts.add("final", fault("a record holds no seed"))
    assert start is not None and actions is not None
    return stored(start, actions, final)
