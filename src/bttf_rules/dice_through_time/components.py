"""What a `Ruleset` holds. A class's docstring is also its comment in an exported rules file."""

from typing import Annotated

from attrs import field, frozen

from .._engine import abilities
from .._engine.abilities import Ability
from .._engine.components import Component, Sourced
from .._engine.fields import KEY, ONE_OR_MANY, Between, Id
from .._engine.frozen_map import FrozenMap
from .._engine.prices import Icons
from .._text.phrases import N_, Phrase, Worded, count, fault, say
from ._vocabulary import SETTINGS, Difficulty, Face
from .conditions import Condition
from .decisions import Answers
from .effects import EachPlayer, Effect

__all__ = [
    "DieDesign",
    "EinsteinTokens",
    "EventCard",
    "HouseRule",
    "ItemCard",
    "Settings",
    "SpecialCard",
    "Totals",
    "Year",
]

Count = Annotated[int, Between(0, 100)]
Effects = Annotated[tuple[Effect, ...], ONE_OR_MANY, Between(0, 20)]


@frozen(kw_only=True)
class Settings(Sourced):
    """The game's numbers, and the options for its debatable rulings.

    `events-per-round` goes by player count. `game-over` is the losing space of the OUTATIME
    tracker, from 0.
    """

    events_per_round: FrozenMap[Annotated[int, Between(1, 8)], Count]
    """By player count. Its keys are the legal player counts."""
    items_per_year: FrozenMap[Difficulty, Annotated[int, Between(1, 100)]]
    dice: Annotated[int, Between(1, 8)]
    """Each player's."""
    item_limit: Count
    item_rewind: Count
    """How far a returned Item moves the OUTATIME marker back."""
    item_einsteins: Count
    """The Einstein tokens that a returned Item earns."""
    encounter_penalty: Count
    paradox_tokens: Count
    paradoxes_removed: Annotated[int, Between(1, 3)]
    """By one Doc Brown."""
    game_over: Annotated[int, Between(1, 1000)]
    """The space of the OUTATIME tracker, from 0, that loses the game."""
    mixed_pairs: bool
    penalty_per_delorean: bool
    one_by_one: bool = False
    """Whether the Events of a stack may be completed one at a time."""

    def problems(self) -> list[Worded]:
        mistakes = [
            (
                len(self.items_per_year) < len(Difficulty),
                N_("items-per-year needs each difficulty"),
            ),
            (not self.events_per_round, N_("events-per-round needs a player count")),
        ]
        return super().problems() + [fault(message) for wrong, message in mistakes if wrong]


@frozen(kw_only=True)
class DieDesign(Sourced):
    """The die that every player rolls."""

    faces: Annotated[tuple[Face, ...], Between(1, 20)]


@frozen(kw_only=True)
class EinsteinTokens(Sourced):
    """How many Einstein tokens show each face."""

    tokens: FrozenMap[Face, Count]


@frozen(kw_only=True)
class Year(Sourced):
    """A year's DeLorean, its locations from the left, and where the DeLorean and Biff start."""

    color: Id
    locations: Annotated[tuple[Id, ...], Between(2, 10)]
    start: Id
    biff: Id


@frozen(kw_only=True)
class EventCard(Component):
    """A Location Event: where it lands, the icons that clear it, and whether it brings Biff."""

    year: int
    location: Id
    icons: Annotated[tuple[Face, ...], ONE_OR_MANY, Between(1, 10)]
    biff: bool = False

    def phrase(self) -> Phrase:
        if self.biff:
            template = N_("{name}, at {location} in {year}, with Biff: needs {icons}")
        else:
            template = N_("{name}, at {location} in {year}: needs {icons}")
        return self._say(template, name=self.label())


def _cost_problems(ability: "SpecialCard | HouseRule") -> list[Worded]:
    return [fault("`cost` needs an `offer`")] if ability.cost and not ability.offer else []


def _paying(ability: "SpecialCard | HouseRule", doing: object) -> object:
    return say("pay {icons} to {do}", icons=ability.cost, do=doing) if ability.cost else doing


@frozen(kw_only=True)
class SpecialCard(Ability):
    """A Special Event. A lasting one stays for `rounds` rounds, this one included.

    With a `delay`, those begin so many rounds later. `cost` is the icons to pay for an `offer`.
    """

    cites, _each_player = "dtt.special.lasting", EachPlayer

    when: Condition | None = field(default=None, metadata={KEY: "if"})
    do: Effects = ()
    decide: Answers | None = None
    cost: Icons = ()
    rounds: Annotated[int, Between(1, 100)] = 1
    delay: Annotated[int, Between(0, 100)] = 0

    def problems(self) -> list[Worded]:
        early = (
            [fault("`delay` needs something that lasts")]
            if self.delay and not self.is_lasting
            else []
        )
        return super().problems() + _cost_problems(self) + early

    def reading(self) -> object:
        if not self.is_lasting:
            return super().reading()
        time = count(self.rounds, "this round", "for {n} rounds")
        if self.delay:
            start = count(self.delay, "next round", "{n} rounds from now")
            later = say("{time} from {start}", time=time, start=start)
            time = later if self.rounds > 1 else start
        return say("{time}, {rule}", time=time, rule=super().reading())

    def _offering(self, doing: object) -> object:
        return super()._offering(_paying(self, doing))


@frozen(kw_only=True)
class ItemCard(Component):
    """An Item. It is found in the year `deck`, and belongs at `location` in `year`."""

    deck: int
    year: int
    location: Id

    def phrase(self) -> Phrase:
        return self._say("{name}: belongs at {location} in {year}", name=self.label())


@frozen(kw_only=True)
class Totals(Sourced):
    """What an owner has counted in the box. The lab draws only boxes with these totals."""

    one_icon_events: Annotated[int, Between(0, 72)] | None = None
    three_icon_events: Annotated[int, Between(0, 72)] | None = None
    wrench_events: Annotated[int, Between(0, 72)] | None = None
    biff_events: Annotated[int, Between(0, 72)] | None = None
    harmful_specials: Annotated[int, Between(0, 72)] | None = None
    same_year_items: Annotated[int, Between(0, 20)] | None = None


@frozen(kw_only=True)
class HouseRule(abilities.HouseRule):
    """A house rule: a card that is always in play. `set.SETTING = VALUE` changes a setting.

    `cost` is the icons to pay for an `offer`.
    """

    _each_player, _settings = EachPlayer, SETTINGS

    when: Condition | None = field(default=None, metadata={KEY: "if"})
    do: Effects = ()
    decide: Answers | None = None
    cost: Icons = ()

    def problems(self) -> list[Worded]:
        return super().problems() + _cost_problems(self)

    def _offering(self, doing: object) -> object:
        return super()._offering(_paying(self, doing))
