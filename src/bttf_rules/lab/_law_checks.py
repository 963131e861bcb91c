"""Running the laws on a batch of sampled scenes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from attrs import Factory, define, evolve

from .._api.record import Record, setup_of
from .._audit.audit import Audit
from .._audit.scene import Scene, opening, played
from .._engine.actions import Action
from .._engine.calls import legal_actions
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._games import game_for
from .._laws.luck import Luck
from .._text.errors import HouseRuleError, RunawayError
from ._breaks import Break, Observer, as_failure, find_break, shortest, unrepeatable
from ._changed_clauses import RuleWatch
from ._dead_ends import aimed
from ._endless_turns import LONGEST_TURN
from ._parallel import nth_seed, warmed
from ._report import Failure

_MORE_TRIES = 4
_AIMED_ROUNDS = 12
_STALLING = {"use-rule": 400, "end-turn": 1}
_STALLING_AUDITED = 60

Watched = tuple[tuple[str, Ruleset], ...]
"""House rules to look out for, each with the ruleset less that rule."""


class Batch(NamedTuple):
    rules: Ruleset
    watched: Watched
    seed: int
    scenes: range


@define
class Totals:
    steps: int = 0
    checked: Counter[str] = Factory(Counter)
    took_effect: Counter[str] = Factory(Counter)
    changed: Counter[tuple[str, str]] = Factory(Counter)
    purpose: set[tuple[str, str]] = Factory(set)
    breaks: list[Failure] = Factory(list)

    def add(self, other: "Totals") -> None:
        self.steps += other.steps
        self.checked += other.checked
        self.took_effect += other.took_effect
        self.changed += other.changed
        self.purpose |= other.purpose
        self.breaks += other.breaks

    def note(self, watch: RuleWatch) -> None:
        self.took_effect[watch.rule.id] += watch.took_effect
        self.changed.update((watch.rule.id, clause) for clause in watch.changed)
        self.purpose.update((watch.rule.id, clause) for clause in watch.purpose)


def _scene(rules: Ruleset, seed: int, number: int) -> Scene:
    """Mostly short play from a generated position; some from setup; some by a stalling player."""
    luck, sampler = Luck.seeded(nth_seed(seed, number)), game_for(rules).sampler
    stalls = number % 10 == 5
    if number % 10 == 0:
        from_setup, steps, prefer = True, 250 if number % 40 == 0 else 30, {"end-turn": 12}
    elif stalls:
        from_setup, steps, prefer = False, 3 * LONGEST_TURN, _STALLING | sampler.STALLING
    else:
        from_setup, steps, prefer = False, 25, {"end-turn": 10} if number % 2 else {}
    try:
        scene = opening(luck, rules, from_setup=from_setup)
    except (RunawayError, HouseRuleError):
        return Scene(rules, sampler.setup(luck, rules))
    scene = played(luck, scene, steps, prefer, one_turn=stalls)
    if stalls and not find_break(scene, None):
        # Only the start of a long, unbroken turn is audited, since the laws are slow.
        return evolve(scene, actions=scene.actions[:_STALLING_AUDITED])
    return scene


def _observer(scene: Scene, watches: list[RuleWatch], totals: Totals) -> Observer:
    def observe(state: State, action: Action[State] | None) -> None:
        totals.steps += 1
        for watch in watches:
            if state is scene.start:
                watch.see_setup(scene)
            watch.see(state, action)

    return observe


def _scenes(batch: Batch, rules: Ruleset, watches: list[RuleWatch]) -> Iterator[Scene]:
    """The batch's scenes. If a rule sat them all out, then also one in which it takes effect.

    That one is looked for without the laws, which is several times quicker.
    """
    yield from (_scene(rules, batch.seed, number) for number in batch.scenes)
    yield from _dead_ends(batch, rules)
    idle = [RuleWatch(one.rule, one.without) for one in watches if not one.took_effect]
    for attempt, number in product(range(1, _MORE_TRIES + 1), batch.scenes) if idle else ():
        scene = _scene(rules, batch.seed + (attempt << 32), number)
        breaks = find_break(scene, None, _observer(scene, idle, Totals()))
        if breaks or any(watch.took_effect for watch in idle):
            yield scene
            return


def _dead_ends(batch: Batch, rules: Ruleset) -> Iterator[Scene]:
    """For each rule that bans or limits something, the first aimed scene that gets stuck."""
    luck = Luck.seeded(nth_seed(~batch.seed, batch.scenes.start))
    for rule in (
        rule for rule in rules.house_rules.values() if rule.ban or rule.action or rule.must
    ):
        scenes = (scene for _ in range(_AIMED_ROUNDS) for scene in aimed(luck, rules, rule))
        yield from islice(filter(_is_stuck, scenes), 1)


def _is_stuck(scene: Scene) -> bool:
    *_, last = scene.states()
    return last.outcome is None and not legal_actions(last)


def watch_games(rules: Ruleset, watched: Watched, records: Iterable[Record[State]]) -> Totals:
    """What rules do in whole games. Some take effect only in a win, which few scenes reach."""
    totals = Totals()
    watches = [RuleWatch(rules.house_rules[rule], rest) for rule, rest in watched]
    for record in records if watches else ():
        scene = Scene(rules, setup_of(record.start), actions=record.actions)
        find_break(scene, None, _observer(scene, watches, totals))
    for watch in watches:
        totals.note(watch)
    return totals


def check_batch(batch: Batch) -> Totals:
    try:
        return _checked(batch)
    except HouseRuleError as error:  # No scene shows it again, as when a function is not pure.
        return Totals(breaks=[unrepeatable(error, batch.rules)])


def _checked(batch: Batch) -> Totals:
    rules = warmed(batch.rules)
    audit, totals = Audit(game_for(rules).laws()), Totals()
    watches = [RuleWatch(rules.house_rules[rule], warmed(rest)) for rule, rest in batch.watched]
    breaks: dict[tuple[str, str | None], Break] = {}
    for scene in _scenes(batch, rules, watches):
        if found := find_break(scene, audit, _observer(scene, watches, totals)):
            breaks.setdefault((found.kind, found.clause), found)
    for (clause, _), times in audit.seen.items():
        totals.checked[clause] += times
    for watch in watches:
        totals.note(watch)
    totals.breaks = [as_failure(shortest(found)) for found in breaks.values()]
    return totals
