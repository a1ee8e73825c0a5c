"""Which host and what kind of model a request is for, as the traits that the rule tables name."""

import re
from functools import lru_cache
from urllib.parse import SplitResult

# name: (address, base path of its OpenAI wires, the other addresses that it has)
HOSTS = {
    "openai": ("api.openai.com", "/v1", r""),
    "azure": ("example.openai.azure.com", "/openai/v1", r".*\.azure\.com"),
    "google": ("generativelanguage.googleapis.com", "/v1beta/openai", r"generativelanguage\..*googleapis\.com"),
    "vertex": (
        "aiplatform.googleapis.com",
        "/v1/projects/simulated/locations/global/endpoints/openapi",
        r"(.*[-.])?aiplatform[-.].*googleapis\.com|.*\.prediction\.vertexai\.goog",
    ),
    "openrouter": ("openrouter.ai", "/api/v1", r""),
    "deepseek": ("api.deepseek.com", "/v1", r""),
    "mistral": ("api.mistral.ai", "/v1", r".*\.mistral\.ai"),
    "groq": ("api.groq.com", "/openai/v1", r""),
    "kimi": ("api.moonshot.ai", "/v1", r"api\.moonshot\.cn|api\.kimi\.com"),
    "xai": ("api.x.ai", "/v1", r""),
    "anthropic": ("api.anthropic.com", "/v1", r""),
    "dashscope": ("dashscope.aliyuncs.com", "/compatible-mode/v1", r"dashscope.*\.aliyuncs\.com"),
    "minimax": ("api.minimax.io", "/v1", r""),
    "llama.cpp": ("localhost:8080", "/v1", r""),
    "vllm": ("localhost:8000", "/v1", r""),
    "ollama": ("localhost:11434", "/v1", r"ollama\.com"),
}

_MODELS = {
    "reasoning": r"^(o\d|gpt-([5-9]))(?!.*chat)",
    "fixed-temperature": r"^(o\d|gpt-5(-mini|-nano|-\d|$)|gpt-6-astra|kimi-k(2\.[5-9]|[3-9]))",
    "gpt5.4": r"^gpt-(5\.[4-9]|[6-9])",
    "gpt5.6": r"^gpt-5\.[6-9]",
    "no-system": r"no-system|^o1-(mini|preview)",
    "claude": r"claude",
    "claude4.6": r"claude-([a-z]+-)?(4[.-][6-9]|[5-9])(?!\d)",
    "thinking": r"^(deepseek-(reasoner|v[4-9])|kimi-k(2\.[5-9]|[3-9]))",
    "non-reasoning": r"non-reasoning",
    "qwen3.5": r"qwen-?(3\.[5-9]|[4-9]\b)",
    "gemma": r"gemma-?[23]",
    "not-gemini": r"gemma|llama|claude|deepseek|qwen|gpt-oss|stral|mixtral|kimi|minimax|glm|grok",
    "old-mistral": r"(mi[sx]|code|dev)tral.*-2(4\d\d|50\d)",
    "text-only": r"text-only|^gpt-3\.5|^gpt-4(-0613)?$|^o[13]-mini|^deepseek-(chat|reasoner|v4-(pro|flash))$",
    "no-tools": r"no-tools|^o1-(mini|preview)",
}


def host_named(name: str) -> str | None:
    """The known host that has this name or address."""
    for known, (address, _, others) in HOSTS.items():
        if name in (known, address) or (others and re.fullmatch(others, name)):
            return known
    return None


def host_of(url: SplitResult, wire: str) -> str:
    """An unknown address is taken for the host whose paths it uses."""
    if known := host_named(url.netloc):
        return known
    if "/publishers/" in url.path or "/endpoints/openapi/" in url.path:
        return "vertex"
    if wire.startswith("gemini") or "/v1beta/openai/" in url.path:
        return "google"
    return "azure" if "api-version=" in url.query else "openai"


def base_url(host: str) -> str:
    if "://" in host:
        return host
    known = host_named(host)
    address = HOSTS[host][0] if host in HOSTS else host
    scheme = "http" if address.startswith(("localhost", "127.")) else "https"
    return f"{scheme}://{address}{HOSTS[known][1] if known else '/v1'}"


@lru_cache(maxsize=256)
def traits_of(host: str, model: str) -> frozenset[str]:
    model = model.lower().rpartition("/")[2]
    traits = {"any", host} | {trait for trait, pattern in _MODELS.items() if re.search(pattern, model)}
    if host in ("google", "vertex", "openrouter") and (found := re.match(r"gemini-(\d+(?:\.\d+)?)?", model)):
        version = float(found[1] or (3 if "latest" in model or "helium" in model else 2))
        traits |= {f"gemini{since}" for since in (2.5, 3, 3.6) if version >= since}
        if "3.5-flash-lite" in model:
            traits.add("gemini3.6")
        if "image" in model:
            traits.add("image-model")
    if host == "google" and "gemma" in traits:
        traits |= {"no-tools", "no-system"}
    return frozenset(traits)
