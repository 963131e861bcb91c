"""Moves in the player: bots, help, undo, stale taps, and worked examples."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import lab
from bttf_rules._audit.examples import worked_examples
from bttf_rules._games import GAMES, game_named
from bttf_rules._site.playing.course import By, Course
from bttf_rules._site.playing.examples import script_of
from tests.site.playing import BIT, DTT, Player, house_rule, opened, started


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_a_seed_gives_the_game_that_it_gives_the_library(game, seed):
    state = game_named(game).new_game(3, seed=seed)
    course = Course(start=game_named(game).new_game(3, seed=None), seed=seed).settled()
    while not course.state.outcome:
        course = course.played(lab.random_bot(course.state), By.BOT)
    for move in course.moves[1:]:
        assert move.before == bttf.with_seed(state, None)
        state = bttf.apply(state, move.notations[0])
    assert course.state == bttf.with_seed(state, None)


@pytest.mark.parametrize("game", GAMES)
def test_undo_takes_back_the_bots_answer_too_and_redo_restores_it(game):
    player = started(game, ["person", "random"])
    before = player.state
    player.tap("End the turn")
    after = player.state
    assert after.active == 0 and after != before
    player.tap("Undo")
    assert player.state == before
    assert player.button("Undo")["aria-disabled"] == "true"
    player.reload()
    player.tap("Redo")
    assert player.state == after


def test_another_move_leaves_nothing_to_redo():
    player = started(BIT)
    player.tap("End the turn", "Undo", "Use your character's power")
    assert player.button("Redo")["aria-disabled"] == "true"


def test_bots_can_be_paused_stepped_and_taken_back():
    player = started(BIT, ["person", "default"])
    player.tap("Pause", "End the turn")
    player.reload()
    assert "The bots are paused." in player.text()
    made = player.games[0]["made"]
    player.tap("Play one move")
    assert player.games[0]["moves"][made][0] == "bot"
    assert player.state.active == 1
    player.tap("Resume")
    assert player.state.active == 0


def test_bots_alone_play_to_the_end_and_undo_stops_them():
    player = started(DTT)
    player.press("seat 1 random")
    player.tap("A turn at a time")
    player.press("seat 0 random")
    assert "The players lose" in player.text("#decision")
    player.tap("Undo")
    assert "The bots are paused." in player.text()
    player.tap("Redo", "Play again")
    assert len(player.games) == 2


@pytest.mark.parametrize("label", ["End the turn", "Undo"])
def test_a_second_tap_makes_no_second_move(label):
    player = started(BIT)
    player.do("end-turn", "end-turn")
    button = player.button(label)
    assert button.has_attr("data-once")
    player.press(button["value"])
    stored = dict(player.stored)
    player.send(button["value"])
    assert player.stored == stored
    assert "had already moved on" in player.text()


def test_a_tab_that_fell_behind_catches_up_and_plays_nothing():
    one = started(BIT)
    other = Player(one.link, stored=one.stored)
    one.tap("End the turn")
    other.tap("End the turn")
    assert other.state.turn == 2
    assert other.text("#decision-heading") == "Doc to play"


@pytest.fixture
def asked():
    """The bot has a poor die, and a person beside it has the right one."""
    state = bit.new_game(["marty", "doc"], seed=None)
    places = dict.fromkeys(["marty", "doc"], state.rules.parts["cable"].location)
    tiles = {"marty": ["marty-knowledge"], "doc": ["knowledge-pair"]}
    state = bit.arrange(state, phase="actions", locations=places, tiles=tiles)
    attempt = "attempt prepare-delorean on cable rolling knowledge from marty-knowledge"
    player = opened(bttf.with_seed(bttf.apply(state, attempt), 1))
    player.press("seat 0 default")
    player.reload()
    assert "Marty (bot) asks Doc for help." in player.text("#decision")
    return player


def lent(player):
    return [line for _, line in player.games[0]["moves"] if "from knowledge-pair" in line[0]]


def test_a_bot_spends_a_persons_tile_only_when_allowed(asked):
    assert not lent(asked)
    asked.tap("Allow it")
    assert lent(asked)


def test_a_bot_that_is_refused_does_without(asked):
    asked.tap("Refuse")
    assert not lent(asked)
    assert ["bot", "roll"] in [[by, line[0]] for by, line in asked.games[0]["moves"]]


def test_a_dead_end_is_said_and_can_be_undone():
    rule = house_rule(DTT, 'ban = ["end-turn"]', "if = { dice = 0 }")
    player = started(DTT, rule=rule)
    player.do(*(f"ripple {face}" for face in player.state.player.dice))
    assert "leave no move" in player.text("#decision")
    player.tap("Undo")
    assert player.options


def test_every_example_is_stepped_to_its_stated_end():
    for example in worked_examples():
        script = script_of(example.id)
        assert script.course.at(len(script.course.undone)).state == example.run()
        for made, action in script.refused:
            assert bttf.why_not(script.course.at(made).state, action), example.id


def test_an_example_is_stepped_through_and_kept_only_once_played_on():
    player = Player("example=dice-through-time/biff-at-lous-cafe")
    assert "Not allowed here: Clear this location." in player.text("#decision")
    assert player.page.select('#decision a[href$="#dtt.biff.blocks"]')
    player.press("tab cards")
    [card] = [one for one in player.page.select(".below li") if "A Punch at the" in one.text]
    assert card.select(".stand-in")
    player.tap("Step 1 of 5", "Step 2 of 5")
    player.reload()
    player.tap("Clear this location", "Step 4", "Step 5")
    assert "the end of the example" in player.text()
    assert player.state.player.dice == ("arrow",)
    assert not player.stored
    if "Let chance decide" in player.text():
        player.tap("Let chance decide")
    player.tap("Drive", "Peabody Farm")
    player.reload()
    assert player.state.player.space == (1955, 0)
    assert len(player.games) == 1
