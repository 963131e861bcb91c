"""Turning a player's words into the terms that search counts, as `spec/words.toml` directs."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from .clauses import spec_folder
from .phrases import slug

FILLER = "_"
"""Begins the stem of a word that only makes a question of a subject."""
LONGEST_PHRASE = 4
_OWN_SHARE = 0.4
_ASKING_SHARE = 0.6
PAIR_SHARE = 0.3

Terms = dict[str, float]
"""Each term, and how much it counts."""


def words_of(text: str) -> list[str]:
    return [word for word in slug(text).split("-") if word]


class Lexicon:
    def __init__(self, lang: str) -> None:
        data = tomllib.loads((spec_folder() / "words.toml").read_text("utf-8"))[lang]
        asking = [group.split() for group in data["asking"]]
        self.fillers = frozenset(data["ignored"].split()).union(*asking)
        self.endings = [(re.compile(old), str(new)) for old, new in data["endings"]]
        self._stems = {word: FILLER + word for word in self.fillers}
        self.meanings: dict[str, Terms] = {FILLER + word: {} for word in sorted(self.fillers)}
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
            terms = {idea: round((1 - _OWN_SHARE) / len(shared), 2) for idea in shared}
            self.meanings[head] = terms | {head: _OWN_SHARE if shared else 1}
        self.meanings |= {phrase: self.meanings[head] for phrase, head in heads.items()}
        self.listed = [word for key in ("same", "alike") for word in words_of(" ".join(data[key]))]

    def _phrases(self, group: str) -> list[str]:
        return [" ".join(map(self.stem, words_of(phrase))) for phrase in group.split(",")]

    def stem(self, word: str, *, remember: bool = False) -> str:
        if (stem := self._stems.get(word)) is None:
            stem = word
            for old, new in self.endings:
                stem = old.sub(new, stem)
            if remember:
                self._stems[word] = stem
        return stem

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
            yield self.meanings.get(phrase, {phrase: 1})
            start = end


lexicon = cache(Lexicon)
