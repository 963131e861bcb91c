"""Telling from the rules' data when the bot's figure cannot be the game's."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from .._engine.abilities import HouseRule
from .._engine.counting import Count
from .._engine.ruleset import Ruleset
from .._engine.tasks import effects_of
from .._text.phrases import N_, say, worded
from . import _figures
from ._playing import is_optional
from ._results import Comparison, Simulation, Usage
from ._statistics import Interval

_MOST_CUT_OFF = 0.01
"""More unfinished games than this could move a figure by most of its margin."""
_SELDOM = 0.1


def lean(rules: Ruleset, base: Ruleset) -> int:
    """1 if `rules` can only be easier than `base`, -1 if only harder, and 0 if either.

    Players who have every choice that they had before can play as they did before. An obligation
    that both rulesets share spoils that, since a ban may lift it and an offer may fall under it.
    """
    shared = [one for key, one in rules._abilities.items() if base._abilities.get(key) == one]
    is_same_box = all(
        rules._data[key] == base._data.get(key) for key in rules._data.keys() - {"rule"}
    )
    if not is_same_box or rules._codes or base._codes or any(one.must for one in shared):
        return 0
    leans = {*_leans(rules, base), *(-one for one in _leans(base, rules))}
    return leans.pop() if len(leans) == 1 else 0


def _added(rules: Ruleset, base: Ruleset) -> list[HouseRule]:
    return [rule for key, rule in rules.house_rules.items() if base.house_rules.get(key) != rule]


def _leans(rules: Ruleset, base: Ruleset) -> Iterator[int]:
    """Of each rule that `base` lacks. One that only keeps count for the others has none."""
    for rule in _added(rules, base):
        counts = [one.count for one in effects_of(rule) if isinstance(one, Count)]
        if (
            rule.set
            or rule.adjust
            or rule.decide
            or base._counters.keys() & {*counts, *rule.counter}
        ):
            yield 0
        if rule.ban or rule.action or rule.must:
            yield -1
        if is_optional(rule):
            yield 1
        elif not all(isinstance(one, Count) for one in rule.do):
            yield 0


def why_withheld(
    rules: Ruleset, base: Ruleset | None, runs: Sequence[Simulation], change: Interval | None
) -> str | None:
    """The reason not to show a figure from these games, as the end of a sentence."""
    cut_off, games = sum(run.cut_off for run in runs), sum(run.games for run in runs)
    if cut_off > _MOST_CUT_OFF * games:
        figures = {"n": _figures.grouped(cut_off), "games": _figures.games(games)}
        return worded(say("the bot could not finish {n} of its {games}", **figures))
    if base is None or change is None:
        return None
    if any(rule.score for rule in _added(rules, base) + _added(base, rules)):
        return worded(say("these rules are about a score, and the bot plays only to win"))
    if lean(rules, base) > 0 and change[1] < 0:
        return worded(
            say("more choices cannot hurt, yet the bot won less often, so it misplays these rules")
        )
    if lean(rules, base) < 0 and change[0] > 0:
        return worded(
            say("fewer choices cannot help, yet the bot won more often, so it misplays the game")
        )
    return None


def seldom_taken(rules: Ruleset, uses: Mapping[str, Usage], games: int) -> tuple[str, ...]:
    note = N_("The bot took up “{rule}” in {n} of {games}, so people may find more in it.")
    played = _figures.games(games)
    return tuple(
        worded(
            say(
                note,
                rule=rules.house_rules[key].label(),
                n=_figures.grouped(usage.games),
                games=played,
            )
        )
        for key, usage in uses.items()
        if is_optional(rules.house_rules[key]) and usage.games < _SELDOM * games
    )


def judged(pair: Comparison, rules: Ruleset, base: Ruleset) -> Comparison:
    return evolve(
        pair,
        withheld=why_withheld(rules, base, (pair.rules, pair.base), pair.interval),
        notes=seldom_taken(rules, pair.rules.uses, pair.rules.games),
    )
