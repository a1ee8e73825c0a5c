"""What a wire must be able to do for hidden tools: declare them, and join several rounds into one reply."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from sdkguard.wires.steps import Splicer
from sdkguard.wires.view import Json, objects


class Tooling(ABC):
    splicer: ClassVar[type[Splicer]]

    @abstractmethod
    def names(self, body: Json) -> set[Any]:
        """The names of the tools that the body declares."""

    @abstractmethod
    def declared(self, body: Json, tools: Sequence[Json]) -> Json:
        """The parameters to set to declare `tools` too. Each has a name, a description and parameters."""

    @abstractmethod
    def switched_off(self, body: Json) -> Json:
        """The parameters to set so that the model calls no tool."""

    @abstractmethod
    def obstacle(self, body: Json) -> str | None:
        """What rules out hidden tools in this request."""

    @abstractmethod
    def is_cut_off(self, reply: Json) -> bool: ...

    @abstractmethod
    def merge(self, rounds: Sequence[Json], hidden: Collection[str], *, structured: bool) -> Json:
        """The one reply that the caller sees. With `structured`, only the last round's text is in it."""

    def resumed(self, merged: Json, shown: Json) -> Json:
        """`merged`, as the end of a paused reply of which the caller already has `shown`."""
        return merged

    def chained(self, body: Json, reply: Json) -> Json | None:
        """The parameters that continue from `reply` on the server; None if the round must be replayed."""
        return None


def summed(usages: Sequence[Any], outputs: Collection[str], totals: Collection[str]) -> Any:
    """The last usage object, with the earlier rounds' `outputs` added to it and to its `totals`.

    Input counts stay the last round's, because applications read them as the size of their context.
    """
    known = [usage for usage in usages if isinstance(usage, dict)]
    if len(known) < 2:
        return known[0] if known else None
    usage = dict(known[-1])
    for earlier in known[:-1]:
        for key in outputs:
            if (more := earlier.get(key)) is not None:
                usage[key] = _plus(usage.get(key), more)
                for total in totals:
                    if isinstance(more, int) and isinstance(usage.get(total), int):
                        usage[total] += more
    return usage


def _plus(left: Any, right: Any) -> Any:
    if isinstance(left, dict) and isinstance(right, dict):
        return {key: _plus(left.get(key), right.get(key)) for key in left | right}
    if isinstance(left, list) and isinstance(right, list):
        return _plus_rows([*objects(left), *objects(right)])
    if isinstance(left, int) and isinstance(right, int):
        return left + right
    return right if left is None else left


def _plus_rows(rows: Sequence[Json]) -> list[Json]:
    """Adds up the rows of a breakdown that have the same labels, such as a modality."""
    sums: dict[str, Json] = {}
    for row in rows:
        labels = repr(sorted((key, value) for key, value in row.items() if isinstance(value, str)))
        sums[labels] = _plus(sums.get(labels), row)
    return list(sums.values())
