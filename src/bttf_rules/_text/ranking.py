"""Ranking clauses against a question. The site's `ranking.js` takes the same steps on `Index`.

A clause scores for all that is written about it (BM25F), and again for its one line that is most
like the question: its title, or a way to ask for it.
"""

import math
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from .catalogue import translate
from .clauses import all_clauses, sections, spec_folder
from .lexicon import FILLER, WHOLE, Terms, lexicon, words_of

SHORTEST_SLIP = 4
"""A shorter word is never taken for a slip of the finger."""
WEAKEST = 0.3
"""The share of the best score below which a clause is left out."""
MOST_UNKNOWN = 0.7
"""With a larger share of unknown words, a question is not about these games."""
_FIELDS = {"title": 2.0, "asked": 1.0, "text": 1.0, "guide": 0.5, "notes": 0.25}
_SATURATION = 2.5
_BY_LENGTH = 0.4
_BEST_LINE = 0.4
_UNASKED = 0.6
"""What is left to a clause that players do not ask for: the vocabulary of house rules."""
_BY_NAME = 8.0
"""What a clause gains when its title, of several words, is typed exactly."""
_SCALE = 100

Fields = dict[str, list[str]]


@cache
def prefixes() -> dict[str, str]:
    """What the ids of each game's clauses begin with."""
    games = sorted(path.parent.name for path in spec_folder().glob("*/guide.toml"))
    return {game: sections(game)[0].clauses[0].id.partition(".")[0] + "." for game in games}


def _toml(game: str, pattern: str) -> Iterator[dict[str, Any]]:
    for path in sorted((spec_folder() / game).glob(pattern)):
        yield tomllib.loads(path.read_text("utf-8"))


def _written(game: str, lang: str) -> dict[str, Fields]:
    """All that the spec says of each of a game's clauses."""
    (questions,), (guide,) = _toml(game, "questions.toml"), _toml(game, "guide.toml")
    found: dict[str, Fields] = {}
    for clause in (all_clauses(lang)[c.id] for part in sections(game) for c in part.clauses):
        name = clause.id.partition(".")[2] if lang == "en" else ""
        notes = (clause.section, name, clause.other_reading or "", *clause.rulebook)
        found[clause.id] = {
            "title": [clause.title],
            "asked": questions.get(clause.id, {}).get(lang, []),
            "text": [clause.text],
            "guide": [],
            "notes": list(notes),
        }
    examples = (example for file in _toml(game, "examples/*.toml") for example in file.values())
    for entry in (*guide["glossary"], *guide["summary"], *examples):
        for id_ in entry["clauses"]:
            found[id_]["guide"].append(translate(entry.get("term") or entry["title"], lang))
        found[entry["clauses"][0]]["notes"].append(translate(entry["text"], lang))
    return found


def _is_slip(typed: str, meant: str) -> bool:
    """Whether a letter was added, dropped or swapped; or, in a long word, changed or left off."""
    same = next((n for n in range(len(typed)) if typed[n] != meant[n : n + 1]), len(typed))
    a, b = typed[same:], meant[same:]
    if len(typed) > SHORTEST_SLIP and (not a or a[1:] == b[1:]):
        return True
    return a[1:] == b or a == b[1:] or a[1:2] + a[:1] + a[2:] == b


def _title(words: list[str]) -> str:
    return "=" + " ".join(words)


class Index:
    """One language's clauses. Weights are whole numbers, so that every machine ranks alike."""

    def __init__(self, lang: str) -> None:
        self.lexicon = lexicon(lang)
        self.owners: list[str] = []
        """The clause of each entry. Its first entry is the whole of it, and the rest its lines."""
        self.postings: dict[str, dict[int, int]] = defaultdict(dict)
        """Each term's weight in the entries that hold it."""
        self._seen = Counter(self.lexicon.listed)
        for game in prefixes():
            self._add(_written(game, lang))
        self.words = [word for word, _ in self._seen.most_common()]
        self.stems = {*map(self.lexicon.stem, self.words), *self.lexicon.fixed.values()}

    def _terms(self, text: str) -> Terms:
        self._seen.update(words := words_of(text))
        return self.lexicon.terms([*map(self.lexicon.stem, words)])

    def _add(self, written: dict[str, Fields]) -> None:
        """A word is as telling as it is rare in its own game."""
        read = {
            id_: {name: [*map(self._terms, texts)] for name, texts in fields.items()}
            for id_, fields in written.items()
        }
        counts = {id_: _counted(fields) for id_, fields in read.items()}
        holders = Counter(term for count in counts.values() for term in count)
        rarity = {t: math.log(1 + (len(read) - n + 0.5) / (n + 0.5)) for t, n in holders.items()}
        usual = math.fsum(math.fsum(count.values()) for count in counts.values()) / len(counts)
        for id_, fields in read.items():
            worth = 1 if fields["asked"] else _UNASKED
            length = math.fsum(counts[id_].values()) / usual if fields["asked"] else 1
            half = _SATURATION * (1 - _BY_LENGTH + _BY_LENGTH * length)
            whole = {t: rarity[t] * n / (n + half) for t, n in counts[id_].items()}
            if len(title := words_of(written[id_]["title"][0])) > 1:
                whole[_title(title)] = _BY_NAME / worth
            self._enter(id_, whole, worth)
            for line in fields["title"] + fields["asked"]:
                size = math.hypot(*(rarity[t] * math.sqrt(n / WHOLE) for t, n in line.items()))
                self._enter(id_, {t: rarity[t] ** 2 / size for t in line}, worth * _BEST_LINE)

    def _enter(self, id_: str, weights: dict[str, float], worth: float) -> None:
        for term, weight in weights.items():
            self.postings[term][len(self.owners)] = math.ceil(_SCALE * worth * weight)
        self.owners.append(id_)

    def strangers(self, words: list[str]) -> list[str]:
        """The words that this language's clauses and tables do not have in any form."""
        return [word for word in words if self.lexicon.stem(word) not in self.stems]

    def _mended(self, word: str) -> str:
        """The commonest word that is one slip away, if this one is unknown."""
        if len(word) < SHORTEST_SLIP or not self.strangers([word]):
            return word
        near = (other for other in self.words if other[0] == word[0] and _is_slip(word, other))
        return next(near, word)

    def ranked(self, words: list[str], prefix: str) -> list[str]:
        """The ids that begin with `prefix`, best first; none if most words are unknown."""
        words = [*map(self._mended, words)]
        stems = [*map(self.lexicon.stem, words)]
        subject = [stem for stem in stems if not stem.startswith(FILLER)]
        if len(self.strangers(words)) > MOST_UNKNOWN * len(subject):
            return []
        sums = [0] * len(self.owners)
        for term, share in ({_title(words): WHOLE} | self.lexicon.terms(stems)).items():
            for entry, weight in self.postings.get(term, {}).items():
                sums[entry] += share * weight
        entries = defaultdict(list)
        for id_, total in zip(self.owners, sums, strict=True):
            entries[id_].append(total)
        scores = {
            id_: own[0] + max(own[1:]) for id_, own in entries.items() if id_.startswith(prefix)
        }
        least = WEAKEST * max(scores.values())
        return sorted((id_ for id_ in scores if scores[id_] > least), key=lambda id_: -scores[id_])


def _counted(fields: dict[str, list[Terms]]) -> dict[str, float]:
    count: dict[str, float] = defaultdict(float)
    for name, lines in fields.items():
        for line in lines:
            for term in line:
                count[term] += _FIELDS[name]
    return count


index = cache(Index)
