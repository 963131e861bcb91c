"""Labels for the tables, keys and values of a rules file, for people who never see the file."""

from markupsafe import Markup

from .._engine.components import Source
from .._engine.ruleset import Ruleset
from .._formats.labels import SHARED, Labels
from .._games import game_named
from .._text.catalogue import translate
from .._text.phrases import N_, bind, count, render
from .markup import badge

_SLOTS = {"on": "moment", "cause": "source", "for-each": "number", "score": "number"}
"""The slot of a sentence whose wording suits a key's values, where it has another name."""
_BY_PLAYER_COUNT = ("tracker-start", "events-per-round", "players")
_MARKS = {
    Source.RULEBOOK: "■",
    Source.REPORTED: "◆",
    Source.RULING: "▲",
    Source.STAND_IN: "✱",
    Source.OWNER: "✓",
}


def source_mark(source: Source, lang: str) -> Markup:
    return badge(_MARKS[source], _said(SHARED.values[f"source {source}"], lang), source)


def table_label(game: str, table: str, lang: str) -> str:
    """The label of a table, such as "Power Tiles" for `tile`."""
    return _said(SHARED.tables.get(table) or game_named(game).labels().tables[table], lang)


def key_label(game: str, within: str, key: str, lang: str) -> str:
    """The label of a key in a table, or under `set`, `adjust`, `do`, `if` or `decide`.

    Any other `within` gives the keys that mean the same everywhere, such as `at-most` or `up-to`.
    """
    for labels in (game_named(game).labels(), SHARED):
        if label := _find(labels, within, key):
            return _said(label, lang)
    raise KeyError(f"{within}.{key}")


def value_label(rules: Ruleset, key: str, value: object, lang: str) -> str:
    """The label of one value of `key`, or of one key of the table that `key` holds.

    An owner's own word, such as a die's color, comes back as they wrote it.
    """
    if isinstance(value, bool):
        return _said(N_("Yes") if value else N_("No"), lang)
    if key in _BY_PLAYER_COUNT and str(value).isdecimal():
        return render(count(int(str(value)), "{n} player", "{n} players"), lang)
    key = "per" if key == "counter" else key  # A counter may be given as its period alone.
    for labels in (game_named(rules.game).labels(), SHARED):
        own = None if value in rules._components else labels.values.get(str(value))
        if label := labels.values.get(f"{key} {value}", own):
            return _said(label, lang)
    if key == "before":
        key, value = "on", f"before-{value}"
    return _capital(render(bind(value, rules._name, _SLOTS.get(key, key)), lang))


def _find(labels: Labels, within: str, key: str) -> str | None:
    match within:
        case "settings" | "set" | "adjust" if key not in ("source", "sources"):
            return labels.settings.get(key)
        case "do" | "reward":
            return labels.effects.get(key)
        case "if":
            return labels.tests.get(key)
        case "decide":
            return labels.decisions.get(key)
    return labels.keys.get(f"{within}.{key}") or labels.keys.get(key)


def _said(text: str, lang: str) -> str:
    return _capital(translate(text, lang))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
