"""What a `Ruleset` holds. A class's docstring is also its comment in an exported rules file."""

from collections import Counter
from functools import cached_property
from typing import Annotated

from attrs import field, frozen

from .._engine import abilities
from .._engine.components import Component, Sourced
from .._engine.fields import KEY, ONE_OR_MANY, Between, Id
from .._engine.frozen_map import FrozenMap
from .._engine.tasks import in_order
from .._text.phrases import N_, Name, Phrase, Worded, bind, fault, joined, render, say, suggest
from ._rules.bonuses import conversion_problems, conversion_words
from ._vocabulary import SETTINGS, TOWNSFOLK, WORDS, Face, Icon, Kind, Modifier, Symbol
from .conditions import Condition
from .decisions import Answers
from .effects import EachPlayer, Effect, Townsperson

__all__ = [
    "Board",
    "Character",
    "DieDesign",
    "HouseRule",
    "ItemCard",
    "MovementCard",
    "OpportunityCard",
    "Part",
    "Settings",
    "Tile",
    "Totals",
    "Track",
    "Tracker",
    "TroubleCard",
]

ANY = "any"
Meter = Annotated[int, Between(-100, 100)]
Cost = Annotated[tuple[Kind, ...], ONE_OR_MANY, Between(1, 12)]
Effects = Annotated[tuple[Effect, ...], ONE_OR_MANY, Between(0, 20)]


def _as_name(words: object) -> str:
    """A phrase in English, with a capital. A component has no ruleset to look ids up in."""

    def named(key: str, value: object) -> object:
        return (
            WORDS.get(value, value.replace("-", " ").title()) if isinstance(value, str) else value
        )

    text = render(bind(words, named))
    return text[:1].upper() + text[1:]


@frozen(kw_only=True)
class Settings(Sourced):
    """The game's numbers, and the options that switch a clause to its other reading.

    `tracker-start` is the cube's first space, from 0, by player count.
    """

    love_min: Meter
    love_max: Meter
    love_start: Meter
    heart_zone: Meter
    """The lowest value of the Heart Zone."""
    double_photo_zone: Meter
    """The highest value of the Double Photo Zone."""
    photo_sections: Annotated[int, Between(1, 100)]
    fade: Annotated[int, Between(0, 100)]
    """The sections that a love check turns between the two zones."""
    double_fade: Annotated[int, Between(0, 100)]
    biff_damage: Annotated[int, Between(0, 100)]
    """The love that one Biff symbol costs."""
    knockdown_tokens: Annotated[int, Between(0, 100)]
    opportunities: Annotated[int, Between(0, 6)]
    trouble_limit: Annotated[int, Between(1, 20)] = 1
    """The most Trouble Cards on the board. At the limit, a new one replaces the oldest."""
    dice_per_color: Annotated[int, Between(1, 4)]
    tile_limit: Annotated[int, Between(0, 100)]
    move_bonus: Annotated[int, Between(-20, 20)]
    """Added to each tile's movement, which is never less than 1."""
    ready_zone: Annotated[int, Between(1, 100)]
    """How many of the track's last spots are the Ready Zone."""
    tracker_start: FrozenMap[Annotated[int, Between(1, 4)], Annotated[int, Between(0, 199)]]
    """The cube's first space, from 0, by player count. Its keys are the legal player counts."""
    extra_turns: Annotated[int, Between(0, 100)]
    """Turns without icons, played just before lightning strikes."""
    powers_mid_roll: bool
    items_mid_roll: bool = True
    """Whether Items work during an attempt whenever powers do. A save without it means yes."""
    second_reroll_all: bool

    def problems(self) -> list[Worded]:
        mistakes = super().problems()
        for key, value in (("love-start", self.love_start), ("heart-zone", self.heart_zone)):
            if not self.love_min <= value <= self.love_max:
                meter = say("{least} to {most}", least=self.love_min, most=self.love_max)
                mistakes.append(
                    fault(
                        "{key} is {value}, but the Love Meter runs from {meter}",
                        key=key,
                        value=value,
                        meter=meter,
                    )
                )
        if self.double_photo_zone >= self.heart_zone:
            mistakes.append(fault("double-photo-zone must be below heart-zone"))
        return mistakes


@frozen(kw_only=True)
class Board(Sourced):
    """The outer locations clockwise, those that adjoin Town Square, and where George, Lorraine and
    Biff start. The centre is always "town-square".
    """

    ring: Annotated[tuple[Id, ...], Between(3, 30)]
    square_links: Annotated[tuple[Id, ...], Between(1, 30)]
    george: Id
    lorraine: Id
    biff: Id


@frozen(kw_only=True)
class Track(Sourced):
    """The DeLorean Track: the location of each spot, and where, from 0, the car waits for parts."""

    spots: Annotated[tuple[Id, ...], Between(2, 100)]
    driveway: Annotated[int, Between(0, 99)]


