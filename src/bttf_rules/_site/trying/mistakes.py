"""A draft's mistakes: in the menus' words beside their fields, and by line under the text."""

import re

from markupsafe import Markup

from ..._presenting.labels import key_label
from ..._presenting.markup import listed, prose, tag
from ..._text.errors import Problem
from ..._text.phrases import sentence, slug
from .drafts import Draft

_MOST_TOLD = 10
_LISTED_IDS = re.compile(r";[^;:]*: [a-z0-9-]+(, [a-z0-9-]+)+\.$")
"""The end of a message that lists what was expected, which a menu shows by itself."""
_KEY = re.compile("[`«]([^`»]*)[`»]")
"""A key, as English or Spanish sets it off."""


def in_menus(draft: Draft) -> list[tuple[str, str]]:
    """The place of each, and its words with the label of a field in place of its key."""
    visit = draft.visit

    def labelled(key: re.Match[str]) -> str:
        for within in ("rule", "do", "if"):
            try:
                return visit.say(
                    "“{do}”", do=key_label(draft.game.name, within, key[1], visit.lang)
                )
            except KeyError:
                continue
        return visit.say("“{do}”", do=key[1])

    def said(problem: Problem) -> str:
        words = _LISTED_IDS.sub(".", sentence(problem.message, visit.lang))
        return _KEY.sub(labelled, words)

    return [(one.place, said(one)) for one in draft.problems[: 10 * _MOST_TOLD]]


def in_text(draft: Draft) -> Markup:
    say, told = draft.visit.say, []
    for problem in draft.problems[:_MOST_TOLD]:
        line = _line(draft.text, problem)
        where = tag("b", say("Line {n}:", n=line)) if line else None
        key = tag("code", problem.place.rpartition(".")[2]) if problem.place else None
        words = prose(sentence(problem.message, draft.visit.lang))
        told.append(tag("span", listed(filter(None, (where, key, words)), " ")))
    if more := len(draft.problems[_MOST_TOLD:]):
        told.append(tag("span", say("Further mistakes: {n}", n=more)))
    return listed(told, "")


def _line(text: str, problem: Problem) -> int | None:
    """The line whose header and key spell the most of a place."""
    wanted = [slug(part) for part in re.sub(r"\[\d+\]", "", problem.place).split(".")]
    header, best = list[str](), (0, 0)
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"\s*\[+([^\]=]*)\]", line):
            spelled = header = [*map(slug, found[1].split("."))]
        elif found := re.match(r"\s*([^#={\[]+)=", line):
            spelled = [*header, *map(slug, found[1].split("."))]
        else:
            continue
        shared = min(len(spelled), len(wanted))
        if spelled[:shared] == wanted[:shared] and shared > best[0]:
            best = shared, number
    return best[1] or None
