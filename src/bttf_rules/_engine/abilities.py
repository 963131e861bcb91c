"""The vocabulary that cards, character powers and house rules share."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, NewType

from attrs import field, frozen

from .._text.phrases import N_, Described, Name, Phrase, Worded, as_key, fault, joined, say
from .components import Component
from .conditions import SEEING, Condition
from .decisions import Answers
from .fields import KEY, ONE_OR_MANY, Between, Id
from .frozen_map import FrozenMap
from .periods import Counter, Limit, Period
from .tasks import Effect, each_effect, in_order

if TYPE_CHECKING:
    from .python_rules import Code

Words = Annotated[tuple[Id, ...], ONE_OR_MANY]
Assignments = NewType("Assignments", FrozenMap[str, int])
"""New values for settings, by dotted key."""
BEFORE = "before-"
"""How the name of a moment begins, if something is then about to happen."""


def _listed(parts: list[object]) -> object:
    return joined(N_("{a}; {b}"), parts)


@frozen
class Partner(Described):
    """Which other players an ability may be used with: those who fit `player` and all of `also`."""

    player: Id
    also: Words = ()

    def phrase(self) -> Phrase:
        if self.also:
            return self._say("{player} who is {also}")
        return say("{name}", name=self.player)


@frozen(kw_only=True)
class Ability(Component):
    """A component that changes play while it is in force, or does something when used."""

    cites: ClassVar[str | None] = None
    """The clause behind this kind of component's bans and limits, if it has its own."""
    _each_player: ClassVar[Callable[..., Effect]]
    """The game's effect that `each` is short for."""

    on: Id | None = None
    before: Id | None = None
    offer: Id | None = None
    each: Id | None = None
    when: Condition | None = field(default=None, metadata={KEY: "if"})
    partner: Partner | None = field(default=None, metadata={KEY: "with"})
    do: tuple[Effect, ...] = ()
    ban: Words = ()
    must: Words = ()
    action: Words = ()
    limit: Limit | None = None
    adjust: FrozenMap[Id, Annotated[int, Between(-100, 100)]] = FrozenMap()
    decide: Answers | None = None
    counter: FrozenMap[Id, Counter] = FrozenMap()
    score: FrozenMap[Id, Annotated[int, Between(-1000, 1000)]] = FrozenMap()

    @property
    def is_immediate(self) -> bool:
        """Whether `do` happens once, as the component comes into play."""
        return bool(self.do and not (self.on or self.before or self.offer))

    @property
    def is_lasting(self) -> bool:
        return bool(self.on or self.before or self.offer or self._is_standing)

    @property
    def _is_standing(self) -> bool:
        """Whether it holds by itself, with nothing to set it off."""
        return bool(
            self.ban or self.action or self.adjust or self.must or self.decide or self.score
        )

    @property
    def _moment(self) -> str | None:
        return BEFORE + self.before if self.before else self.on

    @property
    def _code(self) -> "Code | None":
        return None

    @property
    def _effects(self) -> tuple[Effect, ...]:
        """What is played, with `each` spelled out."""
        return (type(self)._each_player(self.each, self.do, self.when),) if self.each else self.do

    @property
    def _is_declinable(self) -> bool:
        """Whether it is a trigger that only asks, so that a use is counted on "yes"."""
        is_single = len(self.do) == 1 and self._moment and not self.each
        return bool(is_single and self.do[0]._key() == "may")

    @property
    def _sees(self) -> bool:
        """Whether it reads what set it off."""
        effects = (effect for _, effect in each_effect((), self.do))
        return bool(self.when and self.when._reads(SEEING)) or any(e._sees() for e in effects)

    def _moments(self) -> Iterator[str]:
        yield from filter(None, [self._moment])
        yield from self._code.moments if self._code else ()

    def _decisions(self) -> Iterator[str]:
        yield from self.decide._given() if self.decide else ()
        yield from self._code.decisions if self._code else ()

    def _repriced(self) -> Iterator[str]:
        """The actions whose price it may decide. Python may decide that of any."""
        for name, answer in self.decide._given().items() if self.decide else ():
            yield from answer if self.decide and name in self.decide._pricing else ()
        if code := self._code:
            for name in code.decisions:
                yield from code.answers._pricing.get(name, ())

    def problems(self) -> list[Worded]:
        starts = [key for key in ("on", "before", "offer") if getattr(self, key)]
        counted = bool(self.action or self.must)
        seen_by_all = self.when and self.when._reads(SEEING) and self._is_standing
        mistakes = [
            (starts and not self.do, N_("`on`, `before` and `offer` need a `do`")),
            (self.partner and not self.do, N_("`with` needs a `do`")),
            (
                self.each and not self.do,
                N_("`each` needs a `do`; leave it out, as all else is for everyone"),
            ),
            (
                self.each and self.limit and self.limit.per is Period.PLAYER,
                N_(
                    "with `each`, a `limit` counts for all together; to count each player's uses, "
                    'use a counter with `per = "player"`'
                ),
            ),
            (self.each and self.partner, N_("`each` and `with` do not go together")),
            (self.action and not self.limit, N_("`action` needs a `limit`")),
            (self.action and starts, N_("`action` takes the `limit` for itself; write two rules")),
            (
                self.must and self.limit and (starts or self.action),
                N_("`must` takes the `limit` for itself; write two rules"),
            ),
            (
                self.limit and not (starts or counted),
                N_("`limit` needs `action`, `must`, `on`, `before` or `offer`"),
            ),
            (
                self.when and not (self.do or self._is_standing or getattr(self, "set", None)),
                N_("`if` needs something to apply to, such as a `do` or a `ban`"),
            ),
            (
                (self._sees and not self._moment) or seen_by_all,
                N_(
                    "only a trigger sees an `amount`, a `cause` or a `face`: "
                    "give it a rule of its own, with `on` or `before`"
                ),
            ),
        ]
        found = super().problems()
        if starts[1:]:
            keys = joined(N_("{a} and {b}"), map(as_key, starts))
            found.append(fault("{keys} do not go together; write two rules", keys=keys))
        return found + [fault(message) for wrong, message in mistakes if wrong]

    def phrase(self) -> Phrase:
        return say("{name}: {rule}", name=self.label(), rule=self.reading())

    def reading(self) -> object:
        """What the ability does, in words made from its data."""
        return _listed(self._parts() or [say("nothing changes")])

    def _parts(self) -> list[object]:
        parts = [self._triggered(self._doing())] if self.do else []
        if standing := [*self._standing()]:
            parts.append(self._conditional(tuple(standing)) if self.when else _listed(standing))
        return parts + [counter._words(name) for name, counter in self.counter.items()]

    def _standing(self) -> Iterator[object]:
        if self.ban:
            is_one = len(self.ban) == 1
            template = N_("{actions} is forbidden") if is_one else N_("{actions} are forbidden")
            yield say(template, actions=self.ban)
        if self.must:
            actions = joined(N_("{a} or {b}"), self.must)
            duty = say("{actions} must come first whenever it is possible", actions=actions)
            yield say("{do} ({limit})", do=duty, limit=self.limit) if self.limit else duty
        if self.action[1:]:
            template = N_("{actions}, counted together, are allowed {limit}")
            yield say(template, actions=self.action, limit=self.limit)
        elif self.action:
            yield say("{actions} is allowed {limit}", actions=self.action, limit=self.limit)
        for key, by in self.adjust.items():
            way = N_("{setting} goes down by {by}") if by < 0 else N_("{setting} goes up by {by}")
            yield say(way, setting=key, by=abs(by))
        yield from self.decide._words() if self.decide else ()
        if self.score:
            terms = [say("{n} \u00d7 {scored}", n=n, scored=key) for key, n in self.score.items()]
            yield say("the score gains {terms}", terms=tuple(terms))

    def _conditional(self, part: object) -> object:
        return say("if {when}, {rule}", when=self.when, rule=part) if self.when else part

    def _triggered(self, doing: object) -> object:
        """The `do` with its moment, and with whom it serves where that matters."""
        rule = self._conditional(doing)
        is_personal = (
            self.partner
            or (self.when and self.when._reads(self.when._personal))
            or any(effect._is_personal() for effect in self.do)
        )
        if self.each and not self.offer:
            rule = say("for {each}, {rule}", each=self.each, rule=rule)
        elif is_personal and self._moment:
            rule = say("for {served}, {rule}", served=self._moment, rule=rule)
        if self.each and self.offer:
            return doing
        return say("{moment}, {rule}", moment=self._moment, rule=rule) if self._moment else rule

    def _doing(self) -> object:
        doing = in_order(self._effects if self.offer else self.do)
        if self.partner:
            doing = say("choose {player} and {do}", do=doing, player=self.partner)
        if self.offer:
            doing = self._offering(doing)
        if self.limit and not (self.action or self.must):
            doing = say("{do} ({limit})", do=doing, limit=self.limit)
        return doing

    def _offering(self, doing: object) -> object:
        return say("{offer} you may {do}", offer=self.offer, do=doing)


