"""What an error points at in the request that it refuses. Every rule reads that here, so none needs a host's words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

from sdkguard.history.request import Request
from sdkguard.rules.clues import limits
from sdkguard.rules.clues.paths import folded, indexes_in_words, naming, paths_in
from sdkguard.rules.refusal import Refusal
from sdkguard.wires.media import media
from sdkguard.wires.view import Entry, Json

HISTORIES = ("messages", "input", "contents")  # a gateway's upstream may speak another API, and name its own
# The parameters that hold others. The rest may hold the user's own data, whose keys can be anything.
_HOLDERS = ("generationconfig", "thinkingconfig", "reasoning", "thinking", "text", "streamoptions")
_ECHO = re.compile(r"""input_value=.*|['"]input['"]: ?[\[{].*?(?=\{['"]type['"]: ?['"]\w+['"], ?['"]loc|$)""", re.M)
_NOT_TAKEN = (
    r"\b(unknown|unrecogni[sz]ed|unsupported|unexpected|incompatible|extra\w*|additional) (\w{1,10} )?"
    r"(param|field|argument|key|propert|input|name)|(not|n't) support (the )?(param|field|argument)|^forbidden: "
    r"|\b(is|are) (not supported|unsupported|deprecated|not permitted)|(argument|parameter)s? not supported"
)
_CONDITION = r"\b(when|while|if|unless|together|both|mode|streaming|than)\b|\bwith (?!this|the|models?\b)"
_MOST_PATHS, _MOST_KEYS = 100, 200


def parameter_paths(body: Json) -> list[str]:
    """Each parameter of a body, with dots between the keys of a nested one."""
    return [path for path, _ in _values(body)]


def _values(holder: Json, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in holder.items():
        yield f"{prefix}{key}", value
        if isinstance(value, dict) and folded(str(key)) in _HOLDERS:
            yield from _values(value, f"{prefix}{key}.")


class Clues:
    """One error, read against one request. Each part is read when a rule first asks for it."""

    def __init__(self, refusal: Refusal, request: Request) -> None:
        self.text, self._refusal, self._request = _ECHO.sub("", refusal.text), refusal, request
        self._said: dict[str, bool] = {}
        self._named: dict[str, bool] = {}

    def says(self, pattern: str) -> bool:
        if pattern not in self._said:
            self._said[pattern] = re.search(pattern, self.text, re.IGNORECASE | re.MULTILINE) is not None
        return self._said[pattern]

    def lines(self) -> list["Clues"]:
        """An error may list several faults, a line each."""
        return [Clues(replace(self._refusal, text=line), self._request) for line in self.text.split("\n")[:_MOST_PATHS]]

    @property
    def refuses_by_name(self) -> bool:
        """Whether it says that what it names is not taken at all, whatever its value and the rest of the request."""
        return self.says(_NOT_TAKEN) and not self.says(_CONDITION)

    def quotes(self, value: object) -> bool:
        """Whether the error blames this value, if that is a number or a short text."""
        if type(value) not in (str, int, float) or not 0 < len(str(value)) <= 40:
            return False
        return re.search(rf"(?<![\w.-]){re.escape(str(value))}(?![\w-]|\.\d)", self._blame) is not None

    def names(self, key: str) -> bool:
        """Whether the error blames a key or a value of this name. One that it only recommends does not count."""
        if key not in self._named and len(self._named) < _MOST_KEYS:
            self._named[key] = 0 < len(key) <= 100 and naming(key).search(self._blame) is not None
        return self._named.get(key, False)

    @cached_property
    def paths(self) -> list[list[str]]:
        """The steps of each path into the request: a key of its body, and then steps as the host wrote them."""
        starts = {folded(str(key)): str(key) for key in self._request.body}
        starts |= dict.fromkeys((*HISTORIES, "message"), self._request.wire.key)
        found = []
        for steps in islice(paths_in(self._blame), _MOST_PATHS):
            at = next((at for at, step in enumerate(steps) if folded(step) in starts), None)
            if at is not None and (path := [starts[folded(steps[at])], *steps[at + 1 :]]) not in found:
                found.append(path)
        return found

    def paths_under(self, key: str) -> list[list[str]]:
        """The rest of each path that begins with this key of the body."""
        return [steps for first, *steps in self.paths if first == key and steps]

    @cached_property
    def indexes(self) -> list[int]:
        """The places in the history that the error gives."""
        firsts = (steps[0] for steps in self.paths_under(self._request.wire.key))
        given = [int(step) for step in firsts if step.isdecimal()] or indexes_in_words(self.text)
        return [at for at in dict.fromkeys(given) if at < len(self._request.entries)]

    @property
    def entry(self) -> Entry | None:
        return self._request.entries[self.indexes[0]] if self.indexes else None

    @cached_property
    def parameters(self) -> list[str]:
        """The request's parameters that the error names, in its order. Of a nested one and its holder, the former."""
        # A path that goes through a list is about something inside it, whatever its other steps are called.
        inside = (path for path in self.paths if path[0] == self._request.wire.key or _has_index(path))
        elsewhere = {folded(step) for path in inside for step in path}
        places: dict[str, int] = {}
        for path in islice(parameter_paths(self._request.body), _MOST_KEYS):
            key = path.rpartition(".")[2]
            found = naming(path).search(self._blame) if "." in path else None
            if not found and folded(key) not in elsewhere and (key == path or key not in ("type", "format")):
                found = naming(key).search(self._blame) if self.names(key) else None
            if found and path != self._request.wire.key:
                places[path] = found.start()
        named = sorted(places, key=places.__getitem__)
        if not set(named) - {"model"}:
            named = [
                path
                for path, value in _values(self._request.body)
                if path not in ("model", self._request.wire.key) and self._has_quoted(value)
            ]
        return [path for path in named if not any(other.startswith(f"{path}.") for other in named)]

    @cached_property
    def media_types(self) -> set[str]:
        """The media types of the request's attachments that the error blames."""
        labels = {medium.label.partition(";")[0] for _, medium in media(self._request.entries)}
        blame = self._blame.lower()
        return {label for label in labels if "/" in label and label.lower() in blame}

    @cached_property
    def allowed(self) -> list[str]:
        """The values that the error offers."""
        return limits.offered(self.text)

    @cached_property
    def bounds(self) -> limits.Bounds:
        """The range that the error gives for a number, a length or a count."""
        return limits.bounds(self.text)

    def _has_quoted(self, value: object) -> bool:
        return isinstance(value, str) and 2 < len(value) <= 40 and any(q + value + q in self._blame for q in "'\"`")

    @cached_property
    def _blame(self) -> str:
        return limits.without_offers(self.text)


def _has_index(path: list[str]) -> bool:
    return any(step == "*" or step.isdecimal() for step in path)
