"""The JSON document around a saved value: its format, kind, game and ruleset."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from .._engine.actions import Action
from .._engine.events import Event
from .._engine.ruleset import FORMAT, Ruleset
from .._engine.state import State
from .._formats.files import tidy_keys
from .._formats.loading import build
from .._formats.released import earlier_forms
from .._formats.strict import Collector, Invalid, expect, expect_table
from .._games import GAMES, game_named, game_of
from .._text.errors import ArgumentError, RunawayError, SetupError
from .._text.phrases import quoted, slug, suggest
from . import values
from .record import MOST_ACTIONS, Record, fresh, setup_of, stored

BODIES = {
    "state": ("state",),
    "record": ("setup", "actions", "final"),
    "rules": (),
    "action": ("action",),
    "event": ("event",),
}


class Saved(NamedTuple):
    game: str
    kind: str
    value: Any


def canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def write(x: object, *, embed_rules: bool) -> dict[str, Any]:
    rules: Ruleset | None = None
    body: dict[str, Any]
    if isinstance(x, State):
        kind, rules, body = "state", x.rules, {"state": values.write_state(x)}
    elif isinstance(x, Record):
        setup = {key.replace("_", "-"): value for key, value in setup_of(x.start).items()}
        story = {"actions": list(map(str, x.actions)), "final": values.write_state(x.final)}
        kind, rules, body = "record", x.start.rules, {"setup": setup, **story}
    elif isinstance(x, Ruleset):
        kind, rules, body, embed_rules = "rules", x, {}, True
    elif isinstance(x, Action):
        kind, body = "action", {"action": str(x)}
    elif isinstance(x, Event):
        kind, body = "event", {"event": values.write_tagged("type", x)}
    else:
        raise ArgumentError(f"expected a state, record, ruleset, action or event, not {quoted(x)}")
    if rules is None:
        return {"format": FORMAT, "kind": kind, "game": game_of(x).name, **body}
    reference = {"rules": rules._data} if embed_rules else {"digest": rules.digest}
    return {"format": FORMAT, "kind": kind, "game": rules.game, **reference, **body}


def read(raw: Mapping[str, Any], given: Ruleset | None) -> Saved:
    raw = {key: value for key, value in raw.items() if key != "$schema"}  # A hint for editors.
    document = {slug(key): value for key, value in raw.items()}
    if len(document) < len(raw):
        raise Invalid("a key is given twice")
    kind, game = _header(document)
    keys = ["format", "kind", "game", *BODIES[kind]]
    if kind not in ("action", "event"):
        keys += ["rules", "digest"]
    parts, value = Collector(), None
    values.check_keys(parts, document, keys, required=BODIES[kind])
    if all(key in document for key in BODIES[kind]):
        try:
            value = _body(kind, game, document, given)
        except Invalid as error:
            parts.problems += error.problems
    parts.finish()
    return Saved(game, kind, value)


def _body(kind: str, game: str, document: Mapping[str, Any], given: Ruleset | None) -> Any:
    body = {key: _at(key, tidy_keys, document[key]) for key in BODIES[kind]}
    if kind == "action":
        return _at("action", values.read_action, game, body["action"])
    if kind == "event":
        return _at("event", values.read_event, game, body["event"])
    rules = _rules(game, document, given)
    if kind == "state":
        return _at("state", values.read_state, rules, body["state"])
    return _record(rules, body) if kind == "record" else rules


def _part(parts: Collector, key: str | int, read: Callable[..., Any], *arguments: object) -> Any:
    """`read(*arguments)`, or `None` once its mistakes are in `parts`, under `key`."""
    return parts.read(key, lambda *_: read(*arguments), None, None)


def _at(key: str, read: Callable[..., Any], *arguments: object) -> Any:
    """`read(*arguments)`, raising its mistakes under `key`."""
    parts = Collector()
    result = _part(parts, key, read, *arguments)
    parts.finish()
    return result


def _header(document: Mapping[str, Any]) -> tuple[str, str]:
    version, parts = document.get("format"), Collector()
    if type(version) is int and version > FORMAT:
        parts.add("format", f"{quoted(version)} is newer than format {FORMAT}; upgrade bttf-rules")
        parts.finish()
    if type(version) is not int or version != FORMAT:
        parts.add("format", f"expected {FORMAT}, not {quoted(version)}")
    kind, game = (
        slug(word) if isinstance(word := document.get(key), str) else "" for key in ("kind", "game")
    )
    for key, word, known in (("kind", kind, BODIES), ("game", game, GAMES)):
        if word not in known:
            parts.add(key, f"{quoted(document.get(key))} is not known here{suggest(word, known)}")
    parts.finish()
    return kind, game


def _rules(game: str, document: Mapping[str, Any], given: Ruleset | None) -> Ruleset:
    if ("rules" in document) == ("digest" in document):
        raise Invalid("a save holds either its `rules` or their `digest`")
    if "rules" in document:
        rules: Ruleset = _at("rules", _embedded, game, canonical(document["rules"]))
        if given is None:
            return rules
        if found := _as_saved(game, given, rules.digest):
            return found
        raise Invalid([(("rules",), "are not the rules that were passed in")])
    digest = _at("digest", expect, document["digest"], str, "text").strip().lower()
    if found := _as_saved(game, given or game_named(game).standard, digest):
        return found
    advice = "pass the ruleset that it was saved with as `rules=`"
    raise Invalid([(("digest",), f"the save was made with other rules; {advice}")])


def _as_saved(game: str, rules: Ruleset, digest: str) -> Ruleset | None:
    """`rules`, or what the same files gave under an earlier release, if it has this digest."""
    if rules.game != game:
        return None
    return rules if rules.digest == digest else _earlier(rules).get(digest)


@lru_cache(maxsize=8)
def _earlier(rules: Ruleset) -> dict[str, Ruleset]:
    found: dict[str, Ruleset] = {}
    game = game_named(rules.game)
    for document in earlier_forms(game.schema, game.standard._data, rules._data):
        with suppress(Invalid):
            earlier = _embedded(rules.game, canonical(document))
            found[earlier.digest] = earlier
    return found


@lru_cache(maxsize=8)
def _embedded(game: str, text: str) -> Ruleset:
    """Many saves share a ruleset, and building one takes far longer than reading a state."""
    found = game_named(game)
    if text == canonical(found.standard._data):
        standard: Ruleset = found.standard
        return standard
    rules: Ruleset = build(found.schema, expect_table(tidy_keys(json.loads(text))))
    return rules


def _start(rules: Ruleset, setup: object) -> Any:
    table = expect_table(setup)
    keys = ["players", "first-player", *["difficulty"] * bool(game_named(rules.game).difficulties)]
    if sorted(table) != sorted(keys) or not isinstance(table["players"], list):
        raise Invalid(f"expected exactly {', '.join(keys)}, with the players as a list")
    try:
        return fresh(rules, {key.replace("-", "_"): value for key, value in table.items()})
    except (SetupError, RunawayError) as error:
        raise Invalid(str(error)) from None


def _actions(game: str, notations: object) -> tuple[Any, ...]:
    texts, parts = expect(notations, list, "a list"), Collector()
    if len(texts) > MOST_ACTIONS:
        raise Invalid(f"a record holds at most {MOST_ACTIONS} actions, not {len(texts)}")
    read = []
    for n, text in enumerate(texts):
        read.append(_part(parts, n, values.read_action, game, text))
        if len(parts.problems) > values.MOST_MISTAKES:
            break
    parts.finish()
    return tuple(read)


def _record(rules: Ruleset, body: Mapping[str, Any]) -> Record[Any]:
    parts = Collector()
    start = _part(parts, "setup", _start, rules, body["setup"])
    actions = _part(parts, "actions", _actions, rules.game, body["actions"])
    final = _part(parts, "final", values.read_state, rules, body["final"])
    if final is not None and final._seed is not None:
        parts.add("final", "a record holds no seed")
    parts.finish()
    return stored(start, actions, final)
