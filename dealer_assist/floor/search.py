"""Finds a situation from the words that people use at a table.

Slips of typing are mended against the known words. Words are then read as ideas ("river" and "7th" are both
the last card). A query is compared with each way of putting a situation, and with all of them together;
features weigh more the fewer situations share them, and two ideas met together are a feature too.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA
from snowballstemmer.english_stemmer import EnglishStemmer

from dealer_assist.floor.situations import read_data

LONGEST_QUERY = 300

_WEIGHTS = {"idea": 1.0, "word": 0.6, "together": 0.4, "sequence": 0.3}
_NEAREST_SHARE = 0.4
_WEAKEST_MATCH = 0.04

_Vector = dict[tuple[str, ...], float]


def _words(text: str) -> list[str]:
    text = re.sub(r"['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"[a-z0-9]+", text)


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    # A board that is "showing" has not been shown down, and "boxed" is not the deck's box.
    return word if word in ("showing", "boxed", "backs") else str(EnglishStemmer().stemWord(word))


def _unit(vector: _Vector) -> _Vector:
    length = math.hypot(*vector.values())
    return {feature: weight / length for feature, weight in vector.items()} if length else {}


def _likeness(query: _Vector, other: _Vector) -> float:
    return sum(weight * other.get(feature, 0.0) for feature, weight in query.items())


class Search:
    def __init__(self, titles: Mapping[str, str], other_text: Iterable[str] = ()) -> None:
        """`titles` is by situation. The words of `other_text` are real ones, never to be taken for slips."""
        talk, heard = read_data("table_talk.toml"), read_data("heard_as.toml")
        self._filler = set(talk["filler"].split())
        self._ideas: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for idea, phrases in talk["ideas"].items():
            for phrase in phrases.split(","):
                self._ideas[tuple(map(_stem, _words(phrase)))].add(idea)
        self._longest_phrase = max(map(len, self._ideas))
        sayings = {name: [title, *heard[name].split(";")] for name, title in titles.items()}
        self._known = Counter(_words(" ".join([*map(" ".join, sayings.values()), *talk["ideas"].values()])))
        self._known.update(self._filler)
        self._real = {*map(_stem, self._known), *_words(" ".join(other_text))}

        features = {name: [self._features(_words(text)) for text in texts] for name, texts in sayings.items()}
        shared_by = Counter(feature for found in features.values() for feature in set().union(*found))
        self._rarity = {feature: math.log(1 + len(titles) / count) for feature, count in shared_by.items()}
        self._sayings = {name: [self._vector(each) for each in found] for name, found in features.items()}
        self._wholes = {
            name: self._vector(
                {f: count**0.7 for f, count in Counter(f for each in found for f in each).items()}
            )
            for name, found in features.items()
        }

    def find(self, text: str) -> list[str]:
        """The names of the situations that fit, best first."""
        query = self._vector(self._features(self._mended(_words(text[:LONGEST_QUERY]))))
        scores = {
            name: (1 - _NEAREST_SHARE) * _likeness(query, self._wholes[name])
            + _NEAREST_SHARE * max(_likeness(query, saying) for saying in sayings)
            for name, sayings in self._sayings.items()
        }
        floor = max(_WEAKEST_MATCH, max(scores.values()) / 3)
        return sorted((name for name in scores if scores[name] >= floor), key=lambda name: -scores[name])

    def _mended(self, words: list[str]) -> list[str]:
        mended: list[str] = []
        for word in words:
            if _stem(word) in self._real or word in self._real or word.isdigit():
                mended.append(word)
            elif mended and mended[-1] + word in self._known:
                mended[-1] += word
            else:
                mended += self._meant_by(word, being_typed=word == words[-1])
        return mended

    def _meant_by(self, word: str, being_typed: bool) -> list[str]:
        slips = 0 if len(word) < 3 else 1 if len(word) < 7 else 2
        near = process.extract(word, list(self._known), scorer=OSA.distance, score_cutoff=slips, limit=None)
        # Swapped or dropped letters are far likelier than a wrong first letter.
        ranked = [
            (distance, sorted(known) != sorted(word), len(known) <= len(word), -self._known[known], known)
            for known, distance, _ in near
            if known[0] == word[0] or sorted(known) == sorted(word) or (len(word) > 4 and distance == 1)
        ]
        if ranked and min(ranked)[0] == 1:
            return [min(ranked)[-1]]
        for cut in range(2, len(word) - 1):
            if word[:cut] in self._known and word[cut:] in self._known:
                return [word[:cut], word[cut:]]
        if ranked:
            return [min(ranked)[-1]]
        begun = [known for known in self._known if being_typed and len(word) > 2 and known.startswith(word)]
        return [max(begun, key=self._known.__getitem__, default=word)]

    def _features(self, words: Sequence[str]) -> _Vector:
        stems = [_stem(word) for word in words]
        ideas: set[str] = set()
        covered_to = 0
        for start in range(len(stems)):
            # Phrases may overlap ("last card up"), but one that lies inside another says nothing new.
            for end in range(min(len(stems), start + self._longest_phrase), max(start, covered_to), -1):
                if found := self._ideas.get(tuple(stems[start:end])):
                    ideas |= found
                    covered_to = end
                    break
        telling = [stem for word, stem in zip(words, stems, strict=True) if word not in self._filler]
        return dict.fromkeys(
            [
                *(("idea", idea) for idea in sorted(ideas)),
                *(("together", *both) for both in combinations(sorted(ideas), 2)),
                *(("word", stem) for stem in telling),
                *(("sequence", *both) for both in pairwise(telling)),
            ],
            1.0,
        )

    def _vector(self, features: _Vector) -> _Vector:
        return _unit(
            {f: n * _WEIGHTS[f[0]] * self._rarity[f] for f, n in features.items() if f in self._rarity}
        )
