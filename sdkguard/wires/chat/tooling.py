"""Hidden tools in chat requests and whole replies."""

from collections.abc import Collection, Sequence
from typing import Any

from sdkguard.wires.chat.splice import ChatSplicer
from sdkguard.wires.chat_fields import choice_of, name_of, signature_of, signed
from sdkguard.wires.tooling import Tooling, summed
from sdkguard.wires.view import Json, mapping, objects, without


class ChatTooling(Tooling):
    splicer = ChatSplicer

    def names(self, body: Json) -> set[Any]:
        return {name for tool in objects(body.get("tools")) if isinstance(name := name_of(tool), str)}

    def declared(self, body: Json, tools: Sequence[Json]) -> Json:
        return {"tools": [*(body.get("tools") or ()), *({"type": "function", "function": tool} for tool in tools)]}

    def switched_off(self, body: Json) -> Json:
        return {"tool_choice": "none"}

    def obstacle(self, body: Json) -> str | None:
        if body.get("n") not in (None, 1):
            return "n is above 1"
        if body.get("functions"):
            return "the request uses the deprecated functions parameter"
        return None if body.get("tool_choice") in (None, "auto") else "tool_choice is set"

    def is_cut_off(self, reply: Json) -> bool:
        return choice_of(reply).get("finish_reason") in ("length", "content_filter", "error")

    def merge(self, rounds: Sequence[Json], hidden: Collection[str], *, structured: bool) -> Json:
        choice = dict(choice_of(rounds[-1]))
        messages = [mapping(choice_of(reply).get("message")) for reply in rounds]
        message = _stripped(messages[-1], hidden)
        for key in () if structured else ("content", "reasoning_content", "reasoning"):
            if any(earlier.get(key) for earlier in messages[:-1]):
                message[key] = _concatenated([each[key] for each in messages if each.get(key)])
        if not message.get("tool_calls"):
            if choice.get("finish_reason") in ("tool_calls", None):
                choice["finish_reason"] = "stop"
            if message.get("content") is None and not message.get("refusal"):
                message["content"] = ""
            signatures = (signature_of(call) for each in reversed(messages) for call in objects(each.get("tool_calls")))
            if not (message.get("content") or signature_of(message)) and (
                found := next(filter(None, signatures), None)
            ):
                message = signed(message, found)
        merged = {**rounds[-1], "choices": [{**choice, "message": message}]}
        outputs = ("completion_tokens", "completion_tokens_details")
        if usage := summed([reply.get("usage") for reply in rounds], outputs, ("total_tokens",)):
            merged["usage"] = usage
        return merged


def _concatenated(texts: list[Any]) -> Any:
    if all(isinstance(text, str) for text in texts):
        return "".join(texts)
    lists = ([{"type": "text", "text": text}] if isinstance(text, str) else objects(text) for text in texts)
    return [part for parts in lists for part in parts]


def _stripped(message: Json, hidden: Collection[str]) -> Json:
    """The message without its hidden calls, their signature promoted onto what is left."""
    calls = objects(message.get("tool_calls"))
    removed = [call for call in calls if name_of(call) in hidden]
    if not removed:
        return dict(message)
    kept = [call for call in calls if name_of(call) not in hidden]
    message = without(message, "tool_calls")
    if signature := next(filter(None, map(signature_of, removed)), None):
        if kept and not signature_of(kept[0]):
            kept[0] = signed(kept[0], signature)
        elif not kept and not signature_of(message):
            message = signed(message, signature)
    if details := objects(message.get("reasoning_details")):
        message["reasoning_details"] = _readdressed(details, [call.get("id") for call in removed], kept)
    if kept:
        message["tool_calls"] = [{**call, "index": at} if "index" in call else call for at, call in enumerate(kept)]
    return message


def _readdressed(details: list[Json], removed: list[Any], kept: list[Json]) -> list[Json]:
    """OpenRouter ties a signature to its call by id."""
    if not kept:
        return details
    heir, result = kept[0].get("id"), []
    has_own = any(detail.get("id") == heir for detail in details)
    for detail in details:
        if detail.get("id") not in removed:
            result.append(detail)
        elif not has_own:
            result.append({**detail, "id": heir})
            has_own = True
    return result
