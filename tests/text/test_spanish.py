"""The Spanish catalogues are whole and current, and the library speaks from them."""

import gettext
import re

import pytest
from babel.messages import mofile

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._text.catalogue import translate
from docs import translations
from tests.cookbook.tables import COOKBOOK, UNFORESEEN, rules_in

TEXTS = translations.texts()
each_catalogue = pytest.mark.parametrize("domain", TEXTS)


def catalogue(domain):
    return translations.read(translations.path_of(domain, "es"))


@each_catalogue
def test_no_translation_is_missing_or_stale(domain):
    """To mend this, run `python docs/translations.py` and fill in what it adds."""
    assert {english for english, spanish in catalogue(domain).items() if spanish} == set(
        TEXTS[domain]
    )


@each_catalogue
def test_a_translation_keeps_its_placeholders_and_is_what_the_library_reads(domain):
    for english, spanish in catalogue(domain).items():
        assert set(re.findall(r"{.*?}", spanish)) == set(re.findall(r"{.*?}", english)), english
        assert translate(english, "es") == spanish


@each_catalogue
def test_the_compiled_catalogue_holds_the_same_texts(domain):
    """To mend this, run `python docs/translations.py`."""
    with translations.path_of(domain, "es").with_suffix(".mo").open("rb") as file:
        compiled = {entry.id: entry.string for entry in mofile.read_mo(file) if entry.id}
    assert compiled == catalogue(domain)


def test_compiling_gives_the_same_bytes_at_any_time(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    translations.write("messages", "es", {"love": "here"}, {"love": "amor"})
    compiled = gettext.translation("messages", tmp_path, ["es"])
    assert compiled.gettext("love") == "amor"
    dates = [value for key, value in compiled.info().items() if key.endswith("date")]
    assert dates == ["1985-10-26 00:00+0000"] * 2


@pytest.mark.parametrize("text", ["", "An owner's own card"])
def test_a_text_without_a_translation_is_left_as_it_is(text):
    assert translate(text, "es") == text


def test_each_clause_is_in_spanish_with_the_same_figures():
    for english, spanish in zip(bttf.clauses(), bttf.clauses(lang="es"), strict=True):
        assert (spanish.id, spanish.basis) == (english.id, english.basis)
        assert spanish.text != english.text
        assert set(re.findall(r"\d+", english.text)) <= set(re.findall(r"\d+", spanish.text)), (
            english.id
        )


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_actions_events_and_refusals_are_told_in_spanish(game):
    state = game.new_game(2, seed=3)
    for number in range(60):
        legal = bttf.legal_actions(state)
        action = legal[number % len(legal)]
        after, events = bttf.step(state, action)
        for thing in (action, *events, bttf.why_not(state, "drawn nothing")):
            assert bttf.describe(thing, state, "es") != bttf.describe(thing, state)
        state = game.new_game(2, seed=number) if after.outcome else after


def words_in(text):
    return set(re.findall(r"[^\W\d]+", text.casefold()))


@pytest.fixture(scope="module")
def spanish_words():
    """The words of the Spanish messages, less placeholders, code, options and ids."""
    messages = " ".join(catalogue("messages").values())
    return words_in(re.sub(r"{.*?}|`.*?`|\w*-[-\w]+", " ", messages))


@pytest.mark.parametrize(
    "path",
    sorted([*COOKBOOK.glob("*.toml"), *UNFORESEEN.glob("*.toml")]),
    ids=lambda path: path.stem,
)
def test_a_cookbook_rule_reads_in_spanish_alone(path, spanish_words):
    rules = rules_in(path.parent, path.stem)
    state = (bit if isinstance(rules, bit.Ruleset) else dtt).new_game(2, seed=0, rules=rules)
    for rule in rules.house_rules.values():
        english, spanish = (bttf.describe(rule, state, lang) for lang in ("en", "es"))
        # The names of a rule and of its counters are their author's, and stay as written.
        english, spanish = (
            re.sub(r"^.*?: |contador «.*?»|“.*?” counter", " ", reading)
            for reading in (english, spanish)
        )
        assert words_in(english) - spanish_words, "this check would miss an English reading"
        assert not words_in(spanish) - spanish_words, spanish
        assert not re.search(r"\b(a|de) el\b", spanish), spanish


@pytest.mark.parametrize(
    ("query", "lang", "wanted"),
    [
        ("Biff tie", "en", "bit.biff.tie"),
        ("wrench", "en", "dtt.action.wrench"),
        ("assist", "en", "bit.assist.location"),
        ("Mr. Fusion", "en", "dtt.fusion.pair"),
        ("paradoja", "es", "dtt.paradox."),
        ("paradoja", "en", "dtt.paradox."),
        ("RELAMPAGO", "es", "dtt.action.reroll"),
    ],
)
def test_a_search_finds_the_clause_whatever_the_accents(query, lang, wanted):
    assert any(clause.id.startswith(wanted) for clause in bttf.clauses(query, lang)[:3])


NOT_TU = re.compile(
    r"\b(?:os|vosotr[oa]s|vuestr[oa]s?|usted(?:es)?|sois|vais|veis|dais"
    r"|\w+(?:áis|éis|[aií]steis|[aei]d(?:l[oae]s?)?))\b"
)
NOUNS = re.compile(r"\w*(?:[^u]idad|uidad|ltad|untad|iedad|edad|erdad|iudad)|mitad|red|pared")
"""They end as a command to vosotros does."""


def not_tu(text):
    words = NOT_TU.findall(re.sub(r"{.*?}|`.*?`|\S*[-=]\S+", " ", text).casefold())
    return [word for word in words if not NOUNS.fullmatch(word)]


@each_catalogue
def test_the_reader_is_always_tu(domain):
    assert not_tu("Tirad vuestros dados y ganáis Velocidad") == ["tirad", "vuestros", "ganáis"]
    assert {text for text in catalogue(domain).values() if not_tu(text)} == set()


@each_catalogue
def test_the_ready_zone_never_reads_as_the_start(domain):
    for english, spanish in catalogue(domain).items():
        assert "Ready Zone" not in english or "salida" not in spanish.casefold(), spanish
    assert translate("Ready Zone", "es") == "Zona de Meta"
