"""A whole game as one web page that needs no network."""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from hashlib import sha256

from markupsafe import Markup

from .. import svg
from .._api.record import Record, setup_of
from .._engine.state import State
from .._presenting import words
from . import story
from .pages import template


def replay_page(record: Record[State]) -> str:
    decisions = list(story.decisions(record))
    final = decisions[-1].state
    return template("replay.html").render(
        title=words.TITLES[final.rules.game],
        mark=_mark(record, len(record.actions)),
        decisions=decisions,
        ending=story.ending(final),
        first=Markup(_boards(decisions[0].state)),
        boards=_packed(_boards(decision.state) for decision in decisions),
    )


def is_page_of(record: Record[State], page: bytes) -> bool:
    """Whether a page shows this game, or an earlier part of it."""
    found = re.search(rb'name="game" content="(([0-9]{1,9}) \w+)"', page)
    return found is not None and found[1].decode() == _mark(record, int(found[2]))


def _mark(record: Record[State], steps: int) -> str:
    told = json.dumps([setup_of(record.start), *map(str, record.actions[:steps])])
    return f"{steps} {sha256(told.encode()).hexdigest()[:16]}"


def _boards(state: State) -> str:
    """The wide picture, then the narrow one. The page's styles show the one that suits."""
    return f"{svg.board(state)}\n{svg.board(state, narrow=True)}"


def _packed(boards: Iterable[str]) -> str:
    """Each distinct line once, and each board as a list of line numbers, deflated."""
    lines: dict[str, int] = {}
    frames = [[lines.setdefault(line, len(lines)) for line in b.split("\n")] for b in boards]
    data = json.dumps({"lines": list(lines), "frames": frames}, separators=(",", ":"))
    return base64.b64encode(zlib.compress(data.encode(), 9)).decode()
