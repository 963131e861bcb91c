"""Finding clauses by id or by plain words."""

from functools import cache

from .catalogue import LANGUAGES
from .clauses import Clause, all_clauses
from .errors import ArgumentError, UnknownClause
from .phrases import quoted, slug, suggest

# The site's `search.js` ranks clauses in the same way, with these values.
SHORTEST_STEM = 4
WEIGHTS = (6, 3, 2, 1)
"""Of a clause's title, id, section and text."""
FILLERS = frozenset(
    """
    a an and are be can cant could do does for happen happens have how i if in is it many may much
    must my of on or our should that the there to we what when where which who why with you your
    al como con cual cuales cuando cuanta cuantas cuanto cuantos de del donde el en es esta hace hay
    la las lo los me mi mis o para pasa podemos por puede pueden puedo que quien se si un una y
    """.split()  # noqa: SIM905
)
"""The words that only make a question of a subject. A clause need not hold them."""
FILLER_WEIGHT = 0.25
_LONGEST_QUERY = 200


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


def clauses(query: str = "", lang: str = "en") -> tuple[Clause, ...]:
    """The clauses whose ids begin with `query`, or else those that match its words, best first.

    A plain question will do, and letter case and accents do not matter. Words that match nothing
    in `lang` are tried in the other languages.

    :raises ArgumentError: for an argument that it cannot use.
    """
    known = all_clauses(lang := checked_language(lang))
    if not isinstance(query, str):
        raise ArgumentError(f"a query is text, not {quoted(query)}")
    if by_id := tuple(c for c in known.values() if c.id.startswith(query.strip().lower())):
        return by_id
    words = slug(query[:_LONGEST_QUERY]).split("-")
    subject = [word for word in words if word not in FILLERS] or words
    for needed in (len(subject), len(subject) / 2):
        for language in sorted(LANGUAGES, key=lambda other: other != lang):
            if found := _ranked(words, subject, needed, language):
                return tuple(known[id_] for id_ in found)
    return ()


@cache
def word_index(lang: str) -> dict[str, list[list[str]]]:
    """The words of each clause's title, id, section and text."""
    return {
        one.id: [slug(part).split("-") for part in (one.title, one.id, one.section, one.text)]
        for one in all_clauses(lang).values()
    }


def _ranked(words: list[str], subject: list[str], needed: float, lang: str) -> list[str]:
    """The ids of the clauses that hold so many of the subject's words, best first."""
    scores = {
        id_: sum(_score(word, parts) * (1 if word in subject else FILLER_WEIGHT) for word in words)
        for id_, parts in word_index(lang).items()
        if sum(_score(word, parts) > 0 for word in subject) >= needed
    }
    return sorted(scores, key=lambda id_: -scores[id_])


def _score(word: str, parts: list[list[str]]) -> float:
    """Headings count most, and a short one more than a long one."""
    return sum(
        weight * (1 + 1 / len(part))
        for part, weight in zip(parts, WEIGHTS, strict=True)
        if any(_matches(word, other) for other in part)
    )


def _matches(word: str, other: str) -> bool:
    """A short word matches itself, and a longer one also its plural and the like."""
    stem = word.removesuffix("s").removesuffix("ing")
    return other in (word, f"{word}s") or (len(stem) >= SHORTEST_STEM and other.startswith(stem))
