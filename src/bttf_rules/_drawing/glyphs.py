"""The symbols: plain shapes on a grid of 20, no two alike in outline."""

from .boxes import Box

_PATHS = {
    "arrow": "M1 7.5h9V3l9 7-9 7v-4.5H1z",
    "biff": "M2 5l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z",
    "car": "M0 10l5-1.5L8 5h7l5 4.5V14h-2a2.5 2.5 0 01-5 0H7a2.5 2.5 0 01-5 0H0z",
    "courage": "M10 1l8 3v6q0 6-8 9-8-3-8-9V4z",
    "doc": "M6 1h8v2h-1.5v5L18 17q.5 2-1.5 2h-13Q1.5 19 2 17l5.5-9V3H6z",
    "done": "M1 11l3-3 4 4 8-9 3 3L8 18z",
    "fist": "M2 4h3v5H2zM6 2h3.5v7H6zM10.5 2H14v7h-3.5zM15 4h3v5h-3zM2 10h16v3l-4 6H6l-4-6z",
    "flag": "M3 1h2v1h13l-3 5 3 5H5v7H3z",
    "flux": "M1 4l3-3 6 6 6-6 3 3-7 7v8H8v-8z",
    "item": "M10 1l9 9-9 9-9-9z",
    "knowledge": "M1 3q5-1 8 2v13q-3-3-8-2zM19 3q-5-1-8 2v13q3-3 8-2z",
    "lightning": "M12 0L3 12h6l-2 8L17 8h-6z",
    "love": "M10 18L2.5 10A4.7 4.7 0 0110 4.5 4.7 4.7 0 0117.5 10z",
    "paradox": "M3 1h14v2l-5.5 7 5.5 7v2H3v-2l5.5-7L3 3z",
    "person": "M10 1a4 4 0 010 8 4 4 0 010-8zM2 19q0-9 8-9t8 9z",
    "speed": "M1 3h4l6 7-6 7H1l6-7zM9 3h4l6 7-6 7H9l6-7z",
    "trouble": "M10 1l10 17H0zM9 7v6h2V7zM9 14v2h2v-2z",
    "wild": "M10 0l2.8 6.7 7.2.6-5.5 4.7 1.7 7L10 15.3 3.8 19l1.7-7L0 7.3l7.2-.6z",
    "wrench": "M1 16l7.5-7.5Q7 1 15 1l-3 4 3 3 4-3q0 8-7.5 6.5L4 19z",
}


def glyph(name: str, fill: str, size: int = 14) -> Box:
    path = f'<path transform="scale({size / 20})" d="{_PATHS[name]}" fill="{fill}"/>'
    return Box(size, size, path)
