"""Each scripted fault, as a bare SDK client meets it."""

import json
import re
from contextlib import ExitStack

import anyio
import openai
import pytest
from conversations import needs_interactions
from google import genai

from sdkguard.testing import (
    Provider,
    call,
    cut_off,
    disconnect,
    error,
    finish,
    keep_alive,
    say,
    stream_error,
    think,
)

GEMINI = "gemini-3-flash-preview"
ASK = [{"role": "user", "content": "When is high water?"}]
TIDE = call("tide", port="Oban", days=2)
DROPPED = "peer closed connection without sending complete message body"


class Chat:
    """`whole` gives a reply's text and ending. `stream` yields the same pair for each event."""

    ending = "stop"

    def __init__(self, provider, url=None):
        self.client = openai.OpenAI(base_url=f"{url}/v1", api_key="fake", max_retries=0) if url else provider.openai()

    def whole(self):
        choice = self.client.chat.completions.create(model="gpt-4o", messages=ASK).choices[0]
        return choice.message.content, choice.finish_reason

    def stream(self):
        for chunk in self.client.chat.completions.create(model="gpt-4o", messages=ASK, stream=True):
            yield chunk.choices[0].delta.content, chunk.choices[0].finish_reason


class Responses(Chat):
    ending = "completed"

    def whole(self):
        response = self.client.responses.create(model="gpt-4o", input=ASK)
        return response.output_text, self.ending_of(response)

    def stream(self):
        for event in self.client.responses.create(model="gpt-4o", input=ASK, stream=True):
            last = event.type in ("response.completed", "response.incomplete")
            text = event.delta if event.type == "response.output_text.delta" else None
            yield text, self.ending_of(event.response) if last else None

    def ending_of(self, response):
        return response.incomplete_details.reason if response.status == "incomplete" else response.status


class Generate:
    ending, model = "STOP", GEMINI

    def __init__(self, provider, url=None):
        options = {"base_url": url}
        self.client = genai.Client(vertexai=False, api_key="fake", http_options=options) if url else provider.google()

    def whole(self):
        return self.read(self.client.models.generate_content(model=self.model, contents="When?"))

    def stream(self):
        return map(self.read, self.client.models.generate_content_stream(model=self.model, contents="When?"))

    def read(self, reply):
        return "".join(part.text or "" for part in reply.parts or ()), reply.candidates[0].finish_reason


class EarlierGenerate(Generate):
    """Before Gemini 3, the finish reason comes with the last text."""

    model = "gemini-2.5-flash"


class Interactions(Generate):
    ending = "completed"

    def __init__(self, provider, url=None):
        needs_interactions()
        super().__init__(provider, url)

    def whole(self):
        interaction = self.client.interactions.create(model=GEMINI, input="When?")
        said = [step.content[0].text for step in interaction.steps if step.type == "model_output"]
        return "".join(said), interaction.status

    def stream(self):
        for event in self.client.interactions.create(model=GEMINI, input="When?", stream=True):
            text = event.delta.text if event.event_type == "step.delta" and event.delta.type == "text" else None
            yield text, event.interaction.status if event.event_type == "interaction.completed" else None


every_wire = pytest.mark.parametrize("wire", [Chat, Responses, Generate, EarlierGenerate, Interactions])


def added_up(events):
    events = list(events)
    return "".join(text or "" for text, _ in events), next((ending for _, ending in events if ending), None)


def chat_choice(reply, host="ollama"):
    return Provider([reply]).openai(host).chat.completions.create(model="qwen3", messages=ASK).choices[0]


def chat_deltas(reply, host="vllm"):
    chunks = Provider([reply]).openai(host).chat.completions.create(model="qwen3", messages=ASK, stream=True)
    return [chunk.choices[0].delta for chunk in chunks if chunk.choices]


@pytest.fixture(params=["in process", "over a socket"])
def connect(request):
    """The mock transport must fail as a real connection does."""
    with ExitStack() as stack:

        def connected(wire, provider):
            app = wire(provider, stack.enter_context(provider.serve()) if request.param == "over a socket" else None)
            stack.callback(app.client.close)
            return app

        yield connected


