"""House rules in Python: how they play, and how a function's faults are reported."""

import itertools
import random
import sys
import zlib

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import house, play

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
fx = bit.effects


def begun(*sources, game=bit, **layout):
    """The first player's turn, free to act."""
    rules, phase = (
        bttf.load_rules(*sources, base=game.STANDARD),
        "actions" if game is bit else "turn",
    )
    return game.arrange(game.new_game(2, seed=1), rules=rules, phase=phase, **layout)


def offer(**do):
    return {"back-in-time": {"rule": {"deal": {"offer": "own-turn", "do": do}}}}


def deciding(decision, function, game=bit):
    rule = game.Rule("mine", version=1)
    rule.decides(decision)(function)
    return rule


def reacting(function, what="turn-end", game=bit):
    rule = game.Rule("mine", version=1)
    rule.on(what)(function)
    return rule


def random_game(game, rules, seed, most=150):
    luck, state = random.Random(seed), game.new_game(2 + seed % 3, seed=seed, rules=rules)
    while most and not state.outcome:
        yield state, (action := luck.choice(bttf.legal_actions(state)))
        state, most = bttf.apply(state, action), most - 1


def test_a_decision_sends_biff_after_george_though_lorraine_is_nearer():
    ring = bit.STANDARD.ring
    layout = {"biff": ring[3], "lorraine": ring[4], "george": ring[1], "biff_down": False}
    bully = deciding(bit.decisions.biff_target, lambda state, printed: "george")
    assert play(begun(offer(biff=1), **layout), "use-rule deal").biff == ring[4]
    assert play(begun(offer(biff=1), bully, **layout), "use-rule deal").biff == ring[2]


@pytest.mark.parametrize(("love", "photo"), [(13, 4), (12, 2)])
def test_an_event_gets_the_effects_that_its_function_returns(love, photo):
    def heal(state, event):
        return [fx.Photo(1)] if event.love >= 13 else []

    rule = reacting(heal, bit.events.LoveChecked)
    state = begun(offer(love_check=1), rule, love=love, photo=3)
    after, events = bttf.step(state, "use-rule deal")
    assert after.photo == photo
    assert ("mine" in {event.cause for event in events}) == (love == 13)


def test_a_rule_does_not_react_to_its_own_effects():
    double = reacting(lambda s, seen: [dtt.effects.Outatime(1)], "outatime-advances", dtt)
    deal = {"dice-through-time": offer(outatime=1)["back-in-time"]}
    assert play(begun(deal, double, game=dtt, outatime=2), "use-rule deal").outatime == 4


def test_a_function_may_change_what_is_about_to_happen():
    rule = bit.Rule("cushion", version=1)
    rule.before("love-falls")(lambda state, seen: [fx.Change(1 - seen.amount)])
    assert play(begun(offer(love=-3), rule, love=5), "use-rule deal").love == 4


def test_a_new_win_condition():
    rule = deciding(bit.decisions.outcome, lambda state, printed: state.love >= 15 or printed)
    state = play(begun(offer(love=1), rule, love=13), "use-rule deal")
    assert state.outcome is None
    assert play(state, "use-rule deal").outcome.won


def test_functions_run_in_order_and_a_redefined_one_takes_the_old_ones_place():
    rule = bit.Rule("mine", version=1)

    @rule.on("turn-end")
    def first(state, seen):
        return [fx.Count("n", to=5)]

    @rule.on("turn-end")
    def second(state, seen):
        return [fx.Count("n")]

    old = begun(rule)

    @rule.on("turn-end")
    def first(state, seen):  # noqa: F811
        return [fx.Count("n", to=7)]

    again = bttf.load_rules(rule, base=old.rules)
    states = (old, begun(rule), bit.arrange(old, rules=again))
    assert [play(state, "end-turn").counters["n"] for state in states] == [6, 8, 8]


def test_each_function_for_a_decision_gets_the_answer_so_far():
    rule = deciding(dtt.decisions.cost, lambda state, action, so_far: (*so_far, "doc"), dtt)

    @rule.decides(dtt.decisions.cost)
    def doubled(state, action, so_far):
        return so_far * 2

    cost = dtt.decisions.cost(begun(rule, game=dtt), dtt.Reroll(("fist",)))
    assert cost == ("lightning", "doc", "lightning", "doc")


def test_a_function_may_ask_its_decision_about_something_else():
    def as_for_love(state, challenge, target, printed):
        love = bit.Challenge.INFLUENCE_LOVE
        return printed if challenge is love else bit.decisions.cost(state, love, None)

    state = begun(deciding(bit.decisions.cost, as_for_love))
    assert bit.decisions.cost(state, bit.Challenge.FIGHT_BIFF, None) == ("love",)


