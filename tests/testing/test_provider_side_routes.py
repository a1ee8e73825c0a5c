"""The routes that carry a history and get no answer from the model: compaction, token counts and caches."""

import openai
import pytest
from google.genai import errors

from sdkguard.testing import Provider

GPT, GEMINI = "gpt-5.5", "gemini-2.5-flash"
LONG = "a word about tides " * 100
USER = {"role": "user", "content": "High water?"}
CALL = {"type": "function_call", "call_id": "c", "name": "tide", "arguments": "{}"}
RESULT = {"type": "function_call_output", "call_id": "c", "output": LONG}
ASK = {"role": "user", "parts": [{"text": "High water?"}]}
CALLED = {"role": "model", "parts": [{"function_call": {"name": "tide", "args": {}}}]}
ANSWERED = {"role": "user", "parts": [{"function_response": {"name": "tide", "response": {"at": LONG}}}]}

responses = Provider().openai().responses
needs_routes = pytest.mark.skipif(not hasattr(responses, "compact"), reason="this openai cannot compact or count")
on_both_hosts = pytest.mark.parametrize("vertex", [False, True])


def make_cache(client, *contents, model=GEMINI, **config):
    return client.caches.create(model=model, config={"contents": list(contents) or None, **config}).name


@needs_routes
def test_a_compacted_history_is_smaller_and_can_be_continued():
    provider = Provider(["At six."])
    client = provider.openai()
    compacted = client.responses.compact(model=GPT, input=[USER, CALL, RESULT])
    assert [item.type for item in compacted.output] == ["message", "compaction"]
    reply = client.responses.create(model=GPT, input=[item.to_dict(warnings=False) for item in compacted.output])
    assert reply.output_text == "At six."
    assert reply.usage.input_tokens < compacted.usage.input_tokens / 10


@needs_routes
@pytest.mark.parametrize(
    ("items", "more", "rule"),
    [
        ([CALL], {}, "call-without-result"),
        ([CALL, RESULT], {}, "context-overflow"),
        ([{"type": "configuration_update", "reasoning": {"effort": "low"}}], {}, "update-in-compaction"),
        ([], {"truncation": "auto"}, "unsupported-parameter"),
        ([], {"previous_response_id": "resp_1"}, "previous-response-missing"),
    ],
)
def test_what_compaction_refuses(items, more, rule):
    provider = Provider(window=100)
    with pytest.raises(openai.BadRequestError):
        provider.openai().responses.compact(model=GPT, input=[USER, *items], extra_body=more)
    assert provider.requests[0].rule == rule


@needs_routes
def test_openai_counts_what_the_call_would_bill_and_checks_the_pairs():
    provider = Provider(["At six."], window=100)
    client = provider.openai()
    request = {"model": GPT, "input": [USER, CALL, RESULT], "instructions": "Be brief."}
    counted = client.responses.input_tokens.count(**request).input_tokens
    provider.window = None
    reply = client.responses.create(**request)
    assert (reply.output_text, reply.usage.input_tokens, provider.requests[0].input_tokens) == ("At six.", counted, 0)
    assert client.responses.input_tokens.count(model=GPT, previous_response_id=reply.id).input_tokens > 400
    with pytest.raises(openai.BadRequestError, match="No tool output found for function call c"):
        client.responses.input_tokens.count(model=GPT, input=[USER, CALL])


@on_both_hosts
def test_google_counts_what_the_call_would_bill_and_checks_only_the_parts(vertex):
    provider = Provider(["At six."], window=100)
    client = provider.google(vertex=vertex)
    counted = client.models.count_tokens(model=GEMINI, contents=[ASK, CALLED, ANSWERED]).total_tokens
    provider.window = None
    reply = client.models.generate_content(model=GEMINI, contents=[ASK, CALLED, ANSWERED])
    assert (reply.text, reply.usage_metadata.prompt_token_count) == ("At six.", counted)
    assert client.models.count_tokens(model=GEMINI, contents=[ASK, CALLED]).total_tokens < counted
    with pytest.raises(errors.ClientError, match=r"CountTokensRequest.contents\[0\].parts\[0\].data"):
        client.models.count_tokens(model=GEMINI, contents=[{"role": "user", "parts": [{}]}])


def test_a_request_continues_its_cache():
    provider = Provider(lambda request: f"{request.texts} {request.tools} {len(request.calls)}")
    client = provider.google()
    tools = [{"function_declarations": [{"name": "tide"}]}]
    config = {"cached_content": make_cache(client, ASK, CALLED, system_instruction="Be brief.", tools=tools)}
    reply = client.models.generate_content(model=GEMINI, contents=[ANSWERED], config=config)
    assert reply.text == "['Be brief.', 'High water?'] ('tide',) 1"
    assert reply.usage_metadata.cached_content_token_count == provider.requests[0].input_tokens > 0


@pytest.mark.parametrize(
    ("cached", "sent", "more", "rule"),
    [
        ([ASK, CALLED], [ASK], {}, "call-without-result"),
        ([ASK], [ANSWERED], {}, "result-without-call"),
        ([], [CALLED, ANSWERED], {}, "call-without-user-turn"),
        ([ASK], [ASK], {"system_instruction": "Be brief."}, "conflicting-history"),
        ([ASK, CALLED, ANSWERED], [CALLED, ANSWERED], {}, "context-overflow"),
    ],
)
def test_a_request_is_checked_together_with_its_cache(cached, sent, more, rule):
    provider = Provider(window=700)
    client = provider.google()
    config = {"cached_content": make_cache(client, *cached, system_instruction="Be kind."), **more}
    with pytest.raises(errors.ClientError):
        client.models.generate_content(model=GEMINI, contents=sent, config=config)
    assert provider.requests[1].rule == rule


@pytest.mark.parametrize(
    ("contents", "model", "rule"),
    [
        ([ASK | {"parts": []}], GEMINI, "empty-content"),
        ([ASK, CALLED, ANSWERED], GEMINI, "context-overflow"),
        ([ASK, ASK | {"role": "model"}], "gemini-3.6-flash", "ends-with-model-turn"),
    ],
)
def test_what_a_cache_refuses(contents, model, rule):
    provider = Provider(window=100)
    with pytest.raises(errors.ClientError):
        make_cache(provider.google(), *contents, model=model)
    assert (provider.requests[0].rule, provider.requests[0].model) == (rule, model)


def test_a_cache_on_vertex():
    client = Provider(lambda request: " ".join(request.texts)).google(vertex=True)
    name = make_cache(client, ASK, model=f"projects/p/locations/global/publishers/google/models/{GEMINI}")
    reply = client.models.generate_content(model=GEMINI, contents="And low?", config={"cached_content": name})
    assert reply.text == "High water? And low?"
