import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import ATTEMPTING, file, triggering, variants
from tests.laws.scenes import scenes

USING = {"use-power": 200, "use-item": 200}
CLOSED_ROLLS = file(settings={"powers-mid-roll": False})
OPEN_ROLLS = file(settings={"items-mid-roll": True})
CHARM = file(item={"charm": {"adjust": {"move-bonus": 1}}})


def barking(luck, rules, position):
    if "einstein" not in position["locations"]:
        return {}
    link = luck.pick(rules.board.square_links)
    beside = rules.board.ring[rules.board.ring.index(link) - 1]
    place = luck.pick([link, beside, "town-square"])
    places = position["locations"] | {"einstein": place}
    return {"active": "einstein", "biff": link, "locations": places}


def well_equipped(luck, rules, position):
    cards = ["charm", *(item.id for item in rules.items.values() if item.clause)]
    items = {who: [] for who in position["items"]} | {position["active"]: cards}
    return {"items": items, "exhausted": []}


@pytest.mark.clause("bit.power.once", "bit.power.must-move", "bit.assist.no-powers")
def test_a_power_is_used_once_a_turn(prove):
    prove(scenes(bit, prefer={"use-power": 40}, steps=6), variants(steps=12))


@pytest.mark.clause("bit.power.mid-roll", "bit.item.mid-roll")
def test_powers_work_during_an_attempt_and_items_wait(prove):
    prove(
        scenes(bit, prefer=ATTEMPTING, steps=5),
        scenes(bit, rules_file=CLOSED_ROLLS, prefer=ATTEMPTING, steps=4),
        scenes(bit, rules_file=OPEN_ROLLS, prefer=ATTEMPTING, steps=5),
        variants(steps=8),
    )


@pytest.mark.clause(
    "bit.power.marty",
    "bit.power.doc",
    "bit.power.jennifer",
    "bit.power.einstein",
    "bit.power.einstein-range",
)
def test_each_power_moves_whom_it_names(prove):
    prove(
        scenes(bit, prefer=USING, steps=4),
        scenes(bit, tweak=barking, prefer=USING, steps=3),
        variants(prefer=USING, steps=6),
    )


@pytest.mark.clause("bit.item.passive")
def test_an_item_that_works_by_itself_is_always_ready(prove):
    gains = triggering(
        {"item": "backpack"}, {"item": "charm"}, tables=CHARM["back-in-time"], steps=2
    )
    prove(gains, variants(steps=2))


@pytest.mark.clause("bit.item.use", "bit.item.once", "bit.item.notebook", "bit.item.remote-control")
def test_items_do_what_they_say(prove):
    prove(
        scenes(bit, rules_file=CHARM, tweak=well_equipped, prefer=USING, steps=5),
        variants(prefer=USING, steps=10),
    )
