import pytest

import bttf_rules as bttf
from tests.cli.running import run


def test_an_id_gives_that_clause_with_its_text_basis_and_heading():
    clause, ran = bttf.clause("bit.love.check"), run("rule", "BIT.love.check")
    assert ran.code == 0
    assert " ".join(clause.text.split()) in ran.out
    assert "Printed in the rulebook" in ran.out
    assert clause.rulebook[0] in ran.out


def test_a_clause_shows_what_it_refers_to_and_what_cites_it():
    assert "See also: bit.biff.tie" in run("rule", "bit.biff.distance").out
    assert "Cited by: bit.biff.chase" in run("rule", "bit.biff.tie").out
    assert "bit.biff.chase" in run("rule", "bit.biff.tie", "--json").data["clauses"][0]["cited_by"]


def test_a_ruling_is_called_ours():
    ruling = next(clause for clause in bttf.clauses() if clause.basis == "ruling")
    assert "Our ruling" in run("rule", ruling.id).out


def test_words_give_the_best_few_of_one_game():
    best = [clause.id for clause in bttf.clauses("biff move", game="dtt")]
    data = run("rule", "Biff", "move", "--game", "dtt", "--limit", 2, "--json").data
    assert [clause["id"] for clause in data["clauses"]] == best[:2]
    assert data["matches"] == len(best)


@pytest.mark.parametrize(
    ("question", "lang", "wanted"),
    [
        ("How do we win?", "en", "bit.end.win"),
        ("can I move Biff", "en", "dtt.biff.move"),
        ("how many items can I carry", "en", "dtt.item.limit"),
        ("¿Cuándo se levanta Biff?", "es", "bit.biff.stand-up"),
    ],
)
def test_a_plain_question_finds_its_clause(question, lang, wanted):
    assert wanted in run("rule", question, "--lang", lang).out.split()


def test_nothing_found_exits_with_1():
    ran = run("rule", "[bold]zebra")
    assert (ran.code, ran.out) == (1, "")
    assert "[bold]zebra" in ran.err
    assert run("rule", "zebra", "--json").data["clauses"] == []


@pytest.mark.parametrize("wrong", [("--game", "chess"), ("--lang", "tlh"), ("--limit", 0)])
def test_bad_options_exit_with_2(wrong):
    assert run("rule", "love", *wrong).code == 2


@pytest.mark.parametrize(
    ("setting", "word"), [("es_MX.UTF-8", "reglamento"), ("zz:es", "reglamento"), ("C", "rulebook")]
)
def test_the_language_follows_the_locale(monkeypatch, setting, word):
    monkeypatch.setenv("LANGUAGE", setting)
    assert word in run("rule", "bit.love.check").out
