"""Which hosts and models the table recognises, seen in what a guarded client sends first."""

import pytest

import sdkguard
from sdkguard.testing import Provider, call, error

VERTEX_NAMES = [
    "aiplatform.googleapis.com",
    "europe-west4-aiplatform.googleapis.com",
    "aiplatform.us.rep.googleapis.com",
    "aiplatform.eu.rep.sandbox.googleapis.com",
    "aiplatform.mtls.googleapis.com",
    "us-central1-aiplatform.mtls.googleapis.com",
    "us-central1-autopush-aiplatform.mtls.sandbox.googleapis.com",
    "aiplatform-harbour.p.googleapis.com",
    "us-central1-aiplatform-harbour.p.googleapis.com",
    "123.us-central1-456.prediction.vertexai.goog",
]
OTHER_FAMILIES = [
    "gemma-4-31b-it",
    "google/gemma-4-26b-a4b-it",
    "meta/llama-4-maverick-17b-128e-instruct-maas",
    "anthropic/claude-sonnet-4-5",
    "deepseek-ai/deepseek-v3.2-maas",
    "qwen/qwen3-coder-480b-a35b-instruct-maas",
    "openai/gpt-oss-120b-maas",
]
USER = {"role": "user", "content": "High water?"}
CALLED = {
    "role": "assistant",
    "tool_calls": [{"id": "c", "type": "function", "function": {"name": "tide", "arguments": "{}"}}],
}
RESULT = {"role": "tool", "tool_call_id": "c", "content": "06:42"}
TOOLS = [{"type": "function", "function": {"name": "tide"}}]
ASK = {"role": "user", "parts": [{"text": "High water?"}]}
SYSTEM = {"role": "system", "parts": [{"text": "Be brief."}]}
STEP = [
    {"role": "model", "parts": [{"function_call": {"name": "tide", "args": {}}}]},
    {"role": "user", "parts": [{"function_response": {"name": "tide", "response": {"at": "06:42"}}}]},
]


def chat(host, model, messages=(USER,), **more):
    return lambda provider, guard: guard(provider.openai(host)).chat.completions.create(
        model=model, messages=list(messages), **more
    )


def generate(host, model, contents):
    def send(provider, guard):
        client = guard(provider.google(vertex="generativelanguage" not in host, base_url=f"https://{host}/"))
        return client.models.generate_content(model=model, contents=contents)

    return send


def repaired_ahead(send):
    """The rules that changed a request which its host refuses as it is. It must be accepted at the first try."""
    provider = Provider()
    with pytest.raises(Exception, match="400"):
        send(provider, lambda client: client)
    with sdkguard.capture() as events:
        send(provider, sdkguard.wrap)
    assert [exchange.status for exchange in provider.requests] == [400, 200]
    return {event.rule for event in events}


def is_left_alone(send, **options):
    provider = Provider(**options)
    send(provider, lambda client: client)
    send(provider, sdkguard.wrap)
    bare, guarded = provider.requests
    return bare.raw == guarded.raw


@pytest.mark.parametrize("host", VERTEX_NAMES)
def test_vertex_is_known_by_all_its_names(host):
    assert "invalid-role" in repaired_ahead(generate(host, "gemini-3.5-flash", [SYSTEM, ASK]))
    assert repaired_ahead(chat(host, "google/gemini-3.5-flash", [USER, CALLED, RESULT])) == {"missing-signature"}


@pytest.mark.parametrize(
    "host", ["generativelanguage.mtls.googleapis.com", "aiplatform.googleapis.com.example.test", "aiplatform.test"]
)
def test_these_are_not_vertex(host):
    assert is_left_alone(generate(host, "gemini-3.5-flash", [SYSTEM, ASK]), accept=["invalid-role"])


@pytest.mark.parametrize(
    "model",
    [
        "gemini-4-argon",
        "gemini-helium",
        "gemini-flash-lite-latest",
        "models/gemini-3.8-flash",
        "google/gemini-3.1-pro-preview-customtools",
        "publishers/google/models/gemini-3.5-flash",
    ],
)
def test_gemini_is_known_by_all_its_names(model):
    expected = {"call-without-user-turn", "missing-signature"}
    assert repaired_ahead(chat("vertex", model, [CALLED, RESULT])) == expected
    assert repaired_ahead(generate("aiplatform.googleapis.com", model, STEP)) == expected


@pytest.mark.parametrize("model", OTHER_FAMILIES)
def test_other_families_on_googles_hosts_are_spared_geminis_rules(model):
    assert is_left_alone(chat("vertex", model, [CALLED, RESULT]))
    assert is_left_alone(chat("google", model, [CALLED, RESULT]))
    assert is_left_alone(generate("aiplatform.googleapis.com", model, STEP))
    assert is_left_alone(generate("aiplatform.googleapis.com", model, [SYSTEM, ASK]))
    empty = {"role": "model", "parts": []}
    assert is_left_alone(generate("aiplatform.googleapis.com", model, [ASK, empty, ASK]), accept=["empty-content"])


def test_a_tuned_gemini_without_its_name_is_repaired_after_one_refusal():
    provider = Provider()
    send = generate("aiplatform.googleapis.com", "projects/p/locations/us/endpoints/123", STEP)
    assert send(provider, sdkguard.wrap).text == "ok"
    assert [exchange.rule for exchange in provider.requests] == ["call-without-user-turn", None]


@pytest.mark.parametrize(
    ("model", "is_cured"), [("google/gemini-3.5-flash", False), *((model, True) for model in OTHER_FAMILIES)]
)
def test_google_is_trusted_to_parse_only_geminis_calls(model, is_cured):
    provider = Provider([call("tide").as_text()])
    message = chat("vertex", model, tools=TOOLS)(provider, sdkguard.wrap).choices[0].message
    assert bool(message.tool_calls) is is_cured


@pytest.mark.parametrize(("model", "steps"), [("google/gemini-2.5-flash", 1), ("meta/llama-3.3-70b-instruct-maas", 2)])
def test_a_guess_keeps_parallel_calls_together_only_for_gemini(model, steps):
    provider = Provider([error(400, "Bad request.")])
    second = {**CALLED["tool_calls"][0], "id": "d"}
    both = {**CALLED, "tool_calls": [*CALLED["tool_calls"], second]}
    chat("vertex", model, [USER, both, RESULT, {**RESULT, "tool_call_id": "d"}], n=1)(provider, sdkguard.wrap)
    assert sum("tool_calls" in message for message in provider.requests[1].body["messages"]) == steps


@pytest.mark.parametrize("model", ["gpt-5.6-sol", "gpt-6-astra", "gpt-6.1-terra", "gpt-6.3-astra"])
def test_the_gpt_families_get_the_new_name_of_the_output_cap(model):
    assert repaired_ahead(chat("openai", model, max_tokens=50)) == {"unsupported-parameter"}


def test_temperature_is_left_out_only_for_models_known_to_refuse_it():
    assert repaired_ahead(chat("openai", "gpt-6-astra", temperature=0)) == {"unsupported-parameter"}
    assert is_left_alone(chat("openai", "gpt-5.4-nano", temperature=0))
    assert is_left_alone(chat("openai", "gpt-6-luna", temperature=0))
