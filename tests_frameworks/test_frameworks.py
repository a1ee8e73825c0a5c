"""Each scenario runs twice, bare and under `install()`, against the simulated provider on a loopback port."""

import contextlib
import importlib
from dataclasses import dataclass

import pytest
from loops import Task

import sdkguard
from sdkguard.testing import Provider, call
from sdkguard.wires.signatures import normal

ROUTES = [
    *(f"langchain-{wire}" for wire in ("chat", "responses", "gemini")),
    *(f"openai_agents-{wire}" for wire in ("chat", "responses")),
    *(f"pydantic_ai-{wire}" for wire in ("chat", "responses", "gemini")),
    *(f"instructor-{wire}" for wire in ("chat", "gemini")),
    "adk-gemini",
]
GEMINI = "gemini-3-flash-preview"
MODELS = {"chat": "gpt-4o", "responses": "gpt-5.6", "gemini": GEMINI}
AS_GOOGLE = {"like": "google", "like_model": GEMINI}  # Google's OpenAI-compatible endpoint, as behind a gateway
HELLO, QUESTION, ANSWER = ("user", "Hello."), ("user", "When is high water?"), "At six."


def routes(keep=lambda route: True, streams=(False, True)):
    """Instructor only asks again after whole replies."""
    cases = [(r, s) for r in ROUTES if keep(r) for s in streams if not (s and r.startswith("instructor"))]
    return pytest.mark.parametrize(("route", "stream"), cases, ids=[r + "-stream" * s for r, s in cases])


@dataclass
class Run:
    outcome: str | Exception
    requests: list
    events: list

    @property
    def refusals(self):
        return [request.rule for request in self.requests if request.rule]

    @property
    def rules(self):
        """Apart from those for the quirks of Google's streams, which also say "stop" after a call."""
        return {event.rule for event in self.events} - {"malformed-stream", "wrong-finish"}

    @property
    def kept(self):
        """For each signature that was issued, whether the last request holds it."""
        last = normal(self.requests[-1].raw.decode())
        return [normal(signature) in last for request in self.requests[:-1] for signature in request.signatures]

    def failed_on(self, rule):
        return isinstance(self.outcome, Exception) and self.refusals == [rule]


def run(route, stream, guard, *, history=(QUESTION,), loses=None, steps=2, model=None, first=(), **provider_options):
    """An agent that calls its tool `steps` times and then answers. `guard` is None, or the options for `install`."""
    framework, wire = route.split("-")
    loop = importlib.import_module(f"loops.{framework}")
    tool, answer = ("Tide", call("Tide", port=ANSWER)) if framework == "instructor" else ("tide", ANSWER)
    provider = Provider([*first, *(call(tool, port=f"Port{n}") for n in range(steps)), answer], **provider_options)
    installed = contextlib.nullcontext() if guard is None else sdkguard.install(**guard)
    with provider.serve() as url, installed, sdkguard.capture() as events:
        try:
            outcome = loop.run(Task(wire, model or MODELS[wire], url, provider.api_key, stream, history, loses))
        except Exception as error:
            outcome = error
    return Run(outcome, provider.requests, events)


def both(route, stream, **scenario):
    return run(route, stream, None, **scenario), run(route, stream, {}, **scenario)


def signing(route):
    return AS_GOOGLE | {"model": GEMINI} if route.endswith("chat") else {}


@routes()
def test_a_sound_loop_sends_the_same_bytes(route, stream):
    bare, guarded = both(route, stream, seed=1)
    assert (bare.outcome, guarded.outcome, guarded.rules) == (ANSWER, ANSWER, set())
    assert [request.raw for request in guarded.requests] == [request.raw for request in bare.requests]


# The saved history, the rule that repairs it, and the routes that get through with no guard.
BROKEN = {
    "unanswered": (
        (HELLO, ("call", "call_1"), ("user", "Stop."), ("model", "Stopped."), QUESTION),
        "call-without-result",
        ("pydantic_ai", "adk"),
    ),
    "orphan": (
        (HELLO, ("result", "call_1"), ("model", "Noon."), QUESTION),
        "result-without-call",
        ("pydantic_ai", "adk", "langchain-gemini"),
    ),
    "late": (
        (HELLO, ("call", "call_1"), ("user", "Well?"), ("result", "call_1"), ("model", "Noon."), QUESTION),
        "result-not-adjacent",
        ("pydantic_ai", "adk", "langchain-gemini", "responses"),
    ),
    "trimmed": (
        (("call", "call_1"), ("result", "call_1"), ("model", "Noon."), QUESTION),
        "call-without-user-turn",
        ("chat", "responses", "pydantic_ai"),
    ),
}


@routes()
@pytest.mark.parametrize("damage", BROKEN)
def test_a_broken_saved_history(route, stream, damage):
    history, rule, copes = BROKEN[damage]
    bare, guarded = both(route, stream, history=history)
    assert (guarded.outcome, guarded.refusals) == (ANSWER, [])
    if any(name in route for name in copes):
        assert (bare.outcome, guarded.rules) == (ANSWER, set())
    else:
        assert any(map(bare.failed_on, (rule, "call-without-result", "result-without-call")))
        assert guarded.rules == {rule}


