"""Every mistake that a person can meet can be said in Spanish, and stays a string to programs."""

import ast
import copy
import inspect
import json
import pickle
import re
import tomllib
from pathlib import Path

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._text.catalogue import translate
from bttf_rules._text.phrases import Label, Name, Phrase, Worded, render
from tests.formats.test_mistaken_rules import BACK_IN_TIME, BOTH, DICE_THROUGH_TIME
from tests.shorthand import house

SOURCE = Path(bttf.__file__).parent
both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
# By class, the argument that is its message. mypy sees to the loader's `Invalid` and its checks.
MESSAGES = {"SetupError": 0, "NotationError": 0, "RunawayError": 0, "ReplayError": 1, "Problem": 2}
SAYING = ("N_", "fault", "say", "strung", "wrong")


def raised(call, *arguments, **keywords):
    with pytest.raises(bttf.Error) as caught:
        call(*arguments, **keywords)
    return caught.value


def untranslated(value):
    """The templates and labels in a message that the catalogue lacks."""
    if isinstance(value, Worded):
        yield from untranslated(value.phrase)
    elif isinstance(value, Label) and render(value, "es") == value.text:
        yield value.text
    elif isinstance(value, Phrase):
        has_words = re.search("[a-z]", re.sub(r"{\w+}", "", value.template))
        if has_words and translate(value.template, "es") == value.template:
            yield value.template
        for _, part in value.values:
            yield from untranslated(part)


def assert_sayable(message):
    assert isinstance(message, Worded), message
    assert not list(untranslated(message))
    assert "`" not in render(message, "es")


def is_prose(node):
    """Whether an expression makes English text outside the calls that keep it as a phrase."""
    if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in SAYING:
        return False
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str) and bool(re.search("[a-z] | [a-z]", node.value))
    return any(map(is_prose, ast.iter_child_nodes(node)))


def english_only(source):
    """The lines that give an error a plain text, or build a sentence's template at run time."""
    tree = ast.parse(source)
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        held = {ast.unparse(n.targets[0]): n.value for n in nodes if isinstance(n, ast.Assign)}
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None)
            given = call.args[MESSAGES[name] :] if name in MESSAGES else []
            if any(ast.unparse(part) == "str(error)" for part in given):
                yield call.lineno
            if name == "fault":
                given = [part for part in call.args if not isinstance(part, ast.Constant)]
                # An example is TOML, which reads alike in any language.
                given += [keyword.value for keyword in call.keywords if keyword.arg != "example"]
            if any(is_prose(held.get(ast.unparse(part), part)) for part in given):
                yield call.lineno


@pytest.mark.parametrize(
    "body",
    [
        'raise SetupError(f"{x} is wrong")',
        'why = "is wrong"; return Problem(name, "", why)',
        "raise ReplayError(1, str(error))",
        'fault(f"{x} is wrong")',
        'fault("{x}; {cure}", x=x, cure="try again")',
    ],
)
def test_the_check_finds_a_message_in_english_only(body):
    assert list(english_only(f"def f(): {body}")) == [1]


def test_no_message_is_written_in_english_only():
    """To mend this, write the message with `fault`, and its parts with `say`."""
    folders = ("_api", "_engine", "_formats", "back_in_time", "dice_through_time")
    paths = [path for folder in folders for path in (SOURCE / folder).rglob("*.py")]
    texts = {path: path.read_text("utf-8") for path in paths}
    found = [
        f"{path}:{line}"
        for path, text in texts.items()
        if any(f"{name}(" in text for name in (*MESSAGES, "fault"))
        for line in english_only(text)
    ]
    assert not found


@both
def test_each_mistaken_rule_is_explained_in_spanish(game):
    rows = BOTH + (BACK_IN_TIME if game is bit else DICE_THROUGH_TIME)
    for keys, _, _ in rows:
        document = {game.STANDARD.game: {"rule": {"ours": tomllib.loads(keys.replace("; ", "\n"))}}}
        [problem] = raised(bttf.load_rules, document, base=game.STANDARD).problems
        assert_sayable(problem.message)
        assert bttf.describe(problem) == problem.message


@both
def test_each_argument_of_arrange_has_a_name_in_spanish(game):
    state = game.new_game(2, seed=1)
    for name in list(inspect.signature(game.arrange).parameters)[1:]:
        error = raised(game.arrange, state, **{name: 1.5})
        assert_sayable(error.args[0])
        assert bttf.describe(error) == str(error)


def spanish(error):
    return bttf.describe(error, lang="es")


