"""Damaged saves and odd arrangements raise only `bttf.Error`, or else can be played on."""

import copy
import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import testing
from bttf_rules._laws.luck import Luck
from tests.saving.damage import FIXTURES, assert_playable, damaged, rearranged, rules_for, rulesets

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
few = settings(max_examples=settings().max_examples // 3)
lucks = st.integers(0, 2**32).map(Luck.seeded)


def assert_refused_or_playable(luck, make, *arguments, **keywords):
    try:
        value = make(*arguments, **keywords)
    except bttf.Error as error:
        assert str(error).encode()
        return
    is_coded = keywords.get("rules") and keywords["rules"]._codes
    assert bttf.loads(bttf.dumps(value), rules=keywords["rules"] if is_coded else None) == value
    value = value.final if isinstance(value, bttf.Record) else value
    if isinstance(value, bttf.State):
        assert_playable(luck, value, 5)


def two_states(data, game):
    rules = bttf.load(FIXTURES / game.STANDARD.game / "rules.json")
    first = data.draw(testing.states(rules) | testing.states(game, variants=True))
    return first, data.draw(testing.states(first.rules))


@both
@seed(1)
@few
@given(data=st.data(), luck=lucks)
def test_a_save_with_a_value_changed(game, data, luck):
    state, other = two_states(data, game)
    text, donor = bttf.dumps(state, embed_rules=False), json.loads(bttf.dumps(other))["state"]
    for _ in range(8):
        changed = json.dumps(damaged(luck, json.loads(text), donor))
        assert_refused_or_playable(luck, bttf.loads, changed, rules=state.rules)


def with_new_words(game):
    """Saves under house rules that use the whole vocabulary, with a Python rule on top."""
    name, coded = game.STANDARD.game, game.Rule("coded", version=1)
    coded.on(game.events.LookedAt)(lambda state, event: [game.effects.Count("looks")])
    [plain] = [rules for rules in rulesets(name) if "v-order" in rules.house_rules]
    rules = bttf.load_rules(coded, base=plain)
    texts = [path.read_text("utf-8") for path in sorted((FIXTURES / name).glob("*.json"))]
    head = {"digest": rules.digest, "python-rules": {"coded": 1}}
    return rules, [json.loads(text) | head for text in texts if plain.digest in text]


@both
def test_a_save_with_the_newer_tasks_and_fields_changed(game):
    (rules, saves), luck = with_new_words(game), Luck.seeded(4)
    assert all(bttf.from_dict(save, rules=rules) for save in saves)
    for _ in range(6 * settings().max_examples):
        changed = damaged(luck, copy.deepcopy(luck.pick(saves)), luck.pick(saves)["state"])
        assert_refused_or_playable(luck, bttf.loads, json.dumps(changed), rules=rules)


@pytest.mark.parametrize(
    ("game", "name", "old", "new"),
    [
        ("back-in-time", "before-upcoming", '"detail":3', '"detail":4'),
        ("back-in-time", "before-upcoming", '"detail":1', '"detail":null'),
        (
            "dice-through-time",
            "before-happen",
            '"task":"happen"}',
            '"task":"happen"},{"name":"before-outatime-advances","task":"moment"}',
        ),
        (
            "dice-through-time",
            "effect-free",
            '{"task":"turn"}',
            '{"task":"find-player"},{"task":"turn"}',
        ),
        (
            "dice-through-time",
            "effect-free",
            '{"task":"turn"}',
            '{"seats":[0,1],"task":"pick-player"},{"task":"turn"}',
        ),
    ],
)
def test_a_misplaced_newer_task_is_refused(game, name, old, new):
    text = (FIXTURES / game / f"{name}.json").read_text("utf-8")
    assert old in text
    with pytest.raises(bttf.SaveError, match="impossible position"):
        bttf.loads(text.replace(old, new), rules=rules_for(game, text))


@both
@seed(2)
@few
@given(data=st.data(), luck=lucks)
def test_an_arrangement_in_the_middle_of_things(game, data, luck):
    state, other = two_states(data, game)
    for _ in range(4):
        assert_refused_or_playable(luck, rearranged, luck, state, other)


@seed(3)
@given(
    path=st.sampled_from(sorted(FIXTURES.glob("*/*.json*"))),
    patch=st.binary(max_size=3) | st.text('0123456789"[]{},:-e\\ ', max_size=2).map(str.encode),
    luck=lucks,
)
def test_a_save_with_bytes_changed(path, patch, luck):
    text = luck.pick(path.read_bytes().splitlines())
    rules = rules_for(path.parent.name, text.decode())
    at = luck.below(len(text))
    changed = text[:at] + patch + text[at + luck.below(3) :]
    assert_refused_or_playable(luck, bttf.loads, changed, rules=rules)