def test_the_functions_stay_with_a_ruleset_that_is_built_upon():
    rules = bttf.load_rules(reacting(lambda state, seen: [fx.Count("n")]))
    settings = attrs.evolve(rules.base_settings, fade=0)
    renamed = attrs.evolve(rules.house_rules["mine"], id="Other Name")
    for built in (
        bttf.load_rules(offer(love=1), base=rules),
        attrs.evolve(rules, base_settings=settings),
        bttf.load_rules(renamed),
    ):
        assert built != rules
        assert play(bit.arrange(begun(), rules=built), "end-turn").counters == {"n": 1}


def test_a_ruleset_is_known_by_its_rules_ids_and_versions():
    rule = reacting(lambda state, seen: None)
    first, again = bttf.load_rules(rule), bttf.load_rules(rule)
    rule.version = 2
    assert len({first, again, bttf.load_rules(rule), bit.STANDARD}) == 3
    assert first.house_rules["mine"].python_version == 1


def changes_the_state(state, printed):
    state.love = 15


def asks_itself(state, printed):
    return bit.decisions.biff_target(state)


def endless(state, printed):
    return endless(state, printed)


class Incomparable:
    def __eq__(self, other):
        raise ValueError("ambiguous")


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda s, p: 1 / 0, r"ZeroDivisionError: division by zero \(test_python_rules.py, line"),
        (lambda s, p: sys.exit(0), "raised SystemExit"),
        (lambda s, p, n=itertools.cycle(["george", "lorraine"]): next(n), "is not pure"),  # noqa: B008
        (changes_the_state, "changes_the_state tried to change something frozen"),
        (lambda s, p: bttf.legal_actions(s), "in the middle of a step"),
        (lambda s, p: bttf.apply(s, "end-turn"), "in the middle of a step"),
        (lambda s, p: bttf.with_seed(s, 1), "in the middle of a step"),
        (asks_itself, "asks_itself asks the decision that it is answering"),
        (endless, "RecursionError"),
        (lambda s, p: "goerge", "did you mean 'george'"),
        (lambda s, p: None, "returned None"),
        (lambda s, p: Incomparable(), "ambiguous"),
    ],
)
def test_a_faulty_decision_is_reported_and_the_state_is_unharmed(function, words):
    state = begun(offer(biff=1), deciding(bit.decisions.biff_target, function), biff_down=False)
    state = bit.arrange(state, biff=state.rules.ring[0], george=state.rules.ring[3])
    saved, legal = bttf.dumps(state), bttf.legal_actions(state)
    with pytest.raises(bttf.HouseRuleError, match=f"the rule 'mine' failed: .*{words}") as caught:
        bttf.apply(state, "use-rule deal")
    assert caught.value.rule == "mine"
    assert (bttf.dumps(state), bttf.legal_actions(state)) == (saved, legal)


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        (fx.Love(1), "expected a list"),
        ([{"love": 1}], "expected a list"),
        ([dtt.effects.Outatime(1)], "expected a list"),
        ([fx.Love(1000)], "expected -100 to 100"),
        ([fx.Love("1")], "expected a whole number"),
        ([fx.GainItem("jetpack")], "jetpack"),
        ([fx.Cancel(True)], "needs a rule with `before`"),
        ([fx.Trade("items")], "needs a partner"),
        ([fx.May((dtt.effects.Outatime(1),))], "is not an effect"),
    ],
    ids=str,
)
def test_effects_are_checked_as_those_of_a_file_are(effects, words):
    state = begun(reacting(lambda state, seen: effects))
    with pytest.raises(bttf.HouseRuleError, match=words):
        bttf.apply(state, "end-turn")


def every_decision(game):
    return game.decisions.Answers.decisions.values()


@both
@pytest.mark.parametrize("answer", [object(), "nonsense", [99], -1.5], ids=type)
def test_every_decision_refuses_nonsense(game, answer):
    subjects = {"draw": [next(iter(game.STANDARD.decks))]}
    if game is bit:
        die = [bit.Die(bit.Kind.LOVE, bit.Face.WILD)]
        subjects |= {"face-worth": die, "locks": die, "cost": [bit.Challenge.FIGHT_BIFF, None]}
    else:
        subjects |= {"cost": [dtt.Clear()], "wild": [dtt.Clear()]}
    for decision in every_decision(game):
        with pytest.raises(bttf.HouseRuleError, match="returned"):
            state = begun(deciding(decision, lambda *_: answer, game), game=game)
            decision(state, *subjects.get(decision.name, ()))


@both
def test_functions_see_no_seed_and_the_printed_answers_make_the_printed_game(game):
    rule, seeds = game.Rule("spy", version=1), []

    def spy(state, *rest):
        assert type(state) is game.State
        seeds.append(state._seed)
        return None if isinstance(rest[-1], bttf.Event | bttf.Seen) else rest[-1]

    for decision in every_decision(game):
        rule.decides(decision)(spy)
    rule.on(bttf.Event)(rule.on("turn-end")(spy))
    ours, printed = (random_game(game, r, 1, 60) for r in (bttf.load_rules(rule), game.STANDARD))
    for (state, action), (standard, expected) in zip(ours, printed, strict=True):
        assert (action, state.players, state.piles) == (expected, standard.players, standard.piles)
    assert set(seeds) == {None}


