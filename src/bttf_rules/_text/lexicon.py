"""Turning a player's words into the terms that search counts, as `spec/words.toml` directs."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import pairwise

from .clauses import spec_folder
from .phrases import slug

FILLER = "_"
"""Begins the stem of a word that only makes a question of a subject."""
LONGEST_PHRASE = 5
WHOLE = 100
"""What a word counts for. The shares are parts of this."""
PAIR_SHARE = 30
_OWN_SHARE = 28
"""A word's own part, if it has words that are alike. They get the rest."""
_ASKING_SHARE = 60
_PART_SHARE = 60

Terms = dict[str, int]
"""Each term, and how much it counts."""


def words_of(text: str) -> list[str]:
    return [word for word in slug(text).split("-") if word]


class Lexicon:
    def __init__(self, lang: str) -> None:
        data = tomllib.loads((spec_folder() / "words.toml").read_text("utf-8"))[lang]
        asking = [group.split() for group in data["asking"]]
        fillers = frozenset(data["ignored"].split()).union(*asking)
        self.endings = [(re.compile(old), str(new)) for old, new in data["endings"]]
        self.fixed = {word: f"{word}." for word in data["whole"].split()}
        """The stems that are not found by taking endings off."""
        self.fixed |= {word: FILLER + word for word in sorted(fillers)}
        self.stem = lru_cache(maxsize=8192)(self._stem)
        self.meanings: dict[str, Terms] = {FILLER + word: {} for word in sorted(fillers)}
        """The terms of a stem, or of a run of stems. The first one stands for it in a pair."""
        for group in asking:
            self.meanings |= {FILLER + word: {FILLER + group[0]: _ASKING_SHARE} for word in group}
        same = [self._phrases(group) for group in data["same"]]
        heads = {phrase: group[0] for group in same for phrase in group}
        ideas: dict[str, list[str]] = {head: [] for head in heads.values()}
        for number, group in enumerate(map(self._phrases, data["alike"])):
            for head in dict.fromkeys(heads.get(phrase, phrase) for phrase in group):
                ideas.setdefault(head, []).append(f"#{number}")
        for head, shared in ideas.items():
            terms = {idea: (WHOLE - _OWN_SHARE) // len(shared) for idea in shared}
            self.meanings[head] = terms | {head: _OWN_SHARE if shared else WHOLE}
        self.meanings |= {phrase: self.meanings[head] for phrase, head in heads.items()}
        for phrase in (phrase for phrase in ideas if phrase not in heads):
            self.meanings[phrase] = self._with_parts(phrase)
        self.listed = [word for key in ("same", "alike") for word in words_of(" ".join(data[key]))]

    def _with_parts(self, phrase: str) -> Terms:
        """A phrase may not be meant as one: "go for" can still be about going."""
        terms = dict(self.meanings[phrase])
        for stem in phrase.split():
            for term, share in self.meanings.get(stem, {stem: WHOLE}).items():
                terms.setdefault(term, share * _PART_SHARE // WHOLE)
        return terms

    def _phrases(self, group: str) -> list[str]:
        return [" ".join(map(self.stem, words_of(phrase))) for phrase in group.split(",")]

    def _stem(self, word: str) -> str:
        return self.fixed.get(word) or reduce(
            lambda stem, ending: ending[0].sub(ending[1], stem), self.endings, word
        )

    def terms(self, stems: Sequence[str]) -> Terms:
        """What the words mean, and each pair of neighbours, in either order."""
        meanings = [meaning for meaning in self._meanings(stems) if meaning]
        terms = {term: share for meaning in meanings for term, share in meaning.items()}
        firsts = (next(iter(meaning)) for meaning in meanings)
        pairs = pairwise(first for first in firsts if not first.startswith(FILLER))
        return terms | {"+".join(sorted(pair)): PAIR_SHARE for pair in pairs}

    def _meanings(self, stems: Sequence[str]) -> Iterator[Terms]:
        """The longest phrase wins, so that "power tile" says nothing of a character's power."""
        start = 0
        while start < len(stems):
            end = min(start + LONGEST_PHRASE, len(stems))
            while (phrase := " ".join(stems[start:end])) not in self.meanings and end > start + 1:
                end -= 1
            yield self.meanings.get(phrase, {phrase: WHOLE})
            start = end


lexicon = cache(Lexicon)
