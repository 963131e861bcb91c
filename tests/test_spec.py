"""The clauses of `spec/` keep to the format that its README gives."""

import re
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

SPEC = Path(__file__).parents[1] / "spec"
RULES = {"bit": bit.STANDARD, "dtt": dtt.STANDARD}
CLAUSES = bttf.clauses()


@pytest.mark.parametrize("prefix", RULES)
def test_every_label_is_unique_and_is_served_as_a_clause_of_its_game(prefix):
    texts = [path.read_text("utf-8") for path in (SPEC / RULES[prefix].game).glob("[0-9]*.md")]
    labels = re.findall(r"^\((.+)\)=\s*$", "\n".join(texts), re.MULTILINE)
    assert sorted(labels) == sorted(clause.id for clause in bttf.clauses(f"{prefix}."))


def test_a_clause_that_is_not_printed_gives_its_reason_and_another_reading():
    unprinted = [clause for clause in CLAUSES if clause.basis != "printed"]
    assert unprinted
    assert [c.id for c in unprinted if not (c.reason and c.other_reading)] == []


def test_a_printed_clause_names_its_heading_in_the_rulebook():
    assert [c.id for c in CLAUSES if c.basis == "printed" and not c.rulebook] == []


@pytest.mark.parametrize("clause", [c for c in CLAUSES if c.option], ids=lambda clause: clause.id)
def test_an_option_names_a_setting_that_a_house_rule_can_switch(clause):
    base, key = RULES[clause.id.partition(".")[0]], clause.option.split("`")[1]
    name = key.replace("-", "_")
    switched = not getattr(base.settings, name)
    rules = bttf.load_rules({base.game: {"rule": {"other": {"set": {key: switched}}}}}, base=base)
    assert getattr(rules.settings, name) is switched