@frozen(kw_only=True)
class Tracker(Component):
    """One side of the Turn Tracker: each space's icons from top to bottom, without 10:04 p.m."""

    players: Annotated[tuple[Annotated[int, Between(1, 4)], ...], ONE_OR_MANY]
    columns: Annotated[tuple[Annotated[tuple[Icon, ...], Between(0, 10)], ...], Between(1, 200)]

    @property
    def name(self) -> str:
        return self._given_name or _as_name(self.label())

    def label(self) -> Name | Phrase:
        if self._given_name:
            return Name(self._given_name)
        return say("Turn Tracker for {n} players", n=self.players)


@frozen(kw_only=True)
class DieDesign(Sourced):
    """One of the four kinds of die."""

    color: str
    faces: Annotated[tuple[Face, ...], Between(1, 20)]


@frozen(kw_only=True)
class Part(Component):
    """A DeLorean Part: where it lies, and its cost in Knowledge symbols."""

    location: Id
    cost: Annotated[int, Between(1, 12)]

    def phrase(self) -> Phrase:
        return self._say("{name}, at {location}: needs {cost} Knowledge", name=self.label())


_MODIFIERS = {
    Modifier.TO_WILD: N_("{symbol} to Wild"),
    Modifier.ALL_TO_WILD: N_("all {symbol} to Wild"),
    Modifier.DOUBLE_WILD: N_("double a Wild"),
    Modifier.REROLL_ALL: N_("Reroll All"),
}


def _modifier_problems(card: "Tile | ItemCard") -> list[Worded]:
    if (card.modifier is Modifier.CONVERT) != bool(card.convert):
        return [fault('`convert` goes with `modifier = "convert"`, which needs it')]
    if (card.modifier in (Modifier.TO_WILD, Modifier.ALL_TO_WILD)) != (card.symbol is not None):
        return [fault("`symbol` goes with the modifiers to-wild and all-to-wild, and they need it")]
    return conversion_problems(card.convert) if card.convert else []


def _modifier_words(card: "Tile | ItemCard") -> Phrase:
    if card.modifier in _MODIFIERS:
        return say(_MODIFIERS[card.modifier], symbol=card.symbol)
    return conversion_words(card.convert)


@frozen(kw_only=True)
class Tile(Component):
    """A Power Tile (:clause:`bit.move.any-tile`).

    `dice` is one or two kinds, or "any". `starter` is the character who starts with the tile. The
    modifiers to-wild and all-to-wild need a `symbol`, and convert a `convert`.
    """

    move: Annotated[int, Between(1, 20)]
    dice: Annotated[tuple[Id, ...], ONE_OR_MANY, Between(0, 2)] = ()
    modifier: Modifier | None = None
    symbol: Kind | None = None
    convert: FrozenMap[Symbol, Symbol] = FrozenMap()
    starter: Id | None = None

    @cached_property
    def pools(self) -> tuple[tuple[Kind, ...], ...]:
        """Each set of dice that the tile can give (:clause:`bit.dice.pool`)."""
        if self.dice == (ANY,):
            return tuple((kind,) for kind in Kind)
        kinds = sorted(map(Kind, self.dice))
        return tuple(dict.fromkeys([*((k,) for k in kinds), tuple(kinds)])) if kinds else ()

    def problems(self) -> list[Worded]:
        known = [*Kind, ANY] if len(self.dice) == 1 else [*Kind]
        strange = [
            fault("{word} is no die{hint}", word=repr(d), hint=suggest(d, known))
            for d in self.dice
            if d not in known
        ]
        return super().problems() + strange + _modifier_problems(self)

    @property
    def name(self) -> str:
        """Its name in the rules file, or else what it shows: "Love die, move 3"."""
        parts = [*self._offers(), Name(f"move {self.move}")]
        return self._given_name or _as_name(joined("{a}, {b}", parts))

    def label(self) -> Name | Phrase:
        if self._given_name:
            return Name(self._given_name)
        if uses := self._offers():
            return self._say("the tile [{uses}, move {move}]", uses=tuple(uses))
        return self._say("the tile [move {move}]")

    def phrase(self) -> Phrase:
        uses = joined(N_("{a}, or {b}"), [*self._offers(), say("move {n}", n=self.move)])
        if self._given_name:
            return say("{name}: {rule}", name=self.label(), rule=uses)
        return say("{do}", do=uses)

    def _offers(self) -> list[object]:
        uses: list[object] = []
        if self.dice == (ANY,):
            uses.append(say("any die"))
        elif self.dice[1:] and len(set(self.dice)) == 1:
            uses.append(say("two {kind} dice", kind=self.dice[0]))
        elif self.dice:
            template = N_("{kinds} die") if len(self.dice) == 1 else N_("{kinds} dice")
            uses.append(say(template, kinds=self.dice))
        if self.modifier:
            uses.append(_modifier_words(self))
        return uses


@frozen(kw_only=True)
class _Ability(abilities.Ability):
    _each_player = EachPlayer

    when: Condition | None = field(default=None, metadata={KEY: "if"})
    do: Effects = ()
    decide: Answers | None = None


