"""When `verify` says that a house rule took effect, and which clauses it says were changed."""

import pytest

from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.lab.verifying import verify
from tests.shorthand import house

START = {"on": "game-start", "do": [{"outatime": 1}]}
DURING_SETUP = {"round": 1, "outatime": 1, "covered": 0, "dice": 0}
CHAINED = {"on": "outatime-advances", "if": DURING_SETUP, "do": [{"shift-biff": 1}]}

pytestmark = pytest.mark.usefixtures("no_whole_games")


def changed(game, rule, scenes=12):
    return verify(house(game, mine=rule), scenes).rules["mine"].changed


def test_a_trigger_that_another_sets_off_during_setup_takes_effect():
    report = verify(house(dtt, start=START, chained=CHAINED), scenes=1)
    assert report.verdict == "sound"
    assert report.rules["chained"].changed == ("dtt.outatime.advance",)


def test_a_trigger_that_nothing_sets_off_during_setup_does_not():
    report = verify(house(dtt, start=START | {"do": [{"shift-biff": 1}]}, idle=CHAINED), scenes=1)
    assert report.rules["idle"].verdict == "not-tested"


def test_a_number_can_change_what_a_trigger_does_during_setup():
    """With no Opportunity to wait for, the photo is gone before anybody can act."""
    rule = {"set": {"opportunities": 0, "fade": 2}, "on": "game-start", "do": [{"love-check": 3}]}
    clauses = {"bit.setup.opportunities", "bit.setup.players", "bit.love.check"}
    assert set(changed(bit, rule, scenes=1)) == clauses


@pytest.mark.parametrize("beside", [{"set": {"dice": 4}}, {"ban": "ripple"}])
@pytest.mark.parametrize(
    ("moment", "clause"), [("game-start", "dtt.setup.table"), ("turn-end", "dtt.turn.end")]
)
def test_a_trigger_is_seen_beside_a_number_or_a_ban(beside, moment, clause):
    assert clause in changed(dtt, START | beside | {"on": moment}, scenes=2)


def test_an_idle_trigger_is_not_blamed_for_the_number_beside_it():
    rule = {"set": {"fade": 0}, "on": "part-gained", "do": [{"love": 1}]}
    assert changed(bit, rule, scenes=1) == ("bit.love.check",)


def test_a_rule_that_stops_a_runaway_setup_is_not_blamed_for_it():
    echo = {"on": "outatime-rewinds", "do": [{"outatime": 1}, {"outatime": -1}] * 10}
    start = {"on": "game-start", "do": [{"outatime": 1}, {"outatime": -1}]}
    rules = house(dtt, a=echo, b=echo, c=echo, start=start, stop={"set": {"game-over": 1}})
    assert verify(rules, scenes=1).failures == ()


@pytest.mark.parametrize(
    ("game", "numbers", "clause"),
    [
        (bit, {"opportunities": 0}, "bit.setup.opportunities"),
        (dtt, {"events-per-round": {"2": 0, "3": 0, "4": 0}}, "dtt.event.draw"),
        (dtt, {"items-per-year": {"beginner": 1, "standard": 1, "hard": 1}}, "dtt.setup.items"),
        (dtt, {"item-rewind": 0}, "dtt.item.reward"),
        (dtt, {"item-limit": 3, "dice": 4}, "dtt.item.limit"),
        (bit, {"opportunities": 4}, "bit.setup.opportunities"),
        (bit, {"extra-turns": 100}, "bit.end.lightning"),
    ],
)
def test_a_number_changes_its_own_clause_and_no_other(game, numbers, clause):
    assert changed(game, {"set": numbers}) == (clause,)


def test_a_limit_that_is_adjusted_upward_changes_its_clause():
    assert changed(dtt, {"adjust": {"item-limit": 1}}, scenes=60) == ("dtt.item.limit",)
