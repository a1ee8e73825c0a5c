"""Ranked search with no index and no word lists, so it works in any language.

It reads the history that the caller has sent, so it also survives a lost store.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, islice

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"([{_UNSPACED}]+)|((?:(?![{_UNSPACED}])[\w\u0900-\u0dff])+)")
_MOST_TERMS = 32
_Term = re.Pattern[str]


def _folded(text: str) -> str:
    """Without case, accents, vowel points and variant forms, which people and models write as they please."""
    if text.isascii():
        return text.lower()
    return text.translate({ord(c): _fold(c) for c in set(text)})


@lru_cache(maxsize=16_384)
def _fold(character: str) -> str:
    letters = unicodedata.normalize("NFKD", character.casefold().replace("ı", "i"))
    if letters[0] >= "\u0900":  # from Devanagari on, marks are part of the spelling
        return unicodedata.normalize("NFC", letters)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).lower()


def _unfolded(text: str, place: int) -> int:
    """The position in `text` of a position in its folded form."""
    if text.isascii():
        return place
    return next((at for at, end in enumerate(accumulate(len(_fold(c)) for c in text)) if end > place), 0)


def _terms(query: str) -> list[_Term]:
    """The query, its words and their stems, and pairs of characters in scripts that have no spaces."""
    whole = [query.strip()]
    loose = [query.strip()]
    for run, word in _WORD.findall(query):
        if word:
            whole.append(word)
            loose += [word, word[: max(4, len(word) - 2)]] if word.isalpha() else [word]
            if "\u0590" <= word[0] <= "\u06ff":  # Hebrew and Arabic join articles and prepositions to the word
                loose += [word[at:] for at in (1, 2) if len(word) - at >= 3]
        else:
            loose += [run[at : at + 2] for at in range(max(1, len(run) - 1))]
    # A match of whole words counts twice, so that "order 7" comes before "order 71". Beginning a pattern with its
    # literal text keeps the scan fast.
    patterns = [re.escape(term) for term in dict.fromkeys(loose) if term][:_MOST_TERMS]
    patterns += [rf"{re.escape(t)}(?!\w)(?<!\w.{{{len(t)}}})" for t in dict.fromkeys(whole) if t][:_MOST_TERMS]
    return [re.compile(pattern) for pattern in patterns]


def search(query: str, texts: Mapping[int, str], most: int, width: int) -> tuple[list[tuple[int, int, str]], int]:
    """The best matches as (key, position, excerpt of `width` characters), and how many texts match at all."""
    terms = _terms(_folded(unicodedata.normalize("NFC", query)))
    folded = {key: _folded(text) for key, text in texts.items()}
    counted = ((key, {t: n for t in terms if (n := len(t.findall(text)))}) for key, text in folded.items())
    counts = {key: found for key, found in counted if found}
    holders = Counter(term for found in counts.values() for term in found)
    rarity = {term: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for term, n in holders.items()}

    def score(key: int) -> tuple[float, int]:
        return sum(rarity[term] * n / (n + 0.3) for term, n in counts[key].items()), key

    hits = []
    for key in sorted(counts, key=score, reverse=True)[:most]:
        place = _unfolded(texts[key], _best_place(folded[key], counts[key], rarity, width))
        hits.append((key, place, _around(texts[key], place, width)))
    return hits, len(counts)


def _best_place(text: str, counts: Mapping[_Term, int], rarity: Mapping[_Term, float], width: int) -> int:
    rarest = sorted(counts, key=lambda term: (counts[term], -rarity[term]))[:4]
    places = [match.start() for term in rarest for match in islice(term.finditer(text), 50)]
    return max(places, key=lambda place: sum(rarity[t] for t in counts if t.search(_around(text, place, width))))


def _around(text: str, place: int, width: int) -> str:
    start = max(0, place - width // 3)
    return text[start : start + width]
