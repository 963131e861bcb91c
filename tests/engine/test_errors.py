"""Anything illegal raises a typed error that says why and, for a rule, cites its clause."""

import pickle

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import play


def finished(state):
    while not state.outcome:
        ends = bttf.why_not(state, "end-turn") is None
        state = bttf.apply(state, "end-turn" if ends else bttf.legal_actions(state)[0])
    return state


def assert_explains(kind, words, call, *args, **kwargs):
    """The call raises a library error of this kind, which says these words, pickled or not."""
    with pytest.raises(kind) as raised:
        call(*args, **kwargs)
    copy = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(raised.value, bttf.Error)
    assert words in str(raised.value)
    assert (type(copy), str(copy)) == (kind, str(raised.value))
    return raised.value


BIT_SETUP, DTT_SETUP = bit.new_game(2, seed=None), dtt.new_game(2, seed=None)
BIT = bit.arrange(BIT_SETUP, phase="actions", locations={"marty": "clock-tower"})
DTT = dtt.arrange(DTT_SETUP, phase="turn", dice={0: ["flux", "arrow"]})
BIT_ROLL = play(BIT, "attempt fight-biff rolling courage from marty-courage", "roll")
DTT_ROLL = dtt.arrange(DTT, phase="roll")
BIT_OVER, DTT_OVER = finished(bit.new_game(2, seed=0)), finished(dtt.new_game(2, seed=0))

each_game = pytest.mark.parametrize(("game", "state"), [(bit, BIT), (dtt, DTT)], ids=["bit", "dtt"])


@pytest.mark.parametrize("call", [bttf.apply, bttf.step, bttf.actor])
@pytest.mark.parametrize(
    ("state", "action", "clause", "words"),
    [
        (BIT, "roll", "bit.challenge.declare", "No challenge"),
        (BIT, "rolled wild", "bit.dice.faces", "No die"),
        (BIT, "drawn movement-24", "bit.game.piles", "Nothing is being drawn"),
        (BIT, "choose marty", "bit.game.choices", "nothing to choose"),
        (BIT, "use-rule nonesuch", "bit.rule.offer", "nonesuch"),
        (BIT, dtt.EndTurn(), "bit.rule.actions", "no action"),
        (BIT, None, "bit.rule.actions", "None"),
        (play(BIT, "move marty-love"), "end-turn", "bit.move.at-least-one", "step"),
        (BIT_ROLL, "rolled flux", "bit.dice.faces", "flux"),
        (play(BIT_ROLL, "rolled wild"), "reroll 7", "bit.dice.reroll", "no die 8"),
        (play(BIT_ROLL, "rolled wild"), "reroll -1", "bit.dice.reroll", "no die -1"),
        (BIT_SETUP, "drawn nonesuch", "bit.game.piles", "Nonesuch is not in"),
        (BIT_SETUP, "drawn movement-24", "bit.game.piles", "Opportunity deck"),
        (BIT_OVER, "end-turn", "bit.end.over", "over"),
        (DTT, "pay flux", "dtt.action.pay", "Nothing is being paid"),
        (DTT, "finish-reclaiming", "dtt.reclaim.window", "before the roll"),
        (DTT, "rolled flux", "dtt.roll.faces", "No die"),
        (DTT, bit.EndTurn(), "dtt.rule.actions", "no action"),
        (DTT, dtt.EndTurn, "dtt.rule.actions", "no action"),
        (play(DTT, "drive 0"), "end-turn", "dtt.action.pay", "Finish paying"),
        (DTT_ROLL, "rolled wild", "dtt.roll.faces", "wild"),
        (DTT_SETUP, "drawn nonesuch", "dtt.game.piles", "Nonesuch is not in"),
        (DTT_SETUP, "drawn guitar", "dtt.game.piles", "Event deck"),
        (DTT_OVER, "end-turn", "dtt.end.over", "over"),
    ],
)
def test_an_illegal_action_says_why_and_cites_its_clause(call, state, action, clause, words):
    error = assert_explains(bttf.IllegalAction, words, call, state, action)
    assert error.clause == bttf.clause(clause).id
    assert clause in str(error)


@pytest.mark.parametrize("start", [BIT_SETUP, DTT_SETUP], ids=["bit", "dtt"])
def test_a_card_cannot_be_drawn_twice(start):
    drawn = bttf.legal_actions(start)[0]
    assert bttf.why_not(bttf.apply(start, drawn), drawn).clause.endswith(".game.piles")


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 1}, ".players]"),
        ({"players": 5}, ".players]"),
        ({"players": -1}, ".players]"),
        ({"players": []}, ".players]"),
        ({"players": True}, "whole number"),
        ({"players": 2.0}, "players"),
        ({"players": None}, "players"),
        ({"players": "marty"}, "list"),
        ({"players": ["biff", "griff"]}, "biff"),
        ({"first_player": -1}, "no seat -1"),
        ({"first_player": 2}, "no seat 2"),
        ({"first_player": "biff"}, "biff"),
        ({"seed": "1985"}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"seed": True}, "seed"),
        ({"rules": None}, "ruleset"),
    ],
    ids=str,
)
def test_new_game_explains_a_bad_argument(game, arguments, words):
    assert_explains(bttf.SetupError, words, game.new_game, **{"players": 2, "seed": 0} | arguments)


