"""Fields of Gemini's JSON, which google-genai itself spells both in camelCase and in snake_case."""

import re
from functools import cache
from typing import Any

from sdkguard.wires.view import Json, mapping, objects


@cache
def snake(camel: str) -> str:
    return re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), camel)


def spelled(holder: Json, camel: str) -> str:
    """The spelling that `holder` uses for a field; camelCase if it lacks the field."""
    return snake(camel) if camel not in holder and snake(camel) in holder else camel


def get(holder: Json, camel: str) -> Any:
    return holder[camel] if camel in holder else holder.get(snake(camel))


def put(holder: Json, camel: str, value: Any) -> Json:
    return {**holder, spelled(holder, camel): value}


def parts_of(content: Json) -> list[Json]:
    parts = content.get("parts")
    return [parts] if isinstance(parts, dict) else objects(parts)


def candidate_of(reply: Json) -> Json:
    return next(iter(objects(reply.get("candidates"))), {})


def reply_parts(reply: Json) -> list[Json]:
    return parts_of(mapping(candidate_of(reply).get("content")))


def with_parts(reply: Json, parts: list[Json], candidate: Json | None = None) -> Json:
    """The reply, or chunk, with `parts` as its only candidate's."""
    candidate = candidate_of(reply) if candidate is None else candidate
    content = {"role": "model", **mapping(candidate.get("content")), "parts": parts}
    return {**reply, "candidates": [{**candidate, "content": content}]}


def says_something(part: Json) -> bool:
    return any(value for key, value in part.items() if key not in ("thought", "thoughtSignature", "thought_signature"))
