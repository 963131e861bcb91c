"""Ways to damage a save, and what must hold of whatever still loads."""

import copy
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import bttf_rules as bttf
from bttf_rules._audit.scene import pick_action
from bttf_rules._games import game_named

FIXTURES = Path(__file__).parent / "fixtures"
ODD = [None, True, False, -1, 0, 1, 2, 3, 7, 999, 10**9, 2**64, 1.5, "", "x", "partner", [], {}]


@cache
def rulesets(game):
    """The rulesets that the fixtures with only a digest were saved under."""
    return [bttf.load(path) for path in sorted((FIXTURES / game).glob("rules*.json"))]


def rules_for(game, text):
    return next((rules for rules in rulesets(game) if f'"{rules.digest}"' in text), None)


def places(value):
    """Each container inside a document, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key]) if key not in ("bag", "rules") else ()


@cache
def donors(game):
    """The states among the fixtures, and every kind of task."""
    saves = [json.loads(path.read_bytes()) for path in sorted((FIXTURES / game).glob("*.json"))]
    states = [save["state"] for save in saves if "state" in save]
    tasks = [task for state in states for task in state["tasks"]]
    lists = [json.loads(path.read_bytes()) for path in sorted(FIXTURES.glob(f"{game}.tasks*.json"))]
    return states, tasks + [task for some in lists for task in some]


def damaged(luck, document, other):
    """A save with one change. Most are well typed, so that they reach the deeper checks."""
    states, tasks = donors(document["game"])
    body = document.get("state") or document.get("final")
    is_state = isinstance(body, dict) and isinstance(body.get("tasks"), list)
    how = luck.below(8) if is_state else 7
    if how < 3:
        task = copy.deepcopy(luck.pick(luck.pick([tasks, tasks, other["tasks"] or tasks])))
        at = luck.below(len(body["tasks"]))
        body["tasks"][at : at + (how == 0)] = [task]
        return document
    if how == 3:
        donor = luck.pick([other, other, luck.pick(states)])
        key = luck.pick(donor)
        body[key] = copy.deepcopy(donor[key])
        return document
    within = {4: body, 5: body, 6: is_state and body["tasks"], 7: document}[how] or document
    if isinstance(document.get("rules"), dict) and how == 7 and luck.one_in(2):
        within = document["rules"]
    holder, key = luck.pick(list(places(within)) or [(document, "format")])
    old, change = holder[key], luck.below(6)
    if change == 0:
        del holder[key]
    elif change == 1 and isinstance(holder, list):
        holder.insert(luck.below(len(holder)), copy.deepcopy(old))
    elif change == 2:
        holder[key] = copy.deepcopy(luck.pick(ODD))
    elif isinstance(old, int):
        holder[key] = not old if isinstance(old, bool) else old + luck.pick([1, -1, 2, 5])
    else:
        alike = [h[k] for h, k in places([body, other]) if old is None or type(h[k]) is type(old)]
        holder[key] = copy.deepcopy(luck.pick(alike or ODD))
    return document


def rearranged(luck, state, other):
    """`state` with a few things laid out anew, while what is half resolved carries on."""
    game = state.rules.game
    sampled = game_named(game).sampler.position(luck, state)
    position = luck.pick([sampled, game_named(game).layout(other)])
    changes = {key: position[key] for key in luck.take(list(position), luck.between(1, 3))}
    if luck.one_in(6):
        changes["rules"] = luck.pick([other.rules, game_named(game).standard])
    if changes and luck.one_in(10):
        changes[luck.pick(changes)] = luck.pick(ODD)
    return game_named(game).arrange(state, **changes)


def assert_playable(luck, state, steps):
    """Play goes on from `state`, and each position on the way is possible and can be told."""
    assert bttf.loads(bttf.dumps(state, embed_rules=False), rules=state.rules) == state
    for step in range(steps):
        assert list(game_named(state.rules.game).check(state)) == []
        assert repr(state)
        if told := state.outcome or state.pending:
            assert bttf.describe(told, state)
        if state.outcome:
            return
        legal = bttf.legal_actions(state)
        assert legal
        for action in luck.take(list(legal), 0 if step else 8):
            assert bttf.describe(action, state)
            with suppress(bttf.RunawayError):
                bttf.apply(state, action)
        try:
            state, events = bttf.step(state, pick_action(luck, state, {}))
        except bttf.RunawayError:
            return
        assert all(bttf.describe(event, state) for event in events)