@frozen(kw_only=True)
class HouseRule(Ability):
    """A card that is always in play."""

    _settings: ClassVar[Mapping[object, str]]
    """How to say each setting's new value, by its key, or by its key and value for an option."""

    set: Assignments = Assignments(FrozenMap())
    changes: Annotated[tuple[str, ...], ONE_OR_MANY] = ()
    """The clauses that the author means to change."""
    text: str = ""
    """The rule in its author's words."""
    python_version: Annotated[int, Between(0, 10**9)] | None = None
    """The `version` of a rule that is written in Python. Files hold that, and never the code."""
    _functions: "object | None" = field(default=None, eq=False, repr=False, metadata={KEY: None})

    @property
    def _code(self) -> "Code | None":
        return self._functions  # type: ignore[return-value]

    def problems(self) -> list[Worded]:
        has_data = self.is_lasting or self.set or self.do or self.counter
        mistakes = [
            (self.is_immediate, N_("`do` needs `on`, `before` or `offer` to say when it happens")),
            (self.set and self.when, N_("`if` does not apply to `set`; use `adjust`")),
            (not has_data and self.python_version is None, N_("the rule does nothing")),
        ]
        return super().problems() + [fault(message) for wrong, message in mistakes if wrong]

    def _parts(self) -> list[object]:
        settings = [self._setting(key, value) for key, value in self.set.items()]
        return [*super()._parts(), *settings, *(self._code.words() if self._code else ())]

    def _setting(self, dotted: str, value: object) -> Phrase:
        key, _, entry = dotted.partition(".")
        template = self._settings.get((key, value) if isinstance(value, bool) else key)
        if template is None:  # The rule is not loaded yet, and has a mistake.
            return say("{name} is {value}", name=Name(dotted), value=Name(str(value)))
        return say(template, entry=entry, value=value)
