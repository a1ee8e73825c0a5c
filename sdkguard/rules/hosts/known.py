"""The hosts and models that the table speaks of, and the shape of its rows."""

from collections.abc import Sequence
from typing import NamedTuple

from sdkguard.rules.rule import EVERY_WIRE


class Known(NamedTuple):
    """A set of hosts or models: its name in the manual, and a pattern for the whole host or a part of the model."""

    title: str
    pattern: str


_DEDICATED = r".*\.prediction\.vertexai\.goog"  # Vertex's name for an endpoint with a deployment of its own

ANY = Known("any", ".*")
GOOGLE = Known("Google", rf".*\.googleapis\.com|{_DEDICATED}")
OPENROUTER = Known("OpenRouter", r"openrouter\.ai")
DEEPSEEK = Known("DeepSeek", r"api\.deepseek\.com")
OPENAI = Known("OpenAI", r"(.*\.)?api\.openai\.com")
AZURE = Known("Azure OpenAI", r".*\.(openai|cognitiveservices)\.azure\.(com|us|cn)")
# Global or regional; then multi-regional (`.us.rep`) or through Private Service Connect (`-name.p`); then with mTLS.
VERTEX = Known(
    "Vertex", rf"(.*[-.])?aiplatform(\.[\w-]+\.rep|-[\w-]+\.p)?(\.mtls)?(\.sandbox)?\.googleapis\.com|{_DEDICATED}"
)
ANTHROPIC = Known("Anthropic", r"api\.anthropic\.com")
DASHSCOPE = Known("DashScope", r"dashscope.*\.aliyuncs\.com")
KIMI = Known("Kimi", r"api\.moonshot\.(ai|cn)")
MISTRAL = Known("Mistral", r".*\.mistral\.ai")

# Google's hosts also serve Gemma and other makers' models, so a row for Gemini names the model as well as the host.
GEMINI_ANY = Known("Gemini", r"gemini|nano-banana|^(deep-research|antigravity)")
# The `-latest` aliases are answered by 3.x models. Helium has no number, and is listed with Gemini 4.
GEMINI_3 = Known("Gemini 3 and later", r"gemini-([3-9]|\d\d(?![\d-]{3})|helium|(flash|pro|flash-lite)-latest)")


class Enforces(NamedTuple):
    """A row of the table: these hosts and models need this rule from the first request on."""

    rule: str
    host: Known = ANY
    model: Known = ANY
    wires: Sequence[str] = EVERY_WIRE
    detail: str = ""  # reaches the rule as one of `request.details`
    only: str = ""  # for the manual: the part of the rule that the detail stands for, unless that is all of it
