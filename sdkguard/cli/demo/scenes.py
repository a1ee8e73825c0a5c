"""Four ways in which applications get a conversation stuck. Each is played twice, by the same code."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sdkguard.api.checks import OptionKwargs
from sdkguard.cli.demo.apps import App, GoogleApp, OpenAIApp
from sdkguard.testing import Provider, Request, call
from sdkguard.wires.view import Json

QUESTION, ANSWER = "When is high water?", "High water in Oban is at 06:10."


@dataclass(frozen=True)
class Scene:
    title: str
    prefers: type[App]
    play: Callable[[App, bool], Json]  # given whether the client is guarded; returns the last reply
    refusal: str  # the simulated provider's rule that must stop the bare client
    repair: str  # the event that the guarded one must report
    claim: str
    holds: Callable[[Provider], bool]  # checks the claim against what the provider received
    gemini: bool = False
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


def _go_on_from(app: App, reply: Json) -> Json:
    app.history.append(reply)
    app.answer(reply, "06:10")
    return app.send()


def _has_the_real_call(provider: Provider) -> bool:
    last = json.dumps(provider.requests[-1].body)
    return last.count('"name": "tide"') > 1 and "unknown_tool" not in last  # once is the declaration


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
        gemini=True,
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
        gemini=True,
        options={"tools": [home_port]},
    ),
)
