"""The tools that a request has declared, which is all that a reply's calls can be checked against."""

import re
from functools import cached_property

from sdkguard.replies.schema import Schema
from sdkguard.wires.declarations import declarations, parameters_of
from sdkguard.wires.view import Json

# What chat templates put round a name: a namespace in front, and a counter or a Harmony channel behind.
_DRESSED = re.compile(r"\s*(?:(?:functions?|tools?|default_api)[.:/])?(.*?)(?::\d+)?(?:<\|.*)?", re.DOTALL)
_LONGEST_NAME = 300


class Tools:
    """Reads the declarations only when it is asked about one, since most replies call nothing."""

    def __init__(self, body: Json) -> None:
        self._body = body

    @cached_property
    def _declared(self) -> dict[str, list[Json]]:
        """Tools in different namespaces can share a name."""
        found: dict[str, list[Json]] = {}
        for each in declarations(self._body):
            if isinstance(each.get("name"), str):
                found.setdefault(each["name"], []).append(each)
        return found

    @property
    def names(self) -> list[str]:
        return list(self._declared)

    def meant_by(self, name: str) -> str | None:
        """The declared tool that a reply means by `name`; None unless exactly one matches."""
        if name in self._declared:
            return name
        if len(name) > _LONGEST_NAME or not (found := _DRESSED.fullmatch(name.rstrip())):
            return None
        if (bare := found[1].strip()) in self._declared:
            return bare
        matches = [each for each in self._declared if each.lower() == bare.lower()]
        return matches[0] if len(matches) == 1 else None

    def schema(self, name: str) -> Schema:
        """The schema of a declared tool's arguments. For any other name it allows anything."""
        if len(found := self._declared.get(name, [])) != 1:
            return Schema()
        return Schema([parameters := parameters_of(found[0])], parameters)
