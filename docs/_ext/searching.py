"""Site search that ignores accents and finds single clauses. `_static/search.js` is its client."""

import json
import unicodedata

from sphinx.search.en import SearchEnglish
from sphinx.search.es import SearchSpanish

import bttf_rules as bttf
from bttf_rules._presenting.markup import BASES, homes
from bttf_rules._presenting.words import TITLES
from bttf_rules._text import search as _lookup
from bttf_rules._text.catalogue import translate


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


class English(SearchEnglish):
    def split(self, input: str) -> list[str]:
        return super().split(_folded(input))


class Spanish(SearchSpanish):
    stopwords = frozenset(map(_folded, SearchSpanish.stopwords))

    def split(self, input: str) -> list[str]:
        return super().split(_folded(input))


def clause_index(lang: str) -> str:
    """A script with each clause's words, as `bttf.clauses` searches them."""
    clauses = [
        {
            "id": clause.id,
            "page": homes()[clause.id],
            "title": clause.title,
            "text": f"{clause.text} ({translate(BASES[clause.basis][1], lang)})",
            "words": [" ".join(part) for part in _lookup.word_index(lang)[clause.id]],
        }
        for clause in bttf.clauses(lang=lang)
    ]
    index = {
        "shortestStem": _lookup.SHORTEST_STEM,
        "weights": _lookup.WEIGHTS,
        "fillers": sorted(_lookup.FILLERS),
        "fillerWeight": _lookup.FILLER_WEIGHT,
        "games": TITLES,
        "clauses": clauses,
    }
    return f"const CLAUSE_INDEX = {json.dumps(index)};\n"
