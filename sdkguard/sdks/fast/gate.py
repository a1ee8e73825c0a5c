"""Whether a call may take a fast path: its client is guarded, `fast` is on, and the self-check has passed."""

from collections.abc import Callable
from functools import cached_property
from types import FrameType
from typing import Any, TypeVar

from sdkguard.config import settings
from sdkguard.config.options import Options
from sdkguard.events.event import FAST_PATH_OFF, Finding
from sdkguard.events.reporter import Reporter

T = TypeVar("T")


class SdkDiffers(Exception):
    """The installed SDK does not do what the fast path takes it to do."""


class Gate:
    """Decides for one wire. `request_id` gives the id of the call whose history is being converted."""

    def __init__(self, wire: str, check: Callable[[], None], request_id: Callable[[], str]) -> None:
        self._wire, self._check, self._request_id = wire, check, request_id
        self._reported = False

    @cached_property
    def fault(self) -> str | None:
        """Why the self-check failed, if it did."""
        try:
            self._check()
        except SdkDiffers as difference:
            return str(difference)
        except Exception as error:
            return f"the self-check raised {type(error).__name__}"
        return None

    def attempt(self, client: object, convert: Callable[[], T]) -> T | None:
        """What `convert` returns; None if the call is left to the SDK."""
        if not settings.is_fast(client):
            return None
        if self.fault is not None:
            if not self._reported:
                self._reported = True
                message = f"{self._wire} histories go through the SDK's own conversion: {self.fault}"
                self._reporter(client).emit(Finding(FAST_PATH_OFF, message))
            return None
        try:
            return convert()
        except RecursionError:  # the caller's stack is nearly full
            return None
        except Exception as error:
            self._reporter(client).bug("the fast path", error)
            return None

    def _reporter(self, client: object) -> Reporter:
        options = settings.resolve(client) or Options()
        return Reporter("", {}, options.on_event, self._request_id(), scope=options.scope, mode=options.mode)


def client_of(frame: FrameType | None, attribute: str) -> Any:
    """The client of the SDK method that runs in this frame, or has called the helper that does.

    The conversions are not told their client. Wrapping the methods to learn it would put us among the tracers, which
    remove the outermost wrapper when they are switched off, and would miss methods that were bound earlier.
    """
    for _ in range(2):
        if frame is None:
            break
        if frame.f_code.co_argcount:
            client = getattr(frame.f_locals.get(frame.f_code.co_varnames[0]), attribute, None)
            if client is not None:
                return client
        frame = frame.f_back
    return None
