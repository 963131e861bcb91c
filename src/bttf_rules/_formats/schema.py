"""What a game's rules files may say, and how its vocabulary is read."""

import pathlib
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple

import attrs
from cattrs import Converter

from .._engine.abilities import Assignments
from .._engine.conditions import Condition, Range
from .._engine.fields import Path, file_keys
from .._engine.frozen_map import FrozenMap
from .._engine.periods import Period
from .._engine.ruleset import Ruleset
from .._engine.tasks import Effect
from .._text.phrases import N_, Phrase, Worded, as_key, fault, joined, quoted
from .converter import draft_reader, is_any_of, make_converter, table_reader
from .cures import MEANT
from .strict import NUMBERS, Collector, Invalid, Mistake, expect, expect_table, hint

Mistakes = Iterator[Mistake]
_UNKNOWN = N_("{word} {complaint}{hint}")


class Deck(NamedTuple):
    """A table of cards in which a new card displaces a stand-in."""

    alike: str | None = None
    """The key in which the two should agree, such as a Trouble card's level."""
    otherwise: tuple[str, ...] = ()
    """The tables to take any stand-in from when no like one is left."""
    fixed: tuple[str, ...] = ()
    """The ids that the game has without an entry, so that giving one displaces nothing."""


@attrs.frozen(kw_only=True, slots=False, eq=False)
class Schema:
    ruleset: type[Ruleset]
    prefix: str
    """How the ids of the game's clauses begin."""
    folder: pathlib.Path
    """The game's package, with its `data` and its `released` rules."""
    condition: type[Condition]
    effects: tuple[type[Effect], ...]
    moments: tuple[str, ...]
    """The values of `on`."""
    upcoming: tuple[str, ...]
    """The values of `before`."""
    times: tuple[str, ...]
    """The values of `offer`."""
    tags: tuple[str, ...]
    """The values of `ban` and `action`."""
    relations: tuple[str, ...]
    """The values of `with.player`."""
    each: tuple[str, ...]
    causes: tuple[str, ...]
    """The values of `if.cause`, besides the ids of cards and rules."""
    faces: tuple[str, ...]
    periods: tuple[Period, ...]
    adjustable: tuple[str, ...]
    """The settings that may change during a game."""
    decks: Mapping[str, Deck]
    named_by_others: Mapping[str, tuple[str, ...]]
    """The decks whose ids appear on other components, and the keys under which they do."""
    rows: tuple[str, str]
    """The table and the key that put the board's locations in order."""
    check: Callable[[Any], Mistakes]
    """Finds the mistakes that lie between a ruleset's tables."""
    check_conditions: Callable[[Any, Path, object], Mistakes]
    """Finds what the conditions of one entry name that the ruleset lacks."""
    indivisible: tuple[str, ...] = ()
    """The values of `before` that happen once or not at all."""
    futile: Callable[[Any], Mistakes] = lambda _: iter(())
    """Finds what can never be done. Such a ruleset still loads, since stored games may hold it."""

    @cached_property
    def converter(self) -> Converter:
        return self.new_converter()

    def new_converter(self) -> Converter:
        converter = make_converter()
        effects = {cls._key(): cls for cls in self.effects}
        ranged = table_reader(Range, converter)

        def effect(value: object, _: object) -> object:
            table = expect_table(value)
            named = [key for key in table if key in effects]
            # One effect's key may be another's field, as `if` is in `each`.
            named = [k for k in named if set(named) <= file_keys(effects[k]).keys()] or named
            if len(named) > 1 and (heads := [k for k in named if k in ("if", "may", "try")]):
                inner = "then" if heads[0] == "if" else heads[0]
                holds = N_("`{key}` holds its effects: put them in `{inner} = [...]`")
                raise Invalid(fault(holds, key=heads[0], inner=inner))
            if len(named) > 1:
                apart = N_("{names} are separate effects: give each its own {{}}")
                raise Invalid(fault(apart, names=joined(N_("{a} and {b}"), named)))
            if not named:
                first = next(iter(table), "")
                if heads := [key for key, cls in effects.items() if first in file_keys(cls)]:
                    names = joined(N_("{a} or {b}"), map(as_key, heads))
                    alone = N_("`{key}` is no effect by itself; it goes with {names}")
                    raise Invalid(fault(alone, key=first, names=names))
                near = hint(MEANT.get(first, first), effects)
                raise Invalid(fault("{word} is not an effect{hint}", word=quoted(first), hint=near))
            return converter.structure(table, effects[named[0]])

        def bounds(value: object, kind: object) -> object:
            if isinstance(value, Mapping):
                return ranged(value, kind)
            expect(value, int, NUMBERS)
            exact = converter.structure(value, int)
            return Range(exact, exact)

        register = converter.register_structure_hook_func
        register(lambda kind: is_any_of(kind, Effect) and kind not in effects.values(), effect)
        register(lambda kind: kind is Range, bounds)
        # A condition holds conditions, and few files have answers: both readers are made on use.
        reader = cache(lambda kind: table_reader(kind, converter))
        late = (self.condition, self.ruleset._answers)
        register(lambda kind: kind in late, lambda value, kind: reader(kind)(value, kind))
        register(lambda kind: kind is Assignments, _assignments)
        # A ruleset's constructor checks it by reading it, and so would lead back here.
        converter.register_structure_hook_factory(
            lambda kind: kind is self.ruleset, lambda c: draft_reader(c, converter, file_keys(c))
        )
        return converter

    def read(self, value: object, kind: Any) -> Any:
        """`value` as the type of a field, which is known only at run time."""
        return self.converter.structure(value, kind)


def _assignments(value: object, _: object) -> object:
    found = {}
    with Collector() as parts:
        for key, part in _flattened(expect_table(value)):
            if key in found:
                parts.add(key, fault("given twice"))
            found[key] = part
    return FrozenMap(sorted(found.items()))


def _flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def unknown(path: Path, word: object, known: Collection[object], complaint: Phrase) -> Mistakes:
    """A mistake if `word` is given but is not among `known`."""
    if word is not None and word not in known:
        near = hint(word, known)
        yield path, fault(_UNKNOWN, word=quoted(word), complaint=complaint, hint=near)


def unknown_word(message: Worded) -> object:
    """The quoted word that a mistake from `unknown` is about."""
    return dict(message.phrase.values)["word"] if message.phrase.template == _UNKNOWN else None
