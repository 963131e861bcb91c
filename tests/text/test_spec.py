"""The clauses of `spec/` keep to the format that its README gives."""

import re
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._text.clauses import headings
from tests.cli.running import run

SPEC = Path(__file__).parents[2] / "spec"
RULES = {"bit": bit.STANDARD, "dtt": dtt.STANDARD}
CLAUSES = bttf.clauses()
DEPARTURES = [clause for clause in CLAUSES if clause.basis is bttf.Basis.DEPARTURE]


@pytest.mark.parametrize("prefix", RULES)
def test_every_label_is_unique_and_is_served_as_a_clause_of_its_game(prefix):
    texts = [path.read_text("utf-8") for path in (SPEC / RULES[prefix].game).glob("[0-9]*.md")]
    labels = re.findall(r"^\((.+)\)=\s*$", "\n".join(texts), re.MULTILINE)
    assert sorted(labels) == sorted(clause.id for clause in bttf.clauses(f"{prefix}."))


def test_a_clause_that_is_not_printed_gives_its_reason_and_another_reading():
    unprinted = [clause for clause in CLAUSES if clause.basis != "printed"]
    assert unprinted
    assert [c.id for c in unprinted if not (c.reason and c.other_reading)] == []


def test_the_departures_from_the_printed_text_are_labelled():
    assert {clause.id for clause in DEPARTURES} == {
        *("bit.item.sci-fi-magazine", "bit.reward.gift", "bit.turn.end-explicit"),
        *("bit.trouble.replace", "bit.modify.order", "dtt.einstein.timing"),
        *("dtt.action.reroll-own", "dtt.outatime.tie", "dtt.end.win"),
    }


@pytest.mark.parametrize("clause", DEPARTURES, ids=lambda clause: clause.id)
def test_the_terminal_tells_what_a_departure_departs_from(clause):
    shown = run("rule", clause.id).out
    assert "Our departure" in shown
    assert "Why: As printed" in shown
    assert "In the rulebook, see" in shown


def test_a_printed_clause_names_its_heading_in_the_rulebook():
    assert [c.id for c in CLAUSES if c.basis == "printed" and not c.rulebook] == []


@pytest.mark.parametrize("clause", [c for c in CLAUSES if c.option], ids=lambda clause: clause.id)
def test_an_option_names_a_setting_that_a_house_rule_can_switch(clause):
    base, key = RULES[clause.id.partition(".")[0]], clause.option.split("`")[1]
    name = key.replace("-", "_")
    switched = not getattr(base.settings, name)
    rules = bttf.load_rules({base.game: {"rule": {"other": {"set": {key: switched}}}}}, base=base)
    assert getattr(rules.settings, name) is switched


@pytest.mark.parametrize("clause", [c for c in CLAUSES if c.option], ids=lambda clause: clause.id)
def test_an_option_gives_its_true_default_and_the_source_of_its_clause(clause):
    settings, key = RULES[clause.id.partition(".")[0]].settings, clause.option.split("`")[1]
    default = re.search("true|false", clause.option)[0]
    assert getattr(settings, key.replace("-", "_")) is (default == "true")
    assert settings.source_of(key) == ("rulebook" if clause.basis == "printed" else "ruling")
    assert clause.other_reading


def test_a_clause_refers_to_a_few_other_clauses_of_its_game():
    for clause in CLAUSES:
        others = {c.id for c in CLAUSES if c.id[:4] == clause.id[:4]} - {clause.id}
        assert 0 < len(set(clause.see_also)) == len(clause.see_also) <= 6, clause.id
        assert set(clause.see_also) <= others, clause.id


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_clause_is_cited_by_just_those_that_refer_to_it(lang):
    for clause in bttf.clauses(lang=lang):
        assert clause.cited_by == tuple(c.id for c in CLAUSES if clause.id in c.see_also)


@pytest.mark.parametrize(
    ("rule", "exception"),
    [
        ("bit.biff.chase", "bit.biff.tie"),
        ("bit.biff.distance", "bit.biff.tie"),
        ("bit.dice.lock", "bit.modify.reroll-all"),
        ("bit.tile.limit", "bit.item.backpack"),
        ("bit.delorean.result", "bit.delorean.driveway"),
        ("dtt.clear.location", "dtt.biff.blocks"),
        ("dtt.item.return", "dtt.item.blocked"),
        ("dtt.outatime.year", "dtt.outatime.tie"),
    ],
)
def test_a_rule_refers_to_its_exception(rule, exception):
    assert exception in bttf.clause(rule).see_also


@pytest.mark.parametrize("prefix", RULES)
def test_just_the_cited_headings_are_given_in_spanish(prefix):
    cited = {heading for clause in bttf.clauses(f"{prefix}.") for heading in clause.rulebook}
    spanish = headings(RULES[prefix].game, "es").by_english
    assert set(spanish) == cited
    assert len(set(spanish.values()) - cited) == len(cited)


def test_a_spanish_clause_cites_the_spanish_rulebook_by_its_own_words():
    assert bttf.clause("dtt.ripple.place", "es").rulebook == ("Dados ondulantes",)
    assert bttf.clause("dtt.setup.biff", "es").rulebook == ("Preparar",)
