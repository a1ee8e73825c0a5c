"""The rules on a plain body: no client, no store, no I/O."""

from dataclasses import dataclass, field
from typing import Unpack

from sdkguard import settings
from sdkguard.effects import Flow
from sdkguard.events import Event, Finding, Reporter
from sdkguard.exceptions import InvalidConversation, summary
from sdkguard.flow.call import ApiCall
from sdkguard.flow.guard import UNREADABLE
from sdkguard.flow.job import Job
from sdkguard.hosts.names import host_name
from sdkguard.options import OptionKwargs, Options, checked
from sdkguard.site import Site
from sdkguard.view import Json, Unreadable
from sdkguard.wires import WIRES


@dataclass(frozen=True)
class Repaired:
    """What `repair` returns. `body` is the given object itself if nothing was changed, and shares what was not."""

    body: Json = field(repr=False)
    events: list[Event]
    _original: Json = field(repr=False, compare=False)
    _wire: str = field(repr=False, compare=False)
    _proposed: Json = field(repr=False, compare=False)  # differs from `body` under mode="report"

    def _repr_html_(self) -> str:
        from sdkguard.notebook.page import repair_page

        return repair_page(self.events, WIRES[self._wire], self._original, self._proposed)


def repair(
    body: Json,
    wire: str = "openai-chat",
    host: str = "api.openai.com",
    model: str | None = None,
    **options: Unpack[OptionKwargs],
) -> Repaired:
    """Applies the rules that would run before this body is sent to `host`. `model` defaults to the body's."""
    if not isinstance(wire, str) or wire not in WIRES:
        raise ValueError(f"wire must be one of {', '.join(WIRES)}, not {wire!r}")
    if not isinstance(body, dict):
        raise TypeError(
            f'body must be a request as a dict, such as {{"{WIRES[wire].key}": [...]}}, not {type(body).__name__}'
        )
    if not isinstance(host, str) or not isinstance(model, str | None):
        raise TypeError("host must be a string, and model a string or None")
    if mismatch := wire_mismatch(body, wire, 'wire="{}"'):
        raise ValueError(mismatch)
    chosen = Options(**checked(options))
    if chosen.tools or chosen.compress:
        raise ValueError("hidden tools need a client to run their rounds: give tools and compress to wrap or install")
    site = Site(WIRES[wire], host_name(host), model or str(body.get("model") or ""))
    reporter = Reporter(site.model, body, chosen.on_event)
    if not settings.switched_off():
        try:
            for _ in _prepared(ApiCall(site, chosen, body, reporter), reporter):
                raise AssertionError("without a store, preparing a request takes no I/O")
        except (Unreadable, RecursionError) as error:
            cause = error if isinstance(error, Unreadable) else "it is nested too deeply"
            reporter.emit(Finding(UNREADABLE, f"left the request as it is: {cause}"))
        except Exception as error:
            reporter.bug("the guard", error)
    if chosen.mode == "raise" and reporter.after is not body:
        invalid = InvalidConversation(summary(reporter.events))
        invalid.events = reporter.events
        raise invalid
    result = body if chosen.mode == "report" else reporter.after
    return Repaired(result, reporter.events, _snapshot(body), wire, _snapshot(reporter.after))


def wire_mismatch(body: Json, wire: str, argument: str) -> str | None:
    """Says so if the history is under another wire's key, where no rule would see it."""
    key = WIRES[wire].key
    others = [other for other in WIRES.values() if body.get(other.key) is not None]
    if body.get(key) is not None or not others:
        return None
    choices = " or ".join(argument.format(other.name) for other in others if other.key == others[0].key)
    return f'the body has "{others[0].key}", but {wire} has its history in "{key}": pass {choices}'


def _snapshot(body: Json) -> Json:
    """The caller goes on appending to the history, and may display the repair after that."""
    return {key: list(value) if isinstance(value, list) else value for key, value in body.items()}


def _prepared(asked: ApiCall, reporter: Reporter) -> Flow[None]:
    job = Job(asked, reporter, None)
    yield from job.load()
    request = yield from job.prepare()
    reporter.after = request.body
    for finding in request.findings:
        reporter.emit(finding)
