"""Shorthand for the parts of a house rule, in either game."""


def offer(*effects, **more):
    return {"offer": "own-turn", "do": list(effects), **more}


def limit(times, per):
    return {"times": times, "per": per}
