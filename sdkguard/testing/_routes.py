"""The paths that the provider serves. A side route carries a wire's history, and its reply is not the model's."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ._incoming import Incoming
from ._items import kind_of
from ._memory import Json
from ._tokens import count
from ._wires.common import CREATED
from ._wires.generate import camel


def _compact(request: Incoming) -> Json:
    """The user's messages stay, and one opaque item stands for the rest."""
    memory = request.memory
    output = [
        {"id": memory.item_id("msg"), "type": "message", "status": "completed", "role": "user", "content": _parts(item)}
        for item in request.held + request.items
        if kind_of(item) == "message" and item["role"] == "user"
    ]
    output.append({"id": memory.item_id("cmp"), "type": "compaction", "encrypted_content": memory.sign(request.host)})
    written = count(output)
    usage = {
        "input_tokens": request.tokens,
        "input_tokens_details": {"cached_tokens": 0},
        "output_tokens": written,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": request.tokens + written,
    }
    head = {"id": memory.item_id("resp"), "object": "response.compaction", "created_at": CREATED}
    return {**head, "output": output, "usage": usage}


def _parts(message: Json) -> list[Json]:
    content = message["content"]
    return [{"type": "input_text", "text": content}] if isinstance(content, str) else content


def _cache(request: Incoming) -> Json:
    cache_id = request.memory.id("", 12).lower()
    request.memory.caches[cache_id] = camel(request.body) | {"contents": request.items}
    usage = {"totalTokenCount": request.tokens}
    return {"name": f"cachedContents/{cache_id}", "model": request.body.get("model"), "usageMetadata": usage}


def _input_tokens(request: Incoming) -> Json:
    return {"object": "response.input_tokens", "input_tokens": request.tokens}


def _total_tokens(request: Incoming) -> Json:
    return {"totalTokens": request.tokens}


class Route(NamedTuple):
    name: str  # that of its wire, unless it is a side route
    wire: str
    path: str
    reply: Callable[[Incoming], Json] | None = None  # of a side route
    is_billed: bool = True


_ROUTES = (
    Route("openai-chat", "openai-chat", r"(/deployments/(?P<model>[^/]+))?/chat/completions$"),
    Route("openai-responses", "openai-responses", r"/responses$"),
    Route("openai-compact", "openai-responses", r"/responses/compact$", _compact),
    Route("openai-count", "openai-responses", r"/responses/input_tokens$", _input_tokens, is_billed=False),
    Route("gemini-generate", "gemini-generate", r"/(?P<model>[^/]+):(streamG|g)enerateContent$"),
    Route("gemini-count", "gemini-generate", r"/(?P<model>[^/]+):countTokens$", _total_tokens, is_billed=False),
    Route("gemini-cache", "gemini-generate", r"/cachedContents$", _cache),
    Route("gemini-interactions", "gemini-interactions", r"/interactions$"),
)


def route_of(path: str) -> tuple[Route, str | None] | None:
    """The route of a path, and the model that the path names."""
    for route in _ROUTES:
        if found := re.search(route.path, path):
            return route, found.groupdict().get("model")
    return None
