"""Finding clauses by plain words."""

import tomllib

import pytest

import bttf_rules as bttf
from bttf_rules._text.catalogue import LANGUAGES
from bttf_rules._text.clauses import spec_folder
from bttf_rules._text.lexicon import LONGEST_PHRASE, lexicon, words_of
from tests.text import questions

NONSENSE = ["zebra", "asdf qwer", "what is a zebra", "qué es una cebra", "?!", "猫", "x" * 10_000]
# Clauses outside the sections on effects and house rules are all that printed play needs.
VOCABULARY = ("What cards can say", "Cards in force and house rules")


def ids(query, lang="en", game=None):
    return [clause.id for clause in bttf.clauses(query, lang, game=game)]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("in_game", "least"), [(True, 0.95), (False, 0.9)])
def test_most_plain_questions_have_a_right_clause_among_the_first_three(lang, in_game, least):
    asked = [question for question in questions.read() if question.lang == lang]
    missed = [question.text for question in asked if not question.is_answered(in_game=in_game)]
    assert len(missed) <= (1 - least) * len(asked), missed


@pytest.mark.parametrize(
    ("query", "lang", "game", "first"),
    [
        ("Biff same distance", "en", None, "bit.biff.tie"),
        ("deck is empty", "en", "bit", "bit.game.reshuffle"),
        ("deck is empty", "en", "dtt", "dtt.event.reshuffle"),
        ("cuándo se termina el juego", "es", "bit", "bit.end.lightning"),
        ("wrench", "en", None, "dtt.action.wrench"),
        ("Mr. Fusion", "en", None, "dtt.fusion.pair"),
        ("Biff a la misma distancia", "es", None, "bit.biff.tie"),
    ],
)
def test_the_plainest_questions_lead_with_their_clause(query, lang, game, first):
    assert ids(query, lang, game)[0] == first


def test_a_question_with_two_answers_leads_with_both():
    assert set(ids("when does the picture disappear")[:2]) == {"bit.love.check", "bit.photo.gone"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_clause_is_found_by_its_title(lang):
    for clause in bttf.clauses(lang=lang):
        found = ids(clause.title, lang, clause.id[:3])
        assert clause.id in (found[:1] if " " in clause.title else found), clause.title


@pytest.mark.parametrize(
    ("typed", "clean", "lang"),
    [
        ("wrnech", "wrench", "en"),
        ("escrt Loraine", "escort Lorraine", "en"),
        ("move the Delorian", "move the DeLorean", "en"),
        ("  MARTY\u2019S power?? ", "marty's power", "en"),
        ("RELAMPAGO", "relámpago", "es"),
        ("cuando se lebanta bif", "¿Cuándo se levanta Biff?", "es"),
        ("paradojja", "paradoja", "es"),
    ],
)
def test_slips_case_and_accents_change_nothing(typed, clean, lang):
    assert ids(typed, lang) == ids(clean, lang) != []


@pytest.mark.parametrize(
    ("lang", "forms"),
    [
        ("en", "tie ties tied"),
        ("en", "carry carries carried carrying"),
        ("en", "step steps stepped stepping"),
        ("es", "mover mueve muevo moverlo movemos moviendo movido"),
        ("es", "recuperar recupera recuperan recupero recuperarlas"),
        ("es", "empezar empieza empiece empezamos"),
        ("es", "ubicacion ubicaciones"),
    ],
)
def test_the_forms_of_a_word_share_a_stem(lang, forms):
    assert len({*map(lexicon(lang).stem, forms.split())}) == 1


@pytest.mark.parametrize("words", ["parte partida", "solo suelo", "par parar", "cara carro"])
def test_unrelated_words_do_not(words):
    assert len({*map(lexicon("es").stem, words.split())}) == 2


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nonsense_finds_nothing(lang):
    assert [query for query in NONSENSE if ids(query, lang)] == []


def test_a_question_in_the_other_language_is_answered_in_this_one():
    assert bttf.clauses("¿Cuándo se levanta Biff?", "en")[0].title == "Biff stands up"
    assert bttf.clauses("when does Biff get up", "es")[0].title == "Biff se levanta"


def test_printed_play_comes_first_unless_house_rules_are_asked_for():
    assert ids("limit", game="bit")[0] != "bit.rule.limit"
    assert ids("can we trade items", game="dtt")[0] == "dtt.item.keep"
    assert ids("house rule triggers", game="bit")[0] == "bit.rule.trigger"


@pytest.mark.parametrize("game", ["dice-through-time", "dtt", " Dice Through Time"])
def test_a_search_keeps_to_a_game(game):
    assert {id_[:4] for id_ in ids("how do we win", game=game)} == {"dtt."}
    assert ids("", game=game) == ids("dtt.")
    assert ids("bit.love.check", game=game) == []


@pytest.mark.parametrize("game", ["chess", "", 3])
def test_an_unknown_game_is_an_error(game):
    with pytest.raises(bttf.ArgumentError, match=r"there is no game.*back-in-time"):
        bttf.clauses("win", game=game)


@pytest.mark.parametrize("game", ["back-in-time", "dice-through-time"])
def test_every_clause_of_printed_play_has_ways_to_ask_for_it(game):
    asked = tomllib.loads((spec_folder() / game / "questions.toml").read_text("utf-8"))
    clauses = bttf.clauses(game=game)
    assert set(asked) <= {clause.id for clause in clauses}
    for clause in clauses:
        if not clause.section.endswith(VOCABULARY):
            ways = asked.get(clause.id, {})
            assert all(len(ways.get(lang, ())) >= 3 for lang in LANGUAGES), clause.id


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_listed_word_can_be_matched(lang):
    table = tomllib.loads((spec_folder() / "words.toml").read_text("utf-8"))[lang]
    phrases = ",".join(table["same"] + table["alike"]).split(",")
    assert [p for p in phrases if not 0 < len(words_of(p)) <= LONGEST_PHRASE] == []
    plain = " ".join([table["ignored"], table["whole"], *table["asking"]])
    assert plain.split() == words_of(plain)
