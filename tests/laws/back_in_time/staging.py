"""Scenes that get to one kind of step at once."""

from bttf_rules import back_in_time as bit
from tests.laws.scenes import scenes

TURNS = {"end-turn": 200}


def offering(*effects, steps=6, tweak=None, table=None):
    """Play in which each effect is offered by a house rule of its own, and mostly taken."""
    rules = {}
    for n, effect in enumerate(effects):
        partner = {"with": {"player": "any"}} if "partner" in str(effect) else {}
        rules[f"offer-{n}"] = {"offer": "own-turn", "do": effect, **partner}

    def acting(luck, ruleset, position):
        plain = {"phase": "actions", "trouble": None}
        return plain | (tweak(luck, ruleset, position) if tweak else {})

    rules_file = {"back-in-time": {"rule": rules, **(table or {})}}
    return scenes(bit, rules_file=rules_file, tweak=acting, prefer={"use-rule": 999}, steps=steps)


def at_the_tracker(luck, rules, position):
    return {"phase": "tracker"}


def variants(steps=10, **options):
    return scenes(bit, variants=True, steps=steps, **options)
