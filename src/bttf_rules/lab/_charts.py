"""Charts of a game's gauges by turn, as SVG that fits any width without shrinking its text."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor

from .._games import game_named

ByTurn = Mapping[str, tuple[float, ...]]

_MOST_TICKS = 6
_TOP, _BOTTOM = 34, 164
_LEFT, _WIDTH = 10, 86
"""In percent."""
NAMESPACE = ' xmlns="http://www.w3.org/2000/svg"'
"""A file of its own needs this, and a web page does not."""
_FRAME = (
    f"<svg{NAMESPACE} "
    'width="100%" height="{height}" role="img" '
    'aria-label="{title}" font-family="system-ui, sans-serif" font-size="12" fill="currentColor">'
    '<text y="16" font-size="14" font-weight="600">{title}</text>{parts}</svg>'
)
_LINE = 'fill="none" vector-effect="non-scaling-stroke"'
_BASE = 'stroke="#6b7fa3" stroke-width="2" stroke-dasharray="5 4" class="without"'
_OURS = 'stroke="#d9590f" stroke-width="2.5" class="with"'


def ticks(least: float, most: float) -> range:
    """A few round numbers that span these two."""

    def axis(step: int) -> range:
        first = floor(least / step) * step
        return range(first, max(ceil(most / step) * step, first + step) + 1, step)

    axes = (axis(step * 10**power) for power in range(12) for step in (1, 2, 5))
    return next(one for one in axes if len(one) <= _MOST_TICKS)


def padded(values: Sequence[float], length: int) -> list[float]:
    """Once all the games are over, their mean stays where it is."""
    return [*values, *[values[-1] if values else 0.0] * (length - len(values))]


def charts(game: str, ours: ByTurn, base: ByTurn | None = None) -> dict[str, str]:
    record, found = game_named(game), {}
    for key, label in record.gauges:
        lines = {_OURS: ours.get(key, ())}
        if base is not None:
            lines = {_BASE: base.get(key, ()), **lines}
        if length := max(map(len, lines.values())):
            title = f"{label}, on average, by {record.period}"
            parts = _parts({style: padded(line, max(2, length)) for style, line in lines.items()})
            found[key] = _FRAME.format(title=title, height=_BOTTOM + 26, parts="".join(parts))
    return found


def _parts(lines: Mapping[str, Sequence[float]]) -> Iterator[str]:
    values = [value for line in lines.values() for value in line]
    axis, last = ticks(min(values), max(values)), len(values) // len(lines) - 1

    def across(turn: int) -> str:
        return f"{_LEFT + _WIDTH * turn / last:.2f}%"

    def down(value: float) -> str:
        return f"{_TOP + (_BOTTOM - _TOP) * (axis[-1] - value) / (axis[-1] - axis[0]):.1f}"

    end = 'text-anchor="end"'
    for tick in axis:
        ends = f'x1="{across(0)}" x2="{across(last)}" y1="{down(tick)}" y2="{down(tick)}"'
        yield f'<line {ends} stroke="currentColor" opacity=".15"/>'
        yield f'<text x="{across(0)}" y="{down(tick)}" dx="-7" dy="4" {end}>{tick}</text>'
    for turn in range(0, last + 1, ticks(0, last).step):
        yield f'<text x="{across(turn)}" y="{_BOTTOM + 18}" text-anchor="middle">{turn}</text>'
    # Points cannot be given in percent, so the lines are stretched to the width instead.
    frame = f'x="{across(0)}" width="{_WIDTH}%" height="{_BOTTOM}" overflow="visible"'
    yield f'<svg {frame} viewBox="0 0 {last} {_BOTTOM}" preserveAspectRatio="none">'
    for style, line in lines.items():
        points = " ".join(f"{turn},{down(value)}" for turn, value in enumerate(line))
        yield f'<polyline points="{points}" {_LINE} {style}/>'
    yield "</svg>"
