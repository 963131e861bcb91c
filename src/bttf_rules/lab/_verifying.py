"""Running the laws on house rules."""

from collections import Counter
from collections.abc import Collection, Iterator
from concurrent.futures import Executor
from itertools import product
from typing import Any, NamedTuple

from attrs import Factory, define

from .._core.actions import Action
from .._core.chance import MASK, mix
from .._core.clauses import all_clauses
from .._core.errors import ArgumentError, RunawayError
from .._core.frozen_map import FrozenMap
from .._core.game import game_named
from .._core.loading import build
from .._core.refusal import namer
from .._core.ruleset import Ruleset
from .._core.strict import Invalid, to_data
from .._core.text import bind, quoted, sentence
from .._laws.audit import Audit, book_of
from .._sampling.luck import Luck
from .._sampling.scene import Scene, opening, played, sampler_of
from ._breaks import LONGEST_TURN, Break, Observer, find_break, shortest
from ._changes import Witness
from ._parallel import Progress, results, warmed
from ._report import ClauseResult, Failure, Report, RuleResult, Status, Verdict
from ._simulating import whole

_BATCH, _MORE_TRIES = 20, 4
_STALLING = {"use-rule": 400, "end-turn": 1, "reroll": 1}


class _Batch(NamedTuple):
    rules: Ruleset
    watched: tuple[tuple[str, Ruleset], ...]
    """House rules to look out for, each with the ruleset less that rule."""
    seed: int
    scenes: range


@define
class _Findings:
    steps: int = 0
    checked: Counter[str] = Factory(Counter)
    took_effect: Counter[str] = Factory(Counter)
    changed: Counter[tuple[str, str]] = Factory(Counter)
    breaks: list[Failure] = Factory(list)

    def add(self, other: "_Findings") -> None:
        self.steps += other.steps
        self.checked += other.checked
        self.took_effect += other.took_effect
        self.changed += other.changed
        self.breaks += other.breaks


