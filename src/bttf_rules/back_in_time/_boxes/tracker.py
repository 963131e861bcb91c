"""Other Turn Trackers. Reviews fix their length, and a Movement Card on every space."""

from collections.abc import Sequence

from ..._formats.strict import Entry
from ..._laws.luck import Luck
from ..._stand_ins import Box, is_made_up, made_up, put
from .._vocabulary import Icon

_EARLY = 10
"""The spaces of the tracker's first half."""
_STARTS = ((2, 2, 0), (4, 2, 0), (4, 5, 0), (0, 2, 4))
"""For 2, 3 and 4 players. All get equally many turns, and one count plays the reported 20."""
_TROUBLES = (Icon.TROUBLE_1, Icon.TROUBLE_2, Icon.TROUBLE_3)
_CHECKS = {Icon.LOVE_CHECK: 1, Icon.LOVE_CHECK_TWICE: 2}
_MOVEMENTS = {Icon.MOVEMENT: 1, Icon.MOVEMENT_TWICE: 2}

Columns = Sequence[Sequence[Icon]]


def main_side(box: Box) -> Entry:
    """The side for the most players."""
    return max(box.cards("tracker"), key=lambda side: max(side["players"], default=0))


def _tally(columns: Columns, worth: dict[Icon, int]) -> int:
    return sum(worth.get(icon, 0) for column in columns for icon in column)


def early_checks(box: Box) -> int:
    return _tally(main_side(box)["columns"][:_EARLY], _CHECKS)


def late_checks(box: Box) -> int:
    return _tally(main_side(box)["columns"][_EARLY:], _CHECKS)


def double_movements(box: Box) -> int:
    return _tally(main_side(box)["columns"], {Icon.MOVEMENT_TWICE: 1})


def vary(box: Box) -> None:
    """The sides get as many of each icon as each other, on spaces of their own."""
    luck, main = box.luck("tracker"), main_side(box)
    early, late, doubles = early_checks(box), late_checks(box), double_movements(box)
    spare_cards = max(len(box["movement"]) - len(main["columns"]), 0)
    if is_made_up(main, "columns"):
        early = box.total("early-love-checks", luck.between(1, 6))
        late = box.total("late-love-checks", luck.between(3, 8))
        doubles = box.total("double-movements", min(luck.between(1, 4), spare_cards))
    for side in made_up(box.cards("tracker"), "columns"):
        side["columns"] = _columns(luck, len(side["columns"]), early, late, doubles)
    starts = dict(zip("234", box.luck("starts").pick(_STARTS), strict=True))
    if starts.keys() == box["settings"]["tracker-start"].keys() and _fit(box, starts):
        put(box["settings"], "tracker-start", starts)


def _fit(box: Box, starts: dict[str, int]) -> bool:
    """Whether each count gets a turn, and Movement Cards enough. An owner's side may not do."""
    for side in box.cards("tracker"):
        for players in side["players"]:
            turns = side["columns"][starts.get(str(players), 0) :]
            if not turns or _tally(turns, _MOVEMENTS) > len(box["movement"]):
                return False
    return True


def _columns(luck: Luck, length: int, early: int, late: int, doubles: int) -> list[list[str]]:
    spaces = range(length)
    twice = luck.take(list(spaces[min(5, max(length - doubles, 0)) :]), doubles)
    columns = [[Icon.MOVEMENT_TWICE if n in twice else Icon.MOVEMENT] for n in spaces]
    for level, icon in enumerate(_TROUBLES):
        third = spaces[2 + 6 * level : 8 + 6 * level]
        for n in luck.take(list(third), luck.pick((1, 2, 2, 3))):
            columns[n].insert(0, icon)
    first = _checks(luck, spaces[3:_EARLY], early, luck.between(0, (early - 1) // 2))
    second = _checks(luck, spaces[_EARLY:], late, luck.between(1, late // 2))
    for n, icon in (*first, *second):
        columns[n].append(icon)
    return [[icon.value for icon in column] for column in columns]


def _checks(luck: Luck, spaces: range, checks: int, twice: int) -> list[tuple[int, Icon]]:
    """So many love checks, with about `twice` pairs of them sharing a space."""
    twice = min(max(twice, checks - len(spaces)), checks // 2)
    icons = [Icon.LOVE_CHECK_TWICE] * twice + [Icon.LOVE_CHECK] * (checks - 2 * twice)
    return list(zip(luck.take(list(spaces), len(icons)), icons, strict=False))
