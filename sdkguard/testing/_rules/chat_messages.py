"""Single messages on Chat Completions: their content, fields, ids and names."""

import re
from collections.abc import Iterator
from typing import Any

from .._incoming import Incoming
from .._memory import Json
from .._script import Error
from .._wires.chat import function_of, thinks
from .fields import EXTRA, INVALID, MAX_TEXT, MISSING, MISTRAL_NAME, NAME, bad_names, forbidden, too_long, type_name
from .rule import OPENAI, Found, rule, upstream

_SERDE = "Failed to deserialize the JSON body into the target type: messages[{i}]"
_BLANK_BLOCK = "messages: text content blocks must be non-empty"
_ID_PATTERN = f"messages.{{i}}.content.{{j}}.tool_use.id: String should match pattern '{NAME}'"
_KNOWN = {"role", "content", "name", "tool_calls", "tool_call_id"}


def _calls(request: Incoming) -> Iterator[tuple[int, int, Json]]:
    for i, message in enumerate(request.items):
        for j, call in enumerate(message.get("tool_calls") or ()):
            yield i, j, call


def _parts(message: Json) -> list[Any]:
    content = message.get("content")
    return content if isinstance(content, list) else []


def _without_calls(request: Incoming) -> Iterator[tuple[int, Json]]:
    for i, message in enumerate(request.items):
        if not any(map(message.get, ("tool_calls", "function_call", "audio"))):
            yield i, message


@rule(
    "empty-content",
    {
        OPENAI: Error(
            "Invalid 'messages': empty array. Expected an array with minimum length 1, but got an empty array instead.",
            code="empty_array",
            param="messages",
        ),
        "google vertex": "* GenerateContentRequest.contents: contents is not specified\n",
    },
)
def no_messages(request: Incoming) -> Found:
    if all(message["role"] in ("system", "developer") and request.has("google vertex") for message in request.items):
        yield {}


@rule(
    "developer-role",
    {"deepseek": _SERDE + ".role: unknown variant `developer`, expected one of `system`, `user`, `assistant`, `tool`"},
)
def developer(request: Incoming) -> Found:
    yield from ({"i": i} for i, message in enumerate(request.items) if message["role"] == "developer")


@rule(
    "invalid-role",
    {
        OPENAI: Error(
            "Invalid value: '{role}'. Supported values are: 'system', 'assistant', 'user', 'function', 'tool', and "
            "'developer'.",
            code="invalid_value",
            param="messages[{i}].role",
        ),
        "deepseek": _SERDE + ".role: unknown variant `{role}`, expected one of `system`, `user`, `assistant`, `tool`",
    },
)
def unknown_role(request: Incoming) -> Found:
    known = ("system", "developer", "user", "assistant", "tool", *(() if request.has("deepseek") else ("function",)))
    yield from ({"i": i, "role": m["role"]} for i, m in enumerate(request.items) if m["role"] not in known)


@rule(
    "content-wrong-type",
    {
        f"{OPENAI} dashscope vllm": Error(
            "Invalid type for 'messages[{i}].content': expected one of a string or array of objects, but got "
            "{type} instead.",
            code="invalid_type",
            param="messages[{i}].content",
        ),
        "deepseek": Error(
            _SERDE + ": data did not match any variant of untagged enum ChatCompletionRequestContent", 422
        ),
        "ollama": "invalid message content type: map[string]interface {{}}",
        "llama.cpp": "Expected 'content' to be a string or an array",
    },
)
def data_as_content(request: Incoming) -> Found:
    for i, message in enumerate(request.items):
        if not isinstance(message.get("content"), str | list | None):
            yield {"i": i, "type": type_name(message["content"])}


@rule("content-wrong-type", {f"{OPENAI} dashscope vllm": MISSING, "ollama": "invalid message format"})
def data_as_part(request: Incoming) -> Found:
    for i, message in enumerate(request.items):
        for j, part in enumerate(_parts(message)):
            if not (isinstance(part, dict) and "type" in part):
                yield {"path": f"messages[{i}].content[{j}].type"}


@rule(
    "content-wrong-type",
    {
        OPENAI: Error(
            "Invalid value: '{type}'. Supported values are: 'text', 'image_url', 'input_audio', 'refusal', "
            "'audio', and 'file'.",
            code="invalid_value",
            param="{path}",
        )
    },
)
def unknown_part(request: Incoming) -> Found:
    for i, message in enumerate(request.items):
        for j, part in enumerate(_parts(message)):
            if part["type"] not in ("text", "image_url", "input_audio", "refusal", "audio", "file"):
                yield {"type": part["type"], "path": f"messages[{i}].content[{j}].type"}


@rule("context-overflow", {OPENAI: INVALID})
def huge_string(request: Incoming) -> Found:
    yield from too_long(((f"messages[{i}].content", m.get("content")) for i, m in enumerate(request.items)), MAX_TEXT)


@rule(
    "empty-tool-calls",
    {
        OPENAI: Error(
            "Invalid 'messages[{i}].tool_calls': empty array. Expected an array with minimum length 1, but got an "
            "empty array instead.",
            code="empty_array",
            param="messages[{i}].tool_calls",
        ),
        "dashscope": "Empty tool_calls is not supported in message",
    },
)
def empty_calls(request: Incoming) -> Found:
    yield from ({"i": i} for i, message in enumerate(request.items) if message.get("tool_calls") == [])


