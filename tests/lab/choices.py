"""Generated options, bans and penalties, and whether the default bot plays them sensibly.

    python -m tests.lab.choices RULES PAIRS [SEED [GAME]]

An option cannot lower the win rate, a ban cannot raise it, and a penalty on a choice cannot cost
more than banning that choice. A rule comes out wrong if the whole 95% interval says otherwise,
or if the lab withholds its figure.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from tests.shorthand import house


class Words(NamedTuple):
    goods: list
    harms: list
    moments: list
    """Those at which an option may be put."""
    choices: dict
    """For each action that a player can do without, the moments that it brings about."""
    tests: list


def some(key, *amounts):
    return [{key: amount} for amount in amounts]


WORDS = {
    bit: Words(
        [
            *some("love", 1, 2, 3),
            *some("photo", 1),
            *some("delorean", 1, 2),
            *some("tiles", 1),
            *some("refresh", 1, 2),
            *some("knock-down", 0, 1),
            *some("remove", "trouble", "opportunity"),
            {"push": "biff", "up-to": 2},
            {"pull": "george", "up-to": 2},
            {"place": "you", "at": "lorraine"},
        ],
        [
            *some("love", -1, -2, -3),
            *some("photo", -1),
            *some("delorean", -1, -2),
            *some("exhaust", 1, 2),
            *some("biff", 1, 2),
            *some("movement", 1),
            *some("trouble", 2),
        ],
        ["turn-end", "action-phase", "success", "failure", "love-check"],
        {
            "fight-biff": ["fight-biff", "knockdown"],
            **{tag: [tag] for tag in ("escort", "enter-square", "opportunity", "trouble")},
            **{tag: [tag] for tag in ("add-dice", "assist", "reroll", "modify", "reroll-all")},
            **{tag: [tag] for tag in ("use-power", "use-item")},
        },
        [{"love": "not-in-love"}, {"together": True}, {"turn": {"at-least": 8}}, {"trouble": True}],
    ),
    dtt: Words(
        [
            *some("outatime", -1, -2),
            *some("einstein", 1, 2),
            *some("item", 1),
            *some("discard-event", 1),
            *some("paradox", -1, -2),
            *some("turn-die", "wrench", "flux"),
            *some("add-die", "arrow", "wrench"),
            *some("free", "drive", "time-travel"),
            *some("reroll", True),
        ],
        [
            *some("outatime", 1, 2),
            *some("events", 1, 2),
            *some("einstein", -1),
            *some("spend", 1, 2),
            {"paradox": 1, "where": "covered"},
        ],
        ["turn-start", "turn-end", "cleared", "item-returned"],
        {
            "time-travel": ["time-travel", "time-traveled"],
            "ripple": ["ripple", "rippled"],
            "meet": ["meet", "encounter"],
            **{tag: [tag] for tag in ("walk", "drive", "move-biff", "reroll", "remove-paradoxes")},
            **{tag: [tag] for tag in ("reclaim", "fusion", "einstein", "rippled-die")},
        },
        [{"outatime": {"at-least": 3}}, {"items": 0}, {"round": {"at-least": 4}}],
    ),
}


class Case(NamedTuple):
    """Two sets of house rules, of which the first cannot be the harder game."""

    game: object
    easier: dict
    harder: dict
    players: int


def option(luck, words):
    do = [*luck.choice(words.harms), luck.choice(words.goods)]
    if luck.random() < 0.3:
        return {"on": luck.choice(words.moments), "do": {"may": do}}, None
    limit = {"times": luck.randint(1, 2), "per": luck.choice(["turn", "turn", "player"])}
    return {"offer": "own-turn", "do": do, "limit": limit}, None


def ban(luck, words):
    tag, once = luck.choice(list(words.choices)), {"times": 1, "per": "turn"}
    ways = [
        {"ban": tag},
        {"action": tag, "limit": once},
        {"ban": tag, "if": luck.choice(words.tests)},
    ]
    return None, luck.choice([ways[0], *ways])


def penalty(luck, words):
    tag = luck.choice(list(words.choices))
    return {"on": luck.choice(words.choices[tag]), "do": luck.choice(words.harms)}, {"ban": tag}


def cases(count, seed, severity=1):
    """The games and the three kinds take turns. Each harm is done `severity` times."""
    luck = random.Random(seed)
    for number in range(count):
        game, kind = (bit, dtt)[number % 2], (option, ban, penalty)[number // 2 % 3]
        words = WORDS[game]._replace(harms=[[harm] * severity for harm in WORDS[game].harms])
        easier, harder = ({"ours": rule} if rule else {} for rule in kind(luck, words))
        yield Case(game, easier, harder, luck.randint(2, 4))


class Change(NamedTuple):
    """In points, from the harder game to the easier."""

    points: float
    low: float
    high: float
    is_withheld: bool

    @property
    def is_right(self):
        return self.high >= 0 and not self.is_withheld


def compared(case, pairs, seed, **how):
    """The standard rules are always the base, whose games the lab then plays only once."""
    sign, sides = (1, case[1:3]) if case.easier else (-1, case[2:0:-1])
    rules, base = (house(case.game, **one) if one else case.game.STANDARD for one in sides)
    pair = lab.compare(rules, base, case.players, pairs, seed, **how)
    ends = sorted(100 * sign * end for end in pair.interval)
    return Change(100 * sign * pair.difference, *ends, bool(pair.withheld))


if __name__ == "__main__":
    count, pairs, seed = (*map(int, sys.argv[1:4]), 0)[:3]
    verdicts = []
    with ProcessPoolExecutor() as pool:
        for case in cases(count, seed):
            if sys.argv[4:] in ([], [case.game.STANDARD.game]):
                change = compared(case, pairs, seed, executor=pool)
                verdicts.append(change.is_right)
                figures = "{:+5.1f} ({:+.1f} to {:+.1f})".format(*change)
                print("right" if change.is_right else "WRONG", figures, *case[1:], flush=True)
    print(f"{sum(verdicts)} of {len(verdicts)} came out right")
