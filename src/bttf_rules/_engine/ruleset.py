"""A game's components, settings and house rules, as one immutable value."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import attrs

from .._text.phrases import N_, Name, say
from .abilities import BEFORE, Ability, HouseRule
from .components import Component, Sourced
from .conditions import Condition
from .decisions import Answers
from .fields import file_keys, to_data
from .frozen_map import FrozenMap
from .in_force import ActiveAbilities
from .periods import Counter, Period
from .speed import Memo
from .tasks import Effect, effects_of

if TYPE_CHECKING:
    from .python_rules import Code
    from .state import State

FORMAT = 1
_FORCES_KEPT = 256
_COMPONENT_SLOTS = frozenset(
    (
        *("cause", "source", "card", "item", "rule", "tile", "part"),
        *("location", "to", "here", "who", "character", "seat", "giver", "receiver"),
    )
)
"""Where an id names a component, even if it is also a word of the vocabulary."""
FEW_TRIGGERS = 32
"""So many tasks can go on the stack at once without slowing each step down."""

R = TypeVar("R", bound="Ruleset")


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
    _vetted: ClassVar[Callable[["Ruleset", object, bool], tuple[Effect, ...]]]
    """Checks the effects that a Python rule returns, and is supplied in the same way."""
    _condition: ClassVar[type[Condition]]
    _answers: ClassVar[type[Answers]]
    _moments: ClassVar[tuple[str, ...]]
    """Every moment at which a trigger can fire."""
    _routine: ClassVar[frozenset[str]]
    """Those of them that the printed rules line up, whether or not a trigger waits for them."""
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
            elif value != field.default:  # An optional table is there only once it is given.
                yield (key,), value

    @cached_property
    def _components(self) -> dict[str, Component]:
        return {entry.id: entry for _, entry in self._tables() if isinstance(entry, Component)}

    @cached_property
    def _abilities(self) -> dict[str, Ability]:
        return {entry.id: entry for _, entry in self._tables() if isinstance(entry, Ability)}

    @cached_property
    def _heard(self) -> frozenset[str]:
        """The moments at which some card or rule fires."""
        return frozenset(moment for one in self._abilities.values() for moment in one._moments())

    @cached_property
    def _watched(self) -> frozenset[str]:
        """Those at which one reads what set it off."""
        seeing = [one for one in self._abilities.values() if one._code or (one.on and one._sees)]
        return frozenset(moment for one in seeing for moment in one._moments())

    @cached_property
    def _foreseen(self) -> frozenset[str]:
        """What some card or rule comes `before`."""
        return frozenset(m.removeprefix(BEFORE) for m in self._heard if m.startswith(BEFORE))

    @cached_property
    def _decided(self) -> frozenset[str]:
        return frozenset(name for one in self._abilities.values() for name in one._decisions())

    @cached_property
    def _codes(self) -> dict[str, "Code"]:
        """The functions of each rule that is written in Python."""
        return {rule.id: rule._code for rule in self.house_rules.values() if rule._code}

    @cached_property
    def _listeners(self) -> list["Code"]:
        return [code for code in self._codes.values() if code.events]

    @cached_property
    def _is_reviewed(self) -> bool:
        """Whether some rule needs more of each step than the printed rules line up."""
        decided = self._decided.intersection(self._answers._between_steps)
        return bool(decided or self._watched or self._heard - self._routine or self._codes)

    @cached_property
    def _has_many_triggers(self) -> bool:
        return sum(bool(one._moment) for one in self._abilities.values()) > FEW_TRIGGERS

    def _can(self, effect: str) -> bool:
        """Whether the effect with this key may ever happen. Python may return any."""
        return bool(self._codes) or effect in self._effect_keys

    @cached_property
    def _effect_keys(self) -> frozenset[str]:
        return frozenset(e._key() for _, entry in self._tables() for e in effects_of(entry))

    @cached_property
    def _counters(self) -> dict[str, Counter]:
        """Every counter that is declared, or that an effect changes."""
        effects = (effect for _, entry in self._tables() for effect in effects_of(entry))
        found = {getattr(e, "count", ""): Counter() for e in effects if e._key() == "count"}
        return found | {k: v for one in self._abilities.values() for k, v in one.counter.items()}

    def _is_each_players(self, number: str) -> bool:
        """Whether each player has such a number or counter of their own."""
        is_theirs = self._counters.get(number, Counter()).per is Period.PLAYER
        return is_theirs or number in self._condition._personal

    @cached_property
    def _cap_tallies(self) -> frozenset[str]:
        return frozenset(cap_tally(one, per) for one in self._abilities for per in Period)

    @cached_property
    def _kinds(self) -> dict[str, str]:
        """By id, the word by which a `cause` can name a card's whole kind."""
        tables = ((path[0], entry) for path, entry in self._tables())
        return {
            entry.id: f"any-{name}"
            for name, entry in tables
            if isinstance(entry, Component) and f"source any-{name}" in self.words
        }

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
            is_stepped = self._is_reviewed or self._has_many_triggers
            force = self._forces[cards] = ActiveAbilities(abilities, self.settings, is_stepped)
        return force

    def _name(self, key: str, value: object) -> object:
        """How to show an id that fills the slot `key` of a sentence."""
        if not isinstance(value, str):
            return value
        if wording := self.words.get(f"{key} {value}"):  # A word may read otherwise in this slot.
            return Name(wording)
        if key == "scored":
            template = (
                N_("{number}, over all players") if self._is_each_players(value) else "{number}"
            )
            return say(template, number=value)
        if key == "number":
            return say("the “{counter}” counter", counter=Name(value))
        if key == "moment" and value not in self._routine:
            return say("upon {action}", action=value)
        if key == "served":
            return say("the active player")
        component = self._components.get(value)
        if value in self.words and not (component and key in _COMPONENT_SLOTS):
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


def cap_tally(ability: str, per: Period) -> str:
    """The name under which a rule's `cap` keeps what it has let through in a period."""
    return f"{ability}-{per}-so-far"
