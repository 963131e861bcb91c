"""A game's components, settings and house rules, as one immutable value."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, get_args

import attrs

from .._text.phrases import Name
from .abilities import Ability, HouseRule
from .components import Component, Sourced
from .fields import Between, file_keys, to_data
from .frozen_map import FrozenMap
from .speed import Memo

if TYPE_CHECKING:
    from .state import State

FORMAT = 1
_FORCES_KEPT = 256

Settings = TypeVar("Settings", bound=Sourced)
R = TypeVar("R", bound="Ruleset")


class ActiveAbilities(Generic[Settings]):
    """The abilities in force at one time, sorted by what they do.

    :clause:`bit.rule.in-force`, :clause:`dtt.rule.in-force`
    """

    def __init__(self, abilities: tuple[Ability, ...], settings: Settings) -> None:
        self.abilities, self._unadjusted = abilities, settings
        self.restrictions = tuple(a for a in abilities if a.ban or a.action)
        self.restricted = frozenset(tag for a in abilities for tag in a.ban + a.action)
        self.offers = {a.id: a for a in abilities if a.offer}
        self.triggers = tuple(a for a in abilities if a.on)
        self.settings = _adjusted(settings, abilities)
        self.plans: dict[type, Any] = {}
        """By the task that waits, how to list its actions. The machine fills these in."""

    def __reduce__(self) -> tuple[object, ...]:
        return ActiveAbilities, (self.abilities, self._unadjusted)


def _adjusted(settings: Settings, abilities: tuple[Ability, ...]) -> Settings:
    """The settings with every `adjust` added up, each kept within its bounds."""
    changes: dict[str, Any] = {}
    for key in {key for ability in abilities for key in ability.adjust}:
        field = file_keys(type(settings))[key]
        bounds: Between = get_args(field.type)[1]
        value = getattr(settings, field.name) + sum(a.adjust.get(key, 0) for a in abilities)
        changes[field.name] = max(bounds.least, min(value, bounds.most))
    return attrs.evolve(settings, **changes) if changes else settings


class Ruleset:
    """Everything that a game is played with. Equal rulesets have equal digests.

    `attrs.evolve` checks a ruleset as `load_rules` would, and may raise `RulesError`.
    """

    game: ClassVar[str]
    """The game's name in files, such as "back-in-time"."""
    words: ClassVar[Mapping[str, str]]
    """How to say the game's fixed ids: faces, challenges, moments, actions."""
    _reloaded: ClassVar[Callable[["Ruleset"], "Ruleset"]]
    """Makes a checked copy. Each game supplies it, since the checks lie above this class."""
    if TYPE_CHECKING:  # It lets a type checker match a bot to a ruleset.
        _state_type: ClassVar[type[State]]

    base_settings: Sourced
    house_rules: Mapping[str, HouseRule]
    settings: Sourced
    """The numbers and options to play by, after each house rule's `set`."""

    def __attrs_post_init__(self) -> None:
        vars(self).update(type(self)._reloaded(self).__getstate__())

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of the ruleset's canonical JSON."""
        import hashlib
        import json

        text = json.dumps(self._document(), sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The numbers of players that may play."""
        raise NotImplementedError

    @cached_property
    def decks(self) -> Mapping[str, tuple[str, ...]]:
        """The full, sorted contents of each face-down pile."""
        return FrozenMap((pile, tuple(sorted(cards))) for pile, cards in self._decks().items())

    @cached_property
    def _pile_order(self) -> dict[str, int]:
        return {pile: index for index, pile in enumerate(self.decks)}

    def _decks(self) -> dict[str, list[str]]:
        raise NotImplementedError

    def _document(self) -> dict[str, Any]:
        """The ruleset as a rules file would hold it."""
        return {"format": FORMAT, self.game: self._data}

    @cached_property
    def _data(self) -> dict[str, Any]:
        """The game's section of that file. It is shared, so it is not to be changed."""
        return dict(to_data(self))

    def _tables(self) -> Iterator[tuple[tuple[str, ...], Sourced]]:
        """Every component and table of values, with its path in a rules file."""
        for key, field in file_keys(type(self)).items():
            value = getattr(self, field.name)
            if isinstance(value, Mapping):
                yield from (((key, str(id_)), entry) for id_, entry in value.items())
            else:
                yield (key,), value

    @cached_property
    def _components(self) -> dict[str, Component]:
        return {entry.id: entry for _, entry in self._tables() if isinstance(entry, Component)}

    @cached_property
    def _abilities(self) -> dict[str, Ability]:
        return {entry.id: entry for _, entry in self._tables() if isinstance(entry, Ability)}

    @cached_property
    def _forces(self) -> dict[tuple[str, ...], ActiveAbilities[Any]]:
        return {}

    @cached_property
    def _listings(self) -> defaultdict[Hashable, dict[Hashable, Any]]:
        """For some verbs, their legal actions in the situations seen so far."""
        return defaultdict(dict)

    @cached_property
    def _memo(self) -> Memo[Any]:
        """`rules._memo[f, a, b]` is `f(rules, a, b)`, worked out once."""
        return Memo(lambda function, *arguments: function(self, *arguments))

    def _in_force(self, cards: tuple[str, ...]) -> ActiveAbilities[Any]:
        """What is in force while these cards are: the house rules, then the cards."""
        force = self._forces.get(cards)
        if force is None:
            if len(self._forces) >= _FORCES_KEPT:
                self._forces.clear()
            abilities = (*self.house_rules.values(), *(self._abilities[card] for card in cards))
            force = self._forces[cards] = ActiveAbilities(abilities, self.settings)
        return force

    def _name(self, key: str, value: object) -> object:
        """How to show an id that fills the slot `key` of a sentence."""
        if not isinstance(value, str):
            return value
        component = self._components.get(value)
        if value in self.words and not (component and key in ("cause", "card", "item")):
            return Name(self.words[value])
        return component.label() if component else value

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Ruleset) and self.digest == other.digest)

    def __hash__(self) -> int:
        return hash(self.digest)

    def __getstate__(self) -> dict[str, object]:
        # The caches are rebuilt on demand, so they need not travel to other processes.
        kept = {*attrs.fields_dict(type(self)), "digest"}  # type: ignore[arg-type]
        return {name: value for name, value in vars(self).items() if name in kept}

    def __repr__(self) -> str:
        rules = "".join(f" +{rule}" for rule in self.house_rules)
        return f"<{self.game} rules {self.digest[:8]}{rules}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Hypothesis and IPython would otherwise print every field."""
        printer.text(repr(self))
