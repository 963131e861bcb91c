"""Other Location Events, and other homes for the Items."""

from collections.abc import Callable, Sequence

from ..._formats.strict import Entry
from ..._laws.luck import Luck
from ..._stand_ins import Box, made_up, shuffled
from .._vocabulary import Face

_ICONS = [face.value for face in Face if face is not Face.WRENCH]
_SWAPS = 2000
"""Far more than it takes to bring the Items to any count that they can reach."""


def needs_one(event: Entry) -> bool:
    return len(event["icons"]) == 1


def needs_three(event: Entry) -> bool:
    return len(event["icons"]) >= 3


def needs_wrench(event: Entry) -> bool:
    return Face.WRENCH in event["icons"]


def brings_biff(event: Entry) -> bool:
    return bool(event.get("biff"))


def stays_in_its_year(item: Entry) -> bool:
    return bool(item["deck"] == item["year"])


def still_wanted(
    total: int, cards: Sequence[Entry], free: Sequence[Entry], test: Callable[[Entry], bool]
) -> int:
    """How many `free` cards must pass a test, for `total` of all the `cards` to do so."""
    return max(total - sum(map(test, cards)) + sum(map(test, free)), 0)


def vary(box: Box) -> None:
    _vary_icons(box, box.luck("icons"))

    luck, events = box.luck("biff events"), box.cards("event")
    free = shuffled(luck, made_up(events, "biff"))
    total = box.total("biff-events", luck.between(6, 24))
    biffs = still_wanted(total, events, free, brings_biff)
    for n, event in enumerate(free):
        event["biff"] = n < biffs

    # Every year keeps its Events, since only they yield its Items.
    luck = box.luck("places")
    for event in luck.some(made_up(events, "location"), 16):
        event["location"] = luck.pick(box["year"][str(event["year"])]["locations"])

    _vary_homes(box, box.luck("items"))


def _vary_icons(box: Box, luck: Luck) -> None:
    events = box.cards("event")
    free = shuffled(luck, made_up(events, "icons"))

    def wanted(key: str, drawn: int, test: Callable[[Entry], bool]) -> int:
        return still_wanted(box.total(key, drawn), events, free, test)

    ones = wanted("one-icon-events", luck.between(8, 36), needs_one)
    threes = wanted("three-icon-events", luck.between(2, 20), needs_three)
    wrenches = wanted("wrench-events", max(luck.between(-12, 12), 0), needs_wrench)
    if "three-icon-events" in box["totals"]:  # What was counted comes before what was drawn.
        ones = min(ones, len(free) - threes)
    for n, event in enumerate(free):
        size = 1 if n < ones else 3 + luck.one_in(8) if n < ones + threes else 2
        event["icons"] = luck.take(_ICONS * 2, size)
    for event in luck.take(free, wrenches):
        event["icons"] = [*event["icons"][1:], Face.WRENCH.value]


def _vary_homes(box: Box, luck: Luck) -> None:
    """The Items trade homes, so each space stays home to one."""
    items = box.cards("item")
    free = made_up(items, "year", "location")
    total = box.total("same-year-items", max(luck.between(-8, 8), 0))
    wanted = still_wanted(total, items, free, stays_in_its_year)
    decks = [item["deck"] for item in free]
    homes = shuffled(luck, [(item["year"], item["location"]) for item in free])
    excess = sum(deck == year for deck, (year, _) in zip(decks, homes, strict=True)) - wanted
    for _ in range(_SWAPS if free else 0):
        if not excess:
            break
        a, b = luck.below(len(free)), luck.below(len(free))
        before = (decks[a] == homes[a][0]) + (decks[b] == homes[b][0])
        change = (decks[a] == homes[b][0]) + (decks[b] == homes[a][0]) - before
        if abs(excess + change) <= abs(excess):
            homes[a], homes[b], excess = homes[b], homes[a], excess + change
    for item, home in zip(free, homes, strict=True):
        item["year"], item["location"] = home
