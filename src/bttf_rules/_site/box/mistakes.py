"""The loader's complaints, which speak of keys and ids, for someone who sees only the forms."""

import re
from collections.abc import Iterable
from contextlib import suppress

from markupsafe import Markup

from ..._presenting.labels import key_label
from ..._presenting.markup import tag
from ..._text.errors import Problem
from ..._text.phrases import render, sentence
from .contents import Thing
from .reading import Reader

Mistake = tuple[str, str]
"""A place in the file, and what is wrong there."""

_FILE_WORD = re.compile(r"[`«]([^`»]*)[`»]|(?<!\w)'([^']*)'|([a-z]+(?:-[a-z]+)+)")
"""A key as either language sets it off, a quoted value, or the bare key of a setting."""


def in_file(problem: Problem, lang: str) -> str:
    return re.sub(r"`([^`]*)`", r"“\1”", sentence(problem.message, lang))


def in_forms(reader: Reader, problems: Iterable[Problem]) -> list[Mistake]:
    return [(problem.place, _labelled(reader, problem)) for problem in problems]


def _labelled(reader: Reader, problem: Problem) -> str:
    steps = re.findall(r"[^.]+", re.sub(r"\[\d+\]", "", problem.place))
    table, key = "".join(steps[1:2]), "".join(steps[-1:])
    game, lang = reader.box.game.name, reader.visit.lang

    quoted = reader.quoted

    def label(found: re.Match[str]) -> str:
        code, value, bare = found.groups()
        if value is not None:
            return quoted(reader.value(key, value))
        for within in (table, "if", "do"):
            with suppress(KeyError):
                return quoted(key_label(game, within, code or bare, lang))
        return bare or quoted(code)

    # What follows a semicolon is advice on what to type in a file.
    return sentence(_FILE_WORD.sub(label, render(problem.message, lang).partition("; ")[0]))


def paragraphs(reader: Reader, mistakes: Iterable[Mistake], own: Thing | None = None) -> Markup:
    """Each one, after the name of the thing that it lies in, if that is another."""
    lines = []
    for place, words in mistakes:
        at = f"{place.partition('.')[2].partition('[')[0]}."
        things = (one for one in reader.box.things.values() if at.startswith(f"{one.address}."))
        thing = next(things, own)
        lines.append(f"{reader.title(thing)}: {words}" if thing and thing != own else words)
    return Markup().join(tag("p", line) for line in dict.fromkeys(lines))
