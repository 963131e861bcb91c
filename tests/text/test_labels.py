"""Every word of a rules file has a label in both languages. The JSON Schema lists the words."""

import json
import re

import pytest

from bttf_rules._games import GAMES, game_named
from bttf_rules._presenting.labels import key_label, table_label, value_label
from bttf_rules._text.clauses import spec_folder

SCHEMA = json.loads((spec_folder() / "schemas/rules.schema.json").read_text("utf-8"))
HEADERS = ("replace", "only-changes", "exported-from")
ALIKE = {"Biff", "George", "Lorraine", "Doc Brown", "Mr. Fusion", "Color"}
"""The labels that are the same in Spanish."""


def words(node, within, key, seen):
    """Each key under `node` as ("key", within, key), and each value as ("value", key, value)."""
    if name := node.get("$ref", "").rpartition("/")[2]:
        if (name, key) in seen:
            return
        seen.add((name, key))
        kind = name.partition(".")[2]
        node = SCHEMA["$defs"][name]
        within = {"condition": "if", "answers": "decide"}.get(kind, within)
        if effect := kind.partition("effect.")[2]:
            for field, part in node["properties"].items():
                yield "key", "do" if field == effect else "", field
                yield from words(part, "", field, seen)
            return
    yield from (("value", key, value) for value in node.get("enum", ()))
    for field, part in node.get("properties", {}).items():
        yield "key", within, field
        yield from words(part, field if field in ("set", "adjust") else "", field, seen)
    inner = [node.get(k) for k in ("items", "additionalProperties", "propertyNames")]
    for part in (*inner, *node.get("anyOf", ()), *node.get("oneOf", ())):
        if isinstance(part, dict):
            yield from words(part, within, "source" if key == "sources" else key, seen)


def labels(game, lang):
    rules, found = game_named(game).standard, {}
    for table, node in SCHEMA["properties"][game]["properties"].items():
        if table not in HEADERS:
            found["table", "", table] = table_label(game, table, lang)
            for kind, where, word in words(node, table, table, set()):
                found[kind, where, word] = (
                    key_label(game, where, word, lang)
                    if kind == "key"
                    else value_label(rules, where, word, lang)
                )
    return found


@pytest.mark.parametrize("game", GAMES)
def test_no_table_key_or_value_lacks_a_label(game):
    english, spanish = labels(game, "en"), labels(game, "es")
    assert len(english) > 400
    untranslated = {word for word, said in spanish.items() if said == english[word] not in ALIKE}
    assert not untranslated
    for said in (*english.values(), *spanish.values()):
        assert re.fullmatch(r"[A-ZÁÉÍÓÚ][^`{}_]+", said), said


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_choices_of_one_menu_read_differently(game, lang):
    menus = {}
    for (kind, where, word), said in labels(game, lang).items():
        if where or kind == "table":
            assert menus.setdefault((kind, where, said), word) == word, (where, said)


@pytest.mark.parametrize(
    ("game", "key", "value", "english", "spanish"),
    [
        ("back-in-time", "color", "yellow", "Yellow", "Amarillo"),
        ("back-in-time", "color", "Mauve", "Mauve", "Mauve"),
        ("back-in-time", "ring", "clock-tower", "Clock Tower", "Torre del Reloj"),
        ("back-in-time", "columns", "love-check", "One love check", "Una comprobación de amor"),
        ("dice-through-time", "events-per-round", 3, "3 players", "3 jugadores"),
        ("dice-through-time", "items-per-year", "hard", "Hard", "Difícil"),
        ("dice-through-time", "mixed-pairs", True, "Yes", "Sí"),
    ],
)
def test_a_value_reads_as_a_player_says_it(game, key, value, english, spanish):
    rules = game_named(game).standard
    assert [value_label(rules, key, value, lang) for lang in ("en", "es")] == [english, spanish]
