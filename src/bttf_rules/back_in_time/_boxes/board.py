"""Other maps of Hill Valley, with their DeLorean Tracks and part costs."""

from ..._laws.luck import Luck
from ..._stand_ins import Box, dealt, is_made_up, made_up, put, redeal, shuffled

_TOWER, _SCHOOL, _LOT = "clock-tower", "hill-valley-high", "school-parking-lot"
_DOCS = "doc-browns-house"


def vary(box: Box) -> None:
    board, track = box["board"], box["track"]
    # An owner's track says much about the ring, so the ring then stays.
    if is_made_up(track, "spots"):
        put(board, "ring", _ring(box.luck("ring"), board["ring"]))
        _lay_track(box, box.luck("track"))
    elif at_docs := [n for n, spot in enumerate(track["spots"]) if spot == _DOCS]:
        put(track, "driveway", box.luck("track").pick(at_docs))
    put(board, "square-links", _links(box.luck("links"), board["ring"]))

    luck, parts = box.luck("parts"), box.cards("part")
    total = box.total("part-symbols", luck.between(4, 9))
    free = made_up(parts, "cost")
    for part, cost in redeal(luck, total, parts, free, lambda p: p["cost"], lambda _: (1, 4)):
        part["cost"] = min(cost, 12)


def _ring(luck: Luck, ring: list[str]) -> list[str]:
    """The escort example puts the school beside its parking lot, and two steps from the tower."""
    others = shuffled(luck, [place for place in ring if place not in (_TOWER, _SCHOOL, _LOT)])
    if len(others) != len(ring) - 3 or _DOCS not in others or len(others) < 3:
        return ring
    others.remove(_DOCS)
    between = others.pop()
    others.insert(luck.below(len(others)), _DOCS)  # On the DeLorean's way, and not at its end.
    onward = [between, _SCHOOL, _LOT, *others]
    return [_TOWER, *(reversed(onward) if luck.one_in(2) else onward)]


def _links(luck: Luck, ring: list[str]) -> list[str]:
    """A review puts Town Square before the Clock Tower. The links are spread around the ring."""
    count, first = luck.between(3, 6), ring.index(_TOWER) if _TOWER in ring else 0
    steps = [(n * len(ring) + luck.below(count)) // count for n in range(count)]
    return list(dict.fromkeys(ring[(first + step) % len(ring)] for step in steps))


def _lay_track(box: Box, luck: Luck) -> None:
    """Around the ring, between the ends that reviews report, by way of the driveway."""
    track, ring = box["track"], box["board"]["ring"]
    start, end = track["spots"][0], track["spots"][-1]
    house = _DOCS if _DOCS in ring else track["spots"][track["driveway"]]
    if len({start, house, end} & set(ring)) < 3:
        return
    ways = ([*way[way.index(start) :], *way[: way.index(start)]] for way in (ring, ring[::-1]))
    way = next(way for way in ways if way.index(house) < way.index(end))
    before, after = way[: way.index(house)], way[way.index(house) : way.index(end)]

    length = box.total("track-spots", luck.between(12, 20))
    ready = min(box["settings"]["ready-zone"], length // 3)
    share = (length - ready) * len(before) // (len(before) + len(after))
    put(track, "driveway", max(share + luck.between(-1, 1), len(before)))
    rest = max(length - ready - track["driveway"], 1)
    spots = [*_spots(luck, before, track["driveway"]), *_spots(luck, after, rest), *[end] * ready]
    track["spots"] = spots


def _spots(luck: Luck, places: list[str], count: int) -> list[str]:
    """So many spots along these places. If there are too few, the last places get none."""
    shares = dealt(luck, count, [(1, 2 + count // len(places))] * len(places))
    return [place for place, n in zip(places, shares, strict=True) for _ in range(n)][:count]
