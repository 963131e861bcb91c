"""What the games share for drawing other plausible values in place of their stand-ins."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from ._engine.chance import mix
from ._engine.components import Source
from ._formats.strict import Entry
from ._laws.luck import Luck

T = TypeVar("T")


class Box:
    """A copy of a ruleset's document, in which only stand-ins can be changed."""

    def __init__(self, document: Entry, seed: int = 0) -> None:
        # Values are replaced and never changed in place, so two levels are copy enough.
        self.document: Entry = {
            name: {key: dict(part) if type(part) is dict else part for key, part in table.items()}
            for name, table in document.items()
        }
        self._seed = seed

    def __getitem__(self, table: str) -> Entry:
        found: Entry = self.document.get(table, {})
        return found

    def cards(self, table: str) -> list[Entry]:
        return list(self[table].values())

    def luck(self, subject: str) -> Luck:
        """Each subject has its own, so that entering one value leaves the others' draws alone."""
        return Luck.seeded(mix(self._seed ^ crc32(subject.encode())))

    def total(self, key: str, drawn: int) -> int:
        """What the owner counted under `totals`, or else what was drawn."""
        return int(self["totals"].get(key, drawn))


def is_made_up(entry: Entry, key: str) -> bool:
    return bool(entry.get("sources", {}).get(key, entry.get("source")) == Source.STAND_IN)


def made_up(entries: Sequence[Entry], *keys: str) -> list[Entry]:
    """The entries in which all these keys hold stand-ins."""
    return [entry for entry in entries if all(is_made_up(entry, key) for key in keys)]


def put(entry: Entry, key: str, value: object) -> None:
    """Change a value, if it is a stand-in."""
    if is_made_up(entry, key):
        entry[key] = value


def shuffled(luck: Luck, things: Sequence[T]) -> list[T]:
    return luck.take(list(things), len(things))


def dealt(luck: Luck, total: int, bounds: Sequence[tuple[int, int]]) -> list[int]:
    """A total dealt out at random, each share within its bounds if the total allows that.

    No share falls below its least. They pass their most only when all have reached it.
    """
    shares = [least for least, _ in bounds]
    room = [n for n, (least, most) in enumerate(bounds) for _ in range(most - least)]
    left = total - sum(shares) if bounds else 0
    for n in luck.take(room, left):
        shares[n] += 1
    for extra in range(total - sum(shares) if bounds else 0):
        shares[extra % len(shares)] += 1
    return shares


def redeal(
    luck: Luck,
    total: int,
    cards: Sequence[Entry],
    free: Sequence[Entry],
    amount: Callable[[Entry], int],
    bounds: Callable[[Entry], tuple[int, int]],
) -> list[tuple[Entry, int]]:
    """A share for each `free` card, so that `amount` adds up to `total` over all the `cards`."""
    fixed = sum(map(amount, cards)) - sum(map(amount, free))
    return list(zip(free, dealt(luck, total - fixed, [*map(bounds, free)]), strict=True))


def amounts(effects: Sequence[Mapping[str, Any]], key: str) -> int:
    """The sum of the plain amounts of one effect, such as the Biff symbols of a card."""
    return sum(n for effect in effects if type(n := effect.get(key)) is int)


class Unknown(NamedTuple):
    """One number that sums up some stand-ins, and its term in the game's difficulty model."""

    key: str
    """Where an owner enters it."""
    question: str
    """In English, and in the catalogues."""
    read: Callable[[Box], float]
    is_open: Callable[[Box], bool]
    """Whether a stand-in still bears on it."""
    weight: float
    """What one more adds to the log odds of a win."""
