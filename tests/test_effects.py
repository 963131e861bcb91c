"""Effects, conditions and the options of a choice are public, typed data."""

import inspect
from typing import get_args

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._cli.exporting import exported
from bttf_rules._engine.tasks import effects_of
from bttf_rules._games import game_named
from bttf_rules._laws.luck import Luck
from tests.shorthand import house, play

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])


def offering(game, do, **layout):
    """The position after using a house rule that does this, with the second player if need be."""
    partner = {"with": {"player": "any"}} if "trade" in do else {}
    rules = house(game, deal={"offer": "own-turn", "do": do, **partner})
    state = game.new_game(2, seed=1, rules=rules)
    state = game.arrange(state, phase="actions" if game is bit else "turn", **layout)
    return play(state, "use-rule deal", *[f"choose {state.players[1].id}"] * bool(partner))


def offered(state):
    return dict(zip(state.pending.options, state.pending.values, strict=True))


@both
def test_the_union_holds_every_effect_that_the_game_defines_or_exports(game):
    def descendants(cls):
        return {cls, *(one for child in cls.__subclasses__() for one in descendants(child))}

    own = [cls for cls in descendants(bttf.Effect) if cls.__module__.startswith(game.__name__)]
    assert {cls.__name__ for cls in own} == {cls.__name__ for cls in get_args(game.Effect)}
    for effect in get_args(game.Effect):
        assert effect.__name__ in game.effects.__all__
        assert getattr(game.effects, effect.__name__) is effect


@both
def test_an_effect_has_its_own_key_and_docstring_and_a_clause_of_its_game(game):
    effects, schema = get_args(game.Effect), game_named(game.STANDARD.game).schema
    assert len({effect._key() for effect in effects}) == len(effects)
    for effect in effects:
        assert effect.__doc__
        assert bttf.clause(effect.clause).id.startswith(schema.prefix)


@both
def test_the_export_explains_each_effect_with_its_docstring(game):
    comments = " ".join(exported(game.STANDARD.game).replace("#", " ").split())
    for effect in get_args(game.Effect):
        assert " ".join(inspect.getdoc(effect).split()) in comments
    assert ":clause:" not in comments


@both
def test_random_house_rules_use_every_effect(game):
    sampler, unseen = game_named(game.STANDARD.game).sampler, set(get_args(game.Effect))
    for seed in range(1000):
        rules = sampler.rules_file(Luck.seeded(seed))["rule"]
        done = [one for rule in rules.values() for one in rule.get("do", ())]
        # `all` is of use only among the options of an `either`.
        options = [part for one in done for part in one.get("either", ()) if "all" in part]
        keys = {key for one in done + options for key in one}
        unseen = {effect for effect in unseen if effect._key() not in keys}
    assert unseen == set()


@both
def test_a_file_gives_the_games_own_classes_at_any_depth(game):
    either = {"either": [{"manual": "Sing."}, {"trade": "items"}]}
    rule = {"offer": "own-turn", "with": {"player": "any"}, "if": {"players": 2}, "do": either}
    loaded, fx = house(game, deal=rule).house_rules["deal"], game.effects
    assert loaded.do == (fx.Either((fx.Manual("Sing."), fx.Trade("items"))),)
    assert all(isinstance(effect, game.Effect) for effect in effects_of(loaded))
    assert loaded.when == game.Condition(players=game.conditions.Range(2, 2))


def test_a_trade_offers_what_is_given_and_taken():
    state = offering(bit, {"trade": "items"}, items={0: ["backpack"], 1: ["skateboard"]})
    assert offered(state) == {
        "give:backpack": bttf.Exchange(given="backpack", taken=None),
        "take:skateboard": bttf.Exchange(given=None, taken="skateboard"),
        "swap:backpack:skateboard": bttf.Exchange(given="backpack", taken="skateboard"),
    }


def test_an_either_offers_the_effects_that_are_possible_under_their_numbers():
    either = {"either": [{"stand-up": True}, {"love": 2}, {"photo": 1}]}
    state = offering(bit, either, biff_down=False)
    assert offered(state) == {"2": bit.effects.Love(2), "3": bit.effects.Photo(1)}


def test_biff_dice_are_offered_as_indexes():
    rules = house(bit, deal={"offer": "mid-roll", "do": {"reroll-biffs": True}})
    state = bit.new_game(2, seed=1, rules=rules)
    state = bttf.with_seed(bit.arrange(state, locations={0: state.biff}, trouble=None), None)
    opening = "attempt fight-biff rolling love from marty-love", "add-dice speed from marty-speed"
    state = play(state, *opening, "roll", "rolled biff", "rolled biff", "use-rule deal")
    assert offered(state) == {"0": (0,), "1": (1,), "0,1": (0, 1)}


@pytest.mark.parametrize(
    ("do", "values"),
    [
        ({"paradox": -1}, {"1955:2": dtt.Space(1955, 2)}),
        ({"spend": 1}, {"doc": dtt.Face.DOC}),
        ({"reroll": True}, {"doc": (dtt.Face.DOC,), "doc,doc": (dtt.Face.DOC,) * 2}),
    ],
)
def test_spaces_and_faces_are_offered_as_such_also_after_a_save(do, values):
    state = offering(dtt, do, dice={0: ["doc", "doc"]}, paradoxes=[(1955, 2)])
    for one in (state, bttf.loads(bttf.dumps(state))):
        assert repr(offered(one)) == repr(values)
