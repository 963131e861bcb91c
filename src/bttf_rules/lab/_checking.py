"""Running the laws on a batch of sampled scenes."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from attrs import Factory, define, evolve

from .._checking.audit import Audit
from .._checking.scene import Scene, opening, played
from .._engine.actions import Action
from .._engine.calls import legal_actions
from .._engine.ruleset import Ruleset
from .._games import game_named
from .._laws.luck import Luck
from .._text.errors import RunawayError
from ._aiming import aimed
from ._breaks import Break, Observer, failure_of, find_break
from ._changes import Witness
from ._endless import LONGEST_TURN
from ._parallel import nth_seed, warmed
from ._report import Failure

_MORE_TRIES = 4
_AIMED_ROUNDS = 12
_STALLING = {"use-rule": 400, "end-turn": 1, "reroll": 1}
_STALLING_AUDITED = 60

Watched = tuple[tuple[str, Ruleset], ...]
"""House rules to look out for, each with the ruleset less that rule."""


class Batch(NamedTuple):
    rules: Ruleset
    watched: Watched
    seed: int
    scenes: range


@define
class Findings:
    steps: int = 0
    checked: Counter[str] = Factory(Counter)
    took_effect: Counter[str] = Factory(Counter)
    changed: Counter[tuple[str, str]] = Factory(Counter)
    breaks: list[Failure] = Factory(list)

    def add(self, other: "Findings") -> None:
        self.steps += other.steps
        self.checked += other.checked
        self.took_effect += other.took_effect
        self.changed += other.changed
        self.breaks += other.breaks


def _scene(rules: Ruleset, seed: int, number: int) -> Scene:
    """Mostly short play from a generated position; some from setup; some by a stalling player."""
    luck = Luck.seeded(nth_seed(seed, number))
    if number % 10 == 0:
        from_setup, steps, prefer = True, 250 if number % 40 == 0 else 30, {"end-turn": 12}
    elif number % 10 == 5:
        from_setup, steps, prefer = False, 3 * LONGEST_TURN, _STALLING
    else:
        from_setup, steps, prefer = False, 25, {"end-turn": 10} if number % 2 else {}
    try:
        scene = opening(luck, rules, from_setup=from_setup)
    except RunawayError:
        return Scene(rules, game_named(rules.game).sampler().setup(luck, rules))
    scene = played(luck, scene, steps, prefer, one_turn=prefer is _STALLING)
    if prefer is _STALLING and not find_break(scene, None):
        # The rest is more of the same, and not worth the laws' time.
        return evolve(scene, actions=scene.actions[:_STALLING_AUDITED])
    return scene


def _observer(scene: Scene, witnesses: list[Witness], findings: Findings) -> Observer:
    def observe(state: Any, action: Action[Any] | None) -> None:
        findings.steps += 1
        for witness in witnesses:
            if state is scene.start:
                witness.see_setup(scene)
            witness.see(state, action)

    return observe


def _scenes(batch: Batch, rules: Ruleset, witnesses: list[Witness]) -> Iterator[Scene]:
    """The batch's scenes. If a rule sat them all out, then also one in which it takes effect.

    That one is looked for without the laws, which is several times quicker.
    """
    yield from (_scene(rules, batch.seed, number) for number in batch.scenes)
    yield from _dead_ends(batch, rules)
    idle = [Witness(one.rule, one.without) for one in witnesses if not one.took_effect]
    for attempt, number in product(range(1, _MORE_TRIES + 1), batch.scenes) if idle else ():
        scene = _scene(rules, batch.seed + (attempt << 32), number)
        breaks = find_break(scene, None, _observer(scene, idle, Findings()))
        if breaks or any(witness.took_effect for witness in idle):
            yield scene
            return


def _dead_ends(batch: Batch, rules: Ruleset) -> Iterator[Scene]:
    """For each rule that bans or limits something, the first aimed scene that gets stuck."""
    luck = Luck.seeded(nth_seed(~batch.seed, batch.scenes.start))
    for rule in (rule for rule in rules.house_rules.values() if rule.ban or rule.action):
        scenes = (scene for _ in range(_AIMED_ROUNDS) for scene in aimed(luck, rules, rule))
        yield from islice(filter(_is_stuck, scenes), 1)


def _is_stuck(scene: Scene) -> bool:
    *_, last = scene.states()
    return last.outcome is None and not legal_actions(last)


def check_batch(batch: Batch) -> Findings:
    rules = warmed(batch.rules)
    audit, findings = Audit(game_named(rules.game).laws()), Findings()
    witnesses = [Witness(rules.house_rules[rule], warmed(rest)) for rule, rest in batch.watched]
    breaks: dict[tuple[str, str | None], Break] = {}
    for scene in _scenes(batch, rules, witnesses):
        if found := find_break(scene, audit, _observer(scene, witnesses, findings)):
            breaks.setdefault((found.kind, found.clause), found)
    for (clause, _), times in audit.seen.items():
        findings.checked[clause] += times
    for witness in witnesses:
        findings.took_effect[witness.rule.id] = witness.took_effect
        findings.changed.update((witness.rule.id, clause) for clause in witness.changed)
    findings.breaks = [failure_of(found) for found in breaks.values()]
    return findings
