"""Repeatable random games, played once and shared by the contract's tests."""

import hashlib
import pickle
from functools import cache, cached_property
from random import Random
from typing import NamedTuple

import attrs

import bttf_rules as bttf
from tests.contract.games import GAMES, with_house_rules

LONGEST_GAME = 5000


class Step(NamedTuple):
    before: bttf.State
    action: bttf.Action
    after: bttf.State
    events: tuple[bttf.Event, ...]


def pick(random, options):
    """Like `random.choice`, but the same on every version of Python."""
    return options[int(random.random() * len(options))]


def random_action(random, state):
    """A verb first and then its details, so that rare verbs get their turn."""
    actions = bttf.legal_actions(state)
    verb = pick(random, list(dict.fromkeys(map(type, actions))))
    return pick(random, [action for action in actions if type(action) is verb])


def play(state, seed):
    random = Random(seed)
    for _ in range(LONGEST_GAME):
        if state.outcome:
            return
        action = random_action(random, state)
        step = Step(state, action, *bttf.step(state, action))
        yield step
        state = step.after
    raise AssertionError(f"{state} does not end")


class Table:
    """One way to set a game up, and some games played that way."""

    def __init__(self, game, rules, players, variant, seed):
        self.game, self.rules, self.seed = game, rules, seed
        self.setup = {"players": players, "rules": rules, **variant}
        house = ["house-rules"] if rules.house_rules else []
        self.id = "-".join([game.name, str(players), *variant.values(), *house])

    def new_game(self, seed):
        return self.game.module.new_game(**self.setup, seed=seed)

    @cached_property
    def seeded(self):
        return list(play(self.new_game(self.seed), self.seed))

    @cached_property
    def seedless(self):
        return list(play(self.new_game(None), self.seed))

    @cached_property
    def crowded(self):
        start = bttf.with_seed(self.game.crowd(self.new_game(self.seed)), None)
        return list(play(start, self.seed))

    @cached_property
    def steps(self):
        return self.seeded + self.seedless + self.crowded

    @cached_property
    def states(self):
        games = (self.seeded, self.seedless, self.crowded)
        return [state for game in games for state in (game[0].before, *(s.after for s in game))]

    @cached_property
    def sample(self):
        """Some states from all through the games, and one of each kind of wait."""
        kinds = {(type(state.pending), state.outcome): state for state in self.states}
        return [*self.states[:: len(self.states) // 20], *kinds.values()]


def _tables():
    for game in GAMES:
        standard, house = game.module.STANDARD, with_house_rules(game)
        for players in standard.player_counts:
            yield from ((game, standard, players, variant) for variant in game.variants)
        yield from ((game, house, players, game.variants[0]) for players in house.player_counts)


TABLES = [Table(*table, seed) for seed, table in enumerate(_tables(), 1985)]


@cache
def actions_seen(game):
    """The actions that were legal somewhere in this game's samples, by verb."""
    seen = {}
    for state in (state for table in TABLES if table.game is game for state in table.sample):
        for action in bttf.legal_actions(state):
            seen.setdefault(type(action), {})[action] = None
    return {verb: list(actions) for verb, actions in seen.items()}


def near_misses(game, state, random):
    """Actions from other states and other games, and legal ones with one field changed."""
    for other in GAMES:
        for actions in actions_seen(other).values():
            yield from (pick(random, actions) for _ in range(2 if other is game else 1))
    for _ in range(0 if state.outcome else 4):
        action = random_action(random, state)
        for name, value in attrs.asdict(action, recurse=False).items():
            model = pick(random, actions_seen(game).get(type(action), [action]))
            for changed in (getattr(model, name), *_neighbors(value)):
                try:
                    yield attrs.evolve(action, **{name: changed})
                except bttf.NotationError:
                    continue


def _neighbors(value):
    if type(value) is tuple:
        return [value[1:], value + value[:1], value * 3]
    if isinstance(value, int):
        return [value - 1, value + 1, -1, 99]
    return [None, "nonesuch", 0]


def snapshot(value):
    """A deep copy in plain tuples, of the private fields too."""
    if attrs.has(type(value)) and not isinstance(value, bttf.Ruleset):
        return tuple(map(snapshot, attrs.astuple(value, recurse=False)))
    return tuple(map(snapshot, value)) if isinstance(value, tuple | list) else repr(value)


def repickled(value):
    return pickle.loads(pickle.dumps(value))


def fingerprint():
    """A digest of all that a player could see of each table's seeded game."""
    digest = hashlib.sha256()
    for table in TABLES:
        for step in table.seeded:
            seen = (step.before, bttf.legal_actions(step.before), step.after.piles, step.events)
            digest.update(repr(seen).encode())
    return digest.hexdigest()
