"""Which checks `verify` runs on house rules, and the verdicts that follow from them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Executor

from .._engine.arranging import whole
from .._engine.fields import to_data
from .._engine.frozen_map import FrozenMap
from .._engine.refusal import namer
from .._engine.ruleset import Ruleset
from .._formats.loading import build
from .._formats.strict import Invalid
from .._games import game_for
from .._text.clauses import all_clauses
from .._text.phrases import N_, Name, bind, say, sentence, worded
from . import _figures
from ._arguments import check_progress, checked_count, checked_rules
from ._changed_clauses import restated
from ._law_checks import Batch, Totals, Watched, check_batch, watch_games
from ._manual import manual_cards, manual_rules
from ._parallel import DaskClient, J, Progress, R, Workers, in_batches
from ._playability import Playability, Trial, try_playing
from ._report import ClauseResult, Failure, Report, RuleResult, Status, Verdict

FIRST_SCENES = 10
_BATCH = 20
_LEAST_SEARCH, _SEARCH_PER_SCENE = 12_000, 100
"""Steps of play in which to find a win, at each player count."""

_Found = dict[tuple[str, ...], Totals]
"""What each check found, by the house rules that were in play."""


def verify(
    rules: Ruleset,
    seed: int = 0,
    *,
    scenes: int = 240,
    executor: Executor | DaskClient | None = None,
    progress: Progress | None = None,
) -> Report:
    """Check a ruleset against the laws, and that it makes a game worth playing.

    Each house rule is checked alone, and then all together, on `scenes` stretches of play from
    setup and from generated positions. More of them find rarer faults, and allow a longer search
    for a win. `executor` and `progress` are as for `simulate`.

    :raises ArgumentError: for an argument that it cannot use.
    """
    checked_rules(rules)
    check_progress(progress)
    scenes, seed = checked_count("scenes", scenes), whole("seed", seed)
    with Workers(executor) as workers:
        return _verified(rules, seed, scenes, workers, progress)


def first_look(rules: Ruleset) -> Report:
    """A hasty verdict: a few scenes of all the rules together, and games at one player count."""
    with Workers(None) as workers:
        return _verified(rules, 0, FIRST_SCENES, workers, None, is_hasty=True)


def _verified(
    rules: Ruleset,
    seed: int,
    scenes: int,
    workers: Workers,
    progress: Progress | None,
    is_hasty: bool = False,
) -> Report:
    checks = list(_checks(rules))[-1 if is_hasty else 0 :]
    batches = [
        Batch(subset, watched, seed, some)
        for subset, watched in checks
        for some in in_batches(scenes, _BATCH)
    ]
    steps = max(_LEAST_SEARCH, _SEARCH_PER_SCENE * scenes)
    trials, found, done = _trials(rules, seed, steps)[: 1 if is_hasty else None], _Found(), 0

    def run(work: Callable[[J], R], jobs: Sequence[J]) -> Iterator[tuple[J, R]]:
        nonlocal done
        for result, job in zip(workers.results(work, jobs), jobs, strict=True):
            if progress:
                progress(min(done := done + 1, total), total)
            yield job, result

    total = len(batches) + len(trials)
    for batch, totals in run(check_batch, batches):
        found.setdefault(tuple(batch.rules.house_rules), Totals()).add(totals)
    is_broken = any(totals.breaks for totals in found.values())
    played = [outcome for _, outcome in run(try_playing, [] if is_broken else trials)]
    together = found[tuple(rules.house_rules)]
    together.breaks += [one.failure for one in played if one.failure]
    idle = tuple(one for one in checks[-1][1] if not together.took_effect[one[0]])
    games = (game for one in played for game in (one.evidence.won, one.evidence.lost) if game)
    together.add(watch_games(rules, idle, games))
    spoiled = [one.evidence.players for one in played if one.reason]
    culprits = set(rules.house_rules if spoiled else ())
    if len(culprits) > 1 and not is_hasty:
        alone = run(try_playing, _trials_alone(rules, spoiled[0], seed, steps))
        culprits = {key for trial, one in alone if one.reason for key in trial.rules.house_rules}
    if progress and done < total:
        progress(total, total)
    return _report(rules, seed, found, played, culprits)


def _trials(rules: Ruleset, seed: int, steps: int) -> list[Trial]:
    """What is done by hand may win or lose a game, so then nothing can be shown."""
    counts = () if manual_rules(rules) else sorted(rules.player_counts)
    return [Trial(rules, players, seed, steps) for players in counts]


def _trials_alone(rules: Ruleset, players: int, seed: int, steps: int) -> list[Trial]:
    """Each house rule by itself, to find which of them spoil the game."""
    subsets = (with_only(rules, [rule]) for rule in rules.house_rules)
    return [Trial(s, players, seed, steps) for s in subsets if s and players in s.player_counts]


def with_only(rules: Ruleset, kept: Collection[str]) -> Ruleset | None:
    """The ruleset with only some of its house rules, unless they need the others to load."""
    document = to_data(rules)
    document["rule"] = {key: rule for key, rule in document.get("rule", {}).items() if key in kept}
    try:
        return build(game_for(rules).schema, document, rules._codes)
    except Invalid:
        return None


def _checks(rules: Ruleset) -> Iterator[tuple[Ruleset, Watched]]:
    """The rulesets to check: each of several house rules alone, and then all together."""
    ids, bare = list(rules.house_rules), with_only(rules, ())
    for rule in ids if len(ids) > 1 else ():
        if bare and (alone := with_only(rules, [rule])):
            yield alone, ((rule, bare),)
    others = [(rule, with_only(rules, set(ids) - {rule}) or bare) for rule in ids]
    yield rules, tuple((rule, without) for rule, without in others if without)


def _report(
    rules: Ruleset, seed: int, found: _Found, played: list[Playability], culprits: set[str]
) -> Report:
    together, failures = found[tuple(rules.house_rules)], _distinct(found)
    outcomes = {key: _rule_result(rules, key, found, key in culprits) for key in rules.house_rules}
    clauses = {}
    for clause in (c for c in all_clauses() if c.startswith(game_for(rules).schema.prefix)):
        count = together.checked[clause]
        changers = tuple(rule.id for rule in outcomes.values() if clause in rule.changed)
        if any(failure.clause == clause for failure in failures):
            status = Status.BROKEN
        elif changers:
            status = Status.CHANGED
        else:
            status = Status.HELD if count else Status.NOT_REACHED
        clauses[clause] = ClauseResult(status=status, count=count, rules=changers)
    reasons: tuple[str, ...] = ()
    if failures:
        verdict = Verdict.BROKEN
    elif reasons := tuple(_why_unplayable(played)):
        verdict = Verdict.UNPLAYABLE
    else:
        reasons = tuple(_why_untested(rules, outcomes.values()))
        verdict = Verdict.NOT_TESTED if reasons else Verdict.SOUND
    return Report(
        game=rules.game,
        seed=seed,
        verdict=verdict,
        rules=FrozenMap(outcomes),
        clauses=FrozenMap(clauses),
        failures=failures,
        reasons=reasons,
        evidence=() if failures else tuple(one.evidence for one in played),
    )


def _why_unplayable(played: list[Playability]) -> Iterator[str]:
    for reason in dict.fromkeys(one.reason for one in played if one.reason):
        who = _figures.players([one.evidence.players for one in played if one.reason == reason])
        yield worded(say("With {who}, {reason}.", who=who, reason=reason))


def _why_untested(rules: Ruleset, outcomes: Iterable[RuleResult]) -> Iterator[str]:
    # With house rules in play the verdict is about them, so `manual` cards do not count.
    manual = manual_rules(rules) if rules.house_rules else manual_cards(rules)
    for key in manual:
        template = N_("“{rule}” is carried out by hand, so no program can tell what it does.")
        yield worded(say(template, rule=Name(rules._components[key].name)))
    for rule in outcomes:
        if not rule.took_effect and rule.id not in manual:
            yield worded(
                say("“{rule}” never took effect.", rule=rules.house_rules[rule.id].label())
            )


def _distinct(found: _Found) -> tuple[Failure, ...]:
    """The shortest failure of each kind. One that a rule shows alone is not told again for all."""
    best: dict[object, Failure] = {}
    for totals in found.values():
        for failure in sorted(totals.breaks, key=lambda f: (len(f.actions), len(f.reproduction))):
            kind = (failure.kind, failure.clause)
            is_known = any((known.kind, known.clause) == kind for known in best.values())
            if len(failure.rules) == 1 or not is_known:
                best.setdefault((*kind, failure.rules), failure)
    return tuple(best.values())


def _rule_result(rules: Ruleset, key: str, found: _Found, is_culprit: bool) -> RuleResult:
    """A rule is judged alone, unless it takes effect only along with the others."""
    rule, together = rules.house_rules[key], found[tuple(rules.house_rules)]
    alone = found.get((key,), together)
    seen = alone if alone.took_effect[key] else together
    own = restated(rules, rule) if seen.took_effect[key] else ()
    changed = tuple(c for c in all_clauses() if seen.changed[key, c] or c in own)
    subjects = set(map(_subject, (*own, *(clause for who, clause in seen.purpose if who == key))))
    if alone.breaks:
        verdict = Verdict.BROKEN
    elif is_culprit:
        verdict = Verdict.UNPLAYABLE
    else:
        # Nothing shows that a game is playable while any of its rules is carried out by hand.
        is_tested = seen.took_effect[key] and not manual_rules(rules)
        verdict = Verdict.SOUND if is_tested else Verdict.NOT_TESTED
    return RuleResult(
        id=key,
        reading=sentence(bind(rule.reading(), namer(rules, None))),
        verdict=verdict,
        took_effect=seen.took_effect[key],
        steps=seen.steps,
        changed=changed,
        side_effects=tuple(
            clause
            for clause in changed
            if clause not in rule.changes and _subject(clause) not in subjects
        ),
    )


def _subject(clause: str) -> str:
    """A rule that is about one clause of a subject, such as encounters, is about the others too."""
    return clause.rpartition(".")[0]
