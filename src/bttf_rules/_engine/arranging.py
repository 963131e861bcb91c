"""The parts of `new_game` and `arrange` that both games share."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Protocol, TypeVar

from .._text.errors import SetupError
from .._text.phrases import quoted, slug, suggest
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


Counters = Mapping[str, int | Sequence[int] | ByPlayer[int]]
"""Counts by name. A counter that is kept for each player may have several."""


class Keep(Enum):
    """The default of an argument for which `None` means something."""

    KEEP = "keep"


KEEP = Keep.KEEP


def whole(name: str, value: object) -> int:
    if isinstance(value := plain_int(value), bool) or not isinstance(value, int):
        raise SetupError(f"{name} must be a whole number, not {quoted(value)}")
    return value


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise SetupError(f"{name} must be True or False, not {quoted(value)}")
    return value


def one_of(name: str, value: object, known: Iterable[T]) -> T:
    """The member of `known` that `value` names, in any letter case."""
    known = list(known)
    wanted = slug(value) if isinstance(value, str) else value
    if isinstance(wanted, bool) or wanted not in known:
        raise SetupError(f"{name}: {quoted(value)} is not known here{suggest(wanted, known)}")
    return known[known.index(wanted)]


def listed(name: str, values: object) -> list[object]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise SetupError(f"{name} must be a list, not {quoted(values)}")
    return sorted(values, key=str) if isinstance(values, set | frozenset) else list(values)


def some_of(name: str, values: object, known: Iterable[T]) -> tuple[T, ...]:
    known = list(known)
    return tuple(one_of(name, value, known) for value in listed(name, values))


def mapping(name: str, values: object) -> Mapping[object, object]:
    if values is None:
        return {}
    if not isinstance(values, Mapping):
        raise SetupError(f"{name} must be a mapping, not {quoted(values)}")
    return values


def seat(name: str, player: object, ids: Sequence[str]) -> int:
    """The seat of a player given by seat, character or colour."""
    if isinstance(player, str):
        return ids.index(one_of(name, player, ids))
    index = whole(name, player)
    if not 0 <= index < len(ids):
        raise SetupError(f"{name}: there is no seat {quoted(index)}; seats are 0 to {len(ids) - 1}")
    return index


def ruleset(rules: object, kind: type[R]) -> R:
    if not isinstance(rules, kind):
        raise SetupError(
            f"rules must be a {kind.game} ruleset, as from load_rules, not {quoted(rules)}"
        )
    return rules


def seating(players: object, ids: Sequence[str], rules: Ruleset, clause: str) -> tuple[str, ...]:
    """Who plays, in order: the ids given, or the first so many of `ids`."""
    by_count = isinstance(plain_int(players), int)
    if isinstance(players, str):
        raise SetupError(f"players must be a list of names or a number, not {quoted(players)}")
    chosen = () if by_count else some_of("players", players, ids)
    number = whole("players", players) if by_count else len(chosen)
    if number not in rules.player_counts:
        counts = ", ".join(map(str, rules.player_counts))
        raise SetupError(f"these rules are for {counts} players, not {quoted(number)} [{clause}]")
    if len(set(chosen)) < len(chosen):
        raise SetupError(f"the players must all differ: {', '.join(chosen)} [{clause}]")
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
        place = f"the counter {name!r}"
        for owner, given in _by_owner(draft, name, place, value).items():
            count = whole(place, given)
            for mistake in out_of_range(place, count, 0, draft._counter(name).at_most):
                raise SetupError(mistake)
            _set_count(draft, name, owner, count)


def _is_counter(rules: Ruleset, name: str) -> bool:
    """A Python rule may count under any name."""
    return name in rules._counters or bool(name and rules._codes and name not in rules._cap_tallies)


def _by_owner(draft: Draft, name: str, place: str, value: object) -> dict[int | None, object]:
    is_one = isinstance(value, str) or not isinstance(value, Iterable)
    if is_one or draft._counter(name).per is not Period.PLAYER:
        return {None: value}
    ids = [player.id for player in draft.players]
    if isinstance(value, Mapping):
        return {seat(place, player, ids): count for player, count in value.items()}
    if len(counts := listed(place, value)) != len(ids):
        raise SetupError(f"{place} needs a count for each of {len(ids)} seats, not {quoted(value)}")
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
            discarded = some_of(f"discards of {name}", given[name], deck)
        else:
            discarded = tuple(card for card in before.discards if card in free)
        bag = tuple(sorted((free - Counter(discarded)).elements()))
        piles.append(Pile(name, len(bag), discarded, bag, before._drawn))
    draft.piles = tuple(piles)


def out_of_range(name: str, value: int, least: int, most: int) -> Iterator[str]:
    if not least <= value <= most:
        yield f"{name} is {quoted(value)}, but must be from {least} to {most}"


def unknown_values(name: str, values: Iterable[object], known: Iterable[object]) -> Iterator[str]:
    known = list(known)
    for value in values:
        if value not in known:
            yield f"{name}: {quoted(value)} is not known here{suggest(value, known)}"


def miscounted(
    table: Table, out: Mapping[str, Iterable[str]], dealt_from: Container[str] = ()
) -> Iterator[str]:
    """The cards that are not in exactly one place: a bag, its discards, or `out`.

    Only the piles in `dealt_from` may be smaller than their bags.
    """
    if [pile.id for pile in table.piles] != list(table.rules.decks):
        yield f"the piles must be {', '.join(table.rules.decks)}"
        return
    for pile in table.piles:
        deck = Counter(table.rules.decks[pile.id])
        found = Counter([*pile._bag, *pile.discards, *out.get(pile.id, ())])
        found.update(turned_up(table, pile.id))
        for card in found - deck:
            wrong = "is in two places at once" if card in deck else f"is no card of {pile.id}"
            yield f"{quoted(card)} {wrong}"
        yield from (f"{quoted(card)} is nowhere" for card in deck - found)
        least = 0 if pile.id in dealt_from else len(pile._bag)
        yield from out_of_range(f"the size of {pile.id}", pile.size, least, len(pile._bag))
        if list(pile._bag) != sorted(pile._bag):
            yield f"the bag of {pile.id} must be sorted"


def checked(draft: D, check: Callable[[D], Iterable[str]]) -> D:
    """The draft, ready to play on from, if nothing is wrong with it."""
    if mistakes := dict.fromkeys(check(draft)):
        raise SetupError("; ".join(mistakes))
    draft.update_abilities()
    return draft
