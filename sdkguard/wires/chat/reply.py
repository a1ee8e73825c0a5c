"""Chat Completions replies and stream chunks."""

from sdkguard.wires.chat.assemble import ChatAssembler
from sdkguard.wires.chat.edit import ChatEditor
from sdkguard.wires.chat.join import ChatJoiner
from sdkguard.wires.chat.mend import ChatMender
from sdkguard.wires.chat.plain import PlainChunks
from sdkguard.wires.chat.rewrite import ChatRewriter
from sdkguard.wires.chat_fields import choice_of
from sdkguard.wires.replies import Carries, Replies, TextReader, text_carries
from sdkguard.wires.view import Json, mapping, objects, without

_HISTORY_FIELDS = ("reasoning_content", "reasoning_details", "extra_content")
_PLAIN_FINISHES = (None, "", "stop", "tool_calls", "function_call", "eos", "end_turn")
_FAILED_FINISHES = ("error", "network_error", "insufficient_system_resource")
_LABELS = ("role", "name", "channel", "extra_content", "provider_specific_fields")  # they come with any message


class ChatReplies(Replies):
    rewriter = ChatRewriter
    mender, editor, assembler = ChatMender, ChatEditor, ChatAssembler
    joiner = ChatJoiner
    done_frame = b"data: [DONE]\n\n"
    choices_key = "choices"
    usage_keys = ("usage", "prompt_tokens", "completion_tokens")

    def is_structured(self, body: Json) -> bool:
        if mapping(body.get("response_format")).get("type") in ("json_schema", "json_object"):
            return True
        # The parameters of vLLM and llama.cpp.
        return bool(
            body.get("guided_json") or body.get("json_schema") or mapping(body.get("structured_outputs")).get("json")
        )

    def items(self, reply: Json) -> list[Json]:
        message = mapping(choice_of(reply).get("message"))
        if not message:
            return []
        item = {"role": "assistant", "content": message.get("content")}
        item |= {key: message[key] for key in _HISTORY_FIELDS if message.get(key)}
        if calls := objects(message.get("tool_calls")):
            item["tool_calls"] = [{"type": "function", **without(call, "index")} for call in calls]
        return [item]

    def text_reader(self) -> TextReader:
        return PlainChunks().text

    def failure(self, event: Json) -> object:
        try:  # read for every reply, so without the helpers
            choice = event["choices"][0]
            finish = choice["finish_reason"]
        except (LookupError, TypeError):
            return event if event.get("object") == "error" else event.get("error")  # the first is vLLM's
        if finish in _FAILED_FINISHES and not _is_malformed(choice):
            return event.get("error") or choice.get("error") or {"message": f"The reply ended with {finish!r}."}
        # Some gateways have an error object in every whole reply.
        return None if finish and "delta" not in choice and "message" in choice else event.get("error")

    def carries(self, event: Json) -> Carries:
        return self._carries(event, "delta")

    def whole_carries(self, reply: Json) -> Carries:
        try:  # the usual reply, at no cost
            message = reply["choices"][0]["message"]
            if message.get("tool_calls") or message["content"].lstrip():
                return Carries.OUTPUT
        except (AttributeError, LookupError, TypeError):
            pass
        return self._carries(reply, "message") if "choices" in reply else Carries.OUTPUT

    def _carries(self, event: Json, holder: str) -> Carries:
        """Some hosts answer a request for a stream with a whole reply, and some send both holders in either."""
        most = Carries.NOTHING
        for choice in objects(event.get("choices")):
            if choice.get("text") or not (choice.get("finish_reason") in _PLAIN_FINISHES or _is_malformed(choice)):
                return Carries.OUTPUT
            for key, value in mapping(choice.get(holder) or choice.get("message") or choice.get("delta")).items():
                if value and key not in _LABELS and (carries := _field_carries(key, value)) > most:
                    most = carries
        return most

    def is_malformed(self, ending: Json) -> bool:
        return _is_malformed(choice_of(ending))

    def is_opening(self, event: Json) -> bool:
        deltas = (mapping(choice.get("delta")) for choice in objects(event.get("choices")))
        has_content = any(value for delta in deltas for key, value in delta.items() if key != "role")
        return not (has_content or self.finishes(event))

    def finishes(self, event: Json) -> bool:
        choices = event.get("choices")
        for choice in choices if isinstance(choices, list) else ():
            if isinstance(choice, dict) and choice.get("finish_reason"):
                return True
        return False

    def may_be_last(self, event: Json) -> bool:
        choice = choice_of(event)
        if "message" in choice and "delta" not in choice:
            return True  # a whole reply, not a chunk
        # The bill comes last. Some hosts put a running one on every chunk, so it must stand alone.
        return bool(mapping(event.get("usage")).get("completion_tokens")) and self.is_opening(event)


def _is_malformed(choice: Json) -> bool:
    """Google's compatible endpoint and gateways pass on Gemini's finish reason, in several spellings."""
    return "malformed_function_call" in f"{choice.get('finish_reason')} {choice.get('native_finish_reason')}".lower()


def _field_carries(key: str, value: object) -> Carries:
    if key == "content" and isinstance(value, list):
        parts = (_field_carries(str(part.get("type")), part.get("text", part)) for part in objects(value))
        return max(parts, default=Carries.OUTPUT)
    if key.startswith(("reasoning", "thinking")):
        return Carries.REASONING
    return Carries.NOTHING if isinstance(value, int) else text_carries(value)