def test_an_error_gives_each_place_and_a_problem_only_its_message(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('format = 1\n[back-in-time.rule.ours]\nban = "wlak"', "utf-8")
    error = raised(bttf.load_rules, path)
    said = "'wlak' no se reconoce aquí; ¿querías decir 'walk'?"
    assert spanish(error.problems[0]) == said
    assert spanish(error) == f"{path}: back-in-time.rule.ours.ban: {said}"
    assert bttf.describe(error) == str(error)


@pytest.mark.parametrize("word", ["{hint}", "{", "is missing", "Love Meter"])
def test_a_users_text_is_neither_a_template_nor_translated(word):
    error = raised(bttf.load_rules, {"back-in-time": {"settings": {"love-start": word}}})
    assert spanish(error.problems[0]) == f"se esperaba un número entero, no {word!r}"


def test_an_arguments_name_in_spanish_does_not_rename_a_users_counter():
    assert render(Label("paradoxes"), "es") == "Paradojas"
    assert render(Name("paradoxes"), "es") == "paradoxes"


def test_a_problem_is_still_three_strings():
    [problem] = raised(bttf.load_rules, {"back-in-time": {"rule": {"ours": {}}}}).problems
    plain = bttf.Problem("mapping 1", "back-in-time.rule.ours", "the rule does nothing")
    assert (problem, hash(problem), repr(problem)) == (plain, hash(plain), repr(plain))
    assert json.dumps(attrs.asdict(problem)) == json.dumps(attrs.asdict(plain))
    assert spanish(plain) == "the rule does nothing"
    for twin in (pickle.loads(pickle.dumps(problem)), copy.deepcopy(problem)):
        assert (twin, spanish(twin)) == (problem, "la regla no hace nada")


def test_an_impossible_position_is_explained():
    error = raised(bit.arrange, bit.new_game(2, seed=1), love=99, knockdown_tokens=1)
    assert spanish(pickle.loads(pickle.dumps(error))) == (
        "Amor: el valor es 99, pero debe estar entre -4 y 15; "
        "fichas de Derribo: el valor es 1, pero debe estar entre 0 y 0"
    )
    assert "jugadores, no para 9" in spanish(raised(dtt.new_game, 9, seed=1))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "está vacío"),
        ('{"format": 1,\n "kind": "sta', "línea 2, columna 10: el archivo está dañado"),
        (b"\x89PNG\r\n", "guarda el archivo como UTF-8"),
        ('{"format": 2}', "hace falta una versión más reciente"),
        (" " * (8 * 1024**2 + 1), "como máximo 8 MB"),
        ("9" * 5000, "demasiadas cifras"),
        ('{"format": 1, "kind": "action", "game": "back-in-time", "action": "zzz"}', "no es una"),
        (bttf.dumps(bit.STANDARD), "(reglas de «back-in-time») no es del tipo"),
    ],
    ids=["empty", "cut", "picture", "newer", "huge", "digits", "notation", "other kind"],
)
def test_a_bad_save_is_explained(text, words):
    [problem] = raised(bttf.loads, text, bttf.Record).problems
    assert_sayable(problem.message)
    assert words in spanish(problem)


def test_a_record_that_no_longer_plays_is_explained_with_its_refusal():
    start = bit.new_game(2, seed=1)
    document = bttf.to_dict(bttf.Record(start))
    document["actions"].append("drawn nothing")
    record = bttf.from_dict(document)
    error, refusal = raised(list, bttf.replay(record)), bttf.why_not(record.final, "drawn nothing")
    step = len(record.actions)
    assert str(error) == f"step {step}: `drawn nothing` no longer holds: {refusal}"
    assert spanish(error) == (
        f"paso {step}: «drawn nothing» ya no es posible: {spanish(refusal)} [{refusal.clause}]"
    )


def test_a_runaway_is_explained():
    level = {"for-each": "players", "do": {"count": "spins"}}
    for _ in range(9):
        level = {"for-each": "players", "do": level}
    rules = house(bit, spin={"on": "turn-start", "do": level})
    error = raised(bit.new_game, 4, seed=1, rules=rules)
    assert isinstance(error, bttf.RunawayError)
    assert re.fullmatch(r"una sola acción .* \d+ efectos, a causa de spin", spanish(error))


@pytest.mark.parametrize(
    ("line", "column", "english", "in_spanish"),
    [
        ('a = "b', 7, "closing quote", "comillas de cierre"),
        ("a = 'b", 7, "closing quote", "comillas de cierre"),
        ('a = "b\x01"', 7, "invisible character", "carácter invisible"),
        ('a = "C:\\games"', 10, "backslash", "barra invertida"),
        ("a = walk", 5, "words go in quotes", "entre comillas"),
        ("a =", 4, "value is missing", "falta el valor"),
        ("love start = 1", 6, "needs `=`", "seguida de «=»"),
        ("[rule", 6, "heading lacks", "encabezado le falta"),
        ("a = 1,5", 6, "something more", "sobra algo"),
        ("a = [1 2]", 8, "a list lacks", "lista le falta"),
        ("a = { b = 1 c = 2 }", 13, "its closing `}`", "«}» de cierre"),
        ("a. = 1", 4, "a key is missing", "falta una clave"),
        ("// note", 1, "a line must be", "cada línea debe ser"),
        ("format = 1", 11, "already given", "ya aparece antes"),
        ("a = \u201cb\u201d", 5, "curly quote", "comilla tipográfica"),
    ],
)
def test_toml_that_does_not_parse_has_a_place_and_a_plain_cause(
    tmp_path, line, column, english, in_spanish
):
    path = tmp_path / "ours.toml"
    path.write_text(f"format = 1\n{line}\n", "utf-8")
    [problem] = raised(bttf.load_rules, path).problems
    assert re.search(rf"line 2\b.*column {column}\b", problem.message)
    assert re.search(rf"línea 2\b.*columna {column}\b", spanish(problem))
    assert english in problem.message
    assert in_spanish in spanish(problem)
