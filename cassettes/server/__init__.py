"""A real model server on loopback, for recording cassettes without an API key.

llama.cpp answers Chat Completions and Responses, and LiteLLM in front of it answers Gemini's protocol.

    with serve() as server:
        openai.OpenAI(base_url=server.openai_url, api_key=server.api_key)
        genai.Client(api_key=server.api_key, http_options={"base_url": server.gemini_url, "api_version": "v1beta"})

Requests name `server.model`. `python -m cassettes.server` does the same from a shell. The first run installs
everything into `.cache/` (or `$SDKGUARD_SERVER_CACHE`), and needs `micromamba` and `uv` on the PATH.

The default model is fast, but only imitates: put an example round (question, call, result, answer) in the history.
`smollm2-1.7b` calls tools without one.
"""

from .run import NO_PARSING, Server, serve

__all__ = ["NO_PARSING", "Server", "serve"]