@each_game
def test_two_players_cannot_be_the_same(game, state):
    assert_explains(bttf.SetupError, "differ", game.new_game, [state.player.id] * 2, seed=0)


def test_an_unknown_difficulty_is_answered_with_a_known_one():
    assert_explains(bttf.SetupError, "insane", dtt.new_game, 2, seed=0, difficulty="insan")


@each_game
def test_one_game_takes_neither_the_rules_nor_the_state_of_the_other(game, state):
    other = dtt if game is bit else bit
    assert_explains(bttf.SetupError, "ruleset", other.new_game, 2, seed=0, rules=state.rules)
    assert_explains(bttf.SetupError, "ruleset", game.arrange, state, rules=other.STANDARD)
    assert_explains(bttf.SetupError, "expected a state", other.arrange, state)


@pytest.mark.parametrize(
    ("game", "state", "changes", "words"),
    [
        (bit, BIT, {"active": -1}, "no seat -1"),
        (bit, BIT, {"locations": {-1: "clock-tower"}}, "no seat -1"),
        (bit, BIT, {"locations": ["clock-tower"]}, "mapping"),
        (bit, BIT, {"phase": "lunch"}, "lunch"),
        (bit, BIT, {"love": 16}, "-4 to 15"),
        (bit, BIT, {"love": "3"}, "whole number"),
        (bit, BIT, {"photo": 0}, "1 to 6"),
        (bit, BIT, {"turn": 0}, "turn"),
        (bit, BIT, {"biff": "town-square"}, "town-square"),
        (bit, BIT, {"biff_down": "false"}, "True or False"),
        (bit, BIT, {"knockdown_tokens": 1}, "knockdown_tokens"),
        (bit, BIT, {"delorean": 9}, "bit.delorean.driveway"),
        (bit, BIT, {"parts": "hook"}, "list"),
        (bit, BIT, {"tiles": {0: ["any-die"], 1: ["any-die"]}}, "two places"),
        (bit, BIT, {"exhausted": ["any-die"]}, "any-die"),
        (bit, BIT, {"discards": {"nonesuch": []}}, "nonesuch"),
        (bit, BIT_OVER, {"love": 0}, "over"),
        (dtt, DTT, {"active": -1}, "no seat -1"),
        (dtt, DTT, {"first_player": -1}, "no seat -1"),
        (dtt, DTT, {"ripples": [(-1, "flux", (1955, 0))]}, "no seat -1"),
        (dtt, DTT, {"ripples": [(0, "flux")]}, "an owner, a face and a space"),
        (dtt, DTT, {"outatime": -1}, "outatime"),
        (dtt, DTT, {"spaces": {0: (1999, 0)}}, "1999"),
        (dtt, DTT, {"spaces": {0: (1955, -1)}}, "-1"),
        (dtt, DTT, {"dice": {0: ["wild"]}}, "wild"),
        (dtt, DTT, {"dice": {0: ["flux"] * 5}}, "0 to 4"),
        (dtt, DTT, {"phase": "roll", "dice": {0: ["flux"]}}, "before the roll"),
        (dtt, DTT, {"paradoxes": [(1955, 0)] * 2}, "dtt.paradox.limit"),
        (dtt, DTT, {"biffs": [(1955, 0), (1955, 1)]}, "one Biff"),
        (dtt, DTT, {"items": {0: ["guitar"]}, "returned": ["guitar"]}, "two places"),
        (dtt, DTT_OVER, {"outatime": 0}, "over"),
    ],
)
def test_arrange_explains_an_impossible_position(game, state, changes, words):
    assert_explains(bttf.SetupError, words, game.arrange, state, **changes)


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        *((call, ()) for call in (bttf.legal_actions, bttf.chances)),
        *((call, ("end-turn",)) for call in (bttf.apply, bttf.step, bttf.why_not, bttf.actor)),
        (bttf.parse_action, ("end-turn",)),
        (bttf.with_seed, (0,)),
    ],
)
def test_every_call_insists_on_a_state(call, arguments):
    assert_explains(bttf.ArgumentError, "state", call, bit.STANDARD, *arguments)


@pytest.mark.parametrize(
    ("kind", "words", "call", "arguments"),
    [
        (bttf.UnknownClause, "bit.love.check", bttf.clause, ("bit.love.chek",)),
        (bttf.UnknownClause, "None", bttf.clause, (None,)),
        (bttf.ArgumentError, "language", bttf.clause, ("bit.love.check", "klingon")),
        (bttf.ArgumentError, "query", bttf.clauses, (3,)),
        (bttf.ArgumentError, "language", bttf.clauses, ("love", None)),
        (bttf.ArgumentError, "cannot describe", bttf.describe, (None,)),
        (bttf.ArgumentError, "nonesuch", bttf.describe, ("nonesuch", BIT)),
        (bttf.ArgumentError, "state", bttf.describe, (bit.Roll(), "es")),
        (bttf.ArgumentError, "language", bttf.describe, (bit.Roll(), BIT, "klingon")),
        (bttf.ArgumentError, "tile-stack", BIT.pile, ("tile-stak",)),
        (bttf.ArgumentError, "path", bttf.load_rules, (3,)),
        (bttf.RulesError, "nonesuch", bttf.load_rules, ({"back-in-time": {"nonesuch": {}}},)),
        (bttf.SetupError, "seed", bttf.with_seed, (BIT, "1985")),
    ],
)
def test_the_other_calls_explain_a_bad_argument(kind, words, call, arguments):
    assert_explains(kind, words, call, *arguments)


