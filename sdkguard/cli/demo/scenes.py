"""Five ways in which a conversation gets stuck. Each is played twice, by the same code."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sdkguard.api.checks import OptionKwargs
from sdkguard.cli.demo.apps import App, GoogleApp, Host, OpenAIApp
from sdkguard.testing import Provider, Request, call
from sdkguard.wires.view import Json

QUESTION, ANSWER = "When is high water?", "High water in Oban is at 06:10."
MARKUP = call("tide").as_text()


@dataclass(frozen=True)
class Scene:
    title: str
    prefers: type[App]
    play: Callable[[App, bool], Json]  # given whether the client is guarded; returns the last reply
    refusal: str | None  # the simulated provider's rule that must stop the bare client; None if it ends on MARKUP
    repair: str  # the event that the guarded one must report
    claim: str
    holds: Callable[[Provider], bool]  # checks the claim against what the provider received
    host: Host = "openai"
    window: int | None = None
    options: OptionKwargs = field(default_factory=OptionKwargs)


def home_port() -> str:
    """Looks up the user's home port."""
    return "Oban"


def model(request: Request) -> Any:
    if request.answered:
        return f"High water in Oban is at {'06:10' if '06:10' in request.results[-1].text else 'an unknown time'}."
    if request.texts[-1] != QUESTION:
        return "Noted."
    if request.model.startswith("qwen"):
        return MARKUP  # as a server does that has no parser for its model's calls
    return [call(name) for name in ("home_port", "tide") if name in request.tools]


def _orphaned_result(app: App, guarded: bool) -> Json:
    app.ask(QUESTION)
    app.answer(app.send(), "06:10")
    return app.send()


def _lost_signature(app: App, guarded: bool) -> Json:
    app.ask(QUESTION)
    return _go_on_from(app, app.unsigned(app.send()))


def _overflow(app: App, guarded: bool) -> Json:
    for day in range(1, 13):
        app.ask(f"Log for day {day}. " + "Wind west, sea calm, nothing to report. " * 12)
        app.history.append(app.send())
    app.ask(QUESTION)
    return _go_on_from(app, app.send())


def _stripped_call(app: App, guarded: bool) -> Json:
    app.ask(QUESTION)
    if guarded:
        return _go_on_from(app, app.send())
    app.tools.append("home_port")  # naive middleware adds its tool, and takes that tool's call out of the reply
    return _go_on_from(app, app.without_call(app.send(), "home_port"))


def _agent_loop(app: App, guarded: bool) -> Json:
    app.ask(QUESTION)
    reply = app.send()
    return _go_on_from(app, reply) if app.has_call(reply) else reply


def _go_on_from(app: App, reply: Json) -> Json:
    app.history.append(reply)
    app.answer(reply, "06:10")
    return app.send()


def _has_the_real_call(provider: Provider) -> bool:
    last = json.dumps(provider.requests[-1].body)
    return last.count('"name": "tide"') > 1 and "unknown_tool" not in last  # once is the declaration


def _has_a_call_and_no_markup(provider: Provider) -> bool:
    last = json.dumps(provider.requests[-1].body)
    return _has_the_real_call(provider) and "06:10" in last and "<tool_call>" not in last


def _has_the_real_signature(provider: Provider) -> bool:
    # google-genai sends bytes as URL-safe base64.
    last = json.dumps(provider.requests[-1].body).replace("-", "+").replace("_", "/")
    return provider.requests[0].signatures[0] in last


def _has_the_hidden_result(provider: Provider) -> bool:
    return _has_the_real_signature(provider) and home_port() in json.dumps(provider.requests[-1].body)


def _has_both_ends(provider: Provider) -> bool:
    last = json.dumps(provider.requests[-1].body)
    return "Log for day 1." in last and QUESTION in last


SCENES = (
    Scene(
        "The app stored a tool's result, but not the call",
        OpenAIApp,
        _orphaned_result,
        refusal="result-without-call",
        repair="result-without-call",
        claim="the provider got the model's own call back",
        holds=_has_the_real_call,
    ),
    Scene(
        "The app stored a call, but not its thought signature",
        GoogleApp,
        _lost_signature,
        refusal="missing-signature",
        repair="dropped-state",
        claim="the provider got the real signature back, not a placeholder",
        holds=_has_the_real_signature,
        host="google",
    ),
    Scene(
        "The conversation outgrew the context window",
        OpenAIApp,
        _overflow,
        refusal="context-overflow",
        repair="context-overflow",
        claim="the first message and the question were kept",
        holds=_has_both_ends,
        window=1500,
    ),
    Scene(
        "Middleware ran one of two calls itself, and stripped the signed one",
        GoogleApp,
        _stripped_call,
        refusal="missing-signature",
        repair="hidden-tool",
        claim="as a hidden tool, the call keeps its signature and its result",
        holds=_has_the_hidden_result,
        host="google",
        options={"tools": [home_port]},
    ),
    Scene(
        "A local model wrote its call as text, so the agent never ran it",
        OpenAIApp,
        _agent_loop,
        refusal=None,
        repair="call-as-text",
        claim="the tool ran, and the provider got a real call and its result",
        holds=_has_a_call_and_no_markup,
        host="ollama",
    ),
)