@pytest.mark.parametrize(
    ("family", "markup"),
    [
        ("hermes", '<tool_call>\n{"name": "tide", "arguments": {"port": "Oban", "days": 2}}\n</tool_call>'),
        (
            "qwen-coder",
            "<tool_call>\n<function=tide>\n<parameter=port>\nOban\n</parameter>\n<parameter=days>\n2\n</parameter>\n"
            "</function>\n</tool_call>",
        ),
        (
            "glm",
            "<tool_call>tide<arg_key>port</arg_key><arg_value>Oban</arg_value>"
            "<arg_key>days</arg_key><arg_value>2</arg_value></tool_call>",
        ),
        (
            "kimi",
            "<|tool_calls_section_begin|><|tool_call_begin|>functions.tide:0<|tool_call_argument_begin|>"
            '{"port": "Oban", "days": 2}<|tool_call_end|><|tool_calls_section_end|>',
        ),
        (
            "harmony",
            '<|channel|>commentary to=functions.tide <|constrain|>json<|message|>{"port": "Oban", "days": 2}<|call|>',
        ),
        ("mistral", '[TOOL_CALLS]tide[ARGS]{"port": "Oban", "days": 2}'),
    ],
)
def test_a_call_as_text_is_only_text(family, markup):
    choice = chat_choice(TIDE.as_text(family))
    assert (choice.message.content, choice.message.tool_calls, choice.finish_reason) == (markup, None, "stop")


@every_wire
def test_a_call_as_text_on_every_wire(wire):
    app = wire(Provider([TIDE.as_text()] * 2))
    assert app.whole() == added_up(app.stream()) == (TIDE.as_text(), wire.ending)


def test_a_call_inside_reasoning():
    reply = think("I need the table. " + TIDE.as_text("qwen-coder"))
    message = chat_choice(reply, "vllm").message
    assert (message.reasoning_content, message.content, message.tool_calls) == (reply.text, "", None)
    assert "".join(getattr(delta, "reasoning_content", "") for delta in chat_deltas(reply)) == reply.text


@pytest.mark.parametrize("arguments", ["", "null", '"{\\"a\\":1}"', '{"a":1}{"a":2}', '{"a":"\n\\d"}', {"a": 1}, {}])
def test_arguments_arrive_as_they_were_given(arguments):
    reply = call("tide").with_options(arguments=arguments).with_options(id="call_1")
    assert chat_choice(reply).message.tool_calls[0].function.arguments == arguments
    pieces = [delta.tool_calls[0].function.arguments for delta in chat_deltas(reply) if delta.tool_calls]
    assert (pieces[0] if isinstance(arguments, dict) else "".join(pieces)) == arguments

    responses = Provider([reply] * 2).openai("vllm").responses
    assert responses.create(model="qwen3", input=ASK).output[0].arguments == arguments
    *_, done, _, completed = responses.create(model="qwen3", input=ASK, stream=True)
    assert done.arguments == completed.response.output[0].arguments == arguments


def test_content_as_a_list_of_parts():
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Keep it short."}]}
    reply = [say([thinking]), "At six."]
    assert chat_choice(reply, "mistral").message.content == [thinking, {"type": "text", "text": "At six."}]
    assert [delta.content for delta in chat_deltas(reply, "mistral") if delta.content] == [[thinking], "At s", "ix."]


def test_content_as_an_object():
    reply = say({"time": "06:00"})
    assert chat_choice(reply).message.content == {"time": "06:00"}
    assert [delta.content for delta in chat_deltas(reply) if delta.content] == [{"time": "06:00"}]
    assert Generate(Provider([reply])).whole() == ('{"time":"06:00"}', "STOP")


@pytest.mark.parametrize(
    ("reason", "endings"),
    [
        ("stop", ["stop", "completed", "STOP", "completed"]),
        ("tool_calls", ["tool_calls", "completed", "STOP", "requires_action"]),
        ("length", ["length", "max_output_tokens", "MAX_TOKENS", "incomplete"]),
        ("content_filter", ["content_filter", "content_filter", "SAFETY", "incomplete"]),
        ("RECITATION", ["RECITATION", "RECITATION", "RECITATION", "incomplete"]),
        (None, [None, "completed", None, "completed"]),
    ],
)
@pytest.mark.parametrize(("column", "wire"), list(enumerate([Chat, Responses, Generate, Interactions])))
def test_a_chosen_finish_reason(column, wire, reason, endings):
    app = wire(Provider([["Looking.", TIDE, finish(reason)]] * 2))
    assert app.whole() == added_up(app.stream()) == ("Looking.", endings[column])


def test_a_cut_off_call_can_claim_to_be_complete():
    choice = chat_choice([call("tide", port="Oban"), cut_off(), finish("tool_calls")])
    assert (choice.message.tool_calls[0].function.arguments, choice.finish_reason) == ('{"port"', "tool_calls")


def test_an_error_inside_a_whole_200():
    body = {"error": {"message": "Rate limit exceeded", "code": 429}}
    provider = Provider([error(200, body=body)] * 3)
    client = provider.openai("openrouter")
    completion = client.chat.completions.create(model="qwen3", messages=ASK)
    assert (completion.choices, completion.error) == (None, body["error"])
    assert client.responses.create(model="qwen3", input=ASK).output is None
    assert provider.google().models.generate_content(model=GEMINI, contents="When?").candidates is None


