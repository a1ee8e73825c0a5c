"""With the SDK's conversion skipped, writing JSON is most of an openai call. pydantic-core does it five times as fast.

The two writers differ on floats, and on what is not plain JSON. So only a history that has neither is given to it.
"""

import contextlib
import os
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any

from sdkguard.sdks.fast.plain import SCALARS
from sdkguard.sdks.patching import hook

WRITTEN_ALIKE = SCALARS - {float}
_PLACEHOLDER = os.urandom(16).hex()  # holds the history's place while the SDK writes the other parameters
_SAMPLE: Any = [
    {"".join(map(chr, range(0x100))) + "\u2028\uffff😀": [0, -1, 2**70, True, False, None, {}, [], "</\0\x7fé"]}
]


class PlainHistory(list[Any]):
    """A history that holds only dicts with text keys, lists, and values of the types `WRITTEN_ALIKE`."""

    def __init__(self, items: list[Any]) -> None:
        super().__init__(items)
        self.items = items  # to notice that other middleware has added or replaced one

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)  # a copy is made to be changed


def patch(base_client: ModuleType) -> None:
    hook(base_client, "openapi_dumps", _dumps)


def _dumps(original: Any, body: Any, *args: Any, **kwargs: Any) -> Any:
    if type(body) is dict and not args and not kwargs:
        for key, value in body.items():
            if type(value) is PlainHistory and value == value.items and (write := _writer(original)):
                with contextlib.suppress(Exception):  # an error must be the SDK's own, with its place in the whole
                    rest = {**body, key: _PLACEHOLDER}
                    if WRITTEN_ALIKE.issuperset(map(type, (*rest.values(), *rest))) and None not in rest:
                        return write({**body, key: value.items})
                    head, tail = original(rest).split(b'"%s"' % _PLACEHOLDER.encode())
                    return b"".join((head, write(value.items), tail))
    return original(body, *args, **kwargs)


@cache
def _writer(original: Any) -> Callable[[Any], bytes] | None:
    """None under pydantic 1, and if the writers differ on a sample."""
    with contextlib.suppress(Exception):
        from pydantic_core import to_json

        if to_json(_SAMPLE) == original(_SAMPLE):
            return to_json
    return None
