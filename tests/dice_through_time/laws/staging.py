"""Rules, positions and scenes that get to one kind of step at once."""

from bttf_rules import dice_through_time as dtt
from tests.laws.scenes import scenes

ENDING_TURNS = {"end-turn": 1000}
USING_RULES = {"use-rule": 1000}


def file(**tables):
    return {"dice-through-time": tables}


def variants(**options):
    return scenes(dtt, variants=True, **options)


def at_a_new_round(luck, rules, position):
    return {"phase": "events"}


def holding(*faces):
    """On a turn, with these dice and nothing else to spend."""

    def tweak(luck, rules, position):
        dice = position["dice"] | {position["active"]: list(faces)}
        return {"phase": "turn", "dice": dice, "ripples": [], "einstein": []}

    return tweak


def on_the_last_turn(luck, rules, position):
    colors = list(position["dice"])
    return {"phase": "turn", "active": colors[colors.index(position["first_player"]) - 1]}


def beside_a_crowd(luck, rules, position):
    """One step from everybody else, with Game Over far off or about one penalty away."""
    year = luck.pick(rules.years)
    spaces = {color: (year, int(color != position["active"])) for color in position["spaces"]}
    outatime = luck.pick([0, rules.settings.game_over - luck.between(1, 2)])
    return {"phase": "turn", "spaces": spaces, "outatime": outatime}


def about_to_meet():
    return scenes(dtt, tweak=beside_a_crowd, prefer={"walk": 99}, steps=2)


LATE_START = file(rule={"late": {"on": "game-start", "if": {"amount": 1}, "do": {"outatime": 1}}})
