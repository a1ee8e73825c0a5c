"""What the three request seams share: reading an intercepted call, and running it through the flow.

Reading a call and the flow both fail open. The transports and drivers, which only carry bytes between the SDK and the
flow, have nothing beneath them to do so. They are fuzzed and run against faulty sockets instead.

Each request of a call gets the time that is left of the caller's timeout, and an idempotency key of its own. The SDK's
retries apply to each, and its `on_call_finished` fires for each.
"""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self, TypeAlias

from sdkguard.config import settings
from sdkguard.config.options import EVERY_RULE, Options
from sdkguard.events.event import Event
from sdkguard.events.exceptions import InvalidConversation, not_applied
from sdkguard.events.reporter import Reporter
from sdkguard.events.tally import Tally
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.flow.guard import guarded
from sdkguard.sdks.drivers import AsyncDriver, SyncDriver
from sdkguard.sdks.functions import Args, Kwargs
from sdkguard.state.effects import AsyncTransport, Transport
from sdkguard.state.route import Route
from sdkguard.wires.view import Json

MakeInvalid: TypeAlias = Callable[[str, Sequence[Event]], Exception]


class SdkTransport(Sdk, Protocol):
    """One intercepted call of an SDK's request method. It sends by calling the original method."""

    call: ApiCall

    @classmethod
    def intercept(cls, original: Any, owner: Any, args: Args, kwargs: Kwargs) -> Self | None:
        """The transport for this call; None if the call is left to the SDK."""

    def deliver(self, driver: Any) -> Any:
        """What the SDK's method must return, once the driver's flow has ended or has opened its stream."""


class SyncSdkTransport(SdkTransport, Transport, Protocol): ...


class AsyncSdkTransport(SdkTransport, AsyncTransport, Protocol): ...


def run(kind: type[SyncSdkTransport], original: Any, owner: Any, args: Args, kwargs: Kwargs) -> Any:
    transport = kind.intercept(original, owner, args, kwargs)
    if transport is None:
        return original(*args, **kwargs)
    driver = SyncDriver(guarded(transport.call, transport), transport)
    driver.advance()
    return transport.deliver(driver)


async def run_async(kind: type[AsyncSdkTransport], original: Any, owner: Any, args: Args, kwargs: Kwargs) -> Any:
    transport = kind.intercept(original, owner, args, kwargs)
    if transport is None:
        return await original(*args, **kwargs)
    driver = AsyncDriver(guarded(transport.call, transport), transport)
    await driver.advance()
    result = transport.deliver(driver)
    return await result if inspect.isawaitable(result) else result


class Unguardable(Exception):
    """The call is for a route that we guard, but the flow cannot take it. The message says why."""


def reporter_for(options: Options, request_id: str, tally: Tally) -> Reporter:
    """Where only required rules run, the guard is off, and its calls are not counted."""
    mode, counted = ("off", None) if options.disable is EVERY_RULE else (options.mode, tally)
    return Reporter("", {}, options.on_event, request_id, scope=options.scope, mode=mode, tally=counted)


class CallReader:
    """The `with` block in which a seam reads a call. It holds the call's reporter.

    If the block fails, the error is swallowed, so that the call can go out unguarded. With a required rule in force
    that must not happen, and `InvalidConversation` is raised.
    """

    def __init__(
        self, options: Options, invalid: MakeInvalid, request_id: str = "", tally: Tally | None = None
    ) -> None:
        self.reporter = reporter_for(options, request_id, tally or Tally(options.mode))
        self.in_application = False  # the application's own code is running, so an error is no bug of ours
        self._rules, self._invalid = options.rules, invalid

    def begin(self, route: Route, body: Json) -> None:
        self.reporter.begin(route.wire.name, route.host, route.model, body)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if not isinstance(error, Exception) or self.in_application:
            return False
        if isinstance(error, Unguardable):
            self._refuse_if_required(str(error))
        else:
            self.reporter.bug("reading the call", error)
            self._refuse_if_required(f"reading the call raised {type(error).__name__}")
        return True

    def _refuse_if_required(self, reason: str) -> None:
        if names := [rule.name for rule in settings.required(self._rules)]:
            message = not_applied(names, reason)
            try:
                error = self._invalid(message, self.reporter.events)
            except Exception:  # whatever made the call unreadable can also keep us from making the SDK's exception
                error = InvalidConversation(message)
            raise error
