"""A whole game as one web page that needs no network."""

import base64
import json
import zlib
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from .. import svg
from . import words
from .pages import template
from .story import Beat, ending


def replay_page(beats: Sequence[Beat]) -> str:
    final = beats[-1].state
    return template("replay.html").render(
        title=words.TITLES[final.rules.game],
        beats=beats,
        ending=ending(final),
        first=Markup(svg.board(beats[0].state)),
        boards=_packed(svg.board(beat.state) for beat in beats),
    )


def _packed(boards: Iterable[str]) -> str:
    """Each distinct line once, and each board as a list of line numbers, deflated."""
    lines: dict[str, int] = {}
    frames = [[lines.setdefault(line, len(lines)) for line in b.split("\n")] for b in boards]
    data = json.dumps({"lines": list(lines), "frames": frames}, separators=(",", ":"))
    return base64.b64encode(zlib.compress(data.encode(), 9)).decode()
