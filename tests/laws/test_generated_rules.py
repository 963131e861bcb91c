"""Generated rulesets use the whole vocabulary, and their games can be saved at any point."""

import pytest

import bttf_rules as bttf
from bttf_rules._engine.fields import file_keys
from bttf_rules._games import GAMES, game_named
from bttf_rules._laws.luck import Luck
from tests.laws.scenes import seeded_scenes


def keys_in(value):
    if isinstance(value, dict):
        yield from value
    for part in value.values() if isinstance(value, dict) else value if type(value) is list else ():
        yield from keys_in(part)


@pytest.mark.parametrize("name", GAMES)
def test_every_key_test_effect_and_decision_is_generated(name):
    game = game_named(name)
    files = (game.sampler.rules_file(Luck.seeded(seed)) for seed in range(3000))
    used = {key for file in files for key in keys_in(file["rule"])}
    rule = type(game.standard).__annotations__["house_rules"].__args__[1]
    about_the_rule = {"name", "text", "changes", "source", "sources", "python-version"}
    tables = (rule, game.schema.condition, type(game.standard)._answers, *game.schema.effects)
    assert {key for table in tables for key in file_keys(table)} - about_the_rule - used == set()


@pytest.mark.parametrize("name", GAMES)
def test_their_games_save_and_load_wherever_something_is_half_done(name):
    saved = 0
    for scene in seeded_scenes(name, range(1000, 1090)):
        assert bttf.loads(bttf.dumps(scene.rules)) == scene.rules
        for state in scene.states():
            if state._causes or state._amounts or state.outcome:
                assert bttf.loads(bttf.dumps(state, embed_rules=False), rules=state.rules) == state
                saved += 1
    assert saved > 50
