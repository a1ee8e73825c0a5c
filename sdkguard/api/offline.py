"""The rules on a plain body: no client, no store, no I/O."""

from dataclasses import dataclass, field
from typing import Unpack

from sdkguard.api.checks import OptionKwargs, checked
from sdkguard.config import settings
from sdkguard.config.options import Options
from sdkguard.config.switch import switched_off
from sdkguard.events.event import UNREADABLE, Event, Finding
from sdkguard.events.exceptions import InvalidConversation, not_applied, summary
from sdkguard.events.reporter import Reporter
from sdkguard.flow.dry_call import DryCall
from sdkguard.notebook.display import Events
from sdkguard.rules.hosts.names import host_name
from sdkguard.state.effects import Raised
from sdkguard.state.route import Route
from sdkguard.wires import WIRES
from sdkguard.wires.view import Json, Unreadable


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
    route = Route(WIRES[wire], host_name(host), model or str(body.get("model") or ""))
    reporter = Reporter("", {}, chosen.on_event, scope=chosen.scope, mode=chosen.mode)
    reporter.begin(wire, route.host, route.model, body)
    required = {rule.name for rule in chosen.rules if rule.required}
    in_force = settings.only_required(chosen.rules) if switched_off() else chosen
    result, failure = body, None
    try:
        if in_force:
            dry = DryCall(route, body, in_force, reporter)
            request = dry.build()
            sent = dry.builder.unrepaired(request) if in_force.mode == "report" else request
            reporter.after, result = request.body, sent.body
            for finding in request.findings:
                reporter.emit(finding)
    except Raised as raised:
        failure = raised.error
    except (Unreadable, RecursionError) as error:
        cause = error if isinstance(error, Unreadable) else "it is nested too deeply"
        if required:
            raise InvalidConversation(not_applied(sorted(required), str(cause))) from None
        reporter.emit(Finding(UNREADABLE, f"left the request as it is: {cause}"))
    except Exception as error:
        if required:
            raise
        reporter.bug("the guard", error)
    if failure:
        raise failure
    repairs = [event for event in reporter.events if event.rule not in required]
    events = Events(reporter.events)
    if chosen.mode == "raise" and result is not body and repairs:
        invalid = InvalidConversation(summary(repairs))
        invalid.events = events
        raise invalid
    return Repaired(result, events, _snapshot(body), wire, _snapshot(reporter.after))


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
