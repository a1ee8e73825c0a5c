"""The hosts and models that the table speaks of, and the shape of its rows."""

from collections.abc import Sequence
from typing import NamedTuple

from sdkguard.rules.rule import EVERY_WIRE


class Known(NamedTuple):
    """A set of hosts or models: its name in the manual, and a pattern for the whole host or a part of the model."""

    title: str
    pattern: str


ANY = Known("any", ".*")
GOOGLE = Known("Google", r".*\.googleapis\.com")
OPENROUTER = Known("OpenRouter", r"openrouter\.ai")
DEEPSEEK = Known("DeepSeek", r"api\.deepseek\.com")
OPENAI = Known("OpenAI", r"(.*\.)?api\.openai\.com")
AZURE = Known("Azure OpenAI", r".*\.(openai|cognitiveservices)\.azure\.(com|us|cn)")
VERTEX = Known("Vertex", r"(.*-)?aiplatform\.googleapis\.com")
ANTHROPIC = Known("Anthropic", r"api\.anthropic\.com")
DASHSCOPE = Known("DashScope", r"dashscope.*\.aliyuncs\.com")
KIMI = Known("Kimi", r"api\.moonshot\.(ai|cn)")
MISTRAL = Known("Mistral", r".*\.mistral\.ai")

# The `-latest` aliases are answered by 3.x models.
GEMINI_3 = Known("Gemini 3 and later", r"gemini-([3-9]|\d\d(?![\d-]{3})|(flash|pro|flash-lite)-latest)")


class Enforces(NamedTuple):
    """A row of the table: these hosts and models need this rule from the first request on."""

    rule: str
    host: Known = ANY
    model: Known = ANY
    wires: Sequence[str] = EVERY_WIRE
    detail: str = ""  # reaches the rule as one of `request.details`
    only: str = ""  # for the manual: the part of the rule that the detail stands for, unless that is all of it
