"""Whatever is loaded or typed, only the library's errors are raised, and what loads plays."""

import copy
import datetime
import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._cli.exporting import exported
from bttf_rules._engine.actions import verb_of
from bttf_rules._games import game_named
from bttf_rules._laws.luck import Luck

each_game = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
fuzz = settings(max_examples=40, derandomize=True, deadline=None, database=None)
ODD = [None, True, False, 0, 1, -1, 2, 100, 10**30, 1.5, "", "²", "{x}", b"x", [], {}, [[]], [{}]]
ODD += [datetime.date(1985, 10, 26), "any", "town-square", "done", "stand-in", "owner", 1955]
OPTIONS = ["replace", "replaces", "only-changes", "source", "sources"]


def slots(value):
    """Each container in a document, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def mutated(luck, box):
    section = {}
    for name in luck.sample(list(box._data), luck.randint(1, 2)):
        table = copy.deepcopy(box._data[name])
        section[name] = {key: table[key] for key in luck.sample(list(table), min(2, len(table)))}
    if luck.random() < 0.4:
        section = copy.deepcopy(game_named(box.game).sampler.rules_file(Luck(luck.randrange)))
    elif luck.random() < 0.2:
        section["replace"] = luck.choice(list(box._data))
    for _ in range(luck.randint(1, 2)):
        found = list(slots(section)) or [(section, "rule")]
        (holder, key), (other, at) = luck.choice(found), luck.choice(found)
        value = copy.deepcopy(luck.choice([luck.choice(ODD), at, other[at] if other else 0]))
        move = luck.randrange(4)
        if move == 0 and holder:
            del holder[key]
        elif move == 1 and isinstance(holder, dict):
            holder[luck.choice([*OPTIONS, "new", "²", "1999"])] = luck.choice(
                [value, holder.get(key)]
            )
        else:
            holder[key] = value
    return {box.game: section}


def loads_and_plays(game, source, luck):
    try:
        rules = bttf.load_rules(source, base=game.STANDARD)
    except bttf.RulesError as error:
        assert all(problem.file and problem.message for problem in error.problems)
        return
    state = game.new_game(luck.choice(rules.player_counts), seed=1, rules=rules)
    assert all(bttf.describe(card, state) for card in rules._components.values())
    for _ in range(15):
        if actions := bttf.legal_actions(state):
            state, events = bttf.step(state, luck.choice(actions))
            assert all(bttf.describe(event, state) for event in events)


@each_game
@fuzz
@given(seed=st.integers(0, 2**32))
def test_a_mutated_document(game, seed):
    luck = random.Random(seed)
    loads_and_plays(game, mutated(luck, game.STANDARD), luck)


@each_game
@settings(fuzz, max_examples=8)
@given(at=st.integers(0, 10**6), cut=st.integers(0, 9), junk=st.binary(max_size=3))
def test_mutated_bytes(game, tmp_path_factory, at, cut, junk):
    lines = exported(game.STANDARD.game).encode().splitlines(keepends=True)
    data = b"".join(line for line in lines if not line.startswith(b"#"))
    path, at = tmp_path_factory.mktemp("fuzz") / "box.toml", at % len(data)
    path.write_bytes(data[:at] + junk + data[at + cut :])
    loads_and_plays(game, path, random.Random(at))


WORDS = st.sampled_from(["love", "doc", "1955:2", "1", "-1", ",", ":", "to", "from", "with", "²"])
STATES = {game: game.new_game(2, seed=1) for game in (bit, dtt)}


@each_game
@fuzz
@given(words=st.lists(WORDS | st.text(max_size=4), max_size=6))
def test_any_notation(game, words):
    state = STATES[game]
    for kind in state._machine.actions:
        try:
            action = bttf.parse_action(state, " ".join([verb_of(kind), *words]))
        except bttf.NotationError:
            continue
        assert bttf.parse_action(state, str(action)) == action
        assert bttf.why_not(state, action) or action in bttf.legal_actions(state)


@each_game
@fuzz
@given(values=st.lists(WORDS | st.sampled_from(ODD) | st.lists(WORDS), min_size=6, max_size=6))
def test_any_arguments(game, values):
    state = STATES[game]
    for kind in state._machine.actions:
        try:
            action = kind(**{f.alias: v for f, v in zip(attrs.fields(kind), values, strict=False)})
        except bttf.NotationError:
            continue
        assert bttf.describe(action, state)
        if () in attrs.astuple(action, recurse=False):  # An empty list has no notation.
            assert bttf.why_not(state, action)
        else:
            assert bttf.parse_action(state, str(action)) == action
