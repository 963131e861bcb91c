"""Finding clauses by id or by plain words."""

from ._core.catalogue import LANGUAGES
from ._core.clauses import Clause, all_clauses
from ._core.errors import ArgumentError, UnknownClause
from ._core.text import quoted, slug, suggest


def checked_language(lang: object) -> str:
    code = slug(lang).partition("-")[0] if isinstance(lang, str) else None
    if code is None or code not in LANGUAGES:
        raise ArgumentError(f"there is no language {quoted(lang)}{suggest(None, LANGUAGES)}")
    return code


def clause(id: str, lang: str = "en") -> Clause:
    """The clause with this id."""
    checked_language(lang)
    found = all_clauses().get(id.strip().lower()) if isinstance(id, str) else None
    if found is None:
        raise UnknownClause(f"there is no clause {quoted(id)}{suggest(id, all_clauses())}")
    return found


def clauses(query: str = "", lang: str = "en") -> tuple[Clause, ...]:
    """The clauses whose ids begin with `query`, or else those with all its words, best first."""
    checked_language(lang)
    if not isinstance(query, str):
        raise ArgumentError(f"a query is text, not {quoted(query)}")
    every = all_clauses().values()
    if by_id := tuple(c for c in every if c.id.startswith(query.strip().lower())):
        return by_id
    scored = [(_score(slug(query).split("-"), c), c) for c in every]
    return tuple(c for score, c in sorted(scored, key=lambda pair: -pair[0]) if score)


def _score(words: list[str], clause: Clause) -> float:
    """0 unless every word begins some word of the clause. Headings count most."""
    parts = ((clause.title, 6), (clause.id, 3), (clause.section, 2), (clause.text, 1))
    total = 0.0
    for word in words:
        score = sum(
            weight * (1 + 1 / len(slug(text).split("-")))
            for text, weight in parts
            if word and f"-{word}" in f"-{slug(text)}"
        )
        if not score:
            return 0
        total += score
    return total
