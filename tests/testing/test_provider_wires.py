"""Every wire of the simulated provider, through the real SDK clients."""

import asyncio
import base64

import openai
import pytest
from conversations import needs_interactions
from google.genai import errors, types

from sdkguard.testing import Provider, call, cut_off, empty, error, malformed, stream_error, think

GEMINI = "gemini-3-flash-preview"
ASK = [{"role": "user", "content": "When is high water?"}]
ROUND = ["Looking…", call("tide", port="Oban"), call("tide", port="Wick")]


@pytest.mark.parametrize("options", [{}, {"spread_calls": False}, {"split_bytes": 3}])
@pytest.mark.parametrize("host", ["openai", "azure", "google", "openrouter", "mistral"])
def test_chat_stream_adds_up_to_the_whole_reply(host, options):
    def client():
        return Provider([ROUND], seed=1, quirks=False, **options).openai(host)

    whole = client().chat.completions.create(model=GEMINI, messages=ASK).choices[0]
    with client().chat.completions.stream(model=GEMINI, messages=ASK) as stream:
        streamed = stream.get_final_completion().choices[0]
    for choice in (whole, streamed):
        assert (choice.finish_reason, choice.message.content) == ("tool_calls", "Looking…")
        assert [c.function.arguments for c in choice.message.tool_calls] == ['{"port":"Oban"}', '{"port":"Wick"}']
    assert [c.id for c in whole.message.tool_calls] == [c.id for c in streamed.message.tool_calls]


def test_responses_stream_and_server_held_history():
    provider = Provider(lambda r: f"{r.results[0].name} {r.texts}" if r.answered else [think("Hm."), call("tide")])
    client = provider.openai()
    with client.responses.stream(model="gpt-5", input="When?") as stream:
        first = stream.get_final_response()
    assert [item.type for item in first.output] == ["reasoning", "function_call"]
    with pytest.raises(openai.BadRequestError, match="No tool output found for function call"):
        client.responses.create(model="gpt-5", input="Well?", previous_response_id=first.id)
    result = {"type": "function_call_output", "call_id": first.output[1].call_id, "output": "six"}
    second = client.responses.create(model="gpt-5", input=[result], previous_response_id=first.id)
    assert second.output_text == "tide ['When?']"
    assert second.usage.input_tokens_details.cached_tokens == first.usage.input_tokens


def test_conversations_are_kept_apart():
    client = Provider(lambda request: "|".join(request.texts)).openai()
    turns = [("conv_a", "1"), ("conv_b", "2"), ("conv_a", "3")]
    texts = [client.responses.create(model="gpt-4o", input=text, conversation=id).output_text for id, text in turns]
    assert texts == ["1", "2", "1|1|3"]


@pytest.mark.parametrize("vertex", [False, True])
@pytest.mark.parametrize(("spread", "sizes"), [(True, [1, 1]), (False, [2])])
def test_gemini_signs_only_the_first_call(vertex, spread, sizes):
    provider = Provider([ROUND], spread_calls=spread)
    client = provider.google(vertex=vertex)
    chunks = [c for c in client.models.generate_content_stream(model=GEMINI, contents="When?") if c.function_calls]
    assert [len(chunk.parts) for chunk in chunks] == sizes
    (issued,) = provider.requests[0].signatures
    assert [part.thought_signature for chunk in chunks for part in chunk.parts] == [base64.b64decode(issued), None]


def test_interactions_whole_streamed_and_stored():
    needs_interactions()
    provider = Provider([call("tide", port="Oban"), "At six."])
    client = provider.google()
    first = client.interactions.create(model=GEMINI, input="When?")
    thought, called = first.steps
    assert (thought.signature, called.arguments) == (provider.requests[0].signatures[0], {"port": "Oban"})
    result = {"type": "function_result", "call_id": called.id, "name": "tide", "result": "six"}
    events = client.interactions.create(model=GEMINI, input=[result], previous_interaction_id=first.id, stream=True)
    assert "".join(e.delta.text for e in events if e.event_type == "step.delta" and e.delta.type == "text") == "At six."


def test_async_clients():
    provider = Provider(["one", "two"])

    async def ask():
        stream = await provider.openai(aio=True, azure=True).chat.completions.create(
            model="d", messages=ASK, stream=True
        )
        client = provider.google()
        text = "".join([chunk.choices[0].delta.content or "" async for chunk in stream if chunk.choices])
        return text, (await client.aio.models.generate_content(model=GEMINI, contents="Hi")).text

    assert asyncio.run(ask()) == ("one", "two")
    assert "/openai/deployments/d/" in provider.requests[0].url


def test_scripted_endings_on_chat():
    script = [[call("tide", port="Oban"), cut_off()], error(429, "Slow down.", headers={"Retry-After": "7"})]
    client = Provider([*script, ["Half", stream_error("Broke.")]]).openai()
    choice = client.chat.completions.create(model="gpt-4o", messages=ASK).choices[0]
    assert (choice.finish_reason, choice.message.tool_calls[0].function.arguments) == ("length", '{"port"')
    with pytest.raises(openai.RateLimitError, match="Slow down") as caught:
        client.chat.completions.create(model="gpt-4o", messages=ASK)
    assert caught.value.response.headers["retry-after"] == "7"
    seen = []
    with pytest.raises(openai.APIError, match="Broke"):
        for chunk in client.chat.completions.create(model="gpt-4o", messages=ASK, stream=True):
            seen.append(chunk.choices[0].delta.content)
    assert "".join(seen) == "Half"


def test_scripted_endings_on_gemini():
    client = Provider([empty(), malformed(), [call("tide"), cut_off()], stream_error("Broke.")]).google()
    replies = [client.models.generate_content(model=GEMINI, contents="Hi") for _ in range(3)]
    reasons = [types.FinishReason[name] for name in ("STOP", "MALFORMED_FUNCTION_CALL", "MAX_TOKENS")]
    assert [(reply.candidates[0].finish_reason, reply.parts) for reply in replies] == [(r, None) for r in reasons]
    with pytest.raises(errors.ServerError, match="Broke"):
        list(client.models.generate_content_stream(model=GEMINI, contents="Hi"))
