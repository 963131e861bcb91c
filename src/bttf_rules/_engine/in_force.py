"""The cards and house rules that are in force at one time."""

from collections import defaultdict
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, Any, Generic, TypeVar, get_args

import attrs

from .abilities import BEFORE, Ability
from .components import Sourced
from .fields import Between, file_keys
from .speed import Memo

if TYPE_CHECKING:
    from .state import Table

Settings = TypeVar("Settings", bound=Sourced)


@attrs.frozen(eq=False)
class InForce:
    """The house rules and cards in force. It hashes by identity, so it is a cheap cache key."""

    abilities: tuple[Ability, ...]
    """The house rules, and then the cards."""
    moments: tuple[str, ...]
    """The words that some `on` names."""
    before: tuple[str, ...]
    """The words that some `before` names."""
    decisions: tuple[str, ...]
    """The decisions that one of them answers."""
    restricted: tuple[str, ...]
    """The actions that one of them bans, limits or demands."""


class ActiveAbilities(Generic[Settings]):
    """The abilities in force at one time, sorted by what they do.

    :clause:`bit.rule.in-force`, :clause:`dtt.rule.in-force`
    """

    def __init__(
        self, abilities: tuple[Ability, ...], settings: Settings, is_stepped: bool
    ) -> None:
        self.abilities, self._unadjusted = abilities, settings
        self.is_stepped = is_stepped
        """Whether the ruleset needs a `Screen`. Every action asks, and it is quickest here."""
        self.restrictions = tuple(a for a in abilities if a.ban or a.action or a.must)
        self.restricted = frozenset(tag for a in abilities for tag in a.ban + a.action + a.must)
        self.obligations = tuple(a for a in abilities if a.must)
        self.offers = {a.id: a for a in abilities if a.offer}
        self.triggers: dict[str, list[Ability]] = defaultdict(list)
        self.deciders: dict[str, list[Ability]] = defaultdict(list)
        for ability in abilities:
            for moment in ability._moments():
                self.triggers[moment].append(ability)
            for decision in ability._decisions():
                self.deciders[decision].append(ability)
        self.triggers, self.deciders = dict(self.triggers), dict(self.deciders)
        self.repriced = frozenset(name for a in abilities for name in a._repriced())
        """The actions whose price is for a decision to say."""
        self.has_code = any(a._code for a in abilities)
        self.conditional = tuple(a for a in abilities if a.adjust and a.when)
        """Those whose `adjust` depends on the position, and so is left out of `settings`."""
        always = [a for a in abilities if not a.when]
        self.settings = _adjusted(settings, always)
        self._settings_with = Memo(
            lambda *due: _adjusted(settings, [*always, *compress(self.conditional, due)])
        )
        self.plans: dict[type, Any] = {}
        """By the task that waits, how to list its actions. The machine fills these in."""

    @cached_property
    def summary(self) -> InForce:
        moments = sorted(self.triggers)
        return InForce(
            self.abilities,
            tuple(name for name in moments if not name.startswith(BEFORE)),
            tuple(name.removeprefix(BEFORE) for name in moments if name.startswith(BEFORE)),
            tuple(sorted(self.deciders)),
            tuple(sorted(self.restricted)),
        )

    def settings_in(self, table: "Table") -> Settings:
        due = [not one.when or one.when.holds(table) for one in self.conditional]
        return self._settings_with[tuple(due)]

    def __reduce__(self) -> tuple[object, ...]:
        return ActiveAbilities, (self.abilities, self._unadjusted, self.is_stepped)


def _adjusted(settings: Settings, abilities: list[Ability]) -> Settings:
    """The settings with every `adjust` added up, each kept within its bounds."""
    changes: dict[str, Any] = {}
    for key in {key for ability in abilities for key in ability.adjust}:
        field = file_keys(type(settings))[key]
        bounds: Between = get_args(field.type)[1]
        value = getattr(settings, field.name) + sum(a.adjust.get(key, 0) for a in abilities)
        changes[field.name] = max(bounds.least, min(value, bounds.most))
    return attrs.evolve(settings, **changes) if changes else settings