@routes(lambda route: not route.endswith("responses"))
def test_a_result_that_was_saved_twice(route, stream):
    history = (HELLO, ("call", "call_1"), ("result", "call_1"), ("result", "call_1"), ("model", "Noon."), QUESTION)
    bare, guarded = both(route, stream, history=history)
    assert (guarded.outcome, guarded.refusals) == (ANSWER, [])
    if route in ("langchain-gemini", "openai_agents-chat", "adk-gemini"):
        assert (bare.outcome, guarded.rules) == (ANSWER, set())
    else:
        assert bare.failed_on("response-count" if route.endswith("gemini") else "duplicate-result")
        assert guarded.rules == {"duplicate-result"}


@routes(lambda route: not route.endswith("gemini"))
def test_a_history_with_another_providers_long_call_id(route, stream):
    """The guard does not know this address, so it repairs after one refusal and remembers that for the loop."""
    history = (HELLO, ("call", "c" * 70), ("result", "c" * 70), ("model", "Noon."), QUESTION)
    bare, guarded = both(route, stream, history=history)
    assert bare.failed_on("call-id-format")
    assert (guarded.outcome, guarded.refusals, guarded.rules) == (ANSWER, ["call-id-format"], {"call-id-format"})


@routes(lambda route: not route.startswith("instructor"))
def test_a_hook_that_loses_a_result_inside_the_loop(route, stream):
    bare, guarded = both(route, stream, loses="result")
    assert (guarded.outcome, guarded.refusals) == (ANSWER, [])
    if route.startswith("pydantic_ai"):  # it repairs the history again after its hooks
        assert (bare.outcome, guarded.rules) == (ANSWER, set())
    else:
        assert bare.failed_on("call-without-result")
        assert "call-without-result" in guarded.rules


@routes(lambda route: route == "pydantic_ai-chat", streams=[False])
def test_what_a_framework_refuses_itself_is_out_of_reach(route, stream):
    guarded = run(route, stream, {}, history=(HELLO, ("call", "call_1"), QUESTION))
    assert "unprocessed tool calls" in str(guarded.outcome)
    assert guarded.requests == []


@routes()
def test_signatures_that_a_hook_drops_are_put_back(route, stream):
    bare, guarded = both(route, stream, loses="signatures", **signing(route))
    assert (guarded.outcome, guarded.refusals, guarded.rules) == (ANSWER, [], {"dropped-state"})
    if route.endswith("responses"):
        assert guarded.requests[-1].raw.count(b'"rs_') == 2
        assert b'"rs_' not in bare.requests[-1].raw
        assert bare.outcome == ANSWER if route.startswith("langchain") else bare.failed_on("follower-without-reasoning")
        return
    assert guarded.kept == [True, True]
    if route in ("langchain-gemini", "pydantic_ai-gemini"):  # these put in the placeholder
        assert (bare.outcome, bare.kept) == (ANSWER, [False, False])
    else:
        assert bare.failed_on("missing-signature")


@routes(lambda route: route.endswith("chat"))
@pytest.mark.parametrize("model", [GEMINI, "alias"])
def test_signatures_on_googles_openai_compatible_endpoint(route, stream, model):
    """With no hook at all: some frameworks drop the signature themselves."""
    bare, guarded = both(route, stream, model=model, **AS_GOOGLE)
    assert (guarded.outcome, guarded.refusals, guarded.kept) == (ANSWER, [], [True, True])
    if route.startswith("langchain") or (route.startswith("openai_agents") and model == "alias"):
        assert bare.failed_on("missing-signature")
    else:
        assert (bare.outcome, bare.kept, guarded.rules) == (ANSWER, [True, True], set())


@routes(lambda route: not route.endswith("responses"))
def test_a_turn_resumed_without_its_signature_gets_the_placeholder(route, stream):
    """The guard never saw this reply, so it has no real signature to put back."""
    bare, guarded = both(route, stream, history=(QUESTION, ("call", "call_1"), ("result", "call_1")), **signing(route))
    assert (guarded.outcome, guarded.kept) == (ANSWER, [True, True])
    if route in ("langchain-gemini", "pydantic_ai-gemini"):
        assert (bare.outcome, guarded.rules) == (ANSWER, set())
    else:
        assert bare.failed_on("missing-signature")
        assert "missing-signature" in guarded.rules


@routes()
def test_a_loop_that_outgrows_the_window(route, stream):
    bare, guarded = both(route, stream, steps=7, window=1500)
    assert bare.failed_on("context-overflow")
    assert (guarded.outcome, guarded.refusals, guarded.rules) == (ANSWER, ["context-overflow"], {"context-overflow"})
    assert QUESTION[1].encode() in guarded.requests[-1].raw
    assert b"High water at Port6" in guarded.requests[-1].raw


def moon() -> str:
    """The phase of the moon."""
    return "waxing gibbous"


@routes(lambda route: not route.startswith("instructor"))
def test_hidden_tools_run_below_the_framework(route, stream):
    guarded = run(route, stream, {"tools": [moon]}, first=[call("moon")])
    assert (guarded.outcome, guarded.refusals, len(guarded.requests)) == (ANSWER, [], 4)
    assert guarded.requests[-1].raw.count(b"waxing gibbous") == 1


@routes(lambda route: route.startswith("instructor"))
def test_hidden_tools_stay_off_under_a_forced_tool_choice(route, stream):
    guarded = run(route, stream, {"tools": [moon]})
    assert (guarded.outcome, guarded.rules) == (ANSWER, {"hidden-tool"})
    assert not any(b"moon" in request.raw for request in guarded.requests)
