"""Finds the conversations in a document, and tells which wire, host and model each is for."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from sdkguard.cli.check.limits import BadInput
from sdkguard.cli.check.values import Values, json_in
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, RESPONSES
from sdkguard.wires import WIRES
from sdkguard.wires.detect import is_responses_item, is_step, wire_of, wire_of_items
from sdkguard.wires.view import Json, mapping, objects, without

_ENDPOINTS = {
    CHAT: re.compile(r"/chat/completions/?$"),
    RESPONSES: re.compile(r"/responses/?$"),
    GEMINI: re.compile(r"(:|%3A)(stream)?generateContent$", re.IGNORECASE),
    INTERACTIONS: re.compile(r"/interactions/?$"),
}
_MODEL_IN_PATH = re.compile(r"/models/([^/:%]+)")
_REPLIES = ("response", "output", "choices", "candidates")  # a reply's calls have no results yet
_MOST_WRAPPING = 5
_MOST_KEY, _MOST_URL = 60, 2_000  # each is handled again for every value below it


@dataclass
class Conversation:
    body: Json
    wire: str
    place: str  # within its document, such as `interactions[2].request.body`
    url: str
    put: Callable[[Json], None]  # writes a repaired body into the document

    @property
    def model(self) -> str:
        in_path = _MODEL_IN_PATH.search(self.url)
        return model if isinstance(model := self.body.get("model"), str) else in_path[1] if in_path else ""

    def host(self, model: str) -> str:
        is_googles = self.wire in (GEMINI, INTERACTIONS) or model.startswith(("gemini-", "models/"))
        return _split(self.url)[0] or ("generativelanguage.googleapis.com" if is_googles else "api.openai.com")


def conversations_in(document: Any, wire: str | None) -> Iterator[Conversation]:
    """The request bodies in a document. If it has none, its bare lists of messages: beside a body, they are replies."""
    conversation = None
    for value, place, url in _walk(document, "", "", 0):
        for conversation in _bodies(value, place, url, wire):
            yield conversation
    if conversation is None:
        yield from (_bare(value, place, wire) for value, place, _ in _walk(document, "", "", 0) if _is_history(value))


def _walk(value: Any, place: str, url: str, depth: int) -> Iterator[tuple[Any, str, str]]:
    """Batch files, logs and cassettes wrap a body in records of their own, and may say where it went."""
    if not value or not isinstance(value, dict | list) or depth > _MOST_WRAPPING:
        return
    if isinstance(value, dict) and isinstance(address := value.get("uri") or value.get("url"), str):
        if "method" in value and not _wire_at(address):
            return  # a request to another endpoint
        url = address[:_MOST_URL]
    if isinstance(value, dict) and not _history_key(value):
        for key, inner in value.items():
            # `_bodies` reads a recorded body, and a request whose messages are a string must not pass as clean.
            is_as_sent = (key == "body" and _wire_at(url)) or (key == "messages" and "model" in value)
            if key not in _REPLIES and not (is_as_sent and isinstance(inner, str)):
                step = str(key)[:_MOST_KEY]
                yield from _member(value, key, f"{place}.{step}" if place else step, url, depth + 1)
    elif isinstance(value, list) and not _is_history(value):
        for index in range(len(value)):
            yield from _member(value, index, f"{place}[{index}]", url, depth + 1)
    yield value, place, url  # last, since it may be repaired in place before the walk goes on


def _member(holder: Any, key: Any, place: str, url: str, depth: int) -> Iterator[tuple[Any, str, str]]:
    """A log may hold JSON as a string. It stays one after a repair."""
    if not isinstance(text := holder[key], str):
        yield from _walk(text, place, url, depth)
    elif value := json_in(text):
        yield from _walk(value, place, url, depth)
        if value != json_in(text):
            holder[key] = json.dumps(value, ensure_ascii=False)


def _bodies(value: Any, place: str, url: str, wire: str | None) -> Iterator[Conversation]:
    if not isinstance(value, dict):
        return
    wire = wire or _wire_at(url)
    if key := _history_key(value):
        wire = wire or wire_of(without(value, *{"messages", "contents"} - {key}), guess=True).name
        yield Conversation(value, wire, place, url, partial(_put_body, value))
    elif _wire_at(url) and isinstance(text := value.get("body"), str | bytes) and text:
        place = f"{place}.body".lstrip(".")
        try:
            body = mapping(Values((text.decode() if isinstance(text, bytes) else text).strip()).at(0)[0])
        except (BadInput, UnicodeError) as error:
            raise BadInput(f"{place} is not JSON: {error}") from None
        yield Conversation(body, str(wire), place, url, partial(_put_text, value))


def _bare(history: list[Any], place: str, wire: str | None) -> Conversation:
    wire = wire or wire_of_items(objects(history)).name
    key = WIRES[wire].key
    return Conversation({key: history}, wire, place, "", lambda body: history.__setitem__(slice(None), body[key]))


def _put_body(old: Json, new: Json) -> None:
    old.clear()
    old.update(new)


def _put_text(request: Json, body: Json) -> None:
    request["body"] = text = json.dumps(body, separators=(",", ":"))
    headers = mapping(request.get("headers"))
    for name, value in headers.items():
        if str(name).lower() == "content-length":
            headers[name] = [str(len(text))] if isinstance(value, list) else str(len(text))


def is_item(value: Any) -> bool:
    """Whether this is a member of a history, on any wire."""
    if not isinstance(value, dict) or _history_key(value):
        return False
    return "role" in value or "parts" in value or is_step(value) or is_responses_item(value)


def _is_history(value: Any) -> bool:
    return isinstance(value, list) and any(map(is_item, value))


def _history_key(value: Json) -> str | None:
    for key in ("messages", "contents", "input"):
        history = value.get(key)
        if _is_history(history) or (
            "model" in value and (history == [] or (isinstance(history, str) and key != "messages"))
        ):
            return key
        if key == "contents" and "parts" in mapping(history):
            return key  # generateContent takes a single content too
    return None


def _wire_at(url: str) -> str | None:
    path = _split(url)[1]
    return next((wire for wire, endpoint in _ENDPOINTS.items() if endpoint.search(path)), None)


def _split(url: str) -> tuple[str, str]:
    try:
        parts = urlsplit(url)
    except ValueError:
        return "", ""
    return parts.hostname or "", parts.path
