"""Notices a guarded client whose calls do not arrive at the seam, and says so once.

An override of the SDK's request method may pass the call on, as a tracer does, or send it some other way. Only a real
call shows which. So the seam numbers each arrival, and a `Watch` further up checks that the number has changed.
"""

import itertools
import warnings
from collections.abc import Sequence
from contextvars import ContextVar
from types import FunctionType, TracebackType
from typing import Any
from weakref import WeakKeyDictionary

from sdkguard.config import settings

# The SDKs' methods between the watch and the seam. The warning names those that are overridden.
OPENAI_METHODS = ("request",)
_GOOGLE_SYNC = ("request", "request_streamed", "_request")
GOOGLE_METHODS = (*_GOOGLE_SYNC, "async_request", "async_request_streamed", "_async_request")
_ARRIVAL, _FAMILY = "_sdkguard_arrival", "_sdkguard_family"
_numbers = itertools.count()
# An arrival is noted on the client and in the context, since an override may move the call to another thread or client.
_arrival: ContextVar[int | None] = ContextVar("sdkguard_arrival", default=None)


class _Family:
    """Stands for a client and its copies, which get one warning between them."""


_warned: WeakKeyDictionary[_Family, str] = WeakKeyDictionary()
_used: WeakKeyDictionary[_Family, dict[str, object]] = WeakKeyDictionary()  # the unguarded routes, by name


def arrived(client: Any) -> None:
    """Called by a seam for each call of a guarded client."""
    _arrival.set(number := next(_numbers))
    setattr(client, _ARRIVAL, number)


class Watch:
    """Made before a call. A `with` around its sending warns if the call has not arrived by the end of the block."""

    def __init__(self, client: Any, methods: Sequence[str]) -> None:
        self._client, self._methods = client, methods
        self._before = self._arrivals()

    def _arrivals(self) -> tuple[int | None, int | None]:
        return _arrival.get(), getattr(self._client, _ARRIVAL, None)

    def has_arrived(self) -> bool:
        return self._arrivals() != self._before

    def cause(self) -> str:
        overrides = _overrides(self._client, self._methods)
        return f"a call of {type(self._client).__name__} did not reach the guard{overrides}"

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        # An error that holds no request or response was raised before anything was sent.
        is_sent = error is None or any(vars(error).get(name) is not None for name in ("request", "response"))
        # A stream may be read after the guard was taken off.
        if is_sent and not self.has_arrived() and settings.resolve(self._client) is not None:
            _warn(self._client, self.cause())


def _warn(client: Any, cause: str) -> None:
    if _warned.setdefault(_family(client), cause) is cause:  # one step, since threads may race here
        advice = "Make whatever sends the request call the SDK's own method."
        warnings.warn(f"sdkguard is bypassed: {cause}. {advice}", RuntimeWarning, stacklevel=2)


def _overrides(client: Any, methods: Sequence[str]) -> str:
    """Names those of the methods that are not the SDK's own. It never uses a `repr`, which might hold a key."""
    found = []
    for name in methods:
        home = next((each for each in (client, *type(client).__mro__) if name in vars(each)), None)
        if home is client:
            found.append(f"`{name}` is replaced on the client")
        elif isinstance(home, type) and not _is_the_sdks(home, name):
            found.append(f"`{name}` is replaced on the class {home.__name__}")
    return f" ({'; '.join(found)})" if found else ""


def _is_the_sdks(owner: type, name: str) -> bool:
    function = vars(owner)[name]
    module = function.__globals__.get("__name__") if type(function) is FunctionType else None
    return module == owner.__module__ and owner.__module__.startswith(("openai.", "google.genai."))


def _family(client: Any) -> _Family:
    family: _Family = vars(client).setdefault(_FAMILY, _Family())
    return family


def share(client: Any, twin: Any) -> None:
    """Makes a copy count as the client that it was made of."""
    setattr(twin, _FAMILY, _family(client))


def is_first_use(client: Any, route: str) -> bool:
    """True once for a client and its copies, and each route that is not guarded."""
    mine = object()
    return _used.setdefault(_family(client), {}).setdefault(route, mine) is mine  # threads may race here too


def found() -> list[str]:
    """The bypasses that were warned of, for the clients that are still alive."""
    return list(dict.fromkeys(_warned.copy().values()))


def forget(client: Any = None) -> None:
    """Lets this client, or every client, be warned of again."""
    for seen in (_warned, _used):
        if client is None:
            seen.clear()
        else:
            seen.pop(_family(client), None)
