"""Copies plain JSON, as the SDKs' conversions do, and sets aside the items of a history that are not plain."""

from collections.abc import Callable, Iterable
from typing import Any

SCALARS: frozenset[type] = frozenset({str, int, float, bool, type(None)})
_DEEPEST = 40  # well short of the depths at which the SDKs raise; it also ends cycles


class LeftToSdk(Exception):
    """Only the SDK knows what becomes of this value."""


def copied(value: Any, scalars: frozenset[type] = SCALARS, depth: int = 0) -> Any:
    """A copy that later changes by the caller cannot reach. Types must be exact: a subclass may behave otherwise.

    This runs on every value of a history, so it has no comprehension, and no call for an object in a list.
    """
    if type(value) is dict:
        value = value.copy()
        for key in value:
            if type(key) is not str:
                raise LeftToSdk
            if type(member := value[key]) is not str and type(member) not in scalars:
                if depth > _DEEPEST:
                    raise LeftToSdk
                value[key] = copied(member, scalars, depth + 1)
        return value
    if type(value) is not list or depth > _DEEPEST:
        raise LeftToSdk
    copies = []
    for item in value:
        if type(item) is dict:
            item = item.copy()
            for key in item:
                if type(key) is not str:
                    raise LeftToSdk
                if type(member := item[key]) is not str and type(member) not in scalars:
                    item[key] = copied(member, scalars, depth + 2)
        elif type(item) not in scalars:
            item = copied(item, scalars, depth + 1)
        copies.append(item)
    return copies


class SplitHistory:
    """A history, converted but for the items in `rest`, which are left to the SDK."""

    def __init__(self, items: Iterable[Any], convert: Callable[[Any], Any]) -> None:
        self.rest: list[Any] = []
        self._items: list[Any] = []
        self._gaps: list[int] = []
        add = self._items.append
        for item in items:
            try:
                add(convert(item))
            except LeftToSdk:
                self._gaps.append(len(self._items))
                self.rest.append(item)
                add(None)

    def joined(self, rest: list[Any]) -> list[Any]:
        """The whole history, given what the SDK made of `rest`."""
        for gap, item in zip(self._gaps, rest, strict=True):
            self._items[gap] = item
        return self._items
