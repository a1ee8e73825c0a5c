"""The order of roles on Chat Completions."""

from itertools import pairwise

from .._incoming import Incoming
from .._script import Error
from .chat_pairing import out_of_order
from .gemini_turns import CALL_FIRST, MODEL_LAST
from .rule import GEMINI, Found, rule, upstream

_SYSTEM = ("system", "developer")
_PREFILL = "This model does not support assistant message prefill. The conversation must end with a user message."
_UNEXPECTED = out_of_order("Unexpected role '{role}' after role '{before}'")


def _template(message: str) -> dict[str, str | Error]:
    """What a model's chat template raises, as each local server reports it."""
    return {"vllm": message, "llama.cpp ollama": Error(message, 500)}


def _roles(request: Incoming) -> list[str]:
    return [message["role"] for message in request.items]


@rule("system-position", _template("System message must be at the beginning."), when="qwen3.5 gemma")
def late_system(request: Incoming) -> Found:
    yield from ({} for role in _roles(request)[1:] if role in _SYSTEM)


@rule("role-order", _template("Conversation roles must alternate user/assistant/user/assistant/..."), when="gemma")
def not_alternating(request: Incoming) -> Found:
    spoken = [m["role"] for m in request.items if m["role"] in ("user", "assistant") and not m.get("tool_calls")]
    yield from ({} for index, role in enumerate(spoken) if (role == "user") != (index % 2 == 0))


@rule("role-order", _template("No user query found in messages."), when="qwen3.5")
def no_user(request: Incoming) -> Found:
    if "user" not in _roles(request):
        yield {}


@rule("role-order", {"mistral": _UNEXPECTED})
def system_after_answer(request: Incoming) -> Found:
    for before, role in pairwise(_roles(request)):
        if role == "system" and before in ("assistant", "tool"):
            yield {"role": role, "before": before}


@rule("role-order", {"mistral vllm": _UNEXPECTED}, when="old-mistral")
def user_after_tool(request: Incoming) -> Found:
    if ("tool", "user") in pairwise(_roles(request)):
        yield {"role": "user", "before": "tool"}


@rule(
    "ends-with-model-turn",
    {
        "mistral": out_of_order(
            "Expected last role User or Tool (or Assistant with prefix True) for serving but got assistant"
        ),
        "openrouter+claude4.6": upstream(_PREFILL, "Anthropic"),
        "claude4.6": _PREFILL,
        "google+gemini3.6 vertex+gemini3.6": MODEL_LAST,
    },
)
def assistant_last(request: Incoming) -> Found:
    yield from ({} for last in request.items[-1:] if last["role"] == "assistant" and not last.get("prefix"))


@rule("ends-with-model-turn", {"llama.cpp": "Cannot have 2 or more assistant messages at the end of the list."})
def two_assistants_last(request: Incoming) -> Found:
    if _roles(request)[-2:] == ["assistant", "assistant"]:
        yield {}


@rule("call-without-user-turn", {GEMINI: CALL_FIRST})
def opens_with_call(request: Incoming) -> Found:
    spoken = [message for message in request.items if message["role"] not in _SYSTEM]
    yield from ({} for first in spoken[:1] if first.get("tool_calls"))
