"""Finds the paths and the keys that an error names, in whatever notation its server writes them."""

import re
from collections.abc import Iterator
from functools import lru_cache

_STEP = r"(?:[\w$*]|-(?!>)){1,100}+"
# a.b, a[0], a.[0], a[], a['b'], /a/0, a -> b
_PATH = re.compile(rf"""(?<![\w$-]){_STEP}(?:\.?\[['"]?(?:{_STEP})?['"]?\]|(?:[./]| ?-> ?){_STEP}){{1,20}}""")
_MEMBER = r"""(?:['"][^'"\n]{1,100}['"]|\d{1,9})"""
_LOCATION = re.compile(rf"""loc['"]?[:=] ?[(\[]({_MEMBER}(?:, ?{_MEMBER}){{0,20}})""")
_IN_WORDS = re.compile(
    r"\b(?:message|item|turn)s?(?: at)?(?: position| index| number)? #?(\d{1,9})\b|\bat (?:index|position) (\d{1,9})\b",
    re.IGNORECASE,
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
# Keys that are everyday words too. An error names one only by marking it as a name.
_EVERYDAY = {
    *("user", "name", "n", "stop", "store", "status", "type", "id", "index", "text", "include", "input", "output"),
    *("content", "role", "format", "summary", "detail", "function", "audio", "mode", "key", "error", "value", "data"),
}
_NOUN = r"(?:param(?:eter)?|field|property|key|argument|attribute|option)s?"


def folded(name: str) -> str:
    """Hosts spell one name in camelCase and in snake_case."""
    return name.replace("_", "").lower()


def paths_in(text: str) -> Iterator[list[str]]:
    """The steps of each path. `*` is an index that the error leaves open."""
    for match in _LOCATION.finditer(text):
        yield [step.strip("'\"") for step in re.findall(_MEMBER, match[1])]
    for match in _PATH.finditer(text):
        yield re.findall(_STEP, match[0].replace("[]", ".*"))


def indexes_in_words(text: str) -> list[int]:
    return [int(match[1] or match[2]) for match in _IN_WORDS.finditer(text)]


@lru_cache(maxsize=1024)
def naming(key: str) -> re.Pattern[str]:
    """Matches where a text names the key: `top_p` also as `topP` and as `top p`."""
    name = "[ _.-]?".join(_WORD.findall(key)) or re.escape(key)
    if key.lower() not in _EVERYDAY:
        return re.compile(rf"(?<![^\W_])(?<!\w_){name}(?![\w-])", re.IGNORECASE | re.ASCII)
    quote = "" if key == "user" else rf"""|['"`]{name}['"`]"""  # in quotation marks, that one is the role
    marked = (
        rf"""^{name}$|{_NOUN}\W{{1,4}}{name}\b|\b{name}['"`]? {_NOUN}\b|[\w\]#][./]{name}\b(?![./\[]\w)"""
        rf"""|{_NOUN}(?: \w{{1,12}})?: (?:\w{{1,40}}, ){{0,10}}{name}\b"""
        rf"""|(?:^|: |\b(?:invalid|unsupported) ){name}(?::| ?=| is | must | should |\.?$)|support {name}\.?$"""
    )
    return re.compile(marked + quote, re.IGNORECASE | re.MULTILINE)
