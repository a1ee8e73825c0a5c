"""Reads a host as people give it: a short name, a host name or a base URL."""

SHORT_NAMES = {
    "openai": "api.openai.com",
    "azure": "example.openai.azure.com",
    "google": "generativelanguage.googleapis.com",
    "vertex": "aiplatform.googleapis.com",
    "openrouter": "openrouter.ai",
    "deepseek": "api.deepseek.com",
    "mistral": "api.mistral.ai",
    "groq": "api.groq.com",
    "kimi": "api.moonshot.ai",
    "xai": "api.x.ai",
    "anthropic": "api.anthropic.com",
    "dashscope": "dashscope.aliyuncs.com",
    "minimax": "api.minimax.io",
    **dict.fromkeys(("llama.cpp", "vllm", "ollama", "localhost"), "localhost"),
}


def host_name(given: str) -> str:
    if known := SHORT_NAMES.get(given.lower()):
        return known
    address = given.split("//", 1)[-1].partition("/")[0].rpartition("@")[2]
    name, _, port = address.rpartition(":")
    return name if port.isdecimal() and not name.endswith(":") else address