def test_groqs_failed_tool_generation():
    failed = stream_error("Failed to call a function.", code="tool_use_failed", status=400)
    with pytest.raises(openai.BadRequestError) as whole:
        chat_choice(failed, "groq")
    with pytest.raises(openai.APIError) as streamed:
        chat_deltas(failed, "groq")
    assert (whole.value.code, whole.value.body["failed_generation"]) == ("tool_use_failed", "")
    assert streamed.value.body == whole.value.body | {"status_code": 400}


def was_dropped(exception):
    """Whether the SDK wraps the HTTP library's error depends on its version."""
    return exception is not None and (DROPPED in str(exception) or was_dropped(exception.__cause__))


@every_wire
@pytest.mark.parametrize("said", [[], ["High water is"]])
def test_a_dropped_stream_raises_after_its_output(connect, wire, said):
    provider, events = Provider([[*said, disconnect()]]), []
    with pytest.raises(Exception) as caught:
        events.extend(connect(wire, provider).stream())
    assert was_dropped(caught.value)
    assert added_up(events) == ("".join(said), None)
    assert provider.requests[0].dropped


@every_wire
@pytest.mark.parametrize("said", [[], ["High water is"]])
def test_a_stream_that_closes_cleanly_just_ends(connect, wire, said):
    provider = Provider([[*said, disconnect(clean=True)]])
    assert added_up(connect(wire, provider).stream()) == ("".join(said), None)
    assert not re.search(rb"\[DONE\]|\.done|\.stop", b"".join(provider.requests[0].chunks[-1:]))


@pytest.mark.parametrize("wire", [Chat, Responses, Generate])
def test_a_whole_reply_that_breaks_off(connect, wire):
    app = connect(wire, Provider([["At six.", disconnect()], ["At six.", disconnect(clean=True)], "At six."]))
    with pytest.raises(Exception) as caught:
        app.whole()
    assert was_dropped(caught.value)
    with pytest.raises(json.JSONDecodeError):
        app.whole()
    assert app.whole() == ("At six.", wire.ending)


@every_wire
def test_keep_alives_leave_the_reply_as_it_is(connect, wire):
    provider = Provider([[keep_alive(0.02), "At six.", keep_alive(0.04)]] * 2)
    app = connect(wire, provider)
    assert app.whole() == added_up(app.stream()) == ("At six.", wire.ending)
    whole, streamed = provider.requests
    assert whole.response.startswith(b"\n\n\n{")
    shape = "".join("d" if b"data:" in chunk else "k" for chunk in streamed.chunks)
    assert re.fullmatch("kd+kkd+", shape)


@pytest.mark.parametrize("backend", ["asyncio", "trio"])
def test_keep_alives_survive_splitting_and_reach_async_clients(backend):
    provider = Provider([["High", keep_alive(0.04), disconnect()]], split_bytes=5)
    said = []

    async def read():
        stream = await provider.openai(aio=True).chat.completions.create(model="gpt-4o", messages=ASK, stream=True)
        async for chunk in stream:
            said.append(chunk.choices[0].delta.content)

    with pytest.raises(Exception) as caught:
        anyio.run(read, backend=backend)
    assert was_dropped(caught.value)
    assert "".join(said) == "High"
    assert provider.requests[0].chunks[-2:] == [b": keep-alive\n\n"] * 2


def test_a_responses_stream_that_lacks_events():
    omitted = ["response.content_part.added", "response.content_part.done"]
    client = Provider(omit_events=omitted).openai("vllm")
    events = list(client.responses.create(model="qwen3", input=ASK, stream=True))
    assert not {event.type for event in events} & set(omitted)
    assert [event.sequence_number for event in events] == list(range(len(events)))
    with pytest.raises((IndexError, RuntimeError)), client.responses.stream(model="qwen3", input=ASK) as stream:
        stream.until_done()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: TIDE.as_text("acme"), "unknown family 'acme'; choose from hermes"),
        (lambda: TIDE.with_options(arguments="{").as_text(), "needs arguments that are a JSON object"),
        (lambda: finish(1), "a string or None"),
        (lambda: keep_alive(float("inf")), "at most 3600"),
        (lambda: Provider([["One", keep_alive(1), "Two"]]), "not between them"),
        (lambda: Provider(omit_events=["content_part.added"]), "choose from response.created"),
        (lambda: Provider(omit_events="error"), "must be a list"),
    ],
)
def test_a_mistake_in_a_script_is_named(mistake, message):
    with pytest.raises((TypeError, ValueError), match=message):
        mistake()
