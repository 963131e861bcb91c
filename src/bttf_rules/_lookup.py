"""Finding clauses by id or by plain words."""

from functools import cache

from ._core.catalogue import LANGUAGES
from ._core.clauses import Clause, all_clauses
from ._core.errors import ArgumentError, UnknownClause
from ._core.text import quoted, slug, suggest

_SHORTEST_STEM = 4
_WEIGHTS = (6, 3, 2, 1)
"""Of a clause's title, id, section and text."""


def checked_language(lang: object) -> str:
    """The catalogue for a language tag such as "es" or "es_MX"."""
    code = slug(lang).partition("-")[0] if isinstance(lang, str) else None
    if code is None or code not in LANGUAGES:
        raise ArgumentError(f"there is no language {quoted(lang)}{suggest(None, LANGUAGES)}")
    return code


def clause(id: str, lang: str = "en") -> Clause:
    """The clause with this id."""
    known = all_clauses(checked_language(lang))
    found = known.get(id.strip().lower()) if isinstance(id, str) else None
    if found is None:
        raise UnknownClause(f"there is no clause {quoted(id)}{suggest(id, known)}")
    return found


def clauses(query: str = "", lang: str = "en") -> tuple[Clause, ...]:
    """The clauses whose ids begin with `query`, or else those that match its words, best first.

    Letter case and accents do not matter. Words that match nothing in `lang` are tried in the
    other languages.
    """
    known = all_clauses(lang := checked_language(lang))
    if not isinstance(query, str):
        raise ArgumentError(f"a query is text, not {quoted(query)}")
    if by_id := tuple(c for c in known.values() if c.id.startswith(query.strip().lower())):
        return by_id
    words = slug(query[:200]).split("-")
    for must_all_match in (True, False):
        for language in sorted(LANGUAGES, key=lambda other: other != lang):
            scores = {
                id_: _score(words, parts, must_all_match) for id_, parts in _index(language).items()
            }
            if found := [id_ for id_ in scores if scores[id_]]:
                return tuple(known[id_] for id_ in sorted(found, key=lambda id_: -scores[id_]))
    return ()


@cache
def _index(lang: str) -> dict[str, list[list[str]]]:
    return {
        one.id: [slug(part).split("-") for part in (one.title, one.id, one.section, one.text)]
        for one in all_clauses(lang).values()
    }


def _matches(word: str, other: str) -> bool:
    """A short word matches itself, and a longer one also its plural and the like."""
    stem = word.removesuffix("s").removesuffix("ing")
    return (
        word == other
        or f"{word}s" == other
        or (len(stem) >= _SHORTEST_STEM and other.startswith(stem))
    )


def _score(words: list[str], parts: list[list[str]], must_all_match: bool) -> float:
    """Headings count most, and a short one more than a long one."""
    scores = [
        sum(
            weight * (1 + 1 / len(part))
            for part, weight in zip(parts, _WEIGHTS, strict=True)
            if any(_matches(word, other) for other in part)
        )
        for word in words
        if must_all_match or len(word) >= _SHORTEST_STEM
    ]
    is_enough = all(scores) if must_all_match else 2 * sum(map(bool, scores)) >= len(scores)
    return sum(scores) if is_enough else 0