def whim(state, *subject):
    """A pure function of all that a state shows."""
    shown = [getattr(state, f.name) for f in attrs.fields(type(state)) if f.name[0] != "_"]
    return random.Random(zlib.crc32(repr((shown, subject)).encode()))


def whimsical(game):
    rule, asked = game.Rule("whims", version=1), game.decisions
    if game is bit:
        rule.decides(asked.locks)(lambda s, die, _: whim(s, die).random() < 0.4)
        rule.decides(asked.wild)(lambda s, _: whim(s).sample([*bit.Kind], 2))
        rule.decides(asked.face_worth)(lambda s, die, worth: worth * whim(s, die).randrange(3))
        rule.decides(asked.cost)(lambda s, kind, at, cost: cost[whim(s, kind).randrange(2) :])
    else:
        rule.decides(asked.cost)(
            lambda s, a, _: whim(s, a).sample([*dtt.Face], whim(s).randrange(3))
        )
        rule.decides(asked.wild)(lambda s, a, _: whim(s, a).sample([*dtt.Face], 1))
        rule.decides(asked.ripple_reach)(lambda s, _: whim(s).sample(s.rules.spaces, 10))
    rule.decides(asked.draw)(lambda s, pile, _: asked.Look(whim(s, pile).randint(1, 2)))
    return bttf.load_rules(rule)


@both
@pytest.mark.parametrize("seed", range(2))
def test_listings_are_exact_and_saves_and_records_hold_whatever_a_decision_reads(game, seed):
    rules, ever, luck = whimsical(game), {}, random.Random(seed)
    states, actions = zip(*random_game(game, rules, seed, 100), strict=True)
    for state in states:
        legal = bttf.legal_actions(state)
        ever |= dict.fromkeys(legal)
        loaded = bttf.loads(bttf.dumps(state, embed_rules=False), rules=rules)
        assert (loaded, bttf.legal_actions(loaded)) == (state, legal)
        for action in [*legal[:5], *luck.choices([*ever], k=8)]:
            assert (bttf.why_not(state, action) is None) == (action in legal), action
    *_, (_, last, _) = bttf.replay(bttf.Record(states[0], actions[:-1]))
    assert last == bttf.with_seed(states[-1], None)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda rule: bit.Rule("", version=1), "id is a word"),
        (lambda rule: bit.Rule("x", version="1"), "version is a whole number"),
        (lambda rule: bit.Rule("x", version=1, changes=None), "lists the ids of clauses"),
        (lambda rule: bttf.load_rules(bit.Rule("x", version=1)), "does nothing"),
        (lambda rule: rule.decides(dtt.decisions.cost), "biff_target, biff_symbol"),
        (lambda rule: rule.decides(lambda state, printed: 1), "one of the game's `decisions`"),
        (lambda rule: rule.decides(bit.decisions.locks)(lambda s, p: 1), "3 arguments for locks"),
        (lambda rule: rule.on(bit.events.Triggered)(lambda s: 1), "2 arguments for Triggered"),
        (lambda rule: rule.on(dtt.events.Spent), "one of the game's `events`"),
        (lambda rule: rule.on(bit.events.GameEnded), "decide its `outcome`"),
        (lambda rule: rule.on("turn-ends"), "did you mean 'turn-end'"),
        (lambda rule: rule.before("turn-end"), "no moment 'turn-end'"),
        (lambda rule: bttf.load_rules(rule, rule), "two Python rules have the id 'mine'"),
        (lambda rule: bttf.load_rules(rule, base=dtt.STANDARD), "'mine' is for back-in-time, not"),
    ],
)
def test_a_mistake_in_making_a_rule_is_told_at_once(mistake, words):
    with pytest.raises(bttf.ArgumentError, match=words):
        mistake(reacting(lambda state, seen: None))


def test_a_file_can_neither_bring_a_python_rule_nor_add_to_one(tmp_path):
    (code := tmp_path / "mine.py").write_text("raise SystemExit('ran')", "utf-8")
    with pytest.raises(bttf.RulesError, match="never run"):
        bttf.load_rules(code)
    with pytest.raises(bttf.RulesError, match="give its `Rule` to `load_rules`"):
        house(bit, mine={"python-version": 1})
    with pytest.raises(bttf.RulesError, match="unknown key"):
        house(bit, mine={"python-version": 1, "functions": "os.system"})
    base = bttf.load_rules(reacting(lambda state, seen: None))
    with pytest.raises(bttf.RulesError, match="a rule of its own"):
        mixed = {"mine": {"python-version": 1, "ban": "move"}}
        bttf.load_rules({"back-in-time": {"rule": mixed}}, base=base)
