"""Models that take no tools, or no system instructions, on every wire."""

from .._incoming import Incoming
from .._script import Error
from .._wires.generate import camel
from .rule import GOOGLE, OPENAI, Found, rule


@rule(
    "tools-unsupported",
    {
        "ollama": "{model} does not support tools",
        "openrouter": Error(
            "No endpoints found that support tool use. To learn more about provider routing, visit: "
            "https://openrouter.ai/docs/guides/routing/provider-selection",
            404,
        ),
        "groq": "`tool calling` is not supported with this model",
        GOOGLE: "Function calling is not enabled for models/{model}",
        "any": Error(
            "Unsupported parameter: 'tools' is not supported with this model.",
            code="unsupported_parameter",
            param="tools",
        ),
    },
    when="no-tools",
)
def tools(request: Incoming) -> Found:
    if request.body.get("tools"):
        yield {}


@rule(
    "system-unsupported",
    {
        OPENAI: Error(
            "Unsupported value: 'messages[{i}].role' does not support '{role}' with this model.",
            code="unsupported_value",
            param="messages[{i}].role",
        ),
        GOOGLE: "Developer instruction is not enabled for models/{model}",
    },
    when="no-system",
)
def system(request: Incoming) -> Found:
    if camel(request.body).get("systemInstruction"):
        yield {"i": 0, "role": "system"}
    yield from (
        {"i": i, "role": m["role"]} for i, m in enumerate(request.items) if m.get("role") in ("system", "developer")
    )
