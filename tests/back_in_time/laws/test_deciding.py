import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import (
    ENDING_TURNS,
    GATHERING,
    file,
    rolling,
    with_the_townsfolk,
)
from tests.laws.scenes import scenes
from tests.laws.writing import offer

QUIET = {"tracker": {"quiet": {"players": [2, 3, 4], "columns": [[]] * 9}}, "replace": ["tracker"]}


def by_the_meter(decision, *answers):
    """Rules that give each answer while the Love Meter is at its place in the list."""
    return {
        f"answer-{love}": {"if": {"love": love}, "decide": {decision: answer}}
        for love, answer in enumerate(answers)
    }


def deciding(decision, answers, *effects, tweak=None, steps=1, **tables):
    """Scenes in which one of the answers is in force, and the effects are offered."""

    def with_one_answer(luck, rules, position):
        plain = {"phase": "actions", "trouble": None, "love": luck.below(len(answers))}
        return plain | (tweak(luck, rules, position) if tweak else {})

    rules_file = file(rule=by_the_meter(decision, *answers) | {"go": offer(*effects)}, **tables)
    prefer = {"use-rule": 999}
    return scenes(bit, rules_file=rules_file, tweak=with_one_answer, prefer=prefer, steps=steps)


def racing(**rules):
    """Scenes in which love rises to 2, and may then fall again and the photo go."""

    def cold(luck, rules, position):
        return {"phase": "actions", "trouble": None, "love": 0}

    swing = offer({"love": 2}, {"love": -2}, {"photo": -9})
    rules_file = file(rule=rules | {"swing": swing, "rise": offer({"love": 2})})
    return scenes(bit, rules_file=rules_file, tweak=cold, prefer={"use-rule": 999}, steps=1)


def outcome(result, **when):
    return {"if": when, "decide": {"outcome": result}}


@pytest.mark.clause("bit.rule.decision")
def test_each_rule_takes_the_answer_so_far(prove):
    acts = ["stand-up", "lower-love", "chase", "nothing", "remove-token"]
    prove(
        deciding("biff-symbol", acts, {"biff": 1}),
        racing(first=outcome("win", love=2), second=outcome("lose", love=2, biff="standing")),
    )


@pytest.mark.clause("bit.rule.outcome")
def test_a_rule_ends_the_game_as_soon_as_it_names_a_result(prove):
    prove(
        racing(
            early=outcome("win", love=2, parts=0),
            sudden=outcome("lose", love=2, parts=3),
            mercy=outcome("win", won=False),
        )
    )


@pytest.mark.clause("bit.biff.other-target")
def test_biff_steps_toward_another_target(prove):
    ring = [*bit.STANDARD.ring, "side-street"]
    board = {"ring": ring, "square-links": [ring[0], ring[4]]}

    def scattered(luck, rules, position):
        """Biff is as far from one link to Town Square as from the other."""
        places = {who: luck.pick([ring[0], ring[4], ring[8]]) for who in position["locations"]}
        return {"locations": places, "biff": ring[2], "biff_down": False, "knockdown_tokens": 0}

    others = ["farthest-parent", "active-player", "doc", "delorean", "nearest-parent"]
    tables = {"board": board, "location": {"side-street": {}}}
    prove(
        deciding("biff-target", others, {"biff": 3}),
        deciding(
            "biff-target", ["nearest-player", "town-square"], {"biff": 4}, tweak=scattered, **tables
        ),
    )


@pytest.mark.clause("bit.challenge.other-cost")
def test_a_roll_is_held_to_the_cost_that_is_decided(prove):
    def costing(price, faces, **decided):
        rules = {"price": {"decide": {"cost": {"attempt": price}, **decided}}}
        return rolling(with_the_townsfolk, faces, rule=rules, prefer=GATHERING, steps=7)

    prove(
        costing({"add": "any"}, ("wild", "double")),
        costing("any", ["wild"]),
        costing("any", ["wild"], wild=[]),
        costing({"more": 1}, ("wild", "single", "biff"), wild=["love"], locks=["wild"]),
    )


@pytest.mark.clause("bit.rule.draw")
def test_one_of_several_cards_is_kept(prove):
    def nearly_run_out(luck, rules, position):
        return {"discards": {"movement-deck": rules.decks["movement-deck"][1:]}}

    looks = [{"movement-deck": 3}, {"movement-deck": {"cards": 2, "discard": True}}]
    prove(
        deciding("draw", looks, {"movement": 1}, tweak=nearly_run_out, steps=5),
        deciding(
            "draw",
            [{"tile-stack": 2}, {"trouble-deck-1": 2}],
            {"tiles": 1},
            {"trouble": 1},
            steps=4,
        ),
    )


@pytest.mark.clause("bit.rule.next-player")
def test_a_rule_says_who_plays_next(prove):
    def early(luck, rules, position):
        return {"turn": 1, "love": luck.below(3), "trouble": None}

    rules = by_the_meter("next-player", "any-order", "counter-clockwise")
    prove(
        scenes(bit, rules_file=file(rule=rules, **QUIET), tweak=early, prefer=ENDING_TURNS, steps=8)
    )
