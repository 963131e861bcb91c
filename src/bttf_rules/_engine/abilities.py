"""The vocabulary that cards, character powers and house rules share."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, NewType

from attrs import field, frozen

from .._text.phrases import N_, Described, Name, Phrase, count, joined, say
from .components import Component
from .fields import KEY, ONE_OR_MANY, Between, Id, file_keys
from .frozen_map import FrozenMap
from .tasks import Effect, in_order
from .terms import Term

Words = Annotated[tuple[Id, ...], ONE_OR_MANY]
Assignments = NewType("Assignments", FrozenMap[str, int])
"""New values for settings, by dotted key."""


@frozen
class Range(Described):
    """Bounds on a number, both included. A file may give one number for both."""

    at_least: int | None = None
    at_most: int | None = None

    def __contains__(self, value: object) -> bool:
        return (
            isinstance(value, int)
            and (self.at_least is None or value >= self.at_least)
            and (self.at_most is None or value <= self.at_most)
        )

    def problems(self) -> list[str]:
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            return ["`at-least` is above `at-most`, so this can never hold"]
        return ["give `at-least`, `at-most` or both"] if self == Range() else []

    def phrase(self) -> Phrase:
        if self.at_most is None:
            return self._say(N_("at least {at_least}"))
        if self.at_least is None:
            return self._say(N_("at most {at_most}"))
        exact = self.at_least == self.at_most
        return self._say(N_("exactly {at_most}") if exact else N_("from {at_least} to {at_most}"))


class Condition(Described):
    """The `if` of an ability. Each game has its own tests, and all those given must hold."""

    __slots__ = ()
    tests: ClassVar[Mapping[object, str]]
    """How to say each test, by its key, or by its key and value where the value is a word."""

    def holds(self, table: Any) -> bool:
        raise NotImplementedError

    def problems(self) -> list[str]:
        return [] if self._given() else ["the condition tests nothing"]

    def phrase(self) -> Phrase:
        tests = self.tests
        parts = [say(tests.get((key, v)) or tests[key], value=v) for key, v in self._given()]
        return say("{tests}", tests=tuple(parts))

    def _given(self) -> list[tuple[str, object]]:
        values = [(key, getattr(self, f.name)) for key, f in file_keys(type(self)).items()]
        return [(key, value) for key, value in values if value is not None]


class Period(Term):
    """How long a use counts against a limit."""

    ATTEMPT = "attempt", N_("an attempt")
    TURN = "turn", N_("a turn")
    ROUND = "round", N_("a round")
    GAME = "game", N_("the game")
    PLAYER = "player", N_("the game, for each player")
    """The whole game, counted apart for each player."""


_PERIODS = {
    Period.ATTEMPT: N_("at most {times} per attempt"),
    Period.TURN: N_("at most {times} per turn"),
    Period.ROUND: N_("at most {times} per round"),
    Period.GAME: N_("at most {times} per game"),
    Period.PLAYER: N_("at most {times} per game for each player"),
}


@frozen
class Limit(Described):
    """How often an ability, or an action that it names, may be used."""

    times: Annotated[int, Between(1, 1000)]
    per: Period

    def phrase(self) -> Phrase:
        return say(_PERIODS[self.per], times=count(self.times, "once", "{n} times"))


@frozen
class Partner(Described):
    """Which other players an ability may be used with."""

    player: Id

    def phrase(self) -> Phrase:
        return say("{name}", name=self.player)


@frozen(kw_only=True)
class Ability(Component):
    """A component that changes play while it is in force, or does something when used."""

    cites: ClassVar[str | None] = None
    """The clause behind this kind of component's bans and limits, if it has its own."""

    on: Id | None = None
    offer: Id | None = None
    when: Condition | None = field(default=None, metadata={KEY: "if"})
    partner: Partner | None = field(default=None, metadata={KEY: "with"})
    do: tuple[Effect, ...] = ()
    ban: Words = ()
    action: Words = ()
    limit: Limit | None = None
    adjust: FrozenMap[Id, Annotated[int, Between(-100, 100)]] = FrozenMap()

    @property
    def is_immediate(self) -> bool:
        """Whether `do` happens once, as the component comes into play."""
        return bool(self.do and not self.on and not self.offer)

    @property
    def is_lasting(self) -> bool:
        return bool(self.on or self.offer or self.ban or self.action or self.adjust)

    def problems(self) -> list[str]:
        used = bool(self.on or self.offer)
        mistakes = [
            (self.on and self.offer, "`on` and `offer` do not go together; write two rules"),
            (used and not self.do, "`on` and `offer` need a `do`"),
            (self.partner and not self.do, "`with` needs a `do`"),
            (self.action and not self.limit, "`action` needs a `limit`"),
            (self.action and used, "`action` takes the `limit` for itself; write two rules"),
            (self.limit and not (used or self.action), "`limit` needs `action`, `on` or `offer`"),
            (
                self.when and not (self.do or self.ban or self.action),
                "`if` needs a `do`, a `ban` or an `action`",
            ),
            (self.when and self.adjust, "`if` does not apply to `adjust`"),
        ]
        return super().problems() + [message for wrong, message in mistakes if wrong]

    def phrase(self) -> Phrase:
        return say("{name}: {rule}", name=self.label(), rule=self.reading())

    def reading(self) -> object:
        """What the ability does, in words made from its data."""
        return joined(N_("{a}; {b}"), self._parts() or [say("nothing changes")])

    def _parts(self) -> list[object]:
        parts: list[object] = [self._doing()] if self.do else []
        if self.ban:
            parts.append(say("no {actions}", actions=joined(N_("{a} or {b}"), self.ban)))
        if self.action:
            parts.append(say("{actions}: {limit}", actions=self.action, limit=self.limit))
        if self.when:
            parts = [say("if {when}, {rule}", when=self.when, rule=part) for part in parts]
        if self.on:
            parts[0] = say("{moment}, {rule}", moment=self.on, rule=parts[0])
        return parts + [
            say("{setting} changes by {by}", setting=key, by=Name(f"{by:+}"))
            for key, by in self.adjust.items()
        ]

    def _doing(self) -> object:
        doing = in_order(self.do)
        if self.partner:
            doing = say("{do}, with {player}", do=doing, player=self.partner.player)
        if self.offer:
            doing = say("{offer} you may {do}", offer=self.offer, do=doing)
        if self.limit and not self.action:
            doing = say("{do} ({limit})", do=doing, limit=self.limit)
        return doing


@frozen(kw_only=True)
class HouseRule(Ability):
    """A card that is always in play."""

    set: Assignments = Assignments(FrozenMap())
    changes: Annotated[tuple[str, ...], ONE_OR_MANY] = ()
    """The clauses that the author means to change."""
    text: str = ""
    """The rule in its author's words."""

    def problems(self) -> list[str]:
        mistakes = [
            (self.is_immediate, "`do` needs `on` or `offer` to say when it happens"),
            (self.set and self.when, "`if` does not apply to `set`"),
            (not (self.is_lasting or self.set or self.do), "the rule does nothing"),
        ]
        return super().problems() + [message for wrong, message in mistakes if wrong]

    def _parts(self) -> list[object]:
        return super()._parts() + [
            say(
                "the setting {setting} is {value}",
                setting=Name(key),
                value=Name(str(value).lower()),
            )
            for key, value in self.set.items()
        ]
