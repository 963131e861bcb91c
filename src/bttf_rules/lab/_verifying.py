"""Which checks `verify` runs on house rules, and the verdicts that follow from them."""

from collections.abc import Collection, Iterator
from concurrent.futures import Executor

from .._core.arranging import whole
from .._core.clauses import all_clauses
from .._core.frozen_map import FrozenMap
from .._core.game import game_named
from .._core.loading import build
from .._core.refusal import namer
from .._core.ruleset import Ruleset
from .._core.strict import Invalid, to_data
from .._core.text import bind, sentence
from .._laws.audit import book_of
from ._arguments import check_count, check_progress, check_rules
from ._changes import restated
from ._checking import Batch, Findings, Watched, check_batch
from ._parallel import DaskClient, Progress, in_batches, results
from ._report import ClauseResult, Failure, Report, RuleResult, Status, Verdict

_BATCH = 20

_Found = dict[tuple[str, ...], Findings]
"""The findings of each check, by the house rules that were in play."""


def verify(
    rules: Ruleset,
    seed: int = 0,
    *,
    scenes: int = 240,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> Report:
    """Check a ruleset against the laws: each house rule alone, and then all together.

    Each check samples `scenes` stretches of play, from setup and from generated positions.
    More of them find rarer faults. `executor` and `progress` are as for `simulate`.
    """
    check_rules(rules)
    check_count("scenes", scenes)
    check_progress(progress)
    whole("seed", seed)
    batches = [
        Batch(subset, watched, seed, some)
        for subset, watched in _checks(rules)
        for some in in_batches(scenes, _BATCH)
    ]
    found: _Found = {}
    for index, findings in enumerate(results(check_batch, batches, executor)):
        found.setdefault(tuple(batches[index].rules.house_rules), Findings()).add(findings)
        if progress:
            progress(index + 1, len(batches))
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


def _checks(rules: Ruleset) -> Iterator[tuple[Ruleset, Watched]]:
    """The rulesets to check: each of several house rules alone, and then all together."""
    ids, bare = list(rules.house_rules), _with_only(rules, ())
    for rule in ids if len(ids) > 1 else ():
        if bare and (alone := _with_only(rules, [rule])):
            yield alone, ((rule, bare),)
    others = [(rule, _with_only(rules, set(ids) - {rule}) or bare) for rule in ids]
    yield rules, tuple((rule, without) for rule, without in others if without)


def _report(rules: Ruleset, seed: int, found: _Found) -> Report:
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


def _distinct(found: _Found) -> tuple[Failure, ...]:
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


def _rule_result(rules: Ruleset, key: str, found: _Found) -> RuleResult:
    """A rule is judged alone, unless it takes effect only along with the others."""
    rule, together = rules.house_rules[key], found[tuple(rules.house_rules)]
    alone = found.get((key,), together)
    seen = alone if alone.took_effect[key] else together
    own = restated(rules, rule) if seen.took_effect[key] else ()
    changed = tuple(c for c in all_clauses() if seen.changed[key, c] or c in own)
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
