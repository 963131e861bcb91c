"""`lab.simulate` and `lab.compare`."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from uuid import uuid4

import pytest
from attrs import evolve

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules.lab._parallel import Workers
from tests.shorthand import house


def passing(state):
    assert state._seed is None
    return bttf.legal_actions(state)[-1]


def test_every_game_is_won_lost_or_cut_off():
    result = lab.simulate(dtt.STANDARD, players=3, games=25, bot=passing, difficulty="Hard")
    assert (result.wins, dict(result.losses), result.cut_off) == (0, {"dtt.end.loss": 25}, 0)
    assert (result.bot, result.difficulty) == ("passing", "hard")
    assert 0 < result.stand_ins.count < result.stand_ins.total
    assert 1 < result.mean_length < result.mean_actions


@pytest.mark.parametrize("rule", [{"ban": "end-turn"}, {"set": {"events-per-round": {"2": 0}}}])
def test_a_game_that_sticks_or_never_ends_is_cut_off_and_not_lost(rule):
    result = lab.simulate(house(dtt, rule=rule), games=2, bot=passing)
    assert (result.cut_off, result.wins, len(result.losses)) == (2, 0, 0)


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
@pytest.mark.parametrize("bot", ["default", "search", "random"])
def test_a_bundled_bot_is_cut_off_at_a_dead_end(game, bot):
    result = lab.simulate(house(game, rule={"ban": "end-turn"}), games=2, bot=bot)
    assert (result.cut_off, result.mean_length) == (2, 1)


def test_the_workers_make_no_difference():
    runs = [lab.simulate(bit.STANDARD, games=25, bot="random")]
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(1)):
        with executor:
            runs.append(lab.simulate(bit.STANDARD, games=25, bot="random", executor=executor))
    assert runs[0] == runs[1] == runs[2]
    assert runs[0] != evolve(lab.simulate(bit.STANDARD, games=25, seed=1, bot="random"), seed=0)


def test_a_dask_cluster_gives_the_same_result():
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    rules = house(dtt, clock={"on": "round-end", "do": {"outatime": 1}})
    how = {"games": 2, "boxes": 2, "rows": True, "bot": lambda state: lab.random_bot(state)}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        on_cluster = lab.simulate(dtt.STANDARD, games=25, bot="random", executor=client)
        measured = lab.measure(rules, executor=client, **how)
        by_chance = set(Workers(client).results(lambda _: uuid4(), ["the same job"] * 3))
    assert on_cluster == lab.simulate(dtt.STANDARD, games=25, bot="random")
    with ThreadPoolExecutor(1) as one:
        assert measured == lab.measure(rules, executor=one, **how)
    assert len(by_chance) == 3


def test_a_lambda_is_a_bot_too_and_progress_is_told():
    told = []
    lab.simulate(
        dtt.STANDARD, games=25, bot=lambda s: passing(s), progress=lambda *n: told.append(n)
    )
    assert told == [(10, 25), (20, 25), (25, 25)]


def test_one_of_a_thing_is_singular():
    solo = house(dtt, solo={"set": {"events-per-round": {"1": 2}}})
    assert "of 1 game with 1 player (" in str(lab.simulate(solo, players=1, games=1, bot="random"))


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
@pytest.mark.parametrize("bot", [lab.random_bot, lab.default_bot, lab.search_bot])
def test_a_bot_names_a_dead_end(game, bot):
    state = game.new_game(2, seed=1, rules=house(game, stuck={"ban": "end-turn"}))
    while legal := bttf.legal_actions(state):
        state = bttf.apply(state, legal[-1])
    with pytest.raises(bttf.ArgumentError, match="dead end"):
        bot(state)


def test_the_intervals_are_the_textbook_ones():
    result = lab.simulate(dtt.STANDARD, games=1, bot="random")
    assert evolve(result, games=263, wins=81).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert evolve(result, games=20, wins=0).interval == pytest.approx((0, 0.1611), abs=1e-4)
    # (20.5 - 10.5) / 102, give or take 1.96 * sqrt(31 - 100 / 102) / 102.
    paired = lab.Comparison(rules=evolve(result, games=100), base=result, gained=20, lost=10)
    assert (paired.difference, *paired.interval) == pytest.approx((0.1, -0.0072, 0.2033), abs=1e-4)


@pytest.mark.parametrize(("game", "setting"), [(bit, {"tile-limit": 8}), (dtt, {"item-limit": 2})])
def test_a_rule_that_changes_nothing_makes_no_difference_at_all(game, setting):
    result = lab.compare(house(game, same={"set": setting}), game.STANDARD, games=10)
    assert (result.difference, result.gained, result.lost) == (0, 0, 0)
    assert result.rules.mean_actions == result.base.mean_actions


def test_a_harsher_rule_lowers_the_win_rate():
    harsh = house(bit, gloom={"on": "turn-end", "do": [{"love": -3}]})
    assert lab.compare(harsh, bit.STANDARD, games=40).interval[1] < 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"games": 0}, "at least 1"),
        ({"players": 1}, "players"),
        ({"bot": "clever"}, "no bot"),
        ({"difficulty": "hard"}, "no difficulty"),
        ({"executor": 4}, "Executor"),
        ({"executor": ThreadPoolExecutor}, "Executor"),
        ({"progress": True}, "progress must be a function"),
        ({"seed": "1985"}, "seed must be a whole number"),
        ({"base": dtt.STANDARD}, "different games"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(bttf.Error, match=words):
        lab.compare(bit.STANDARD, **{"base": bit.STANDARD, "games": 1} | arguments)


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
@pytest.mark.parametrize(("count", "line_ups"), [(2, 12), (3, 24), (4, 24)])
def test_a_count_rotates_through_every_line_up(game, count, line_ups):
    seen = set()

    def watching(state):
        seen.add(tuple(player.id for player in state.players))
        return passing(state)

    with ThreadPoolExecutor(1) as one:
        result = lab.simulate(game.STANDARD, count, line_ups, bot=watching, executor=one)
    assert (len(seen), result.line_up) == (line_ups, None)
    assert "line-ups rotate" in str(result)


def test_a_rule_for_one_character_counts_wherever_they_play():
    rule = {"on": "turn-start", "if": {"character": "einstein"}, "do": {"photo": -6}}
    rules = house(bit, cursed=rule)
    first = lab.simulate(rules, ["Einstein", "jennifer"], games=2, bot=passing)
    assert (first.players, first.line_up, first.mean_actions) == (2, ("einstein", "jennifer"), 0)
    assert "with einstein, jennifer" in str(first)
    for players, differs in ((2, True), (["marty", "doc"], False)):
        pair = lab.compare(rules, bit.STANDARD, players, games=4, bot=passing)
        assert (pair.rules.mean_length < pair.base.mean_length) == differs


def test_a_rule_that_is_carried_out_by_hand_has_no_win_rate():
    rules = house(bit, sing={"on": "turn-end", "do": {"either": [{"love": 1}, {"manual": "Sing"}]}})
    with pytest.raises(bttf.ArgumentError, match=r"'sing'.* no win rate"):
        lab.compare(rules, bit.STANDARD, games=1)
