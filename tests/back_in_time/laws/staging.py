"""Rules, positions and scenes that get to one kind of step at once."""

from bttf_rules import back_in_time as bit
from tests.laws.scenes import scenes

ENDING_TURNS = {"end-turn": 200}
ATTEMPTING = {"attempt": 500, "roll": 30, "resolve": 200}
GATHERING = ATTEMPTING | {"add-dice": 60}
# What happens while a position is being laid out is not watched, so a trigger waits for an action.
PAUSE = {"manual": "Wait."}


def file(**tables):
    return {"back-in-time": tables}


def variants(**options):
    return scenes(bit, variants=True, **options)


def dice(*faces):
    return {str(kind): {"color": str(kind), "faces": list(faces)} for kind in bit.Kind}


def at_the_tracker(luck, rules, position):
    return {"phase": "tracker"}


def gathered(position, place, rules):
    """The Action Phase, with every player in one place, and the townsfolk too if they can be."""
    townsfolk = ("george", "lorraine", "biff") if place in rules.ring else ()
    locations = dict.fromkeys(position["locations"], place)
    return {"phase": "actions", "locations": locations, **dict.fromkeys(townsfolk, place)}


def at_the_car(luck, rules, position):
    return gathered(position, rules.track.spots[position["delorean"]], rules) | {
        "george": rules.ring[0],
        "lorraine": rules.ring[1],
        "biff_down": True,
    }


def at_a_part(luck, rules, position):
    part, *others = luck.take(list(rules.parts), len(rules.parts))
    layout = {"parts": others[luck.below(2) :], "delorean": 0, "biff_down": True}
    return gathered(position, rules.parts[part].location, rules) | layout


def at_a_card(luck, rules, position):
    cards = [rules.opportunities[card] for card in position["opportunities"]]
    cards += [rules.troubles[position["trouble"]]] * 3 if position["trouble"] else []
    return gathered(position, luck.pick(cards).location, rules)


def with_the_townsfolk(luck, rules, position):
    love = rules.settings.love_max - luck.below(5)
    standing = {"biff_down": False, "knockdown_tokens": 0}
    return gathered(position, luck.pick(rules.ring), rules) | standing | {"love": love}


def offering(*effects, tweak=None, tables=None, steps=6):
    """Scenes in which each effect is offered by a house rule of its own, and mostly taken."""
    rules = {}
    for n, effect in enumerate(effects):
        partner = {"with": {"player": "any"}} if "partner" in str(effect) else {}
        rules[f"offer-{n}"] = {"offer": "own-turn", "do": effect, **partner}

    def acting(luck, ruleset, position):
        plain = {"phase": "actions", "trouble": None}
        return plain | (tweak(luck, ruleset, position) if tweak else {})

    rules_file = file(rule=rules, **tables or {})
    return scenes(bit, rules_file=rules_file, tweak=acting, prefer={"use-rule": 999}, steps=steps)


def triggering(
    *effects, on="action-phase", tweak=None, rule=None, tables=None, prefer=ATTEMPTING, steps=8
):
    """Scenes that soon bring on these effects, whether or not they have anything to work on."""

    def before_the_turn(luck, rules, position):
        return (tweak(luck, rules, position) if tweak else {}) | {"phase": "tracker"}

    rules_file = file(
        rule={"trigger": {"on": on, "do": [PAUSE, *effects], **(rule or {})}},
        tracker={"quiet": {"players": [2, 3, 4], "columns": [[]] * 6}},
        **(tables or {}) | {"replace": ["tracker", *(tables or {}).get("replace", [])]},
    )
    return scenes(bit, rules_file=rules_file, tweak=before_the_turn, prefer=prefer, steps=steps + 1)


def rolling(tweak, faces=("wild", "double"), steps=10, prefer=ATTEMPTING, **tables):
    """Scenes of attempts, with dice that have only these faces."""
    rules_file = file(die=dice(*faces), **tables)
    return scenes(bit, rules_file=rules_file, tweak=tweak, prefer=prefer, steps=steps)


def with_a_pair_of_love_dice(luck, rules, position):
    """Influence Love is about all there is to attempt, and one tile gives two dice for it."""
    tiles = {who: [] for who in position["tiles"]} | {position["active"]: ["love-pair"]}
    hands = {"tiles": tiles, "items": {who: [] for who in tiles}, "exhausted": [], "discards": {}}
    love = rules.settings.love_max - luck.pick([1, 0, 4])
    standing = {"biff_down": False, "knockdown_tokens": 0, "trouble": None, "love": love}
    return gathered(position, "lorraines-house", rules) | hands | standing
