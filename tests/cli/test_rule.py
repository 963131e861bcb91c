import pytest

import bttf_rules as bttf
from bttf_rules._cli.playing import voice
from bttf_rules._core import text
from tests.cli.running import run


def test_an_id_gives_that_clause_with_its_text_basis_and_heading():
    clause, ran = bttf.clause("bit.love.check"), run("rule", "BIT.love.check")
    assert ran.code == 0
    assert " ".join(clause.text.split()) in ran.out
    assert "Printed in the rulebook" in ran.out
    assert clause.rulebook[0] in ran.out


def test_a_ruling_is_called_ours():
    ruling = next(clause for clause in bttf.clauses() if clause.basis == "ruling")
    assert "Our ruling" in run("rule", ruling.id).out


def test_words_give_the_best_few_of_one_game():
    best = [clause.id for clause in bttf.clauses("biff move") if clause.id.startswith("dtt.")]
    data = run("rule", "Biff", "move", "--game", "dtt", "--limit", 2, "--json").data
    assert [clause["id"] for clause in data["clauses"]] == best[:2]
    assert data["matches"] == len(best)


def test_nothing_found_exits_with_1():
    ran = run("rule", "[bold]zebra")
    assert (ran.code, ran.out) == (1, "")
    assert "[bold]zebra" in ran.err
    assert run("rule", "zebra", "--json").data["clauses"] == []


@pytest.mark.parametrize("wrong", [("--game", "chess"), ("--lang", "tlh"), ("--limit", 0)])
def test_bad_options_exit_with_2(wrong):
    assert run("rule", "love", *wrong).code == 2


@pytest.mark.parametrize(("setting", "lang"), [("xx_YY.UTF-8", "xx"), ("zz:xx", "xx"), ("C", "en")])
def test_the_language_follows_the_locale(monkeypatch, setting, lang):
    monkeypatch.setattr(voice, "LANGUAGES", ("en", "xx"))
    monkeypatch.setenv("LANGUAGE", setting)
    assert voice.language(None) == lang


def test_fixed_sentences_pass_through_the_catalogue(monkeypatch):
    monkeypatch.setattr(text, "translate", lambda words, _: words.replace("Printed", "Impreso"))
    assert "Impreso" in run("rule", "bit.love.check", "--lang", "en").out
