"""Whether rules make a game: one that ends, can be won and lost, and is not won by passing."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from .._api.record import Record
from .._audit.scene import Scene
from .._engine.actions import Action, Drawn, Rolled
from .._engine.calls import apply
from .._engine.ruleset import Ruleset
from .._engine.state import Outcome, State
from .._games import game_for
from .._laws.luck import Luck
from .._text.errors import HouseRuleError, RunawayError, message_of
from .._text.phrases import say, worded
from ._breaks import Break, as_failure, find_break, shortest, unrepeatable
from ._endless_turns import MOST_STEPS, passing, whose_turn
from ._figures import in_english_as
from ._line_ups import Seating
from ._parallel import nth_seed, warmed
from ._report import Evidence, Failure
from ._win_search import find_win

_PASSING_GAMES = 24
"""Enough for every line-up of four characters."""
_LONGEST_GAME = 10_000
_STARTS = 4


class Trial(NamedTuple):
    rules: Ruleset
    players: int
    seed: int
    steps: int
    """How much play the search for a win may take."""


class Playability(NamedTuple):
    evidence: Evidence
    reason: str | None = None
    """Why the game is unplayable, as the end of a sentence."""
    failure: Failure | None = None


class _PassedGame(NamedTuple):
    scene: Scene
    final: State | None
    """`None` if it stuck, ran away or never left a turn."""

    def record(self) -> Record[State]:
        return Record(self.scene.fresh, self.scene.actions)


def try_playing(trial: Trial) -> Playability:
    try:
        return _tried(trial)
    except HouseRuleError as error:
        failure = unrepeatable(error, trial.rules)
        return Playability(Evidence(players=trial.players), failure=failure)


def _tried(trial: Trial) -> Playability:
    rules, luck = warmed(trial.rules), Luck.seeded(nth_seed(trial.seed, trial.players))
    seating, losses = Seating(trial.players, None, None), []
    nothing = Evidence(players=trial.players)
    for number in range(_PASSING_GAMES):
        game = _passed(luck, Scene(rules, seating.setup(rules, number)))
        if game.final is None:
            if found := find_break(game.scene, None):
                return Playability(nothing, failure=as_failure(shortest(found)))
            return Playability(
                nothing, worded(say("a turn does not end, even though everyone passes"))
            )
        if game.final.outcome is None:
            return Playability(nothing, worded(say("the game never ends if everyone passes")))
        if game.final.outcome.won:
            evidence = Evidence(players=trial.players, won=game.record())
            return Playability(evidence, worded(say("the players win even if they only pass")))
        losses.append((game, game.final.outcome))
    if failure := _seeded_runaway(luck, rules, seating):
        return Playability(nothing, failure=failure)
    lost = losses[0][0].record()
    if all(isinstance(one, Rolled | Drawn) for game, _ in losses for one in game.scene.actions):
        evidence = Evidence(players=trial.players, lost=lost)
        how = _cause(rules, losses[0][1])
        return Playability(
            evidence, worded(say("the game is lost before anyone can act: {how}", how=how))
        )
    won = _won(luck, rules, trial)
    reason = worded(say("no way to win was found, even with luck on the players' side"))
    return Playability(Evidence(players=trial.players, won=won, lost=lost), None if won else reason)


def _cause(rules: Ruleset, loss: Outcome) -> object:
    if words := rules.words.get(loss.clause):
        return in_english_as(words.partition(": ")[2], say(words))
    return say("a rule ends it")


def _passed(luck: Luck, scene: Scene) -> _PassedGame:
    actions, final, turn, began = list[Action[State]](), None, None, 0
    with suppress(RunawayError, HouseRuleError):
        state = scene.fresh
        for state, action in islice(passing(luck, scene.fresh), _LONGEST_GAME):
            if whose_turn(state) != turn:
                turn, began = whose_turn(state), len(actions)
            actions.append(action)
            if len(actions) - began > MOST_STEPS:
                break
        else:
            state = apply(state, actions[-1]) if actions else state
            final = state if state.outcome or len(actions) == _LONGEST_GAME else None
    return _PassedGame(Scene(scene.rules, scene.setup, actions=tuple(actions)), final)


def _seeded_runaway(luck: Luck, rules: Ruleset, seating: Seating) -> Failure | None:
    """With a seed no card stops play, so one action can set off far more than it does without."""
    seed, actions = luck.below(10**9), list[Action[State]]()
    try:
        for _, action in islice(passing(luck, seating.new_game(rules, 0, seed)), MOST_STEPS):
            actions.append(action)
    except RunawayError as error:
        scene = Scene(rules, seating.setup(rules, 0), actions=tuple(actions))
        return as_failure(Break("runaway", message_of(error), None, scene), seed)
    return None


def _won(luck: Luck, rules: Ruleset, trial: Trial) -> Record[State] | None:
    """Rules that are too hard for the usual difficulty still make a game at the easiest."""
    levels = [None, *game_for(rules).difficulties[:1]]
    for level in levels:
        seating = Seating(trial.players, None, level)
        starts = [seating.new_game(rules, number, None) for number in range(_STARTS)]
        if line := find_win(starts, luck, trial.steps // len(levels)):
            return Record(line.start, line.actions)
    return None