def verify(
    rules: Ruleset,
    seed: int = 0,
    *,
    scenes: int = 240,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Check a ruleset against the laws: each house rule alone, and then all together.

    Each check samples `scenes` stretches of play, from setup and from generated positions.
    More of them find rarer faults. `executor` and `progress` are as for `simulate`.
    """
    if not isinstance(rules, Ruleset):
        raise ArgumentError(f"expected a ruleset, as from load_rules, not {quoted(rules)}")
    if whole("scenes", scenes) < 1:
        raise ArgumentError(f"scenes must be at least 1, not {scenes}")
    batches = [
        _Batch(subset, watched, whole("seed", seed), range(first, min(first + _BATCH, scenes)))
        for subset, watched in _checks(rules)
        for first in range(0, scenes, _BATCH)
    ]
    found: dict[tuple[str, ...], _Findings] = {}
    for done, findings in enumerate(results(_check_batch, batches, executor), 1):
        found.setdefault(tuple(batches[done - 1].rules.house_rules), _Findings()).add(findings)
        if progress:
            progress(done, len(batches))
    return _report(rules, seed, found)


def _with_only(rules: Ruleset, kept: Collection[str]) -> Ruleset | None:
    """The ruleset with only some of its house rules, unless they need the others to load."""
    document = to_data(rules)
    document["rule"] = {key: rule for key, rule in document.get("rule", {}).items() if key in kept}
    try:
        subset: Ruleset = build(game_named(rules.game).schema, document)
    except Invalid:
        return None
    return subset


def _checks(rules: Ruleset) -> Iterator[tuple[Ruleset, tuple[tuple[str, Ruleset], ...]]]:
    ids, bare = list(rules.house_rules), _with_only(rules, ())
    for rule in ids if len(ids) > 1 else ():
        if bare and (alone := _with_only(rules, [rule])):
            yield alone, ((rule, bare),)
    others = [(rule, _with_only(rules, set(ids) - {rule}) or bare) for rule in ids]
    yield rules, tuple((rule, without) for rule, without in others if without)


def _scene(rules: Ruleset, seed: int, number: int) -> Scene:
    """Mostly short play from a generated position; some from setup; some by a stalling player."""
    luck = Luck.seeded(mix((mix(seed & MASK) + number) & MASK))
    if number % 10 == 0:
        from_setup, steps, prefer = True, 250 if number % 40 == 0 else 30, {"end-turn": 12}
    elif number % 10 == 5:
        from_setup, steps, prefer = False, 3 * LONGEST_TURN, _STALLING
    else:
        from_setup, steps, prefer = False, 25, {"end-turn": 10} if number % 2 else {}
    try:
        scene = opening(luck, rules, from_setup=from_setup)
    except RunawayError:
        return Scene(rules, sampler_of(rules.game).setup(luck, rules))
    return played(luck, scene, steps, prefer, one_turn=prefer is _STALLING)


def _observer(scene: Scene, witnesses: list[Witness], findings: _Findings) -> Observer:
    def observe(state: Any, action: Action[Any] | None) -> None:
        findings.steps += 1
        for witness in witnesses:
            if state is scene.start:
                witness.see_setup(scene)
            witness.see(state, action)

    return observe


def _scenes(batch: _Batch, rules: Ruleset, witnesses: list[Witness]) -> Iterator[Scene]:
    """The batch's scenes. If a rule sat them all out, then also one in which it takes effect.

    That one is looked for without the laws, which is several times quicker.
    """
    yield from (_scene(rules, batch.seed, number) for number in batch.scenes)
    idle = [Witness(one.rule, one.without) for one in witnesses if not one.took_effect]
    for attempt, number in product(range(1, _MORE_TRIES + 1), batch.scenes) if idle else ():
        scene = _scene(rules, batch.seed + (attempt << 32), number)
        if find_break(scene, None, _observer(scene, idle, _Findings())) or any(
            w.took_effect for w in idle
        ):
            yield scene
            return


def _check_batch(batch: _Batch) -> _Findings:
    rules = warmed(batch.rules)
    audit, findings = Audit(book_of(rules.game)), _Findings()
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
    findings.breaks = [_failure(shortest(found)) for found in breaks.values()]
    return findings


def _failure(found: Break) -> Failure:
    return Failure(
        kind=found.kind,
        message=found.message,
        clause=found.clause,
        rules=tuple(found.scene.rules.house_rules),
        actions=tuple(map(str, found.scene.actions)),
        reproduction=found.scene.code(),
    )


def _report(rules: Ruleset, seed: int, found: dict[tuple[str, ...], _Findings]) -> Report:
    together, failures = found[tuple(rules.house_rules)], _distinct(found)
    outcomes = {rule: _rule_result(rules, rule, found) for rule in rules.house_rules}
    clauses = {}
    for clause in (c for c in all_clauses() if c.startswith(book_of(rules.game).prefix)):
        changers = tuple(rule.id for rule in outcomes.values() if clause in rule.changed)
        if any(failure.clause == clause for failure in failures):
            status = Status.BROKEN
        elif changers:
            status = Status.CHANGED
        else:
            status = Status.HELD if together.checked[clause] else Status.NOT_REACHED
        clauses[clause] = ClauseResult(
            status=status, count=together.checked[clause], rules=changers
        )
    if failures:
        verdict = Verdict.BROKEN
    else:
        is_tested = all(rule.took_effect for rule in outcomes.values())
        verdict = Verdict.SOUND if is_tested else Verdict.NOT_TESTED
    return Report(
        game=rules.game,
        seed=seed,
        verdict=verdict,
        rules=FrozenMap(outcomes),
        clauses=FrozenMap(clauses),
        failures=failures,
    )


def _distinct(found: dict[tuple[str, ...], _Findings]) -> tuple[Failure, ...]:
    """The shortest failure of each kind. One that a rule shows alone is not told again for all."""
    best: dict[object, Failure] = {}
    for findings in found.values():
        for failure in sorted(findings.breaks, key=lambda f: (len(f.actions), len(f.reproduction))):
            is_known = any(
                (f.kind, f.clause) == (failure.kind, failure.clause) for f in best.values()
            )
            if len(failure.rules) == 1 or not is_known:
                best.setdefault((failure.kind, failure.clause, failure.rules), failure)
    return tuple(best.values())


def _rule_result(rules: Ruleset, key: str, found: dict[tuple[str, ...], _Findings]) -> RuleResult:
    """A rule is judged alone, unless it takes effect only along with the others."""
    rule, together = rules.house_rules[key], found[tuple(rules.house_rules)]
    alone = found.get((key,), together)
    seen = alone if alone.took_effect[key] else together
    changed = tuple(clause for clause in all_clauses() if seen.changed[key, clause])
    if alone.breaks:
        verdict = Verdict.BROKEN
    else:
        verdict = Verdict.SOUND if seen.took_effect[key] else Verdict.NOT_TESTED
    return RuleResult(
        id=key,
        reading=sentence(bind(rule.reading(), namer(rules, None))),
        verdict=verdict,
        took_effect=seen.took_effect[key],
        steps=seen.steps,
        changed=changed,
        side_effects=tuple(clause for clause in changed if clause not in rule.changes),
    )
