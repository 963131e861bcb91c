"""An engine that reads a clause another way fails that clause's own test."""

import pytest

import bttf_rules as bttf
from bttf_rules._audit.examples import worked_examples
from tests.laws.claims import GAMES
from tests.misreadings.editing import edited
from tests.misreadings.entries import entries_of
from tests.misreadings.own_tests import first_violation, own_tests

ENTRIES = {game: entries_of(game) for game in GAMES.values()}
EXAMPLES = worked_examples()
TRAPS = {
    game: {e.id.partition("/")[2]: e for e in EXAMPLES if (e.game, e.kind) == (game, "trap")}
    for game in GAMES.values()
}
PLAYABLE = [
    pytest.param(game, entry, id=str(entry), marks=pytest.mark.illustrates(entry.clause))
    for game, entries in ENTRIES.items()
    for entry in entries
    if entry.edits
]


@pytest.mark.parametrize(("game", "entry"), PLAYABLE)
def test_a_law_catches(game, entry, request, record_property):
    """A trap's worked example must go wrong too, which shows that the edits are that mistake."""
    assert entry.clause in own_tests(), "no test claims the clause"
    with edited(game, entry.edits):
        for trap in entry.traps:
            with pytest.raises((AssertionError, bttf.IllegalAction)):
                TRAPS[game][trap].run()
        for run in range(request.config.getoption("--misreading-runs")):
            violation = first_violation(entry.clause, first_seed=1000 * run)
            assert violation, f"the clause's own test misses this reading, in run {run + 1}"
            record_property("violation", str(violation))


@pytest.mark.parametrize("prefix", GAMES)
def test_every_other_reading_has_an_entry(prefix):
    due = {
        clause.id
        for clause in bttf.clauses()
        if clause.id.startswith(prefix) and clause.other_reading not in (None, "None.")
    }
    assert due
    assert due - {e.clause for e in ENTRIES[GAMES[prefix]] if e.is_other_reading} == set()


@pytest.mark.parametrize("prefix", GAMES)
def test_every_trap_has_an_entry_under_one_of_its_clauses(prefix):
    traps, entries = TRAPS[GAMES[prefix]], ENTRIES[GAMES[prefix]]
    assert traps
    assert {trap for entry in entries for trap in entry.traps} == set(traps)
    assert [str(e) for e in entries for t in e.traps if e.clause not in traps[t].clauses] == []


@pytest.mark.parametrize("prefix", GAMES)
def test_every_entry_names_a_clause_of_its_game(prefix):
    known = {clause.id for clause in bttf.clauses() if clause.id.startswith(prefix)}
    assert {entry.clause for entry in ENTRIES[GAMES[prefix]]} - known == set()
