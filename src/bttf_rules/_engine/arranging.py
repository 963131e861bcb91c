"""The parts of `new_game` and `arrange` that both games share."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Protocol, TypeVar

from .._text.errors import SetupError
from .._text.phrases import N_, Label, Phrase, Worded, fault, quoted, say, slug, strung, suggest
from .fields import plain_int
from .looking import turned_up
from .periods import Period
from .ruleset import R, Ruleset
from .state import Draft, Pile, Table
from .turn_order import NEXT_PLAYER

T = TypeVar("T")
D = TypeVar("D", bound=Draft)
V = TypeVar("V", covariant=True)


class ByPlayer(Protocol[V]):
    """A mapping keyed by seat or by the player's id. `Mapping` would allow only one key type."""

    def items(self) -> Iterable[tuple[int | str, V]]: ...


About = str | Phrase
"""What a message is about. A plain text is taken as a `Label`."""
Counters = Mapping[str, int | Sequence[int] | ByPlayer[int]]
"""Counts by name. A counter that is kept for each player may have several."""


class Keep(Enum):
    """The default of an argument for which `None` means something."""

    KEEP = "keep"


KEEP = Keep.KEEP
_NOT_KNOWN = N_("{name}: {value} is not known here{hint}")


def wrong(template: str, name: About, value: object, **more: object) -> Worded:
    """A message about the value that was given for `name`."""
    shown = Label(name) if isinstance(name, str) else name
    return fault(template, name=shown, value=quoted(value), **more)


def whole(name: About, value: object) -> int:
    if isinstance(value := plain_int(value), bool) or not isinstance(value, int):
        raise SetupError(wrong(N_("{name} must be a whole number, not {value}"), name, value))
    return value


def flag(name: About, value: object) -> bool:
    if not isinstance(value, bool):
        raise SetupError(wrong(N_("{name} must be True or False, not {value}"), name, value))
    return value


def one_of(name: About, value: object, known: Iterable[T]) -> T:
    """The member of `known` that `value` names, in any letter case."""
    known = list(known)
    wanted = slug(value) if isinstance(value, str) else value
    if isinstance(wanted, bool) or wanted not in known:
        raise SetupError(wrong(_NOT_KNOWN, name, value, hint=suggest(wanted, known)))
    return known[known.index(wanted)]


def listed(name: About, values: object) -> list[object]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise SetupError(wrong(N_("{name} must be a list, not {value}"), name, values))
    return sorted(values, key=str) if isinstance(values, set | frozenset) else list(values)


def some_of(name: About, values: object, known: Iterable[T]) -> tuple[T, ...]:
    known = list(known)
    return tuple(one_of(name, value, known) for value in listed(name, values))


def mapping(name: About, values: object) -> Mapping[object, object]:
    if values is None:
        return {}
    if not isinstance(values, Mapping):
        raise SetupError(wrong(N_("{name} must be a mapping, not {value}"), name, values))
    return values


def seat(name: About, player: object, ids: Sequence[str]) -> int:
    """The seat of a player given by seat, character or colour."""
    if isinstance(player, str):
        return ids.index(one_of(name, player, ids))
    index = whole(name, player)
    if not 0 <= index < len(ids):
        template = N_("{name}: there is no seat {value}; seats are 0 to {most}")
        raise SetupError(wrong(template, name, index, most=len(ids) - 1))
    return index


def ruleset(rules: object, kind: type[R]) -> R:
    if not isinstance(rules, kind):
        template = N_("rules must be a {game} ruleset, as from load_rules, not {rules}")
        raise SetupError(fault(template, game=kind.game, rules=quoted(rules)))
    return rules


def seating(players: object, ids: Sequence[str], rules: Ruleset, clause: str) -> tuple[str, ...]:
    """Who plays, in order: the ids given, or the first so many of `ids`."""
    by_count = isinstance(plain_int(players), int)
    if isinstance(players, str):
        template = N_("players must be a list of names or a number, not {players}")
        raise SetupError(fault(template, players=quoted(players)))
    chosen = () if by_count else some_of("players", players, ids)
    number = whole("players", players) if by_count else len(chosen)
    if number not in rules.player_counts:
        counts = ", ".join(map(str, rules.player_counts))
        template = N_("these rules are for {counts} players, not {number} [{clause}]")
        raise SetupError(fault(template, counts=counts, number=quoted(number), clause=clause))
    if len(set(chosen)) < len(chosen):
        template = N_("the players must all differ: {names} [{clause}]")
        raise SetupError(fault(template, names=", ".join(chosen), clause=clause))
    return chosen or tuple(ids[:number])


def change_rules(draft: Draft, rules: Ruleset) -> None:
    """Drop what only the old rules kept track of."""
    draft.rules = rules
    if NEXT_PLAYER not in rules._decided:
        draft.played = ()
    tallies = draft._tallies
    draft._tallies = tuple(tally for tally in tallies if tally.name in rules._cap_tallies)
    for tally in tallies:
        counter = draft._counter(tally.name)
        if _is_counter(rules, tally.name) and tally.per is counter.per:
            _set_count(draft, tally.name, tally.seat, min(tally.count, counter.at_most))