@rule(
    "empty-content",
    {
        OPENAI: Error("Invalid value for 'content': expected a string, got null.", param="messages.[{i}].content"),
        "ollama": "invalid message content type: <nil>",
    },
)
def null_content(request: Incoming) -> Found:
    yield from ({"i": i} for i, message in _without_calls(request) if message.get("content") is None)


@rule("empty-content", {"llama.cpp": "Assistant message must contain either 'content' or 'tool_calls'!"})
def neither_key(request: Incoming) -> Found:
    yield from ({} for m in request.items if m["role"] == "assistant" and "content" not in m and "tool_calls" not in m)


@rule(
    "empty-content",
    {
        "kimi": "Invalid request: the message at position {i} with role 'assistant' must not be empty",
        "mistral": Error(
            "Assistant message must have either content or tool_calls, but not none.",
            code="3240",
            type="invalid_request_assistant_message",
        ),
    },
)
def empty_assistant(request: Incoming) -> Found:
    yield from ({"i": i} for i, m in _without_calls(request) if m["role"] == "assistant" and not m.get("content"))


@rule("empty-content", {"xai": "Invalid request content: Each message must have at least one content element."})
def no_element(request: Incoming) -> Found:
    yield from ({} for _, message in _without_calls(request) if message.get("content") in (None, []))


@rule(
    "empty-content",
    {
        "xai": "An empty message was provided. Every message needs at least one non-empty content element.",
        "anthropic": _BLANK_BLOCK,
        "google": "* GenerateContentRequest.contents[{i}].parts: contents.parts must not be empty.\n",
        "vertex": "Unable to submit request because it must include at least one parts field, which describes the "
        "prompt input.",
    },
)
def empty_message(request: Incoming) -> Found:
    for i, message in _without_calls(request):
        if not message.get("content") and (message["role"] in ("user", "assistant") or request.has("xai")):
            yield {"i": i}


@rule("empty-content", {"anthropic": _BLANK_BLOCK, "openrouter+claude": upstream(_BLANK_BLOCK, "Anthropic")})
def empty_text_part(request: Incoming) -> Found:
    yield from ({} for m in request.items for part in _parts(m) if part == {"type": "text", "text": ""})


@rule(
    "empty-content",
    {
        "groq": "'messages.{i}' : for 'role:assistant' the following must be satisfied[('messages.{i}.content' : "
        "value must be a string)]"
    },
)
def empty_list(request: Incoming) -> Found:
    yield from ({"i": i} for i, m in enumerate(request.items) if m["role"] == "assistant" and m.get("content") == [])


@rule(
    "extra-field",
    {
        "groq": "'messages.{i}' : for 'role:{role}' the following must be satisfied[('messages.{i}' : property "
        "'{key}' is unsupported)]",
        "mistral": EXTRA,
    },
)
def extra_fields(request: Incoming) -> Found:
    known = _KNOWN | ({"prefix"} if request.has("mistral") else {"reasoning", "function_call"})
    for i, message in enumerate(request.items):
        if keys := [key for key, value in message.items() if key not in known and value is not None]:
            detail = [forbidden(["messages", i, message["role"], key], message[key]) for key in keys]
            yield {"i": i, "role": message["role"], "key": keys[0], "extra": {"detail": detail}}


@rule("call-id-format", {OPENAI: INVALID})
def long_id(request: Incoming) -> Found:
    yield from too_long(((f"messages[{i}].tool_calls[{j}].id", call.get("id")) for i, j, call in _calls(request)), 40)


@rule(
    "call-id-format",
    {
        "mistral": Error(
            "Tool call id was {id} but must be a-z, A-Z, 0-9, with a length of 9.",
            code="3280",
            type="invalid_function_call",
        )
    },
)
def not_nine_characters(request: Incoming) -> Found:
    yield from (call for _, _, call in _calls(request) if not re.fullmatch("[a-zA-Z0-9]{9}", call["id"]))


@rule("call-id-format", {"anthropic": _ID_PATTERN, "openrouter+claude": upstream(_ID_PATTERN, "Anthropic")})
def punctuated_id(request: Incoming) -> Found:
    yield from ({"i": i, "j": j} for i, j, call in _calls(request) if not re.fullmatch(NAME, call["id"]))


@rule("history-name-format", {f"{OPENAI} anthropic": INVALID, "mistral": MISTRAL_NAME})
def call_name(request: Incoming) -> Found:
    yield from bad_names(
        (f"messages[{i}].tool_calls[{j}].function.name", function_of(call).get("name"))
        for i, j, call in _calls(request)
    )


@rule("history-name-format", {OPENAI: INVALID})
def speaker_name(request: Incoming) -> Found:
    yield from bad_names(
        (f"messages[{i}].name", m["name"]) for i, m in enumerate(request.items) if "name" in m and m["role"] != "tool"
    )


@rule(
    "missing-reasoning-content",
    {"deepseek": "The `reasoning_content` in the thinking mode must be passed back to the API."},
)
def deepseek_reasoning(request: Incoming) -> Found:
    if thinks(request) and request.body.get("tools"):
        # Recorded traffic shows a plain answer accepted without it, so only calls are checked.
        yield from ({} for i, _, _ in _calls(request) if request.items[i].get("reasoning_content") is None)


@rule(
    "missing-reasoning-content",
    {"kimi": "thinking is enabled but reasoning_content is missing in assistant tool call message at index {i}"},
)
def kimi_reasoning(request: Incoming) -> Found:
    if thinks(request):
        yield from ({"i": i} for i, _, _ in _calls(request) if not request.items[i].get("reasoning_content"))
