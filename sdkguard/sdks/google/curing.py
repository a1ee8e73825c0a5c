"""Calls a method again with cured arguments, if google-genai refuses the given ones before it makes a request."""

import contextlib
from contextvars import Context, copy_context
from typing import Any
from urllib.parse import urlsplit

from sdkguard.events.exceptions import summary
from sdkguard.sdks.google.calls import MethodCall
from sdkguard.sdks.google.cures import REFUSALS, Cures
from sdkguard.sdks.google.seam import invalid
from sdkguard.sdks.transport import reporter_for
from sdkguard.wires import GEMINI
from sdkguard.wires.view import Json


def call_curing(call: MethodCall, method: Any, arguments: Json) -> Any:
    with call.as_current():
        with _FirstTry(call, arguments) as first:
            return method(**arguments)
        return method(**first.cured)


async def call_curing_async(call: MethodCall, method: Any, arguments: Json) -> Any:
    with call.as_current():
        with _FirstTry(call, arguments) as first:
            return await method(**arguments)
        return await method(**first.cured)


class _FirstTry:
    """A `with` that swallows a refusal of the arguments if there is a cure, and then holds the `cured` ones.

    An error from deeper down, such as a required rule's, is no refusal. So no request or tool call is ever repeated.
    """

    def __init__(self, call: MethodCall, arguments: Json) -> None:
        self._call, self._arguments, self._context = call, arguments, copy_context()
        self.cured: Json = {}

    def __enter__(self) -> "_FirstTry":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, REFUSALS) and not self._call.has_gone_deeper:
            self.cured = cure(self._call, self._arguments, error) or {}
        if self.cured:
            _restore(self._context)
        return bool(self.cured)


def _restore(before: Context) -> None:
    """A tracer that raised may have left its span current. OpenTelemetry's would then record no later call."""
    for variable, value in copy_context().items():
        with contextlib.suppress(LookupError):  # it was not set, and has no default to go back to
            if (earlier := before.run(variable.get)) is not value:
                variable.set(earlier)


def cure(call: MethodCall, arguments: Json, error: Exception | None = None) -> Json | None:
    """The arguments to call with; None to keep the given ones. Without an error, only the response schema is cured."""
    reporter, cures = reporter_for(call.options, call.request_id, call.tally), Cures(call.options)
    try:
        cured = cures.response_schema(arguments, call.client) if error is None else cures.arguments(arguments)
        if not cures.findings:
            return None
        host = urlsplit(call.client._http_options.base_url or "").hostname or ""
        reporter.begin(GEMINI.name, host, str(arguments.get("model")), {})
        for finding in cures.findings:
            reporter.emit(finding)
        reporter.ended("raised" if call.options.mode == "raise" else "rescued")
    except Exception as bug:
        reporter.bug("curing the arguments", bug)
        return None
    if call.options.mode == "raise":
        raise invalid(summary(reporter.events), reporter.events) from error
    return cured if call.options.mode == "repair" else None
