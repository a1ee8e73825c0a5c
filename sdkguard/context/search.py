"""Ranked search with no index and no word lists, so it works in any language."""

import math
import re
import unicodedata
from collections.abc import Mapping

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TERM = re.compile(rf"([{_UNSPACED}]+)|((?:(?![{_UNSPACED}])[\w\u0900-\u0dff])+)")
_MOST_TERMS = 32


def _folded(text: str) -> str:
    """Lower case without accents, and of the same length, so that positions carry over."""
    if text.isascii():
        return text.lower()
    return text.translate({ord(c): _fold(c) for c in set(text)})


def _fold(character: str) -> str:
    base = unicodedata.normalize("NFKD", character)[0]
    return (base if base < "\u0900" else character).casefold()[0]


def _terms(query: str) -> list[str]:
    """Words, also without an ending, and pairs of characters in scripts that have no spaces. Then the whole query."""
    terms: list[str] = []
    for run, word in _TERM.findall(query):
        if word:
            terms += [word, word[: max(4, len(word) - 2)]] if word.isalpha() else [word]
        else:
            terms += [run[at : at + 2] for at in range(max(1, len(run) - 1))]
    return [term for term in dict.fromkeys([query.strip(), *terms]) if term][:_MOST_TERMS]


def search(query: str, texts: Mapping[int, str], most: int, width: int) -> tuple[list[tuple[int, int, str]], int]:
    """The best matches as (key, position, excerpt of `width` characters), and how many texts match at all."""
    terms = _terms(_folded(unicodedata.normalize("NFC", query)))
    folded = {key: _folded(text) for key, text in texts.items()}
    counts = {key: found for key, text in folded.items() if (found := {t: n for t in terms if (n := text.count(t))})}
    holders = {term: sum(term in found for found in counts.values()) for term in terms}
    rarity = {term: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for term, n in holders.items()}

    def score(key: int) -> tuple[float, int]:
        return sum(rarity[term] * n / (n + 0.3) for term, n in counts[key].items()), key

    hits = []
    for key in sorted(counts, key=score, reverse=True)[:most]:
        place = _best_place(folded[key], {term: rarity[term] for term in counts[key]}, width)
        hits.append((key, place, _around(texts[key], place, width)))
    return hits, len(counts)


def _best_place(text: str, weights: Mapping[str, float], width: int) -> int:
    rarest = sorted(weights, key=lambda term: (text.count(term), -weights[term]))[:4]
    places = [m.start() for term in rarest for m, _ in zip(re.finditer(re.escape(term), text), range(50), strict=False)]
    return max(places, key=lambda place: sum(w for term, w in weights.items() if term in _around(text, place, width)))


def _around(text: str, place: int, width: int) -> str:
    start = max(0, place - width // 3)
    return text[start : start + width]
