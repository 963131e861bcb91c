"""What `verify` finds."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum

from attrs import field, frozen

from .._api.record import Record
from .._engine.state import State
from .._text.phrases import N_
from ._results import counted


class Verdict(StrEnum):
    """What `verify` makes of one house rule, or of a whole ruleset."""

    SOUND = "sound"
    """Nothing broke, and games were both won and lost. That is evidence, not proof."""
    BROKEN = "broken"
    NOT_TESTED = "not-tested"
    """Nothing broke, but a rule never took effect, or is carried out by hand."""
    UNPLAYABLE = "unplayable"
    """Nothing broke, but no win was found, or passing wins, or the game does not end."""


class Status(StrEnum):
    """What became of one clause."""

    HELD = "held"
    CHANGED = "changed"
    BROKEN = "broken"
    NOT_REACHED = "not-reached"


STATUS_WORDS = {
    Status.HELD: N_("worked as printed"),
    Status.CHANGED: N_("changed"),
    Status.BROKEN: N_("broken"),
    Status.NOT_REACHED: N_("never came up"),
}


@frozen(kw_only=True)
class Failure:
    """One way in which the rules break, with the shortest reproduction found."""

    kind: str
    """"law", "dead-end", "endless-turn", "runaway", or "python" for a function that fails."""
    message: str
    clause: str | None
    """The clause whose law failed, if one did."""
    rules: tuple[str, ...]
    """The house rules that were in play."""
    actions: tuple[str, ...]
    """The actions of the reproduction, in notation."""
    reproduction: str
    """Python that shows it, given `bttf`, the game's package by its short name, and `rules`."""
    _cards: tuple[str, ...] = field(alias="_cards", default=(), eq=False, repr=False)
    """The cards that are in force as it begins."""
    _story: tuple[object, ...] = field(alias="_story", default=(), eq=False, repr=False)
    """Its actions as phrases, for a player."""


@frozen(kw_only=True)
class RuleResult:
    """What became of one house rule."""

    id: str
    reading: str
    """What the rule does, in a sentence made from its data."""
    verdict: Verdict
    took_effect: int
    """How many of the `steps` sampled went otherwise, or offered other actions, because of it."""
    steps: int
    changed: tuple[str, ...]
    """The clauses that it was seen to change."""
    side_effects: tuple[str, ...]
    """Those of them that are neither what the rule is about, nor listed in its `changes`."""


@frozen(kw_only=True)
class ClauseResult:
    """How one clause fared under the house rules."""

    status: Status
    count: int
    """How often the clause's laws were checked, with all the rules in play."""
    rules: tuple[str, ...] = ()
    """The house rules that change it."""


@frozen(kw_only=True)
class Evidence:
    """Games from setup at one player count. `bttf.replay` shows them."""

    players: int
    won: Record[State] | None = None
    """A game that was won: with luck on the players' side, unless passing was enough."""
    lost: Record[State] | None = None
    """A game that was lost by passing."""


@frozen(kw_only=True, repr=False)
class Report:
    """The laws' verdict on a ruleset. `str` gives it in words."""

    game: str
    seed: int
    verdict: Verdict
    rules: Mapping[str, RuleResult]
    clauses: Mapping[str, ClauseResult]
    failures: tuple[Failure, ...]
    reasons: tuple[str, ...] = ()
    """Why the rules are unplayable or not tested, in a player's words."""
    evidence: tuple[Evidence, ...] = ()
    """For each player count, unless the rules are broken or a rule is carried out by hand."""

    def __repr__(self) -> str:
        return f"<Report: {self.verdict}, {counted(len(self.rules), 'house rule')}>"

    def __str__(self) -> str:
        sampled = " (sampled, not proved)" if self.verdict is Verdict.SOUND else ""
        lines = [f"Verdict: {self.verdict}{sampled}", *self.reasons]
        for rule in self.rules.values():
            effect = f"took effect in {rule.took_effect} of {rule.steps} steps"
            lines += ["", f"{rule.id}: {rule.verdict}; {effect}", f"  Read as: {rule.reading}"]
            for clause in rule.changed:
                note = " (side effect)" if clause in rule.side_effects else ""
                lines.append(f"  Changes {clause}{note}")
        for failure in self.failures:
            lines += ["", f"{failure.kind}: {failure.message}"]
            lines += [f"  {line}" for line in failure.reproduction.splitlines()]
        counts = Counter(clause.status for clause in self.clauses.values())
        told = ", ".join(f"{counts[status]} {words}" for status, words in STATUS_WORDS.items())
        return "\n".join([*lines, "", f"Clauses: {told}"])
