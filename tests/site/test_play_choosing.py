"""The player's buttons: what they offer, what they say of costs, and what they refuse."""

from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules._drawing.voice import Voice
from bttf_rules._games import GAMES, game_for
from bttf_rules._site.playing.options import MOST_SHOWN, options_in, picked
from tests.site.playing import BIT, DTT, house_rule, opened, started

SAVES = Path(__file__).parents[1] / "saving/fixtures"


def at_the_car(*tiles, rules=bit.STANDARD):
    state = bit.new_game(["marty", "doc"], seed=None, rules=rules)
    places = dict.fromkeys(["marty", "doc"], state.delorean_location)
    held = {"marty": ["marty-speed", *tiles]}
    return bit.arrange(state, phase="actions", locations=places, tiles=held)


def rolled(*faces):
    actions = [
        "attempt move-delorean rolling speed from marty-speed",
        "add-dice love,love from love-pair",
        "roll",
        *(f"rolled {face}" for face in faces),
    ]
    state = at_the_car("love-pair")
    for action in actions:
        state = bttf.apply(state, action)
    return state


def holding(*dice, **position):
    state = dtt.new_game(["blue", "pink"], seed=None)
    return dtt.arrange(state, phase="turn", dice={"blue": dice}, **position)


def reachable(host, state, options):
    assert len(options) <= MOST_SHOWN
    for option in options:
        if option.pieces:
            boxes = range(len(option.pieces))
            ticks = ([str(n) for n in boxes if some >> n & 1] for some in range(2 ** len(boxes)))
            yield from {picked(host, state, option, some) for some in ticks} - {None}
        else:
            yield from reachable(host, state, option.inner) if option.inner else option.actions


@pytest.mark.parametrize("game", GAMES)
def test_every_legal_action_is_reached_just_once_through_short_menus(game):
    """The saves hold a position for each thing that a game can wait for."""
    rules, seen = bttf.load(SAVES / game / "rules.json"), set()
    for path in sorted((SAVES / game).glob("*.json")):
        try:
            state = bttf.with_seed(bttf.load(path, bttf.State, rules=rules), None)
        except bttf.SaveError:
            continue
        if not bttf.chances(state):
            host = game_for(state.rules).host()
            found = reachable(host, state, options_in(host, state))
            assert sorted(map(str, found)) == sorted(map(str, bttf.legal_actions(state))), path
            seen.add(getattr(state.pending, "about", None))
    assert {None, "dice", "trade", "effect", "manual"} <= seen


def test_a_long_list_folds_its_tail_away():
    state = dtt.new_game(["blue", "pink"], seed=None)
    rule = {"offer": "own-turn", "do": [{"discard-event": 1}]}
    rules = bttf.load_rules({DTT: {"rule": {"broom": rule}}}, base=dtt.STANDARD)
    cards = [*rules.events][:15]
    state = dtt.arrange(state, rules=rules, phase="turn", event_cards=cards)
    player = opened(bttf.apply(state, "use-rule broom"))
    assert len(player.options) == MOST_SHOWN
    player.tap("Other choices")
    assert len(player.options) == 15 - (MOST_SHOWN - 1)


def test_an_attempt_is_narrowed_to_a_tile_with_its_odds():
    player = opened(at_the_car("marty-love"))
    player.tap("Attempt Move DeLorean")
    # Rerolled until it succeeds or shows Biff: four faces against one pair, or one against one.
    assert "66.7% to succeed" in player.button("Speed die").text
    assert "50.0% to succeed" in player.button("Love die").text
    assert player.button("Love die").select(".star")
    player.tap("Back")
    assert "End the turn" in player.options


def test_dice_are_ticked_for_a_reroll_and_counted_from_one():
    player = opened(rolled("biff", "single", "wild"))
    assert player.text(".tick") == "Die 2: Love Die 3: Wild"
    assert player.text(".piece") == "Die 1: Biff"
    assert "The attempt succeeds" in player.button("Stop rolling").text
    before = player.state
    player.tap("Tick one or more")
    assert player.state == before
    player.fill(player.page.select_one(".tick input")["name"], ["0"])
    player.tap("Reroll die 2")
    assert player.games[0]["moves"][-1][1][0] == "reroll 1"
    assert not player.page.select(".tick [checked]")


def test_a_locked_die_is_advised_only_with_the_tile_that_frees_it():
    state = at_the_car("reroll-all-1")
    for action in ("attempt move-delorean rolling speed from marty-speed", "roll", "rolled biff"):
        state = bttf.apply(state, action)
    advice = game_for(state.rules).host().advice(state)
    assert Voice(state, "en")(advice) == "Best: use Reroll All on die 1 (66.7% to succeed)."
    assert "66,7%" in Voice(state, "es")(advice)


