"""What is wrong with a box's text, and the texts that can be made from it."""

import re
from contextlib import suppress
from functools import lru_cache

from ..._engine.components import Source
from ..._formats.displacing import values_of
from ..._formats.files import comments_in
from ..._formats.strict import Invalid
from ..._game import AnyGame
from ..._games import GAMES
from ..._text.errors import Problem, RulesError
from ..._text.phrases import slug
from ..documents import document_of, rewritten
from ..rulesets import box_from
from .changes import Change
from .contents import Contents

_ROUNDS = 4
"""Leaving one entry out may show up another that names it."""


def games_in(text: str) -> list[str]:
    """Those that it has a section for. If that cannot be told, those that a header names."""
    with suppress(Invalid):
        if games := [game for game in GAMES if game in document_of(text)]:
            return games
    headers = [slug(line) for line in text.splitlines() if line.lstrip().startswith("[")]
    return [game for game in GAMES if any(header.startswith(game) for header in headers)]


@lru_cache(maxsize=4)
def problems_of(game: AnyGame, text: str) -> tuple[Problem, ...]:
    try:
        box_from(game.name, text)
    except RulesError as error:
        return error.problems
    return ()


@lru_cache(maxsize=2)
def without_mistakes(game: AnyGame, text: str) -> str:
    """The text less each entry or value that has one. Empty if that does not mend it."""
    rest = text
    for _ in range(_ROUNDS):
        try:
            document = document_of(rest)
        except Invalid:
            return ""
        for problem in problems_of(game, rest):
            table, (*path, last) = document, re.split(r"[.\[]", problem.place)[:3]
            for key in path:
                table = inner if isinstance(inner := table.get(key), dict) else {}
            if path[1:]:
                table.pop(last, None)
        if document == document_of(rest):
            return ""
        if not problems_of(game, rest := rewritten(rest, document)):
            return rest
    return ""


def joined(game: AnyGame, text: str, other: str) -> str:
    """`text`, with the comments of `other` and whatever only `other` has entered."""
    box, theirs = Contents(game, text), Contents(game, other)
    change, given = Change(box), document_of(other).get(game.name, {})
    own = dict(box.rules._tables())
    for path, entry in theirs.rules._tables():
        values, mine = given.get(path[0], {}), own.get(path)
        values = values.get(path[1], {}) if path[1:] else values
        if box.is_whole(path[0]):
            if entry.source is Source.OWNER and not (mine and mine.source is Source.OWNER):
                change.put_as_it_is(path, values)
        elif news := {
            key: value
            for key, value in values_of(values).items()
            if entry.source_of(key) is Source.OWNER and not box.has_entered(path, key)
        }:
            change.put_values(path, news)
    known = set(comments_in(text))
    notes = "".join(f"{line}\n" for line in comments_in(other) if line not in known)
    return rewritten(text, change.document) + (notes and f"\n{notes}")
