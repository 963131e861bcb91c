"""Finding clauses by id or by plain words."""

from .catalogue import LANGUAGES
from .clauses import Clause, all_clauses
from .errors import ArgumentError, UnknownClause
from .lexicon import words_of
from .phrases import quoted, slug, suggest
from .ranking import index, prefixes

LONGEST_QUERY = 300


def checked_language(lang: object) -> str:
    """The catalogue for a language tag such as "es" or "es_MX"."""
    code = slug(lang).partition("-")[0] if isinstance(lang, str) else None
    if code is None or code not in LANGUAGES:
        raise ArgumentError(f"there is no language {quoted(lang)}{suggest(None, LANGUAGES)}")
    return code


def clause(id: str, lang: str = "en") -> Clause:
    """The clause with this id.

    :raises UnknownClause: if no clause has it.
    :raises ArgumentError: for an argument that it cannot use.
    """
    known = all_clauses(checked_language(lang))
    found = known.get(id.strip().lower()) if isinstance(id, str) else None
    if found is None:
        raise UnknownClause(f"there is no clause {quoted(id)}{suggest(id, known)}")
    return found


def _prefix(game: object) -> str:
    name = slug(game) if isinstance(game, str) else ""
    if (prefix := prefixes().get(name, f"{name}.")) not in prefixes().values():
        raise ArgumentError(f"there is no game {quoted(game)}{suggest(game, prefixes())}")
    return prefix


def clauses(query: str = "", lang: str = "en", *, game: str | None = None) -> tuple[Clause, ...]:
    """The clauses whose ids begin with `query`, or else those that answer it, best first.

    Ask as a player would: letter case, accents and small slips do not matter. A question in
    another language than `lang` is understood too. `game`, such as "back-in-time" or "bit", keeps
    to that game.

    :raises ArgumentError: for an argument that it cannot use.
    """
    known = all_clauses(lang := checked_language(lang))
    if not isinstance(query, str):
        raise ArgumentError(f"a query is text, not {quoted(query)}")
    prefix, start = "" if game is None else _prefix(game), query.strip().lower()
    if by_id := [id_ for id_ in known if id_.startswith(start)]:
        return tuple(known[id_] for id_ in by_id if id_.startswith(prefix))
    words = words_of(query[:LONGEST_QUERY])
    best = index(lang)
    if best.strangers(words):
        best = min(best, *map(index, LANGUAGES), key=lambda one: len(one.strangers(words)))
    return tuple(known[id_] for id_ in best.ranked(words, prefix))