@frozen(kw_only=True)
class Character(_Ability):
    """A character and their power. `order` seats them in a game for a number of players."""

    order: Annotated[int, Between(0, 100)]
    clause: str | None = None
    """The clause that states the power, if the rulebook prints it."""

    def problems(self) -> list[Worded]:
        is_power = self.offer == "own-turn" and not self._is_standing
        wrong = [] if is_power else [fault('a power is `offer = "own-turn"` and what it does')]
        return super().problems() + wrong


@frozen(kw_only=True)
class ItemCard(_Ability):
    """An Item. It has an `offer`, a `modifier` for a roll, or an effect on your own turns."""

    modifier: Modifier | None = None
    symbol: Kind | None = None
    convert: FrozenMap[Symbol, Symbol] = FrozenMap()
    clause: str | None = None
    """The clause that states the Item, if the rulebook prints it."""

    @property
    def is_passive(self) -> bool:
        return not (self.offer or self.modifier)

    def problems(self) -> list[Worded]:
        mistakes = super().problems() + _modifier_problems(self)
        lasts = self._moment or self._is_standing
        if sum(map(bool, (self.offer, self.modifier, lasts))) != 1 or self.is_immediate:
            mistakes.append(
                fault("an Item has just one of: an `offer`, a `modifier`, a lasting effect")
            )
        if self.offer == "mid-roll":
            mistakes.append(fault("an Item that works on a roll has a `modifier`"))
        return mistakes

    def reading(self) -> object:
        if self.modifier is Modifier.TO_WILD:
            return self._say("turn the {symbol} symbols on one die into Wilds")
        if self.modifier is Modifier.ALL_TO_WILD:
            return self._say("turn every {symbol} symbol of a roll into a Wild")
        if self.modifier:
            return _modifier_words(self)
        return super().reading()


@frozen(kw_only=True)
class MovementCard(Component):
    """A Movement Card, with its effects from top to bottom."""

    do: Effects

    @property
    def name(self) -> str:
        return self._given_name or _as_name(self.phrase())

    def label(self) -> Name | Phrase:
        if self._given_name:
            return Name(self._given_name)
        return say("the card [{do}]", do=in_order(self.do))

    def phrase(self) -> Phrase:
        return say("{do}", do=in_order(self.do))


def _tallied(cost: tuple[Kind, ...]) -> tuple[Phrase, ...]:
    return tuple(say("{n} {kind}", n=n, kind=kind) for kind, n in Counter(cost).items())


def _required(names: tuple[str, ...]) -> tuple[str, ...]:
    if not isinstance(names, tuple):  # Loading it will say what is wrong.
        return names
    return tuple(Townsperson(name) if name in TOWNSFOLK else name for name in names)


@frozen(kw_only=True)
class OpportunityCard(Component):
    """An Opportunity Card. `cost` is the symbols to roll.

    `requires` is who must be there: George, Lorraine, Biff or a player's character.
    """

    location: Id
    requires: Annotated[tuple[Id, ...], ONE_OR_MANY] = field(default=(), converter=_required)
    cost: Cost
    reward: Effects

    def phrase(self) -> Phrase:
        where = self._say("{location}, with {requires} there") if self.requires else self.location
        template = N_("{name}, at {where}: roll {cost} to {reward}")
        cost, reward = _tallied(self.cost), in_order(self.reward)
        return self._say(template, name=self.label(), where=where, cost=cost, reward=reward)


@frozen(kw_only=True)
class TroubleCard(_Ability):
    """A Trouble Card. `cost` is the symbols that end the Trouble."""

    cites = "bit.trouble.effect"

    level: Annotated[int, Between(1, 3)]
    location: Id
    cost: Cost
    reward: Effects

    def phrase(self) -> Phrase:
        template = N_("{name}, at {location}: {rule}. Roll {cost} to end it and {reward}")
        cost, reward = _tallied(self.cost), in_order(self.reward)
        return self._say(template, name=self.label(), rule=self.reading(), cost=cost, reward=reward)

    def _triggered(self, doing: object) -> object:
        rule = super()._triggered(doing)
        return say("when it is placed, {rule}", rule=rule) if self.is_immediate else rule


@frozen(kw_only=True)
class Totals(Sourced):
    """What an owner has counted in the box. The lab draws only boxes with these totals."""

    early_love_checks: Annotated[int, Between(0, 14)] | None = None
    late_love_checks: Annotated[int, Between(0, 20)] | None = None
    double_movements: Annotated[int, Between(0, 20)] | None = None
    track_spots: Annotated[int, Between(10, 60)] | None = None
    part_symbols: Annotated[int, Between(3, 24)] | None = None
    biff_symbols: Annotated[int, Between(2, 120)] | None = None
    opportunity_symbols: Annotated[int, Between(25, 140)] | None = None
    opportunity_love: Annotated[int, Between(2, 100)] | None = None


@frozen(kw_only=True)
class HouseRule(abilities.HouseRule):
    """A house rule: a card that is always in play. `set.SETTING = VALUE` changes a setting."""

    _each_player, _settings = EachPlayer, SETTINGS

    when: Condition | None = field(default=None, metadata={KEY: "if"})
    do: Effects = ()
    decide: Answers | None = None