@pytest.mark.parametrize(
    ("state", "text", "words"),
    [
        (BIT, "", "not an action"),
        (BIT, None, "one short line"),
        (BIT, "walk " + "x" * 10_000, "one short line"),
        (BIT, "rerol 0", "reroll"),
        (BIT, "drive 2", "not an action of this game"),
        (BIT, "move", "move TILE"),
        (BIT, "roll twice", "write: roll"),
        (BIT, "reroll first", "whole number"),
        (BIT, "attempt dance rolling love from marty-love", "dance"),
        (DTT, "resolve", "not an action of this game"),
        (DTT, "walk left", "whole number"),
        (DTT, "ripple wild", "wild"),
        (DTT, "pay blue:flux", "blue@1955:flux"),
        (DTT, "remove-paradoxes 1955", "a year and a column"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_unreadable_notation_is_explained(state, text, words):
    assert_explains(bttf.NotationError, words, bttf.parse_action, state, text)


@pytest.mark.parametrize(
    ("action", "arguments", "words"),
    [
        (bit.Move, (None,), "name or an id"),
        (bit.Walk, ("",), "name or an id"),
        (bit.AddDice, ("marty-love", ["luck"]), "luck"),
        (bit.Reroll, (0,), "list"),
        (bit.Reroll, ([True],), "whole number"),
        (bit.Modify, ("love-to-wild", 1.0), "whole number"),
        (bit.Choose, (None,), "None"),
        (bit.Rolled, (6,), "name or an id"),
        (dtt.Drive, (None,), "whole number"),
        (dtt.Reroll, (["wild"],), "wild"),
        (dtt.Reclaim, ("flux", (1955,)), "a year and a column"),
        (dtt.Pay, ([3],), "not a die or a token"),
        (dtt.Resource, ("flux", "blue"), "blue@1955:flux"),
    ],
)
def test_an_action_cannot_be_built_from_nonsense(action, arguments, words):
    assert_explains(bttf.NotationError, words, action, *arguments)


@pytest.mark.parametrize(
    ("call", "arguments", "words"),
    [
        (bit.STANDARD.schedule, [5], "no player count 5; expected one of: 2, 3, 4"),
        (bit.STANDARD.neighbors, ["clocktower"], "did you mean 'clock-tower'"),
        (bit.STANDARD.distance, ["clock-tower", None], "no location None"),
        (bit.STANDARD.distance, [[], "clock-tower"], "no location []"),
        (bit.STANDARD.ring_distance, ["clock-tower", "town-square"], "no ring location 'town-"),
        (bit.STANDARD.around, ["town-square", 1], "no ring location 'town-square'"),
        (BIT_ROLL.attempt.symbols, ["courageous"], "did you mean 'courage'"),
        (bit.STANDARD.settings.source_of, ["love_start"], "did you mean 'love-start'"),
        (dtt.STANDARD.space, [1956, "clock-tower"], "no year 1956"),
        (dtt.STANDARD.space, [1955, "moon"], "no location 'moon'"),
        (dtt.STANDARD.location, [(1955, -1)], "(1955, -1) is no space"),
        (dtt.STANDARD.home, ["hover-board"], "did you mean 'hoverboard'"),
        (DTT.events_at, ["1955:1"], "'1955:1' is no space"),
        (DTT.events_at, [[1955, 1]], "[1955, 1] is no space"),
    ],
)
def test_a_question_about_something_that_is_not_on_the_board(call, arguments, words):
    assert_explains(bttf.ArgumentError, words, call, *arguments)


@pytest.mark.parametrize(
    ("state", "action"),
    [
        (BIT, bit.Reroll([])),
        (BIT, bit.AddDice("marty-love", [])),
        (DTT, dtt.Reroll([])),
        (DTT, dtt.RemoveParadoxes([])),
        (DTT, dtt.Pay([])),
    ],
    ids=str,
)
def test_an_action_with_an_empty_list_has_a_notation_and_is_refused(state, action):
    assert bttf.parse_action(state, str(action)) == action == bttf.loads(bttf.dumps(action))
    assert bttf.why_not(state, str(action))


def test_arrange_takes_what_a_state_shows():
    tired = BIT_ROLL.players[0].tiles
    assert [held.id for held in tired if not held.ready] == ["marty-courage"]
    assert bit.arrange(BIT, tiles={0: tired}).players[0].tiles == tired
    card = next(iter(dtt.STANDARD.events))
    for discards in ([card], {"event-deck": [card]}):
        assert dtt.arrange(DTT, discards=discards).pile("event-deck").discards == (card,)