def restart_turn(draft: Draft, active: int | None) -> None:
    """Drop what is half resolved, and all that belongs to the turn so far."""
    draft.active = draft._turn_seat if active is None else active
    draft.abandon()
    draft.outcome = None
    draft.played = tuple(other for other in draft.played if other != draft.active)
    draft.forget_uses(Period.ATTEMPT)
    draft.forget_uses(Period.TURN)


def set_played(draft: Draft, played: object) -> None:
    if played is not None:
        ids = [player.id for player in draft.players]
        draft.played = tuple(sorted({seat("played", one, ids) for one in listed("played", played)}))


def set_counters(draft: Draft, counters: object) -> None:
    rules = draft.rules
    for key, value in mapping("counters", counters).items():
        is_known = isinstance(key, str) and _is_counter(rules, slug(key))
        name = slug(str(key)) if is_known else one_of("counters", key, rules._counters)
        place = say("the counter {name}", name=repr(name))
        for owner, given in _by_owner(draft, name, place, value).items():
            count = whole(place, given)
            for mistake in out_of_range(place, count, 0, draft._counter(name).at_most):
                raise SetupError(mistake)
            _set_count(draft, name, owner, count)


def _is_counter(rules: Ruleset, name: str) -> bool:
    """A Python rule may count under any name."""
    return name in rules._counters or bool(name and rules._codes and name not in rules._cap_tallies)


def _by_owner(draft: Draft, name: str, place: Phrase, value: object) -> dict[int | None, object]:
    is_one = isinstance(value, str) or not isinstance(value, Iterable)
    if is_one or draft._counter(name).per is not Period.PLAYER:
        return {None: value}
    ids = [player.id for player in draft.players]
    if isinstance(value, Mapping):
        return {seat(place, player, ids): count for player, count in value.items()}
    if len(counts := listed(place, value)) != len(ids):
        template = N_("{name} needs a count for each of {n} seats, not {value}")
        raise SetupError(wrong(template, place, value, n=len(ids)))
    return dict(enumerate(counts))


def _set_count(draft: Draft, name: str, owner: int | None, count: int) -> None:
    active = draft.active
    draft.active = active if owner is None else owner
    draft.set_count(name, count, draft._counter(name))
    draft.active = active


def restock(draft: Draft, out: Mapping[str, Iterable[str]], discards: object) -> None:
    """Rebuild every pile around the cards that are `out` of it. The rest go in its bag."""
    decks = draft.rules.decks
    given = {one_of("discards", k, decks): v for k, v in mapping("discards", discards).items()}
    old = {pile.id: pile for pile in draft.piles}
    piles = []
    for name, deck in decks.items():
        before = old.get(name) or Pile(name, 0, (), (), 0)
        free = Counter(deck) - Counter([*out.get(name, ()), *turned_up(draft, name)])
        if name in given:
            discarded = some_of(say("discards of {pile}", pile=name), given[name], deck)
        else:
            discarded = tuple(card for card in before.discards if card in free)
        bag = tuple(sorted((free - Counter(discarded)).elements()))
        piles.append(Pile(name, len(bag), discarded, bag, before._drawn))
    draft.piles = tuple(piles)


def out_of_range(name: About, value: int, least: int, most: int) -> Iterator[Worded]:
    if not least <= value <= most:
        template = N_("{name} is {value}, but must be from {least} to {most}")
        yield wrong(template, name, value, least=least, most=most)


def unknown_values(
    name: About, values: Iterable[object], known: Iterable[object]
) -> Iterator[Worded]:
    known = list(known)
    for value in values:
        if value not in known:
            yield wrong(_NOT_KNOWN, name, value, hint=suggest(value, known))


def has_its_piles(table: Table) -> bool:
    return [pile.id for pile in table.piles] == list(table.rules.decks)


def miscounted(
    table: Table, out: Mapping[str, Iterable[str]], dealt_from: Container[str] = ()
) -> Iterator[Worded]:
    """The cards that are not in exactly one place: a bag, its discards, or `out`.

    Only the piles in `dealt_from` may be smaller than their bags.
    """
    if not has_its_piles(table):
        yield fault("the piles must be {names}", names=", ".join(table.rules.decks))
        return
    for pile in table.piles:
        deck = Counter(table.rules.decks[pile.id])
        found = Counter([*pile._bag, *pile.discards, *out.get(pile.id, ())])
        found.update(turned_up(table, pile.id))
        for card in found - deck:
            if card in deck:
                yield fault("{card} is in two places at once", card=quoted(card))
            else:
                yield fault("{card} is no card of {pile}", card=quoted(card), pile=pile.id)
        yield from (fault("{card} is nowhere", card=quoted(card)) for card in deck - found)
        least = 0 if pile.id in dealt_from else len(pile._bag)
        yield from out_of_range(
            say("the size of {pile}", pile=pile.id), pile.size, least, len(pile._bag)
        )
        if list(pile._bag) != sorted(pile._bag):
            yield fault("the bag of {pile} must be sorted", pile=pile.id)


def checked(draft: D, check: Callable[[D], Iterable[Worded]]) -> D:
    """The draft, ready to play on from, if nothing is wrong with it."""
    if mistakes := dict.fromkeys(check(draft)):
        raise SetupError(strung(*mistakes, between="; "))
    draft.update_abilities()
    return draft