def test_like_dice_are_alike_to_tick():
    player = opened(holding("arrow", "arrow", "lightning"))
    player.tap("Reroll")
    player.fill(player.page.select_one(".tick input")["name"], ["1"])
    player.tap("Reroll Arrow")
    assert player.games[0]["moves"][0][1] == ["reroll arrow"]


def test_a_cost_and_an_unasked_payment_are_shown_beforehand():
    player = opened(holding("doc", "doc"))
    assert "Costs Arrow." in player.button("Drive").text
    player.tap("Drive")
    assert "Fuse one Doc Brown die and one Doc Brown die." in player.button("Peabody Farm").text
    player.tap("Peabody Farm")
    assert (player.state.player.space, player.state.player.dice) == ((1955, 0), ())


def test_a_payment_with_several_ways_is_asked():
    player = opened(holding("doc", "fist"))
    player.tap("Take a step", "Lou's Cafe")
    assert player.options == ["Pay with one Doc Brown die", "Pay with one Fist die"]


def test_the_penalty_for_a_meeting_is_shown_beforehand():
    player = opened(holding("arrow", spaces={"pink": (1955, 0)}, outatime=0))
    player.tap("Drive")
    assert "OUTATIME marker goes from 0 to 2" in player.button("Peabody Farm").text
    assert "OUTATIME" not in player.button("Lou's Cafe").text


def test_why_not_leads_to_the_clause():
    player = opened(rolled("biff", "single", "wild"))
    player.press("tab why")
    [answer] = [one for one in player.page.select("details") if one.summary.text == "Reroll"]
    assert "Die 1 shows Biff and is locked." in answer.text
    assert [link["href"].partition("#")[2] for link in answer.select("a")] == ["bit.dice.lock"]


def test_why_not_names_the_house_rule():
    player = started(DTT, rule=house_rule(DTT, 'name = "On Foot"', 'ban = "drive"'))
    player.press("tab why")
    assert "On Foot" in player.text("details")
    assert player.page.select('details a[href$="#dtt.rule.ban"]')
    assert "Drive" not in player.options


def test_a_hint_is_only_played_when_asked():
    player = started(BIT)
    before = player.state
    player.tap("Hint")
    assert player.games[0]["made"] == 1
    player.tap("Do that")
    assert bttf.loads(player.file).actions[len(player.games[0]["moves"][0][1])] == (
        lab.default_bot(before)
    )


def test_a_manual_effect_waits_for_a_person_and_stays_text():
    rule = house_rule(BIT, 'on = "turn-start"', 'do = [{ manual = "Sing <b>loudly</b> {x}" }]')
    player = started(BIT, ["default", "person"], rule=rule)
    assert "Sing <b>loudly</b> {x}" in player.text("#decision")
    assert player.options == ["Done"]
    player.tap("Done")
    assert player.state.turn == 2


def test_cards_can_be_read_and_stand_ins_are_marked():
    player = opened(at_the_car())
    player.press("tab cards")
    marked = {
        item.text.partition(":")[0]: bool(item.select(".stand-in"))
        for item in player.page.select(".below li")
    }
    assert marked["Marty"] is False
    assert any(is_marked for name, is_marked in marked.items() if "Speed die" in name)


def test_the_log_gives_each_event_its_cause_and_clause():
    rule = house_rule(BIT, 'name = "Sweet"', 'on = "turn-end"', "do = [{ love = 1 }]")
    player = started(BIT, rule=rule)
    player.do(*["end-turn"] * 4)
    player.press("tab log")
    assert "Turn 1:" not in player.text(".log")
    player.tap("Show the whole game")
    assert "Turn 1: Marty plays." in player.text(".log")
    lines = player.page.select(".log li:not(.decision)")
    assert all(line.select_one("a[href*='reference/back-in-time/']") for line in lines)
    caused = [one for one in lines if "Love Meter goes" in one.text and "of Sweet" in one.text]
    assert [one.a["href"].partition("#")[2] for one in caused] == ["bit.effect.love"] * 4


@pytest.mark.parametrize("game", GAMES)
def test_the_spanish_page_has_no_english(game):
    player, english = started(game, lang="es"), {"the", "to", "of", "with", "and", "is", "Turn"}
    for tab in ("board", "cards", "why", "log", "game"):
        player.press(f"tab {tab}")
        assert not english & {*player.text().split()}
    player.press("home")
    assert not english & {*player.text().split()}
